"""The LangGraph Agent Server API, on the same run manager as the chat routes."""

from fastapi import APIRouter

from oxygraph.server.agent_api import assistants, info, runs, state, store, threads
from oxygraph.server.agent_api.crons import routes as crons
from oxygraph.server.agent_api.thread_streams import commands
from oxygraph.server.agent_api.thread_streams import routes as streams

router = APIRouter()
# /runs/crons/{id} must come before the routes of a run.
for _resource in (info, assistants, threads, state, crons, runs, commands, streams, store):
    router.include_router(_resource.router)

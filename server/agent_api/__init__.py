"""The LangGraph Agent Server API, on the same run manager as the chat routes."""

from fastapi import APIRouter

from oxygraph.server.agent_api import assistants, info, runs, state, store, threads

router = APIRouter()
# `info` is first: its refusal of /threads/{id}/runs/crons must come before the routes of a run.
for _resource in (info, assistants, threads, state, runs, store):
    router.include_router(_resource.router)

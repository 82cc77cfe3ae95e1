"""What this server is."""

from functools import cache
from importlib.metadata import version

from fastapi import APIRouter

from oxygraph.server.agent_api.shapes import Health, Info

router = APIRouter(tags=["LangGraph: server"])

_version = cache(version)


@router.get("/ok")
async def ok() -> Health:
    return {"ok": True}


@router.get("/info")
async def server_info() -> Info:
    return {
        "version": _version("oxygraph"),
        "langgraph_py_version": _version("langgraph"),
        "flags": {"assistants": True, "crons": True, "strict_resume": True},
    }

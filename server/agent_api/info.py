"""What this server is."""

from functools import cache
from importlib.metadata import version

from fastapi import APIRouter

from oxygraph.server.agent_api.shapes import Health, Info

router = APIRouter(tags=["LangGraph: server"])

_version = cache(version)


@router.get("/ok")
async def ok() -> Health:
    """Answers as long as the server is up."""
    return {"ok": True}


@router.get("/info")
async def server_info() -> Info:
    """Returns the server's versions, and the features that it has."""
    return {
        "version": _version("oxygraph"),
        "langgraph_py_version": _version("langgraph"),
        "flags": {"assistants": True, "crons": True, "strict_resume": True},
    }

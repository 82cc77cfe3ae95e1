"""What this server is, and the parts of the API that it leaves out."""

from collections.abc import Awaitable, Callable
from functools import cache
from importlib.metadata import version

from fastapi import APIRouter

from oxygraph.server.agent_api.shapes import Health, Info
from oxygraph.server.errors import problem
from oxygraph.server.responses import JsonReply

router = APIRouter(tags=["LangGraph: server"])

_version = cache(version)
_LEFT_OUT = {
    "Thread-centric streams are not supported. Use /threads/{thread_id}/runs/stream.": [
        ("/threads/{thread_id}/commands", ["POST"]),
        ("/threads/{thread_id}/stream", ["GET"]),
        ("/threads/{thread_id}/stream/events", ["GET", "POST"]),
    ],
}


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


def _refusal(reason: str) -> Callable[[], Awaitable[JsonReply]]:
    async def not_implemented() -> JsonReply:
        return problem(501, reason)

    return not_implemented


for _reason, _routes in _LEFT_OUT.items():
    for _path, _methods in _routes:
        router.add_api_route(_path, _refusal(_reason), methods=_methods, include_in_schema=False)

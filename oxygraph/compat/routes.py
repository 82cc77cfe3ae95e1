"""The route handlers that OxyGent's programs call as functions. They ask every running MAS."""

from typing import Any

import orjson
from fastapi import APIRouter

from oxygraph.compat.databases import node_document
from oxygraph.compat.systems import running_systems
from oxygraph.runtime.runs.trace import TraceNode
from oxygraph.schemas import WebResponse
from oxygraph.server.bank_router import BankRouter
from oxygraph.server.chat_api import inspection

__all__ = ["BankRouter", "get_node_info", "get_task_info", "router"]

router = APIRouter()
"""For a program's own app. It has only `/check_alive`: `mas.create_app()` has the other routes."""
router.include_router(inspection.public_router)


async def get_task_info(item_id: str) -> dict[str, Any]:
    """The envelope with `data.nodes`: the calls of a trace, by its id or one of theirs."""
    calls = await _calls_around(item_id)
    nodes = [node_document(call) | {"index": index} for index, call in enumerate(calls)]
    trace_id = calls[0].trace_id if calls else item_id
    return WebResponse(data={"trace_id": trace_id, "nodes": nodes}).to_dict()


async def get_node_info(item_id: str) -> dict[str, Any]:
    """The envelope with one call. A trace's id gives its first."""
    calls = await _calls_around(item_id)
    if not calls:
        return WebResponse(code=400, message=f"There is no trace or call {item_id!r}.").to_dict()
    ids = [call.node_id for call in calls]
    index = ids.index(item_id) if item_id in ids else 0
    node = node_document(calls[index])
    node |= {"pre_id": ["", *ids][index], "next_id": [*ids, ""][index + 1]}
    return WebResponse(data=node | {"input": orjson.loads(node["input"])}).to_dict()


async def _calls_around(item_id: str) -> list[TraceNode]:
    for mas in running_systems():
        call = await mas.storage.calls.get(item_id)
        if run := await mas.storage.runs.latest(call.trace_id if call else item_id):
            return (await mas.trace(run.trace_id)).nodes
    return []

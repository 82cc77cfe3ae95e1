"""Finds the calls of a trace that mention some words."""

from typing import Annotated

from fastapi import APIRouter, Query

from oxygraph.runtime.runs.trace import read_trace
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import find_to_read, may_inspect
from oxygraph.server.security.trace_view import calls_for
from oxygraph.support.codec import to_json

router = APIRouter()


@router.get("/turns/{trace_id}/matches")
async def find_calls(
    trace_id: str, search: Annotated[str, Query(max_length=200)], manager: Manager, owner: Owner
) -> JsonReply:
    """Finds the calls of a trace that have every word in their name, input or output.

    A prompt's text counts only in the call where it first appeared.
    """
    run = await find_to_read(manager, trace_id, owner)
    words = [to_json(word).decode()[1:-1].casefold() for word in search.split()]  # as stored
    if may_inspect(manager, owner, run.thread_id):
        data = {
            r.node_id: b"\n".join((to_json(r.callee), r.input or b"", r.output or b""))
            for r in await manager.storage.calls.of_trace(run.trace_id)
            if r.is_saved
        }
    else:  # a search of the records would let a user guess a prompt, word by word
        trace = await read_trace(manager.storage, run)
        data = {
            call["node_id"]: to_json([call["callee"], call["input"], call["output"]])
            for call in calls_for(manager, owner, trace, trace.nodes)
        }
    texts = {node_id: text.decode().casefold() for node_id, text in data.items()}
    found = [node_id for node_id, text in texts.items() if all(word in text for word in words)]
    return envelope({"node_ids": found})

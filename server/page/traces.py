"""Finds the calls of a trace that mention some words."""

from typing import Annotated

from fastapi import APIRouter, Query

from oxygraph.codec import to_json
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.permissions import find_to_read
from oxygraph.server.responses import JsonReply, envelope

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
    found = []
    for record in await manager.storage.calls.of_trace(run.trace_id):
        data = b"\n".join((to_json(record.callee), record.input or b"", record.output or b""))
        text = data.decode().casefold()
        if record.is_saved and all(word in text for word in words):
            found.append(record.node_id)
    return envelope({"node_ids": found})

"""Finds the calls of a trace that mention some words."""

from collections.abc import Iterator
from typing import Annotated, Any

from fastapi import APIRouter, Query

from oxygraph.runtime.runs.trace import read_trace
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import find_to_read, may_inspect
from oxygraph.server.security.trace_view import calls_for
from oxygraph.storage.calls import CallRecord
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
        records = [r for r in await manager.storage.calls.of_trace(run.trace_id) if r.is_saved]
        data = {
            record.node_id: to_json([record.callee, added]) + (record.output or b"")
            for record, added in _with_what_each_adds(records)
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


def _with_what_each_adds(records: list[CallRecord]) -> Iterator[tuple[CallRecord, dict[str, Any]]]:
    """Pairs each call with its arguments, less what its caller's previous prompt began with."""
    previous: dict[str, dict[str, Any]] = {}
    for record in records:
        added = dict(record.input or {})
        if record.node_type == "llm":
            for name, old in previous.get(record.father_node_id, {}).items():
                new = added.get(name)
                if type(new) is type(old) is list and new[: len(old)] == old:
                    added[name] = new[len(old) :]
            previous[record.father_node_id] = record.input or {}
        yield record, added

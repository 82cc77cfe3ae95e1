"""Finds the calls of a trace that mention some words."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from fastapi import APIRouter, Query

from oxygraph.runtime.runs.trace import read_trace
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import find_to_read
from oxygraph.server.security.trace_view import calls_for
from oxygraph.support.codec import to_json

router = APIRouter()

_SPACE_AFTER_A_KEY = re.compile(r'(?<=":)\s+')
_SHOWN_EXTRA = ("error", "reasoning", "tool_calls")


@router.get("/turns/{trace_id}/matches")
async def find_calls(
    trace_id: str, search: Annotated[str, Query(max_length=200)], manager: Manager, owner: Owner
) -> JsonReply:
    """Finds the calls that have every word in what the page shows of them to this caller.

    A key with its value, as in `"n": 337`, is one word. A prompt's text counts only in the call
    where it first appeared.
    """
    trace = await read_trace(manager.storage, await find_to_read(manager, trace_id, owner))
    words = [word.strip("{}[],:") or word for word in _comparable(search).split()]
    found = []
    for call, added in _with_what_each_adds(calls_for(manager, owner, trace, trace.nodes)):
        text = _comparable("\n".join(_texts_of(call, added)))
        if all(word in text for word in words):
            found.append(call["node_id"])
    return envelope({"node_ids": found})


def _comparable(text: str) -> str:
    return _SPACE_AFTER_A_KEY.sub("", text).casefold()


def _texts_of(call: dict[str, Any], arguments: dict[str, Any]) -> Iterator[str]:
    """Yields the call's own data, without the names that the trace files it under."""
    output = call["output"]["result"] if call.get("has_attachments") else call["output"]
    values = [call["callee"], output, *map(call["extra"].get, _SHOWN_EXTRA)]
    values += [each["error"] for each in call.get("failed_tries", ())]
    if call["node_type"] == "llm":
        yield from _strings_in(arguments)
    else:
        values.append(arguments)
    for value in (value for value in values if value is not None):
        yield from _strings_in(value)
        if not isinstance(value, str):
            yield to_json(value).decode()


def _strings_in(value: object) -> Iterator[str]:
    """Yields the strings as a person would type them, without JSON's escapes."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings_in(item)


def _with_what_each_adds(
    calls: list[dict[str, Any]],
) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """Pairs each call with its arguments, less what its caller's previous prompt began with."""
    previous: dict[str, dict[str, Any]] = {}
    for call in calls:
        added = dict(call["input"])
        if call["node_type"] == "llm":
            for name, old in previous.get(call["father_node_id"], {}).items():
                new = added.get(name)
                if type(new) is type(old) is list and new[: len(old)] == old:
                    added[name] = new[len(old) :]
            previous[call["father_node_id"]] = call["input"]
        yield call, added

"""What a trace's records say about undoing: which calls are undos, and which have been undone."""

from collections.abc import Iterable
from typing import Any

import orjson

from oxygraph.storage.calls import CallRecord
from oxygraph.support.codec import to_json
from oxygraph.support.digests import digest

# The marks in a record's `extra`
UNDONE = "undone"  # on a call that has been undone
UNDOES = "undoes"  # on the call that undoes another: that call's callee
NOT_UNDONE = "undo_failed"  # on a call whose undo has failed, or has an unknown outcome
TOOK_EFFECT = "took_effect"  # on a tool's call that a hook has failed after its work had succeeded


def undo_key(call_key: str) -> str:
    """Returns the key of a call's undo. There is one for each call, so it is made once."""
    return digest(call_key, "undo")


def extra_of(record: CallRecord) -> dict[str, Any]:
    """Returns the `extra` that the trace shows for a call."""
    return dict(orjson.loads(record.output)["extra"]) if record.output else {}


def has_mark(record: CallRecord, *marks: str) -> bool:
    """Returns whether a call's `extra` has any of these keys."""
    output = record.output or b""
    # Most calls have none, and their output need not be parsed.
    return any(f'"{mark}"'.encode() in output and mark in extra_of(record) for mark in marks)


def set_marks(record: CallRecord, **marks: object) -> None:
    """Sets keys of a call's `extra`, and removes those that are given as None."""
    outcome = orjson.loads(record.output or b'{"output": null, "extra": {}}')
    kept = {key: value for key, value in outcome["extra"].items() if key not in marks}
    outcome["extra"] = kept | {key: value for key, value in marks.items() if value is not None}
    record.output = to_json(outcome)


def names_of(records: Iterable[CallRecord]) -> str:
    """Lists the callees of some calls, each once."""
    return ", ".join(dict.fromkeys(repr(record.callee) for record in records))


def note_for_model(records: Iterable[CallRecord]) -> str:
    """Tells a later turn's model which of these calls no longer stand, or else returns ""."""
    tools = [record for record in records if record.node_type == "tool"]
    notes = []
    if undone := names_of(r for r in tools if has_mark(r, UNDONE)):
        notes.append(f"(The calls of {undone} in this turn were undone, and no longer stand.)")
    if doubtful := names_of(r for r in tools if has_mark(r, NOT_UNDONE)):
        notes.append(f"(Undoing {doubtful} failed, and may be tried again. Do not rely on it.)")
    return " ".join(notes)

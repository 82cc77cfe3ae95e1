"""Which of a turn's files no model got whole, so that the user can be told."""

from collections.abc import Iterable, Mapping

import orjson

from oxygraph.schemas import OxyRequest
from oxygraph.schemas.attachments import NAME
from oxygraph.storage.calls import CallRecord
from oxygraph.support.codec import to_text

_ONLY_NAMED = "only_named_files"


def unread_outcome(name: str, reason: str, is_partial: bool = False) -> dict[str, object]:
    """What a call's record says of a file that its model did not get whole."""
    return {"file_name": name.rpartition("/")[2], "is_partial": is_partial, "reason": reason}


def note_only_named(request: OxyRequest) -> None:
    """Notes that an agent whose models are not ours gets its files' names, and no content."""
    reason = (
        f"{request.callee!r} is given only the file's name. To give it the content, put that in "
        "its query, as a hook can with read_attachment."
    )
    names = (match[0] for match in NAME.finditer(to_text(request.get_query())))
    if files := {name: unread_outcome(name, reason) for name in names}:
        request.frame.recorder.remarks[_ONLY_NAMED] = files


def unread_files(records: Iterable[CallRecord]) -> list[dict[str, object]]:
    """Returns the attachments that no model got in full, with the reasons.

    The best outcome of each file counts, because a text model may hand an image to one that sees.
    """
    best: dict[str, dict[str, object]] = {}
    for record in records:
        key = "files" if record.node_type == "llm" else _ONLY_NAMED
        if record.output and f'"{key}":'.encode() in record.output:
            files = orjson.loads(record.output)["extra"].get(key)
            for name, outcome in files.items() if isinstance(files, dict) else ():
                if isinstance(outcome, dict):  # a hook may have put anything there
                    best[name] = max(best.get(name, outcome), outcome, key=_worth)
    return [{"name": name} | outcome for name, outcome in best.items() if "reason" in outcome]


def _worth(outcome: Mapping[str, object]) -> tuple[bool, bool]:
    return not outcome, bool(outcome.get("is_partial"))

"""Which of a turn's files no model got whole, so that the user can be told."""

from collections.abc import Iterable, Mapping

import orjson

from oxygraph.storage.calls import CallRecord


def unread_files(records: Iterable[CallRecord]) -> list[dict[str, object]]:
    """Returns the attachments that no model got in full, with the reasons.

    The best outcome of each file counts, because a text model may hand an image to one that sees.
    """
    best: dict[str, dict[str, object]] = {}
    for record in records:
        if record.node_type == "llm" and record.output and b'"files":' in record.output:
            files = orjson.loads(record.output)["extra"].get("files")
            for name, outcome in files.items() if isinstance(files, dict) else ():
                if isinstance(outcome, dict):  # a hook may have put anything there
                    best[name] = max(best.get(name, outcome), outcome, key=_worth)
    return [{"name": name} | outcome for name, outcome in best.items() if "reason" in outcome]


def _worth(outcome: Mapping[str, object]) -> tuple[bool, bool]:
    return not outcome, bool(outcome.get("is_partial"))

"""A tape's file: JSON Lines, with a line for each message and each reply, in a fixed order.

{"tape":1,"tools":false,"ignore":[]}
{"call":"default_llm","by":"router"}
{"role":"system","content":"Route the ticket."}
{"role":"user","content":"Where is my parcel?"}
{"reply":"shipping","extra":{"finish_reason":"stop"}}
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import unified_diff
from pathlib import Path
from typing import Any

import orjson

from oxygraph.errors import InvalidRequest
from oxygraph.evals.files import write_json_lines
from oxygraph.support.codec import to_json, to_text

Line = dict[str, Any]

_FORMAT = 1
_MAX_DIFF_LINES = 30
_PIECE = 160  # characters. A diff shows a long line in pieces.


@dataclass(slots=True)
class Entry:
    """One request, and all replies that it got."""

    request: list[Line]
    replies: dict[str, dict[int, Line]] = field(default_factory=dict)
    """By the case that asked, and then by how often that case had asked the same before."""

    @property
    def key(self) -> bytes:
        """What the request is looked up by. Equal requests have the same key."""
        return to_json(self.request, sort_keys=True)

    def reply_for(self, case: str, asked_before: int) -> Line:
        """Returns the reply that this case got, so the order in which cases run does not matter."""
        takes = self.replies.get(case) or self.replies[min(self.replies)]
        return takes[sorted(takes)[min(asked_before, len(takes) - 1)]]

    def lines(self) -> list[Line]:
        """Returns its lines in the file. The replies name their cases only if they differ."""
        takes = [
            (case, reply)
            for case, replies in sorted(self.replies.items())
            for _, reply in sorted(replies.items())
        ]
        if all(reply == takes[0][1] for _, reply in takes):
            return [*self.request, takes[0][1]]
        return [*self.request, *(reply | {"case": case} for case, reply in takes)]

    def place(self) -> tuple[bytes, int, bytes, bytes]:
        """The key by which entries are sorted in the file. An edit of a system prompt keeps it."""
        said = [line for line in self.request[1:] if line.get("role", "system") != "system"]
        head = self.request[0]
        return to_json(said[:1] or head, sort_keys=True), len(said), to_json(said), self.key


def write_tape(path: Path, settings: Line, entries: Iterable[Entry]) -> None:
    """Writes a tape's file.

    The same calls give the same bytes, in whatever order they were made.
    """
    lines = [{"tape": _FORMAT} | settings]
    lines += [line for entry in sorted(entries, key=Entry.place) for line in entry.lines()]
    write_json_lines(path, lines)


def check_is_tape(path: Path) -> None:
    """Raises unless the file is a tape. A damaged one passes, so that it can be recorded again."""
    with path.open("rb") as file:
        if b'{"tape":' not in file.read(200):
            raise InvalidRequest(f"{path} is no tape.")


def read_tape(path: Path) -> tuple[Line, list[Entry]]:
    """The settings that it was recorded with, and its entries."""
    try:
        texts = path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines() or [b""]
    except OSError as error:
        raise InvalidRequest(
            f"The tape {path} cannot be read: {error.strerror}. Record it first."
        ) from None
    entries: list[Entry] = []
    number = 1
    try:
        first = orjson.loads(texts[0])
        settings = {"tools": bool(first["tools"]), "ignore": [*map(str, first["ignore"])]}
        if first["tape"] != _FORMAT:
            raise ValueError
        for text in texts[1:]:
            number += 1
            if text.strip():
                _add_line(entries, orjson.loads(text))
        if entries and not entries[-1].replies:
            raise ValueError
    except (ValueError, LookupError, TypeError):
        raise InvalidRequest(
            f"{path} is no tape, or is damaged at line {number}. Record it again."
        ) from None
    return settings, entries


def _add_line(entries: list[Entry], line: object) -> None:
    if not isinstance(line, dict):
        raise TypeError
    if "role" in line or "offered" in line:
        entries[-1].request.append(line)
    elif "call" in line and (not entries or entries[-1].replies):
        entries.append(Entry([line]))
    elif "reply" in line or "error" in line:
        takes = entries[-1].replies.setdefault(str(line.pop("case", "")), {})
        takes[len(takes)] = line
    else:
        raise ValueError


def difference(asked: Entry, entries: Iterable[Entry]) -> str:
    """How a request differs from the nearest one to the same component."""
    callee = asked.request[0]["call"]
    others = [[*_readable(entry)] for entry in entries if entry.request[0]["call"] == callee]
    if not others:
        return f"The tape has no call of {callee!r} at all."
    own = [*_readable(asked)]
    distances = [len(set(other) ^ set(own)) for other in others]
    fewest = min(distances)
    # Of those with the fewest differing lines, the one whose lines have the most words in common.
    closest = [other for other, n in zip(others, distances, strict=True) if n == fewest]
    words = set(" ".join(own).split())
    nearest = min(closest, key=lambda other: len(words ^ set(" ".join(other).split())))
    diff = [*unified_diff(nearest, own, "tape", "request", lineterm="", n=1)]
    cut = ["…"] if len(diff) > _MAX_DIFF_LINES else []
    return "\n".join(["It differs from the nearest one so:", *diff[:_MAX_DIFF_LINES], *cut])


def _readable(entry: Entry) -> Iterator[str]:
    for line in entry.request:
        label = line.get("role")
        for key, value in line.items():
            if key != "role":
                name = label if key == "content" else key
                for text in to_text(value).split("\n"):
                    for start in range(0, len(text) or 1, _PIECE):
                        yield f"{name}: {text[start : start + _PIECE]}"

"""Cuts a document's text into passages, each of which knows where it stands."""

import re
from collections.abc import Iterator

from oxygraph.storage.passages import Passage

PASSAGE_CHARACTERS = 1000

_MARK = re.compile(r"\[(Page|Slide|Sheet) (.+)\]")  # as the readers write them
# The longest piece that fits: up to the end of a sentence, or else of a word, or else anywhere.
_HALF = PASSAGE_CHARACTERS // 2
_PIECE = re.compile(
    rf".{{1,{PASSAGE_CHARACTERS}}}$"
    rf"|.{{{_HALF},{PASSAGE_CHARACTERS - 2}}}(?:[.!?]\s|[\u3002\uff01\uff1f])"
    rf"|.{{{_HALF},{PASSAGE_CHARACTERS - 1}}}\s|.{{{PASSAGE_CHARACTERS}}}"
)

Lines = list[tuple[int, str]]  # each with its number


def passages_of_text(text: str, is_table: bool) -> Iterator[Passage]:
    """Yields a text file's passages, each with its first `line`."""
    for number, passage in _cut([*enumerate(re.split(r"\r\n?|\n", text), 1)], is_table):
        yield {"line": number, "text": passage}


def passages_of_document(text: str) -> Iterator[Passage]:
    """Yields the passages of what a reader gave, each with its `page`, `slide` or `sheet`."""
    lines = text.split("\n")
    kind = first[1] if (first := _MARK.fullmatch(lines[0])) else None
    parts: list[tuple[Passage, Lines]] = [({}, [])]
    for line in lines:
        mark = _MARK.fullmatch(line)
        if mark and mark[1] == kind and (kind == "Sheet" or mark[2].isdecimal()):
            parts.append(({mark[1].lower(): mark[2] if kind == "Sheet" else int(mark[2])}, []))
        else:
            parts[-1][1].append((0, line))
    for place, part in parts:
        for _, passage in _cut(part, is_table=kind == "Sheet"):
            yield place | {"text": passage}


def _cut(lines: Lines, is_table: bool) -> Iterator[tuple[int, str]]:
    """A table's first row is repeated in each passage, so that the columns keep their names."""
    heading = next((line for _, line in lines if line.strip()), "") if is_table else ""
    repeated = f"{heading}\n" if 0 < len(heading) <= _HALF else ""
    first, text = 0, ""
    for number, line in lines:
        for piece in _PIECE.findall(line) if len(line) > PASSAGE_CHARACTERS else [line]:
            is_full = len(text) + len(piece) > PASSAGE_CHARACTERS and len(text) > _HALF
            if is_full or (len(text) > _HALF and not is_table and piece.startswith("#")):
                yield first, text.strip()
                first, text = number, repeated
            if not text:
                first = number
            if text or piece.strip():
                text += f"{piece}\n"
    if text:
        yield first, text.strip()

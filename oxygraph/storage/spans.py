"""Finds the long texts in stored bytes, which are MessagePack or lines of JSON.

The spans always add up to the bytes again. So a text that is missed, or bytes that are mistaken
for one, cost space and nothing else.
"""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

LARGE = 2**17
"""From so many bytes on, a value is worth storing apart."""

_PACKED_TEXT = re.compile(rb"\xdb[\x00-\x3f]...", re.DOTALL)  # MessagePack's "str 32", and a length
_STRING = rb'"(?:[^"\\]++|\\.)*+"'
_OUTPUT_OR_STRING = re.compile(rb'("output":)(?=[\[{])|' + _STRING)
_UP_TO_A_BRACKET = re.compile(rb'(?:[^"\[\]{}]++|' + _STRING + rb")*+[\[\]{}]")
_WHOLE_ESCAPES = re.compile(rb"(?:[^\\]{1,1024}+|\\u....|\\.?){1,1024}+", re.DOTALL)


class Span(NamedTuple):
    """A stretch of the bytes."""

    data: memoryview
    is_string: bool = False
    """Whether it is the inside of a JSON string."""


def spans_of(blob: bytes) -> Iterator[Span]:
    """The bytes, cut so that each long text is a span of its own."""
    view, done = memoryview(blob), 0
    is_packed = blob[:1].isalpha()  # a packed value begins with the serializer's name
    for start, end, is_string in _packed_texts(blob) if is_packed else _json_texts(blob):
        yield Span(view[done:start])
        yield Span(view[start:end], is_string)
        done = end
    yield Span(view[done:])


def escaped(data: bytes) -> bytes:
    """The inside of a JSON string. As Latin-1, UTF-8 passes through wherever it has been cut."""
    return json.dumps(data.decode("latin-1"), ensure_ascii=False)[1:-1].encode("latin-1")


def unescaped(inside: memoryview) -> memoryview | None:
    """The reverse of `escaped`, or None if that would give other bytes back."""
    text = bytearray()
    for found in _WHOLE_ESCAPES.finditer(inside):  # in pieces, to save memory
        try:
            piece = json.loads(f'"{found[0].decode("latin-1")}"').encode("latin-1")
        except ValueError:
            return None
        if escaped(piece) != found[0]:
            return None
        text += piece
    return memoryview(text)


def _packed_texts(blob: bytes) -> Iterator[tuple[int, int, bool]]:
    position = 0
    while header := _PACKED_TEXT.search(blob, position):
        length, position = int.from_bytes(header[0][1:]), header.start() + 1
        if LARGE <= length <= len(blob) - header.end():
            position = header.end() + length
            yield header.end(), position, False


def _json_texts(blob: bytes) -> Iterator[tuple[int, int, bool]]:
    """Long strings, and long structured outputs, whose JSON is the text that a model is shown."""
    position = 0
    while found := _OUTPUT_OR_STRING.search(blob, position):
        position = found.end()
        if found[1]:
            start, position = position, _end_of_structure(blob, position)
            if position - start >= LARGE:
                yield start, position, False
        elif position - found.start() >= LARGE:
            yield found.start() + 1, position - 1, True


def _end_of_structure(blob: bytes, position: int) -> int:
    depth = 0
    while found := _UP_TO_A_BRACKET.match(blob, position):
        position = found.end()
        depth += 1 if blob[position - 1] in b"[{" else -1
        if not depth:
            break
    return position

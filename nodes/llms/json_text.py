"""Finds JSON in a model's text and mends its slips, in time linear in the text.

The libraries that repair JSON complete a cut-off value, fill in a missing one and trim strings. A
call that was mended in that way would run with arguments that the model never wrote.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

MAX_NESTING = 64
_WINDOW = 2048
_DECODER = json.JSONDecoder(parse_constant=str)  # NaN is a word that lacks its quotes

_CLOSERS = {"{": "}", "[": "]", "(": ")"}
_QUOTES = {'"': '"', "'": "'", "“": "”"}
_COMMENT = r"(?://|/\*|\#\s)"
_QUOTED = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|“[^“”\n]*+”)"""
_UNCLOSED = r"""(?:"(?:[^"\\\n]|\\.)*+|'(?:[^'\\\n]|\\.)*+|“[^“”\n]*+)\\?\Z"""
_WORD = r"[\w$.+-]++"

# Brackets that look like the start of JSON, or might once more text arrives.
_OPENING = re.compile(
    rf"""\{{\s*+(?:["'“}}]|{_COMMENT}|{_WORD}\s*+(?::|\Z)|[/#]?\Z)"""
    rf"""|\[\s*+(?:["'“{{\[\]\d-]|{_COMMENT}|(?i:true|false|null|none)\b|\Z)"""
)
_TOKEN = re.compile(rf"(?:\s|//[^\n]*+|\#\s[^\n]*+|/\*.*?(?:\*/|\Z))*+({_WORD}|.|\Z)", re.S)
_KEY = re.compile(_QUOTED)
_CUT_KEY = re.compile(_UNCLOSED)
_LITERAL = re.compile(r"-?(?:0|[1-9]\d{0,999})(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null")
_PYTHON_LITERALS = {"True": "true", "False": "false", "None": "null"}
_QUOTE_OR_ESCAPE = re.compile(r"""\\.|["'”]""", re.S)
# A quote ends a string only if the JSON can go on from it. Any other is part of the string.
_AFTER_MEMBER = re.compile(
    rf"""\s*+(?:,?\s*+(?:\}}(?!["'])|{_COMMENT}|{_QUOTED}\s*+:)"""
    rf"|,\s*+(?:{_WORD}\s*+:|{_UNCLOSED}))"
)
_AFTER_ITEM = re.compile(
    rf"""\s*+(?:[\])]|{_COMMENT}|,\s*+(?:["'“{{\[\])\d-]|{_COMMENT}|(?i:true|false|null|none)\b))"""
    r"""|[ \t\r]*+\n\s*+(?:["'“{\[\d-]|(?i:true|false|null|none)\b)"""
)
_ESCAPE = re.compile(r"""(\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})|\\'|["\\]""")
_WRECKAGE = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[{}\[\]]|(```|\n\n|\n(?=\{)|</?tool_call>|</think>)')


class Span(NamedTuple):
    """A stretch of text that opens like JSON. It is "cut" if the text ends before it does."""

    start: int
    end: int
    state: Literal["whole", "cut", "broken"]
    value: Any = None


def json_spans(text: str) -> Iterator[Span]:
    """Every stretch that opens like JSON, in order. They do not overlap."""
    position = 0
    while opening := _OPENING.search(text, position):
        span = _read(text, opening.start())
        yield span
        position = span.end


def json_values(text: str) -> list[object]:
    """The JSON in a reply. Objects come before lists, and later values before earlier ones."""
    spans = [span for span in json_spans(text) if text[span.start : span.end] != "[ ]"]  # a box
    if spans and spans[-1].state == "cut":
        return []  # what came before a value that was cut off is a draft or an example
    values = [span.value for span in reversed(spans) if span.state == "whole"]
    return sorted(values, key=lambda value: (isinstance(value, list), not value))


def span_at(text: str, start: int) -> Span | None:
    """The stretch that opens at this position, if one does."""
    return _read(text, start) if _OPENING.match(text, start) else None


def _read(text: str, start: int) -> Span:
    return _read_valid(text, start) or _read_loosely(text, start)


def _read_valid(text: str, start: int) -> Span | None:
    """Reads a short, valid JSON value, as most are, or returns None.

    It looks at a limited window, so that many failures still take linear time.
    """
    window = text[start : start + _WINDOW]
    if window.count("{") + window.count("[") > MAX_NESTING:
        return None
    try:
        value, length = _DECODER.raw_decode(window)
    except ValueError:
        return None
    return Span(start, start + length, "whole", value)


def _read_loosely(text: str, start: int) -> Span:
    builder = _Builder()
    closers = builder.closers
    expected = "value"
    position = start
    while (match := _TOKEN.match(text, position)) and (token := match[1]):
        position = match.end()
        if expected == "colon":
            if token != ":":
                break
            expected = "value"
            continue
        if token == "," or (closers and token == closers[-1]):
            if expected == "value":
                break
            if token != ",":
                value = builder.close()
                if not closers:
                    return Span(start, position, "whole", value)
        elif expected == "key":
            if key := _KEY.match(text, match.start(1)):
                token, position = _unescape(key[0][1:-1]), key.end()
            elif _CUT_KEY.match(text, match.start(1)):
                return Span(start, len(text), "cut")
            elif not (token[0].isalnum() or token[0] in "_$"):
                break
            builder.key, expected = token, "colon"
            continue
        elif token in _CLOSERS and len(closers) < MAX_NESTING:
            builder.open(token)
        elif token in _QUOTES:
            if text.startswith(token * 2, position):  # triple quotes may or may not be content
                break
            end = _string_end(text, position, _QUOTES[token], in_object=expected == "value")
            if end is None:
                return Span(start, len(text), "cut")
            if _ends_inside_nested_json(text[position:end], token):
                break
            builder.add(_unescape(text[position:end]))
            position = end + 1
        elif _LITERAL.fullmatch(token := _PYTHON_LITERALS.get(token, token)):
            builder.add(json.loads(token))
        elif expected == "value" and token[0].isalnum():  # a word that lacks its quotes
            builder.add(token)
        else:
            break
        expected = "key" if closers[-1] == "}" else "item"
    assert match  # the pattern matches anywhere
    return _skip_wreckage(text, start, match.start(1), len(closers))


def _string_end(text: str, position: int, quote: str, in_object: bool) -> int | None:
    continuation = _AFTER_MEMBER if in_object else _AFTER_ITEM
    for mark in _QUOTE_OR_ESCAPE.finditer(text, position):
        if mark[0] == quote and continuation.match(text, mark.end()):
            return mark.start()
    return None


def _ends_inside_nested_json(raw: str, quote: str) -> bool:
    """Whether unescaped JSON within a string was mistaken for the end of that string."""
    if raw.count("{") <= raw.count("}") and raw.count("[") <= raw.count("]"):
        return False
    return _QUOTE_OR_ESCAPE.findall(raw).count(quote) % 2 == 1


def _unescape(raw: str) -> str:
    """Decodes JSON's escapes. Bare quotes and backslashes, and raw newlines, are themselves."""
    if "\\" not in raw:
        return raw
    escaped = _ESCAPE.sub(lambda m: m[1] or ("'" if m[0] == "\\'" else "\\" + m[0]), raw)
    string: str = json.loads(f'"{escaped}"', strict=False)
    return string


def _skip_wreckage(text: str, start: int, position: int, depth: int) -> Span:
    """Passes the rest of an unreadable value, so that no part of it is taken for a whole."""
    for mark in _WRECKAGE.finditer(text, position):
        if mark[1]:
            return Span(start, mark.start(), "broken")
        depth += (mark[0] in "{[") - (mark[0] in "}]")
        if depth == 0:
            return Span(start, mark.end(), "broken")
    return Span(start, len(text), "cut")


class _Builder:
    """Builds a value from its parts in order. Commas carry no information, so it takes none."""

    def __init__(self) -> None:
        self.closers: list[str] = []
        self.key = ""  # the key of the object member whose value comes next
        self._open: list[Any] = [[]]

    def add(self, value: object) -> None:
        container = self._open[-1]
        if isinstance(container, dict):
            container[self.key] = value
        else:
            container.append(value)

    def open(self, bracket: str) -> None:
        container: Any = {} if bracket == "{" else []
        self.add(container)
        self._open.append(container)
        self.closers.append(_CLOSERS[bracket])

    def close(self) -> object:
        """Returns the container that has ended."""
        self.closers.pop()
        return self._open.pop()

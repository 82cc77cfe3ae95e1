"""Reads tool calls that a server has left in the text, in the markup that the model was trained on.

All the dialects have one outline: a head that names the tool, then JSON or tagged arguments, inside
wrappers that carry nothing. So a dialect is a row of patterns, and one reader serves them all.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from oxygraph.nodes.llms.json_text import Span, span_at
from oxygraph.support.codec import as_list

# Every mark begins with one of these, so a stream can be held back there.
MARK_OPENINGS = ("<|", "<｜", "[TOOL_CALLS]", "<function", "<invoke ", "<minimax:", "<seed:")

_NAME = r"[^\s<>\[\]{}\"|:]{1,200}+"
_DSML = r"[|｜]{1,2}DSML[|｜]{1,2} ?"
_TAG = rf"(?:{_DSML})?"  # MiniMax and Claude write DeepSeek's tags without this prefix
_ASSISTANT = r"(?:<\|start\|>assistant)?"
_CHANNEL = r"(?:<\|channel\|>\w++)?"


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.S)


class _Tags(NamedTuple):
    """How a dialect writes arguments that are not JSON."""

    key: re.Pattern[str]  # its groups are `key`, and perhaps `json` if the value is JSON
    value_end: re.Pattern[str]
    call_end: re.Pattern[str]


def _tags(key: str, value_end: str, call_end: str, next_key: str) -> _Tags:
    # A closing tag within a value does not end it, unless the call can go on from there.
    value_end = rf"{value_end}(?=\s*+(?:{next_key}|{call_end}))"
    return _Tags(_pattern(rf"\s*+{key}"), _pattern(value_end), _pattern(rf"\s*+{call_end}"))


class _Dialect(NamedTuple):
    head: re.Pattern[str]  # without the group `name`, the JSON after it names the tool
    tags: _Tags | None = None


_DIALECTS = (
    _Dialect(  # DeepSeek V3.2 and later
        _pattern(rf'<{_TAG}invoke name="(?P<name>{_NAME})"\s*+>'),
        _tags(
            rf'<{_TAG}parameter name="(?P<key>[^"]++)"(?: string="(?:true|(?P<json>false))")?\s*+>',
            rf"</{_TAG}parameter>",
            rf"</{_TAG}invoke>",
            rf"<{_TAG}parameter ",
        ),
    ),
    _Dialect(  # DeepSeek V3.1
        _pattern(rf"<｜tool▁call▁begin｜>(?P<name>(?!function<){_NAME})<｜tool▁sep｜>")
    ),
    _Dialect(  # DeepSeek V3 and R1
        _pattern(rf"<｜tool▁call▁begin｜>function<｜tool▁sep｜>(?P<name>{_NAME})\s*+```json")
    ),
    _Dialect(  # Qwen3-Coder
        _pattern(rf"<function=(?P<name>{_NAME})>"),
        _tags(
            r"<parameter=(?P<key>[^>]++)>(?:\r?\n(?!</parameter>))?",
            r"(?:\r?\n)?</parameter>",
            "</function>",
            "<parameter=",
        ),
    ),
    _Dialect(  # GLM
        _pattern(r"<tool_call>\s*+(?P<name>[\w.-]{1,200}+)(?=\s*+(?:<arg_key>|</tool_call>))"),
        _tags(
            r"<arg_key>(?P<key>[^<]++)</arg_key>\s*+<arg_value>",
            "</arg_value>",
            "</tool_call>",
            "<arg_key>",
        ),
    ),
    _Dialect(  # Kimi K2
        _pattern(
            rf"<\|tool_call_begin\|>\s*+(?:functions\.)?(?P<name>{_NAME})(?::\d++)?\s*+"
            r"<\|tool_call_argument_begin\|>"
        )
    ),
    _Dialect(  # Kimi K3
        _pattern(
            rf'<\|open\|>call (?:index="\d++" )?tool="(?P<name>{_NAME})"[^<]{{0,99}}<\|sep\|>'
        ),
        _tags(
            r'<\|open\|>argument key="(?P<key>[^"]++)"(?: type="(?:string|(?P<json>\w++))")?'
            r"<\|sep\|>",
            r"<\|close\|>argument<\|sep\|>",
            r"<\|close\|>call<\|sep\|>",
            r"<\|open\|>argument ",
        ),
    ),
    _Dialect(  # Mistral
        _pattern(
            rf"\[TOOL_CALLS\]\s*+(?P<name>{_NAME})(?:\[CALL_ID\]\w++)?(?:\s*+\[ARGS\]|(?=\{{))"
        )
    ),
    _Dialect(  # Llama, and earlier Mistral models
        _pattern(r"(?:\[TOOL_CALLS\]|<\|python_tag\|>)(?=\s*+[\[{])")
    ),
    _Dialect(  # gpt-oss
        _pattern(
            rf"{_ASSISTANT}{_CHANNEL} ?to=functions\.(?P<name>{_NAME}) ?{_CHANNEL} ?"
            r"(?:<\|constrain\|> ?)?(?:json|code)? ?(?:<\|message\|>|(?=\{))"
        )
    ),
)
_OPENING = (
    rf"<{_DSML}\w++>|<function_calls>|<(?:minimax|seed):tool_call>|<tool_call>(?=\s*+<function=)"
    r"|<｜tool▁calls▁begin｜>|<\|tool_calls?_section_begin\|>|<\|open\|>tools<\|sep\|>"
    r"|<\|close\|>response<\|sep\|>(?=\s*+<\|open\|>)"
)
_CLOSING = (
    rf"</{_DSML}\w++>|</(?:function_calls|function|invoke|(?:minimax:|seed:)?tool_call)>"
    r"|(?:```\s*+)?<｜(?:tool▁calls?▁end|end▁of▁sentence)｜>|<\|close\|>\w++<\|sep\|>|</s>"
    r"|<\|(?:tool_call_end|tool_calls?_section_end|call|end|eom_id|eot_id|im_end)\|>"
)
_OPENINGS = _pattern(rf"(?:(?:{_OPENING})\s*+)*+")
_CLOSINGS = _pattern(rf"(?:\s*+(?:{_CLOSING}))*+")
_MARK = (
    rf"{_OPENING}|<{_TAG}invoke |<｜tool▁call▁begin｜>|<function=|<\|tool_call_begin\|>"
    r"|<tool_call>(?=\s*+[\w.-]{1,200}+\s*+(?:<arg_key>|</tool_call>))|<\|open\|>call "
    rf"|\[TOOL_CALLS\]|<\|python_tag\|>|{_ASSISTANT}{_CHANNEL} ?to=functions\."
)
_ANY_MARK = _pattern(_MARK)
_SIGNS = ("<", "[TOOL_CALLS]", "to=functions.")  # every mark has one, which is far quicker to find
_JSON_MARKS = ("[TOOL_CALLS]", "<|python_tag|>")
# What quotes a mark is matched first, so that the mark in it is passed over.
_QUOTE_OR_MARK = re.compile(
    r"```.*?(?:```|\Z)|`[^`\n]*+`|^ {0,3}> [^\n]*+|<(think|thinking)>.*?(?:</\1>|\Z)"
    rf"|(?P<mark>{_MARK})|(?P<json>[{{\[])",
    re.S | re.M,
)
_QUOTES = "\"'“‘(`"
_SPACE = _pattern(r"[\s;]*+")
_WORDS = _pattern(r"[ \t]++\w++[ ,]")
_REST_OF_SENTENCE = _pattern(r"[ \t]*+\S")
_INVENTED_RESULT = _pattern(r"(?i)<tool_response|<\|start\|>functions|\[TOOL_RESULTS\]|observation")


class BrokenMarkup(Exception):
    """A call in the markup is cut off or cannot be read."""


class LeakedCalls(NamedTuple):
    """The calls in a reply's markup."""

    start: int  # where the markup begins; what is before it is prose
    calls: list[Any]  # each should be {"name", "arguments"}, or have "parameters" for the second


def ends_with_mark(prose: str) -> bool:
    """Whether the JSON that follows this prose belongs to a vendor's markup."""
    return prose.rstrip().endswith(_JSON_MARKS)


def calls_in_markup(text: str, is_own_call: Callable[[str, Span], bool]) -> LeakedCalls | None:
    """Reads the calls that a model wrote in its vendor's markup.

    It returns None if the text only quotes markup, or if a call in our own protocol comes first.
    """
    if not any(sign in text for sign in _SIGNS) or not _ANY_MARK.search(text):
        return None
    calls: list[object] = []
    first = last_end = position = 0
    skips_json = True
    while found := _QUOTE_OR_MARK.search(text, position):
        start, position = found.span()
        if found["json"] and skips_json and (span := span_at(text, start)):
            if is_own_call(text, span):
                break
            skips_json = span.state != "cut"  # a stray bracket must not hide all that follows
            position = span.end if skips_json else position
        if not found["mark"]:
            continue
        if calls and _INVENTED_RESULT.search(text, last_end, start):
            break
        before = _character_before(text, start)
        is_in_sentence = before.isalnum() or before in _QUOTES
        try:
            more, end = _read_block(text, start)
        except BrokenMarkup:
            if is_in_sentence and not calls:  # an outline, as in "It writes <function=NAME> tags"
                return None
            raise
        if not more and not (is_in_sentence or _WORDS.match(text, position)):
            raise BrokenMarkup
        position = max(position, end)
        if more and not (before != "\n" and _REST_OF_SENTENCE.match(text, end)):
            first, last_end = first if calls else start, end
            calls += more
    return LeakedCalls(first, calls) if calls else None


def _character_before(text: str, position: int) -> str:
    """The last one that is not a space. The text is taken to begin with a new line."""
    while position and text[position - 1] in " \t\ufeff":
        position -= 1
    return text[position - 1] if position else "\n"


def _read_block(text: str, position: int) -> tuple[list[Any], int]:
    """The calls that follow each other from here, and where they end."""
    calls: list[object] = []
    end = position
    while True:
        position = _past(_OPENINGS, text, position)
        heads = ((dialect, dialect.head.match(text, position)) for dialect in _DIALECTS)
        dialect, head = next(((d, head) for d, head in heads if head), (None, None))
        if dialect is None or head is None:
            after = _past(_SPACE, text, end)
            if calls and (_ANY_MARK.match(text, after) or text.startswith("<tool_call>", after)):
                raise BrokenMarkup
            return calls, end if calls else position
        if "name" in head.re.groupindex:
            arguments, position = _read_arguments(text, head.end(), dialect.tags)
            calls.append({"name": head["name"], "arguments": arguments})
        else:
            position = head.end()
            while text.startswith(("{", "["), start := _past(_SPACE, text, position)):
                if text.startswith(_JSON_MARKS, start):
                    break
                value, position = _read_json(text, start)
                calls += as_list(value)
        end = _past(_CLOSINGS, text, position)
        position = _past(_SPACE, text, end)


def _read_arguments(text: str, position: int, tags: _Tags | None) -> tuple[Any, int]:
    start = _past(_SPACE, text, position)
    if tags is None or text.startswith("{", start):
        has_none = _past(_CLOSINGS, text, start) > start
        return ({}, start) if has_none else _read_json(text, start)
    arguments = {}
    while key := tags.key.match(text, position):
        if (end := tags.value_end.search(text, key.end())) is None:
            raise BrokenMarkup
        # Raw text stays text here: the tool's schema gives it its type.
        value, position = text[key.end() : end.start()], end.end()
        arguments[key["key"].strip()] = _json_value(value) if key.groupdict().get("json") else value
    if (end := tags.call_end.match(text, position)) is None:
        raise BrokenMarkup
    return arguments, end.end()


def _read_json(text: str, start: int) -> tuple[Any, int]:
    span = span_at(text, start)
    if span is None or span.state != "whole":
        raise BrokenMarkup
    return span.value, span.end


def _json_value(raw: str) -> object:
    """The raw text itself if it is no JSON. The tool's schema then accepts or refuses it."""
    listed = f"[0, {raw}]"
    span = span_at(listed, 0)
    is_one_value = span and span.state == "whole" and span.end == len(listed)
    return span.value[1] if span and is_one_value and len(span.value) == 2 else raw


def _past(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position

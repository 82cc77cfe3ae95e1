"""Reads a reply's text as calls, ours or in a vendor's markup, or else as an answer."""

import re
from collections.abc import Iterator
from typing import Any

from oxygraph.nodes.llms.json_text import Span, json_spans, span_at
from oxygraph.nodes.llms.vendor_markup import BrokenMarkup, calls_in_markup, ends_with_mark
from oxygraph.schemas import LLMResponse, LLMState
from oxygraph.support.codec import as_list, to_text

CALL_TAG = "<tool_call>"

_NATIVE_SHAPES = ({"name", "arguments"}, {"tool", "arguments"})
_FORMAT = '{"tool_name": "...", "arguments": {...}}'
_EMPTY = "Your reply was empty. Answer the question, or call a tool."
_CUT_OFF = (
    "Your reply ended in the middle of a tool call, so no tool was run. "
    "Send every call again as complete JSON, with less text if it was too long."
)
_UNREADABLE = (
    f"A tool call in your reply could not be read, so no tool was run. Send each call as {_FORMAT} "
    "in valid JSON, with every value written out."
)

_ARGUMENT_KEYS = ("arguments", "parameters", "args")
_KEPT_KEYS = ("think", "trust_mode")
_REMARK_KEYS = {*_KEPT_KEYS, "thought", "reason", "reasoning", "id", "type"}

# Every whole call has one of these words, and one that is cut earlier stands at the text's end.
_CALL_WORD = re.compile(r"tool_name|tool_call|arguments|think|\{\s*+[\"']?\w*+[\"']?\s*+\Z")
_OPENING_CALL = re.compile(r'\s*+\[?\s*+\{\s*+"tool_name"\s*+:')
_NAME_KEY = re.compile(r"""[{,\s]["'“]?tool_name["'”]?\s*+[:：]""")
_CALL_START = re.compile(
    r"""[\[\s]*+\{\s*+["']?(?:(?:think|arguments)["']?\s*+:|(\w*+)["']?\s*+\Z)"""
)
_TAGGED = re.compile(r"^[ \t]*+<tool_call>|</tool_call>\s*+\Z", re.M)
_THOUGHT_TAG = re.compile(r"<(/?)(?:think|thinking|thought|reasoning)>", re.I)
_FENCE = re.compile(r"```([\w+#-]*+)")
_WRAPPER_END = re.compile(r"(?:\s*+(?:```(?!\w)|</tool_call>)){0,2}")
_MORE_ON_THE_LINE = re.compile(r"[ \t]*+[^\s<]")
# How models write the tool's side of the conversation when they fail to stop after a call.
_INVENTION = re.compile(
    r"(?:observation|result|output|response|answer|user|观察|结果|答案)[*\]]{0,2} ?[:：]"
    r"|<(?:tool_response|tool_result|tool_output|observation|result)\b"
    r"|\b(?:returned|result (?:is|was))\b|^\W{0,5}observation\b",
    re.I | re.M,
)


class _BadCall(Exception):
    """A call is malformed. The message goes back to the model."""


def parse_reply(text: str) -> LLMResponse:
    """Reads a reply whose reasoning has been split off.

    If any call is cut off or unreadable, none runs: the model is asked for them all again. For
    calls, `ori_response` ends with the last one, so it leaves out what the model invented after.
    """
    try:
        if leaked := calls_in_markup(text, names_a_tool):
            calls = [_call(call) for call in leaked.calls]
            # Some chat templates refuse their own special tokens in a message.
            said = "\n".join([text[: leaked.start].strip(), *map(to_text, calls)]).lstrip()
            return LLMResponse(state=LLMState.TOOL_CALL, output=calls, ori_response=said)
        calls, end = _read_calls(text)
    except BrokenMarkup:
        return LLMResponse(state=LLMState.ERROR_PARSE, output=_UNREADABLE, ori_response=text)
    except _BadCall as error:
        return LLMResponse(state=LLMState.ERROR_PARSE, output=str(error), ori_response=text)
    if calls:
        return LLMResponse(state=LLMState.TOOL_CALL, output=calls, ori_response=text[:end])
    return LLMResponse(state=LLMState.ANSWER, output=text, ori_response=text)


def opens_with_a_call(text: str) -> bool:
    """Whether a reply begins as the prompt asks a call to, so that it has no prose to show."""
    return _OPENING_CALL.match(text) is not None


def names_a_tool(text: str, span: Span) -> bool:
    """Whether this JSON is a call, or what is left of one."""
    if span.state == "whole":
        return any(map(_is_call, _items(span.value)))
    return _NAME_KEY.search(text, span.start, span.end) is not None


def _is_call(item: object) -> bool:
    """Ours, or exactly a shape that native tool calling has taught many models."""
    if not isinstance(item, dict):
        return False
    is_native = item.keys() in _NATIVE_SHAPES and isinstance(item["arguments"], dict)
    return is_native or "tool_name" in item


def _read_calls(text: str) -> tuple[list[dict[str, Any]], int]:
    if not text.strip():
        raise _BadCall(_EMPTY)
    first = span_at(text, 0) if opens_with_a_call(text) else None
    if first and (first.state, first.end) == ("whole", len(text)) and names_a_tool(text, first):
        return [*map(_call, _items(first.value))], first.end  # the usual reply, with no prose
    calls: list[dict[str, object]] = []
    end = 0
    if not ("{" in text or CALL_TAG in text) or not _CALL_WORD.search(text):
        return calls, end
    for prose, span, is_quoted in _spans_in_context(text):
        if calls and _INVENTION.search(prose):
            return calls, end
        is_tagged = prose.rstrip().removesuffix("```json").rstrip().endswith(CALL_TAG)
        if is_quoted or not (is_tagged or names_a_tool(text, span) or _starts_a_call(text, span)):
            if calls and isinstance(span.value, dict):  # an invented result
                return calls, end
            continue
        if span.state != "whole":
            raise _BadCall(_CUT_OFF if span.state == "cut" else _UNREADABLE)
        calls += map(_call, _items(span.value))
        wrapper = _WRAPPER_END.match(text, span.end)
        end = wrapper.end() if wrapper else span.end
    rest = text[end:]
    if (tag := _TAGGED.search(rest)) and not _INVENTION.search(
        rest, 0, tag.start() if calls else 0
    ):
        is_in_code = rest.count("```", 0, tag.start()) % 2
        is_in_thought = _THOUGHT_TAG.findall(rest, 0, tag.start())[-1:] == [""]
        if not (is_in_code or is_in_thought) and CALL_TAG in rest:
            raise _BadCall(_UNREADABLE)
    return calls, end


def _spans_in_context(text: str) -> Iterator[tuple[str, Span, bool]]:
    """Yields each JSON span, the prose before it, and whether it is only quoted.

    A span is quoted if it is in code, in a sentence or in a closed block of reasoning. So is one
    after a vendor's mark, because markup that was not quoted has been read already.
    """
    position = 0
    is_thought = False
    last_thought_end = max(
        (tag.start() for tag in _THOUGHT_TAG.finditer(text) if tag[1]), default=0
    )
    language: str | None = None  # the language of the code fence that is open
    for span in json_spans(text):
        prose = text[position : span.start]
        position = span.end
        for fence in _FENCE.finditer(prose):
            language = fence[1].lower() if fence[1] or language is None else None
        if last_thought_end and (tags := _THOUGHT_TAG.findall(prose)):
            is_thought = not tags[-1]
        line = prose.rpartition("\n")[2]
        if (is_thought and span.end <= last_thought_end) or ends_with_mark(prose):
            is_quoted = True
        elif language is not None:
            is_program = language != "" and not language.startswith(("json", "tool"))
            is_quoted = is_program and bool(_FENCE.sub("", line).strip())
        elif line.endswith("`") and text.startswith("`", span.end):
            is_quoted = bool(line[:-1].strip() and _MORE_ON_THE_LINE.match(text, span.end + 1))
        else:
            in_sentence = bool(line.strip(" \t{") and _MORE_ON_THE_LINE.match(text, span.end))
            is_quoted = in_sentence and span.state == "broken"
        yield prose, span, is_quoted


def _starts_a_call(text: str, span: Span) -> bool:
    """Whether the text was cut off in a call, before the tool's name."""
    start = _CALL_START.match(text, span.start) if span.state == "cut" else None
    if start is None or start[1] is None:
        return start is not None
    if not start[1]:  # a last, lone brace
        return text[: span.start].strip() in ("", "```", "```json")
    return any(key.startswith(start[1]) for key in ("tool_name", "think", "arguments"))


def _items(value: Any) -> list[object]:
    """The would-be calls in a value: itself, its items, or those of its `tool_calls`."""
    is_wrapper = isinstance(value, dict) and "tool_calls" in value
    if is_wrapper and value.keys() - _REMARK_KEYS - {"tool_name"} == {"tool_calls"}:
        value = value["tool_calls"]
    return as_list(value)


def _call(item: object) -> dict[str, Any]:
    if not isinstance(item, dict):
        raise _BadCall(_UNREADABLE)
    name_key = "tool_name" if "tool_name" in item else "tool" if "tool" in item else "name"
    name = item.get(name_key)
    if not isinstance(name, str) or not name.strip():
        raise _BadCall(_UNREADABLE)
    given = [item[key] for key in _ARGUMENT_KEYS if key in item]
    if not given and item.keys() - _REMARK_KEYS - {name_key}:  # arguments in the wrong place
        raise _BadCall(_UNREADABLE)
    arguments = read_arguments(given[0] if given else None)
    if arguments is None:
        raise _BadCall(
            f'The "arguments" of {name} must be a complete JSON object. No tool was run.'
        )
    kept = {key: item[key] for key in _KEPT_KEYS if key in item}
    return {"tool_name": name.strip(), "arguments": arguments, **kept}


def read_arguments(given: object) -> dict[str, object] | None:
    """A call's arguments from an object, its JSON text or nothing. None if they are unreadable."""
    if isinstance(given, str) and (text := given.strip()) not in ("", "null"):
        span = span_at(text, 0)
        is_object = span is not None and span.end == len(text) and isinstance(span.value, dict)
        return span.value if span and is_object else None
    if isinstance(given, dict):
        return given
    return {} if given is None or given == [] or isinstance(given, str) else None

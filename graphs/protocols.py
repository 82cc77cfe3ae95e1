"""Tool calling as text or natively. State holds the same LangChain messages for both."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

import orjson
from langchain_core.messages import AIMessage, AnyMessage, ToolCall, ToolMessage

from oxygraph.graphs.state import STEERING
from oxygraph.nodes.llms import tool_specs
from oxygraph.nodes.llms.echo import ECHO
from oxygraph.nodes.llms.native_calls import ID_LENGTH
from oxygraph.nodes.llms.shapes import joined, result_text, text_of
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.tools.base import BaseTool
from oxygraph.schemas.messages import ChatMessage
from oxygraph.support.codec import as_list, clean_text, plain, to_json
from oxygraph.support.digests import digest

# On what answers a reply in a transcript, until `for_model` has rendered it. It holds a `Step`.
STEP = "_step"

_LEGAL_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")
_LONG_NUMBER = re.compile(r"\d{19}")
_NOT_JSON = "The arguments are not a complete JSON object. Send the call again."
_CUT_OFF = "Your reply was cut off in this call, so it was not run. Send it again, with less text."


class Step(TypedDict, total=False):
    """What context management must know of a result, of feedback, or of steering."""

    result_id: str
    text_of_tool: str  # the tool's name, if the result goes back as the user's text
    is_steering: bool  # the user's own words, which no limit on remembered steps drops


def is_steering(message: ChatMessage) -> bool:
    """Returns whether a message of a transcript is one that the user sent during the turn."""
    return "is_steering" in message.get(STEP, ())


# Names


def wire_name(name: str) -> str:
    """A name that every provider accepts for a function. Distinct names stay distinct."""
    if _LEGAL_NAME.fullmatch(name):
        return name
    return f"t_{re.sub(r'[^A-Za-z0-9]+', '_', name).strip('_')[:40]}_{digest(name)[:8]}"


def spellings(names: Iterable[str]) -> dict[str, str]:
    """Maps each unambiguous spelling of a tool's name to that name."""
    exact = {spelling: name for name in names for spelling in (wire_name(name), name)}
    meanings = defaultdict(set)
    for name in exact.values():
        for spelling in (f"functions.{name}", *tool_specs.short_names(name)):
            meanings[spelling].add(name)
    return {spelling: one.pop() for spelling, one in meanings.items() if len(one) == 1} | exact


# Tools


def _parameters(tool: Oxy) -> dict[str, Any]:
    schema = tool.visible_schema() if isinstance(tool, BaseTool) else tool.input_schema
    return {"type": "object", "properties": {}} | schema


def function_spec(name: str, tool: Oxy) -> dict[str, Any]:
    """Describes a tool in the format of OpenAI's `tools`."""
    function = {"name": name, "description": tool.desc, "parameters": _parameters(tool)}
    return {"type": "function", "function": function}


def native_spec(name: str, tool: Oxy) -> dict[str, Any]:
    """Describes a tool for native calling, under a name that providers accept."""
    spec = function_spec(legal := wire_name(name), tool)
    if legal != name:
        spec["function"]["description"] = f"{name}: {tool.desc}"
    return spec


def text_spec(name: str, tool: Oxy) -> str:
    """Describes a tool for a prompt's list of tools."""
    return tool_specs.text_spec(name, tool.desc, _parameters(tool))


# From a reply to calls


def _made_up_id(node_id: str, index: int) -> str:
    return digest(node_id, str(index))[:ID_LENGTH]


def text_calls(output: Any, names: dict[str, str], node_id: str) -> list[ToolCall]:
    """The calls in a parser's output. Raises `ValueError`, with words for the model."""
    calls = []
    for index, given in enumerate(as_list(output)):
        name = given.get("tool_name") if isinstance(given, dict) else None
        if not isinstance(name, str) or not isinstance(given.get("arguments") or {}, dict):
            raise ValueError('A tool call needs a "tool_name", and "arguments" that are an object.')
        name, arguments = clean_text(names.get(name, name)), plain(given.get("arguments") or {})
        calls.append(ToolCall(name=name, args=arguments, id=_made_up_id(node_id, index)))
    if not calls:
        raise ValueError("The reply names no tool to call.")
    return calls


def native_calls(
    extra: dict[str, Any], names: dict[str, str], node_id: str, taken: set[str | None]
) -> tuple[list[ToolCall], dict[str | None, str]]:
    """The native calls in a model response's `extra`, and by id why some cannot run."""
    calls: list[ToolCall] = []
    problems: dict[str | None, str] = {}
    for index, call in enumerate(extra["tool_calls"]):
        call_id: str | None = call.get("id")
        if not call_id or call_id in taken:
            call_id = _made_up_id(node_id, index)
        taken.add(call_id)
        try:
            arguments = orjson.loads(text := call["arguments"].strip() or "{}")
            if _LONG_NUMBER.search(text):  # orjson rounds an integer of over 64 bits
                arguments = plain(json.loads(text))
        except ValueError:
            arguments = None
        if not isinstance(arguments, dict):
            problems[call_id], arguments = _NOT_JSON, {}
        name = names.get(call["name"], call["name"])
        calls.append(ToolCall(name=name, args=arguments, id=call_id))
    if extra.get("finish_reason") == "length":  # a server may have closed the cut JSON
        problems[calls[-1]["id"]] = _CUT_OFF
    return calls, problems


# From steps to what a model is shown


def transcript(steps: Sequence[AnyMessage], allow_native: bool = True) -> list[ChatMessage]:
    """A turn's steps, each in the protocol in which the model made it. Pass it to `for_model`."""
    chat: list[ChatMessage] = []
    is_native = False
    names: dict[str | None, str] = {}
    for step in steps:
        if isinstance(step, AIMessage):
            is_native = allow_native and "raw" not in step.additional_kwargs
            chat.append(_native_reply(step) if is_native else _text_reply(step))
            names = {call["id"]: call["name"] for call in step.tool_calls}
            if feedback := step.additional_kwargs.get("feedback"):
                chat.append({"role": "user", "content": feedback, STEP: Step()})
        elif isinstance(step, ToolMessage):
            about = Step(result_id=(step.id or "").partition("-")[0])
            if not is_native:
                about["text_of_tool"] = step.name or names.get(step.tool_call_id, "")
            result = {"role": "tool", "tool_call_id": step.tool_call_id, "content": step.content}
            chat.append(result | {STEP: about})
        elif STEERING in step.additional_kwargs:
            chat.append({"role": "user", "content": step.content, STEP: Step(is_steering=True)})
    return chat


def for_model(messages: list[ChatMessage]) -> list[ChatMessage]:
    """The messages with their steps rendered. The text results of one round become one message."""
    chat: list[ChatMessage] = []
    for message in messages:
        if (step := message.get(STEP)) is None:
            chat.append(message)
        elif "text_of_tool" not in step:
            chat.append({key: value for key, value in message.items() if key != STEP})
        else:
            result = result_text(step["text_of_tool"], text_of(message))
            if chat and chat[-1]["role"] == "user":
                result = joined(chat.pop()["content"], result)
            chat.append({"role": "user", "content": result})
    return chat


def as_text_protocol(steps: Sequence[AnyMessage]) -> list[ChatMessage]:
    """A turn's steps in a form that any model accepts, with or without tools."""
    return for_model(transcript(steps, allow_native=False))


def _text_reply(message: AIMessage) -> ChatMessage:
    raw = message.additional_kwargs.get("raw")
    if raw is None:
        calls = [{"tool_name": c["name"], "arguments": c["args"]} for c in message.tool_calls]
        raw = to_json(calls[0] if len(calls) == 1 else calls).decode()
    return {"role": "assistant", "content": raw or "(empty)"}


def _native_reply(message: AIMessage) -> ChatMessage:
    calls = [
        {
            "id": call["id"],
            "type": "function",
            "function": {
                "name": wire_name(call["name"]),
                "arguments": to_json(call["args"]).decode(),
            },
        }
        for call in message.tool_calls
    ]
    reply = {"role": "assistant", "content": str(message.text), "tool_calls": calls}
    echo = message.additional_kwargs.get("echo")
    return reply | {ECHO: echo} if echo else reply

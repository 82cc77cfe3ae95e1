"""Tool calling as text or natively. State holds the same LangChain messages for both."""

import re
from collections.abc import Sequence
from typing import Any

import orjson
from langchain_core.messages import AIMessage, AnyMessage, ToolCall, ToolMessage

from oxygraph.codec import plain, to_json
from oxygraph.nodes.journal import digest
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.tools.base import BaseTool
from oxygraph.schemas.messages import ChatMessage

_LEGAL_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")


def wire_name(name: str) -> str:
    """A name that every provider accepts for a function. Distinct names stay distinct."""
    if _LEGAL_NAME.fullmatch(name):
        return name
    return f"t_{re.sub(r'[^A-Za-z0-9]+', '_', name).strip('_')[:40]}_{digest(name)[:8]}"


def _parameters(tool: Oxy) -> dict[str, Any]:
    schema = tool.visible_schema() if isinstance(tool, BaseTool) else tool.input_schema
    return {"type": "object", "properties": {}} | schema


def native_spec(name: str, tool: Oxy) -> dict[str, Any]:
    legal = wire_name(name)
    description = tool.desc if legal == name else f"{name}: {tool.desc}"
    function = {"name": legal, "description": description, "parameters": _parameters(tool)}
    return {"type": "function", "function": function}


def text_spec(name: str, tool: Oxy) -> str:
    schema = to_json(_parameters(tool)).decode()
    return f"Tool: {name}\nDescription: {tool.desc}\nArguments: {schema}"


def text_calls(output: Any, id_prefix: str) -> list[ToolCall]:
    """The calls in a parser's output. Raises `ValueError`, with words for the model."""
    calls = []
    for index, given in enumerate(output if isinstance(output, list) else [output]):
        name = given.get("tool_name") if isinstance(given, dict) else None
        if not isinstance(name, str) or not isinstance(given.get("arguments") or {}, dict):
            raise ValueError('A tool call needs a "tool_name", and "arguments" that are an object.')
        arguments = plain(given.get("arguments") or {})
        calls.append(ToolCall(name=plain(name), args=arguments, id=f"call_{id_prefix}_{index}"))
    if not calls:
        raise ValueError("The reply names no tool to call.")
    return calls


def native_calls(
    given: list[dict[str, str]], names: dict[str, str], id_prefix: str, taken: set[str | None]
) -> tuple[list[ToolCall], dict[str | None, str]]:
    """A reply's native calls, and by id what is wrong with those that cannot run."""
    calls: list[ToolCall] = []
    problems: dict[str | None, str] = {}
    for index, call in enumerate(given):
        call_id: str | None = call.get("id")
        if not call_id or call_id in taken:
            call_id = f"call_{id_prefix}_{index}"
        taken.add(call_id)
        try:
            arguments = orjson.loads(call["arguments"].strip() or "{}")
        except orjson.JSONDecodeError:
            arguments = None
        if not isinstance(arguments, dict):
            problems[call_id] = "The arguments are not a complete JSON object. Send the call again."
            arguments = {}
        name = names.get(call["name"], call["name"])
        calls.append(ToolCall(name=name, args=arguments, id=call_id))
    return calls, problems


def transcript(steps: Sequence[AnyMessage]) -> list[ChatMessage]:
    """A turn's steps for the model, each in the protocol in which the model made it."""
    return _render(steps, allow_native=True)


def as_text_protocol(steps: Sequence[AnyMessage]) -> list[ChatMessage]:
    """A turn's steps in a form that any model accepts, with or without tools."""
    return _render(steps, allow_native=False)


def _render(steps: Sequence[AnyMessage], allow_native: bool) -> list[ChatMessage]:
    chat: list[ChatMessage] = []
    is_native = False
    for step in steps:
        if isinstance(step, AIMessage):
            is_native = allow_native and "raw" not in step.additional_kwargs
            chat.append(_native_reply(step) if is_native else _text_reply(step))
            if feedback := step.additional_kwargs.get("feedback"):
                chat.append({"role": "user", "content": feedback})
        elif isinstance(step, ToolMessage) and is_native:
            chat.append(
                {"role": "tool", "tool_call_id": step.tool_call_id, "content": step.content}
            )
        elif isinstance(step, ToolMessage):
            result = f"Tool [{step.name}] execution result: {step.content}"
            if chat and chat[-1]["role"] == "user":
                chat[-1]["content"] += f"\n\n{result}"
            else:
                chat.append({"role": "user", "content": result})
    return chat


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
    return {"role": "assistant", "content": message.content, "tool_calls": calls}

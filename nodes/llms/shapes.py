"""Puts messages into the shape that the strictest chat templates take."""

from collections.abc import Mapping
from typing import Any

import orjson

from oxygraph.schemas.messages import ChatMessage
from oxygraph.support.codec import to_text

RESULT_OPENING = "Tool ["

_PLAIN_KEYS = frozenset(("role", "content"))
_OPENING_LINE = "(The conversation begins.)"


def result_text(tool: str | None, result: object) -> str:
    """A tool's result as the text protocol shows it."""
    return f"{RESULT_OPENING}{tool}] execution result: {result}"


def joined(first: object, second: object) -> Any:
    """Two contents as one. Each is a string or a list of parts."""
    if not (first and second):
        return first or second
    if isinstance(first, list) or isinstance(second, list):
        return [*_parts(first), *_parts(second)]
    return f"{to_text(first)}\n\n{to_text(second)}"


def with_note(messages: list[ChatMessage], note: str) -> list[ChatMessage]:
    """Adds text to the last message. Some models refuse two in a row from the user."""
    *earlier, last = messages
    return [*earlier, last | {"content": joined(last["content"], note)}]


def with_system_note(messages: list[ChatMessage], note: str) -> list[ChatMessage]:
    """Adds text to the system prompt, or makes it the system prompt."""
    if messages and messages[0].get("role") == "system":
        return [*with_note(messages[:1], note), *messages[1:]]
    return [{"role": "system", "content": note}, *messages]


def in_strict_order(messages: list[ChatMessage], is_whole: bool = True) -> list[ChatMessage]:
    """One system message, first. Then the user begins, and nobody speaks twice in a row.

    Messages that go on from others are not `is_whole`, and may begin with the assistant.
    """
    system: list[ChatMessage] = []
    others: list[ChatMessage] = []
    for message in messages:
        role = message.get("role")
        chain = system if role == "system" else others
        if chain and chain[-1].get("role") == role and _can_join(chain[-1], message):
            chain[-1] = message | {"content": joined(chain[-1]["content"], message.get("content"))}
        else:
            chain.append(message)
    if is_whole and others and others[0].get("role") == "assistant":
        others.insert(0, {"role": "user", "content": _OPENING_LINE})
    return system + others


def _can_join(first: ChatMessage, second: ChatMessage) -> bool:
    """Signed blocks must stay first in their message, and a speaker's name with their words."""
    is_signed = "tool_calls" in second and isinstance(second.get("content"), list)
    return first.keys() == _PLAIN_KEYS and "name" not in second and not is_signed


def without_system_role(messages: list[ChatMessage]) -> list[ChatMessage]:
    """Moves the system prompt, which is first by now, to the head of the user's first message."""
    return in_strict_order(
        [m | {"role": "user"} if m.get("role") == "system" else m for m in messages]
    )


def calls_as_text(messages: list[ChatMessage]) -> list[ChatMessage]:
    """Native calls and their results in the text protocol, which needs no `tools` or signature."""
    names: dict[Any, str] = {}
    plain = []
    for message in messages:
        if calls := message.get("tool_calls"):
            names |= {call.get("id"): call["function"]["name"] for call in calls}
            written = [_written(call["function"]) for call in calls]
            text = to_text(written[0] if len(written) == 1 else written)
            message = {"role": "assistant", "content": joined(text_of(message), text)}
        elif message.get("role") == "tool":
            result = result_text(names.get(message.get("tool_call_id")), text_of(message))
            message = {"role": "user", "content": result}
        plain.append(message)
    return plain


def text_of(message: ChatMessage) -> str:
    """A message's text, without its media or its reasoning."""
    content = message.get("content") or ""
    if not isinstance(content, list):
        return to_text(content)
    texts = (part.get("text") if isinstance(part, dict) else part for part in content)
    return "\n".join(to_text(text) for text in texts if text)


def _written(function: Mapping[str, object]) -> dict[str, object]:
    arguments = function.get("arguments") or "{}"
    if isinstance(arguments, str):
        arguments = orjson.Fragment(arguments)
    return {"tool_name": function["name"], "arguments": arguments}


def _parts(content: object) -> list[Any]:
    return content if isinstance(content, list) else [{"type": "text", "text": to_text(content)}]

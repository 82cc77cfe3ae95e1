"""What Claude needs on every route: marks for its prompt cache, and schemas that it can hold."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from oxygraph.nodes.llms.exchange import Prompt
from oxygraph.schemas.messages import ChatMessage
from oxygraph.support.codec import as_list

CACHE_CONTROL = "cache_control"
CACHE_MARK = {CACHE_CONTROL: {"type": "ephemeral"}}

_NAMES = re.compile(r"claude|anthropic|\b(?:opus|sonnet|haiku)\b", re.I)


def is_claude(*names: str) -> bool:
    """Returns whether one of the names, of a model or of its provider, is Anthropic's."""
    return any(map(_NAMES.search, names))


def with_cache_marks(prompt: Prompt) -> Prompt:
    """Returns the prompt with `cache_control` on up to three messages. Claude allows four.

    A prompt with marks of the program's own is left alone.
    """
    messages = prompt.messages
    if has_cache_mark([prompt.params, prompt.tools, messages]):
        return prompt
    replies = [n for n, message in enumerate(messages) if message.get("role") == "assistant"]
    # Other conversations share the system prompt, and the next request begins with this one.
    # Claude looks only 20 parts back from a mark, so the previous request's end gets one too.
    system = 1 if messages and messages[0].get("role") == "system" else 0
    marked = messages.copy()
    for end in {system, *replies[-1:], len(messages)}:
        for position in reversed(range(end)):
            if message := _marked(messages[position]):
                marked[position] = message
                break
    return replace(prompt, messages=marked)


def has_cache_mark(value: object) -> bool:
    """Returns whether a JSON value holds a mark. A tool's parameter of that name is none."""
    marks = (node.get(CACHE_CONTROL) for node in _objects_in(value))
    return any(isinstance(mark, dict) and mark.get("type") == "ephemeral" for mark in marks)


def marked_for_langchain(message: ChatMessage) -> ChatMessage:
    """Moves a tool result's mark into its content, since LangChain reads one only there."""
    return (CACHE_CONTROL in message and _with_marked_text(message, message)) or message


def _marked(message: ChatMessage) -> ChatMessage | None:
    """Claude refuses a mark within a tool's result, so there it goes on the message itself."""
    if message.get("role") == "tool":
        return message | CACHE_MARK
    return _with_marked_text(message, CACHE_MARK)


def _with_marked_text(message: ChatMessage, source: dict[str, Any]) -> ChatMessage | None:
    """Puts the mark of `source` on a message's last text. Claude refuses one on blank text."""
    content = message.get("content")
    parts = [*content] if isinstance(content, list) else [{"type": "text", "text": content}]
    for position in reversed(range(len(parts))):
        match parts[position]:
            case {"type": "text", "text": str(text)} as part if text.strip():
                parts[position] = {**part, CACHE_CONTROL: source[CACHE_CONTROL]}
                return message | {"content": parts}
    return None


def has_free_keys(schema: object) -> bool:
    """Returns whether a schema allows keys that it does not name, as that of a `dict` does.

    Claude's clients close every object in a schema, so a reply could give only `{}` there.
    """
    return any(
        node.get("additionalProperties", "properties" not in node) is not False
        for node in _objects_in(schema)
        if "object" in as_list(node.get("type")) and "anyOf" not in node
    )


def _objects_in(value: object) -> Iterator[dict[str, Any]]:
    pending = [value]
    while pending:
        if isinstance(item := pending.pop(), dict):
            yield item
            pending += item.values()
        elif isinstance(item, list):
            pending += item

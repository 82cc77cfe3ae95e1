"""The echo of a reply: what its provider wants back in later requests, unchanged.

An agent keeps the echo with the reply's message, under `ECHO`, so it is checkpointed with it. It is
marked with the model that gave it, and no other model is sent it. Its parts are all optional:

- `fields`: keys of the assistant message, such as `reasoning_content`
- `calls`: keys of each tool call, in order, such as Gemini's `extra_content`
- `blocks`: content blocks that stand before the message's text, such as Claude's `thinking`
"""

from collections.abc import Mapping
from typing import Any

from oxygraph.schemas.messages import ChatMessage

ECHO = "_echo"

# `reasoning` is not among these: no provider needs it back, and strict ones refuse unknown keys.
_BLOCK_FIELDS = ("reasoning_details", "thinking_blocks")
_OPAQUE_FIELDS = ("extra_content",)
_CALL_FIELDS = ("extra_content", "provider_specific_fields")
_THINKING_BLOCKS = ("thinking", "redacted_thinking")
_STREAMED_KEYS = ("text", "summary", "thinking")
_ANY_FIELD = frozenset(("reasoning_content", *_BLOCK_FIELDS, *_OPAQUE_FIELDS))


def message_echo(message: ChatMessage) -> dict[str, object]:
    """The keys of an assistant message that must go back."""
    return {key: value for key, value in message.items() if key in _ANY_FIELD}


def call_echo(call: Mapping[str, object]) -> dict[str, object]:
    """The part of a tool call, or of a fragment of one, that must go back."""
    return {key: call[key] for key in _CALL_FIELDS if call.get(key)}


class EchoCollector:
    """Gathers the echo of a Chat Completions message from its deltas."""

    def __init__(self) -> None:
        self._reasoning: list[str] = []
        self._fragments: dict[str, list[Any]] = {}
        self._opaque: dict[str, Any] = {}
        self._blocks: list[Any] = []

    def take_parts(self, parts: list[dict[str, Any]]) -> None:
        """Keeps the thinking blocks among a message's content parts."""
        self._blocks += [part for part in parts if part.get("type") in _THINKING_BLOCKS]

    def take(self, delta: Mapping[str, object]) -> None:
        """Keeps the reasoning and the signatures in one chunk of a reply."""
        if _ANY_FIELD.isdisjoint(delta):
            return
        if isinstance(reasoning := delta.get("reasoning_content"), str):
            self._reasoning.append(reasoning)
        for name in _BLOCK_FIELDS:
            if isinstance(delta.get(name), list):
                self._fragments.setdefault(name, []).append(delta[name])
        self._opaque |= {name: delta[name] for name in _OPAQUE_FIELDS if delta.get(name)}

    def whole(self, calls: list[dict[str, Any]]) -> dict[str, Any]:
        """The echo, given that of each call."""
        fields = self._opaque | {name: _joined(all) for name, all in self._fragments.items()}
        if self._reasoning:
            fields["reasoning_content"] = "".join(self._reasoning)
        blocks = _joined([[block] for block in self._blocks])
        parts = {"fields": fields, "calls": calls if any(calls) else [], "blocks": blocks}
        return {name: part for name, part in parts.items() if part}


def _joined(deltas: list[list[Any]]) -> list[object]:
    """Whole blocks. A signature covers all of a block's text, which a stream sends in pieces."""
    runs: list[list[Any]] = []
    for delta in deltas:
        for position, fragment in enumerate(delta):
            if runs and position == 0 and _continues(runs[-1][-1], fragment):
                runs[-1].append(fragment)
            else:
                runs.append([fragment])
    return [run[0] if len(run) == 1 else _block_of(run) for run in runs]


def _continues(last: object, fragment: object) -> bool:
    if not (isinstance(last, dict) and isinstance(fragment, dict)) or "data" in fragment:
        return False
    is_same_block = all(last.get(key) == fragment.get(key) for key in ("type", "index"))
    return is_same_block and not last.get("signature")


def _block_of(fragments: list[dict[str, Any]]) -> dict[str, object]:
    block: dict[str, object] = {}
    for fragment in fragments:
        block |= {key: value for key, value in fragment.items() if value or key not in block}
    for key in _STREAMED_KEYS:
        if pieces := [f[key] for f in fragments if isinstance(f.get(key), str)]:
            *earlier, last = pieces
            text = "".join(earlier)
            # LiteLLM repeats the whole text beside the signature.
            block[key] = text if last == text and fragments[-1].get("signature") else text + last
    return block


def with_own_echoes(messages: list[ChatMessage], model: str) -> list[ChatMessage]:
    """The messages as `model` is sent them: with its own echoes in place, and no other's."""
    return [_restored(message, model) if ECHO in message else message for message in messages]


def _restored(stored: ChatMessage, model: str) -> ChatMessage:
    message = dict(stored)
    echo = message.pop(ECHO)
    if echo.get("model") != model:
        return message
    message |= echo.get("fields", {})
    if extras := echo.get("calls"):
        calls = enumerate(message["tool_calls"])
        message["tool_calls"] = [call | (extras[n] if n < len(extras) else {}) for n, call in calls]
    if blocks := echo.get("blocks"):
        text = [{"type": "text", "text": message["content"]}] if message["content"] else []
        message["content"] = [*blocks, *text]
    return message

"""Reads the body of a Chat Completions response, streamed or not, a network read at a time."""

import asyncio
import codecs
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any

import orjson

from oxygraph.codec import to_text
from oxygraph.nodes.llms.base import ModelError, Reply, is_transient, token_usage
from oxygraph.nodes.llms.native_calls import NativeCalls

MAX_BODY_BYTES = 128 * 2**20
_LINGER_SECONDS = 0.25
_LASTING_FAULTS = (
    "invalid",
    "auth",
    "permission",
    "not_found",
    "quota",
    "context_length",
    "filter",
)


def error_message(body: bytes) -> str:
    """What a failure's body says, from whichever field the provider uses."""
    try:
        return _message(orjson.loads(body))
    except ValueError:
        return " ".join(body.decode(errors="replace").split())


def _message(error: Any) -> str:
    if isinstance(error, list) and len(error) == 1:
        return _message(error[0])
    if isinstance(error, dict):
        for key in ("error", "message", "detail"):
            if error.get(key):
                return _message(error[key])
    return to_text(error)


def _decode(data: bytes) -> Any:
    try:
        return orjson.loads(data)
    except ValueError:  # orjson refuses half of a surrogate pair, which a delta may end with
        return json.loads(data.decode(errors="replace"))


class CompletionReader:
    """Builds one reply. The body's first byte tells events from plain JSON, whatever was asked."""

    def __init__(self, name: str, on_text: Callable[[str], None]) -> None:
        self._name = name
        self._on_text = on_text
        self._text: list[str] = []
        self._reasoning: list[str] = []
        self._calls = NativeCalls()
        self._usage: dict[str, int] = {}
        self._finish_reason = ""
        self._gives_finish_reasons = False
        self._is_done = False
        self._event: list[bytes] = []  # the data lines of an event that has several
        self._is_error_event = False

    async def read(self, body: AsyncIterator[bytes]) -> Reply:
        try:
            await self._read(body)
        except (AttributeError, LookupError, TypeError, ValueError, RecursionError) as error:
            raise ModelError(
                f"The model {self._name!r} sent a malformed reply ({error}).", transient=True
            ) from None
        if not self._finish_reason and (self._gives_finish_reasons or not self._is_done):
            raise ModelError.cut_off(self._name)
        return Reply(
            text="".join(self._text),
            reasoning="".join(self._reasoning),
            tool_calls=self._calls.whole(),
            finish_reason=self._finish_reason or "stop",
            usage=self._usage,
        )

    async def _read(self, body: AsyncIterator[bytes]) -> None:
        unread = bytearray()
        first, size = b"", 0
        async for data in body:
            size += len(data)
            if size > MAX_BODY_BYTES:
                raise ModelError(f"The model {self._name!r} sent over {MAX_BODY_BYTES >> 20} MiB.")
            unread += data
            if b"\n" not in data:
                continue
            if not first:
                unread = unread.removeprefix(codecs.BOM_UTF8).lstrip()
                first = bytes(unread[:1])
            if first not in b"{[<":
                end = unread.rfind(b"\n") + 1
                self._read_lines(bytes(unread[:end]).splitlines())
                del unread[:end]
                if self._is_done:
                    await _linger(body)
                    return
        rest = bytes(unread).removeprefix(codecs.BOM_UTF8).strip()
        if (first or rest[:1]) in (b"{", b"[", b"<"):
            self._read_whole(rest)
        else:
            self._read_lines(rest.splitlines())

    def _read_whole(self, body: bytes) -> None:
        payload = None
        if not body.startswith(b"<"):
            try:
                payload = _decode(body)
            except ValueError:
                raise ModelError.cut_off(self._name) from None
        if not (isinstance(payload, dict) and (payload.get("choices") or payload.get("error"))):
            raise ModelError(
                f"The model {self._name!r} sent no chat completion (check base_url): "
                + error_message(body)
            )
        self._take(payload)
        self._finish_reason = self._finish_reason or "stop"

    def _read_lines(self, lines: list[bytes]) -> None:
        known = len(self._text)
        for line in lines:
            if line.startswith(b"data:"):
                self._read_data(line[5:].strip())
            elif line.startswith(b"event:"):
                self._is_error_event = line[6:].strip() == b"error"
            elif self._event and not line:
                self._take(_decode(b"\n".join(self._event)))
                self._event.clear()
        if len(self._text) > known:
            self._on_text("".join(self._text[known:]))

    def _read_data(self, data: bytes) -> None:
        if self._is_error_event:
            raise self._failure(error_message(data))
        if data == b"[DONE]":
            self._is_done = True
        elif self._event:
            self._event.append(data)
        elif data:
            try:
                chunk = _decode(data)
            except ValueError:
                self._event.append(data)
            else:
                self._take(chunk)

    def _take(self, chunk: dict[str, Any]) -> None:
        if chunk.get("error") or chunk.get("object") == "error":
            raise self._failure(chunk.get("error") or chunk)
        if usage := chunk.get("usage"):
            counts = (usage.get(f"{part}_tokens") for part in ("prompt", "completion", "total"))
            self._usage = token_usage(*(int(count or 0) for count in counts))
        for choice in chunk.get("choices") or ():
            if choice.get("index"):  # with n > 1, the first is the reply
                continue
            if delta := choice.get("delta"):
                self._take_message(delta, is_whole=False)
            elif (message := choice.get("message")) and not self._text:
                self._take_message(message, is_whole=True)
            if "finish_reason" in choice:
                self._gives_finish_reasons = True
                self._finish_reason = choice["finish_reason"] or self._finish_reason
                if self._finish_reason == "error":
                    raise self._failure(choice.get("error") or "it gave no cause")

    def _take_message(self, message: dict[str, Any], *, is_whole: bool) -> None:
        if content := message.get("content") or message.get("refusal"):
            if not isinstance(content, str):
                content = "".join(part.get("text") or "" for part in content)
            self._text.append(content)
        reasoning = message.get("reasoning_content") or message.get("reasoning")
        if isinstance(reasoning, str):
            self._reasoning.append(reasoning)
        for position, call in enumerate(message.get("tool_calls") or ()):
            function = call.get("function") or {}
            index = position if is_whole else call.get("index")
            self._calls.add(index, call.get("id"), function.get("name"), function.get("arguments"))

    def _failure(self, error: Any) -> ModelError:
        """An error sent after a 200. Most are a provider's passing trouble."""
        fields = error if isinstance(error, dict) else {}
        code = str(fields.get("code"))
        if code.isdecimal() and len(code) == 3:
            transient = is_transient(int(code))
        else:
            kind = f"{fields.get('type')} {code}".lower()
            transient = not any(word in kind for word in _LASTING_FAULTS)
        return ModelError(
            f"The model {self._name!r} failed in mid-reply: {_message(error)}", transient=transient
        )


async def _linger(body: AsyncIterator[bytes]) -> None:
    """Waits a moment for the body's end, without which its connection cannot be used again."""
    with suppress(Exception):  # the reply is whole, whatever becomes of the connection
        async with asyncio.timeout(_LINGER_SECONDS):
            async for _ in body:
                pass

"""Reads the body of a Chat Completions response, streamed or not, a network read at a time."""

import asyncio
import codecs
import json
import re
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any

import orjson

from oxygraph.nodes.llms.echo import EchoCollector, call_echo
from oxygraph.nodes.llms.endings import ending
from oxygraph.nodes.llms.errors import ModelError, error_in, error_message, failure_in_reply
from oxygraph.nodes.llms.exchange import Reply
from oxygraph.nodes.llms.native_calls import NativeCalls
from oxygraph.nodes.observing.usage import token_usage

MAX_BODY_BYTES = 128 * 2**20
_LINGER_SECONDS = 0.25
_SEVERAL_EVENTS = 600  # bytes
# An event of one line, in three parts: up to its text, the text, and the rest.
_EVENT = re.compile(rb'((?>data: ?\{.*?"content": ?"))((?:[^"\\\n]|\\.)*+)(".*+\n\r?\n)')
_BROKEN_ENDINGS = ("error", "network_error", "insufficient_system_resource")


def _decode(data: bytes) -> Any:
    try:
        return orjson.loads(data)
    except ValueError:  # orjson refuses half of a surrogate pair, which a delta may end with
        return json.loads(data.decode(errors="replace"))


class CompletionReader:
    """Builds one reply. The body's first byte tells events from plain JSON, whatever was asked."""

    def __init__(self, name: str, on_text: Callable[[str], None]) -> None:
        self.has_read = False
        self._name = name
        self._on_text = on_text
        self._text: list[str] = []
        self._reasoning: list[str] = []
        self._calls = NativeCalls()
        self._echo = EchoCollector()
        self._usage: dict[str, int] = {}
        self._model = ""
        self._fingerprint = ""
        self._has_refused = False
        self._finish_reason = ""
        self._original_reason: object = None  # the provider's, where a gateway has translated it
        self._gives_finish_reasons = False
        self._is_done = False
        self._event: list[bytes] = []  # the data lines of an event that has several
        self._is_error_event = False

    async def read(
        self, body: AsyncIterator[bytes], has_ended: Callable[[], bool] = lambda: False
    ) -> Reply:
        """Reads the whole body, and returns the reply. `has_ended` says that no more will come.

        Raises `ModelError` if it is cut or garbled.
        """
        try:
            await self._read(body)
            if self._is_done and not has_ended():
                await _linger(body)
        except (AttributeError, LookupError, TypeError, ValueError, RecursionError) as error:
            raise ModelError(
                f"The model {self._name!r} sent a malformed reply ({error}).", transient=True
            ) from None
        if not self._finish_reason and not self._is_done:
            raise ModelError.cut_off(self._name)
        return self.reply()

    def reply(self) -> Reply:
        """Returns the reply. Raises `ModelError` if its finish reason has not arrived."""
        if not self._finish_reason and self._gives_finish_reasons:
            raise ModelError.cut_off(self._name)
        reason = ending(str(self._finish_reason or "stop"), self._original_reason)
        return Reply(
            text="".join(self._text),
            reasoning="".join(self._reasoning),
            tool_calls=self._calls.whole(),
            finish_reason="refusal" if self._has_refused else reason,
            usage=self._usage,
            echo=self._echo.whole(self._calls.echoes()),
            model=self._model,
            fingerprint=self._fingerprint,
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
                self._read_lines(bytes(unread[:end]))
                del unread[:end]
                if self._is_done:
                    return
        rest = bytes(unread).removeprefix(codecs.BOM_UTF8).strip()
        if (first or rest[:1]) in (b"{", b"[", b"<"):
            self._read_whole(rest)
        else:
            self._read_lines(rest)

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
        self.take(payload)
        self._finish_reason = self._finish_reason or "stop"

    def _read_lines(self, lines: bytes) -> None:
        known = len(self._text)
        for line in self._read_like_events(lines).splitlines():
            if line.startswith(b"data:"):
                self._read_data(line[5:].strip())
            elif line.startswith(b"event:"):
                self._is_error_event = line[6:].strip() == b"error"
            elif self._event and not line:
                self.take(_decode(b"\n".join(self._event)))
                self._event.clear()
        if len(self._text) > known:
            self._on_text("".join(self._text[known:]))

    def _read_like_events(self, lines: bytes) -> bytes:
        """Reads in one go the leading events, if they differ only in their text.

        Most servers send such events. It returns the lines that are still to be read.
        """
        may_begin = self._gives_finish_reasons and not (self._event or self._is_error_event)
        if not (may_begin and len(lines) > _SEVERAL_EVENTS and (first := _EVENT.match(lines))):
            return lines
        before, text, after = first.groups()
        end = lines.rfind(after)
        try:
            if not _says_only(orjson.loads(first[0][5:]), orjson.loads(b'"%b"' % text)):
                return lines
            # An event of another form would leave a line break here, which JSON does not allow.
            texts = orjson.loads(b'"%b"' % lines[len(before) : end].replace(after + before, b""))
        except ValueError:
            return lines
        self._text.append(texts)
        return lines[end + len(after) :]

    def _read_data(self, data: bytes) -> None:
        if self._is_error_event:
            raise failure_in_reply(self._name, error_in(data))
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
                self.take(chunk)

    def take(self, chunk: dict[str, Any]) -> None:
        """Reads one decoded event, or a whole completion."""
        if not self.has_read:
            self.has_read, self._fingerprint = True, str(chunk.get("system_fingerprint") or "")
        if chunk.get("error") or chunk.get("object") == "error":
            raise failure_in_reply(self._name, chunk.get("error") or chunk)
        self._model = self._model or str(chunk.get("model") or "")
        if usage := chunk.get("usage"):
            self._usage = _usage(usage)
        for choice in chunk.get("choices") or ():
            if choice.get("index"):  # with n > 1, the first is the reply
                continue
            if delta := choice.get("delta"):
                self._take_message(delta, is_whole=False)
            elif (message := choice.get("message")) and not self._text:
                self._take_message(message, is_whole=True)
                self._finish_reason = self._finish_reason or ("" if "delta" in choice else "stop")
            if "finish_reason" in choice:
                self._gives_finish_reasons = True
                self._finish_reason = choice["finish_reason"] or self._finish_reason
                if self._finish_reason in _BROKEN_ENDINGS:
                    raise failure_in_reply(self._name, choice.get("error") or self._finish_reason)
                if choice["finish_reason"]:
                    self._take_original_reason(choice)

    def _take_original_reason(self, part: dict[str, Any]) -> None:
        """OpenRouter puts it in the choice, and LiteLLM in the choice's or the message's extras."""
        extras = part.get("provider_specific_fields") or {}
        reason = (part | extras).get("native_finish_reason") or extras.get("stop_reason")
        self._original_reason = reason or self._original_reason
        if (
            self._finish_reason == "stop"
        ):  # also LiteLLM's word for any reason that it does not know
            self._finish_reason = extras.get("native_finish_reason") or "stop"

    def _take_message(self, message: dict[str, Any], *, is_whole: bool) -> None:
        if content := message.get("content"):
            if not isinstance(content, str):
                self._echo.take_parts(content)
                content = "".join(part.get("text") or "" for part in content)
            self._text.append(content)
            if len(message) == 1:  # as most deltas are
                return
        if declined := message.get("refusal"):
            self._has_refused = True
            self._text.append(declined)
        self._echo.take(message)
        if "provider_specific_fields" in message:
            self._take_original_reason(message)
        reasoning = message.get("reasoning_content") or message.get("reasoning")
        if isinstance(reasoning, str):
            self._reasoning.append(reasoning)
        for position, call in enumerate(message.get("tool_calls") or ()):
            function = call.get("function") or {}
            index = position if is_whole else call.get("index")
            self._calls.add(index, call.get("id"), function.get("name"), function.get("arguments"))
            self._calls.add_echo(index, call_echo(call))


def _says_only(chunk: Any, text: str) -> bool:
    """Whether a chunk adds this text to the reply, and nothing else."""
    match chunk:
        case {"choices": [{"delta": delta, **choice}], **others} if delta == {"content": text}:
            ends = choice.get("finish_reason") or others.get("usage") or others.get("error")
            return bool(text) and not (ends or choice.get("index"))
    return False


def _usage(counts: dict[str, Any]) -> dict[str, int]:
    asked = counts.get("prompt_tokens_details") or {}
    said = counts.get("completion_tokens_details") or {}
    writes = counts.get("cache_creation") or asked.get("cache_creation_token_details") or {}
    return token_usage(
        *(int(counts.get(f"{part}_tokens") or 0) for part in ("prompt", "completion", "total")),
        # DeepSeek and Kimi each have a key of their own.
        cached_tokens=counts.get("prompt_cache_hit_tokens")
        or counts.get("cached_tokens")
        or asked.get("cached_tokens"),
        cache_write_tokens=counts.get("cache_creation_input_tokens")
        or asked.get("cache_write_tokens")
        or asked.get("cache_creation_tokens"),
        cache_write_1h_tokens=writes.get("ephemeral_1h_input_tokens"),
        reasoning_tokens=said.get("reasoning_tokens"),
    )


async def _linger(body: AsyncIterator[bytes]) -> None:
    """Waits a moment for the body's end, without which its connection cannot be used again."""
    with suppress(Exception):  # the reply is whole, whatever becomes of the connection
        async with asyncio.timeout(_LINGER_SECONDS):
            async for _ in body:
                pass

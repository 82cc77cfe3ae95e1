"""What a scripted model says."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any
from uuid import uuid4

import orjson

from oxygraph.errors import CallFailed
from oxygraph.nodes.functions import call_hook
from oxygraph.schemas.messages import ChatMessage
from oxygraph.support.codec import to_text


@dataclass(frozen=True)
class Reply:
    """One reply of a script. A plain string stands for `Reply(text)`."""

    text: str = ""
    """The reply's text. If `status` is not 200, it is the error's message."""
    _: KW_ONLY
    reasoning: str = ""
    """The model's reasoning, sent as `reasoning_content`."""
    calls: Sequence[tuple[str, Any]] = ()
    """Native tool calls, as `(name, arguments)`.

    Arguments that are a string are sent as they are.
    """
    finish_reason: str | None = None
    """The finish reason, in place of `stop` or `tool_calls`."""
    status: int = 200
    """The HTTP status. Any other than 200 is a failure."""
    retry_after: float | None = None
    """The seconds that a failure asks the client to wait."""
    cut: bool = False
    """Whether the reply stops after its text, with no finish reason."""
    delay: float = 0
    """The seconds before the reply starts."""
    chunk_size: int = 4
    """The characters in each streamed chunk."""
    chunk_delay: float = 0
    """The seconds between chunks."""
    raw: Sequence[bytes] | None = None
    """For `ScriptedServer` only: the exact pieces of the body, in place of the text and calls."""
    headers: Mapping[str, str] = field(default_factory=dict)
    """For `ScriptedServer` only: headers of the response."""

    def pieces(self, text: str) -> list[str]:
        """Splits a text into chunks of `chunk_size`."""
        return [text[i : i + self.chunk_size] for i in range(0, len(text), self.chunk_size)]

    def native_calls(self) -> list[dict[str, str]]:
        """Returns `calls` with ids, and with their arguments as JSON text."""
        return [
            {"id": f"call_{uuid4().hex[:12]}", "name": name, "arguments": to_text(arguments)}
            for name, arguments in self.calls
        ]

    def ending(self) -> str:
        """Returns the finish reason to send."""
        return self.finish_reason or ("tool_calls" if self.calls else "stop")

    def tokens(self, messages: list[ChatMessage]) -> tuple[int, int]:
        """Returns the input and output tokens, counted at four characters each."""
        asked = sum(len(to_text(message.get("content") or "")) for message in messages)
        return asked // 4 + 1, len(self.reasoning + self.text) // 4 + 1

    async def paced(self, chunks: Sequence[Any]) -> AsyncIterator[Any]:
        """Yields the chunks, `chunk_delay` apart."""
        for number, chunk in enumerate(chunks):
            if number and self.chunk_delay:
                await asyncio.sleep(self.chunk_delay)
            yield chunk


Replier = Callable[[list[ChatMessage]], Reply | str | Awaitable[Reply | str]]
Replies = Sequence[Reply | str] | Replier


def tool_call(tool_name: str, /, **arguments: Any) -> str:
    """Returns the reply with which a model calls a tool or a sub-agent, in the text protocol.

    Join several with newlines to make the calls in parallel.
    """
    return orjson.dumps({"tool_name": tool_name, "arguments": arguments}).decode()


async def reply_to(replies: Replies, turn: int, messages: list[ChatMessage]) -> Reply:
    """The script's reply to its request number `turn`, from 0, once its delay has passed."""
    if callable(replies):
        reply = await call_hook(replies, messages)
    elif turn < len(replies):
        reply = replies[turn]
    else:
        last = to_text(messages[-1].get("content"))[:200] if messages else ""
        raise CallFailed(
            f"The script ran out of replies: it has {len(replies)}, and this is request "
            f"{turn + 1}. The last message was {last!r}."
        )
    if isinstance(reply, str):
        return Reply(reply)
    if not isinstance(reply, Reply):
        raise CallFailed(f"A scripted reply is a str or a Reply, not {type(reply).__name__}.")
    if reply.delay:
        await asyncio.sleep(reply.delay)
    return reply

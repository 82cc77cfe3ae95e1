"""What a scripted model says."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any
from uuid import uuid4

import orjson

from oxygraph.codec import to_text
from oxygraph.errors import CallFailed
from oxygraph.nodes.functions import call_hook
from oxygraph.schemas.messages import ChatMessage


@dataclass(frozen=True)
class Reply:
    """One reply of a script. A plain string stands for `Reply(text)`."""

    text: str = ""
    _: KW_ONLY
    reasoning: str = ""
    # Native calls, as (name, arguments). Arguments that are a string are sent as they are.
    calls: Sequence[tuple[str, Any]] = ()
    finish_reason: str | None = None
    status: int = 200  # any other is a failure, with `text` as its message
    retry_after: float | None = None
    cut: bool = False  # the text arrives, and then the reply stops with no finish reason
    delay: float = 0  # seconds before the reply starts
    chunk_size: int = 4  # characters
    chunk_delay: float = 0  # seconds between chunks
    # ScriptedServer only: the exact pieces of the body, in place of all the above but `status`.
    raw: Sequence[bytes] | None = None
    headers: Mapping[str, str] = field(default_factory=dict)

    def pieces(self, text: str) -> list[str]:
        return [text[i : i + self.chunk_size] for i in range(0, len(text), self.chunk_size)]

    def native_calls(self) -> list[dict[str, str]]:
        return [
            {"id": f"call_{uuid4().hex[:12]}", "name": name, "arguments": to_text(arguments)}
            for name, arguments in self.calls
        ]

    def ending(self) -> str:
        return self.finish_reason or ("tool_calls" if self.calls else "stop")

    def tokens(self, messages: list[ChatMessage]) -> tuple[int, int]:
        """Input and output tokens, at four characters each."""
        asked = sum(len(to_text(message.get("content") or "")) for message in messages)
        return asked // 4 + 1, len(self.reasoning + self.text) // 4 + 1

    async def paced(self, chunks: Sequence[Any]) -> AsyncIterator[Any]:
        for number, chunk in enumerate(chunks):
            if number and self.chunk_delay:
                await asyncio.sleep(self.chunk_delay)
            yield chunk


Replier = Callable[[list[ChatMessage]], Reply | str | Awaitable[Reply | str]]
Replies = Sequence[Reply | str] | Replier


def tool_call(tool_name: str, /, **arguments: Any) -> str:
    """A call in the text protocol. Join several with newlines to make them in parallel."""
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

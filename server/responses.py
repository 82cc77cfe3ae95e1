"""JSON replies and event streams, written as ready bytes."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import aclosing
from typing import Any

from sse_starlette import EventSourceResponse
from starlette.responses import JSONResponse
from starlette.types import Receive, Scope, Send

from oxygraph.codec import to_json
from oxygraph.config import settings


class JsonReply(JSONResponse):
    """Takes any value, lone surrogates included. Return one to skip FastAPI's own encoding."""

    def render(self, content: Any) -> bytes:
        return to_json(content)


def envelope(data: Any = None) -> JsonReply:
    """OxyGent's `WebResponse`."""
    return JsonReply({"code": 200, "message": "SUCCESS", "data": {} if data is None else data})


def frame(event: str, data: bytes, id: int | str | None = None) -> bytes:
    """One server-sent event. `data` is a single line, as `Event.data` and `to_json` give."""
    head = f"event: {event}\n" if id is None else f"id: {id}\nevent: {event}\n"
    return b"%bdata: %b\n\n" % (head.encode(), data)


class EventStream(EventSourceResponse):
    """Sends the frames of an async generator, with a comment every 15 s for proxies."""

    media_type = "text/event-stream"

    def __init__(
        self,
        frames: AsyncIterator[bytes],
        *,
        status_code: int = 200,
        headers: Mapping[str, str] | None = None,
        on_disconnect: Callable[[], Awaitable[Any]] | None = None,
    ) -> None:
        super().__init__(
            frames,
            status_code,
            headers,
            sep="\n",
            client_close_handler_callable=(lambda _: on_disconnect()) if on_disconnect else None,
            shutdown_grace_period=settings.run.drain_seconds,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.body_iterator = _sent_directly(self.body_iterator, send)
        await super().__call__(scope, receive, send)


async def _sent_directly(frames: Any, send: Send) -> AsyncIterator[bytes]:
    """sse-starlette opens a cancel scope for each frame, which costs as much as sending it."""
    async with aclosing(frames):
        async for body in frames:
            await send({"type": "http.response.body", "body": body, "more_body": True})
    yield b""


# For a route's decorator, so that the OpenAPI page says that it streams.
_EVENT = {
    "type": "object",
    "properties": {field: {"type": "string"} for field in ("id", "event", "data")},
}
STREAMS: dict[int | str, dict[str, Any]] = {
    200: {"description": "Server-sent events", "content": {"text/event-stream": {"schema": _EVENT}}}
}

"""JSON replies and event streams."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import aclosing
from functools import partial
from typing import Any

import anyio
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.responses import JSONResponse
from starlette.types import Message, Receive, Scope, Send

from oxygraph.config import settings
from oxygraph.server.stopping import ServerStopping, Stop
from oxygraph.support.codec import escape_line_breaks, to_json

_SECONDS_FOR_FAREWELL = 1


class JsonReply(JSONResponse):
    """A JSON reply of any value, even a lone surrogate. Returning one skips FastAPI's encoding."""

    def render(self, content: object) -> bytes:
        return to_json(content)


def envelope(data: object = None) -> JsonReply:
    """Returns a successful reply in the shape of OxyGent's `WebResponse`."""
    return JsonReply({"code": 200, "message": "SUCCESS", "data": {} if data is None else data})


def frame(
    event: str | None, data: bytes, id: int | str | None = None, retry: int | None = None
) -> bytes:
    """Encodes one server-sent event. `data` is JSON, as `Event.data` and `to_json` give."""
    text, label = escape_line_breaks(data).decode(), None if id is None else str(id)
    return ServerSentEvent(text, event=event, id=label, retry=retry, sep="\n").encode()


def escaping_line_breaks(send: Send) -> Send:
    """Wraps `send` for an SDK that writes its own events of JSON. See `escape_line_breaks`."""

    async def send_escaped(message: Message) -> None:
        if body := message.get("body"):
            message = {**message, "body": escape_line_breaks(body)}
        await send(message)

    return send_escaped


def reconnect_frame(**where: object) -> bytes:
    """The last frame from a stopping server. It has no id, so the client keeps its position."""
    return frame("reconnect", to_json(where), retry=1000)


class EventStream(EventSourceResponse):
    """Sends the frames of an async generator, with a comment every 15 s for proxies.

    If the server stops first, or the generator raises `ServerStopping`, `farewell` is sent last.
    """

    media_type = "text/event-stream"

    def __init__(
        self,
        frames: AsyncIterator[bytes],
        *,
        farewell: bytes = b"",
        status_code: int = 200,
        headers: Mapping[str, str] | None = None,
        on_disconnect: Callable[[], Awaitable[object]] | None = None,
    ) -> None:
        self._farewell = farewell
        self._on_disconnect = on_disconnect
        self._was_signalled = anyio.Event()
        super().__init__(
            frames,
            status_code,
            headers,
            sep="\n",
            client_close_handler_callable=self._client_left,
            shutdown_event=self._was_signalled,
            shutdown_grace_period=settings.run.drain_seconds + _SECONDS_FOR_FAREWELL,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        stop = Stop.of(scope)
        self.body_iterator = self._sent_directly(self.body_iterator, send, stop)
        self.data_sender_callable = partial(self._pass_signal_on, stop)
        await super().__call__(scope, receive, send)

    async def _sent_directly(self, frames: Any, send: Send, stop: Stop) -> AsyncIterator[bytes]:
        """Sends the frames itself, and yields only the last one to sse-starlette.

        The stop's timeout must also end a send to a stalled client, so it cannot span a `yield`.
        """
        last = b""
        try:
            async with aclosing(frames), stop.interrupting():
                async for body in frames:
                    await send({"type": "http.response.body", "body": body, "more_body": True})
        except ServerStopping:
            # The server ends this stream, not the client.
            last, self._on_disconnect = self._farewell, None
        yield last

    async def _client_left(self, _: Message) -> None:
        if self._on_disconnect:
            await self._on_disconnect()

    async def _pass_signal_on(self, stop: Stop) -> None:
        """Tells `stop` of a signal. Under the user's own uvicorn, only sse-starlette sees it."""
        await self._was_signalled.wait()
        stop.begin(settings.run.drain_seconds)


# For a route's decorator, so that the OpenAPI page says that it streams.
_EVENT = {
    "type": "object",
    "properties": {field: {"type": "string"} for field in ("id", "event", "data")},
}
STREAMS: dict[int | str, dict[str, Any]] = {
    200: {"description": "Server-sent events", "content": {"text/event-stream": {"schema": _EVENT}}}
}

"""The HTTP client under an MCP session. With it, one refused request does not end the session.

The MCP SDK raises a POST's HTTP error in the task group that all of a session's calls share.
"""

import asyncio
import random
from collections.abc import AsyncIterator, Callable, Coroutine
from dataclasses import dataclass
from typing import Any

import httpx
import orjson

from oxygraph.errors import CallFailed
from oxygraph.nodes.llms.errors import retry_after_in

_RETRIES = 3
_FIRST_DELAY_SECONDS = 0.5
_LONGEST_DELAY_SECONDS = 60


@dataclass(frozen=True)
class Refusal:
    """An HTTP error in reply to one request."""

    status: int
    retry_after: float | None

    @classmethod
    def of(cls, response: httpx.Response) -> "Refusal":
        """Reads a response's status and headers."""
        return cls(response.status_code, retry_after_in(response.headers))

    def __str__(self) -> str:
        return f"HTTP {self.status} {httpx.codes.get_reason_phrase(self.status)}".strip()

    def delay(self, earlier_refusals: int) -> float | None:
        """Returns the seconds to wait before sending the request again, or None to give up."""
        if self.status != httpx.codes.TOO_MANY_REQUESTS or earlier_refusals >= _RETRIES:
            return None
        if self.retry_after is None:
            return float(_FIRST_DELAY_SECONDS * 2**earlier_refusals * random.uniform(0.5, 1))
        return self.retry_after if self.retry_after <= _LONGEST_DELAY_SECONDS else None


@dataclass(frozen=True)
class Listener:
    """What a session is told by its transport."""

    on_loss: Callable[[BaseException], None]
    """Hears of a failure that would otherwise leave calls waiting."""
    on_refusal: Callable[[int, Refusal], None]
    """Hears that the tool call or the ping with this id will get no answer."""
    on_message: Callable[..., Coroutine[Any, Any, None]]
    """Hears the server's notifications, over any transport."""


class SessionClient(httpx.AsyncClient):
    """Reports a refused call to the session, and shows the SDK an accepted one in its place."""

    def __init__(self, listener: Listener, is_sse: bool, **options: Any) -> None:
        super().__init__(**options)
        self._listener = listener
        self._is_sse = is_sse

    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        if request.method == "DELETE":  # a silent server must not hold up the session's closing
            request.extensions["timeout"] = httpx.Timeout(1).as_dict()
        response = await super().send(request, **options)
        if request.method != "POST":
            return response
        # A 404 says that the server has forgotten the session, which concerns every call.
        if response.is_error and response.status_code != httpx.codes.NOT_FOUND:
            response = await self._after_refusal(request, response, options)
        # The SDK only logs these two failures, and the call would wait for its timeout.
        if self._is_sse and response.is_error:
            self._listener.on_loss(CallFailed(f"HTTP {response.status_code}"))
        elif isinstance(response.stream, httpx.AsyncByteStream):
            response.stream = _WatchedStream(response.stream, self._listener.on_loss)
        return response

    async def _after_refusal(
        self, request: httpx.Request, response: httpx.Response, options: dict[str, Any]
    ) -> httpx.Response:
        message = orjson.loads(request.content)
        method = message.get("method")
        if method in ("initialize", "notifications/initialized", "tools/list"):
            return await self._retried(request, response, options)
        await response.aclose()
        if method and "id" in message:  # the calling task retries it, so a timeout can stop that
            self._listener.on_refusal(message["id"], Refusal.of(response))
        return httpx.Response(httpx.codes.ACCEPTED, request=request)

    async def _retried(
        self, request: httpx.Request, response: httpx.Response, options: dict[str, Any]
    ) -> httpx.Response:
        refusals = 0
        while (delay := Refusal.of(response).delay(refusals)) is not None:
            refusals += 1
            await response.aclose()
            await asyncio.sleep(delay)
            response = await super().send(request, **options)
        return response


class _WatchedStream(httpx.AsyncByteStream):
    def __init__(
        self, stream: httpx.AsyncByteStream, on_loss: Callable[[BaseException], None]
    ) -> None:
        self._stream, self._on_loss = stream, on_loss

    async def __aiter__(self) -> AsyncIterator[bytes]:
        try:
            async for chunk in self._stream:
                yield chunk
        except httpx.TransportError as error:
            self._on_loss(error)
            raise

    async def aclose(self) -> None:
        await self._stream.aclose()

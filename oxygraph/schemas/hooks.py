"""The types of the functions that a program hands to oxygraph. Each may be sync or async."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from typing import Any, Protocol, TypeAlias, TypeVar

from oxygraph.schemas.events import OutgoingEvent
from oxygraph.schemas.messages import LLMResponse
from oxygraph.schemas.request import OxyRequest, OxyResponse

_T = TypeVar("_T")

MaybeAwaitable: TypeAlias = _T | Awaitable[_T]
"""What a function returns if it may be either sync or async."""

Handler: TypeAlias = Callable[[OxyRequest], Awaitable[OxyResponse]]
"""The rest of a call's lifecycle, which middleware gets as `call_next`."""

Middleware: TypeAlias = Callable[[OxyRequest, Handler], Awaitable[OxyResponse]]
"""An async function `(request, call_next)` that wraps a call, and returns its response."""

RequestHook: TypeAlias = Callable[[OxyRequest], MaybeAwaitable[OxyRequest | None]]
"""Returns the request to go on with, or None after changing it in place."""

ResponseHook: TypeAlias = Callable[[OxyResponse], MaybeAwaitable[OxyResponse | None]]
"""Returns the response to go on with, or None after changing it in place."""

Interceptor: TypeAlias = Callable[[OxyRequest], MaybeAwaitable[str | None]]
"""Returns the text with which to refuse a call, or None to let it run."""

RequestFunction: TypeAlias = Callable[[OxyRequest], object]
"""Does a piece of work for a request, and returns its result."""

Guard: TypeAlias = Callable[[str, OxyRequest], MaybeAwaitable[str | None]]
"""Returns None to let a text pass, or new text to replace it. It raises `Blocked` to stop it."""

ApprovalRule: TypeAlias = Callable[[OxyRequest], MaybeAwaitable[bool]]
"""Returns whether a person must approve this call of a tool."""

AnswerCheck: TypeAlias = Callable[[str, OxyRequest], MaybeAwaitable[str | None]]
"""Returns an objection that goes back to the model, or None to accept its answer."""

ReplyParser: TypeAlias = (
    Callable[[str], MaybeAwaitable[LLMResponse]]
    | Callable[[str, OxyRequest], MaybeAwaitable[LLMResponse]]
)
"""Reads a model's reply as calls or as an answer."""

TextParser: TypeAlias = Callable[[str], object]
"""Reads a plan, a draft or a verdict from an agent's text.

For a plan or a verdict, it returns a dict or an object with the same keys as the JSON format, or
raises `ValueError` to have the agent asked again.
"""

HeadersHook: TypeAlias = Callable[[OxyRequest], MaybeAwaitable[Mapping[str, str] | None]]
"""Returns the HTTP headers to send for one call."""

ClientHeadersHook: TypeAlias = Callable[
    [OxyRequest | None], MaybeAwaitable[Mapping[str, str] | None]
]
"""The same for a client that also asks its server at start-up, when the request is None."""


class HttpAuth(Protocol):
    """An `httpx.Auth`, such as the MCP SDK's `OAuthClientProvider`."""

    def async_auth_flow(self, request: Any) -> AsyncGenerator[Any, Any]:
        """Yields the requests that sign in, and the request itself with its credentials."""


ClientAuthHook: TypeAlias = Callable[[OxyRequest | None], MaybeAwaitable[HttpAuth | None]]
"""Returns how an MCP client signs in for one call, or at start-up, when the request is None."""

EventHook: TypeAlias = Callable[[OutgoingEvent, OxyRequest], MaybeAwaitable[OutgoingEvent | None]]
"""Returns the event to send, or None after changing it in place. If it raises, none is sent."""

PayloadFilter: TypeAlias = Callable[[dict[str, Any]], MaybeAwaitable[dict[str, Any] | None]]
"""Returns the payload of an HTTP request to go on with, or None after changing it in place."""

PayloadInterceptor: TypeAlias = Callable[[dict[str, Any]], object]
"""Returns the reply with which to end an HTTP request, or None to let it start a run."""

"""What an MCP session and its transport, stdio or HTTP, know of each other."""

import random
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from http import HTTPStatus
from http.client import responses
from typing import Any, Protocol

from mcp import ClientSession

from oxygraph.errors import CallFailed
from oxygraph.nodes.tools.mcp.offer import NotSignedIn
from oxygraph.nodes.tools.secrets import Mask

_RETRIES = 3
_FIRST_DELAY_SECONDS = 0.5
_LONGEST_DELAY_SECONDS = 60


@dataclass(frozen=True)
class Refusal:
    """An HTTP error in reply to one request."""

    status: int
    retry_after: float | None
    advice: str = ""

    def __str__(self) -> str:
        status = f"HTTP {self.status} {responses.get(self.status, '')}".strip()
        return f"{status}. {self.advice}".strip()

    def error(self) -> CallFailed:
        """Returns the error for a refusal that ends its session."""
        is_about_credentials = self.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)
        return (NotSignedIn if is_about_credentials else CallFailed)(str(self))

    def delay(self, earlier_refusals: int) -> float | None:
        """Returns the seconds to wait before sending the request again, or None to give up."""
        if self.status != HTTPStatus.TOO_MANY_REQUESTS or earlier_refusals >= _RETRIES:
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
    on_link: Callable[[int | str, int], None]
    """Hears the id of a question, and that of the call in whose reply it is arriving."""
    session_options: dict[str, Any]
    """The callbacks for the SDK's session, over any transport."""


class Transport(Protocol):
    """The way to a server, for one session."""

    mask: Mask
    """Has the secrets to keep out of errors and questions."""
    tokens: Mask
    """Has the credentials of `auth` and of the headers, which are kept out of results too."""
    links_questions: bool
    """Whether it can tell which call a server's question belongs to."""

    def open(self, listener: Listener) -> AbstractAsyncContextManager[ClientSession]:
        """Connects, for as long as the context is entered."""

    def explain(self, reason: str) -> str:
        """The reason for a failure, with what else is known of it."""


def first_error(error: BaseException) -> BaseException:
    """Returns the first error inside the SDK's nested task groups."""
    return first_error(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error

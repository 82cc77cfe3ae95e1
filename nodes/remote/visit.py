"""What a remote agent hands to its wire client, and what the clients share."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx2

from oxygraph.errors import describe
from oxygraph.nodes.network.transport import ProxyTransport
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState

logger = logging.getLogger("oxygraph")

CANCEL_SECONDS = 5
RETRY_DELAYS = (0, 0.25, 0.5, 1, 2, 4, 8)  # before each try at a connection that failed
TRANSIENT_STATUSES = (429, 502, 503, 504)


@dataclass
class Visit:
    """One stretch of a remote call: from its start, or from an answered pause, to the next stop."""

    request: OxyRequest
    headers: dict[str, str]
    place: dict[str, Any]  # the remote conversation's: `extra["remote"]` of the last stop
    answers: dict[str, Any]  # to the questions of that stop, if it was a pause
    number: int  # how many pauses this call has had

    async def abandon(self, cancel_remotely: Callable[[], Awaitable[object]]) -> None:
        """Cancels the remote run of a cancelled call, unless a resumed run will rejoin it."""
        if self.request.frame.run.will_resume:
            return
        try:
            await asyncio.wait_for(cancel_remotely(), CANCEL_SECONDS)
        except Exception as error:
            logger.warning("%s may still be working: %s", self.request.callee, describe(error))


def stopped(state: OxyState, output: object, place: Mapping[str, object]) -> OxyResponse:
    """Makes the response of a remote run that has ended or paused.

    For a pause, the output is its questions, by id.
    """
    cause = {"error": output} if state is OxyState.FAILED else {}
    return OxyResponse(state=state, output=output, extra={"remote": place, **cause})


def http_client() -> httpx2.AsyncClient:
    """Makes a client that keeps no cookies, since callers share it.

    It has no read timeout: the agent's `timeout` bounds each call.
    """
    return httpx2.AsyncClient(
        timeout=httpx2.Timeout(None, connect=10),
        transport=ProxyTransport(),
        cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
    )

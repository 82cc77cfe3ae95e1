"""Tells open streams that their server is stopping, so that each can say how to go on."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.types import Scope

from oxygraph.errors import Overloaded


class ServerStopping(Overloaded):
    """The server stops before a reply has ended. The run itself is not stopped by that."""

    def __init__(self) -> None:
        super().__init__("The server is stopping, and the run goes on without it.")


class Stop:
    """Knows whether one app is stopping, and interrupts its open replies when their time is up."""

    def __init__(self) -> None:
        self._deadline: float | None = None
        self._timeouts: set[asyncio.Timeout] = set()

    @staticmethod
    def of(scope: Scope) -> "Stop":
        """Returns the `Stop` of the app that serves a request."""
        stop: Stop = scope["app"].state.stop
        return stop

    @property
    def has_begun(self) -> bool:
        """Whether the server is stopping."""
        return self._deadline is not None

    def begin(self, seconds: float) -> None:
        """Begins the stop. Open replies have `seconds` to end by themselves."""
        if self._deadline is None:
            self._deadline = asyncio.get_running_loop().time() + seconds
            for timeout in self._timeouts:
                timeout.reschedule(self._deadline)

    @asynccontextmanager
    async def interrupting(self) -> AsyncIterator[None]:
        """Raises `ServerStopping` if the server stops before the block has ended."""
        timeout = asyncio.timeout_at(self._deadline)
        try:
            async with timeout:
                self._timeouts.add(timeout)
                yield
        except TimeoutError:
            if timeout.expired():
                raise ServerStopping from None
            raise
        finally:
            self._timeouts.discard(timeout)

"""`Sessions`: which session of a client serves a call."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from oxygraph.errors import CallFailed
from oxygraph.nodes.tools.mcp.session import NotDelivered, Session
from oxygraph.nodes.tools.mcp.transport import Transport

T = TypeVar("T")


class Sessions:
    """All of one client's sessions: the lasting one, and any that serve a single call."""

    def __init__(self, label: str, start_timeout: float) -> None:
        self._label, self._start_timeout = label, start_timeout
        self._open: set[Session] = set()
        self.on_new_tools: Callable[[], None] = lambda: None
        """Called when the server of the lasting session says that its tools have changed."""
        self._lasting: Session | None = None
        self._is_closed = False

    def _new(self, transport: Transport) -> Session:
        """Opens another session."""
        if self._is_closed:
            raise CallFailed(f"{self._label} is closed.")
        session = Session(self._label, transport, self._start_timeout)
        self._open.add(session)
        session.owner.add_done_callback(lambda _: self._open.discard(session))
        return session

    def _shared(self, connect: Callable[[], Transport]) -> Session:
        """Returns the shared session, and opens a new one if it has ended."""
        if self._lasting is None or self._lasting.ended.done():
            self._lasting = self._new(connect())
            self._lasting.on_new_tools = self.on_new_tools
        return self._lasting

    async def use(
        self,
        connect: Callable[[], Transport],
        is_shared: bool,
        work: Callable[[Session], Awaitable[T]],
    ) -> T:
        """Does some work in the lasting session, or else in one of its own.

        What the lasting session could not deliver is sent once more.
        """
        if is_shared:
            with suppress(NotDelivered):
                return await work(self._shared(connect))
            return await work(self._shared(connect))
        session = self._new(connect())
        try:
            return await work(session)
        finally:
            session.end()

    async def close(self) -> None:
        """Ends every session, and waits for them."""
        self._is_closed = True
        for session in self._open:
            session.end()
        if self._open:
            await asyncio.wait([session.owner for session in self._open])

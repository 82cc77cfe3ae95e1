"""`Sessions`: which session of a client serves a call."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import TypeVar

from oxygraph.errors import CallFailed
from oxygraph.nodes.tools.mcp.session import NotDelivered, Session
from oxygraph.nodes.tools.mcp.switchboard import Crowded, Habits
from oxygraph.nodes.tools.mcp.transport import Transport

T = TypeVar("T")


class Sessions:
    """All of one client's sessions: the lasting one, and others that end with their last call."""

    def __init__(self, label: str, start_timeout: float) -> None:
        self._label, self._start_timeout = label, start_timeout
        self._open: set[Session] = set()
        self._uses = Counter[Session]()
        self._habits = Habits()
        self.on_new_tools: Callable[[], None] = lambda: None
        """Called when the server of the lasting session says that its tools have changed."""
        self._lasting: Session | None = None
        self._is_closed = False

    def _new(self, transport: Transport) -> Session:
        """Opens another session."""
        if self._is_closed:
            raise CallFailed(f"{self._label} is closed.")
        session = Session(self._label, transport, self._start_timeout, self._habits)
        self._open.add(session)
        session.owner.add_done_callback(lambda _: self._open.discard(session))
        return session

    def _shared(self, connect: Callable[[], Transport]) -> Session:
        """Returns the shared session, and opens a new one if it takes no more calls."""
        if self._lasting is None or not self._lasting.takes_calls:
            before, self._lasting = self._lasting, self._new(connect())
            self._lasting.on_new_tools = self.on_new_tools
            if before:
                self._end_if_unused(before)
        return self._lasting

    async def use(
        self,
        connect: Callable[[], Transport],
        is_shared: bool,
        work: Callable[[Session], Awaitable[T]],
        on_apart: Callable[[], None] = lambda: None,
    ) -> T:
        """Does some work in the lasting session, or else in one of its own.

        What the lasting session could not deliver is sent once more. If that session has no room
        for the work, `on_apart` is called.
        """
        may_resend = True
        while is_shared:
            session = self._shared(connect)
            try:
                return await self._in(session, work)
            except NotDelivered:
                if not may_resend:
                    raise
                may_resend = False
            except Crowded:
                if session.takes_calls:
                    on_apart()
                    break
        return await self._in(self._new(connect()), work)

    async def _in(self, session: Session, work: Callable[[Session], Awaitable[T]]) -> T:
        self._uses[session] += 1
        try:
            return await work(session)
        finally:
            self._uses[session] -= 1
            self._end_if_unused(session)

    def _end_if_unused(self, session: Session) -> None:
        if not self._uses[session]:
            del self._uses[session]
            if session is not self._lasting:
                session.end()

    async def close(self) -> None:
        """Ends every session, and waits for them."""
        self._is_closed = True
        for session in self._open:
            session.end()
        if self._open:
            await asyncio.wait([session.owner for session in self._open])

"""Lets a model's chunks gather in their socket, since waking for each one costs the most."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from contextvars import Context
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aiohttp import ClientResponse

READ_BUFFER_BYTES = 8192
"""For aiohttp. While its buffer is below this, it restarts its parser after every chunk."""

_SMALL_READ_BYTES = 2048

# A fast model
_QUICK_SECONDS = 0.002
_UNDELAYED_QUICK_READS = 32  # most tool calls end within these
_BATCH_SECONDS = 0.01

# Many replies at once
_CROWD = 64
_UNDELAYED_READS_IN_A_CROWD = 4
_SECONDS_FOR_EACH_REPLY = 0.001
_LONGEST_WAIT = 0.2
_RESUMED_AT_ONCE = 4


class Pacer:
    """Reads the replies of one model. The more there are at once, the larger their pieces."""

    def __init__(self) -> None:
        self._open = 0
        self._paused: deque[tuple[float, asyncio.Transport]] = deque()  # each with when it is due

    @contextmanager
    def reading(self, response: "ClientResponse") -> Iterator[AsyncIterator[bytes]]:
        """The response's body."""
        self._open += 1
        try:
            yield self._pieces(response)
        finally:
            self._open -= 1

    async def _pieces(self, response: "ClientResponse") -> AsyncIterator[bytes]:
        reads, quick_reads, asked = 0, 0, 0.0
        while data := await response.content.readany():
            is_quick = len(data) < _SMALL_READ_BYTES and time.monotonic() - asked < _QUICK_SECONDS
            yield data
            reads, quick_reads = reads + 1, quick_reads + is_quick
            wait = _BATCH_SECONDS if is_quick and quick_reads > _UNDELAYED_QUICK_READS else 0
            is_small = len(data) < READ_BUFFER_BYTES  # a large body must not be held up
            if self._open >= _CROWD and reads > _UNDELAYED_READS_IN_A_CROWD and is_small:
                wait = min(self._open * _SECONDS_FOR_EACH_REPLY, _LONGEST_WAIT)
            # There is no connection once the whole body has arrived.
            if wait and response.connection and (transport := response.connection.transport):
                self._pause(transport, wait)
            asked = time.monotonic()

    def _pause(self, transport: asyncio.Transport, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        transport.pause_reading()
        if not self._paused:  # an empty context keeps no run alive
            loop.call_later(seconds, self._resume_some, context=Context())
        self._paused.append((loop.time() + seconds, transport))

    def _resume_some(self) -> None:
        """Takes a few in each pass of the loop, so that a run that starts waits for no more."""
        loop, paused = asyncio.get_running_loop(), self._paused
        soon = loop.time() + _BATCH_SECONDS / 2
        for _ in range(_RESUMED_AT_ONCE):
            if paused and paused[0][0] <= soon:
                _, transport = paused.popleft()
                if not transport.is_closing():
                    transport.resume_reading()
        if paused:
            loop.call_at(paused[0][0], self._resume_some)

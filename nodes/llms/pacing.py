"""Lets a model's chunks gather in their socket, since waking for each one costs the most."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aiohttp import ClientResponse

_SMALL_READ_BYTES = 2048

# A fast model
_QUICK_SECONDS = 0.002
_UNDELAYED_QUICK_READS = 32  # most tool calls end within these
_BATCH_SECONDS = 0.01

# Many replies at once
_CROWD = 64
_UNDELAYED_READS_IN_A_CROWD = 4
_SECONDS_FOR_EACH_REPLY = 0.0006
_LONGEST_WAIT = 0.2


class Pacer:
    """Reads the replies of one model. The more there are at once, the larger their pieces."""

    def __init__(self) -> None:
        self._open = 0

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
            is_small = len(data) < 16 * _SMALL_READ_BYTES  # a large body must not be held up
            if self._open >= _CROWD and reads > _UNDELAYED_READS_IN_A_CROWD and is_small:
                wait = min(self._open * _SECONDS_FOR_EACH_REPLY, _LONGEST_WAIT)
            # There is no connection once the whole body has arrived.
            if wait and response.connection and (transport := response.connection.transport):
                transport.pause_reading()
                await asyncio.sleep(wait)
                transport.resume_reading()
            asked = time.monotonic()

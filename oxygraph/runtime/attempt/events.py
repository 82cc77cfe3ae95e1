"""A run's events, with increasing ids. Readers are cursors, so a slow one costs nothing."""

import asyncio
from bisect import bisect_right
from collections.abc import AsyncIterator
from typing import Any

from oxygraph.codec import to_json
from oxygraph.errors import InvalidRequest
from oxygraph.storage.backend import Storage
from oxygraph.storage.database import Writer
from oxygraph.storage.events import Event

CLOSE = "close"
GRAPH = "graph"


class EventLog:
    """The events of the attempt that this process runs. They are stored with each commit."""

    def __init__(self, storage: Storage, trace_id: str, writer: Writer) -> None:
        self.events: list[Event] = []
        self.next_id = 1
        self._storage = storage
        self._trace_id = trace_id
        self._writer = writer
        self._stored = 0
        self._is_queued = False
        self._is_over = False
        self._visible = 0
        self._grew = asyncio.Event()

    def append(self, name: str, data: Any, *, is_visible: bool = True) -> None:
        """An event that is not visible waits for `reveal`, so that it can follow a commit."""
        if not name.isprintable():
            raise InvalidRequest(f"The event name {name!r} must be one printable line.")
        self.events.append(Event(self.next_id, name, to_json(data)))
        self.next_id += 1
        if not self._is_queued:
            self._is_queued = True
            self._storage.database.before_commit(self._store)
        if is_visible:
            self.reveal()

    def start_over(self, writer: Writer) -> None:
        """After a lost commit, drops the hidden events and lets a new writer store later ones."""
        del self.events[self._visible :]
        self._writer = writer
        self._stored = len(self.events)

    def end(self) -> None:
        """Readers get no further event from this log. What is still hidden stays so."""
        self._is_over = True
        self._wake_readers()

    def reveal(self) -> None:
        """Shows readers the hidden events."""
        self._visible = len(self.events)
        self._wake_readers()

    def _wake_readers(self) -> None:
        self._grew.set()
        self._grew.clear()

    def _store(self) -> None:
        self._is_queued = False
        if new := self.events[self._stored :]:
            self._storage.events.append(self._trace_id, new, self._writer)
            self._stored = len(self.events)

    async def follow(self, after: int) -> AsyncIterator[Event]:
        position = bisect_right(self.events, after, hi=self._visible, key=lambda event: event.id)
        while position < self._visible or not self._is_over:
            if position == self._visible:
                await self._grew.wait()
                continue
            position += 1
            if (event := self.events[position - 1]).id > after:
                yield event

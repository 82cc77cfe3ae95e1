"""A run's events, with increasing ids. Readers are cursors, so a slow one costs nothing."""

import asyncio
from bisect import bisect_right
from itertools import islice
from operator import attrgetter

from oxygraph.errors import InvalidRequest
from oxygraph.storage.backend import Storage
from oxygraph.storage.database import Writer
from oxygraph.storage.events import PORTION_BYTES, Event, portions

CLOSE = "close"
GRAPH = "graph"
_EVENTS_KEPT = 256
_ID = attrgetter("id")


class EventLog:
    """The events of the attempt that this process runs. They are stored with each commit.

    Memory holds only the newest. A reader that falls behind them goes on from the database.
    """

    def __init__(self, storage: Storage, trace_id: str, writer: Writer) -> None:
        self._events: list[Event] = []
        self.next_id = 1
        self._storage = storage
        self._trace_id = trace_id
        self._writer = writer
        self._has_earlier = writer.attempt > 1  # events that only the database has
        self._stored = 0
        self._size = 0  # the size of the stored events that are still in memory
        self._is_queued = False
        self._is_over = False
        self._visible = 0
        self._grew = asyncio.Event()

    def append(self, name: str, data: object, *, is_visible: bool = True) -> None:
        """An event that is not visible waits for `reveal`, so that it can follow a commit."""
        if not name.isprintable():
            raise InvalidRequest(f"The event name {name!r} must be one printable line.")
        self._events.append(Event.of(self.next_id, name, data))
        self.next_id += 1
        if not self._is_queued:
            self._is_queued = True
            self._storage.database.before_commit("oxy_events", self._store)
        if is_visible:
            self.reveal()

    def start_over(self, writer: Writer) -> None:
        """After a lost commit, drops the hidden events and lets a new writer store later ones."""
        del self._events[self._visible :]
        self._writer = writer
        self._stored = len(self._events)

    def end(self) -> None:
        """Readers get no further event from this log. What is still hidden stays so."""
        self._is_over = True
        self._wake_readers()

    def reveal(self) -> None:
        """Shows readers the hidden events."""
        self._visible = len(self._events)
        self._wake_readers()

    def _wake_readers(self) -> None:
        self._grew.set()
        self._grew.clear()

    def _store(self) -> None:
        self._is_queued = False
        if new := self._events[self._stored :]:
            self._storage.events.append(self._trace_id, new, self._writer)
            self._stored = len(self._events)
            self._size += sum(len(event.data) for event in new)
            if self._stored > _EVENTS_KEPT or self._size > PORTION_BYTES:
                self._drop_old()

    def _drop_old(self) -> None:
        """Keeps one portion of what is stored, so that a reader that keeps up needs no query."""
        droppable = min(self._stored, self._visible)
        kept = next(portions(islice(reversed(self._events[:droppable]), _EVENTS_KEPT // 2)), [])
        if count := droppable - len(kept):
            self._size -= sum(len(event.data) for event in self._events[:count])
            del self._events[:count]
            self._stored -= count
            self._visible -= count
            self._has_earlier = True

    async def read(self, after: int) -> list[Event]:
        """Waits for the next events with ids above `after`. Empty once the log has ended."""
        searched_up_to = None
        while True:
            oldest = self._events[0].id if self._events else self.next_id
            may_lack_some = self._has_earlier and (not self._events or after + 1 < oldest)
            if may_lack_some and searched_up_to != oldest:
                searched_up_to, run_id = oldest, self._writer.run_id
                if stored := await self._storage.events.read(self._trace_id, run_id, after):
                    return stored
                continue  # more may have been dropped meanwhile
            start = bisect_right(self._events, after, hi=self._visible, key=_ID)
            if start < self._visible or self._is_over:
                return next(portions(self._events[start : self._visible]), [])
            await self._grew.wait()

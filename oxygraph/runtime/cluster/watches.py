"""The readers in this process of runs that execute elsewhere."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context

from oxygraph.runtime.attempt.events import CLOSE
from oxygraph.runtime.cluster.relay import Relay
from oxygraph.runtime.runs.dispatcher import POLL_SECONDS, Watch
from oxygraph.storage.events import Event

# A reader that hears nothing looks at the database this often, in case a message was lost.
PATIENCE_SECONDS = 5
_BATCHES_KEPT = 64  # a reader that falls further behind catches up from the database


class RemoteWatch(Watch):
    """One reader's view of a run that another process executes."""

    def __init__(self, subscribe: Callable[[], None]) -> None:
        self._subscribe = subscribe
        self._batches: deque[list[Event]] = deque(maxlen=_BATCHES_KEPT)
        self._is_outdated = False  # the database may have events that no batch brought
        self._wants_events = False
        self._news = asyncio.Event()

    def outdate(self) -> None:
        """Tells the reader to look in the database again."""
        self._is_outdated = True
        self._news.set()

    def receive(self, events: list[Event]) -> None:
        """Hands the reader events that came over the relay."""
        if self._wants_events:
            self._batches.append(events)
            self._news.set()

    async def changed(self) -> None:
        if not self._is_outdated:
            await self._wait()
        self._is_outdated = False

    async def next_events(self, after: int) -> list[Event]:
        if not self._wants_events:  # earlier batches were dropped, so read the database first
            self._wants_events = self._is_outdated = True
            self._subscribe()
        while not self._is_outdated and (self._batches or await self._wait()):
            batch = self._batches.popleft() if self._batches else []
            if not batch or batch[0].id > after + 1 or batch[-1].name == CLOSE:
                break
            if new := [event for event in batch if event.id > after]:
                return new
        self._is_outdated = False
        self._batches.clear()  # they are committed, so the reader finds them in the database
        return []

    async def _wait(self) -> bool:
        self._news.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await self._news.wait()
        return False


class Watches:
    """All of this process's `RemoteWatch`es, which share one subscription to the relay."""

    def __init__(self, relay: Relay) -> None:
        self.by_run: defaultdict[str, set[RemoteWatch]] = defaultdict(set)
        self._relay = relay
        self._subscription: asyncio.Task[None] | None = None
        self._is_closed = False

    @contextmanager
    def watch(self, run_id: str) -> Iterator[RemoteWatch]:
        """Watches a run while the block runs."""
        watch = RemoteWatch(self._subscribe)
        self.by_run[run_id].add(watch)
        try:
            yield watch
        finally:
            self.by_run[run_id].remove(watch)
            if not self.by_run[run_id]:
                del self.by_run[run_id]

    def outdate(self, run_id: str) -> None:
        """Tells one run's readers to look in the database again."""
        for watch in self.by_run.get(run_id, ()):
            watch.outdate()

    def outdate_all(self) -> None:
        """Tells all readers to look in the database again."""
        for run_id in self.by_run:
            self.outdate(run_id)

    async def close(self) -> None:
        """Ends the subscription."""
        self._is_closed = True
        # Again and again, since in Python 3.11 the Redis client can swallow a cancellation.
        while self._subscription and self._subscription.cancel():
            await asyncio.wait([self._subscription], timeout=POLL_SECONDS)

    def _subscribe(self) -> None:
        """Subscribes to the relay on first use, so that a worker with no readers gets no events."""
        if self._subscription is None and not self._is_closed:
            self._subscription = asyncio.create_task(self._deliver(), context=Context())

    async def _deliver(self) -> None:
        async for batch in self._relay.subscribe():
            if batch is None:
                self.outdate_all()
                continue
            for watch in self.by_run.get(batch.run_id, ()):
                watch.receive(batch.events)

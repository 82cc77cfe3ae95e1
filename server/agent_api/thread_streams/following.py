"""Follows a thread's runs one after another, whichever process or dialect started them."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass

from oxygraph.errors import NotFound, StorageError
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.agent_api.following import Follower
from oxygraph.server.agent_api.parts import Part
from oxygraph.server.agent_api.thread_streams.news import news_of
from oxygraph.server.stopping import ServerStopping, Stop
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.threads import ThreadRecord

END = "end"
"""The name of the part that closes each run. It holds the ended run, if that still exists."""

_FIRST_PAUSE, _LONGEST_PAUSE = 0.005, 1.0  # between looks for a run
_SECONDS_TO_COMMIT = 10  # a run's row may show up so long after the time that it bears


class Sequence:
    """Numbers a thread's events by their times in microseconds, on which all servers agree."""

    def __init__(self) -> None:
        self._last = 0

    def next(self, part: Part) -> int:
        """Always more than the last, also for a part with no time of its own."""
        self._last = max(self._last + 1, microseconds(part.at))
        return self._last


def microseconds(seconds: float) -> int:
    """The sequence number of an event at that time."""
    return int(seconds * 1_000_000)


def time_to_replay_from(number: int) -> float:
    """Early enough to include the run that an event is of. Its last numbers lie past its end."""
    return number / 1_000_000 - 1


@dataclass(slots=True)
class ThreadFollower:
    """Gives each run from its start, if it had not ended before `start`."""

    manager: RunManager
    thread: ThreadRecord
    start: float
    stop: Stop

    async def parts(self) -> AsyncIterator[tuple[RunRecord, str, Part]]:
        """Each with its run, and an id within that run. It ends only by `ServerStopping`."""
        try:
            async for numbered in self._parts():
                yield numbered
                await asyncio.sleep(0)  # else a replay would hold the loop, and miss a disconnect
        except StorageError:  # the client is told to come back, just as if the server had stopped
            raise ServerStopping from None

    async def _parts(self) -> AsyncIterator[tuple[RunRecord, str, Part]]:
        async for run in self._runs():
            ended, last_id, count = None, 0, 0
            with suppress(NotFound):  # the run has been rolled back
                follower = Follower(self.manager, run)
                async for event_id, part in follower.parts():
                    count, last_id = count + 1 if event_id == last_id else 0, event_id
                    yield run, f"{event_id}-{count}", part
                ended = follower.run
            yield run, END, Part("", END, ended, at=ended.updated if ended else 0)

    async def _runs(self) -> AsyncIterator[RunRecord]:
        thread_id, start, pause = self.thread.thread_id, self.start, _FIRST_PAUSE
        news, followed = news_of(self.manager, thread_id), set[str]()
        table = self.manager.storage.runs
        while not (self.stop.has_begun or self.manager.dispatcher.is_closing):
            count, now = news.count, time.time()
            # Shielded, since a query that a disconnect cuts short costs its connection.
            runs = await asyncio.shield(table.begun_and_not_over(thread_id, start))
            # Once the thread is deleted, its id may become another caller's.
            new = [r for r in runs if r.run_id not in followed and r.owner == self.thread.owner]
            for run in new:
                followed.add(run.run_id)
                yield run
            start = max(start, now - _SECONDS_TO_COMMIT)
            if not new:
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause):
                        await news.after(count)
            is_lively = new or news.count > count
            pause = _FIRST_PAUSE if is_lively else min(pause * 1.5, _LONGEST_PAUSE)
        raise ServerStopping

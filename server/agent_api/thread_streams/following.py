"""Follows a thread's runs one after another, whichever process or dialect started them."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass

from oxygraph.errors import NotFound, StorageError
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.agent_api.following import Follower, position_text
from oxygraph.server.agent_api.news import news_of
from oxygraph.server.agent_api.parts import Part
from oxygraph.server.stopping import ServerStopping, Stop
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.threads import ThreadRecord

END = "end"
"""The name of the part that closes each run. It holds the ended run, if that still exists."""

_FIRST_PAUSE, _LONGEST_PAUSE = 0.005, 1.0  # between looks for a run
_SECONDS_TO_COMMIT = 10  # a run's row may show up so long after the time that it bears


class Numbering:
    """Numbers a thread's events by their times in microseconds, on which all servers agree."""

    def __init__(self) -> None:
        self._last = 0

    def next(self, part: Part) -> int:
        """Returns the next number. It is more than the last, also for a part that has no time."""
        self._last = max(self._last + 1, microseconds(part.at))
        return self._last


def microseconds(seconds: float) -> int:
    """The sequence number of an event at that time."""
    return int(seconds * 1_000_000)


def time_to_replay_from(number: int) -> float:
    """Returns a time at which the run of that event had not ended.

    It is a second earlier than the number says, since a run's last numbers lie past its end.
    """
    return number / 1_000_000 - 1


@dataclass(slots=True)
class ThreadFollower:
    """Follows each of a thread's runs that had not ended before `start`, from its beginning."""

    manager: RunManager
    thread: ThreadRecord
    start: float
    stop: Stop

    async def parts(self) -> AsyncIterator[tuple[RunRecord, str, Part]]:
        """Yields each part with its run, and its id within the run, until `ServerStopping`."""
        try:
            async for numbered in self._parts():
                yield numbered
                await asyncio.sleep(0)  # else a replay would hold the loop, and miss a disconnect
        except StorageError:  # the client is told to come back, just as if the server had stopped
            raise ServerStopping from None

    async def _parts(self) -> AsyncIterator[tuple[RunRecord, str, Part]]:
        async for run in self._runs():
            ended = None
            with suppress(NotFound):  # the run has been rolled back
                follower = Follower(self.manager, run)
                async for position, part in follower.parts():
                    yield run, position_text(position), part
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

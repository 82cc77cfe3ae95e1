"""Keeps this process's heartbeat going, and frees the runs of processes whose heartbeat stopped."""

import asyncio
import logging
import time

from oxygraph.config import settings
from oxygraph.errors import StorageError
from oxygraph.storage.postgres.queue import Queue

logger = logging.getLogger("oxygraph")


class Heartbeat:
    """Beats six times in `run.takeover_seconds`, and counts a process as dead after four misses.

    Noticing that takes up to one more beat, which leaves one for the takeover itself.
    """

    def __init__(self, queue: Queue) -> None:
        self.interval = settings.run.takeover_seconds / 6
        self._limit = 4 * self.interval
        self._queue = queue
        self._steady_since = time.monotonic()

    def note_outage(self) -> None:
        """Restarts the count of missed beats, since no process could beat during the outage."""
        self._steady_since = time.monotonic()

    async def beat_forever(self) -> None:
        """Sends a heartbeat at each interval, until it is cancelled."""
        last_beat = time.monotonic()
        while True:
            await asyncio.sleep(last_beat + self.interval - time.monotonic())
            earlier_beat, last_beat = last_beat, time.monotonic()
            try:
                await self._queue.heartbeat()
                if time.monotonic() - earlier_beat > 3 * self.interval:
                    self.note_outage()
                if time.monotonic() - self._steady_since >= self._limit:
                    await self._requeue_runs_of_dead_processes()
            except StorageError as error:
                self.note_outage()
                logger.error("%s", error)

    async def _requeue_runs_of_dead_processes(self) -> None:
        if freed := await self._queue.release_silent(self._limit):
            logger.warning("A process has stopped answering. Runs queued again: %d.", len(freed))

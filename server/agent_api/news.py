"""Tells a thread's followers in this process that a run is coming, so that they look at once."""

import asyncio
from weakref import WeakValueDictionary

from oxygraph.runtime.runs.manager import RunManager


class News:
    """Counts the runs that this process has accepted for one thread."""

    def __init__(self) -> None:
        self.count = 0
        self._grew = asyncio.Event()

    def announce(self) -> None:
        """Wakes those who wait."""
        self.count += 1
        self._grew.set()
        self._grew.clear()

    async def after(self, count: int) -> None:
        """Returns once there have been more announcements than that."""
        if self.count == count:
            await self._grew.wait()


_news: WeakValueDictionary[tuple[RunManager, str], News] = WeakValueDictionary()


def news_of(manager: RunManager, thread_id: str) -> News:
    """Returns a thread's `News`, which lasts as long as a follower holds it."""
    return _news.setdefault((manager, thread_id), News())

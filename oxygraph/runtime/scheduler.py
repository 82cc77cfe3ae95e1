"""Acts on the timers that are due. Every open MAS does, and each timer goes to one."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from contextvars import Context
from typing import Any, ClassVar

from oxygraph.config import settings
from oxygraph.errors import OxyGraphError, StorageError
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.waking import wake
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.timers import WAKE, Timer, TimerTable

logger = logging.getLogger("oxygraph")

Action = Callable[[RunManager, Timer], Awaitable[None]]

CRON = "cron"
WEBHOOK = "webhook"
HOLD_SECONDS = 15.0
"""After so long, a timer whose process has died or has failed at it is taken again."""

_POLL_SECONDS = 5  # for the timers of a process that has gone. Each wakes itself for its own.
_MAX_AT_ONCE = 100
_SECONDS_TO_FINISH = 2


def timers_of(manager: RunManager) -> TimerTable:
    """The timers of the manager's application."""
    return TimerTable(manager.storage.database, manager.services.mas.name)


class Scheduler:
    """One process's loop over the timers. It stops with its MAS."""

    _running: ClassVar[dict[RunManager, "Scheduler"]] = {}

    def __init__(self, manager: RunManager) -> None:
        self._served: Action | None = None
        self._manager = manager
        self._timers = timers_of(manager)
        self._has_news = manager.services.has_new_timers
        self._acting: set[asyncio.Task[None]] = set()
        self._waiting: set[asyncio.Task[None]] = set()
        self._spawn(self._keep_time(), self._waiting)

    @classmethod
    def start(cls, manager: RunManager) -> "Scheduler":
        """Returns the manager's scheduler, which is started if need be. It wakes waiting turns."""
        if manager not in cls._running:
            cls._running[manager] = scheduler = cls(manager)
            manager.services.mas.resources.push_async_callback(scheduler._stop)
        return cls._running[manager]

    @classmethod
    def of(cls, manager: RunManager) -> "Scheduler | None":
        """Returns the manager's scheduler, or None if its process is shutting down."""
        return cls._running.get(manager)

    def serve(self, act: Action) -> None:
        """Makes it take crons and webhooks too, which `act` handles."""
        self._served = act
        self.wake()

    def wake(self) -> None:
        """Makes the loop read the timers again, since one has been added or changed."""
        self._has_news.set()

    def hurry_after(self, run: RunRecord, timer: Timer) -> None:
        """Makes the timer due as soon as the run has ended, if this process lives that long."""

        async def hurry() -> None:
            with suppress(OxyGraphError):
                await self._manager.wait(run)
                await self._timers.bring_forward(timer)

        self._spawn(hurry(), self._waiting)

    def _spawn(self, work: Coroutine[Any, Any, None], tasks: set[asyncio.Task[None]]) -> None:
        tasks.add(task := asyncio.create_task(work, context=Context()))
        task.add_done_callback(tasks.discard)
        task.add_done_callback(lambda _: self.wake())

    async def _keep_time(self) -> None:
        while not self._manager.dispatcher.is_closing:
            self._has_news.clear()
            next_look = time.time() + _POLL_SECONDS
            try:
                next_look = await self._take_due(next_look)
            except StorageError as error:
                logger.warning("Timers have to wait. %s", error)
            with suppress(TimeoutError):
                async with asyncio.timeout(next_look - time.time()):
                    await self._has_news.wait()

    async def _take_due(self, horizon: float) -> float:
        """Returns when the next timer is due, or `horizon` if none is before that."""
        # A process that has not been given the webhook settings leaves them to one that has.
        served = [CRON, WEBHOOK] if settings.webhook.allow_hosts else [CRON]
        kinds = [WAKE + name for name in self._manager.registry.by_name]
        kinds += served if self._served else ()
        if not (kinds and (room := _MAX_AT_ONCE - len(self._acting))):
            return horizon
        for kind, timer_id, due in await self._timers.upcoming(kinds, horizon, room):
            if due > time.time():
                return min(float(due), horizon)
            if timer := await self._timers.take(kind, timer_id, HOLD_SECONDS):
                self._spawn(self._act(timer), self._acting)
        return horizon

    async def _act(self, timer: Timer) -> None:
        try:
            act = wake if timer.kind.startswith(WAKE) else self._served
            assert act
            await act(self._manager, timer)
        except OxyGraphError as error:
            logger.warning("The %s %s is tried again later. %s", timer.kind, timer.timer_id, error)
        except Exception:
            logger.exception("The %s %s is tried again later.", timer.kind, timer.timer_id)

    async def _stop(self) -> None:
        del self._running[self._manager]
        await _cancel(self._waiting)
        if self._acting:
            await asyncio.wait(self._acting, timeout=_SECONDS_TO_FINISH)
        await _cancel(self._acting | self._waiting)


async def _cancel(tasks: set[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)

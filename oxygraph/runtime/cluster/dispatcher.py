"""Hands runs to the queue, and executes those that the queue hands to this process."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Collection
from contextlib import AbstractContextManager, AsyncExitStack, suppress
from contextvars import Context, copy_context
from dataclasses import dataclass, field
from typing import Self

from oxygraph.config import settings
from oxygraph.errors import StorageError, needs_extra
from oxygraph.runtime.cluster.heartbeat import Heartbeat
from oxygraph.runtime.cluster.placement import header_users, must_stay
from oxygraph.runtime.cluster.relay import PostgresRelay, Relay, RelayedEvents
from oxygraph.runtime.cluster.watches import Watches
from oxygraph.runtime.runs.dispatcher import POLL_SECONDS, Dispatcher, Job, Watch
from oxygraph.runtime.spec import Local
from oxygraph.runtime.startup.services import Services
from oxygraph.storage.postgres.connections import Server
from oxygraph.storage.postgres.database import PostgresDatabase
from oxygraph.storage.postgres.queue import Queue
from oxygraph.storage.postgres.runs import QueuedRuns
from oxygraph.storage.runs import RunRecord

logger = logging.getLogger("oxygraph")

_SECONDS_TO_LEAVE = 5


@dataclass(slots=True)
class Accepted:
    """A run that this process has queued, with the objects that it uses if it executes here."""

    run: RunRecord
    local: Local
    context: Context = field(default_factory=copy_context)
    is_stored: bool = False


class ClusterDispatcher(Dispatcher):
    """A dispatcher whose runs go through the PostgreSQL queue.

    In a script, it executes only the script's own runs. `recover` makes it a server or a worker.
    """

    def __init__(self, services: Services, server: Server, queue: Queue, relay: Relay) -> None:
        super().__init__(services)
        self._runs: QueuedRuns = QueuedRuns(services.storage.database)
        self._server = server
        self.queue = queue
        self._heartbeat = Heartbeat(queue)
        self._watches = Watches(relay)
        self._accepted: dict[str, Accepted] = {}
        self._queue_names = [queue.own, queue.own_hosted]
        self._freed_threads: set[str] = set()
        self._is_serving = False
        self._may_have_work = asyncio.Event()
        self._is_listening = asyncio.Event()
        self._reconcile_at = 0.0
        self._tasks: list[asyncio.Task[None]] = []

    @classmethod
    async def open(cls, services: Services, resources: AsyncExitStack) -> Self:
        """Makes a dispatcher, and returns once it listens to the queue."""
        database = services.storage.database
        assert isinstance(database, PostgresDatabase)
        relay = await _open_relay(database, resources)
        services.storage.events = RelayedEvents(database, relay)
        pool = await database.server.pool(2)
        resources.push_async_callback(pool.close)
        queue = Queue(database.server, pool, services.mas.name)
        await queue.join()
        self = cls(services, database.server, queue, relay)
        resources.push_async_callback(self.close)
        for loop in (
            self._hear_notices(),
            self._heartbeat.beat_forever(),
            self._take_jobs_forever(),
        ):
            self._tasks.append(asyncio.create_task(loop, context=Context()))
        await self._is_listening.wait()
        return self

    # What the run manager asks for

    def _held(self) -> dict[str, RunRecord]:
        return {id: accepted.run for id, accepted in self._accepted.items()} | super()._held()

    def _count_held(self) -> int:
        return len(self._held())

    async def _store(
        self, run: RunRecord, local: Local, only_beside: Collection[str] | None, title: str | None
    ) -> bool:
        while rival := self._accepted.get(run.run_id):
            if rival.is_stored:  # only then can the caller find the run that has won
                return False
            await asyncio.sleep(0.01)
        run.worker = self._queue_for(run, local)
        inserting = self._runs.insert(
            run, only_beside=only_beside, title=title, most_turns=local.known_turns
        )
        return await self._record_and_queue(inserting, run, local)

    async def _record_and_queue(
        self, queueing: Awaitable[bool], run: RunRecord, local: Local
    ) -> bool:
        """Records a run, then awaits `queueing`. The run may be fetched before that returns."""
        accepted = self._accepted[run.run_id] = Accepted(run, local)
        try:
            accepted.is_stored = await queueing
        finally:
            if not accepted.is_stored:
                self._accepted.pop(run.run_id, None)
        return accepted.is_stored

    async def recover(self) -> list[RunRecord]:
        self._is_serving = self._server.runs_outwait_outages = True
        if names := header_users(self._services.registry, "_headers"):
            logger.warning(
                "Runs that come by HTTP stay on the server that accepts them, since request "
                "headers are not stored and these inherit them: %s.",
                ", ".join(names),
            )
        if settings.run.worker and self.queue.shared not in self._queue_names:
            self._queue_names.append(self.queue.shared)
            self._may_have_work.set()
        return await self._runs.get_all(await self.queue.release_gone())

    def is_orphan(self, run: RunRecord) -> bool:
        """Returns False, since the queue hands every run to some process sooner or later."""
        return False

    async def left_before(self, run: RunRecord) -> list[RunRecord]:
        """Returns no runs, since the queue finishes a thread's earlier runs first."""
        return []

    async def adopt(self, run: RunRecord, local: Local | None = None) -> bool:
        if self.is_closing or self._holds(run.run_id) or run.run_id in self._accepted:
            return False
        local = local or Local()
        moving = self.queue.move(run.run_id, self._queue_for(run, local))
        return await self._record_and_queue(moving, run, local)

    async def cancel(self, run: RunRecord) -> None:
        """Cancels a run. One that nobody is executing ends at once, ahead of its turn."""
        if run.run_id not in self.jobs:
            await self._runs.request_cancel(run.run_id)
            if await self.queue.is_unattended(run.run_id):
                stored = await self._runs.get(run.run_id)
                if stored and stored.is_active:
                    self._begin(stored)
        if run.run_id in self.jobs:
            await super().cancel(run)

    def watch(self, run: RunRecord) -> AbstractContextManager[Watch]:
        return self._watches.watch(run.run_id)

    async def close(self) -> None:
        """Drains the runs, and leaves the queue.

        The heartbeat outlasts the drain, so that a slow step is not taken for a dead process.
        """
        self._server.runs_outwait_outages = False
        await super().close()
        self._watches.outdate_all()
        await self._watches.close()
        tasks, self._tasks = self._tasks, []
        for task in tasks:
            task.cancel()
        if tasks:
            await asyncio.wait(tasks)
            with suppress(StorageError, TimeoutError):  # then the others see the heartbeat stop
                await asyncio.wait_for(self.queue.leave(), _SECONDS_TO_LEAVE)

    def _queue_for(self, run: RunRecord, local: Local) -> str:
        if local.is_hosted:
            return self.queue.own_hosted
        if not self._is_serving or must_stay(run, local, self._services.registry):
            return self.queue.own
        return self.queue.shared

    # Executing jobs

    async def _take_jobs_forever(self) -> None:
        while True:
            self._may_have_work.clear()
            try:
                if time.monotonic() >= self._reconcile_at:
                    self._reconcile_at = time.monotonic() + self._heartbeat.interval
                    await self._reconcile()
                if freed := self._freed_threads:
                    self._freed_threads = set()
                    await self.queue.call_next(freed)
                if await self._take_job():
                    continue
                if not self._is_serving and (waiting := self._queued_here()):
                    # A script may have no workers, so it executes what is ahead of its own runs.
                    await self.queue.take_over_threads({a.run.thread_id for a in waiting})
            except StorageError as error:
                logger.error("%s", error)
            except Exception:  # without this loop, the process would look well and do nothing
                logger.exception("A run could not be taken from the queue.")
                self._may_have_work.set()
                await asyncio.sleep(POLL_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(self._reconcile_at - time.monotonic()):
                    await self._may_have_work.wait()

    async def _take_job(self) -> bool:
        if self.is_closing or len(self.jobs) >= settings.run.max_active:
            return False
        run_id = await self.queue.fetch(self._queue_names)
        if run_id is None:
            return False
        # If this process was suspended after the fetch, another may hold the run by now.
        if stored := await self._runs.get_if_held(run_id, self.queue.member):
            self._begin(stored)
        return True

    def _begin(self, stored: RunRecord) -> None:
        if self.is_closing or self._holds(stored.run_id):
            return
        if stored.attempt and not stored.cancel_requested:
            number, ids = stored.attempt + 1, {"trace_id": stored.trace_id}
            logger.info("Taking the run over, in attempt %d.", number, extra=ids)
        accepted = self._accepted.pop(stored.run_id, None)
        if accepted is None or accepted.run.created != stored.created:
            accepted = Accepted(stored, Local(), Context())
        run = accepted.run if accepted.run.attempt == stored.attempt else stored
        self._hold(Job(run, accepted.local), accepted.context)
        self._watches.outdate(run.run_id)

    async def _wait_for_turn(self, job: Job) -> bool:
        """Returns at once, with no slot taken: the queue hands a run out only in its turn."""
        return False

    def _forget(self, job: Job) -> None:
        super()._forget(job)
        if self.is_closing:  # a drained run goes to another worker at once
            self._reconcile_at = 0
        self._freed_threads.add(job.run.thread_id)
        self._may_have_work.set()

    # Notices from other processes

    async def _hear_notices(self) -> None:
        async for notice in self.queue.notices():
            kind, _, subject = (notice or "").partition(" ")
            if notice is None:  # the connection is new, so notices may have been missed
                self._is_listening.set()
                self._heartbeat.note_outage()
                self._watches.outdate_all()
                self._reconcile_at = 0
                self._may_have_work.set()
            elif kind == "queued" and (subject in self._queue_names or not self._is_serving):
                self._may_have_work.set()
            elif kind == "delayed":
                self._reconcile_at = 0
                self._may_have_work.set()
            elif kind == "ended":
                self._accepted.pop(subject, None)
                self._watches.outdate(subject)
            elif kind == "cancelled" and (job := self.jobs.get(subject)):
                await super().cancel(job.run)

    async def _reconcile(self) -> None:
        """Compares this process's runs with the database, to make up for notices that were lost."""
        await self.queue.release_all_but([*self.jobs, *self.endings])
        seconds = await self.queue.admit_delayed()
        self._reconcile_at = min(self._reconcile_at, time.monotonic() + seconds)
        waiting = {accepted.run.run_id: accepted for accepted in self._queued_here()}
        if not (of_interest := [*self.jobs, *waiting, *self._watches.by_run]):
            return
        for stored in await self._runs.get_all(of_interest):
            job = self.jobs.get(stored.run_id)
            if job and job.attempt and stored.attempt > job.run.attempt:
                job.task.cancel()
            elif stored.is_active and stored.cancel_requested:
                await self.cancel(stored)
            if stored.run_id in waiting and stored.attempt == waiting[stored.run_id].run.attempt:
                del waiting[stored.run_id]
        for begun_elsewhere in waiting:
            self._accepted.pop(begun_elsewhere, None)

    def _queued_here(self) -> list[Accepted]:
        return [accepted for accepted in self._accepted.values() if accepted.is_stored]


async def _open_relay(database: PostgresDatabase, resources: AsyncExitStack) -> Relay:
    if not settings.run.redis_url:
        return PostgresRelay(database)
    with needs_extra("redis", "run.redis_url"):
        from oxygraph.runtime.cluster.redis_relay import RedisRelay
    return await RedisRelay.open(settings.run.redis_url, database, resources)

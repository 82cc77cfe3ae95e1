"""Executes each run in the process that accepted it, after the runs ahead of it in its thread.

A run is accepted (stored), waits for its thread and for a free slot, is claimed (its row names this
process and counts an attempt), and is executed. An orphan is a run whose process has died.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from contextvars import Context
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from oxygraph.config import settings
from oxygraph.errors import Overloaded, StorageError
from oxygraph.nodes.policies.slots import Slots
from oxygraph.runtime.attempt.attempt import Attempt
from oxygraph.runtime.attempt.ending import EndNotStored, give_up
from oxygraph.runtime.runs.quotas import Share, share_for
from oxygraph.runtime.spec import Local
from oxygraph.runtime.startup.services import Services
from oxygraph.schemas import OxyState
from oxygraph.schemas.engine_types import UNSET
from oxygraph.storage.database import current_writer
from oxygraph.storage.events import Event
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.upload_uses import keep_named

logger = logging.getLogger("oxygraph")

# How often to look for what another process on the same database has done.
POLL_SECONDS = 0.1
_SECONDS_BETWEEN_WRITES = 0.5  # while they fail


@dataclass(slots=True, eq=False)
class Job:
    """A run that waits or executes in this process."""

    run: RunRecord
    local: Local
    task: asyncio.Task[None] = field(init=False)
    attempt: Attempt | None = None
    # Also set if the run will never begin.
    has_begun: asyncio.Event = field(default_factory=asyncio.Event)
    is_cancelled: asyncio.Event = field(default_factory=asyncio.Event)
    is_claiming: bool = False
    """Whether the run has stopped waiting, so that its row may already count this attempt."""
    trouble: str = ""
    """The storage error that stopped the attempt before it could store its end, if any."""


class Watch:
    """Waits for changes to a run in another process. This base class polls the database."""

    async def changed(self) -> None:
        """Returns when the run may have a new state."""
        await asyncio.sleep(POLL_SECONDS)

    async def next_events(self, after: int) -> list[Event]:
        """Returns the events after that id, without "close", or [] if the database must be read."""
        await asyncio.sleep(POLL_SECONDS)
        return []


class Dispatcher:
    """Accepts runs, and executes them in this process, one at a time for each thread."""

    make_way: Callable[[RunRecord, bool], Awaitable[None]]
    """Ends the runs that a new trace supersedes. The flag says that the trace is cancelled."""

    def __init__(self, services: Services) -> None:
        self.jobs: dict[str, Job] = {}
        self.endings: dict[str, asyncio.Task[None]] = {}
        """By run id, the tasks that store the ends of stopped runs once writes work again."""
        self.is_closing = False
        self._services = services
        self._runs = services.storage.runs
        self._workers = services.storage.workers
        self._max_active = settings.run.max_active
        self._slots = Slots(self._max_active)
        self._capacity = settings.run.max_active + settings.run.max_queued
        self._arriving: dict[asyncio.Task[bool], RunRecord] = {}  # insertions under way
        self._watcher: asyncio.Task[None] | None = None

    def check_open(self) -> None:
        """Raises if no further run is accepted."""
        if self.is_closing:
            raise Overloaded("The system is shutting down. Try again shortly.")

    def accept(
        self, run: RunRecord, local: Local, only_beside: Collection[str] | None, title: str | None
    ) -> asyncio.Task[bool]:
        """Returns a task that stores and dispatches a run. Raises `Overloaded` if there is no room.

        `RunTable.insert` explains the task's result, and the last two arguments.
        """
        self.check_open()
        share, is_users = None, self._is_from_a_user(run, local)
        # A cancel is never refused: it makes room.
        may_refuse = not (run.cancel_requested or local.is_owed)
        if may_refuse and (is_users or self._count_held() >= self._capacity):
            share = share_for(run, self._held().values(), self._capacity, is_users)
        task = asyncio.create_task(self._admit(run, local, only_beside, title, share))
        self._arriving[task] = run
        task.add_done_callback(self._arriving.pop)
        return task

    def _is_from_a_user(self, run: RunRecord, local: Local) -> bool:
        """Whether the run counts against its owner's quota. An approver's answer does not."""
        spec = local.spec
        if not (spec and run.owner) or (run.segment and spec.answered_by not in ("", run.owner)):
            return False
        trust = spec.trust(run.owner, self._services.mas.audience)
        return trust.is_user and trust.is_served

    def _held(self) -> dict[str, RunRecord]:
        arriving = {run.run_id: run for run in self._arriving.values()}
        return arriving | {id: job.run for id, job in self.jobs.items()}

    def _count_held(self) -> int:
        """Returns `len(self._held())` without copying every job."""
        return len(self.jobs) + sum(run.run_id not in self.jobs for run in self._arriving.values())

    async def _admit(
        self,
        run: RunRecord,
        local: Local,
        only_beside: Collection[str] | None,
        title: str | None,
        share: Share | None,
    ) -> bool:
        if share:
            await share.check(self._runs)
        if is_stored := await self._store(run, local, only_beside, title):
            # Keep the uploads that the run names from being pruned while it waits.
            await keep_named(self._services.storage.database, run.spec, run.thread_id, run.owner)
        return is_stored

    async def _store(
        self, run: RunRecord, local: Local, only_beside: Collection[str] | None, title: str | None
    ) -> bool:
        run.worker = self._workers.own_id
        # A run with nothing to wait for is stored as claimed, which saves a commit.
        has_room = self._count_held() <= self._max_active and not self._slots.locked()
        with ExitStack() as slot:
            if is_claimed := local.opens_thread and has_room:
                await self._slots.acquire(run.owner)  # now, or another run could take it
                slot.callback(self._slots.release)
                run.state, run.attempt = OxyState.RUNNING, 1
            is_stored = await self._runs.insert(
                run, only_beside=only_beside, title=title, most_turns=local.known_turns
            )
            if is_stored and self.is_closing:
                await self._runs.release(run)
            elif is_stored:
                self._dispatch(run, local, is_claimed)
                slot.pop_all()  # the job gives it back
        return is_stored

    def _dispatch(self, run: RunRecord, local: Local, is_claimed: bool = False) -> None:
        self._hold(job := Job(run, local, is_claiming=is_claimed))
        if run.cancel_requested:
            job.is_cancelled.set()
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch_for_cancels(), context=Context())

    def _hold(self, job: Job, context: Context | None = None) -> None:
        """Starts the job's task, and keeps the job until that task ends."""
        self.jobs[run_id := job.run.run_id] = job
        name = f"oxygraph run {run_id}"
        job.task = asyncio.create_task(self._work(job), name=name, context=context)
        job.task.add_done_callback(lambda _: self._forget(job))

    async def cancel(self, run: RunRecord) -> None:
        """Makes the run end as CANCELED, if it is held here or is an orphan."""
        if job := self.jobs.get(run.run_id):
            job.is_cancelled.set()
            if job.attempt:
                job.attempt.cancel()
        else:
            run.cancel_requested = True
            await self.adopt(run)

    def is_cancelling(self, run: RunRecord) -> bool:
        """Whether this process holds a run that has been told to stop."""
        job = self.jobs.get(run.run_id)
        return job is not None and job.is_cancelled.is_set()

    def _holds(self, run_id: str) -> bool:
        return run_id in self.jobs or run_id in self.endings

    def is_orphan(self, run: RunRecord) -> bool:
        """Whether an unfinished run has no process that is going to run it."""
        if self._holds(run.run_id):  # until it is claimed, its row may name a dead process
            return False
        if run.worker == self._workers.own_id:
            return all(run.run_id != other.run_id for other in self._arriving.values())
        return not self._workers.is_alive(run.worker)

    async def adopt(self, run: RunRecord, local: Local | None = None) -> bool:
        """Takes an orphan over. Of several processes that try, one succeeds."""
        if self.is_closing or not self.is_orphan(run):
            return False
        self._dispatch(run, local or Local())
        return True

    async def recover(self) -> list[RunRecord]:
        """Resumes the runs that dead processes left."""
        orphans = [run for run in await self._runs.active() if not run.spec["is_hosted"]]
        return [run for run in orphans if await self.adopt(run)]

    def watch(self, run: RunRecord) -> AbstractContextManager[Watch]:
        """Returns a context in which a reader can wait for news of a run."""
        return nullcontext(Watch())

    async def close(self) -> None:
        """Lets each run reach the end of its step. What is left can be resumed later."""
        self.is_closing = True
        for job in self.jobs.values():
            if job.attempt:
                job.attempt.control.request_drain()
            elif not job.is_claiming:  # a claim that is cut short would count as a crash
                job.task.cancel()
        tasks: list[asyncio.Task[Any]] = [*self._arriving, *(j.task for j in self.jobs.values())]
        tasks += self.endings.values()
        if tasks:
            await asyncio.wait(tasks, timeout=settings.run.drain_seconds)
        tasks += [self._watcher] if self._watcher else []
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _work(self, job: Job) -> None:
        current_writer.set(None)  # a tool may have started this run from inside its own
        is_claimed = job.is_claiming
        has_slot = is_claimed or await self._wait_for_turn(job)
        try:
            if not (is_claimed or await self._claim_once_writes_work(job)):
                return
            if self.is_closing:
                await self._runs.release(job.run)
                return
            job.attempt = Attempt(self._services, job.run, job.local)
            if job.is_cancelled.is_set():
                job.attempt.cancel()
            job.has_begun.set()
            await job.attempt.execute()
        except StorageError as error:
            logger.error("The run %s could not go on. %s", job.run.run_id, error)
            job.trouble = str(error) if job.attempt else ""
            if job.attempt and isinstance(error, EndNotStored) and not self.is_closing:
                ending = asyncio.create_task(self._end_once_writes_work(job.attempt, error.cause))
                self.endings[job.run.run_id] = ending
                ending.add_done_callback(lambda _: self.endings.pop(job.run.run_id))
        finally:
            if has_slot:
                self._slots.release()

    async def _end_once_writes_work(self, attempt: Attempt, cause: StorageError) -> None:
        """Retries storing the run's end. Meanwhile no other run overtakes or adopts it."""
        while not self.is_closing:
            await asyncio.sleep(_SECONDS_BETWEEN_WRITES)
            with suppress(EndNotStored):
                await give_up(attempt, cause)
                return

    async def _claim_once_writes_work(self, job: Job) -> bool:
        """Retries the claim while storage fails, so that the run keeps its place in line."""
        while not self.is_closing:
            with suppress(StorageError):
                return await self._claim(job)
            await asyncio.sleep(_SECONDS_BETWEEN_WRITES)
        return False

    async def _claim(self, job: Job) -> bool:
        run, is_cancelled = job.run, job.is_cancelled.is_set()
        is_early = run.is_early and (run.cancel_requested or is_cancelled)
        if not run.segment and not run.attempt and not is_early:
            await self.make_way(run, is_cancelled)
        elif run.attempt and await self._is_overtaken(run):
            await self._runs.request_cancel(run.run_id)
        job.is_claiming = True
        return await self._runs.claim(run, self._workers.own_id, is_early=is_early)

    async def _is_overtaken(self, run: RunRecord) -> bool:
        """Whether a later turn has run since this run's last attempt began."""
        later = await self._runs.later_turn(run)
        return later is not None and later.updated > run.updated

    async def left_before(self, run: RunRecord) -> list[RunRecord]:
        """Returns the orphans that came before a run in its thread.

        A delayed run that has not begun is left out: it was always meant to come after others.
        """
        earlier = [each for each in await self._runs.active_before(run) if not each.is_delayed]
        return [other for other in earlier if self.is_orphan(other) and not other.spec["is_hosted"]]

    def _forget(self, job: Job) -> None:
        del self.jobs[job.run.run_id]
        job.has_begun.set()
        # Free the attempt. Otherwise a reference to the job, run or response would keep it alive.
        job.attempt = None
        if (response := job.run.result) and response.oxy_request:
            response.oxy_request = copy(response.oxy_request)
            response.oxy_request.frame = UNSET
        if not job.task.cancelled() and (error := job.task.exception()):
            logger.error("The run %s could not go on", job.run.run_id, exc_info=error)

    async def _wait_for_turn(self, job: Job) -> bool:
        """Returns holding a slot, or without one if the run was cancelled while it waited."""
        if not (job.run.is_delayed or await self._ahead_of(job.run) or self._slots.locked()):
            await self._slots.acquire(job.run.owner)
            return True
        turn = asyncio.create_task(self._queue(job.run))
        cancelled = asyncio.create_task(job.is_cancelled.wait())
        try:
            await asyncio.wait([turn, cancelled], return_when=asyncio.FIRST_COMPLETED)
            return turn.done() and turn.result()
        finally:
            turn.cancel()
            cancelled.cancel()

    async def _queue(self, run: RunRecord) -> bool:
        if run.is_delayed:
            await asyncio.sleep(run.created - time.time())
        while ahead := await self._ahead_of(run):
            if job := self.jobs.get(ahead.run_id):
                await asyncio.wait([job.task])
            else:
                await asyncio.sleep(POLL_SECONDS)
        await self._slots.acquire(run.owner)
        return True

    async def _ahead_of(self, run: RunRecord) -> RunRecord | None:
        """Returns the nearest run that must end before this one begins."""
        orphans = 0
        while (other := await self._runs.ahead_of(run, orphans)) and self.is_orphan(other):
            orphans += 1
        return other

    async def _watch_for_cancels(self) -> None:
        """Polls for cancels from other processes, which can only set a flag in the run's row."""
        while self.jobs:
            await asyncio.sleep(5 * POLL_SECONDS)
            with suppress(StorageError):
                for run in await self._runs.asked_to_cancel(self._workers.own_id):
                    await self.cancel(run)

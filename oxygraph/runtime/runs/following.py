"""Follows a run to its result, or through its events, in whichever process it executes."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

from oxygraph.errors import NotFound, StorageError
from oxygraph.nodes.policies.trust import Audience
from oxygraph.runtime.attempt.events import CLOSE
from oxygraph.runtime.attempt.starting import first_request
from oxygraph.runtime.runs.dispatcher import Dispatcher, Job, Watch
from oxygraph.runtime.spec import RunSpec
from oxygraph.runtime.startup.registry import Registry
from oxygraph.runtime.startup.services import Services
from oxygraph.schemas import OxyResponse
from oxygraph.storage.events import Event
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import to_json


class _Unfinished(StorageError):
    """This process has left a run before its end."""


@dataclass(slots=True)
class _Reader:
    run: RunRecord
    watch: Watch
    job: Job | None = None  # the latest that it read from, which knows why it gave up, if it did
    has_caught_up: bool = False  # with the database, so that the watch tells what comes next


class RunFollower:
    """The part of the run manager that only reads."""

    def __init__(self, services: Services, dispatcher: Dispatcher) -> None:
        self.services = services
        self.storage = services.storage
        self.dispatcher = dispatcher

    @property
    def registry(self) -> Registry:
        """The organization that a new run gets."""
        return self.services.registry

    @property
    def audience(self) -> Audience:
        """Who can reach the system."""
        return self.services.mas.audience

    def reach(self, owner: str | None) -> str | None:
        """Returns whose runs a caller can find: their own, or for an operator None, everyone's."""
        return owner if owner == "" or self.audience.is_user(owner) else None

    async def wait(self, run: RunRecord) -> OxyResponse:
        """The run's response, once it is committed. Giving up on this leaves the run alone."""
        with self.dispatcher.watch(run) as watch:
            while True:
                if job := self.dispatcher.jobs.get(run.run_id):
                    await asyncio.wait([job.task])
                    if job.trouble:
                        raise StorageError(job.trouble)
                    run = job.run
                if run.result is None:
                    run = await self._refresh(run)
                if response := run.result:
                    response.oxy_request = response.oxy_request or first_request(
                        self.services.mas, run, RunSpec.from_stored(run.spec)
                    )
                    if run.owner:
                        response.extra = response.extra | {"user": run.owner}
                        vars(response.oxy_request)["_user"] = run.owner
                    callee = self.registry.by_name.get(run.spec["callee"])
                    return callee.revived(response) if callee and callee.mas else response
                if self._is_stranded(run):
                    raise _stranded(run)
                await watch.changed()

    async def events(self, run: RunRecord, after: int = -1) -> AsyncIterator[Event]:
        """One run's events with ids above `after`, stored and then live. The last is "close".

        Between two portions, a reader holds only its position, however long it stalls.
        """
        try:
            with self.dispatcher.watch(run) as watch:
                reader = _Reader(run, watch)
                while events := await self._next_events(reader, after):
                    for event in events:
                        yield event
                        if event.name == CLOSE:
                            return
                    after = events[-1].id
        except _Unfinished as cause:
            error = {"type": "error", "content": str(cause), "current_trace_id": run.trace_id}
            yield Event(after, "message", to_json(error))
        yield Event(after, CLOSE, to_json("done"))

    async def _next_events(self, reader: _Reader, after: int) -> list[Event]:
        """Waits for a portion from the live log, the relay or the database. Empty at the end."""
        run, is_over = reader.run, False
        read_stored = partial(self.storage.events.read, run.trace_id, run.run_id, after)
        while True:
            if reader.has_caught_up and (events := await reader.watch.next_events(after)):
                return events
            reader.has_caught_up = False
            if job := self.dispatcher.jobs.get(run.run_id, reader.job):
                reader.job = job
                await job.has_begun.wait()
                if job.attempt and (events := await job.attempt.log.read(after)):
                    return events
                if job.trouble:
                    with suppress(StorageError):
                        if events := await read_stored():
                            return events
                    raise _Unfinished(job.trouble)
            with self._unless_closed(run):
                if events := await read_stored():
                    return events
            if is_over and run.is_active:
                raise _stranded(run)
            if is_over:
                return []
            run = await self._refresh(run)
            is_over = not run.is_active or self._is_stranded(run)
            reader.has_caught_up = not is_over

    async def trace_events(self, last: RunRecord, after: int = -1) -> AsyncIterator[Event]:
        """The events of all of a trace's runs, with one "close" at the end."""
        segment = -1
        closing = Event(after, CLOSE, to_json("done"))
        while runs := (await self.storage.runs.of_trace(last.trace_id))[segment + 1 :]:
            for run in runs:
                segment = run.segment
                async for event in self.events(run, after):
                    if event.name == CLOSE:
                        closing = event
                    else:
                        yield event
        yield closing

    async def _refresh(self, run: RunRecord) -> RunRecord:
        with self._unless_closed(run):
            fresh = await self.storage.runs.get(run.run_id)
        if fresh is None:
            raise NotFound(f"The trace {run.trace_id!r} has been deleted.")
        return fresh

    @contextmanager
    def _unless_closed(self, run: RunRecord) -> Iterator[None]:
        """Says what became of the run if a read fails because the database has been closed."""
        try:
            yield
        except StorageError:
            if self.dispatcher.is_closing:
                raise _stranded(run) from None
            raise

    def _is_stranded(self, run: RunRecord) -> bool:
        dispatcher = self.dispatcher
        is_held = run.run_id in dispatcher.jobs
        return (
            run.is_active and not is_held and (dispatcher.is_closing or dispatcher.is_orphan(run))
        )


def _stranded(run: RunRecord) -> _Unfinished:
    return _Unfinished(
        f"The process has stopped before the end of {run.trace_id!r}. A server that takes the run "
        "over streams the rest at /async/trace. Otherwise, go on by resuming it."
    )

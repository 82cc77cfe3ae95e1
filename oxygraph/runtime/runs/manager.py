"""The run manager: the one way in for Python, the CLI and every HTTP dialect."""

import asyncio
import math
from collections.abc import AsyncIterator, Awaitable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from oxygraph.codec import to_json, to_text
from oxygraph.errors import Conflict, NotFound, OxyGraphError, StorageError
from oxygraph.runtime.attempt.attempt import first_request
from oxygraph.runtime.attempt.events import CLOSE
from oxygraph.runtime.pause_copies import check_not_resumed_elsewhere, restore_copy
from oxygraph.runtime.runs.answers import check_answers
from oxygraph.runtime.runs.dispatcher import Dispatcher, Job, Watch
from oxygraph.runtime.runs.follow_ups import followed_run
from oxygraph.runtime.runs.input_guards import guard_input
from oxygraph.runtime.spec import GraphCall, Local, RunSpec, new_id
from oxygraph.runtime.startup.registry import Registry
from oxygraph.runtime.startup.services import Services
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.storage.events import Event
from oxygraph.storage.packing import storable
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.threads import UNLISTED


class _Unfinished(StorageError):
    """This process has left a run before its end."""


@dataclass(slots=True)
class _Reader:
    run: RunRecord
    watch: Watch
    job: Job | None = None  # the latest that it read from, which knows why it gave up, if it did
    has_caught_up: bool = False  # with the database, so that the watch tells what comes next


class RunManager:
    """Starts, resumes, cancels and finds runs, for the Python API, the CLI and every server route.

    An `owner` is a caller's identity. With None, as from Python, every trace can be reached.
    """

    def __init__(self, services: Services, dispatcher: Dispatcher) -> None:
        self.services = services
        self.storage = services.storage
        self.dispatcher = dispatcher
        dispatcher.make_way = self._supersede

    @property
    def registry(self) -> Registry:
        """The organization that a new run gets."""
        return self.services.registry

    async def find(self, trace_id: str, owner: str | None = None) -> RunRecord:
        """The trace's last run."""
        if self.storage.copies_pauses and trace_id.isprintable():
            await restore_copy(self.storage, trace_id)
        run = await self.storage.runs.latest(trace_id) if trace_id.isprintable() else None
        if run is None or owner not in (None, run.owner):
            raise NotFound(f"There is no trace {trace_id!r}.")
        return run

    # Starting runs

    async def submit(
        self,
        spec: RunSpec,
        *,
        thread_id: str = "",
        trace_id: str = "",
        owner: str | None = None,
        origin: Mapping[str, object] | None = None,
        local: Local | None = None,
        only_if_idle: bool = False,
        delay: float = 0,
    ) -> RunRecord:
        """Starts a trace, after the thread's earlier runs. It is committed when this returns.

        `origin` is an earlier run's, to start where that one started. With a `delay`, it takes
        its place in line only after so many seconds.
        """
        self.dispatcher.check_open()
        await self.services.organizations.settled()
        spec.organization = self.services.organizations.current_id
        self.registry.find(spec.callee)
        thread = await self.storage.threads.get(thread_id) if thread_id else None
        if thread and owner not in (None, thread.owner):
            raise NotFound(f"There is no conversation {thread_id!r}.")
        trace_id = trace_id or new_id()
        owner = thread.owner if thread else owner or ""
        local = local or Local()
        local.opens_thread = not thread_id and not delay
        thread_id = thread_id or (UNLISTED if local.is_isolated else "") + new_id()
        run = RunRecord(trace_id, trace_id, 0, thread_id, owner)
        run.created += delay
        if origin:
            run.origin = {key: value for key, value in origin.items() if key != "step"}
        await guard_input(self.services, run, spec)
        if not await self._start(run, spec, local, () if only_if_idle else None, _title(spec)):
            if await self.storage.runs.thread_of(trace_id):
                raise Conflict(
                    f"The trace {trace_id!r} exists already, or has been deleted from a "
                    "conversation that still does. Use a new id for each turn."
                )
            raise Conflict(f"The conversation {thread_id!r} is busy with another run.")
        return run

    async def resume(
        self,
        run: RunRecord,
        answers: Mapping[str, object] | None = None,
        *,
        graph: GraphCall | None = None,
        local: Local | None = None,
        by: str | None = "",
        **changes: Any,
    ) -> RunRecord:
        """Goes on with the trace whose last run is `run`, and returns the run to wait for.

        `graph` resumes it in LangGraph's terms, which also allows a failed or cancelled run.
        `changes` replace fields of its `RunSpec`; `shared_data` is added to.
        `by` is who answers, whom `approvers` must name. None is the program itself, which may
        decide anything.
        """
        is_unfinished = run.is_active or run.state is OxyState.PAUSED
        if is_unfinished and run.spec["is_hosted"] and not (local and local.is_hosted):
            raise Conflict(f"The trace {run.trace_id!r} is a node of your own graph. Resume that.")
        if is_unfinished:
            await self.services.organizations.settled()
            self.services.organizations.of(run.spec.get("organization", ""), run.trace_id)
        if run.is_active and not answers:
            if await self.dispatcher.adopt(run, local):
                return run
            raise Conflict(f"The trace {run.trace_id!r} is still running.")
        if run.state is OxyState.PAUSED:
            if answers or graph is None:
                await check_answers(self.services, run, answers, by)
        elif answers and run.state is OxyState.CANCELED:
            raise Conflict(
                f"The trace {run.trace_id!r} is CANCELED, not paused. A cancel, or a later turn "
                "that follows on from it, has dropped its questions."
            )
        elif answers:
            raise Conflict(f"The trace {run.trace_id!r} is {run.state.name}, not paused.")
        elif graph is None and not await self._awaits_its_code(run):
            return run
        if self.storage.copies_pauses:
            await check_not_resumed_elsewhere(self.storage, run)
        spec = RunSpec.from_stored(run.spec)
        if graph and spec.graph:  # the graph may not have started, if a hook paused first
            graph = replace(graph, input=spec.graph.input)
        elif graph:
            graph = replace(graph, input=None)
        changes["shared_data"] = spec.shared_data | changes.get("shared_data", {})
        answers = {id: storable(answer) for id, answer in (answers or {}).items()}
        spec = replace(spec, answers=answers, graph=graph or spec.graph, **changes)
        spec.answered_by = by or ""
        if graph and graph.command:
            await guard_input(self.services, _next_run(run), spec)
        return await self._continue(run, spec, local)

    async def _awaits_its_code(self, run: RunRecord) -> bool:
        """Whether a mismatch stopped the run, and no later turn may have done its work since."""
        if not (run.result and run.result.extra.get("mismatch")):
            return False
        last = await self.storage.runs.last_changed(run.thread_id)
        if last and last.run_id != run.run_id:
            raise Conflict(
                f"The trace {run.trace_id!r} cannot go on, since {last.trace_id!r} came after it."
            )
        return True

    async def recover(self) -> list[RunRecord]:
        """Resumes the runs that dead processes left."""
        return await self.dispatcher.recover()

    async def _continue(self, last: RunRecord, spec: RunSpec, local: Local | None) -> RunRecord:
        """Adds a run to the trace, unless a turn that is going to supersede it came first."""
        while True:
            active = await self.storage.runs.active(last.thread_id)
            for other in active if last.is_paused else ():
                followed = await followed_run(self.storage, other)
                if followed and followed.run_id == last.run_id and not other.is_early:
                    raise Conflict(
                        f"The trace {last.trace_id!r} takes no more answers: the later turn "
                        f"{other.trace_id!r} follows on from it."
                    )
            run, seen = _next_run(last), [other.run_id for other in active]
            if await self._start(run, spec, local, seen, _title(spec)):
                return run
            if (await self.find(last.trace_id)).run_id != last.run_id:
                raise _overtaken(last)

    async def _start(
        self,
        run: RunRecord,
        spec: RunSpec,
        local: Local | None = None,
        only_beside: Collection[str] | None = None,
        title: str | None = None,
    ) -> bool:
        local = local or Local()
        local.spec, spec.is_hosted, spec.is_isolated = spec, local.is_hosted, local.is_isolated
        run.spec = spec.stored()
        # Shielded, since a run that is stored but not dispatched would block its thread.
        accepting = self.dispatcher.accept(run, local, only_beside, title)
        try:
            return await asyncio.shield(accepting)
        except asyncio.CancelledError:
            await asyncio.shield(self._withdraw(run, accepting))
            raise

    async def _withdraw(self, run: RunRecord, accepting: Awaitable[bool]) -> None:
        """Cancels a run whose submitter gave up before learning of it.

        Nobody else would stop it.
        """
        with suppress(OxyGraphError):
            if await accepting and not self.dispatcher.is_closing:
                await self.cancel(run, wait=False)

    # Following runs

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

    # Stopping runs

    async def cancel(self, run: RunRecord, *, wait: bool = True) -> bool:
        """Cancels a waiting, running or paused run. False if it had ended already."""
        if run.state is OxyState.PAUSED:
            run = await self._end_pause(run)
        elif run.is_active:
            await self.dispatcher.cancel(run)
            await self.storage.runs.request_cancel(run.run_id)
        else:
            return False
        if not wait:
            return True
        state = (await self.wait(run)).state
        if state is OxyState.PAUSED:  # the run paused before the cancel reached it
            return await self.cancel_trace(run.trace_id)
        return state is OxyState.CANCELED

    async def cancel_trace(self, trace_id: str) -> bool:
        """Cancels whichever run of the trace is its last."""
        while True:
            with suppress(Conflict):  # an answer, or another cancel, has just added one
                return await self.cancel(await self.find(trace_id))

    async def _end_pause(self, paused: RunRecord, follow_up: RunRecord | None = None) -> RunRecord:
        """Adds a run that is cancelled from its start. Of that and an answer, only one gets in."""
        run = replace(_next_run(paused), cancel_requested=True)
        spec = replace(RunSpec.from_stored(paused.spec), answers={})
        if follow_up:  # the follow-up stays the thread's newest run
            run.created = math.nextafter(follow_up.created, 0)
        if not await self._start(run, spec, title=None if follow_up else _title(spec)):
            raise _overtaken(paused)
        await self.dispatcher.cancel(run)  # so that it does not wait for its turn
        return run

    async def _supersede(self, follow_up: RunRecord, is_cancelled: bool) -> None:
        """Ends the paused trace that a turn follows on from, before that turn begins."""
        while last := await followed_run(self.storage, follow_up):
            with suppress(Conflict, NotFound):  # someone else has added a run, or deleted the trace
                if last.is_paused:
                    await self.wait(await self._end_pause(last, follow_up))
                elif last.is_active and last.segment and not is_cancelled:
                    # Its turn has come, so this answer's process died, or it would run too late.
                    await self.cancel(last)
                return


def _next_run(last: RunRecord) -> RunRecord:
    run = RunRecord(new_id(), last.trace_id, last.segment + 1, last.thread_id, last.owner)
    run.origin, run.checkpoint_id = last.origin, last.checkpoint_id
    return run


def _overtaken(last: RunRecord) -> Conflict:
    return Conflict(
        f"The trace {last.trace_id!r} has just been resumed or cancelled by someone else."
    )


def _stranded(run: RunRecord) -> _Unfinished:
    return _Unfinished(
        f"The process has stopped before the end of {run.trace_id!r}. A server that takes the run "
        "over streams the rest at /async/trace. Otherwise, go on by resuming it."
    )


def _title(spec: RunSpec) -> str:
    if spec.graph and spec.graph.input and spec.graph.input["messages"]:
        return str(spec.graph.input["messages"][-1].text)
    return to_text(spec.arguments.get("query", ""))

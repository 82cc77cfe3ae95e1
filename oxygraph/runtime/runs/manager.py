"""The run manager: the one way in for Python, the CLI and every HTTP dialect."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from oxygraph.errors import Conflict, InvalidRequest, NotFound, OxyGraphError
from oxygraph.nodes.waits import only_waits, waits_among
from oxygraph.runtime.attempt.next_turn import after_end
from oxygraph.runtime.pause_copies import check_not_resumed_elsewhere, restore_copy
from oxygraph.runtime.runs.answers import check_answers, without_empty_edits
from oxygraph.runtime.runs.dispatcher import Dispatcher
from oxygraph.runtime.runs.follow_ups import check_ends_no_wait, followed_run
from oxygraph.runtime.runs.following import RunFollower
from oxygraph.runtime.runs.holds import callees_in, is_held
from oxygraph.runtime.runs.input_guards import guard_answers, guard_input
from oxygraph.runtime.runs.quotas import check_daily_use
from oxygraph.runtime.runs.retrying import last_try, retry
from oxygraph.runtime.spec import GraphCall, Local, RunSpec, given_by, new_id
from oxygraph.runtime.startup.services import Services
from oxygraph.schemas import OxyState
from oxygraph.storage.packing import pack_exactly
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.threads import UNLISTED, ThreadRecord
from oxygraph.support.codec import to_text

logger = logging.getLogger("oxygraph")


class RunManager(RunFollower):
    """Starts, resumes, cancels and finds runs, for the Python API, the CLI and every server route.

    An `owner` is a caller's identity. An operator, like None from Python, reaches every trace.
    """

    def __init__(self, services: Services, dispatcher: Dispatcher) -> None:
        super().__init__(services, dispatcher)
        dispatcher.make_way = self._supersede
        self._retrying: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()  # by thread

    async def find(self, trace_id: str, owner: str | None = None) -> RunRecord:
        """Returns the trace's last run, or raises `NotFound`."""
        if not isinstance(trace_id, str):
            raise InvalidRequest(
                f"trace_id must be a turn's id, as text, not a {type(trace_id).__name__}. "
                "A response has it as oxy_request.current_trace_id."
            )
        if self.storage.copies_pauses and trace_id.isprintable():
            await restore_copy(self.storage, trace_id)
        run = await self.storage.runs.latest(trace_id) if trace_id.isprintable() else None
        if run is None or self.reach(owner) not in (None, run.owner):
            raise NotFound(f"There is no trace {trace_id!r}.")
        return run

    async def find_live(self, trace_id: str, owner: str | None = None) -> RunRecord:
        """Returns the last run of a trace, or of its retry. Callers know only the first id."""
        return await last_try(self, await self.find(trace_id, owner))

    async def reach_thread(self, thread_id: str, owner: str | None) -> ThreadRecord | None:
        """Returns a thread, or None if it is new. Raises `NotFound` if it is another user's."""
        thread = await self.storage.threads.get(thread_id)
        if thread and self.reach(owner) not in (None, thread.owner):
            raise NotFound(f"There is no conversation {thread_id!r}.")
        return thread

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
        retry_of: str | None = None,
    ) -> RunRecord:
        """Starts a trace, after the thread's earlier runs. It is committed when this returns.

        Pass an earlier run's `origin` to start from the same checkpoint. With a `delay`, the run
        joins the thread's line only after that many seconds.
        """
        self.dispatcher.check_open()
        await self.services.organizations.settled()
        spec.organization = self.services.organizations.current_id
        self.registry.find(spec.callee)
        thread = await self.reach_thread(thread_id, owner) if thread_id else None
        trace_id = trace_id or new_id()
        owner = thread.owner if thread else owner or ""
        local = local or Local()
        spec.record_trust(owner, self.services.mas.audience)
        local.opens_thread = not thread_id and not delay
        thread_id = thread_id or (UNLISTED if local.is_isolated else "") + new_id()
        run = RunRecord(trace_id, trace_id, 0, thread_id, owner)
        run.created += delay
        run.retry_of = retry_of
        if not (retry_of and spec.nonce):  # a retry made again from a backup has the same keys
            spec.nonce = new_id()
        if origin:
            run.origin = {key: value for key, value in origin.items() if key != "step"}
        await check_ends_no_wait(self.storage, self.dispatcher, run, spec)
        if not delay:  # a later one may begin on another day
            await check_daily_use(self.services, spec, owner)
        await guard_input(self.services, run, spec)
        if not await self._start(run, spec, local, () if only_if_idle else None, _title(spec)):
            if await self.storage.runs.thread_of(trace_id):
                raise Conflict(
                    f"The trace {trace_id!r} exists already, or has been deleted from a "
                    "conversation that still does. Use a new id for each turn."
                )
            if local.known_turns is not None:
                raise Conflict(
                    f"The conversation {thread_id!r} has more turns than known_turns, "
                    f"{local.known_turns}. Read the new ones, and then send this again."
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
        while answers and run.is_active and run.was_woken:  # as to send a reminder
            await self.dispatcher.adopt(run)
            await self.wait(run)
            run = await self.find(run.trace_id)
        is_unfinished = run.is_active or run.state is OxyState.PAUSED
        if local and local.spec:
            local.spec.shared_data = given_by(local.spec.shared_data, by, run.owner)
        if is_unfinished and run.spec["is_hosted"] and not (local and local.is_hosted):
            raise Conflict(f"The trace {run.trace_id!r} is a node of your own graph. Resume that.")
        if is_unfinished:
            await self.services.organizations.settled()
            self.services.organizations.of(run.spec.get("organization", ""), run.trace_id)
        if run.is_active and not answers:
            if await self.dispatcher.adopt(run, local):
                return run
            raise Conflict(f"The trace {run.trace_id!r} is still running.")
        if only_waits(run.interrupts) and not answers and graph is None:
            return run
        if run.state is OxyState.PAUSED:
            if answers or graph is None:
                await check_answers(self.services, run, answers, by)
                if by == run.owner:  # the turn stays paused, where it would otherwise fail
                    await check_daily_use(self.services, RunSpec.from_stored(run.spec), run.owner)
                answers = await guard_answers(self.services, run, without_empty_edits(run, answers))
        elif answers and run.state is OxyState.CANCELED:
            raise Conflict(
                f"The trace {run.trace_id!r} is CANCELED, not paused. A cancel, or a later turn "
                "that follows on from it, has dropped its questions."
            )
        elif answers:
            raise Conflict(f"The trace {run.trace_id!r} is {run.state.name}, not paused.")
        elif graph is None and not await self._can_resume_mismatch(run):
            await after_end(self.services, run)
            return run
        elif run.result and run.result.extra.keys() & {"undone", "failed_undos"}:
            raise Conflict(
                f"The trace {run.trace_id!r} cannot go on, since its calls have been undone. "
                "Retry it if it has failed, or start a new turn."
            )
        if self.storage.copies_pauses:
            await check_not_resumed_elsewhere(self.storage, run)
        spec = RunSpec.from_stored(run.spec)
        if graph and spec.graph:  # the graph may not have started, if a hook paused first
            graph = replace(graph, input=spec.graph.input)
        elif graph:
            graph = replace(graph, input=None)
        added = given_by(changes.get("shared_data", {}), by, run.owner)
        changes["shared_data"] = spec.shared_data | added
        spec = replace(spec, answers=_storable(answers or {}), graph=graph or spec.graph, **changes)
        spec.answered_by = by or ""
        if graph and graph.command:
            await guard_input(self.services, _next_run(run), spec)
        try:
            return await self._continue(run, spec, local)
        except Conflict:
            later = (await self.storage.runs.of_trace(run.trace_id))[run.segment + 1 :]
            if not (answers and later and all(each.was_woken for each in later)):
                raise
        return await self.resume(later[-1], answers, graph=graph, local=local, by=by, **changes)

    async def wake(self, paused: RunRecord) -> RunRecord:
        """Goes on with a paused trace with no answer, since one of its waits may have ended."""
        spec = replace(RunSpec.from_stored(paused.spec), answers={}, answered_by="")
        spec.woken_in = paused.segment + 1
        # Shielded, since a scheduler that stops has not given the turn up.
        return await asyncio.shield(self._continue(paused, spec, None))

    async def retry(
        self,
        run: RunRecord,
        *,
        owner: str | None = None,
        force: bool = False,
        shared_data: dict[str, Any] | None = None,
    ) -> RunRecord:
        """Retries the trace whose last run is `run`, and returns the run to wait for.

        If the trace has a retry that has not failed, that one's last run is returned, and nothing
        starts. `owner` is who asks. Raises `Conflict` if a retry is unsafe, unless `force` is set.
        """
        # One at a time here, so that the second finds the first's run stored.
        async with self._retrying.setdefault(run.thread_id, asyncio.Lock()):
            return await retry(self, run, owner, force, shared_data or {})

    async def undo_again(self, last: RunRecord, shared_data: dict[str, Any]) -> RunRecord:
        """Adds a run that only tries the trace's failed undos again."""
        run, spec = _next_run(last), replace(RunSpec.from_stored(last.spec), answers={})
        spec.shared_data |= shared_data
        spec.is_overtaken = await self.storage.runs.later_turn(last) is not None
        if spec.is_overtaken:  # the later turn stays the thread's newest run
            run.created = math.nextafter(last.created, math.inf)
        if not await self._start(run, spec):
            raise _lost_race(last)
        return run

    async def _can_resume_mismatch(self, run: RunRecord) -> bool:
        """Whether changed code stopped the run. Raises `Conflict` if a later turn has run since."""
        if not (run.result and run.result.extra.get("mismatch")):
            return False
        last = await self.storage.runs.last_changed(run.thread_id)
        if last and last.run_id != run.run_id:
            raise _came_after(run, last)
        return True

    async def recover(self) -> list[RunRecord]:
        """Resumes the runs that dead processes left."""
        runs = await self.dispatcher.recover()
        for trace_id in await self.storage.steering.traces():
            if last := await self.storage.runs.latest(trace_id):
                await after_end(self.services, last)
        return runs

    async def _continue(self, last: RunRecord, spec: RunSpec, local: Local | None) -> RunRecord:
        """Adds a run to the trace, unless a turn that is going to supersede it came first."""
        while True:
            active = await self.storage.runs.active(last.thread_id)
            if not last.is_paused and (later := await self._turn_after(last, active)):
                raise _came_after(last, later)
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
                raise _lost_race(last)

    async def _turn_after(self, ended: RunRecord, active: list[RunRecord]) -> RunRecord | None:
        """Returns a turn that has run since `ended`, or that would run before it could go on."""
        new = (run for run in active if not (run.segment or run.is_early or run.cancel_requested))
        return next(new, None) or await self.storage.runs.later_turn(ended)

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

    # Stopping runs

    async def can_go_on(self, last: RunRecord) -> bool:
        """Whether a trace has stopped short of its end: it is paused, held or mismatched."""
        if callees_in(last, "held_undos"):
            return await is_held(self.storage, last)
        if last.result and last.result.extra.get("mismatch"):
            return not await self.storage.runs.later_turn(last)
        return last.is_paused

    async def cancel(self, run: RunRecord, *, wait: bool = True) -> bool:
        """Cancels a waiting, running or paused run. False if it had ended already."""
        if await self.can_go_on(run):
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
        """Cancels whichever run of the trace, or of its retry, is the last."""
        while True:
            with suppress(Conflict):  # an answer, or another cancel, has just added one
                return await self.cancel(await self.find_live(trace_id))

    async def _end_pause(self, paused: RunRecord, follow_up: RunRecord | None = None) -> RunRecord:
        """Ends a pause by adding a cancelled run. Raises `Conflict` if an answer came first."""
        run = replace(_next_run(paused), cancel_requested=True)
        spec = replace(RunSpec.from_stored(paused.spec), answers={})
        if follow_up:  # the follow-up stays the thread's newest run
            run.created = math.nextafter(follow_up.created, 0)
        elif not paused.is_paused and await self.storage.runs.later_turn(paused):
            spec.is_overtaken, run.created = True, math.nextafter(paused.created, math.inf)
        title = None if follow_up or spec.is_overtaken else _title(spec)
        if not await self._start(run, spec, title=title):
            raise _lost_race(paused)
        await self.dispatcher.cancel(run)  # so that it does not wait for its turn
        return run

    async def _supersede(self, follow_up: RunRecord, is_cancelled: bool) -> None:
        """Before a turn begins, ends the runs that it overtakes and the pause that it follows."""
        for left in () if is_cancelled else await self.dispatcher.left_before(follow_up):
            logger.warning(
                "This turn was left unfinished, and is cancelled since %r comes after it.",
                follow_up.trace_id,
                extra={"trace_id": left.trace_id},
            )
            with suppress(NotFound):  # someone has deleted the trace
                await self.cancel(left)
        while last := await followed_run(self.storage, follow_up):
            with suppress(Conflict, NotFound):  # someone else has added a run, or deleted the trace
                if waits_among(last.interrupts):  # it began to wait while the follow-up was queued
                    logger.warning(
                        "This turn is cancelled, since it follows on from %r, which now waits.",
                        last.trace_id,
                        extra={"trace_id": follow_up.trace_id},
                    )
                    await self.storage.runs.request_cancel(follow_up.run_id)
                elif last.is_paused:
                    await self.wait(await self._end_pause(last, follow_up))
                elif last.is_active and last.segment and not is_cancelled:
                    # This resume is an orphan, or is queued behind the follow-up.
                    await self.cancel(last)
                return


def _storable(answers: Mapping[str, object]) -> dict[str, object]:
    try:
        pack_exactly(answers := dict(answers))
    except TypeError as lost:
        raise InvalidRequest(
            f"An answer holds a {lost}, which cannot be stored. The run is still paused. "
            "Answer with plain data, a dataclass or a pydantic model."
        ) from None
    return answers


def _next_run(last: RunRecord) -> RunRecord:
    run = RunRecord(new_id(), last.trace_id, last.segment + 1, last.thread_id, last.owner)
    run.origin, run.checkpoint_id = last.origin, last.checkpoint_id
    run.retry_of = last.retry_of
    return run


def _came_after(run: RunRecord, later: RunRecord) -> Conflict:
    return Conflict(
        f"The trace {run.trace_id!r} cannot go on, since {later.trace_id!r} came after it."
    )


def _lost_race(last: RunRecord) -> Conflict:
    return Conflict(
        f"The trace {last.trace_id!r} has just been resumed or cancelled by someone else."
    )


def _title(spec: RunSpec) -> str:
    if spec.blocked is not None:  # the next message gives the title
        return ""
    if spec.graph and spec.graph.input and spec.graph.input["messages"]:
        return str(spec.graph.input["messages"][-1].text)
    return to_text(spec.arguments.get("query", ""))

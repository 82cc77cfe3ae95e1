"""Retries a failed turn, and refuses a retry or a restart that would act on what no longer holds.

A retry is a new trace, whose id is made from the failed one's. So a failure has one retry, however
many callers ask for it.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Protocol
from uuid import UUID

from oxygraph.errors import Conflict, Forbidden, NotFound
from oxygraph.graphs.graph_agent import GraphAgent
from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.calls.undone import NOT_UNDONE, extra_of, has_mark, names_of
from oxygraph.nodes.policies.trust import Audience
from oxygraph.runtime.attempt.restart import read_original
from oxygraph.runtime.attempt.reuse import Reuse
from oxygraph.runtime.attempt.spares import without_result
from oxygraph.runtime.runs.dispatcher import Dispatcher
from oxygraph.runtime.runs.holds import check_not_held
from oxygraph.runtime.spec import GraphCall, RunSpec, given_by
from oxygraph.runtime.startup.registry import Registry
from oxygraph.schemas import OxyState
from oxygraph.storage.backend import Storage
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.runs import RunRecord
from oxygraph.support.digests import digest
from oxygraph.support.faults import Fault, with_faults

_DEEPEST_GRAPH = 3  # a call stack of the user, the turn's agent and a GraphAgent


class Manager(Protocol):
    """What retrying needs of the `RunManager`."""

    storage: Storage
    dispatcher: Dispatcher

    @property
    def registry(self) -> Registry:
        """The organization that a new run gets."""

    @property
    def audience(self) -> Audience:
        """Who can reach the system."""

    @property
    def find(self) -> Callable[[str], Awaitable[RunRecord]]:
        """Returns a trace's last run."""

    @property
    def submit(self) -> Callable[..., Awaitable[RunRecord]]:
        """Starts a trace."""

    @property
    def resume(self) -> Callable[..., Awaitable[RunRecord]]:
        """Goes on with a trace."""

    async def undo_again(self, last: RunRecord, shared_data: dict[str, Any]) -> RunRecord:
        """Adds a run that only tries the trace's failed undos again."""


def retry_id(trace_id: str) -> str:
    """Returns the id that the retry of a trace has, or will have.

    It ends as the trace's own id does, by which a batch knows its query.
    """
    start = str(UUID(digest(trace_id, "retry"), version=4)).rpartition("-")[0]
    return f"{start}-{trace_id.rpartition('-')[2][-64:]}"


def check_may_force(manager: Manager, owner: str | None) -> None:
    """Raises `Forbidden` for a user, who could otherwise keep both the goods and the refund."""
    if manager.audience.is_user(owner):
        raise Forbidden("A user may not send force. Only the program and its operators may.")


async def last_try(manager: Manager, run: RunRecord) -> RunRecord:
    """Returns the last run of a trace's retry, or of that one's retry, and so on."""
    while run.state is OxyState.FAILED and not _result(run).get("failed_undos"):
        if not (retried := await manager.storage.runs.latest(retry_id(run.trace_id))):
            break
        run = retried
    return run


async def retry(
    manager: Manager,
    asked: RunRecord,
    owner: str | None,
    force: bool,
    shared_data: dict[str, Any],
) -> RunRecord:
    """Does the work of `RunManager.retry`."""
    if force:
        check_may_force(manager, owner)
    run = await last_try(manager, asked)
    given = given_by(shared_data, owner, run.owner)
    if run.state is not OxyState.FAILED and not _result(run).get("failed_undos"):
        if run.trace_id != asked.trace_id or (run.is_active and run.segment):
            if run.is_active:
                await manager.dispatcher.adopt(run)  # if its process has died
            return run
        raise Conflict(
            f"The trace {run.trace_id!r} is {run.state.name}. Only a failure is retried."
        )
    try:
        begin = await _plan(manager, run, owner, force, given)
        return await begin()
    except Conflict:  # another caller may have been first
        last = await last_try(manager, await manager.find(run.trace_id))
        if last.run_id == run.run_id:
            raise
        return last


async def check_retry(manager: Manager, failed: RunRecord, force: bool) -> None:
    """Raises what a retry of a failed trace would, and starts nothing."""
    run = await last_try(manager, failed)
    if run.state is OxyState.FAILED or _result(run).get("failed_undos"):
        await _plan(manager, run, None, force, {})


async def _plan(
    manager: Manager, run: RunRecord, owner: str | None, force: bool, given: dict[str, Any]
) -> Callable[[], Awaitable[RunRecord]]:
    """Raises if the retry is refused. Otherwise returns what starts it."""
    result = _result(run)
    if "failed_undos" in result:
        if not force:
            _check_undos(manager, result["failed_undos"])
        return partial(manager.undo_again, run, given)
    if run.spec["is_hosted"]:
        raise Conflict(f"The trace {run.trace_id!r} is a node of your own graph. Resume that.")
    if result.get("mismatch"):
        return partial(manager.resume, run, by=owner, shared_data=given)
    journal, entries = await read_original(manager.storage, run.trace_id)
    reuse = Reuse(journal)
    again = [*reuse.targets, *(journal.records[key] for key in reuse.reopened)]
    graphs = [r for r in again if isinstance(manager.registry.agents.get(r.callee), GraphAgent)]
    if not force:
        _check_later_calls(reuse.acts_among(reuse.later), "retry")
        await _check_not_followed(manager, run)
    # Only its own checkpoints know which nodes of a user's graph have finished. They are found
    # again if it is the turn's agent or a callee of that. Deeper callers begin a new namespace.
    goes_on = graphs and all(len(record.call_stack) <= _DEEPEST_GRAPH for record in graphs)
    if goes_on and "undone" not in result and not await manager.storage.runs.later_turn(run):
        return partial(manager.resume, run, graph=GraphCall(), by=owner, shared_data=given)
    if not force and (repeated := [*graphs, *without_result(reuse, entries).values()]):
        raise _unsafe("repeats", f"A retry would run {names_of(repeated)} once more.", repeated)
    first = await manager.storage.runs.get(run.trace_id) or run
    spec = RunSpec.from_stored(first.spec)
    spec.shared_data |= run.spec["shared_data"] | given
    if reuse.targets or reuse.reopened:
        start = (reuse.targets or again)[0]
        restart = {"node_id": start.node_id, "trace_id": run.trace_id, "call_key": start.call_key}
        spec = replace(spec, restart=restart | {"is_retry": True, "adopts": _owns_its_calls(run)})
    return partial(
        manager.submit,
        spec,
        thread_id=run.thread_id,
        trace_id=retry_id(run.trace_id),
        owner=owner,
        origin=first.origin,
        retry_of=run.trace_id,
    )


async def check_restart(
    manager: Manager, trace_id: str, call_key: str, force: bool
) -> dict[str, object]:
    """Raises if a trace cannot be restarted at a call. Returns what to add to its `restart`."""
    journal = await Journal.load(manager.storage, trace_id)
    last, target = await manager.find(trace_id), journal.records[call_key]
    reuse = Reuse(journal, target)
    _check_not_within_graph(manager, reuse, target)
    if reuse.lost:
        refusal = Conflict(
            f"A restart there would repeat {reuse.lost[0].callee!r}, whose result was not kept "
            "(is_save_data=False). Restart at that call or an earlier one."
        )
        raise with_faults(refusal, [Fault("is_save_data", [reuse.lost[0].callee])])
    if not force:
        if doubtful := [record for record in reuse.kept if has_mark(record, NOT_UNDONE)]:
            reason = (
                f"A restart there would reuse {names_of(doubtful)}, whose undo has failed. "
                "Retry the turn to finish undoing it."
            )
            raise _unsafe("failed_undo", reason, doubtful)
        has_failed = target.state is OxyState.FAILED
        later = [r for r in reuse.later if has_failed or r.call_key in journal.cleanups]
        if last.state is OxyState.FAILED:
            later = [*later, *Reuse(journal).later]
        kept = {record.call_key for record in (*reuse.kept, target)}
        _check_later_calls(
            [r for r in reuse.acts_among(later) if r.call_key not in kept], "restart"
        )
    # The calls of a trace that has stopped without undoing them are now the restart's.
    held = {call["node_id"] for call in _result(last).get("held_undos", ())}
    is_stopped = bool(held or _result(last).get("mismatch"))
    if not force and held - {record.node_id for record in (*reuse.kept, target)}:
        await check_not_held(manager.storage, last, "restart it before those calls")
    return {"adopts": is_stopped and _owns_its_calls(last)}


async def failure_of(storage: Storage, trace_id: str) -> dict[str, Any]:
    """Describes the call that made a turn fail. `node_id` is None if no call began."""
    journal = await Journal.load(storage, trace_id)
    if not (calls := journal.children("")):
        return {"node_id": None}
    reuse = Reuse(journal)
    while calls:
        error = _error_of(failed := calls[-1])
        # Code may have handled a callee's failure, and then raised an error of its own.
        calls = [cause for cause in reuse.causes(failed) if _error_of(cause) in error]
    # A model's fallbacks are below it, and the last one's error is the turn's.
    below = [record for record in reuse.walk(failed) if record.state is OxyState.FAILED]
    cause = below[-1] if below and failed.node_type == "llm" else failed
    about = {"callee": cause.callee, "category": cause.node_type}
    return {"node_id": failed.node_id, "kind": extra_of(cause).get("error_kind")} | about


def _error_of(record: CallRecord) -> str:
    return str(extra_of(record).get("error", ""))


def _owns_its_calls(run: RunRecord) -> bool:
    """Whether no other trace still relies on calls that this one has reused."""
    return not run.spec["restart"] or bool(run.spec["restart"].get("adopts"))


def _check_not_within_graph(manager: Manager, reuse: Reuse, target: CallRecord) -> None:
    """A user's graph makes its own calls, which are recorded but never replayed."""
    for record in reuse.journal.records.values():
        is_graphs = isinstance(manager.registry.agents.get(record.caller), GraphAgent)
        if is_graphs and not reuse.is_step_of_code(record) and target in reuse.walk(record):
            raise Conflict(
                f"{target.callee!r} was called within the graph of {record.caller!r}, whose steps "
                f"cannot be reused. Restart at {record.caller!r}, which runs them all again."
            )


def _check_later_calls(calls: list[CallRecord], what: str) -> None:
    if calls:
        reason = (
            f"This turn called {names_of(calls)} after its failure, and a {what} would go on as if "
            "it had not."
        )
        raise _unsafe("later_calls", reason, calls)


def _check_undos(manager: Manager, failed: list[dict[str, Any]]) -> None:
    for undo in (each for each in failed if each.get("outcome") == "unknown"):
        try:
            is_idempotent = getattr(manager.registry.find(undo["undo"])[0], "idempotent", False)
        except NotFound:
            is_idempotent = False
        if not is_idempotent:
            reason = (
                f"It is unknown whether {undo['undo']!r} has undone {undo['callee']!r}, and a "
                "retry would run it once more."
            )
            raise _unsafe("unknown_undo", reason, [undo["undo"]])


async def _check_not_followed(manager: Manager, run: RunRecord) -> None:
    """A restart of the turn, or a turn that follows it, may have done its work."""
    runs = await manager.storage.runs.all_of_thread(run.thread_id)
    states = {each.trace_id: each.state for each in runs}
    for other in runs:
        restarted = (other.spec["restart"] or {}).get("trace_id")
        followed = (other.origin or {}).get("trace_id") or other.spec["from_trace_id"]
        is_over = states[other.trace_id] in (OxyState.FAILED, OxyState.CANCELED)
        if run.trace_id in (restarted, followed) and not is_over:
            reason = (
                f"The turn {other.trace_id!r} has gone on from this one, and may have done its "
                "work. A retry may do that work twice."
            )
            raise _unsafe("followed", reason, [])


def _unsafe(rule: str, reason: str, calls: Sequence[CallRecord | str]) -> Conflict:
    """Returns a refusal that `force` overrides. Its fault names the calls that it is about."""
    names = dict.fromkeys(each if isinstance(each, str) else each.callee for each in calls)
    refusal = Conflict(f"{reason} If that is what you want, insist with force=True.")
    return with_faults(refusal, [Fault(rule, (), [*names])])


def _result(run: RunRecord) -> dict[str, Any]:
    return run.result.extra if run.result else {}

"""Approvals: who may decide one, and which wait for whom."""

import sys
from typing import Any

from oxygraph.errors import Forbidden
from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.policies.guarded_questions import IS_GUARDED
from oxygraph.nodes.tools.approval import approvers_of, is_approval
from oxygraph.schemas import OxyState
from oxygraph.storage.backend import Storage
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.packing import unpack
from oxygraph.storage.runs import RunFilter, RunRecord
from oxygraph.support.digests import digest
from oxygraph.support.faults import Fault, with_faults

INBOX = "approval"  # a kind of document: for each approver, the trace id by approval id
INBOX_PAGE = 100


def approval_id(run: RunRecord, interrupt_id: str) -> str:
    """Returns a question's id in inboxes. A copy's differs, so that a decision has one target."""
    is_inherited = interrupt_id in run.spec.get("inherited", ())
    return digest(run.trace_id, interrupt_id) if is_inherited else interrupt_id


def add_to_inboxes(storage: Storage, run: RunRecord, interrupts: list[dict[str, Any]]) -> None:
    """Puts a paused run's approvals into inboxes, in the same commit as the pause.

    An approval with no approvers goes to the turn's owner.
    """
    is_decided_elsewhere = run.spec["is_hosted"] or run.spec.get("is_isolated")
    for question in () if is_decided_elsewhere else interrupts:
        if is_approval(question["value"]):
            for user in approvers_of(question["value"]) or [run.owner]:
                inbox = storage.documents(INBOX, user)
                inbox.add_later(approval_id(run, question["id"]), run.trace_id, run.thread_id)


async def add_older_pauses(storage: Storage) -> None:
    """Once for each database, files the approvals that paused in format 1, which had no inboxes."""
    upgrades = storage.documents("upgrade")
    if await upgrades.get(INBOX):
        return
    paused, _ = await storage.runs.search_traces(RunFilter(states=[OxyState.PAUSED]), sys.maxsize)
    for run in reversed(paused):
        if run.spec.get("format", 1) == 1:
            add_to_inboxes(storage, run, run.interrupts)
    await upgrades.put(INBOX, True)


async def waiting_for(
    storage: Storage, user: str, limit: int = INBOX_PAGE
) -> list[tuple[RunRecord, dict[str, Any]]]:
    """Returns a user's oldest open approvals with their runs, and deletes entries of ended runs."""
    inbox = storage.documents(INBOX, user)
    waiting: list[tuple[RunRecord, dict[str, Any]]] = []
    for id, trace_id in (await inbox.items()).items():
        if len(waiting) == limit:
            break
        run = await storage.runs.latest(trace_id)
        asking = await _pause_behind(storage, run, id) if run and run.is_active else run
        if asking and (question := open_question(asking, id)):
            waiting.append((asking, await _as_it_will_run(storage, asking, question)))
        elif not run or not (run.is_active or run.is_paused):
            await inbox.delete(id)
    return waiting


async def _as_it_will_run(
    storage: Storage, run: RunRecord, question: dict[str, Any]
) -> dict[str, Any]:
    """A named approver sees the arguments that an output guard keeps from the turn's user."""
    if not (question["value"].get(IS_GUARDED) and approvers_of(question["value"])):
        return question
    asked = dict((await Journal.load(storage, run.trace_id)).approvals.values())
    packed = asked.get(question["id"])
    return question | {"value": unpack(packed)} if packed else question


async def check_may_edit(
    storage: Storage, run: RunRecord, target: CallRecord, component: Oxy | None, by: str | None
) -> None:
    """Raises `Forbidden` if an output for `target` would stand in for someone else's decision.

    The code that made the call could not tell that output from an approved one.
    """
    if by is None:
        return
    journal = await Journal.load(storage, run.trace_id)
    below = {record.call_key: record.callee for record in journal.walk(target)}
    deciders = [(target.callee, getattr(component, "approvers", []))] + [
        (below[key], approvers_of(unpack(question)) or [run.owner or by])
        for (key, _), (_, question) in journal.approvals.items()
        if key in below
    ]
    for callee, approvers in deciders:
        if approvers and by not in approvers:
            refusal = Forbidden(
                f"That output would replace the decision on {callee!r}, which only "
                f"{' or '.join(approvers)} may make. Restart without an output to ask again."
            )
            raise with_faults(refusal, [Fault("approvers", [callee], approvers)])


async def _pause_behind(storage: Storage, active: RunRecord, id: str) -> RunRecord | None:
    """Returns the pause that `active` resumed, if that left the question `id` unanswered."""
    if not active.segment or has_answered(active, id) or active.cancel_requested:
        return None
    runs = await storage.runs.of_trace(active.trace_id)
    return next((run for run in runs if run.segment == active.segment - 1), None)


def open_question(run: RunRecord, id: str) -> dict[str, Any] | None:
    """Returns the question with this inbox id, if the run has paused for it."""
    return next((asked for asked in run.interrupts if approval_id(run, asked["id"]) == id), None)


def has_answered(run: RunRecord, id: str) -> bool:
    """Returns whether the run began with an answer to the question with this inbox id."""
    return any(approval_id(run, interrupt_id) == id for interrupt_id in run.spec["answers"])

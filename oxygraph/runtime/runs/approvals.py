"""Approvals: who may decide one, which wait for whom, and one person's decision."""

from typing import TYPE_CHECKING, Any

from oxygraph.errors import Conflict, NotFound
from oxygraph.nodes.tools.approval import approvers_of, is_approval
from oxygraph.storage.backend import Storage
from oxygraph.storage.runs import RunRecord

if TYPE_CHECKING:
    from oxygraph.runtime.runs.manager import RunManager

INBOX = "approval"  # the kind of document that names a question's trace, in each decider's folder


def add_to_inboxes(storage: Storage, run: RunRecord, interrupts: list[dict[str, Any]]) -> None:
    """Puts a paused run's approvals into inboxes, in the same commit as the pause.

    An approval with no approvers goes to the turn's owner.
    """
    is_decided_elsewhere = run.spec["is_hosted"] or run.spec.get("is_isolated")
    for question in () if is_decided_elsewhere else interrupts:
        if is_approval(question["value"]):
            for user in approvers_of(question["value"]) or [run.owner]:
                inbox = storage.documents(INBOX, user)
                inbox.add_later(question["id"], run.trace_id, run.thread_id)


async def waiting_for(storage: Storage, user: str) -> list[tuple[RunRecord, dict[str, Any]]]:
    """The paused runs and their questions, oldest first. Those that are over leave the inbox."""
    inbox, waiting = storage.documents(INBOX, user), []
    for id, trace_id in (await inbox.items()).items():
        run = await storage.runs.latest(trace_id)
        asking = await _pause_behind(storage, run, id) if run and run.is_active else run
        if asking and (question := _question(asking, id)):
            waiting.append((asking, question))
        elif not run or not (run.is_active or run.is_paused):
            await inbox.delete(id)
    return waiting


async def decide(manager: "RunManager", id: str, answer: object, user: str) -> RunRecord:
    """Resumes the trace. If it is busy with another question's answer, this waits its turn."""
    trace_id = id.isprintable() and await manager.storage.documents(INBOX, user).get(id)
    while trace_id:
        runs = await manager.storage.runs.of_trace(trace_id)
        if decided := next((run for run in runs if id in run.spec["answers"]), None):
            who = decided.spec.get("answered_by") or "someone else"
            raise Conflict(f"The approval {id!r} has been decided already, by {who}.")
        if runs and runs[-1].is_active:
            await manager.wait(runs[-1])
            continue
        if not runs or not _question(runs[-1], id):
            raise Conflict(f"The approval {id!r} no longer waits: its turn has gone on or ended.")
        try:
            return await manager.resume(runs[-1], {id: answer}, by=user)
        except Conflict:
            if (await manager.find(trace_id)).run_id == runs[-1].run_id:
                raise
    raise NotFound(f"No approval {id!r} waits for your decision.")


async def _pause_behind(storage: Storage, active: RunRecord, id: str) -> RunRecord | None:
    """While a turn works on the answer to one of its questions, the others still wait."""
    if not active.segment or id in active.spec["answers"] or active.cancel_requested:
        return None
    runs = await storage.runs.of_trace(active.trace_id)
    return next((run for run in runs if run.segment == active.segment - 1), None)


def _question(run: RunRecord, id: str) -> dict[str, Any] | None:
    return next((question for question in run.interrupts if question["id"] == id), None)

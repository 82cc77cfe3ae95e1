"""Who asks a turn's questions, which answers it rests on, and what became of approved calls."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from oxygraph.errors import NotFound
from oxygraph.nodes.calls.effects import was_cut_off
from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.calls.undone import NOT_UNDONE, UNDONE, extra_of
from oxygraph.nodes.tools.approval import is_approval
from oxygraph.runtime.attempt.starting import ROOT_KEY
from oxygraph.runtime.runs.approvals import approval_id
from oxygraph.runtime.startup.registry import Registry
from oxygraph.runtime.threads.transcript import Turn
from oxygraph.schemas import OxyState
from oxygraph.storage.backend import Storage
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.runs import RunRecord
from oxygraph.support.digests import node_id_of


async def open_questions(
    storage: Storage, registry: Registry, run: RunRecord
) -> list[dict[str, Any]]:
    """Returns a run's interrupts, with what is known of the calls that ask.

    An MCP server's question names that as `server`. An approval of a call whose outcome is unknown
    has its node id as `unknown_call`.
    """
    if not any("response_schema" in each or is_approval(each["value"]) for each in run.interrupts):
        return run.interrupts
    journal = await Journal.load_entries(storage, run.trace_id)
    questions = [dict(each) for each in run.interrupts]
    for question in questions:
        if not (call := await _asking_call(storage, journal, question["id"])):
            continue
        if not is_approval(question["value"]):
            with suppress(NotFound):  # a deploy has removed the tool
                tool, _ = registry.find(call.callee, registry.by_name.get(call.caller))
                question["server"] = getattr(tool, "server_name", None)
        elif was_cut_off(journal, call):
            question["unknown_call"] = call.node_id
    return questions


async def answers_behind(storage: Storage, turn: Turn) -> list[dict[str, Any]]:
    """Returns `turn.answered`, after the answers that a retry or a restart has taken over.

    Each approval also has its call's `fate`.
    """
    own, earlier = turn.answered, list[dict[str, Any]]()
    async for _, original in _originals(storage, turn):
        earlier[:0] = original.answered
    if not earlier and not any(is_approval(each["question"]) for each in own):
        return own
    journal = await Journal.load_entries(storage, turn.last.trace_id)
    taken_over = journal.questions & journal.answered.keys() - {each["id"] for each in own}
    answered = [*{each["id"]: each for each in earlier if each["id"] in taken_over}.values(), *own]
    return [
        each | {"fate": await _fate(storage, journal, turn.last, each["id"])} for each in answered
    ]


async def pauses_behind(storage: Storage, turn: Turn) -> list[tuple[float, float]]:
    """Returns `turn.pauses`, after the pauses within the calls that a retry or a restart reuses.

    Those calls are moved in time when they are copied, so their pauses are moved as far.
    """
    shift, pauses, began = 0.0, turn.pauses, turn.runs[0].created
    async for later, original in _originals(storage, turn):
        new, old = [
            await storage.calls.get(node_id_of(each.last.trace_id, ROOT_KEY))
            for each in (later, original)
        ]
        if not (new and old):
            break
        shift += new.started - old.started
        moved = [(since + shift, min(to + shift, began)) for since, to in original.pauses]
        pauses[:0] = [(since, to) for since, to in moved if since < to]
        began = min(began, original.runs[0].created + shift)
    return pauses


async def outcome_of_decision(
    storage: Storage, trace_id: str, id: str, user: str
) -> dict[str, str | None]:
    """Returns the turn's `state` and the call's `fate`, to the one who has decided on the call."""
    runs = await storage.runs.of_trace(trace_id) if trace_id.isprintable() else []
    for run in (run for run in runs if run.spec.get("answered_by", "") == user):
        for question_id in (each for each in run.spec["answers"] if approval_id(run, each) == id):
            journal = await Journal.load_entries(storage, trace_id)
            fate = await _fate(storage, journal, runs[-1], question_id)
            return {"state": runs[-1].state.name, "fate": fate}
    raise NotFound(f"You have not decided an approval {id!r}.")


async def call_that_asked(storage: Storage, trace_id: str, id: str) -> CallRecord | None:
    """Returns the call that has asked a question. Those within a remote agent are not known."""
    return await _asking_call(storage, await Journal.load_entries(storage, trace_id), id)


async def _originals(storage: Storage, turn: Turn) -> AsyncIterator[tuple[Turn, Turn]]:
    """Yields the turn with the one that it is a retry or a restart of, and so on to the first."""
    while (restart := turn.runs[0].spec.get("restart")) and (
        runs := await storage.runs.of_trace(restart["trace_id"])
    ):
        later, turn = turn, Turn(runs, "")
        yield later, turn


async def _asking_call(storage: Storage, journal: Journal, id: str) -> CallRecord | None:
    key = next((key for (key, _), (asked, _) in journal.approvals.items() if asked == id), None)
    return await storage.calls.get(node_id_of(journal.trace_id, key)) if key else None


async def _fate(storage: Storage, journal: Journal, last: RunRecord, id: str) -> str | None:
    """Returns "undone", "undo_failed", "unknown", or else the name of the call's state.

    It is None if no call of this trace has asked the question, as when a remote agent has.
    """
    if (record := await _asking_call(storage, journal, id)) is None:
        return None
    if last.is_active and not record.finished:
        return OxyState.RUNNING.name
    if last.is_paused and journal.relayed.get(record.call_key):
        return OxyState.PAUSED.name
    extra = extra_of(record)
    if extra.get("outcome") == "unknown" or was_cut_off(journal, record):
        return "unknown"
    marks = (mark for mark in (UNDONE, NOT_UNDONE) if mark in extra)
    return next(marks, record.state.name)

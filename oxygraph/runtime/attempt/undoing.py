"""Undoes the finished calls of a turn that has failed or been cancelled, the last one first.

Invariants:

1. The turn's response is in the journal before the first undo. From then on the turn never goes
   forward: a later attempt or run only goes on undoing.
2. An undo is a call below the one that it undoes, with a key of its own. So it is made once, and
   after a crash it keeps its idempotency key.
3. A trace undoes only what it has done itself, and not what it has reused or copied.
4. Undoing never pauses, since a cancel must end its turn.
5. Only a cancel undoes what came before a call that may have had its effect and must not run twice.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from math import inf
from typing import TYPE_CHECKING, Any

from langgraph.errors import GraphInterrupt

from oxygraph.config import settings
from oxygraph.errors import NotFound, OutcomeUnknown
from oxygraph.nodes.calls.call import Call
from oxygraph.nodes.calls.journal import BEGAN, ENDED, KEY, Journal
from oxygraph.nodes.calls.recording import WORK
from oxygraph.nodes.calls.task_graph import task_graph
from oxygraph.nodes.calls.undone import TOOK_EFFECT, UNDOES, has_mark, names_of, set_marks, undo_key
from oxygraph.nodes.policies.trust import turn_trust
from oxygraph.nodes.tools.base import BaseTool
from oxygraph.nodes.tools.undo import undo_arguments
from oxygraph.prompts import UNKNOWN_OUTCOME
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.request import failure, output_text
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.packing import pack, response_fields, response_from, unpack
from oxygraph.support.codec import plain

if TYPE_CHECKING:
    from oxygraph.runtime.attempt.attempt import Attempt

CANCELLED = "The run was cancelled."
_ENDING = "ending"  # the id of the turn's response in the journal


def is_ending(journal: Journal) -> bool:
    """Returns whether the turn has begun to undo its calls."""
    return _ENDING in journal.values


def ending_of(journal: Journal) -> OxyResponse | None:
    """Returns the response of a turn that has begun to undo its calls, or else None."""
    packed = journal.values.get(_ENDING)
    return response_from(unpack(packed)) if packed else None


def undoable(attempt: "Attempt") -> Iterator[tuple[CallRecord, BaseTool]]:
    """Yields the calls of tools with an `undo` whose work this trace has begun, with the tool."""
    journal = attempt.journal
    adopts = (attempt.spec.restart or {}).get("adopts")
    for key, record in journal.records.items():
        if not journal.has_open_start(key) or key in journal.first_ran_in or not record.is_saved:
            continue
        try:
            tool, _ = attempt.find(record.callee, attempt.registry.by_name.get(record.caller))
        except NotFound:  # a deploy has removed it
            continue
        is_own = adopts or not has_mark(record, "reused")
        if isinstance(tool, BaseTool) and tool.undo and is_own and not has_mark(record, UNDOES):
            yield record, tool


def has_result(record: CallRecord) -> bool:
    """Returns whether a call's work has succeeded, even if a hook has paused or failed since."""
    return bool(record.result) and _result_of_work(record).state is OxyState.COMPLETED


def _result_of_work(record: CallRecord) -> OxyResponse:
    fields = unpack(record.result or b"", f"the result of {record.callee!r}")
    return response_from(fields.get(WORK, fields))


def in_doubt(journal: Journal) -> list[CallRecord]:
    """Returns the calls whose work has begun, and has neither succeeded nor clearly failed."""
    return [
        record
        for key, record in journal.records.items()
        if journal.has_open_start(key) and record.state is not OxyState.COMPLETED
        if not (has_result(record) or has_mark(record, UNDOES, TOOK_EFFECT))
    ]


def _held_until(attempt: "Attempt") -> float:
    """Returns the time before which the calls of a failed turn wait for a person's word."""
    if attempt.mismatch:
        return inf
    ends = [-inf]
    for record in in_doubt(attempt.journal):
        with suppress(NotFound):
            tool, _ = attempt.find(record.callee, attempt.registry.by_name.get(record.caller))
            if not getattr(tool, "idempotent", True):
                ends.append(record.finished or record.started)
    return max(ends)


def _hold(response: OxyResponse, calls: list[tuple[CallRecord, BaseTool]]) -> None:
    response.extra["held_undos"] = [
        {"callee": record.callee, "node_id": record.node_id, "undo": tool.undo}
        for record, tool in calls
    ]
    if isinstance(response.output, str):
        response.output += (
            f" Not undone yet: {names_of(record for record, _ in calls)}."
            " Retry the turn to go on, or cancel it to undo that."
        )


async def undo(attempt: "Attempt", response: OxyResponse) -> bool:
    """Undoes the turn's calls, and says so in `response`. False if there is nothing to undo."""
    journal = attempt.journal
    calls = [(record, tool) for record, tool in undoable(attempt) if has_result(record)]
    if not calls:
        return False
    until = _held_until(attempt) if response.state is OxyState.FAILED else -inf
    held = [call for call in calls if call[0].started <= until]
    is_given_up = bool(held) and attempt.is_cancelled and not attempt.mismatch
    if is_given_up:
        response.state, response.output, response.extra = OxyState.CANCELED, CANCELLED, {}
        held = []
    calls = [call for call in calls if not held or call[0].started > until]
    if calls and (is_given_up or not is_ending(journal)):
        journal.note("result", _ENDING, _ENDING, pack(response_fields(response)))
    if held:
        _hold(response, held)
    if not calls:
        return False
    calls.sort(key=lambda call: call[0].finished or call[0].started, reverse=True)
    undoing = _Undoing(attempt)

    async def undo_all() -> None:
        turn_trust.set(attempt.trust)
        for record, tool in calls:
            await undoing.undo(record, tool)

    # In a graph's task, as any tool is, so that it has the store and may use `@task`.
    await task_graph(None, attempt.services.storage.store).ainvoke({"kept": None}, context=undo_all)
    undoing.report(response)
    return True


class _Undoing:
    """One attempt's pass over the calls to undo."""

    def __init__(self, attempt: "Attempt") -> None:
        self._attempt, self._journal = attempt, attempt.journal
        self._undone: list[tuple[CallRecord, CallRecord]] = []  # each call with its undo
        self._failed: list[tuple[CallRecord, CallRecord]] = []
        self._counted: set[str] = set()  # the turn's own calls that were taken for an undo

    async def undo(self, record: CallRecord, tool: BaseTool) -> None:
        """Undoes one call, unless that has been done, and marks both calls."""
        name = str(tool.undo)
        undoer, _ = self._attempt.find(name)
        assert isinstance(undoer, BaseTool), "start-up has checked that"
        arguments = undo_arguments(tool, undoer, record.input or {}, _result_of_work(record).output)
        undo = self._made_by_the_turn(record, undoer, arguments)
        if undo:
            self._counted.add(undo.call_key)
        if undo and undo.state is not OxyState.COMPLETED:
            self._inherit(undo_key(record.call_key), undo)
        if not undo or undo.state is not OxyState.COMPLETED:
            undo = await self._make(record, name, undoer, arguments)
        is_undone = undo.state is OxyState.COMPLETED
        (self._undone if is_undone else self._failed).append((record, undo))
        set_marks(record, undone=is_undone or None, undo_failed=not is_undone or None)
        set_marks(undo, undoes=record.callee)
        self._journal.save(record)
        self._journal.save(undo)

    def _made_by_the_turn(
        self, record: CallRecord, undoer: BaseTool, arguments: dict[str, Any]
    ) -> CallRecord | None:
        """Finds the same undo among the turn's own later calls, as by a workflow's `except`."""
        records = self._journal.records
        taken = {*map(undo_key, records), *self._counted}
        wanted = plain(arguments)
        for other in records.values():
            is_later = other.started >= (record.finished or record.started)
            if other.callee == undoer.name and is_later and other.call_key not in taken:
                given = other.input or {}
                is_same = all(given.get(name, value) == value for name, value in wanted.items())
                if is_same and self._journal.has_open_start(other.call_key):
                    return other
        return None

    def _inherit(self, key: str, own: CallRecord) -> None:
        """Makes an undo the repeat of the turn's own call, whose outcome is unknown."""
        if key not in self._journal.keys:
            self._journal.note(KEY, key, self._journal.idempotency_key(own))
            self._journal.note(BEGAN, key)

    async def _make(
        self, record: CallRecord, name: str, undoer: BaseTool, arguments: dict[str, Any]
    ) -> CallRecord:
        attempt, journal, key = self._attempt, self._journal, undo_key(record.call_key)
        place = {"caller": record.caller, "caller_category": "agent"}
        place |= {"father_node_id": record.node_id, "callee": name}
        request = attempt.request.clone_with(arguments=arguments)
        vars(request).update(place, call_stack=record.call_stack)
        call = Call(attempt, None, key, request)
        call.is_withheld = self._is_guarded(record)
        call.recorder.remarks[UNDOES] = record.callee
        undo, run_id = call.record, pack(attempt.run.run_id)
        has_failed = undo.finished and undo.state is not OxyState.COMPLETED
        # Each run tries it once, so a later attempt at the same run does not.
        if has_failed and journal.values.get(key) != run_id:
            if not undoer.idempotent and journal.has_open_start(key):
                journal.note(ENDED, key)  # whoever retried has insisted
            journal.reopen(undo)
        journal.note("result", key, key, run_id)
        may_repeat = undoer.idempotent and attempt.run.crashes <= settings.run.max_attempts
        if not undo.finished and not undo.result and journal.has_open_start(key) and not may_repeat:
            self._fail(call, f"An earlier try was cut off. {UNKNOWN_OUTCOME}")
        try:
            await call.execute()
        except GraphInterrupt:
            self._fail(call, "An undo cannot pause. Take the question or the wait out of it.")
        return undo

    def _is_guarded(self, record: CallRecord) -> bool:
        agents = map(self._attempt.registry.agents.get, record.call_stack)
        return any(agent and agent.output_guards for agent in agents)

    def _fail(self, call: Call, cause: str) -> None:
        if call.key not in self._journal.records:
            self._journal.add(call.record)
            call.recorder.record_input(call.request)
        call.recorder.record_output(call.request, response := failure(cause))
        call.record.finished = time.time()
        call.recorder.save_response(response)

    def report(self, response: OxyResponse) -> None:
        """Adds to the response what was undone, and what was not."""
        said = ""
        if self._undone:
            response.extra["undone"] = [_entry(*pair) for pair in self._undone]
            said += f" Undone: {names_of(record for record, _ in self._undone)}."
        if self._failed:
            response.extra["failed_undos"] = [self._failure(*pair) for pair in self._failed]
            said += f" Undoing {names_of(record for record, _ in self._failed)} failed."
            said += " Retry the turn to try that again."
        if isinstance(response.output, str):
            response.output += said

    def _failure(self, record: CallRecord, undo: CallRecord) -> dict[str, Any]:
        entry = _entry(record, undo)
        if self._journal.has_open_start(undo.call_key):
            entry |= OutcomeUnknown.extra
        if not self._is_guarded(record):  # no guard has passed this text
            entry["error"] = output_text(undo.recorded_response().output)
        return entry


def _entry(record: CallRecord, undo: CallRecord) -> dict[str, Any]:
    return {"callee": record.callee, "node_id": record.node_id, "undo": undo.callee}

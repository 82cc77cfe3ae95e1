"""Answers to pauses: which are accepted, and which a trace has been given."""

import time
from collections.abc import Container
from contextlib import suppress
from typing import Any

from oxygraph.errors import Conflict, Forbidden, InvalidRequest, NotFound
from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.tools.approval import approvers_of, is_approval, read_decisions
from oxygraph.nodes.tools.base import BaseTool
from oxygraph.nodes.waits import EXPIRES, deadline_of, in_words, is_wait
from oxygraph.runtime.attempt.root_graph import INTERRUPT
from oxygraph.runtime.runs.alarms import timed_ids
from oxygraph.runtime.runs.approvals import approval_id
from oxygraph.runtime.spec import Chunk
from oxygraph.runtime.startup.services import Services
from oxygraph.storage.runs import RunRecord, RunTable
from oxygraph.support.codec import is_same_json
from oxygraph.support.faults import Fault, faults_of, with_faults


async def check_answers(services: Services, run: RunRecord, answers: Any, by: str | None) -> None:
    """Raises before anything is stored, so the questions stay open. `by` is as in `resume`."""
    asked = {question["id"]: question["value"] for question in run.interrupts}
    if not asked and not answers:
        return
    if not isinstance(answers, dict) or not answers or not answers.keys() <= asked.keys():
        raise InvalidRequest(
            f"Give the answers by interrupt id, as {{id: answer}}. Waiting: {', '.join(asked)}."
        )
    for id, answer in answers.items():
        question = asked[id]
        if is_wait(question) and services.mas.audience.is_user(by):
            raise Forbidden(
                f"A user may not answer {id!r}: the turn {in_words([{'value': question}])}."
            )
        if is_approval(question) and deadline_of(question) <= time.time():
            await _check_not_expired(services, run, id, question[EXPIRES])
        approvers = deciders_of(services, run, question, by)
        if approvers and by not in (None, *approvers):
            route = f"POST /approvals/{approval_id(run, id)}"
            refusal = Forbidden(f"Only {' or '.join(approvers)} may decide this, at {route}.")
            raise with_faults(refusal, [Fault("decider", (), approvers)])
        if is_approval(question):
            decisions = read_decisions(answer, question)
            for action, decision in zip(question["action_requests"], decisions, strict=True):
                if edit := getattr(decision, "edited_action", None):
                    await _check_edit(services, run, id, edit.args, action["args"])


def check_may_answer(services: Services, run: RunRecord, ids: Container[str], user: str) -> None:
    """Raises `Forbidden` unless these questions are for the user whom a graph's config names."""
    for asked in run.interrupts:
        deciders = deciders_of(services, run, asked["value"], user)
        if not deciders and run.owner and services.mas.audience.is_user(user):
            deciders = [run.owner]
        if asked["id"] in ids and deciders and user not in deciders:
            raise Forbidden(f"Only {' or '.join(deciders)} may decide this, and not {user!r}.")


def deciders_of(services: Services, run: RunRecord, question: Any, by: str | None) -> list[str]:
    """Returns the names that `by` must be among to answer a question. With none, `by` may."""
    approvers = approvers_of(question)
    if is_approval(question) and not approvers and by in services.mas.audience.operators:
        return [run.owner] if run.owner else []  # reaching a turn is not deciding for it
    return approvers


async def _check_not_expired(services: Services, run: RunRecord, id: str, expiry: str) -> None:
    """A remote agent's approval is not in the journal, and is checked where it arose."""
    if id in timed_ids(await Journal.load(services.storage, run.trace_id)):
        raise Conflict(f"The approval {id!r} ran out at {expiry}, so its call is rejected.")


async def _check_edit(
    services: Services, run: RunRecord, id: str, edited: dict[str, Any], shown: dict[str, Any]
) -> None:
    """Refuses edited arguments that the tool would not take.

    A remote agent's question is not in the journal, and is checked where it arose.
    """
    journal = await Journal.load(services.storage, run.trace_id)
    for key in (key for (key, _), (asked, _) in journal.approvals.items() if asked == id):
        record, registry = journal.records[key], services.registry
        with suppress(NotFound):  # a deploy has removed the tool
            tool, _ = registry.find(record.callee, registry.by_name.get(record.caller))
            try:
                if isinstance(tool, BaseTool):
                    tool.check_edit(edited, shown)
            except InvalidRequest as error:
                refusal = InvalidRequest(f"The edit does not fit {tool.name!r}. {error}")
                raise with_faults(refusal, faults_of(error)) from None


def without_empty_edits(run: RunRecord, answers: Any) -> Any:
    """Returns checked answers, in which an edit that changes nothing is an approval."""
    asked = {question["id"]: question["value"] for question in run.interrupts}
    return answers and {id: _as_meant(asked[id], answer) for id, answer in answers.items()}


def _as_meant(question: Any, answer: object) -> object:
    if not is_approval(question):
        return answer
    match question["action_requests"], question["review_configs"]:
        case [action], [{"allowed_decisions": [*allowed]}] if "approve" in allowed:
            edit = getattr(read_decisions(answer, question)[0], "edited_action", None)
            if edit and is_same_json(edit.args, action["args"]):
                return {"decisions": [{"type": "approve"}]}
    return answer


async def answers_so_far(runs: RunTable, trace_id: str) -> dict[str, object]:
    """Returns the answers that a trace's runs were given, by interrupt id. The last one counts."""
    given: dict[str, object] = {}
    for run in await runs.of_trace(trace_id):
        given |= run.spec["answers"]
    return given


def without_answered(chunk: Chunk, answered: Container[str]) -> Chunk | None:
    """The chunk without the questions that nobody needs to be asked, or None if that is all."""
    namespace, mode, data = chunk
    if mode not in ("values", "updates") or not data.get(INTERRUPT):
        return chunk
    if waiting := tuple(asked for asked in data[INTERRUPT] if asked.id not in answered):
        return namespace, mode, data | {INTERRUPT: waiting}
    return None

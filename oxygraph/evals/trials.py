"""Runs one case in a sandbox of its own, answers its pauses, and scores it."""

import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from oxygraph.errors import CallFailed, StorageError, describe
from oxygraph.evals.cases import Case, CaseTurn
from oxygraph.evals.checks import Outcome
from oxygraph.evals.meter import Meter
from oxygraph.evals.report import Trial
from oxygraph.evals.scoring import Scoring
from oxygraph.nodes.oxy import Middleware
from oxygraph.nodes.policies.sandbox import Sandbox, copy_of, current_sandbox
from oxygraph.nodes.tools.approval import is_approval
from oxygraph.nodes.waits import SLEEP, is_wait
from oxygraph.runtime.runs.chat import response_of, start_chat
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.trace import read_trace
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import plain
from oxygraph.support.phrases import brief

_MAX_PAUSES = 100


def isolated(
    name: str, middleware: Sequence[Middleware], prompts: Mapping[str, str] | None = None
) -> Sandbox:
    """A sandbox that keeps its runs apart, within a tape's sandbox if there is one."""
    outer = current_sandbox.get() or Sandbox()
    return Sandbox(
        name=name,
        middleware=[*middleware, *outer.middleware],
        prompts={**outer.prompts, **(prompts or {})},
        is_isolated=True,
        is_offline=outer.is_offline,
    )


async def run_trial(
    scoring: Scoring,
    case: Case,
    repeat: int = 1,
    prompts: Mapping[str, str] | None = None,
    middleware: Sequence[Middleware] = (),
) -> Trial:
    """Runs and scores a case once. A failure becomes its `error`, unless the database failed."""
    trial, meter, began = Trial(), Meter(), time.monotonic()
    with isolated(f"{case.id}/{repeat}", [*middleware, meter], prompts).entered():
        for place, turn in enumerate(case.turns, 1):
            try:
                await _run_turn(scoring, case, turn, trial)
            except StorageError:
                raise
            except Exception as error:
                trial.error = describe(error)
            if problem := meter.miss or trial.error:
                trial.error, trial.error_turn = problem, place
                break
    trial.model_calls, trial.usage = meter.model_calls, meter.usage
    trial.seconds = round(time.monotonic() - began, 3)
    return trial


async def _run_turn(scoring: Scoring, case: Case, turn: CaseTurn, trial: Trial) -> None:
    manager = scoring.manager
    payload = {"callee": scoring.agent} | case.arguments
    if trial.trace_ids:  # the conversation has these by now, and may have changed them
        payload = {k: v for k, v in payload.items() if k not in ("group_data", "attachments")}
        payload["from_trace_id"] = trial.trace_ids[-1]
    # A copy, since a run changes its shared_data in place and the case may be repeated.
    payload = copy_of(payload | turn.arguments | {"query": turn.query})
    run = await start_chat(manager, payload, case.user or None)
    trial.group_id = run.thread_id
    trial.trace_ids.append(run.trace_id)
    response = await _through_pauses(manager, run, case.approvals | turn.approvals, turn.answers)
    if response.state in (OxyState.FAILED, OxyState.CANCELED):
        raise CallFailed(str(response.extra.get("error", response.output)))
    trace = await read_trace(manager.storage, await manager.find(run.trace_id))
    outcome = Outcome(case, turn, response, trace)
    trial.output = plain(outcome.output)
    trial.outputs.append(trial.output)
    for check in await scoring.checks_of(outcome):
        check.turn = len(trial.trace_ids)
        trial.checks.append(check)


async def _through_pauses(
    manager: RunManager, run: RunRecord, decisions: Mapping[str, object], answers: Sequence[object]
) -> OxyResponse:
    """Waits for a run and answers its pauses. If the case has no answer, it cancels the run."""
    unused = iter(answers)
    response = await response_of(manager, run)
    try:
        while response.state is OxyState.PAUSED:
            run = await manager.find(run.trace_id)
            if run.segment >= _MAX_PAUSES:
                raise CallFailed(f"The run has paused {_MAX_PAUSES} times, and asks again.")
            given = {q["id"]: _answer(q["value"], decisions, unused) for q in run.interrupts}
            response = await response_of(manager, await manager.resume(run, given, by=None))
    except Exception:
        await manager.cancel_trace(run.trace_id)
        raise
    return response


def _answer(question: Any, decisions: Mapping[str, object], unused: Iterator[object]) -> object:
    if is_wait(question) and question["type"] == SLEEP:  # a case skips it
        return None
    if not is_approval(question):
        for answer in unused:
            return answer
        raise CallFailed(f'The run asks {brief(question)}. Give the case "answers": [...].')
    names = [action["name"] for action in question["action_requests"]]
    for name in names:
        if name not in decisions and "*" not in decisions:
            raise CallFailed(
                f'{name!r} waits for approval. Give the case "approvals": {{"{name}": "approve"}}, '
                'or "reject".'
            )
    return {"decisions": [decisions.get(name) or decisions["*"] for name in names]}

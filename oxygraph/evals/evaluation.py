"""`evaluate`: runs cases against an agent, and reports the score."""

import os
import time
from collections.abc import Sequence
from pathlib import Path

from oxygraph.batches.running import check_count, work_through
from oxygraph.evals.archive import keep_report
from oxygraph.evals.cases import Case, Cases, as_cases
from oxygraph.evals.checks import Scorer
from oxygraph.evals.report import AskedTurn, CaseResult, Report, Trial
from oxygraph.evals.scoring import Scoring
from oxygraph.evals.systems import running
from oxygraph.evals.trials import run_trial
from oxygraph.nodes.policies.sandbox import current_sandbox
from oxygraph.schemas.engine_types import MAS
from oxygraph.support.codec import plain

Scorers = str | Scorer | Sequence[str | Scorer]


async def evaluate(
    mas: MAS,
    cases: Cases,
    *,
    agent: str | None = None,
    scorers: Scorers = "equals",
    rubric: str = "",
    judge: str | None = None,
    repeat: int = 1,
    concurrency: int = 8,
    name: str | None = None,
    progress: bool = True,
) -> Report:
    """Runs each case, with the system's real tools, and stores the report.

    Args:
        mas: The system. If it is not running, it is started and closed again.
        cases: A file's path, or a list of `Case`s or dicts.
        agent: Who is asked. The default is the master agent.
        scorers: How an answer is held against `expected`: "equals", "contains", "judge", or a
            function of an `Outcome`. Of several, the worst score counts.
        rubric: What the judge must find true of each last answer that has no rubric of its own.
        judge: The name of the model that judges. The default is the agent's own.
        repeat: How often each case runs.
        concurrency: How many run at once.
        name: What the report is listed as. The default is the name of the file.
        progress: Whether a bar is drawn on stderr.
    """
    check_count("repeat", repeat)
    if name is None:
        name = Path(cases).name if isinstance(cases, str | os.PathLike) else ""
    listed = as_cases(cases)
    async with running(mas):
        scoring = scoring_for(mas, listed, agent, scorers, rubric, judge)
        trials: dict[tuple[str, int], Trial] = {}
        repeats = range(1, repeat + 1)

        async def run(job: tuple[Case, int]) -> bool:
            case, number = job
            trial = trials[case.id, number] = await run_trial(scoring, case, number)
            return trial.score == 1

        began = time.monotonic()
        jobs = [(case, number) for case in listed for number in repeats]
        await work_through(jobs, run, concurrency, len(jobs), "failed", is_shown=progress)
        sandbox = current_sandbox.get()
        report = Report(
            name=name,
            agent=scoring.agent,
            seconds=round(time.monotonic() - began, 3),
            is_replay=sandbox is not None and sandbox.is_offline,
            cases=[result_of(case, [trials[case.id, n] for n in repeats]) for case in listed],
        )
        await keep_report(mas, report)
    return report


def scoring_for(
    mas: MAS, cases: list[Case], agent: str | None, scorers: Scorers, rubric: str, judge: str | None
) -> Scoring:
    """Makes the `Scoring` for these arguments of `evaluate`, and checks the cases against it."""
    listed = [scorers] if isinstance(scorers, str) or callable(scorers) else [*scorers]
    callee = mas.manager.registry.agent(agent).name
    scoring = Scoring(mas.manager, callee, listed or ["equals"], rubric, judge)
    scoring.check_cases(cases)
    return scoring


def result_of(case: Case, trials: list[Trial]) -> CaseResult:
    """A case's entry in a report."""
    turns = [AskedTurn(query=plain(t.query), expected=plain(t.expected)) for t in case.turns]
    return CaseResult(
        id=case.id,
        query=turns[0].query,
        expected=turns[-1].expected,
        note=case.note,
        trials=trials,
        turns=turns,
    )

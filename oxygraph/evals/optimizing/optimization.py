"""`optimize`: one search, from its cases to its draft."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Literal

from oxygraph.batches.running import check_count
from oxygraph.errors import CallFailed, InvalidRequest, needs_extra, suggest
from oxygraph.evals.archive import keep_report
from oxygraph.evals.cases import Cases, as_cases
from oxygraph.evals.drafts import Draft, current_prompt, keep_draft, prompted_agent
from oxygraph.evals.evaluation import Scorers, result_of, scoring_for
from oxygraph.evals.optimizing.budget import Budget, OutOfBudget
from oxygraph.evals.optimizing.few_shot import add_examples
from oxygraph.evals.optimizing.result import Optimization
from oxygraph.evals.optimizing.search import Search
from oxygraph.evals.optimizing.splitting import Split, split
from oxygraph.evals.report import Report
from oxygraph.evals.scoring import model_named
from oxygraph.evals.systems import running
from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.team import Team
from oxygraph.schemas.engine_types import MAS
from oxygraph.support.codec import to_json
from oxygraph.support.digests import digest

Method = Callable[[Search], Awaitable[None]]

DEFAULT_MAX_CALLS = 1000


async def optimize(
    mas: MAS,
    cases: Cases,
    *,
    agent: str | None = None,
    prompt_of: str | None = None,
    method: Literal["few-shot", "gepa"] = "few-shot",
    max_calls: int | None = None,
    max_usd: float | None = None,
    examples: int = 8,
    reflection_model: str | None = None,
    holdout: float = 0.4,
    seed: int = 0,
    fresh: bool = False,
    scorers: Scorers = "equals",
    rubric: str = "",
    judge: str | None = None,
    concurrency: int = 8,
    progress: bool = True,
) -> Optimization:
    """Searches for a better prompt, with the system's real tools. Nothing goes live.

    If it is interrupted, the same call goes on from where it was. The arguments that are not
    listed here are those of `evaluate`.

    Args:
        prompt_of: The agent whose prompt is improved. The default is the one that is asked.
        method: "few-shot" adds examples. "gepa" has a model rewrite the prompt.
        max_calls: The most model calls, in all. With no limit given, it is 1,000.
        max_usd: The most dollars. Calls that are under way when it is reached still end.
        examples: For "few-shot", the most examples in a prompt.
        reflection_model: For "gepa", the name of the model that writes. Default: the agent's own.
        holdout: The share of the cases that is kept from the search, to measure its result.
        seed: Decides the split of the cases, and the search's random choices.
        fresh: Whether to drop what an interrupted search has found.
    """
    listed = as_cases(cases)
    parts = split(listed, holdout, seed)
    max_calls = DEFAULT_MAX_CALLS if max_calls is None and max_usd is None else max_calls
    _check_budget(parts, max_calls, max_usd)
    async with running(mas):
        scoring = scoring_for(mas, listed, agent, scorers, rubric, judge)
        target = prompted_agent(mas, prompt_of or agent)
        improve = _method(mas, target, method, examples, reflection_model, seed)
        base = await current_prompt(target)
        # All that a stored result depends on, but for the budget, which may be raised.
        names = [getattr(scorer, "__qualname__", str(scorer)) for scorer in scoring.scorers]
        job = [mas.name, scoring.agent, target.name, base, method, names, rubric, judge, listed]
        saved = mas.storage.documents("prompt_search", digest(to_json([*job, holdout, seed])))
        if fresh:
            await saved.clear()
        budget = Budget(max_calls, max_usd, saved)
        await budget.load()
        sharers = _sharing_the_prompt(mas, target)
        search = Search(scoring, sharers, base, parts, budget, saved, concurrency, progress)
        if budget.spent.model_calls:
            search.tell(f"Going on with a search that has made {budget.spent.model_calls} calls.")
        try:
            result = await _search(mas, search, improve, target.name)
        except OutOfBudget:
            raise OutOfBudget(
                f"The budget ran out after {budget.spent.model_calls} model calls, before the "
                "prompts could be measured. Raise it and run this again: what is done is kept."
            ) from None
        if result.after and result.gain > 0:
            result.draft = _draft(search, target, method, result.before, result.after)
            await keep_draft(mas, result.draft)
        await saved.clear()
    return result


def _check_budget(parts: Split, max_calls: int | None, max_usd: float | None) -> None:
    if max_usd is not None and not max_usd > 0:
        raise InvalidRequest(f"max_usd must be above 0, not {max_usd!r}.")
    # Both prompts run on the validation and held-out cases, with a fifth to spare for the last.
    fewest = len(parts.train) + 2 * len(parts.validation) + (11 * len(parts.held_out) + 4) // 5
    if max_calls is not None and max_calls < fewest:
        raise InvalidRequest(
            f"To try even one prompt on these cases takes {fewest} model calls or more, and the "
            f"budget is {max_calls}. Raise it (--max-calls), or give fewer cases."
        )


def _method(
    mas: MAS, target: LocalAgent, method: str, examples: int, model: str | None, seed: int
) -> Method:
    if method == "gepa":
        with needs_extra("gepa", "Reflective rewriting"):
            from oxygraph.evals.optimizing.reflective import rewrite
        model = model_named(mas.manager.registry, model, target.name, "reflection model")
        return partial(rewrite, model=model, seed=seed)
    if method != "few-shot":
        raise InvalidRequest(
            f"There is no method {method!r}. {suggest(method, ['few-shot', 'gepa'])}"
        )
    if model:
        raise InvalidRequest("Only the method 'gepa' uses a reflection model. Choose that.")
    check_count("examples", examples)
    return partial(add_examples, count=examples, seed=seed)


def _sharing_the_prompt(mas: MAS, target: LocalAgent) -> list[str]:
    """Returns every agent that publishing would change, so that the eval measures them all."""
    return [
        name
        for name, other in mas.manager.registry.agents.items()
        if isinstance(other, LocalAgent) and not isinstance(other, Team)
        if (other.live_prompt_key, other.use_live_prompt)
        == (target.live_prompt_key, target.use_live_prompt)
    ]


async def _search(mas: MAS, search: Search, improve: Method, agent: str) -> Optimization:
    budget, cases = search.budget, search.cases
    search.tell(
        f"{len(cases.train)} cases to learn from, {len(cases.validation)} to choose by, and "
        f"{len(cases.held_out)} held out."
    )
    trials = await search.consider(search.base)
    if all(trial.error and not trial.usage for trial in trials):
        raise CallFailed(f"No case could be run, so there is nothing to improve. {trials[0].error}")
    if not any([await search.calls_of_agent(trial) for trial in trials]):
        raise InvalidRequest(f"No case's trace has a call of {agent!r}, so its prompt is untested.")
    # Measured first, since its cost shows how much to keep back for the last measurement.
    before = await _measure(search, search.base, f"{agent}: current prompt, held out")
    budget.reserved_cases, is_out_of_budget = len(cases.held_out), False
    try:
        if not search.is_perfect:
            await improve(search)
    except OutOfBudget:
        is_out_of_budget = True
    budget.reserved_cases, after = 0, None
    if search.best != search.base:
        after = await _measure(search, search.best, f"{agent}: best candidate, held out")
    for report in filter(None, (before, after)):
        await keep_report(mas, report)
    return Optimization(
        agent=agent,
        before=before,
        after=after,
        draft=None,
        candidates=len(search.scores) - 1,
        is_out_of_budget=is_out_of_budget,
        model_calls=budget.spent.model_calls,
        usage=budget.spent.usage,
    )


async def _measure(search: Search, prompt: str, name: str) -> Report:
    search.tell(f"Measuring {name}")
    cases, began = search.cases.held_out, time.monotonic()
    trials = await search.run(prompt, cases, with_bar=True)
    results = [result_of(case, [trial]) for case, trial in zip(cases, trials, strict=True)]
    seconds = round(time.monotonic() - began, 3)
    return Report(name=name, agent=search.scoring.agent, seconds=seconds, cases=results)


def _draft(search: Search, target: LocalAgent, method: str, before: Report, after: Report) -> Draft:
    scores = {
        when: {"score": report.score, "interval": list(report.interval), "report": report.id}
        for when, report in (("before", before), ("after", after))
    }
    return Draft(
        agent=target.name,
        prompt_key=target.live_prompt_key,
        content=search.best,
        base_content=search.base,
        method=method,
        scores={"cases": len(after.cases), "p_value": after.compare(before).p_value, **scores},
    )

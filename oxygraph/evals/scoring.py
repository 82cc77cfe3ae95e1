"""Decides which checks a turn gets, and makes sure beforehand that they can be made."""

from collections.abc import Sequence
from dataclasses import dataclass

from oxygraph.errors import InvalidRequest, NotFound, suggest
from oxygraph.evals.cases import Case
from oxygraph.evals.checks import Outcome, Scorer, equals_expected, holds, own_checks, users_check
from oxygraph.evals.judge import SAME_MEANING, judge
from oxygraph.evals.report import Check
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.startup.registry import Registry
from oxygraph.support.phrases import brief

BUILT_IN = ("equals", "contains", "judge")


@dataclass(frozen=True, slots=True)
class Scoring:
    """How one eval scores. The arguments are those of `evaluate`."""

    manager: RunManager
    agent: str
    scorers: Sequence[str | Scorer]
    rubric: str
    judge_model: str | None

    def check_cases(self, cases: list[Case]) -> None:
        """Raises for a mistake that would waste the eval, or let a case pass unchecked."""
        registry = self.manager.registry
        for scorer in self.scorers:
            if not callable(scorer) and scorer not in BUILT_IN:
                raise InvalidRequest(
                    f"There is no scorer {scorer!r}. {suggest(str(scorer), BUILT_IN)}"
                )
        rubrics = any(turn.rubric for case in cases for turn in case.turns)
        if rubrics or self.rubric or self.judge_model or "judge" in self.scorers:
            self._judge()
        checks_all = self.rubric or any(map(callable, self.scorers))
        for number, case in enumerate(cases, 1):
            try:
                if not checks_all and not any(turn.has_checks for turn in case.turns):
                    raise InvalidRequest(
                        "it has nothing to check. Give it expected, contains, fields, tools, "
                        "no_tools or rubric, or give the eval a rubric or a scorer function."
                    )
                _check_names(registry, case)
            except (InvalidRequest, NotFound) as problem:
                raise InvalidRequest(f"Case {number} ({brief(case.query)}): {problem}") from None

    async def checks_of(self, outcome: Outcome) -> list[Check]:
        """Makes all the checks of one turn.

        Scorers apply to a turn that has `expected`. Functions also apply to the last turn.
        """
        is_last, has_expected = outcome.turn is outcome.case.turns[-1], outcome.expected is not None
        rubric = outcome.turn.rubric or (self.rubric if is_last else "")
        checks = [*own_checks(outcome)]
        for scorer in self.scorers:
            if callable(scorer) and (is_last or has_expected):
                checks.append(await users_check(scorer, outcome))
            elif has_expected and scorer == "equals":
                checks.append(equals_expected(outcome))
            elif has_expected and scorer == "contains":
                checks.append(holds(outcome, [outcome.expected]))
            elif has_expected:
                rubric = rubric or SAME_MEANING
        if rubric:
            checks.append(await judge(self.manager, self._judge(), rubric, outcome))
        return checks

    def _judge(self) -> str:
        return model_named(self.manager.registry, self.judge_model, self.agent, "judge")


def model_named(registry: Registry, name: str | None, agent: str, role: str) -> str:
    """The model of that name, or else the agent's own."""
    models = [key for key, oxy in registry.by_name.items() if oxy.category == "llm"]
    name = name or getattr(registry.agent(agent), "llm_model", "")
    if not name or name not in models:
        raise NotFound(
            f"There is no model {name!r} to be the {role}. {suggest(name or '', models)}"
        )
    return name


def _check_names(registry: Registry, case: Case) -> None:
    """Refuses a case that names an unknown tool. A typo in `no_tools` would always pass."""
    known = {oxy.name: oxy for oxy in registry.by_name.values()}
    for oxy in registry.by_name.values():
        known |= {callee.name: callee for callee in oxy.callees.values()}
    for turn in case.turns:
        if callee := turn.arguments.get("callee"):
            registry.find(str(callee))
        checked = [*(call.name for call in turn.tools or ()), *turn.no_tools]
        for name in (*checked, *(turn.approvals.keys() - {"*"})):
            if name not in known:
                raise NotFound(f"there is no tool or agent {name!r}. {suggest(name, known)}")
            if name in checked and not known[name].is_save_data:
                raise InvalidRequest(
                    f"{name!r} has is_save_data=False, so no trace shows whether it ran."
                )

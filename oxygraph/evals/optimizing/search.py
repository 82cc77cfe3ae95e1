"""`Search`: what both methods use to try a prompt. It keeps each result, and the best prompt.

A method's choices depend only on its seed and on these results. So an interrupted search is
resumed by running it again: it passes through the stored results, at no cost, to where it was.
"""

from dataclasses import dataclass, field
from statistics import fmean

from oxygraph.batches.running import work_through
from oxygraph.errors import CallFailed
from oxygraph.evals.cases import Case
from oxygraph.evals.judge import ask_model
from oxygraph.evals.optimizing.budget import Budget, OutOfBudget
from oxygraph.evals.optimizing.splitting import Split
from oxygraph.evals.report import Trial
from oxygraph.evals.scoring import Scoring
from oxygraph.evals.trials import isolated, run_trial
from oxygraph.runtime.runs.trace import TraceNode, read_trace
from oxygraph.schemas.request import output_text
from oxygraph.storage.documents import Documents
from oxygraph.support.digests import digest
from oxygraph.support.notices import tell


@dataclass
class Search:
    """Tries prompts on cases within a budget, and stores each trial."""

    scoring: Scoring
    agents: list[str]
    """The names of the agents that share the prompt."""
    base: str
    """The prompt to improve on."""
    cases: Split
    budget: Budget
    saved: Documents
    concurrency: int
    is_shown: bool
    scores: dict[str, float] = field(default_factory=dict)
    """Each prompt that was considered, and its score on the validation cases."""
    _trials: dict[str, Trial] = field(default_factory=dict)

    @property
    def best(self) -> str:
        """The prompt with the highest score.

        On a tie the first wins, so the base must be beaten.
        """
        return max(self.scores, key=self.scores.__getitem__)

    @property
    def is_perfect(self) -> bool:
        """Whether no further prompt could be told to be better."""
        return self.scores[self.best] == 1

    @property
    def trial_count(self) -> int:
        """How many different trials it has made or read back."""
        return len(self._trials)

    def tell(self, news: str) -> None:
        """Reports progress."""
        if self.is_shown:
            tell(news)

    async def consider(self, prompt: str) -> list[Trial]:
        """Scores a prompt on the validation cases, which enters it for `best`."""
        is_new = prompt not in self.scores
        name = f"Candidate {len(self.scores)}" if self.scores else "The current prompt"
        trials = await self.run(prompt, self.cases.validation, with_bar=True)
        self.scores[prompt] = fmean(trial.score for trial in trials)
        if is_new:
            calls = self.budget.spent.model_calls
            self.tell(f"{name}: {self.scores[prompt]:.1%} in validation ({calls} calls so far)")
        return trials

    async def run(self, prompt: str, cases: list[Case], *, with_bar: bool = False) -> list[Trial]:
        """A trial of each case with that prompt. Raises `OutOfBudget`."""
        keys = {case.id: digest(prompt, case.id) for case in cases}
        for key in set(keys.values()) - self._trials.keys():
            if stored := await self.saved.get(key):
                self._trials[key] = Trial.model_validate(stored)
        due = [*{case.id: case for case in cases if keys[case.id] not in self._trials}.values()]
        if due and not self.budget.allows(len(due)):
            raise OutOfBudget
        prompts = dict.fromkeys(self.agents, prompt)

        async def run_one(case: Case) -> bool:
            refusals = self.budget.refusals
            trial = await run_trial(self.scoring, case, 1, prompts, [self.budget])
            self.budget.check_prices()
            if self.budget.refusals > refusals:  # so the trial may say nothing of the prompt
                raise OutOfBudget
            self._trials[keys[case.id]] = trial
            if trial.usage or not trial.error:  # an outage must not count again after a resume
                await self.saved.put(keys[case.id], trial.model_dump(mode="json"))
            return trial.score == 1

        is_shown = self.is_shown and with_bar and bool(due)
        await work_through(due, run_one, self.concurrency, len(due), "failed", is_shown=is_shown)
        trials = [self._trials[keys[case.id]] for case in cases]
        self.budget.learn_from(trials)
        return trials

    async def ask(self, model: str, question: str, number: int) -> str | None:
        """A model's reply to the search's question of that number, or None if it was cut off."""
        key = digest("question", str(number), question)
        if (stored := await self.saved.get(key)) is None:
            refusals = self.budget.refusals
            messages = [{"role": "user", "content": question}]
            try:
                with isolated(f"question/{number}", [self.budget]).entered():
                    response = await ask_model(self.scoring.manager, model, messages)
                stored = [output_text(response.output)]
            except CallFailed as failed:
                if self.budget.refusals > refusals:
                    raise OutOfBudget from None
                if failed.extra.get("finish_reason") != "length":
                    raise
                stored = [None]
            self.budget.check_prices()
            await self.saved.put(key, stored)
        reply: str | None = stored[0]
        return reply

    async def calls_of_agent(self, trial: Trial) -> list[TraceNode]:
        """The calls, in a trial's traces, of the agents whose prompt this is."""
        storage = self.scoring.manager.storage
        runs = [await storage.runs.latest(trace_id) for trace_id in trial.trace_ids]
        traces = [await read_trace(storage, run) for run in runs if run]
        return [node for trace in traces for node in trace.nodes if node.callee in self.agents]

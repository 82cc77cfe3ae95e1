"""Rewrites the prompt with GEPA: a model reads the failures, and proposes what to change."""

import asyncio
from collections.abc import Coroutine, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from gepa.api import optimize
from gepa.core.adapter import EvaluationBatch
from gepa.strategies.instruction_proposal import InstructionProposalSignature

from oxygraph.errors import CallFailed
from oxygraph.evals.cases import Case
from oxygraph.evals.checks import call_text, calls_in
from oxygraph.evals.optimizing.search import Search
from oxygraph.evals.report import Trial
from oxygraph.graphs.agent import PLACEHOLDER
from oxygraph.logs import logger
from oxygraph.support.codec import to_text

T = TypeVar("T")
Feedback = Mapping[str, Sequence[Mapping[str, Any]]]

_PROMPT = "prompt"  # the one component of GEPA's candidates
_BATCH = 4
_MAX_CUT_REPLIES = 3
_MAX_TEXT = 1500
_QUESTION = """An assistant works with this system prompt:
```
{prompt}
```

Here is what it did with some inputs, and how that was graded:
{runs}

Write a better system prompt for it. Keep what works. Where it went wrong, state the general rule \
or the fact that it lacked, and the exact form that an answer must have.{placeholders}
Reply with the whole new prompt between two lines of ```."""


async def rewrite(search: Search, model: str, seed: int) -> None:
    """Runs GEPA until the budget is spent, or it finds nothing more to try."""
    adapter = _Adapter(search, model)
    work = asyncio.ensure_future(asyncio.to_thread(adapter.run, seed))
    try:
        await asyncio.shield(work)
    except asyncio.CancelledError:
        await adapter.stop()
        with suppress(Exception):
            await work
        raise


def with_placeholders_of(base: str, proposed: str) -> str | None:
    """The proposal, with the base's line for each placeholder that it lost. None if it adds one."""
    wanted, found = set(PLACEHOLDER.findall(base)), set(PLACEHOLDER.findall(proposed))
    if found - wanted or not proposed.strip():
        return None
    lost = [line for line in base.splitlines() if set(PLACEHOLDER.findall(line)) - found]
    return "\n\n".join([proposed, *lost])


class _Stop(BaseException):
    """Carries an error out through GEPA, which would log an `Exception` and go on."""


class _Adapter:
    """GEPA's view of a search. GEPA blocks, so it runs in a thread and calls back into the loop."""

    def __init__(self, search: Search, model: str) -> None:
        self._search, self._model = search, model
        self._loop = asyncio.get_running_loop()
        self._task: asyncio.Task[Any] | None = None
        self._is_stopped = False
        self._questions = self._cut_replies = self._idle_rounds = self._trial_count = 0

    def run(self, seed: int) -> None:
        cases = self._search.cases
        try:
            optimize(
                seed_candidate={_PROMPT: self._search.base},
                trainset=cases.train,
                valset=cases.validation,
                adapter=self,  # type: ignore[arg-type]
                reflection_minibatch_size=min(_BATCH, len(cases.train)),
                stop_callbacks=self._is_done,
                logger=self,
                seed=seed,
            )
        except _Stop as stop:
            raise stop.args[0] from None

    async def stop(self) -> None:
        """Ends the work under way, and makes GEPA's thread end at its next step."""
        self._is_stopped = True
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    def _wait(self, work: Coroutine[Any, Any, T]) -> T:
        async def run() -> T:
            if self._is_stopped:
                work.close()
                raise CallFailed("The search was stopped.")
            self._task = asyncio.current_task()
            return await work

        try:
            return asyncio.run_coroutine_threadsafe(run(), self._loop).result()
        except Exception as error:
            raise _Stop(error) from None

    def _is_done(self, gepa_state: object) -> bool:
        """Stops GEPA at a full score, or after many idle rounds, which no budget would end."""
        count = self._search.trial_count
        self._idle_rounds = self._idle_rounds + 1 if count == self._trial_count else 0
        self._trial_count = count
        patience = max(2 * len(self._search.cases.train) // _BATCH, 5)
        return self._search.is_perfect or self._idle_rounds > patience

    # What GEPA calls

    def log(self, message: str) -> None:
        logger.debug("gepa: %s", message)

    def evaluate(
        self, batch: list[Case], candidate: dict[str, str], capture_traces: bool = False
    ) -> EvaluationBatch[tuple[Case, Trial], Any]:
        search, prompt = self._search, candidate[_PROMPT]
        is_validation = batch == search.cases.validation
        trials = self._wait(search.consider(prompt) if is_validation else search.run(prompt, batch))
        return EvaluationBatch(
            outputs=[trial.output for trial in trials],
            scores=[trial.score for trial in trials],
            trajectories=[*zip(batch, trials, strict=True)],
        )

    def make_reflective_dataset(
        self,
        candidate: dict[str, str],
        eval_batch: EvaluationBatch[tuple[Case, Trial], Any],
        components_to_update: list[str],
    ) -> Feedback:
        runs = eval_batch.trajectories or ()
        return {_PROMPT: [{"run": self._wait(self._described(*run))} for run in runs]}

    def propose_new_texts(
        self,
        candidate: dict[str, str],
        reflective_dataset: Feedback,
        components_to_update: list[str],
    ) -> dict[str, str]:
        runs = "".join(f"\n{record['run']}\n" for record in reflective_dataset[_PROMPT])
        return {_PROMPT: self._wait(self._proposal(candidate[_PROMPT], runs))}

    # On the event loop

    async def _described(self, case: Case, trial: Trial) -> str:
        lines = []
        for call in await self._search.calls_of_agent(trial):
            lines.append(f"Input: {to_text(call.input.get('query', call.input))}")
            for step in calls_in(call.children):
                lines.append(f"Called {call_text(step.callee, step.input)}: {to_text(step.output)}")
            lines.append(f"Answer: {to_text(call.output)}")
        lines = lines or [f"The assistant was not called for: {to_text(case.query)}"]
        lines.append(f"Grade: {'; '.join(trial.faults) or 'right'}")
        lines += [f"Note: {case.note}"] if case.note else []
        return "\n".join(line[:_MAX_TEXT] for line in lines)

    async def _proposal(self, prompt: str, runs: str) -> str:
        """Asks for a better prompt. Without one it returns the old, whose results are known."""
        names = ", ".join(f"${{{name}}}" for name in dict.fromkeys(PLACEHOLDER.findall(prompt)))
        keep = f" A program fills in {names}: keep each exactly as it is." if names else ""
        self._questions += 1
        question = _QUESTION.format(prompt=prompt, runs=runs, placeholders=keep)
        reply = await self._search.ask(self._model, question, self._questions)
        self._cut_replies = self._cut_replies + 1 if reply is None else 0
        if self._cut_replies == _MAX_CUT_REPLIES:
            raise CallFailed(
                f"The model {self._model!r} was cut off {_MAX_CUT_REPLIES} times in a row as it "
                "wrote a prompt. Name a reflection model with a higher max_tokens."
            )
        proposed = InstructionProposalSignature.output_extractor(reply or "")["new_instruction"]
        return with_placeholders_of(self._search.base, proposed) or prompt

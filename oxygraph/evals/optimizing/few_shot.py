"""Adds examples to the prompt, and keeps the set of them that scores best."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest
from random import Random

from oxygraph.evals.checks import call_text, calls_in
from oxygraph.evals.optimizing.search import Search
from oxygraph.graphs.agent import PLACEHOLDER
from oxygraph.support.codec import plain, to_text

_HEADING = "\n\nExamples of right answers:\n"
_CLOSING = "\nAnswer in the same way."
_MAX_CANDIDATES = 12
_MAX_EXAMPLE_LENGTH = 2000


@dataclass(frozen=True, slots=True)
class _Example:
    query: str
    answer: str
    calls: tuple[str, ...] = ()
    is_correction: bool = False
    is_handoff: bool = False

    def __str__(self) -> str:
        steps = "".join(f"(You first call {call}.)\n" for call in self.calls)
        ending = f"(You call {self.answer}.)" if self.is_handoff else f"Answer: {self.answer}"
        return f"\nInput: {self.query}\n{steps}{ending}\n"


async def add_examples(search: Search, count: int, seed: int) -> None:
    """Tries sets of up to `count` examples, until the budget or the sets run out."""
    examples = await _examples(search)
    if not examples:
        search.tell("No training case gave an example: none passed, and none has `expected`.")
    # An earlier search's examples are replaced. Text that a person added after them stays.
    before, _, rest = search.base.partition(_HEADING)
    _, closing, after = rest.partition(_CLOSING)
    if not closing or PLACEHOLDER.search(rest.removesuffix(after)):
        before, after = search.base, ""
    for chosen in _sets(examples, count, Random(seed)):
        if search.is_perfect:
            return
        await search.consider(f"{before}{_HEADING}{''.join(map(str, chosen))}{_CLOSING}{after}")


async def _examples(search: Search) -> list[_Example]:
    """What the agent did in the runs that passed, and `expected` for those that it got wrong."""
    train = search.cases.train
    found = []
    for case, trial in zip(train, await search.run(search.base, train, with_bar=True), strict=True):
        # Only the first call: a later one may make no sense without its conversation.
        for call in (await search.calls_of_agent(trial))[:1]:
            query = to_text(call.input.get("query", call.input))
            steps = tuple(call_text(c.callee, c.input) for c in calls_in(call.children))
            # For a sub-agent, or where tools are due, `expected` is not all that must be shown.
            can_correct = call.caller == "user" and not (steps or case.tools or case.then)
            if call.extra.get("agent", call.callee) != call.callee:  # the answer is another's
                if trial.score == 1 and call.children:
                    transfer = f"transfer_to_{call.children[-1].callee}"
                    found.append(_Example(query, transfer, steps[:-1], is_handoff=True))
            elif trial.score == 1:
                found.append(_Example(query, to_text(call.output), steps))
            elif can_correct and case.expected is not None:
                found.append(_Example(query, to_text(plain(case.expected)), is_correction=True))
    # A `${name}` in a user's text would be filled in like one of the prompt's own.
    usable = (e for e in found if not PLACEHOLDER.search(str(e)) and _CLOSING not in str(e))
    return [
        example for example in dict.fromkeys(usable) if len(str(example)) <= _MAX_EXAMPLE_LENGTH
    ]


def _sets(examples: list[_Example], count: int, random: Random) -> Iterator[list[_Example]]:
    """Random sets that show as many different answers as they can. Every third has only passes."""
    passes = [example for example in examples if not example.is_correction]
    for number in range(1, _MAX_CANDIDATES + 1) if examples else ():
        pool = passes if passes and number % 3 == 0 else examples
        by_answer: dict[str, list[_Example]] = {}
        for example in random.sample(pool, len(pool)):
            by_answer.setdefault(example.answer.strip().casefold(), []).append(example)
        chosen = [example for example in chain(*zip_longest(*by_answer.values())) if example]
        yield random.sample(chosen[:count], min(count, len(chosen)))

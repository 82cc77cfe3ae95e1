"""Divides cases into those to learn from, those to choose by, and those to measure on."""

from dataclasses import dataclass
from random import Random

from oxygraph.errors import InvalidRequest
from oxygraph.evals.cases import Case
from oxygraph.support.codec import to_text

_FEWEST = 6


@dataclass(frozen=True, slots=True)
class Split:
    """Three sets of cases with no query in common."""

    train: list[Case]
    """Examples and feedback come from these."""
    validation: list[Case]
    """The best prompt is chosen by these."""
    held_out: list[Case]
    """These play no part in the search."""


def split(cases: list[Case], holdout: float, seed: int) -> Split:
    """Divides the cases at random, so that each set gets its share of each expected answer.

    Cases that ask the same stay together.
    """
    if not 0 < holdout < 1:
        raise InvalidRequest(f"holdout is a share of the cases, such as 0.4, not {holdout!r}.")
    by_query: dict[str, list[Case]] = {}
    # Sort by the query first: an exported case has its trace's id, which is random.
    for case in sorted(cases, key=lambda case: (case.asked, case.id)):
        asked = to_text([turn.query for turn in case.turns])
        by_query.setdefault(" ".join(asked.casefold().split()), []).append(case)
    if len(by_query) < _FEWEST:
        raise InvalidRequest(
            f"Optimizing needs at least {_FEWEST} different queries, to keep some apart, and "
            f"there are {len(by_query)}. With fewer than 50, a gain is hard to tell from luck."
        )
    random = Random(seed)
    groups = random.sample([*by_query.values()], len(by_query))
    by_answer: dict[str, list[list[Case]]] = {}
    for group in groups:
        by_answer.setdefault(to_text(group[0].turns[-1].expected).casefold(), []).append(group)
    shares = ((1 - holdout) / 2, (1 - holdout) / 2, holdout)
    parts: list[list[Case]] = [[], [], []]
    for dealt, group in enumerate(group for groups in by_answer.values() for group in groups):
        # The first three leave no set empty. Then each goes to the set that is furthest behind.
        behind = min(range(3), key=lambda part: len(parts[part]) / shares[part])
        parts[dealt if dealt < 3 else behind] += group
    return Split(*parts)

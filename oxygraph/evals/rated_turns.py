"""Rates the turns of real conversations, and finds those that are worth learning from."""

from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from oxygraph.errors import InvalidRequest, describe
from oxygraph.evals.systems import running
from oxygraph.runtime.attempt.edits import has_edited
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.threads.ratings import Rating, RatingType, ratings_of, store_rating
from oxygraph.runtime.threads.transcript import Turn, read_turns
from oxygraph.schemas import OxyState
from oxygraph.schemas.engine_types import MAS


async def rate(mas: MAS, trace_id: str, rating: RatingType, comment: str | None = None) -> None:
    """Likes or dislikes a turn's answer, as the web page does."""
    try:
        given = Rating(trace_id=trace_id, rating_type=rating, comment=comment)
    except ValidationError as error:
        raise InvalidRequest(f"Bad rating. {describe(error)}") from None
    async with running(mas, needs_models=False):
        await store_rating(mas.manager, given, None)


@dataclass(slots=True)
class Sample:
    """One turn that was rated or chosen."""

    earlier: list[Turn]
    """The completed turns that led to it, oldest first."""
    turn: Turn
    """The turn as it first ran."""
    right: Turn | None
    """Itself or its correction, whichever has the right answer. None if neither is known to."""
    comment: str
    """What the person who rated it wrote."""


async def samples(
    manager: RunManager, trace_ids: Iterable[str] | None, rating: RatingType | None
) -> AsyncIterator[Sample]:
    """The chosen traces, or else the rated ones. A turn and its reruns give one sample."""
    if rating not in (None, "like", "dislike"):
        raise InvalidRequest(f'rating must be "like" or "dislike", not {rating!r}.')
    # Of several people's ratings of one turn, the latest counts.
    rated = {r["trace_id"]: r for r in await ratings_of(manager.storage, None).of_all_folders()}
    if trace_ids is None:
        wanted = [(r["group_id"], id) for id, r in rated.items()]
    else:
        ids = [trace_ids] if isinstance(trace_ids, str) else trace_ids
        wanted = [(run.thread_id, run.trace_id) for run in [await manager.find(id) for id in ids]]
    by_thread: dict[str, list[str]] = {}
    for thread_id, trace_id in wanted:
        if rating in (None, rated.get(trace_id, {}).get("rating_type")):
            by_thread.setdefault(thread_id, []).append(trace_id)
    for thread_id, chosen in by_thread.items():
        turns = await read_turns(manager.storage, thread_id)
        for first in dict.fromkeys(_reruns_behind(turns, id)[-1] for id in chosen if id in turns):
            yield _sample(turns, first, chosen, rated)


def _reruns_behind(turns: dict[str, Turn], trace_id: str) -> list[str]:
    """The trace, the one that it is a rerun of, and so on to the first."""
    restart = turns[trace_id].runs[0].spec.get("restart")
    original = restart and restart["trace_id"]
    return [trace_id, *(_reruns_behind(turns, original) if original in turns else ())]


def _sample(turns: dict[str, Turn], first: str, chosen: list[str], rated: dict[str, Any]) -> Sample:
    family = [id for id in turns if _reruns_behind(turns, id)[-1] == first]

    def rank(id: str) -> int:
        """How sure it is that the answer is right. An edit and a like count 2 each, a choice 1."""
        rating = rated.get(id, {}).get("rating_type")
        if turns[id].last.state is not OxyState.COMPLETED or rating == "dislike":
            return 0
        is_edited = has_edited(turns[id].runs[0].spec.get("restart"))
        return 2 * is_edited + 2 * (rating == "like") or int(id in chosen)

    best = max(reversed(family), key=rank)  # of equals, the latest
    comments = (rated.get(id, {}).get("comment") for id in family)
    earlier: list[Turn] = []
    parent = turns.get(turns[first].parent)
    while parent:
        if parent.last.state is OxyState.COMPLETED:
            earlier.insert(0, parent)
        parent = turns.get(parent.parent)
    right = turns[best] if rank(best) else None
    return Sample(earlier, turns[first], right, " ".join(filter(None, comments)))

"""OxyGent's two reports on ratings. Each caller sees their own conversations."""

from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query

from oxygraph.runtime.runs.trace import timestamp
from oxygraph.runtime.threads.ratings import ratings_of
from oxygraph.runtime.threads.transcript import Turn, read_turn
from oxygraph.schemas.request import output_text
from oxygraph.server.chat_api.ratings import rating_stats
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.storage.runs import RunFilter
from oxygraph.support.codec import to_text

MAX_TURNS = 2000  # the history is made of so many of the newest turns

Json = dict[str, Any]

router = APIRouter(tags=["Ratings"])


@router.get("/analytics/ratings")
async def rating_analytics(
    manager: Manager, owner: Owner, days: Annotated[int, Query(ge=0, le=3650)] = 7
) -> JsonReply:
    """The likes and dislikes of today and of so many days before it, in UTC."""
    now = datetime.now(UTC)
    start = now.replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days)
    ratings = await ratings_of(manager.storage, owner).written_since(start.timestamp())
    daily: dict[str, dict[str, int]] = defaultdict(lambda: {"like": 0, "dislike": 0})
    for moment, rating in ratings.values():
        daily[timestamp(moment)[:10]][rating["rating_type"]] += 1
    counts = Counter(rating["rating_type"] for _, rating in ratings.values())
    period = {"start_date": start.isoformat(), "end_date": now.isoformat(), "days": days}
    return envelope(
        {
            "total_ratings": len(ratings),
            "like_count": counts["like"],
            "dislike_count": counts["dislike"],
            "satisfaction_rate": round(100 * counts["like"] / max(len(ratings), 1), 2),
            "daily_stats": daily,
            "time_range": period,
        }
    )


@router.get("/history_with_ratings")
async def history_with_ratings(
    manager: Manager,
    owner: Owner,
    page: Annotated[int, Query(ge=1)] = 1,
    page_size: Annotated[int, Query(ge=1, le=200)] = 20,
    rating_filter: Literal["all", "liked", "disliked", "unrated"] = "all",
    search_term: Annotated[str, Query(max_length=1000)] = "",
) -> JsonReply:
    """Conversations, newest first, with those of their turns that hold `search_term`."""
    storage, term = manager.storage, search_term.strip().casefold()
    runs, total = await storage.runs.search_traces(RunFilter(owner=manager.reach(owner)), MAX_TURNS)
    ratings = await ratings_of(storage, owner).written_since(0)
    by_conversation: dict[str, list[Json]] = defaultdict(list)
    for run in runs:
        turn = _shown(await read_turn(storage, run) if run.segment else Turn([run], ""), ratings)
        if any(term in turn[key].casefold() for key in ("trace_id", "callee", "input", "output")):
            by_conversation[run.thread_id].append(turn)
    groups = [_group(id, turns) for id, turns in by_conversation.items()]
    groups = [group for group in groups if _passes(group, rating_filter)]
    groups.sort(key=lambda group: group["latest_create_time"], reverse=True)
    return envelope(
        {
            "conversation_groups": groups[(page - 1) * page_size :][:page_size],
            "total": len(groups),
            "page": page,
            "page_size": page_size,
            "total_pages": -(-len(groups) // page_size),
            "is_complete": total <= MAX_TURNS,
        }
    )


def _shown(turn: Turn, ratings: dict[str, tuple[float, Json]]) -> Json:
    first, result = turn.runs[0], turn.last.result
    moment, rating = ratings.get(first.trace_id, (0, None))
    about = {"rating_id": first.trace_id, "create_time": timestamp(moment)}
    return {
        "trace_id": first.trace_id,
        "from_trace_id": (first.origin or {}).get("trace_id", first.spec["from_trace_id"]),
        "callee": first.spec["callee"],
        "input": to_text({"query": turn.query}),
        "output": output_text(result.output) if result else "",
        "create_time": timestamp(first.created),
        "rating_stats": rating and rating_stats(first.trace_id, rating),
        "rating_history": [rating | about] if rating else [],
    }


def _group(group_id: str, turns: list[Json]) -> Json:
    turns.sort(key=lambda turn: turn["create_time"])
    counts = Counter(rating["rating_type"] for turn in turns for rating in turn["rating_history"])
    return {
        "group_id": group_id,
        "conversations": turns,
        "conversation_count": len(turns),
        "latest_create_time": turns[-1]["create_time"],
        "total_likes": counts["like"],
        "total_dislikes": counts["dislike"],
        "has_rating": bool(counts),
    }


def _passes(group: Json, rating_filter: str) -> bool:
    by_filter: dict[str, bool] = {
        "all": True,
        "liked": group["total_likes"] > 0,
        "disliked": group["total_dislikes"] > 0,
        "unrated": not group["has_rating"],
    }
    return by_filter[rating_filter]

"""Likes and dislikes of answers, and their export as chat JSON Lines."""

from collections.abc import AsyncIterator, Mapping
from typing import Any

from fastapi import APIRouter
from fastapi.responses import StreamingResponse

from oxygraph.graphs.turns import UNFINISHED
from oxygraph.runtime.threads.ratings import Rating, RatingType, ratings_of, store_rating
from oxygraph.runtime.threads.transcript import Turn, read_turns
from oxygraph.schemas import OxyState
from oxygraph.schemas.messages import ChatMessage
from oxygraph.schemas.request import output_text
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.support.codec import to_json_line, to_text

_ANSWERED = (OxyState.COMPLETED, OxyState.SKIPPED)

router = APIRouter(tags=["Ratings"])


class JsonLines(StreamingResponse):
    """A streamed response of JSON Lines."""

    media_type = "application/jsonl"


@router.post("/rating")
async def rate(rating: Rating, manager: Manager, owner: Owner) -> JsonReply:
    """Rates a turn's answer, in place of any earlier rating."""
    stored = await store_rating(manager, rating, owner)
    return envelope(
        {"rating_id": stored["trace_id"], "stats": rating_stats(stored["trace_id"], stored)}
    )


@router.get("/rating/{trace_id}")
async def read_rating(trace_id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Returns the caller's rating of a turn."""
    run = await manager.find(trace_id, owner)
    rating = await ratings_of(manager.storage, owner).get(run.trace_id)
    return envelope(rating_stats(run.trace_id, rating))


@router.delete("/rating/{trace_id}")
async def withdraw_rating(trace_id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Deletes the caller's rating of a turn."""
    run = await manager.find(trace_id, owner)
    await ratings_of(manager.storage, owner).delete(run.trace_id)
    return envelope()


@router.get("/ratings/export", response_class=JsonLines)
async def export_ratings(
    manager: Manager, owner: Owner, rating_type: RatingType | None = None
) -> JsonLines:
    """A line for each rated answer, with the `messages` of its branch up to and including it."""
    by_conversation: dict[str, list[dict[str, Any]]] = {}
    for rating in (await ratings_of(manager.storage, owner).items()).values():
        if rating_type in (None, rating["rating_type"]):
            by_conversation.setdefault(rating["group_id"], []).append(rating)

    async def lines() -> AsyncIterator[bytes]:
        for group_id, ratings in by_conversation.items():
            turns = await read_turns(manager.storage, group_id)
            for rating in ratings:
                if messages := _messages(turns, rating["trace_id"]):  # else deleted meanwhile
                    yield to_json_line({"messages": messages} | rating) + b"\n"

    return JsonLines(lines())


def rating_stats(trace_id: str, rating: Mapping[str, object] | None) -> dict[str, Any]:
    """Returns a rating as OxyGent's counts. Here a caller has at most one rating of a trace."""
    rating_type = rating and rating["rating_type"]
    return {
        "trace_id": trace_id,
        "like_count": int(rating_type == "like"),
        "dislike_count": int(rating_type == "dislike"),
        "total_ratings": int(rating is not None),
        "satisfaction_rate": 100.0 if rating_type == "like" else 0.0,
    }


def _messages(turns: dict[str, Turn], trace_id: str) -> list[ChatMessage]:
    """Returns the messages that lead to a turn's answer, and that answer.

    An earlier turn that was stopped or failed has the stand-in that the model got for it.
    """
    newest_first: list[ChatMessage] = []
    turn = turns.get(trace_id)
    while turn:
        result = turn.last.result
        is_answered = result and (result.state in _ANSWERED or not newest_first)
        answer = output_text(result.output) if result and is_answered else UNFINISHED
        query = turn.query if isinstance(turn.query, list) else to_text(turn.query)
        newest_first.append({"role": "assistant", "content": answer})
        newest_first.append({"role": "user", "content": query})
        turn = turns.get(turn.parent)
    return newest_first[::-1]

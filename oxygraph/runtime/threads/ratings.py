"""Likes and dislikes of answers."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from oxygraph.errors import Conflict
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyState
from oxygraph.storage.backend import Storage
from oxygraph.storage.documents import Documents

RatingType = Literal["like", "dislike"]


class Rating(BaseModel):
    """What one caller thinks of one turn's answer."""

    trace_id: str
    rating_type: RatingType
    comment: str | None = Field(default=None, max_length=500)


def ratings_of(storage: Storage, owner: str | None) -> Documents:
    """Returns one caller's ratings, by trace id."""
    return storage.documents("rating", owner or "")


async def store_rating(manager: RunManager, rating: Rating, owner: str | None) -> dict[str, Any]:
    """Replaces the caller's earlier rating of that turn, and returns what is stored."""
    run = await manager.find(rating.trace_id, owner)
    if run.is_active or run.state is OxyState.PAUSED:
        raise Conflict(f"The trace {run.trace_id!r} has no answer yet. Rate it once it has ended.")
    stored = rating.model_dump() | {"trace_id": run.trace_id, "group_id": run.thread_id}
    await ratings_of(manager.storage, owner).put(run.trace_id, stored, thread_id=run.thread_id)
    return stored

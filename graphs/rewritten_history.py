"""Keeps what a user's graph has made of its earlier messages, such as a summary.

The agent's memory has each turn as it was. So a rewrite is stored with a digest of the messages
that it stands for, and takes their place for as long as the memory begins with them.
"""

from collections.abc import Sequence
from typing import TypedDict

from langchain_core.messages import AnyMessage

from oxygraph.support.digests import digest


class Rewrite(TypedDict):
    """The `messages` that stand for the memory's first `count`, whose digest is `of`."""

    messages: list[AnyMessage]
    count: int
    of: str


def rewrite_of(given: Sequence[AnyMessage], left: Sequence[AnyMessage]) -> Rewrite | None:
    """Returns what a graph has left of the memory and the query, or None if it has only added."""
    if (of := _digest(given)) == _digest(left[: len(given)]):
        return None
    return Rewrite(messages=[*left], count=len(given), of=of)


def rewritten(given: list[AnyMessage], rewrite: Rewrite | None) -> list[AnyMessage]:
    """Returns the memory and the query, with an earlier turn's rewrite if that still fits."""
    if rewrite and _digest(given[:-1][: rewrite["count"]]) == rewrite["of"]:
        return [*rewrite["messages"], *given[rewrite["count"] :]]
    return given


def _digest(messages: Sequence[AnyMessage]) -> str:
    """Leaves out the ids, which the memory does not keep."""
    return digest(*(part for message in messages for part in (message.type, str(message.text))))

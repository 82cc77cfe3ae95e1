"""Keeps what a user's graph has made of its messages, where the agent's memory would lose that.

The memory has each turn's query, tool calls and answer, but no summary and no word of a reviewer.
So the graph's messages are stored with a digest of the memory that they stand for, and take its
place for as long as the memory begins so.
"""

from collections.abc import Sequence
from copy import deepcopy
from itertools import takewhile
from typing import Any, TypedDict

from langchain_core.messages import (
    AIMessage,
    AnyMessage,
    BaseMessage,
    HumanMessage,
    convert_to_messages,
)

from oxygraph.graphs.protocols import for_model
from oxygraph.graphs.state import is_answer
from oxygraph.graphs.turns import with_steps
from oxygraph.nodes.llms.echo import with_own_echoes
from oxygraph.support.digests import digest


class Rewrite(TypedDict):
    """The `messages` that stand for a turn, and the `count` entries up to its query."""

    messages: list[AnyMessage]
    count: int
    of: str  # the digest of those entries


class History:
    """What a graph is told. `entries` are those of a short memory, and then any messages."""

    def __init__(self, entries: Sequence[Any], rewrite: Rewrite | None = None) -> None:
        self._said = convert_to_messages(entries)
        start, end = _in_place(self._said, rewrite) if rewrite else ([], 0)
        self.rewrite = rewrite if end else None
        """The earlier turn's rewrite, if it still fits."""
        self.messages = [*deepcopy(start), *_unfolded(entries[end:])]
        """The graph's input."""
        self._count, self._given = len(self.messages), _digest(self.messages)

    def is_lossy(self, left: Sequence[AnyMessage], graph_name: str | None) -> bool:
        """Returns whether the next turn's memory would lack something that the graph has left."""
        return _digest(left[: self._count]) != self._given or any(
            isinstance(message, HumanMessage)
            or getattr(message, "artifact", None) is not None
            or (isinstance(message, AIMessage) and message.name not in (None, graph_name))
            for message in left[self._count :]
        )

    def rewritten_as(self, left: Sequence[AnyMessage]) -> Rewrite:
        """Returns the rewrite by which a later turn gets these messages."""
        return Rewrite(messages=[*left], count=len(self._said), of=_digest(self._said))


def _in_place(said: list[BaseMessage], rewrite: Rewrite) -> tuple[list[BaseMessage], int]:
    """Returns a rewrite's messages, and how many entries they stand for: 0 if it does not fit."""
    count, kept = rewrite["count"], list[BaseMessage](rewrite["messages"])
    turn = [*takewhile(lambda message: not isinstance(message, HumanMessage), said[count:])]
    texts = [message.text for message in turn]
    is_whole = turn and {*texts[:-1]} <= {message.text for message in kept}
    if not is_whole or _digest(said[:count]) != rewrite["of"]:
        return [], 0
    # The answer is the memory's, since a guard or a hook may have changed the graph's.
    if kept and is_answer(kept[-1]) and kept[-1].text not in texts:
        kept.pop()
    if not (kept and is_answer(kept[-1]) and kept[-1].text == texts[-1]):
        kept.append(AIMessage(texts[-1]))
    return kept, count + len(turn)


def _unfolded(entries: Sequence[Any]) -> list[BaseMessage]:
    memory = [entry for entry in entries if not isinstance(entry, BaseMessage)]
    shown = with_own_echoes(for_model(with_steps(memory)), "")
    return [*convert_to_messages(shown), *entries[len(memory) :]]


def _digest(messages: Sequence[BaseMessage]) -> str:
    """Leaves out the ids, which the memory does not keep."""
    return digest(*(part for message in messages for part in (message.type, str(message.text))))

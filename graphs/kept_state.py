"""Carries the state of a user's graph from one turn of a conversation to the next.

Each call runs the graph afresh, with the agent's memory as its `messages`. The other keys travel in
`group_data`, so they follow a conversation that is branched, copied or taken back.
"""

import logging
import operator
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from langgraph.channels import BinaryOperatorAggregate, LastValue, Topic
from langgraph.channels.delta import DeltaChannel
from langgraph.types import Overwrite

from oxygraph.graphs.graph_shape import LocalGraph
from oxygraph.graphs.rewritten_history import Rewrite
from oxygraph.nodes.tools.reminding import STATE_OF
from oxygraph.schemas import OxyRequest
from oxygraph.support.codec import as_list, is_same_json
from oxygraph.support.langgraph_internals import PREVIOUS

logger = logging.getLogger("oxygraph")

REWRITE = "messages"  # among the kept keys: what the graph has made of its earlier messages

_MADE_FOR_THREADS = ("langchain_create_agent", "deepagents")
_OF_ONE_TURN = ("messages", "structured_response")
_REDUCED = (BinaryOperatorAggregate, DeltaChannel)
_UNSET = object()


def expects_a_thread(graph: LocalGraph) -> bool:
    """Returns whether a graph has a checkpointer, or is an agent that LangChain has built."""
    maker = (graph.config or {}).get("metadata", {}).get("ls_integration")
    return bool(graph.checkpointer) or (graph.checkpointer is None and maker in _MADE_FOR_THREADS)


class KeptState:
    """The keys of one graph that outlast a turn."""

    def __init__(self, graph: LocalGraph) -> None:
        self._graph = graph
        self._starts = as_list(graph.input_channels)
        # A private key may point into `messages`, as the place of deepagents' summary does.
        public = [
            key
            for key in as_list(graph.stream_channels_asis)
            if not key.startswith("_") and key not in (*_OF_ONE_TURN, *self._starts)
        ]
        self.keys = [key for key in (*public, PREVIOUS) if _lasts(graph.channels.get(key))]

    def graph(self) -> LocalGraph:
        """Returns the graph with the kept keys as inputs too, even those that its schema omits."""
        return self._graph.copy({"input_channels": [*self._starts, *self.keys]})

    def read(self, request: OxyRequest) -> dict[str, Any]:
        """Returns a copy of what is kept for this caller."""
        return deepcopy(dict(request.group_data.get(_key(request), {})))

    def input_of(self, kept: dict[str, Any], input: Any) -> dict[str, Any]:
        """Returns the input for `graph()`. What was kept is written first, and `input` over it."""
        kept = deepcopy(kept)  # a reducer may change a value in place
        channels, start = self._graph.channels, self._graph.input_channels
        values = {
            key: Overwrite(kept[key]) if isinstance(channels[key], _REDUCED) else kept[key]
            for key in self.keys
            if key in kept
        }
        return values | ({start: input} if isinstance(start, str) else input)

    def keep(
        self,
        request: OxyRequest,
        began_with: Mapping[str, Any],
        values: Mapping[str, Any],
        rewrite: Rewrite | None,
    ) -> None:
        """Stores the graph's last values for this caller's next call.

        A parallel call may have stored its own since this one began. Its changes stay.
        """
        if not request.is_save_history:
            return
        ours = {key: values[key] for key in self.keys if key in values}
        ours |= {REWRITE: rewrite} if rewrite else {}
        if not (ours or began_with):
            return
        for key, theirs in self.read(request).items():
            base = began_with.get(key, _UNSET)
            if key in self.keys and not _is_same(theirs, base):
                ours[key] = self._joined(request, key, base, theirs, ours.get(key, base))
        request.group_data[_key(request)] = deepcopy(ours)

    def _joined(self, request: OxyRequest, key: str, base: Any, theirs: Any, ours: Any) -> Any:
        """Returns a key's value with the changes of two calls that both began with `base`."""
        channel: Any = self._graph.channels[key]
        if base is _UNSET and channel.is_available():  # a reducer's empty value
            base = channel.get()
        if _is_same(ours, base):
            return theirs
        if _is_same(theirs, base):
            return ours
        if not isinstance(channel, LastValue) and type(ours) is type(theirs):
            base = type(ours)() if base is _UNSET and isinstance(ours, list | dict) else base
            match base, ours:
                case list(), list() if _is_same(ours[: len(base)], base):
                    return theirs + ours[len(base) :]
                case set(), set():
                    return (theirs - (base - ours)) | (ours - base)
                case dict(), dict():
                    new = {k: v for k, v in ours.items() if not _is_same(v, base.get(k, _UNSET))}
                    return {k: v for k, v in theirs.items() if k in ours or k not in base} | new
                case int() | float(), _ if getattr(channel, "operator", None) is operator.add:
                    return theirs + ours - base
        if not _is_same(ours, theirs):
            logger.warning(
                "Parallel calls of %r have both changed %r. The later one's value is kept.",
                *(request.callee, key),
            )
        return ours


def _is_same(one: object, other: object) -> bool:
    return one is other if one is _UNSET or other is _UNSET else is_same_json(one, other)


def _lasts(channel: object) -> bool:
    is_log = isinstance(channel, Topic) and channel.accumulate
    return is_log or isinstance(channel, (LastValue, *_REDUCED))


def _key(request: OxyRequest) -> str:
    return STATE_OF + request.session_name

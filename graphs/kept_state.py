"""Carries the state of a user's graph from one turn of a conversation to the next.

Each call runs the graph afresh, with the agent's memory as its `messages`. The other keys travel in
`group_data`, so they follow a conversation that is branched, copied or taken back.
"""

import logging
import operator
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from langchain_core.messages import AnyMessage
from langgraph.channels import BinaryOperatorAggregate, LastValue, Topic
from langgraph.channels.delta import DeltaChannel
from langgraph.types import Overwrite

from oxygraph.graphs.graph_shape import LocalGraph, is_langchains
from oxygraph.graphs.rewritten_history import History
from oxygraph.nodes.tools.reminding import STATE_OF
from oxygraph.schemas import OxyRequest
from oxygraph.support.codec import as_list, is_same_json
from oxygraph.support.langgraph_internals import PREVIOUS

logger = logging.getLogger("oxygraph")

REWRITE = "messages"  # among the kept keys: what the graph has made of its earlier messages

_OF_ONE_TURN = ("messages", "structured_response")
_REDUCED = (BinaryOperatorAggregate, DeltaChannel)
_UNSET = object()


def expects_a_thread(graph: LocalGraph) -> bool:
    """Returns whether a graph has a checkpointer, or is an agent that LangChain has built."""
    return bool(graph.checkpointer) or (graph.checkpointer is None and is_langchains(graph))


class KeptState:
    """The keys of one graph that outlast a turn."""

    def __init__(self, graph: LocalGraph) -> None:
        self._graph = graph
        self._starts = as_list(graph.input_channels)
        keys = dict.fromkeys([*as_list(graph.stream_channels_asis), PREVIOUS])
        lasting = (key for key in keys if _lasts(graph.channels.get(key)))
        self.keys = [key for key in lasting if key not in (*_OF_ONE_TURN, *self._starts)]
        # A private key may point into `messages`, as the place of deepagents' summary does. So it
        # lasts only as long as the rewrite that has those.
        self._private = {key for key in self.keys if key.startswith("_") and key != PREVIOUS}

    def graph(self) -> LocalGraph:
        """Returns the graph with the kept keys as inputs too, even those that its schema omits."""
        return self._graph.copy({"input_channels": [*self._starts, *self.keys]})

    def read(self, request: OxyRequest) -> dict[str, Any]:
        """Returns a copy of what is kept for this caller."""
        return deepcopy(dict(request.group_data.get(_key(request), {})))

    def fitting(self, kept: dict[str, Any], history: History | None) -> dict[str, Any]:
        """Returns what is kept, less what belongs to messages that the graph no longer gets."""
        is_stale = history and not history.rewrite
        return {k: v for k, v in kept.items() if not (is_stale and k in self._private)}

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
        history: History | None,
        left: Sequence[AnyMessage],
    ) -> None:
        """Stores the graph's last values, and the messages that it has `left`, for the next call.

        A parallel call may have stored its own since this one began. Its changes stay.
        """
        if not request.is_save_history:
            return
        ours = {key: values[key] for key in self.keys if key in values}
        if history and left:
            private = self._private & ours.keys()
            has_moved = any(not _is_same(ours[k], began_with.get(k, _UNSET)) for k in private)
            if has_moved or history.is_lossy(left, self._graph.name):
                ours[REWRITE] = history.rewritten_as(left)
            elif history.rewrite:
                ours[REWRITE] = history.rewrite
        if not (ours or began_with):
            return
        for key, theirs in self.read(request).items():
            base = began_with.get(key, _UNSET)
            is_joined = key in self.keys and not (history and key in self._private)
            if is_joined and not _is_same(theirs, base):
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
                    for k in new.keys() & theirs.keys():
                        if not any(_is_same(theirs[k], v) for v in (new[k], base.get(k, _UNSET))):
                            _report_overwritten(request, f"{key}[{k!r}]")
                    return {k: v for k, v in theirs.items() if k in ours or k not in base} | new
                case int() | float(), _ if getattr(channel, "operator", None) is operator.add:
                    return theirs + ours - base
        if not _is_same(ours, theirs):
            _report_overwritten(request, key)
        return ours


def _report_overwritten(request: OxyRequest, place: str) -> None:
    remarks: dict[str, Any] = request.frame.recorder.remarks
    remarks["overwritten_state"] = sorted({*remarks.get("overwritten_state", ()), place})
    logger.warning(
        "Parallel calls of %r have both changed %s. The later one's value is kept.",
        *(request.callee, place),
    )


def _is_same(one: object, other: object) -> bool:
    return one is other if one is _UNSET or other is _UNSET else is_same_json(one, other)


def _lasts(channel: object) -> bool:
    is_log = isinstance(channel, Topic) and channel.accumulate
    return is_log or isinstance(channel, (LastValue, *_REDUCED))


def _key(request: OxyRequest) -> str:
    return STATE_OF + request.session_name

"""Carries the state of a user's graph from one turn of a conversation to the next.

Each call runs the graph afresh, with the agent's memory as its `messages`. The other keys travel in
`group_data`, so they follow a conversation that is branched, copied or taken back.
"""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from langgraph.channels import BinaryOperatorAggregate, LastValue, Topic
from langgraph.channels.delta import DeltaChannel
from langgraph.types import Overwrite

from oxygraph.graphs.graph_shape import LocalGraph
from oxygraph.nodes.tools.reminding import STATE_OF
from oxygraph.schemas import OxyRequest
from oxygraph.support.codec import as_list
from oxygraph.support.langgraph_internals import PREVIOUS

_MADE_FOR_THREADS = ("langchain_create_agent", "deepagents")
_OF_ONE_TURN = ("messages", "structured_response")
_REDUCED = (BinaryOperatorAggregate, DeltaChannel)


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

    def input_of(self, request: OxyRequest, input: Any) -> dict[str, Any]:
        """Returns the input for `graph()`. What was kept is written first, and `input` over it."""
        kept = deepcopy(request.group_data.get(_key(request), {}))
        channels, start = self._graph.channels, self._graph.input_channels
        values = {
            key: Overwrite(kept[key]) if isinstance(channels[key], _REDUCED) else kept[key]
            for key in self.keys
            if key in kept
        }
        return values | ({start: input} if isinstance(start, str) else input)

    def keep(self, request: OxyRequest, values: Mapping[str, Any]) -> None:
        """Stores the graph's last values for this caller's next call."""
        if request.is_save_history and (kept := {k: values[k] for k in self.keys if k in values}):
            request.group_data[_key(request)] = deepcopy(kept)


def _lasts(channel: object) -> bool:
    is_log = isinstance(channel, Topic) and channel.accumulate
    return is_log or isinstance(channel, (LastValue, *_REDUCED))


def _key(request: OxyRequest) -> str:
    return STATE_OF + request.session_name

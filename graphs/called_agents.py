"""Shows the sub-agents that a workflow's code calls, for which its graph has no nodes."""

from collections.abc import Iterator, Mapping
from typing import Any

from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.graph import Graph
from langgraph.graph.state import CompiledStateGraph
from langgraph.pregel import Pregel
from langgraph.pregel.protocol import PregelProtocol

Subgraph = PregelProtocol[Any, Any, Any, Any]


class CallingGraph(CompiledStateGraph[Any, Any, Any, Any]):
    """A graph with a node that may call other graphs, which are listed and drawn as subgraphs."""

    def __init__(
        self, *, caller: str = "", called: Mapping[str, Subgraph] | None = None, **fields: Any
    ) -> None:
        super().__init__(**fields)
        self.caller = caller
        """The node whose code calls sub-agents, if no nodes stand for them."""
        self.called = called or {}
        """The graphs of those sub-agents, by name."""

    def get_subgraphs(
        self, *, namespace: str | None = None, recurse: bool = False
    ) -> Iterator[tuple[str, Subgraph]]:
        """Yields the graph of each sub-agent, with its name."""
        yield from super().get_subgraphs(namespace=namespace, recurse=recurse)
        for name, graph in self.called.items():
            first, _, rest = (namespace or name).partition("|")
            if first != name:
                continue
            if not rest:
                yield name, graph
            if recurse and namespace != name and isinstance(graph, Pregel):
                below = graph.get_subgraphs(namespace=rest or None, recurse=True)
                yield from ((f"{name}|{path}", inner) for path, inner in below)

    def get_graph(self, config: RunnableConfig | None = None, *, xray: int | bool = False) -> Graph:
        """Returns the steps and the sub-agents. With `xray`, it has the sub-agents' steps too."""
        drawn = super().get_graph(config, xray=0 if self.called else xray)
        for name, graph in self.called.items():
            self._add(drawn, name, graph.get_graph(config, xray=_deeper(xray)) if xray else None)
        return drawn

    async def aget_graph(
        self, config: RunnableConfig | None = None, *, xray: int | bool = False
    ) -> Graph:
        """Returns what `get_graph` does."""
        drawn = await super().aget_graph(config, xray=0 if self.called else xray)
        for name, graph in self.called.items():
            steps = await graph.aget_graph(config, xray=_deeper(xray)) if xray else None
            self._add(drawn, name, steps)
        return drawn

    def _add(self, drawn: Graph, name: str, steps: Graph | None) -> None:
        caller = drawn.nodes[self.caller]
        if steps and steps.first_node() and steps.last_node():
            first, last = drawn.extend(steps, prefix=name)
        else:
            first = last = drawn.add_node(self.called[name], name)
        assert first and last
        drawn.add_edge(caller, first, conditional=True)
        drawn.add_edge(last, caller)


def _deeper(xray: int | bool) -> int | bool:
    return xray if xray is True else xray - 1

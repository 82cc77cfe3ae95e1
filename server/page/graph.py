"""An agent's StateGraph, as nodes and edges to draw."""

from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query
from langgraph.pregel import Pregel

from oxygraph.errors import NotFound, describe, suggest
from oxygraph.graphs.capabilities.handoffs import Handoffs
from oxygraph.graphs.graph_agent import GraphAgent
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import agents_in_view

router = APIRouter()


@router.get("/graph")
async def read_graph(
    agent: str, manager: Manager, owner: Owner, path: Annotated[tuple[str, ...], Query()] = ()
) -> JsonReply:
    """Returns the nodes and edges of an agent's graph, or of the subgraph at `path`.

    A node that runs a sub-agent has that one's name as its `agent`. One that `has_graph` holds a
    subgraph, which is read by adding the node's id to `path`.
    """
    agents = agents_in_view(manager, owner)
    if (flow := agents.get(agent)) is None:
        raise NotFound(f"There is no agent {agent!r}. {suggest(agent, agents)}")
    graph: Any = flow.graph if isinstance(flow, GraphAgent) else flow.compiled
    for node in path:
        if (graph := _subgraphs(graph).get(node)) is None:
            raise NotFound(f"The node {node!r} of {agent!r} holds no graph.")
    try:
        drawing = await graph.aget_graph()
    except Exception as error:  # a user's graph may defy drawing, and a remote one is fetched
        raise HTTPException(424, f"The graph cannot be read. {describe(error)}") from None
    names = {id(other.compiled): name for name, other in manager.registry.agents.items()}
    inner = _subgraphs(graph)
    if handoffs := flow.capability(Handoffs):
        inner |= {handoffs.node_of(n): manager.registry.agent(n).compiled for n in flow.successors}
    return envelope(
        {
            "pattern": type(flow).__name__,
            "description": flow.desc,
            "nodes": [
                {"id": node, "agent": names.get(id(inner.get(node))), "has_graph": node in inner}
                for node in drawing.nodes
            ],
            "edges": [
                {"source": edge.source, "target": edge.target, "conditional": edge.conditional}
                for edge in drawing.edges
            ],
        }
    )


def _subgraphs(graph: object) -> dict[str, object]:
    return dict(graph.get_subgraphs()) if isinstance(graph, Pregel) else {}

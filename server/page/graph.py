"""An agent's StateGraph, as nodes and edges to draw."""

from fastapi import APIRouter

from oxygraph.server.dependencies import Manager
from oxygraph.server.responses import JsonReply, envelope

router = APIRouter()


@router.get("/graph")
async def read_graph(agent: str, manager: Manager) -> JsonReply:
    """A node that runs a sub-agent has that one's name as its `agent`."""
    flow = manager.registry.agent(agent)
    drawing = await flow.compiled.aget_graph()
    names = {id(other.compiled): name for name, other in manager.registry.agents.items()}
    sub_agents = {node: names.get(id(graph)) for node, graph in flow.compiled.get_subgraphs()}
    return envelope(
        {
            "pattern": type(flow).__name__,
            "description": flow.desc,
            "nodes": [{"id": node, "agent": sub_agents.get(node)} for node in drawing.nodes],
            "edges": [
                {"source": edge.source, "target": edge.target, "conditional": edge.conditional}
                for edge in drawing.edges
            ],
        }
    )

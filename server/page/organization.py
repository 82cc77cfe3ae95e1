"""Every agent, as trees of who may call whom."""

from typing import Any

from fastapi import APIRouter

from oxygraph.server.dependencies import Manager
from oxygraph.server.responses import JsonReply, envelope

router = APIRouter()


@router.get("/organization")
async def read_organization(manager: Manager) -> JsonReply:
    """Returns the master's tree, and one for each agent that none calls, as after a handoff."""
    registry = manager.registry
    called = {
        callee.name for agent in registry.agents.values() for callee in agent.callees.values()
    }
    trees: list[dict[str, Any]] = [registry.organization()] if registry.master_name else []
    for name, agent in registry.agents.items():
        if name not in called and name != registry.master_name:
            trees.append(registry.organization(agent))
    return envelope({"trees": trees})

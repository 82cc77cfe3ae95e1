"""The agents that a caller may look at, as trees of who may call whom."""

from typing import Any

from fastapi import APIRouter

from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import agents_in_view

router = APIRouter()


@router.get("/organization")
async def read_organization(manager: Manager, owner: Owner) -> JsonReply:
    """Returns the master's tree, and one for each agent that none calls, as after a handoff."""
    registry, agents = manager.registry, agents_in_view(manager, owner)
    called = {callee.name for agent in agents.values() for callee in agent.callees.values()}
    trees: list[dict[str, Any]] = [registry.organization()] if registry.master_name else []
    for name, agent in agents.items():
        if name not in called and name != registry.master_name:
            trees.append(registry.organization(agent))
    return envelope({"trees": trees})

"""Who is looking at the page, and what waits for them."""

from fastapi import APIRouter

from oxygraph.config import settings
from oxygraph.nodes.workspace.tool import has_workspace
from oxygraph.runtime.runs.approvals import waiting_for
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.boundary import agents_for
from oxygraph.server.security.permissions import may_edit

router = APIRouter()


@router.get("/caller")
async def read_caller(manager: Manager, owner: Owner) -> JsonReply:
    """Returns the caller's name, their rights, and the ids of the approvals that wait for them."""
    waiting = await waiting_for(manager.storage, owner or "")
    ids = [question["id"] for _, question in waiting]
    rights = {"is_user": manager.audience.is_user(owner), "may_edit": may_edit(manager, owner)}
    agents = list(agents_for(manager, owner))
    files = {
        "max_upload_bytes": settings.server.max_upload_bytes,
        "has_workspace": has_workspace(manager.registry.by_name.values()),
    }
    return envelope({"name": owner or "", "agents": agents, "approvals": ids} | rights | files)

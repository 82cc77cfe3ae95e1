"""Who is looking at the page, and what waits for them."""

from contextlib import suppress

from fastapi import APIRouter

from oxygraph.config import settings
from oxygraph.errors import DailyLimitReached
from oxygraph.nodes.policies.trust import Trust
from oxygraph.nodes.workspace.tool import has_workspace
from oxygraph.runtime.runs.approvals import waiting_for
from oxygraph.runtime.runs.manager import RunManager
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
    limit = {"daily_limit": await _used_up_limit(manager, owner)}
    agents = list(agents_for(manager, owner))
    files = {
        "max_upload_bytes": settings.server.max_upload_bytes,
        "has_workspace": has_workspace(manager.registry.by_name.values()),
    }
    about = {"name": owner or "", "agents": agents, "approvals": ids}
    return envelope(about | rights | limit | files)


async def _used_up_limit(manager: RunManager, owner: str | None) -> dict[str, str] | None:
    """Returns the daily `limit` that would refuse the caller's next turn, and its `resets_at`."""
    if daily := manager.services.mas.daily_limits:
        with suppress(Exception):  # the page must open even if the program's function fails
            try:
                await daily.check(Trust(owner or "", manager.audience.is_user(owner)))
            except DailyLimitReached as reached:
                return {"limit": reached.limit, "resets_at": reached.resets_at.isoformat()}
    return None

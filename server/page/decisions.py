"""What the one who decides on a call may know of it. An approver sees nothing else of the turn."""

from contextlib import suppress

from fastapi import APIRouter

from oxygraph.errors import NotFound
from oxygraph.nodes.tools.approval import is_approval
from oxygraph.nodes.tools.base import BaseTool
from oxygraph.runtime.runs.answers import deciders_of
from oxygraph.runtime.runs.approvals import approval_id
from oxygraph.runtime.runs.chat import component_of
from oxygraph.runtime.runs.decisions import call_that_asked, outcome_of_decision
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import may_read

router = APIRouter()


@router.get("/turns/{trace_id}/decisions/{id}")
async def read_decided(trace_id: str, id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Returns the turn's `state`, and the `fate` of a call that the caller has decided on.

    Until they have, it returns the `args_schema` that an edit must fit, or None if it is unknown.
    """
    with suppress(NotFound):
        return envelope(await outcome_of_decision(manager.storage, trace_id, id, owner or ""))
    question_id = await _question_for(manager, trace_id, id, owner)
    call = await call_that_asked(manager.storage, trace_id, question_id)
    tool = call and component_of(manager, call)
    return envelope({"args_schema": tool.visible_schema() if isinstance(tool, BaseTool) else None})


async def _question_for(manager: RunManager, trace_id: str, id: str, caller: str | None) -> str:
    """Finds an approval that is the caller's to decide, by its id in the chat or in the inbox."""
    for run in await manager.storage.runs.of_trace(trace_id) if trace_id.isprintable() else []:
        for asked in run.interrupts:
            if id in (asked["id"], approval_id(run, asked["id"])) and is_approval(asked["value"]):
                names = deciders_of(manager.services, run, asked["value"], caller or "")
                is_reader = may_read(manager, caller, run.thread_id, run.owner)
                if caller in names if names else is_reader:
                    return str(asked["id"])
    raise NotFound(f"No approval {id!r} is yours to decide.")

"""What came of a decision, for an approver who may see nothing else of the turn."""

from fastapi import APIRouter

from oxygraph.runtime.runs.decisions import outcome_of_decision
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope

router = APIRouter()


@router.get("/turns/{trace_id}/decisions/{id}")
async def read_decided(trace_id: str, id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Returns the turn's `state`, and the `fate` of a call that the caller has decided on."""
    return envelope(await outcome_of_decision(manager.storage, trace_id, id, owner or ""))

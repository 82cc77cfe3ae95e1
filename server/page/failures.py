"""Why a turn failed, or where it was stopped."""

from fastapi import APIRouter

from oxygraph.runtime.runs.retrying import failure_of
from oxygraph.runtime.runs.stops import stop_of
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import find_to_read

router = APIRouter()


@router.get("/turns/{trace_id}/failure")
async def read_failure(trace_id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Returns the call that made a turn fail. `node_id` is None if no call began."""
    run = await find_to_read(manager, trace_id, owner)
    return envelope(await failure_of(manager.storage, run.trace_id))


@router.get("/turns/{trace_id}/stop")
async def read_stop(trace_id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Returns the call at which to restart a stopped turn, and what that would repeat."""
    run = await find_to_read(manager, trace_id, owner)
    return envelope(await stop_of(manager, run.trace_id))

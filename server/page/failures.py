"""Why a turn failed, or where it was stopped."""

from fastapi import APIRouter

from oxygraph.nodes.calls.journal import Journal
from oxygraph.runtime.attempt.reuse import Reuse
from oxygraph.runtime.runs.retrying import failure_of
from oxygraph.schemas import OxyState
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import find_to_read

router = APIRouter()

_ENDED_BY_ITSELF = (OxyState.COMPLETED, OxyState.FAILED, OxyState.SKIPPED)


@router.get("/turns/{trace_id}/failure")
async def read_failure(trace_id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Returns the call that made a turn fail. `node_id` is None if no call began."""
    run = await find_to_read(manager, trace_id, owner)
    return envelope(await failure_of(manager.storage, run.trace_id))


@router.get("/turns/{trace_id}/stop")
async def read_stop(trace_id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Returns the call at which to restart a stopped turn. `node_id` is None if no call began.

    `repeated` names what that would run once more, though it may have had its effect.
    """
    run = await find_to_read(manager, trace_id, owner)
    journal = await Journal.load(manager.storage, run.trace_id)
    target, calls = None, journal.children("")
    while calls:
        target = calls[0]
        calls = [c for c in journal.children(target.node_id) if c.state not in _ENDED_BY_ITSELF]
    if target is None:
        return envelope({"node_id": None, "repeated": []})
    reuse, components = Reuse(journal, target), manager.registry.by_name
    repeated = {
        call.callee: None
        for call in reuse.acts_among([*reuse.targets, *reuse.later])
        if call.state is OxyState.COMPLETED
        or not getattr(components.get(call.callee), "idempotent", False)
    }
    return envelope({"node_id": target.node_id, "repeated": [*repeated]})

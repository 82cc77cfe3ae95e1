"""Why a turn failed."""

from fastapi import APIRouter

from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.calls.undone import extra_of
from oxygraph.runtime.attempt.reuse import Reuse
from oxygraph.schemas import OxyState
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import find_to_read

router = APIRouter()


@router.get("/turns/{trace_id}/failure")
async def read_failure(trace_id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Returns the call that made a turn fail. `node_id` is None if no call began."""
    run = await find_to_read(manager, trace_id, owner)
    journal = await Journal.load(manager.storage, run.trace_id)
    if not (calls := journal.children("")):
        return envelope({"node_id": None})
    reuse = Reuse(journal)
    while calls:
        calls = reuse.causes(failed := calls[-1])
    # A model's fallbacks are below it, and the last one's error is the turn's.
    below = [r for r in reuse.walk(failed) if r.state is OxyState.FAILED]
    cause = below[-1] if below and failed.node_type == "llm" else failed
    about = {"callee": cause.callee, "category": cause.node_type}
    return envelope({"node_id": failed.node_id, "kind": extra_of(cause).get("error_kind")} | about)

"""Why a turn failed, or where it was stopped."""

from fastapi import APIRouter

from oxygraph.runtime.attempt.starting import ROOT_KEY
from oxygraph.runtime.runs.retrying import failure_of
from oxygraph.runtime.runs.stops import stop_of
from oxygraph.runtime.runs.trace import TraceNode
from oxygraph.schemas import OxyState
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import find_to_read
from oxygraph.storage.backend import Storage
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import to_text
from oxygraph.support.digests import node_id_of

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


async def friendly_text_of(storage: Storage, run: RunRecord) -> str | None:
    """Returns what the program has said in place of a failure's cause, if it has.

    The turn's output goes on with notes on its calls, which the page words by itself. The output
    of the agent's own call does not.
    """
    if run.state is not OxyState.FAILED or not run.result or not run.result.output:
        return None
    output = to_text(run.result.output)
    if output.startswith(str(run.result.extra.get("error", ""))):
        return None
    record = await storage.calls.get(node_id_of(run.trace_id, ROOT_KEY))
    said = record and TraceNode(record).output
    return said if isinstance(said, str) and output.startswith(said) else output

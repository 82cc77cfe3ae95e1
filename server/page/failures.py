"""Why a turn failed, and how to try it again with the fewest calls repeated."""

from contextlib import suppress

import orjson
from fastapi import APIRouter

from oxygraph.errors import Conflict
from oxygraph.graphs.graph_agent import GraphAgent
from oxygraph.graphs.remote import RemoteAgent
from oxygraph.runtime.attempt.restart import reusable
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyState
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import find_to_read
from oxygraph.storage.calls import CallRecord

router = APIRouter()


@router.get("/turns/{trace_id}/failure")
async def read_failure(trace_id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Returns what made a turn fail, and where to restart it.

    `node_id` is where to restart, if any call began. `repeats` names what would act again.
    """
    run = await find_to_read(manager, trace_id, owner)
    records = await manager.storage.calls.of_trace(run.trace_id)
    chain = _failures_down_from(records[0], records) if records else []
    if not chain:
        return envelope({"node_id": None, "repeats": []})
    # A model's fallbacks are below it, and it deserves another chance before they do.
    last = next((n for n, record in enumerate(chain) if record.node_type == "llm"), len(chain))
    for target in reversed(chain[: last + 1]):
        with suppress(Conflict):  # at the root, which comes last, there is none
            kept = {record.node_id for record in reusable(records, target)}
            break
    repeats = [r.callee for r in records if r.node_id not in kept and _has_acted(manager, r)]
    return envelope(
        {
            "node_id": target.node_id,
            "repeats": list(dict.fromkeys(repeats)),
            "callee": chain[-1].callee,
            "category": chain[-1].node_type,
            "kind": _extra(chain[-1]).get("error_kind"),
        }
    )


def _failures_down_from(record: CallRecord, records: list[CallRecord]) -> list[CallRecord]:
    """Returns a call, the callee whose failure made it fail, that one's callee, and so on.

    A callee's failure counts as the cause if its caller has begun no other call since.
    """
    below = [each for each in records if each.father_node_id == record.node_id]
    for child in below:
        if child.state is OxyState.FAILED and (child.finished or 0) >= below[-1].started:
            return [record, *_failures_down_from(child, records)]
    return [record]


def _has_acted(manager: RunManager, record: CallRecord) -> bool:
    """Whether it is a tool that ran, or an agent whose tools leave no records here."""
    if record.node_type == "agent":
        return isinstance(manager.registry.agents.get(record.callee), GraphAgent | RemoteAgent)
    has_not_run = record.state is OxyState.SKIPPED or "edited" in _extra(record)
    return record.node_type != "llm" and not has_not_run


def _extra(record: CallRecord) -> dict[str, object]:
    return dict(orjson.loads(record.output or b"{}").get("extra", {}))

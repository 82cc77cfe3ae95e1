"""A run as a client sees it: its record, and what it came to."""

from typing import Any

from oxygraph.runtime.attempt.root_graph import INTERRUPT
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.sight import Sight
from oxygraph.schemas import OxyState
from oxygraph.server.agent_api.catalog import built_in_id
from oxygraph.server.agent_api.fields import timestamp
from oxygraph.server.agent_api.shapes import Run, RunStatus
from oxygraph.server.agent_api.snapshots import address, graph_of
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import to_text

NOTES = "agent_api"  # this dialect's key in a run's notes

STATUSES: dict[OxyState, RunStatus] = {
    OxyState.CREATED: "pending",
    OxyState.RUNNING: "running",
    OxyState.COMPLETED: "success",
    OxyState.SKIPPED: "success",
    OxyState.FAILED: "error",
    OxyState.PAUSED: "interrupted",
    OxyState.CANCELED: "interrupted",
}


def own_notes(run: RunRecord) -> dict[str, Any]:
    """Returns what this API stored with a run. It is empty for a run that came by another route."""
    notes: dict[str, object] = run.spec["notes"].get(NOTES, {})
    return notes


def run_view(run: RunRecord) -> Run:
    """Returns a run in the API's format."""
    notes, call = own_notes(run), run.spec["graph"] or {}
    return {
        "run_id": run.run_id,
        "thread_id": run.thread_id,
        "assistant_id": notes.get("assistant_id") or built_in_id(run.spec["callee"]),
        "created_at": timestamp(run.created),
        "updated_at": timestamp(run.updated),
        "status": STATUSES[run.state],
        "metadata": notes.get("metadata", {}),
        "kwargs": {
            "input": call["input"] if call else _arguments(run),
            "config": call.get("config", {}),
            "stream_mode": notes.get("stream_mode", []),
            **call.get("options", {}),
        },
        "multitask_strategy": notes.get("multitask_strategy", "enqueue"),
        "cancel_reason": "cancelled" if run.state is OxyState.CANCELED else None,
    }


def _arguments(run: RunRecord) -> dict[str, object]:
    """In a user's turn, the other arguments may be what `func_filter` added for the prompt."""
    arguments: dict[str, object] = run.spec["arguments"]
    if _is_users(run):
        return {name: arguments[name] for name in arguments.keys() & {"query", "attachments"}}
    return arguments


def _is_users(run: RunRecord) -> bool:
    return bool(run.owner) and not run.spec.get("is_for_operator")


def failure_of(run: RunRecord) -> dict[str, str] | None:
    """Why a run that nobody follows any further gave no answer, in the SDKs' shape."""
    if run.result is None:
        message = "The run stopped with its process. Join it again once a server has resumed it."
        return {"error": "Unavailable", "message": message}
    if run.state not in (OxyState.FAILED, OxyState.CANCELED):
        return None
    kind = "CallFailed" if run.state is OxyState.FAILED else "Cancelled"
    return {"error": kind, "message": to_text(run.result.extra.get("error") or run.result.output)}


def error_view(error: Exception) -> dict[str, str]:
    """Returns an error in the API's format."""
    return {"error": type(error).__name__, "message": str(error)}


async def final_values(manager: RunManager, run: RunRecord) -> dict[str, object]:
    """The state that this run left, whatever later runs have done to the thread."""
    values: dict[str, object] = {"messages": []}
    if run.checkpoint_id:
        graph = graph_of(manager, run.spec["callee"])
        state = await graph.aget_state(address(run.thread_id, run.checkpoint_id))
        sight = Sight(manager.registry.agents.get(graph.get_name()), _is_users(run))
        values |= sight.state(state.values)
    return values | {INTERRUPT: run.interrupts} if run.state is OxyState.PAUSED else values

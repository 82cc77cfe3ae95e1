"""A conversation's workspace, for a reader outside any run."""

from oxygraph.nodes.calls.journal import FILES
from oxygraph.nodes.workspace.state import Workspace
from oxygraph.runtime.startup.services import Services
from oxygraph.storage.runs import RunRecord


async def workspace_of(services: Services, run: RunRecord) -> Workspace:
    """Returns what a turn was handed, with its changes so far. It is only to be read."""
    storage = services.storage
    previous = (run.origin or {}).get("trace_id", run.spec["from_trace_id"])
    carry = await services.turns.carried_from(previous, services.registry.by_name)
    noted = [e[-1] for e in await storage.journal.of_trace(run.trace_id) if e[0] == FILES]
    place = storage.database, run.thread_id, run.owner or run.spec.get("acts_for", "")
    return Workspace(*place, carry.get("files", []), noted, lambda *_: None)

"""Where a cancelled turn can be restarted, so that it keeps what it had finished."""

from typing import Any

from oxygraph.nodes.calls.journal import Journal
from oxygraph.runtime.attempt.reuse import Reuse
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyState

_ENDED_BY_ITSELF = (OxyState.COMPLETED, OxyState.FAILED, OxyState.SKIPPED)


async def stop_of(manager: RunManager, trace_id: str) -> dict[str, Any]:
    """Describes the first call that was cut off. `node_id` is None if no call began.

    `repeated` names what a restart there would run once more, though it may have had its effect.
    """
    journal = await Journal.load(manager.storage, trace_id)
    target, calls = None, journal.children("")
    while calls:
        target = calls[0]
        calls = [c for c in journal.children(target.node_id) if c.state not in _ENDED_BY_ITSELF]
    if target is None:
        return {"node_id": None, "repeated": []}
    reuse, components = Reuse(journal, target), manager.registry.by_name
    repeated = [
        call.callee
        for call in reuse.acts_among([*reuse.targets, *reuse.later])
        if call.state is OxyState.COMPLETED
        or not getattr(components.get(call.callee), "idempotent", False)
    ]
    return {"node_id": target.node_id, "repeated": [*dict.fromkeys(repeated)]}

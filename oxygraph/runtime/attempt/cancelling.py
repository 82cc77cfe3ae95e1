"""Cancels a paused trace by replaying its workflows, so that their `finally` blocks run."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from langgraph.errors import GraphInterrupt

from oxygraph.config import settings
from oxygraph.graphs.remote import RemoteAgent
from oxygraph.nodes.calls.call import Call
from oxygraph.nodes.calls.matching import Mismatch
from oxygraph.nodes.calls.order import PATIENCE_SECONDS
from oxygraph.nodes.calls.unwinding import Unwinding
from oxygraph.schemas import OxyResponse, OxyState

if TYPE_CHECKING:
    from oxygraph.runtime.attempt.attempt import Attempt


def plan_unwinding(attempt: "Attempt") -> Unwinding | None:
    """Returns None if the trace has paused in no workflow, so that there is nothing to replay."""
    # What a copy of a conversation would clean up still belongs to the original.
    if attempt.spec.is_hosted or attempt.journal.importer or attempt.journal.first_ran_in:
        return None
    agents, records = attempt.registry.agents, attempt.journal.records.values()
    by_id = {record.node_id: record for record in records}
    replayed: set[str] = set()
    for record in records:
        agent = agents.get(record.callee)
        is_code = agent and agent.reruns_from_start and not isinstance(agent, RemoteAgent)
        # One that is still running was cut off by a crash.
        if is_code and record.state in (OxyState.PAUSED, OxyState.RUNNING):
            caller = by_id.get(record.node_id)
            while caller:
                replayed.add(caller.call_key)
                caller = by_id.get(caller.father_node_id)
    return Unwinding(replayed) if replayed else None


async def unwind(attempt: "Attempt", root: Call, commits: bool) -> OxyResponse:
    """Runs the root call until its code has handled the cancel, and raises `CancelledError`.

    It returns only if the code comes to its end with no further call or question.
    """
    task, unwinding = asyncio.current_task(), attempt.unwinding
    assert task and unwinding

    def stop_waiting() -> None:  # code that awaits something else must not hold the cancel up
        if not unwinding.cleanups:
            task.cancel()

    patience = max(settings.run.drain_seconds, 5 * PATIENCE_SECONDS)
    timer = asyncio.get_running_loop().call_later(patience, stop_waiting)
    try:
        with suppress(GraphInterrupt, Mismatch):
            response = await root.execute(commits=commits)
            if response.state is not OxyState.FAILED:
                return response
    finally:
        timer.cancel()
        attempt.mismatch = attempt.unwinding = None  # changed code cannot refuse a cancel
    raise asyncio.CancelledError

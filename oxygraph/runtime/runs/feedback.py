"""Delivers feedback to the run that waits for it."""

from typing import Any

from oxygraph.errors import Conflict, NotFound
from oxygraph.nodes.feedback import feedback_channel
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.storage.runs import RunRecord


async def send_feedback(
    manager: RunManager, channel_id: str, data: Any, owner: str | None = None
) -> RunRecord:
    """Resumes the listening run with one piece. While that run is busy, this waits for it."""
    channels = manager.storage.documents("feedback_channel", owner or "")
    trace_id = channel_id.isprintable() and await channels.get(channel_id)
    while True:
        try:
            run = await manager.find(trace_id or channel_id, owner)
        except NotFound:
            raise NotFound(f"No run listens for feedback on {channel_id!r}.") from None
        if run.is_active:
            await manager.wait(run)
            continue
        asked = run.interrupts
        ids = [each["id"] for each in asked if feedback_channel(each["value"]) == channel_id]
        if not ids:
            raise Conflict(f"The run is {run.state.name}, and wants no feedback on {channel_id!r}.")
        try:
            return await manager.resume(run, dict.fromkeys(ids, data or ""), by=owner or "")
        except Conflict:  # if another piece came first, this one takes the next turn
            if (await manager.find(run.trace_id, owner)).run_id == run.run_id:
                raise

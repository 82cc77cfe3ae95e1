"""Resumes a paused trace with one reply: a decision on an approval, or a piece of feedback.

A trace takes one resume at a time, so a reply waits while the trace works on an earlier one.
"""

from typing import Any

from oxygraph.errors import Conflict, NotFound
from oxygraph.nodes.feedback import feedback_channel
from oxygraph.runtime.runs.approvals import INBOX, has_answered, open_question
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.storage.runs import RunRecord


async def decide(manager: RunManager, id: str, answer: object, user: str) -> RunRecord:
    """Answers an approval in a user's inbox, and returns the run that goes on from it."""
    trace_id = id.isprintable() and await manager.storage.documents(INBOX, user).get(id)
    while trace_id:
        runs = await manager.storage.runs.of_trace(trace_id)
        if decided := next((run for run in runs if has_answered(run, id)), None):
            who = decided.spec.get("answered_by") or "someone else"
            raise Conflict(f"The approval {id!r} has been decided already, by {who}.")
        if runs and runs[-1].is_active:
            await manager.wait(runs[-1])
            continue
        if not runs or not (question := open_question(runs[-1], id)):
            raise Conflict(f"The approval {id!r} no longer waits: its turn has gone on or ended.")
        try:
            return await manager.resume(runs[-1], {question["id"]: answer}, by=user)
        except Conflict:
            if (await manager.find(trace_id)).run_id == runs[-1].run_id:
                raise
    raise NotFound(f"No approval {id!r} waits for your decision.")


async def send_feedback(
    manager: RunManager, channel_id: str, data: Any, owner: str | None = None
) -> RunRecord:
    """Gives one piece of feedback to the trace that listens on a channel."""
    channels = manager.storage.documents("feedback_channel", owner or "")
    trace_id = channel_id.isprintable() and await channels.get(channel_id)
    while True:
        try:
            run = await manager.find_live(trace_id or channel_id, owner)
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

"""Tells a client that has sent a progress token what its call is doing."""

from typing import Any

import orjson
from mcp.shared.context import RequestContext

from oxygraph.runtime.runs.manager import RunManager
from oxygraph.storage.events import Event
from oxygraph.storage.runs import RunRecord


async def report_progress(
    manager: RunManager, run: RunRecord, context: RequestContext[Any, Any, Any]
) -> None:
    """Sends a notification as each call within the run begins or ends. Their total is not known."""
    token = context.meta.progressToken if context.meta else None
    if token is None:
        return
    steps = 0
    async for event in manager.events(run):
        if message := _in_words(event):
            steps += 1
            await context.session.send_progress_notification(
                token, steps, message=message, related_request_id=str(context.request_id)
            )


def _in_words(event: Event) -> str:
    match orjson.loads(event.data):
        case {"type": "tool_call", "content": {"caller": caller, "callee": callee}}:
            return f"{caller} calls {callee}"
        case {"type": "observation", "content": {"callee": callee, "state": str(state)}}:
            return f"{callee}: {state.lower()}"
    return ""

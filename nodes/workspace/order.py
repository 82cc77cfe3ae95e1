"""Keeps the workspace calls of one model reply in the order in which the model wrote them.

A call that must wait is not started. It is sent in a later step of the agent's graph, so the order
holds across a pause or a crash with nothing stored but the messages.
"""

from collections.abc import Mapping, Sequence

from langchain_core.messages import AIMessage, AnyMessage, ToolCall, ToolMessage

from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.workspace.tool import WorkspaceTool


def may_start(calls: Sequence[ToolCall], callees: Mapping[str, Oxy]) -> list[ToolCall]:
    """Returns the calls that need not wait. Reads go together, and a change goes alone."""
    ready, has_begun, must_wait = [], False, False
    for call in calls:
        if isinstance(tool := callees.get(call["name"]), WorkspaceTool):
            if must_wait := must_wait or (has_begun and tool.changes_files):
                continue
            has_begun, must_wait = True, tool.changes_files
        ready.append(call)
    return ready


def next_in_line(steps: Sequence[AnyMessage], callees: Mapping[str, Oxy]) -> list[ToolCall]:
    """Returns the last reply's workspace calls that have waited, and may start now."""
    answered = set()
    for step in reversed(steps):
        if isinstance(step, ToolMessage):
            answered.add(step.tool_call_id)
        elif isinstance(step, AIMessage):
            left = [call for call in step.tool_calls if call["id"] not in answered]
            waiting = [c for c in left if isinstance(callees.get(c["name"]), WorkspaceTool)]
            return may_start(waiting, callees)
    return []

"""Passes a remote trace's events on, as if its calls were made below the local one."""

from typing import Any

from oxygraph.nodes.policies.guards import withheld
from oxygraph.schemas import OxyRequest

_CALL_EVENTS = ("tool_call", "observation")


class Relay:
    """Forwards the events of one remote run into the local run's stream."""

    def __init__(self, request: OxyRequest) -> None:
        self.name = request.callee
        self.ending: dict[str, Any] = {}  # the answer, error or interrupt that came last
        self._request = request
        self._root_id = None  # the id of the remote call that the local one stands for

    def take(self, event: str, data: object) -> None:
        """Forwards one remote event, unless it is the run's closing event."""
        if isinstance(data, dict):
            kind, content = data.get("type"), data.get("content")
            if kind == "answer" or (kind in ("error", "interrupt") and "state" in data):
                self.ending = data
                return
            if kind not in _CALL_EVENTS and self._request.frame.withholds:
                return
            if isinstance(content, dict):
                if kind in _CALL_EVENTS and content.get("caller_category") == "user":
                    self._root_id = content.get("node_id")
                    return
                if kind in _CALL_EVENTS and self._request.frame.withholds:
                    content = withheld(kind, content)
                data = data | {"content": self._placed(content)}
            data = self._placed(data)
        elif self._request.frame.withholds:
            return
        self._request.frame.emit(data, event)

    def _placed(self, fields: dict[str, Any]) -> dict[str, object]:
        """Returns an event's fields with the local call stack and ids in place of the remote."""
        request, changes = self._request, dict[str, Any]()
        stack, own = fields.get("call_stack"), request.call_stack
        if isinstance(stack, list) and stack[: len(own)] != own:
            # The remote stack starts with "user" and this agent.
            changes["call_stack"] = own + stack[2:]
        if self._root_id and fields.get("father_node_id") == self._root_id:
            changes["father_node_id"] = request.node_id
        if "current_trace_id" in fields:
            changes["current_trace_id"] = request.current_trace_id
        return fields | changes

"""A call's log lines and events."""

import logging
import time
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from oxygraph.config import settings
from oxygraph.nodes.policies.guards import withheld
from oxygraph.nodes.policies.trust import users_arguments
from oxygraph.schemas import OxyOutput, OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.request import output_text

if TYPE_CHECKING:
    from oxygraph.nodes.context import CallContext
    from oxygraph.storage.calls import CallRecord

logger = logging.getLogger("oxygraph")

PREVIEW_LENGTH = 200
_MEMORY_KEYS = ("short_memory", "master_short_memory")


def request_of(response: OxyResponse) -> OxyRequest:
    """Returns the request that a response answers."""
    assert response.oxy_request is not None, "the lifecycle sets it before every stage"
    return response.oxy_request


def preview(value: object, length: int = PREVIEW_LENGTH) -> str:
    """Returns one short line, with no control character that could forge a line of the log."""
    text = output_text(value)
    line = text[:length]
    if not line.isprintable():
        line = "".join(c if c.isprintable() else " " for c in line)
    return f"{line}…" if len(text) > length else line


def without_memory(arguments: Mapping[str, object]) -> dict[str, object]:
    """Returns the arguments without the short memories."""
    return {key: value for key, value in arguments.items() if key not in _MEMORY_KEYS}


def _brief_arguments(request: OxyRequest) -> dict[str, object]:
    """Returns the arguments without the history, which the trace has already."""
    messages = request.arguments.get("messages")
    if request.callee_category == "llm" and isinstance(messages, list):
        return {"messages": messages[-1:]}
    return without_memory(request.arguments)


def _log(level: int, request: OxyRequest, arrow: str, detail: object, color: str = "") -> None:
    shown = preview(detail) if request.frame.oxy.is_save_data else "(not saved)"
    shown = "(withheld)" if request.frame.is_withheld and level < logging.WARNING else shown
    head = f"{' > '.join(request.call_stack)} {arrow}"
    ids = {"trace_id": request.current_trace_id, "node_id": request.node_id, "color": color}
    line, ids["without_text"] = f"{head} {shown}", f"{head} …"
    # Not `logger.log`, which walks the stack to find that the caller is this line.
    logger.handle(logger.makeRecord(logger.name, level, __file__, 0, line, (), None, extra=ids))


def _level(request: OxyRequest) -> int:
    return logging.DEBUG if request.callee_category == "llm" else logging.INFO


def log_start(request: OxyRequest) -> None:
    """Logs that a call starts."""
    if logger.isEnabledFor(level := _level(request)):
        detail = _brief_arguments(request) if request.frame.oxy.is_detailed_tool_call else "..."
        _log(level, request, "<<", detail, settings.log.color_tool_call)


def log_end(response: OxyResponse) -> None:
    """Logs how a call has ended."""
    request = request_of(response)
    if response.state is OxyState.FAILED:
        _log(logging.WARNING, request, "failed:", response.extra.get("error", response.output))
    elif logger.isEnabledFor(level := _level(request)):
        detail = response.output if request.frame.oxy.is_detailed_observation else "..."
        _log(level, request, ">>", detail, settings.log.color_observation)


def _place(request: OxyRequest) -> dict[str, object]:
    return {
        "node_id": request.node_id,
        "father_node_id": request.father_node_id,
        "caller": request.caller,
        "callee": request.callee,
        "caller_category": request.caller_category,
        "callee_category": request.callee_category,
        "call_stack": request.call_stack,
        "request_id": request.request_id,
        "current_trace_id": request.current_trace_id,
    }


def _send(kind: str, request: OxyRequest, content: dict[str, Any]) -> None:
    if request.frame.is_withheld:
        content = withheld(kind, content)
    request.frame.emit({"type": kind, "content": _place(request) | content})


def send_tool_call(
    request: OxyRequest, *, is_edited: bool = False, ran_with: Mapping[str, object] | None = None
) -> None:
    """Sends the `tool_call` event of a call that starts, or that is reused and once `ran_with`."""
    if settings.message.is_send_tool_call:
        marks = ["is_edited"] * is_edited + ["is_handoff"] * (request.frame.role == "handoff")
        in_full = settings.message.is_send_full_arguments
        arguments = request.arguments if in_full else _brief_arguments(request)
        arguments = arguments if ran_with is None else dict(ran_with)
        if request.frame.run.trust.is_user:
            arguments = users_arguments(request.frame.oxy, arguments)
        content = {"arguments": arguments, "started": request.frame.record.started}
        _send("tool_call", request, content | dict.fromkeys(marks, True))


def report_retry(
    request: OxyRequest, cause: str, attempt: int, attempts: int, delay: float
) -> None:
    """Logs and sends that the call's next try begins after the delay."""
    call = request.frame
    logger.warning("%s is tried again in %.1f s: %s", request.callee, delay, cause)
    if settings.message.is_send_tool_call and call.oxy.is_send_tool_call:
        content = {"node_id": request.node_id, "callee": request.callee, "attempt": attempt}
        content |= {"attempts": attempts, "starts": time.time() + delay}
        call.emit({"type": "retry", "content": content | {"error": cause * (not call.withholds)}})


def send_observation(response: OxyResponse, *, is_reused: bool = False) -> None:
    """Sends the `observation` event of a call that has ended."""
    if settings.message.is_send_observation:
        content = {"output": response.output, "state": response.state.name}
        if usage := response.extra.get("usage"):
            content["usage"] = usage
        marks = {
            "has_attachments": isinstance(response.output, OxyOutput),
            "is_reused": is_reused or "reused" in response.extra,
            "is_edited": "edited" in response.extra,
            "is_unknown": response.extra.get("outcome") == "unknown",
        }
        content |= {mark: True for mark, applies in marks.items() if applies}
        _send("observation", request_of(response), content)


def send_inner_call(
    agent: "CallContext", record: "CallRecord", response: OxyResponse | None = None
) -> None:
    """Sends the event of a call within a user's graph: its start, or with `response` its end."""
    content: dict[str, Any]
    if response is None:
        kind, is_wanted = "tool_call", settings.message.is_send_tool_call
        is_prompt = record.node_type == "llm" and agent.run.trust.is_user
        content = {"arguments": {} if is_prompt else record.input, "started": record.started}
    else:
        kind, is_wanted = "observation", settings.message.is_send_observation
        content = {"output": response.output, "state": response.state.name}
        content |= {"usage": usage} if (usage := response.extra.get("usage")) else {}
    if is_wanted and record.is_saved:
        is_agents = record.father_node_id == agent.record.node_id
        place = _place(agent.request) | {
            "node_id": record.node_id,
            "father_node_id": record.father_node_id,
            "caller": record.caller,
            "callee": record.callee,
            "caller_category": agent.oxy.category if is_agents else "tool",
            "callee_category": record.node_type,
            "call_stack": record.call_stack,
        }
        content = withheld(kind, content) if agent.withholds else content
        agent.emit({"type": kind, "content": place | content})


def send_custom(agent: "CallContext", data: object, name: str | None = None) -> None:
    """Sends what a user's graph has written to its stream.

    An output guard cannot vouch for a text that comes in pieces, so under one the event is blank.
    """
    event = {"type": "custom", "content": data, "agent": agent.oxy.name}
    event |= {"node_id": agent.record.node_id, **({"name": name} if name else {})}
    if agent.withholds:
        event = {k: v for k, v in event.items() if k != "name"}
        event |= {"content": None, "is_withheld": True}
    agent.emit(event)

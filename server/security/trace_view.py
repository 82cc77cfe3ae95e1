"""A trace's calls as one caller may see them.

A user sees every step, but no prompt, and nothing that an output guard has not passed.
"""

from typing import Any

from oxygraph.graphs.graph_agent import GraphAgent
from oxygraph.nodes.policies.trust import users_arguments
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.trace import Trace, TraceNode
from oxygraph.runtime.startup.registry import Registry
from oxygraph.server.security.permissions import may_inspect

_USERS_EXTRA = ("error", "usage", "tool_calls", "reasoning", "agent", "blocked", "limit")


def calls_for(
    manager: RunManager,
    reader: str | None,
    trace: Trace,
    nodes: list[TraceNode],
    with_data: bool = True,
) -> list[dict[str, Any]]:
    """Returns some of a trace's calls in OxyGent's format."""
    if may_inspect(manager, reader, trace.group_id):
        return [node.to_dict(with_data) for node in nodes]
    return [_for_user(manager.registry, node, with_data) for node in nodes]


def _for_user(registry: Registry, node: TraceNode, with_data: bool) -> dict[str, Any]:
    call = node.to_dict(with_data=False)
    *callers, callee = call["call_stack"][1:]
    is_withheld = any(_may_be_guarded(registry, name) for name in callers)
    if is_withheld or (node.node_type == "agent" and _may_be_guarded(registry, callee)):
        call.pop("failed_tries", None)
    if is_withheld:
        call["is_withheld"] = True
    if not with_data:
        return call
    if is_withheld:
        return call | {"input": {}, "output": ""}
    oxy = registry.by_name.get(callee)
    arguments = users_arguments(oxy, node.input) if oxy and node.node_type != "llm" else {}
    is_in_graph = not oxy and isinstance(registry.by_name.get(node.caller), GraphAgent)
    if is_in_graph and node.node_type == "tool":
        arguments = node.input
    extra = {key: node.extra[key] for key in node.extra.keys() & _USERS_EXTRA}
    call |= {"has_attachments": True} if node.has_attachments else {}
    return call | {"input": arguments, "output": node.output, "extra": call["extra"] | extra}


def _may_be_guarded(registry: Registry, name: str) -> bool:
    """A component that a deploy has removed may have had guards."""
    oxy = registry.by_name.get(name)
    return oxy is None or bool(getattr(oxy, "output_guards", None))

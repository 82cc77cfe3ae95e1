"""Checks a client's change to a thread's state, before it is written.

Messages are stored as deltas, so one that cannot be applied would spoil every later read.
"""

from typing import Any

from langchain_core.messages import AnyMessage, RemoveMessage
from langgraph.constants import START
from langgraph.errors import InvalidUpdateError
from langgraph.types import StateSnapshot, StateUpdate

from oxygraph.errors import InvalidRequest, describe
from oxygraph.graphs.flow import Compiled
from oxygraph.graphs.state import merge_messages
from oxygraph.runtime.runs.graph_runs import read_messages
from oxygraph.runtime.runs.input_guards import guard_update
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.sight import IS_WITHHELD
from oxygraph.server.agent_api.fields import check_choices
from oxygraph.server.agent_api.shapes import Checkpoint
from oxygraph.server.agent_api.snapshots import checkpoint_view, thread_graph
from oxygraph.storage.threads import ThreadRecord
from oxygraph.storage.upload_uses import keep_named
from oxygraph.support.codec import as_list

Change = tuple[dict[str, Any] | None, str | None]  # the values, and the node that writes them


def read_update(
    field: str, graph: Compiled, base: StateSnapshot, values: dict[str, Any]
) -> dict[str, object]:
    """Validates a change of state, and converts its messages."""
    check_choices(field, list(values), graph.builder.channels)
    if "messages" not in values:
        return values
    messages = read_changes(field, values["messages"])
    try:
        merge_messages(base.values.get("messages", []), [messages])
    except ValueError as error:
        raise InvalidRequest(f"{field}.messages: {error}") from None
    return values | {"messages": messages}


def read_changes(field: str, given: object) -> list[object]:
    """The messages to add, replace or remove."""
    try:
        return [_message(item) for item in as_list(given)]
    except ValueError as error:
        reason = str(error).removeprefix("input.messages: ")
        raise InvalidRequest(f"{field}.messages: {reason}") from None


def without_repeats(messages: list[AnyMessage], base: StateSnapshot) -> list[AnyMessage]:
    """Leaves out the earlier messages that a client sends again, so the thread keeps its own."""
    stored = {message.id: message.content for message in base.values.get("messages", ())}
    earlier = (m for m in messages[:-1] if IS_WITHHELD not in m.response_metadata)
    return [*(m for m in earlier if stored.get(m.id) != m.content), messages[-1]]


async def write_step(
    manager: RunManager, thread: ThreadRecord, base: StateSnapshot, changes: list[Change]
) -> Checkpoint:
    """Adds a checkpoint after `base`."""
    graph = thread_graph(manager, thread)
    updates = [
        StateUpdate(
            values and read_update("values", graph, base, values),
            node or (None if base.created_at else START),
        )
        for values, node in changes
    ]
    for update in updates:
        await guard_update(manager.services, thread, graph.get_name(), update.values)
    # The next turn finds its group_data and its sub-agents' memory by this trace.
    trace = {key: value for key, value in (base.metadata or {}).items() if key == "trace_id"}
    try:
        written = await graph.abulk_update_state(base.config | {"metadata": trace}, [updates])
    except (InvalidUpdateError, TypeError, ValueError, LookupError) as error:
        raise InvalidRequest(f"values or as_node: {describe(error)}") from None
    values = [update.values for update in updates]
    await keep_named(manager.storage.database, values, thread.thread_id, thread.owner)
    return checkpoint_view(written)


def _message(item: object) -> AnyMessage | RemoveMessage:
    if isinstance(item, RemoveMessage):
        return item
    if isinstance(item, dict) and "remove" in (item.get("type"), item.get("role")):
        return RemoveMessage(id=str(item.get("id")))
    return read_messages({"messages": [item]})[0]

"""Tells the next turn what became of the tool calls that a stopped turn left without a result."""

from langchain_core.messages import AIMessage, AnyMessage, ToolCall, ToolMessage
from langgraph.types import StateSnapshot

from oxygraph.graphs.state import turn_steps
from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.tools.approval import edit_note
from oxygraph.prompts import UNKNOWN_OUTCOME
from oxygraph.runtime.attempt.starting import ROOT_KEY
from oxygraph.schemas import OxyState
from oxygraph.schemas.request import output_text
from oxygraph.storage.backend import Storage
from oxygraph.storage.calls import CallRecord
from oxygraph.support.codec import plain

NEVER_RAN = "cancelled"
CUT_OFF = f"This call was stopped while it ran. {UNKNOWN_OUTCOME}"


async def missing_results(
    storage: Storage, start: StateSnapshot | None, given: list[AnyMessage]
) -> list[AnyMessage]:
    """Returns one result for each open call: the real one, `NEVER_RAN` or `CUT_OFF`."""
    if start is None:
        return []
    steps = turn_steps(start.values.get("messages", []))
    reply = next((step for step in reversed(steps) if isinstance(step, AIMessage)), None)
    if reply is None:
        return []
    # The results of an unfinished step are not in the checkpoint, but in its tasks.
    updates = [task.result for task in start.tasks if task.result]
    results: list[AnyMessage] = [
        m for update in updates for m in update.get("messages", ()) if isinstance(m, ToolMessage)
    ]
    answered = {m.tool_call_id for m in (*steps, *results, *given) if isinstance(m, ToolMessage)}
    if open_calls := [call for call in reply.tool_calls if call["id"] not in answered]:
        journal = await Journal.load(storage, str((start.metadata or {}).get("trace_id", "")))
        results += [_result(call, reply, journal) for call in open_calls]
    return results


def _result(call: ToolCall, reply: AIMessage, journal: Journal) -> ToolMessage:
    """A record does not hold the model's id for its call, so name and arguments must find it.

    Where they leave a doubt, the outcome is called unknown.
    """
    name = _short(call["name"])
    records = [record for record in _made_since(reply, journal) if _short(record.callee) == name]
    namesakes = [other for other in reply.tool_calls if _short(other["name"]) == name]
    if len(namesakes) > 1:
        equal = [r for r in records if (r.input or {}) == plain(call["args"])]
        namesakes = [other for other in namesakes if other["args"] == call["args"] or not equal]
        records = equal or records
    text, is_ok = NEVER_RAN, False
    if len(records) == len(namesakes) == 1 and records[0].finished and records[0].result:
        response = records[0].stored_response()
        text = edit_note(response.extra) + output_text(response.output)
        is_ok = response.state is OxyState.COMPLETED
    elif any(_may_have_acted(journal, record) for record in records):
        text = CUT_OFF
    status = "success" if is_ok else "error"
    return ToolMessage(text, tool_call_id=call["id"], name=call["name"], status=status)


def _short(name: str) -> str:
    """A model knows a tool without the prefix that its owner may give it."""
    return name.rpartition(".")[2]


def _made_since(reply: AIMessage, journal: Journal) -> list[CallRecord]:
    """The calls that the called agent has made since that reply, or else since its last."""
    root = journal.records.get(ROOT_KEY)
    made = journal.children(root.node_id) if root else []
    replies = {record.node_id: record.started for record in made if record.node_type == "llm"}
    asked = replies.get(reply.id or "") or max(replies.values(), default=0.0)
    return [record for record in made if record.started >= asked and record.node_type != "llm"]


def _may_have_acted(journal: Journal, record: CallRecord) -> bool:
    keys = {each.call_key for each in journal.walk(record)}
    if any(map(journal.has_open_start, keys)):
        return True
    # An agent may act through tools that no journal sees, unless it was waiting for an approval.
    return record.node_type != "tool" and not any(key in keys for key, _ in journal.approvals)

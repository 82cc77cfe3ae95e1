"""Gives the agent that is answering the user the messages that the user has sent meanwhile.

Invariants:

1. One commit journals a message and deletes its row. So the message joins the turn once.
2. A node gets the same messages in every replay, and none if its model has already replied.
"""

from typing import TYPE_CHECKING

from oxygraph.nodes.limits import budgets_of
from oxygraph.schemas import OxyState
from oxygraph.storage.steering import Message

if TYPE_CHECKING:
    from oxygraph.nodes.calls.call import Call


async def take_steering(call: "Call", model: str) -> list[Message]:
    """Returns the messages that join the turn at the running node, before it asks `model`."""
    if not _answers_the_user(call):
        return []
    journal, table = call.run.journal, call.request.mas.storage.steering
    if journal.steering:
        place = (call.key, call.graph.position)
        if taken := [s.message for s in journal.steering if (s.call_key, s.position) == place]:
            return taken
    if not (messages := await table.waiting(journal.trace_id)) or call.run.stop:
        return []
    asked = call.record_of_step(model)
    if asked and (asked.result or asked.state is OxyState.PAUSED):
        return []
    if any(budget.limit_on("model_calls") for budget in budgets_of(call)):
        return []  # no model would hear them in this turn, so they are left to start the next
    for message in messages:
        journal.note("steered", call.key, call.graph.position, *message)
    journal.save_entries()
    for message in messages:
        table.remove(message)
        about = {"text": message.text, "agent": call.oxy.name, "node_id": call.record.node_id}
        call.emit({"type": "steering", "content": about})
    return messages


def _answers_the_user(call: "Call") -> bool:
    return call.parent is None or (call.role == "handoff" and _answers_the_user(call.parent))

"""Puts the questions of a run that has paused in another system to the people of this one."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from langgraph.types import Send, interrupt

from oxygraph.errors import OutcomeUnknown
from oxygraph.graphs.flow import Builder
from oxygraph.graphs.state import AgentState
from oxygraph.nodes.oxy import Hook
from oxygraph.nodes.waits import in_words, is_wait


def _gathered(answers: dict[str, Any], more: dict[str, Any]) -> dict[str, object]:
    """An empty update starts afresh."""
    return answers | more if more else {}


class AskingState(AgentState):
    """The state of an agent that relays a remote run's questions, with their answers."""

    answers: Annotated[dict[str, Any], _gathered]  # by the remote interrupt's id


def add_asking(builder: Builder, then: str) -> Builder:
    """Adds the node `ask`, after which the node `then` finds all the answers."""
    ask: Hook = _ask  # this node gets the question from `Send`, not the state
    return builder.add_node("ask", ask, input_schema=AskingState).add_edge("ask", then)


def ask_each(questions: Mapping[str, object]) -> list[Send]:
    """A task for each question, so that each has an interrupt id of its own."""
    asked = [[id, value] for id, value in questions.items() if not is_wait(value)]
    if not asked:
        waits = in_words({"value": value} for value in questions.values())
        raise OutcomeUnknown(
            f"The remote turn {waits}, and goes on there by itself. Its answer cannot be awaited "
            "from here. Have it send an event to this turn, and await that with request.wait_for."
        )
    return [Send("ask", question) for question in asked]


async def _ask(question: Sequence[object]) -> dict[str, Any]:
    remote_id, value = question
    return {"answers": {remote_id: interrupt(value)}}

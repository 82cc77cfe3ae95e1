"""`Rounds`: what a ReAct agent has done in its turn, read at the cost of the newest round."""

from typing import NamedTuple

from langchain_core.messages import AIMessage, AnyMessage, ToolMessage

from oxygraph.graphs.protocols import transcript
from oxygraph.graphs.state import turn_steps
from oxygraph.nodes.llms.memo import Memo, begins_with
from oxygraph.schemas.messages import ChatMessage


class SoFar(NamedTuple):
    """The turn in progress."""

    steps: list[AnyMessage]
    """As `turn_steps` gives them."""
    transcript: list[ChatMessage]
    """The steps as `protocols.transcript` gives them."""
    replies: int
    """How often the model has replied."""
    call_ids: list[str]
    """The ids of the calls that have a result."""


class Rounds:
    """The rounds of one call of an agent, converted to the messages that its model is shown.

    It keeps nothing that it could not rebuild from the state.
    """

    def __init__(self) -> None:
        self._messages: list[AnyMessage] = []
        self._start = 0  # the index at which this turn's steps begin
        self._read = Memo(_read, lambda last, rest: isinstance(rest[0], AIMessage))

    def so_far(self, messages: list[AnyMessage]) -> SoFar:
        """The turn that the state's messages end with."""
        if not begins_with(messages, self._messages):
            self._messages = []
        known = len(self._messages)
        start = len(messages) - len(turn_steps(messages[known:]))
        if start > known or not known:
            self._start = start
        self._messages += messages[known:]
        steps = messages[self._start :]
        return SoFar(steps, *self._read(steps))


def _read(steps: list[AnyMessage]) -> tuple[list[ChatMessage], int, list[str]]:
    call_ids = [step.tool_call_id for step in steps if isinstance(step, ToolMessage)]
    return transcript(steps), sum(isinstance(step, AIMessage) for step in steps), call_ids

"""Short memory: earlier turns, as the chat messages that a model is shown."""

from collections.abc import Sequence

from langchain_core.messages import (
    AIMessage,
    AnyMessage,
    HumanMessage,
    SystemMessage,
    ToolMessage,
)

from oxygraph.graphs.protocols import as_text_protocol
from oxygraph.graphs.state import is_answer
from oxygraph.nodes.call import Turn

UNFINISHED = "(This turn was stopped before I answered.)"


def turns_in(
    messages: Sequence[AnyMessage], limit: int, agent: str | None, with_steps: bool
) -> list[Turn]:
    """The last turns of a thread. With `agent`, those that another agent took are left out."""
    turns: list[Turn] = []
    end = len(messages)
    for start in reversed(range(end)):
        if len(turns) >= limit:
            break
        opens_turn = isinstance(messages[start], HumanMessage) and not (
            start and isinstance(messages[start - 1], HumanMessage)
        )
        if opens_turn or start == 0:
            turn, end = messages[start:end], start
            takers = {m.name for m in turn if isinstance(m, AIMessage) and m.name}
            if agent is None or takers <= {agent}:
                turns.append(_turn(turn, with_steps))
    return turns[::-1]


def _turn(messages: Sequence[AnyMessage], with_steps: bool) -> Turn:
    # What the tools did in a turn that was cut off is all that is known of it.
    was_cut_off = isinstance(messages[-1], ToolMessage)
    turn: Turn = []
    steps: list[AnyMessage] = []
    for message in messages:
        if isinstance(message, HumanMessage | SystemMessage) or is_answer(message):
            turn += as_text_protocol(steps)
            steps = []
            role = {"human": "user", "system": "system"}.get(message.type, "assistant")
            turn.append({"role": role, "content": message.content})
        elif with_steps or was_cut_off:
            steps.append(message)
    if was_cut_off:
        turn += [*as_text_protocol(steps), {"role": "assistant", "content": UNFINISHED}]
    return turn

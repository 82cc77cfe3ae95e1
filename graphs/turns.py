"""Earlier turns as chat messages: what was said, and the steps that led to each answer."""

from collections.abc import Iterable, Sequence

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage, ToolMessage

from oxygraph.graphs.protocols import as_text_protocol, is_steering, transcript
from oxygraph.graphs.state import STEERING, is_answer, is_query
from oxygraph.nodes.calls.recording import NOT_REMEMBERED, STEPS
from oxygraph.schemas.messages import ChatMessage, Turn

UNFINISHED = "(This turn was stopped before I answered.)"

# On a user's message, which clients show as it was sent: what `func_process_input` made of it.
PROCESSED = "processed_query"


class Answer(ChatMessage):
    """An answer in a short memory, which carries the tool calls and results that led to it.

    To hooks and workflows it is a plain message, so they can slice a memory, or send it to any
    model, without parting a call from its result. `with_steps` unfolds it for the agent's model.
    """

    def __init__(self, content: object, steps: Sequence[ChatMessage]) -> None:
        super().__init__(role="assistant", content=content)
        self.steps = steps


def memory_key(caller: str, callee: str) -> str:
    """Returns the key under which the memory of one caller and callee is stored."""
    return f"{caller}\n{callee}"


def steps_of(message: ChatMessage) -> Sequence[ChatMessage]:
    """Returns the steps that a message of a short memory carries."""
    return message.steps if isinstance(message, Answer) else ()


def without_steps(message: ChatMessage) -> ChatMessage:
    """Returns a message of a short memory with no steps but what the user said during the turn."""
    said = [*filter(is_steering, steps_of(message))]
    return Answer(message["content"], said) if said else dict(message)


def with_steps(memory: Iterable[ChatMessage]) -> list[ChatMessage]:
    """Returns a short memory as a model is shown it: each answer follows its steps."""
    shown: list[ChatMessage] = []
    for message in memory:
        shown += [*message.steps, dict(message)] if isinstance(message, Answer) else [message]
    return shown


def folded(turn: Turn) -> Turn:
    """Returns a stored turn, which lists its question, steps and answer, as a memory holds it."""
    question, *steps, answer = turn
    return [question, Answer(answer["content"], steps)]


def split_into_turns(memory: Iterable[ChatMessage]) -> list[Turn]:
    """Returns the turns of a short memory."""
    turns: list[Turn] = []
    for message in memory:
        if not turns or (message.get("role") == "user" and turns[-1][-1].get("role") != "user"):
            turns.append([])
        turns[-1].append(message)
    return turns


def turns_in(messages: Sequence[AnyMessage], agents: set[str] | None) -> list[Turn]:
    """The turns of a thread. With `agents`, those that another agent took are left out."""
    groups: list[list[AnyMessage]] = []
    for message in messages:
        # A LangGraph client may send several at once. In a chat, the earlier one went unanswered.
        goes_on = agents is None and groups and is_query(groups[-1][-1])
        if not groups or (is_query(message) and not goes_on):
            groups.append([])
        groups[-1].append(message)
    call_ids: set[str | None] = set()
    return [
        _turn(group, call_ids, is_chat=agents is not None)
        for group in groups
        if NOT_REMEMBERED not in group[0].additional_kwargs
        if agents is None
        or {m.name for m in group if isinstance(m, AIMessage) and m.name} <= agents
    ]


def steps_in(messages: Sequence[AnyMessage]) -> list[ChatMessage]:
    """The steps in the messages of one call's own graph, whether or not it has answered."""
    return [*steps_of(_turn(messages, set(), is_chat=True)[-1])] if len(messages) > 1 else []


def _turn(messages: Sequence[AnyMessage], call_ids: set[str | None], is_chat: bool) -> Turn:
    turn: Turn = []
    rounds: list[list[AnyMessage]] = []

    def steps() -> list[ChatMessage]:
        return [message for one in rounds for message in _round(one, call_ids)]

    for message in messages:
        content = message.additional_kwargs.get(PROCESSED, message.content)
        if isinstance(message, SystemMessage):
            turn.append({"role": "system", "content": content})
        elif is_query(message):
            turn.append({"role": "user", "content": content})
        elif is_answer(message):
            # After a handoff, the answer brings the steps that its author was shown and took.
            brought = message.additional_kwargs.get(STEPS)
            turn.append(Answer(content, steps() if brought is None else brought))
            rounds = []
        elif isinstance(message, AIMessage | HumanMessage) or not rounds:
            rounds.append([message])
        else:
            rounds[-1].append(message)
    # A turn that was cut off gets a stand-in for its answer, since some models refuse two messages
    # in a row from the user.
    if rounds or (is_chat and not is_answer(messages[-1])):
        turn.append(Answer(UNFINISHED, steps()))
    return turn


def _round(messages: list[AnyMessage], call_ids: set[str | None]) -> list[ChatMessage]:
    """Providers refuse a native call that lacks its result or reuses an id, so that one is text."""
    reply, *results = messages
    if STEERING in reply.additional_kwargs:
        return transcript([reply])
    asked = [call["id"] for call in reply.tool_calls] if isinstance(reply, AIMessage) else [None]
    answered = {result.tool_call_id for result in results if isinstance(result, ToolMessage)}
    is_whole = answered == {*asked} and len(results) == len(asked) == len(answered)
    is_sound = is_whole and call_ids.isdisjoint(asked)
    call_ids.update(asked)
    return transcript(messages) if is_sound else as_text_protocol(messages)

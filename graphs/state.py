"""The state that every pattern shares: LangChain messages, stored as deltas."""

from collections.abc import Sequence
from itertools import chain
from operator import attrgetter
from typing import Annotated, Any, cast

from langchain_core.messages import (
    AIMessage,
    AnyMessage,
    BaseMessage,
    HumanMessage,
    RemoveMessage,
    SystemMessage,
    ToolMessage,
)
from langgraph.channels.delta import DeltaChannel
from langgraph.graph import add_messages
from typing_extensions import TypedDict  # pydantic cannot read typing's before Python 3.12

from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.request import output_text
from oxygraph.storage.packing import fields_for_state, response_from
from oxygraph.support.codec import as_list

STEERING = "steering"  # on a user's message that has joined a turn, and so begins none

# The latest long results of `merge_messages` with their ids, which the next step need not gather.
_latest: dict[int, tuple[list[AnyMessage], set[str | None]]] = {}
_LONG = 200
_USUAL_KINDS = {AIMessage, HumanMessage, SystemMessage, ToolMessage}
_ID = attrgetter("id")
_REMEMBERED = 8


def merge_messages(messages: list[AnyMessage], writes: Sequence[Any]) -> list[AnyMessage]:
    """`add_messages` for a batch of writes, in time that is linear when they only append."""
    merged, ids = list(messages), _ids_of(messages)
    # A turn begins by replaying all the writes of its thread, so they are checked in bulk.
    new = [*chain.from_iterable(map(as_list, writes))]
    new_ids = {*map(_ID, new)} if {*map(type, new)} <= _USUAL_KINDS else set()
    if len(new_ids) == len(new) and all(new_ids) and ids.isdisjoint(new_ids):
        merged += new
        ids |= new_ids
    else:
        merged, ids = _one_by_one(merged, ids, new)
    if len(merged) >= _LONG:
        _latest[id(merged[-1])] = (merged.copy(), ids)
        for key in list(_latest)[:-_REMEMBERED]:
            _latest.pop(key, None)
    return merged


def _one_by_one(
    merged: list[AnyMessage], ids: set[str | None], new: list[Any]
) -> tuple[list[AnyMessage], set[str | None]]:
    for item in new:
        is_message = isinstance(item, BaseMessage) and type(item) is not RemoveMessage
        if is_message and item.id and item.id not in ids:
            merged.append(item)
            ids.add(item.id)
        else:
            # Wrap the item in a list: storage may have turned a (role, content) pair into one.
            merged = cast(list[AnyMessage], add_messages(cast(Any, merged), [item]))
            ids = {message.id for message in merged}
    return merged, ids


def _ids_of(messages: list[AnyMessage]) -> set[str | None]:
    known = _latest.pop(id(messages[-1]), None) if messages else None
    return known[1] if known and known[0] == messages else {*map(_ID, messages)}


class AgentState(TypedDict):
    """The state of an agent's graph. Subclass it to add a pattern's own fields."""

    messages: Annotated[list[AnyMessage], DeltaChannel(merge_messages, snapshot_frequency=2000)]
    """The conversation that clients see. It is stored as deltas; a full snapshot is rare."""


def is_answer(message: BaseMessage) -> bool:
    """Returns whether a message is a final answer, and not a call or a rejected reply."""
    return (
        isinstance(message, AIMessage)
        and not message.tool_calls
        and "feedback" not in message.additional_kwargs
    )


def is_query(message: BaseMessage) -> bool:
    """Returns whether a message is a user's that begins a turn."""
    return isinstance(message, HumanMessage) and STEERING not in message.additional_kwargs


def turn_steps(messages: Sequence[AnyMessage]) -> list[AnyMessage]:
    """The calls, results, rejected replies and steering of the turn in progress."""
    start = len(messages)
    while start and not (is_query(messages[start - 1]) or is_answer(messages[start - 1])):
        start -= 1
    return list(messages[start:])


def answer_message(agent: str, response: OxyResponse, message_id: str, trace_id: str) -> AIMessage:
    """An agent's last message. It carries whatever of the response is not its text."""
    text = output_text(response.output)
    metadata: dict[str, object] = {"trace_id": trace_id}
    if response.extra or response.state is not OxyState.COMPLETED or response.output is not text:
        fields = fields_for_state(response)
        if type(fields["output"]) is str:
            del fields["output"]
        metadata["response"] = fields
    return AIMessage(text, id=message_id, name=agent, response_metadata=metadata)


def response_in(message: BaseMessage) -> OxyResponse:
    """The reverse of `answer_message`. Any other message gives its text."""
    fields = {"state": OxyState.COMPLETED.value, "output": str(message.text), "extra": {}}
    return response_from(fields | message.response_metadata.get("response", {}))

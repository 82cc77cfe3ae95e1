"""Short memory: earlier turns, as the chat messages that a model is shown."""

from collections.abc import Sequence
from typing import Any

import orjson
from langchain_core.messages import (
    AIMessage,
    AnyMessage,
    HumanMessage,
    SystemMessage,
    ToolMessage,
)
from pydantic import Field

from oxygraph.config import settings
from oxygraph.graphs.flow import BaseFlow, query_content
from oxygraph.graphs.protocols import as_text_protocol
from oxygraph.graphs.state import is_answer
from oxygraph.nodes.calls.call import NOT_REMEMBERED, Call
from oxygraph.nodes.calls.run_context import Turn
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.attachments import with_attachments
from oxygraph.schemas.request import output_text
from oxygraph.storage.calls import CallRecord

UNFINISHED = "(This turn was stopped before I answered.)"

# On a user's message, which clients show as it was sent: what `func_process_input` made of it.
_PROCESSED = "processed_query"


class RememberingFlow(BaseFlow):
    """The base class of patterns that get their earlier turns with a caller as `short_memory`."""

    short_memory_size: int = Field(default_factory=lambda: settings.agent.short_memory_size, ge=0)
    """How many earlier turns with the same caller it is shown. The default is 10, from `Config`."""

    @property
    def memory_size(self) -> int:
        return self.short_memory_size

    @property
    def remembers_steps(self) -> bool:
        """Whether a turn's tool calls and results stay in its memory."""
        return False

    def remember(self, caller: str, query: Any, response: OxyResponse) -> Turn | None:
        if caller == "user":  # those turns are the thread's own messages
            return None
        return [
            {"role": "user", "content": query_content(query)},
            *response.extra.get("react_memory", ()),
            {"role": "assistant", "content": output_text(response.output)},
        ]

    def recall(self, oxy_request: OxyRequest) -> list[Turn]:
        thread = oxy_request.frame.thread
        if thread is None:
            return super().recall(oxy_request)
        agents = None if thread.is_shared else {self.name, *self.successors}
        return turns_in(thread.earlier, self.short_memory_size, agents, self.remembers_steps)

    def earlier_in_this_turn(self, call: Call) -> list[Turn]:
        """Returns the caller's earlier calls to it in this turn, so the caller can follow up."""
        earlier = earlier_calls(call)
        turns = []
        for record in earlier[max(len(earlier) - self.short_memory_size, 0) :]:
            if record.input and record.output:
                query = query_in(orjson.loads(record.input)["arguments"], self.input_schema)
                response = record.recorded_response()
                turns.append(self.remember(record.caller, query, response))
        return [turn for turn in turns if turn]

    async def _pre_process(self, oxy_request: OxyRequest) -> OxyRequest:
        call = oxy_request.frame
        given = oxy_request.arguments.get("short_memory")
        # `call(callee=...)` with no arguments hands on the caller's own, and with them its memory.
        inherited = call.parent.request.arguments.get("short_memory") if call.parent else None
        if given is None or given is inherited:
            oxy_request.set_short_memory([m for turn in self.recall(oxy_request) for m in turn])
        return await super()._pre_process(oxy_request)

    async def _pre_save_data(self, oxy_request: OxyRequest) -> None:
        """Later turns must see the query as the hooks left it: they may have redacted it."""
        if thread := oxy_request.frame.thread:
            query = query_content(query_in(oxy_request.arguments, self.input_schema))
            if query != thread.query and (said := _last_query(thread.messages)):
                said.additional_kwargs = said.additional_kwargs | {_PROCESSED: query}
            if not oxy_request.is_save_history and (said := _last_query(thread.messages)):
                said.additional_kwargs = said.additional_kwargs | {NOT_REMEMBERED: False}
        await super()._pre_save_data(oxy_request)


def earlier_calls(call: Call) -> list[CallRecord]:
    """The completed calls of the same caller to the same callee in this turn.

    Only those that ended before this one began count, so a resumed run sees the same ones.
    """
    own = call.record
    return [
        record
        for record in call.run.journal.children(own.father_node_id)
        if record.finished and record.finished <= own.started
        if record.callee == own.callee and record.state is OxyState.COMPLETED
        if NOT_REMEMBERED not in orjson.loads(record.output or b"{}").get("extra", ())
    ]


def query_in(arguments: dict[str, Any], input_schema: dict[str, Any]) -> object:
    """What an agent was asked: its `query`, or without one the arguments that its schema names."""
    if "query" in arguments:
        query = arguments["query"]
    else:
        names = input_schema.get("properties", ())
        query = {name: arguments[name] for name in names if name in arguments} or ""
    return with_attachments(query, arguments.get("attachments"))


def _last_query(messages: Sequence[AnyMessage]) -> HumanMessage | None:
    return next((m for m in reversed(messages) if isinstance(m, HumanMessage)), None)


def turns_in(
    messages: Sequence[AnyMessage], limit: int, agents: set[str] | None, with_steps: bool
) -> list[Turn]:
    """The last turns of a thread. With `agents`, those that another agent took are left out."""
    turns: list[Turn] = []
    end = len(messages)
    for start in reversed(range(end)):
        if len(turns) >= limit:
            break
        # A LangGraph client may send several at once. In a chat, the earlier one went unanswered.
        opens_turn = isinstance(messages[start], HumanMessage) and not (
            agents is None and start and isinstance(messages[start - 1], HumanMessage)
        )
        if opens_turn or start == 0:
            turn, end = messages[start:end], start
            takers = {m.name for m in turn if isinstance(m, AIMessage) and m.name}
            is_remembered = NOT_REMEMBERED not in turn[0].additional_kwargs
            if is_remembered and (agents is None or takers <= agents):
                turns.append(_turn(turn, with_steps, is_chat=agents is not None))
    return turns[::-1]


def _turn(messages: Sequence[AnyMessage], with_steps: bool, is_chat: bool) -> Turn:
    # What the tools did in a turn that was cut off is all that is known of it. It gets a stand-in
    # for its answer, since some models refuse two messages in a row from the user.
    was_cut_off = isinstance(messages[-1], ToolMessage) or (is_chat and not is_answer(messages[-1]))
    turn: Turn = []
    steps: list[AnyMessage] = []
    for message in messages:
        if isinstance(message, HumanMessage | SystemMessage) or is_answer(message):
            turn += as_text_protocol(steps)
            steps = []
            role = {"human": "user", "system": "system"}.get(message.type, "assistant")
            content = message.additional_kwargs.get(_PROCESSED, message.content)
            turn.append({"role": role, "content": content})
        elif with_steps or was_cut_off:
            steps.append(message)
    if was_cut_off:
        turn += [*as_text_protocol(steps), {"role": "assistant", "content": UNFINISHED}]
    return turn

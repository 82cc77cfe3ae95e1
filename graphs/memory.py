"""Short memory: which earlier turns an agent is given, and what is kept of each call."""

import sys
from collections.abc import Sequence
from typing import Any

import orjson
from langchain_core.messages import AnyMessage, HumanMessage
from pydantic import Field, NonNegativeInt

from oxygraph.config import settings
from oxygraph.graphs.flow import BaseFlow, memory_key, query_content
from oxygraph.graphs.turns import (
    PROCESSED,
    UNFINISHED,
    Answer,
    folded,
    steps_in,
    steps_of,
    turns_in,
)
from oxygraph.nodes.calls.call import Call
from oxygraph.nodes.calls.recording import NOT_REMEMBERED, STEPS
from oxygraph.nodes.llms.shapes import joined
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.attachments import with_attachments
from oxygraph.schemas.messages import ChatMessage, Turn
from oxygraph.schemas.request import output_text
from oxygraph.storage.calls import CallRecord
from oxygraph.support.codec import to_text


class RememberingFlow(BaseFlow):
    """The base class of patterns that get their earlier turns with a caller as `short_memory`."""

    short_memory_size: NonNegativeInt | None = Field(
        default_factory=lambda: settings.agent.short_memory_size
    )
    """If set, it is shown only so many earlier turns with a caller, and forgets the others.

    The default, from `Config`, is to keep them all.
    """

    @property
    def memory_size(self) -> int:
        return sys.maxsize if self.short_memory_size is None else self.short_memory_size

    def remember(self, caller: str, query: Any, response: OxyResponse) -> Turn | None:
        if caller == "user":  # those turns are the thread's own messages
            return None
        steps = response.extra.get(STEPS) or response.extra.get("react_memory", ())
        has_answered = response.state is OxyState.COMPLETED
        if not (has_answered or steps):
            return None
        return [
            {"role": "user", "content": query_content(query)},
            *steps,
            {
                "role": "assistant",
                "content": output_text(response.output) if has_answered else UNFINISHED,
            },
        ]

    def recall(self, oxy_request: OxyRequest) -> list[Turn]:
        if thread := oxy_request.frame.thread:
            agents = None if thread.is_shared else {self.name, *self.successors}
            return turns_in(thread.earlier, agents)
        return [*map(folded, super().recall(oxy_request))]

    def within_limits(self, turns: list[Turn]) -> list[Turn]:
        """Returns what its fields, such as `short_memory_size`, leave of earlier turns."""
        return turns[max(len(turns) - self.memory_size, 0) :]

    def memory_of(self, turns: list[Turn]) -> list[ChatMessage]:
        """Returns the short memory of these turns. A client's system messages outlast any limit."""
        kept = self.within_limits(turns)
        dropped = turns[: len(turns) - len(kept)]
        system = [message for turn in dropped for message in turn if message["role"] == "system"]
        return system + [message for turn in kept for message in turn]

    def earlier_in_this_turn(self, call: Call) -> list[Turn]:
        """Returns the caller's earlier calls to it in this turn, so the caller can follow up."""
        turns = (turn_of(record, self) for record in earlier_calls(call))
        return [folded(turn) for turn in turns if turn]

    def with_steps_of(self, callee: str, request: OxyRequest, turns: list[Turn]) -> list[Turn]:
        """Adds to this agent's turns the steps that a callee took in them, and has remembered.

        It is for a callee that is given this agent's memory in place of its own. After a handoff,
        only the turns that it did not finish lack its steps.
        """
        by_question: dict[str, list[Turn]] = {}
        for own in request.frame.run.memory.get(memory_key(self.name, callee), ()):
            by_question.setdefault(output_text(own[0]["content"]), []).append(own)
        merged: list[Turn] = []
        for *question, answer in reversed(turns):
            same = question and by_question.get(output_text(question[-1]["content"]))
            if same and (callee in self.callees or answer["content"] == UNFINISHED):
                answer = Answer(answer["content"], [*steps_of(answer), *same.pop()[1:-1]])
            merged.append([*question, answer])
        return merged[::-1]

    async def _pre_process(self, oxy_request: OxyRequest) -> OxyRequest:
        call = oxy_request.frame
        given = oxy_request.arguments.get("short_memory")
        # `call(callee=...)` with no arguments hands on the caller's own, and with them its memory.
        inherited = call.parent.request.arguments.get("short_memory") if call.parent else None
        if given is None or given is inherited:
            oxy_request.set_short_memory(self.memory_of(self.recall(oxy_request)))
        return await super()._pre_process(oxy_request)

    async def _pre_save_data(self, oxy_request: OxyRequest) -> None:
        """Later turns must see the query as the hooks left it: they may have redacted it."""
        if thread := oxy_request.frame.thread:
            query = query_content(asked_of(self, oxy_request.arguments))
            if query != thread.query and (said := _last_query(thread.messages)):
                said.additional_kwargs = said.additional_kwargs | {PROCESSED: query}
            if not oxy_request.is_save_history and (said := _last_query(thread.messages)):
                said.additional_kwargs = said.additional_kwargs | {NOT_REMEMBERED: False}
        await super()._pre_save_data(oxy_request)

    def _keep_steps(self, call: Call, messages: list[AnyMessage]) -> None:
        call.recorder.steps = steps_in(messages)


def turn_of(record: CallRecord, agent: BaseFlow) -> Turn | None:
    """Returns what an agent remembers of one of its calls."""
    if not (record.input and record.output):
        return None
    response = record.recorded_response()
    if NOT_REMEMBERED in response.extra:
        return None
    query = asked_of(agent, orjson.loads(record.input)["arguments"])
    return agent.remember(record.caller, query, response)


def earlier_calls(call: Call) -> list[CallRecord]:
    """The calls of the same caller to the same callee in this turn.

    Only those that ended before this one began count, so a resumed run sees the same ones.
    """
    own = call.record
    return [
        record
        for record in call.run.journal.children(own.father_node_id)
        if record.callee == own.callee and record.finished and record.finished <= own.started
    ]


def query_in(arguments: dict[str, Any], input_schema: dict[str, Any]) -> object:
    """What an agent was asked: its `query`, or without one the arguments that its schema names."""
    if "query" in arguments:
        query = arguments["query"]
    else:
        names = input_schema.get("properties", ())
        query = {name: arguments[name] for name in names if name in arguments} or ""
    return with_attachments(query, arguments.get("attachments"))


def asked_of(agent: BaseFlow, arguments: dict[str, Any]) -> object:
    """The query as the agent's model is given it, with the arguments that it sees nowhere else."""
    query = query_in(arguments, agent.input_schema)
    others = {name: arguments[name] for name in agent._told_arguments if name in arguments}
    return (
        joined(query_content(query), to_text(others)) if others and "query" in arguments else query
    )


def _last_query(messages: Sequence[AnyMessage]) -> HumanMessage | None:
    return next((m for m in reversed(messages) if isinstance(m, HumanMessage)), None)

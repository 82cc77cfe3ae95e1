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

from oxygraph.codec import to_text
from oxygraph.config import settings
from oxygraph.graphs.flow import BaseFlow, query_content
from oxygraph.graphs.protocols import as_text_protocol
from oxygraph.graphs.state import is_answer
from oxygraph.nodes.call import Call, Turn
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.attachments import with_attachments
from oxygraph.schemas.request import output_text

UNFINISHED = "(This turn was stopped before I answered.)"

# On a user's message, which clients show as it was sent: what `func_process_input` made of it.
_PROCESSED = "processed_query"


class RememberingFlow(BaseFlow):
    """A pattern that gets its earlier turns with each caller as `short_memory`."""

    short_memory_size: int = Field(default_factory=lambda: settings.agent.short_memory_size, ge=0)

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
        agent = None if thread.is_shared else self.name
        return turns_in(thread.earlier, self.short_memory_size, agent, self.remembers_steps)

    def earlier_in_this_turn(self, call: Call) -> list[Turn]:
        """What the caller has asked already, so that it can follow up.

        Only calls that ended before this one began count, so a resumed run sees the same ones.
        """
        own = call.record
        earlier = [
            record
            for record in call.run.journal.children(own.father_node_id)
            if record.finished and record.finished <= own.started
            if record.callee == own.callee and record.state is OxyState.COMPLETED
        ]
        turns = []
        for record in earlier[max(len(earlier) - self.short_memory_size, 0) :]:
            if record.input and record.output:
                query = query_in(orjson.loads(record.input)["arguments"], self.input_schema)
                response = OxyResponse(state=record.state, **orjson.loads(record.output))
                turns.append(self.remember(record.caller, query, response))
        return [turn for turn in turns if turn]

    async def _pre_process(self, oxy_request: OxyRequest) -> OxyRequest:
        call: Call = oxy_request.frame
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
        await super()._pre_save_data(oxy_request)


def query_in(arguments: dict[str, Any], input_schema: dict[str, Any]) -> Any:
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
            content = message.additional_kwargs.get(_PROCESSED, message.content)
            turn.append({"role": role, "content": content})
        elif with_steps or was_cut_off:
            steps.append(message)
    if was_cut_off:
        turn += [*as_text_protocol(steps), {"role": "assistant", "content": UNFINISHED}]
    return turn


def within_budget(turns: list[Turn], max_tokens: int) -> list[Turn]:
    """The newest questions and answers that fit, and in the room left their newest rounds."""
    room = max_tokens
    kept: list[tuple[Turn, list[Turn], Turn]] = []
    for question, rounds, answer in map(_parts, reversed(turns)):
        if (size := _tokens(question + answer)) > room:
            break
        room -= size
        kept.append((question, rounds, answer))
    trimmed = []
    for question, rounds, answer in kept:
        steps: Turn = []
        for one_round in reversed(rounds):
            if (size := _tokens(one_round)) <= room:
                room -= size
                steps[:0] = one_round
        trimmed.append(question + steps + answer)
    return trimmed[::-1]


def _parts(turn: Turn) -> tuple[Turn, list[Turn], Turn]:
    """A turn's question, its rounds and its answer. A round is a call with its result."""
    parts: list[Turn] = [[]]
    for message in turn:
        if message["role"] == "assistant":
            parts.append([])
        parts[-1].append(message)
    question, *rounds = parts
    return question, rounds[:-1], rounds[-1] if rounds else []


def _tokens(messages: Turn) -> int:
    """An estimate that needs no tokenizer: one per Chinese character, or three English letters."""
    return sum(len(to_text(message["content"]).encode()) // 3 + 1 for message in messages)

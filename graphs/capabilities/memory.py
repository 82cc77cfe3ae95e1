"""Memory: what is kept of each call of an agent, and which earlier turns the agent is given."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from langchain_core.messages import AnyMessage

from oxygraph.graphs.budget import within_budget
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.flow import BaseFlow, query_content
from oxygraph.graphs.state import is_query
from oxygraph.graphs.turns import (
    PROCESSED,
    UNFINISHED,
    Answer,
    folded,
    memory_key,
    steps_in,
    steps_of,
    turns_in,
    without_steps,
)
from oxygraph.nodes.calls.recording import NOT_REMEMBERED, STEPS
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.messages import ChatMessage, Turn
from oxygraph.schemas.request import output_text
from oxygraph.storage.calls import CallRecord


@dataclass
class Memory(Capability):
    """Keeps something of each call of an agent, for later calls by the same caller."""

    agent: BaseFlow
    max_turns: int | None

    @property
    def size(self) -> int:
        """How many turns are kept for each caller."""
        return sys.maxsize if self.max_turns is None else self.max_turns

    def remember(self, caller: str, query: object, response: OxyResponse) -> Turn | None:
        """Returns what to keep of one call, however the call ended."""
        raise NotImplementedError

    def turn_of(self, record: CallRecord) -> Turn | None:
        """Returns what to keep of a recorded call."""
        if record.input is None or not record.output:
            return None
        response = record.recorded_response()
        if NOT_REMEMBERED in response.extra:
            return None
        query = self.agent.shown_query(record.input)
        return self.remember(record.caller, query, response)

    def from_earlier_turns(self, request: OxyRequest) -> list[Turn]:
        """Returns what was kept of this caller's calls in earlier turns, oldest first."""
        return request.frame.run.memory.get(memory_key(request.caller, self.agent.name), [])

    def from_this_turn(self, request: OxyRequest) -> list[Turn]:
        """Returns what was kept of this caller's earlier calls in this turn.

        Only calls that ended before this one began count, so a resumed run sees the same ones.
        """
        own = request.frame.record
        turns = (
            self.turn_of(record)
            for record in request.frame.calls_by(own.father_node_id)
            if record.callee == own.callee and record.finished and record.finished <= own.started
        )
        return [turn for turn in turns if turn]


@dataclass
class ShortMemory(Memory):
    """Gives an agent its earlier questions and answers, as the argument `short_memory`."""

    max_tokens: int | None = None
    keeps_steps: bool = True
    """Whether an earlier answer comes with the tool calls that led to it."""
    includes_this_turn: bool = False
    """Whether a caller's second call in one turn sees its first."""

    def before_hooks(self, request: OxyRequest) -> None:
        parent = request.frame.parent
        given = request.arguments.get("short_memory")
        # `call(callee=...)` with no arguments passes on the caller's arguments, memory included.
        inherited = parent.request.arguments.get("short_memory") if parent else None
        if given is None or given is inherited:
            request.set_short_memory(self.messages_of(self._recall(request)))

    def after_hooks(self, request: OxyRequest) -> None:
        """Notes on the user's message what the hooks made of it, since they may redact a query."""
        if thread := request.frame.graph.thread:
            query = query_content(self.agent.shown_query(request.arguments))
            if query != thread.query and (said := _last_query(thread.messages)):
                said.additional_kwargs = said.additional_kwargs | {PROCESSED: query}
            if not request.is_save_history and (said := _last_query(thread.messages)):
                said.additional_kwargs = said.additional_kwargs | {NOT_REMEMBERED: False}

    def after_subgraph(self, request: OxyRequest, messages: list[AnyMessage]) -> None:
        """Puts the steps in the call's record, since a subgraph's state ends with the call."""
        request.frame.recorder.steps = steps_in(messages)

    def remember(self, caller: str, query: object, response: OxyResponse) -> Turn | None:
        if caller == "user":  # the user's turns are the thread's own messages
            return None
        steps = response.extra.get(STEPS) or response.extra.get("react_memory", ())
        has_answered = response.state is OxyState.COMPLETED
        if not (has_answered or steps):
            return None
        answer = output_text(response.output) if has_answered else UNFINISHED
        return [
            {"role": "user", "content": query_content(query)},
            *steps,
            {"role": "assistant", "content": answer},
        ]

    def messages_of(self, turns: list[Turn]) -> list[ChatMessage]:
        """Returns the messages that the limits leave of these turns, and all system messages."""
        kept = turns[max(len(turns) - self.size, 0) :]
        if not self.keeps_steps:  # a stopped turn keeps its steps, since it has no answer
            kept = [
                [m if m["content"] == UNFINISHED else without_steps(m) for m in t] for t in kept
            ]
        if self.max_tokens:
            kept = within_budget(kept, self.max_tokens)
        dropped = turns[: len(turns) - len(kept)]
        system = [message for turn in dropped for message in turn if message["role"] == "system"]
        return system + [message for turn in kept for message in turn]

    def _recall(self, request: OxyRequest) -> list[Turn]:
        if thread := request.frame.graph.thread:
            agents = None if thread.is_shared else {self.agent.name, *self.agent.successors}
            turns = turns_in(thread.earlier, agents)
        else:
            turns = [*map(folded, self.from_earlier_turns(request))]
        if self.includes_this_turn:
            turns += map(folded, self.from_this_turn(request))
        return turns


def with_steps_of(
    callee: str, agent: BaseFlow, request: OxyRequest, turns: list[Turn]
) -> list[Turn]:
    """Adds to an agent's turns the steps that one of its callees took in them.

    The result is for a callee that is given the agent's memory in place of its own. A turn that
    the callee finished after a handoff has those steps already.
    """
    by_question: dict[str, list[Turn]] = {}
    for own in request.frame.run.memory.get(memory_key(agent.name, callee), ()):
        by_question.setdefault(output_text(own[0]["content"]), []).append(own)
    merged: list[Turn] = []
    for *question, answer in reversed(turns):
        same = question and by_question.get(output_text(question[-1]["content"]))
        if same and (callee in agent.callees or answer["content"] == UNFINISHED):
            answer = Answer(answer["content"], [*steps_of(answer), *same.pop()[1:-1]])
        merged.append([*question, answer])
    return merged[::-1]


def _last_query(messages: Sequence[AnyMessage]) -> AnyMessage | None:
    return next(filter(is_query, reversed(messages)), None)

"""`handoffs`: another agent takes the conversation over, and keeps it in later turns.

The agent that a user calls stays the root of the thread. Its graph has a node for each agent that
can come to hold the conversation, and a turn begins at the holder's node.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from langchain_core.messages import AnyMessage, ToolCall, ToolMessage
from langgraph.graph import END, START

from oxygraph import prompts
from oxygraph.errors import CallFailed, ConfigError
from oxygraph.graphs.flow import BaseFlow, Builder, Context, completed
from oxygraph.graphs.memory import RememberingFlow
from oxygraph.graphs.protocols import transcript
from oxygraph.graphs.retrieval import RetrievingAgent
from oxygraph.graphs.state import AgentState, is_answer, response_in, turn_steps
from oxygraph.graphs.turns import Answer, split_into_turns, with_steps
from oxygraph.nodes.calls.call import Call
from oxygraph.nodes.calls.recording import STEPS
from oxygraph.nodes.observing.reporting import request_of
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.messages import ChatMessage

MAX_HANDOFFS = 6  # in one turn
HANDOFF = "handoff"  # on a transfer's result: the agent that it went to


class HandingOffAgent(RetrievingAgent):
    """The base class of agents that can hand the conversation over to another agent."""

    handoffs: list[str] = []
    """The names of agents that may take the conversation over, in this turn and later ones.

    The model is offered the tool `transfer_to_NAME` for each.
    """

    @property
    def _transfers(self) -> dict[str, Oxy]:
        """The targets, by the name of their tool."""
        return {f"transfer_to_{name}": self.mas.oxy_name_to_oxy[name] for name in self.handoffs}

    @property
    def successors(self) -> list[str]:
        found = dict.fromkeys(waiting := list(self.handoffs))
        while waiting:
            further = getattr(self.mas.oxy_name_to_oxy.get(waiting.pop()), "handoffs", ())
            waiting += [name for name in further if name not in found]
            found |= dict.fromkeys(further)
        return [name for name in found if name != self.name]

    def other_names(self) -> dict[str, list[str]]:
        return super().other_names() | {"handoffs": self.successors if self.handoffs else []}

    def link(self, callees: dict[str, Oxy]) -> None:
        for tool, target in self._transfers.items():
            if not isinstance(target, BaseFlow) or target is self:
                raise ConfigError(f"handoffs of {self.name!r}: {target.name!r} is no other agent.")
            if tool in callees:
                raise ConfigError(f"{self.name!r} has a tool and a handoff named {tool!r}.")
        super().link(callees)

    def transfer_tools(self) -> dict[str, Oxy]:
        """The `transfer_to_` tools.

        They are only described to the model: a node does the handoff.
        """
        return {
            tool: Oxy(name="transfer", desc=prompts.TRANSFER.format(name=a.name, desc=a.desc))
            for tool, a in self._transfers.items()
        }

    # The graph

    def handoff_node(self, name: str) -> str:
        """Returns the name of the node that hands over to an agent."""
        return f"{self.node_name(name)}_handoff" if name in self.callees else self.node_name(name)

    def add_handoffs(self, builder: Builder, first_node: str) -> Builder:
        """Adds the handoff nodes to the graph, and the edge from START."""
        if not self.handoffs:
            return builder.add_edge(START, first_node)
        nodes = {name: self.handoff_node(name) for name in self.successors}
        for name, node in nodes.items():
            builder.add_node(node, partial(self.hand_over, name)).add_edge(node, END)

        async def begin(state: AgentState) -> str:
            return nodes.get(_holder(state["messages"]), first_node)

        return builder.add_conditional_edges(START, begin, [first_node, *nodes.values()])

    def transfer_result(self, call: ToolCall, is_first: bool) -> ToolMessage:
        """Returns the result of a `transfer_to_` call.

        Of several in one reply, the first counts.
        """
        target = self._transfers[call["name"]].name
        text = f"{target} has taken over." if is_first else "Another agent has taken over."
        result = ToolMessage(text, tool_call_id=call["id"], name=call["name"])
        result.additional_kwargs = {HANDOFF: target} if is_first else {}
        return result

    def due_handoff(self, steps: Sequence[AnyMessage]) -> str | None:
        """Returns the node of the agent that this turn has been handed to, if there is one."""
        target = self.handoffs and _holder(steps)
        return self.handoff_node(target) if target else None

    async def hand_over(self, name: str, state: AgentState, runtime: Context) -> dict[str, Any]:
        """The node that lets another agent answer the user."""
        request, steps = runtime.context, turn_steps(state["messages"])
        call = request.frame
        if len(chain := _chain(call)) > MAX_HANDOFFS:
            raise CallFailed(
                f"The agents kept handing the conversation on, and none answered: "
                f"{' > '.join(chain)}. Say in their prompts who answers what."
            )
        if steps:
            content = {"from": self.name, "to": name, "node_id": request.node_id}
            call.emit({"type": "handoff", "content": content})
        found = self._findings(steps, name)
        asked = await self.user_message(request)
        memory = self._memory_for(name, request) + ([asked, found] if found else [])
        arguments = request.arguments | {"short_memory": memory}
        response = await call.step(name, arguments, is_handoff=True)
        if response.state is not OxyState.SKIPPED:
            completed(response)
        extra = {"agent": name} | response.extra
        # A workflow may return the response of a sub-agent, whose handoff was for that call only.
        if extra["agent"] not in getattr(self.mas.oxy_name_to_oxy[name], "successors", ()):
            extra["agent"] = name
        update = self.answer(
            request, OxyResponse(state=response.state, output=response.output, extra=extra)
        )
        update["messages"][0].name = extra["agent"]
        # Later turns show this one as its last agent saw it, so that agent's prompts only grow.
        shown = [*with_steps([found]), asked] if found else []
        taken = request_of(response).frame.record.recorded_response().extra.get(STEPS, ())
        update["messages"][0].additional_kwargs = {STEPS: [*shown, *taken]}
        return update

    def _memory_for(self, name: str, request: OxyRequest) -> list[ChatMessage]:
        """The earlier turns, for the agent that takes over."""
        turns = split_into_turns(request.get_short_memory())
        if name not in self.callees:
            turns = self.with_steps_of(name, request, turns)
        target = self.mas.oxy_name_to_oxy[name]
        return (target if isinstance(target, RememberingFlow) else self).memory_of(turns)

    def _findings(self, steps: list[AnyMessage], name: str) -> Answer | None:
        """What this agent has found out in this turn, if it has done more than hand over."""
        if any(isinstance(s, ToolMessage) and s.name not in self._transfers for s in steps):
            return Answer(prompts.HANDED_OVER.format(by=self.name, to=name), transcript(steps))
        return None


def _holder(messages: Sequence[AnyMessage]) -> str:
    """Who was last handed the conversation, or last answered after a handoff. Else ""."""
    for message in reversed(messages):
        if name := message.additional_kwargs.get(HANDOFF):
            return str(name)
        has_extra = "response" in message.response_metadata and is_answer(message)
        if has_extra and (name := response_in(message).extra.get("agent")):
            return str(name)
    return ""


def _chain(call: Call) -> list[str]:
    return [*(_chain(call.parent) if call.is_handoff and call.parent else ()), call.oxy.name]

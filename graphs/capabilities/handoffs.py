"""Handoffs: another agent takes the conversation over, and keeps it in later turns.

The agent that a user calls stays the root of the thread. Its graph has a node for each agent that
can come to hold the conversation, and a turn begins at the holder's node.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from langchain_core.messages import AIMessage, AnyMessage, ToolCall, ToolMessage
from langgraph.graph import END, START

from oxygraph import prompts
from oxygraph.errors import CallFailed, ConfigError
from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.capabilities.memory import ShortMemory, with_steps_of
from oxygraph.graphs.flow import BaseFlow, Builder, Context, completed
from oxygraph.graphs.protocols import transcript
from oxygraph.graphs.state import AgentState, is_answer, response_in, turn_steps
from oxygraph.graphs.turns import Answer, split_into_turns, with_steps
from oxygraph.nodes.calls.recording import STEPS
from oxygraph.nodes.context import CallContext
from oxygraph.nodes.observing.reporting import request_of
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.messages import ChatMessage

MAX_HANDOFFS = 6  # in one turn
HANDOFF = "handoff"  # on the result of a transfer tool: the agent that has taken over


@dataclass
class Handoffs(Capability):
    """Offers the model a tool `transfer_to_NAME` for each target, and runs the one it picks."""

    agent: LocalAgent
    targets: list[str]

    @property
    def successors(self) -> list[str]:
        """The targets, their targets, and so on, without the agent itself."""
        found = dict.fromkeys(waiting := list(self.targets))
        while waiting:
            further = getattr(self.agent.mas.oxy_name_to_oxy.get(waiting.pop()), "handoffs", ())
            waiting += [name for name in further if name not in found]
            found |= dict.fromkeys(further)
        return [name for name in found if name != self.agent.name]

    @property
    def _targets_by_tool(self) -> dict[str, Oxy]:
        components = self.agent.mas.oxy_name_to_oxy
        return {f"transfer_to_{name}": components[name] for name in self.targets}

    def other_names(self) -> dict[str, list[str]]:
        return {"handoffs": self.successors}

    def link(self) -> None:
        agent = self.agent
        for tool, target in self._targets_by_tool.items():
            if not isinstance(target, BaseFlow) or target is agent:
                raise ConfigError(f"handoffs of {agent.name!r}: {target.name!r} is no other agent.")
            if tool in agent.callees:
                raise ConfigError(f"{agent.name!r} has a tool and a handoff named {tool!r}.")

    def inline_tools(self) -> dict[str, Oxy]:
        return {
            tool: Oxy(name="transfer", desc=prompts.TRANSFER.format(name=a.name, desc=a.desc))
            for tool, a in self._targets_by_tool.items()
        }

    def run_inline_tool(self, call: ToolCall, earlier: Sequence[AnyMessage]) -> ToolMessage:
        """Of several transfers in one reply, the first counts."""
        target, is_first = self._targets_by_tool[call["name"]].name, not _holder(earlier)
        text = f"{target} has taken over." if is_first else "Another agent has taken over."
        result = ToolMessage(text, tool_call_id=call["id"], name=call["name"])
        result.additional_kwargs = {HANDOFF: target} if is_first else {}
        return result

    def node_of(self, successor: str) -> str:
        """Returns the name of the node that hands over to an agent."""
        node = self.agent.node_name(successor)
        return f"{node}_handoff" if successor in self.agent.callees else node

    def add_nodes(self, builder: Builder, first_node: str) -> list[str]:
        nodes = {name: self.node_of(name) for name in self.successors}
        for name, node in nodes.items():
            builder.add_node(node, partial(self._hand_over, name)).add_edge(node, END)

        async def begin(state: AgentState) -> str:
            return nodes.get(_holder(state["messages"]), first_node)

        builder.add_conditional_edges(START, begin, [first_node, *nodes.values()])
        return [nodes[name] for name in self.targets]

    def next_node(self, steps: Sequence[AnyMessage]) -> str | None:
        holder = _holder(steps)
        return self.node_of(holder) if holder else None

    async def _hand_over(self, name: str, state: AgentState, runtime: Context) -> dict[str, Any]:
        """The node that lets the agent `name` answer the user."""
        agent, request, steps = self.agent, runtime.context, turn_steps(state["messages"])
        call = request.frame
        if len(chain := _chain(call)) > MAX_HANDOFFS:
            raise CallFailed(
                f"The agents kept handing the conversation on, and none answered: "
                f"{' > '.join(chain)}. Say in their prompts who answers what."
            )
        if steps:
            content = {"from": agent.name, "to": name, "node_id": request.node_id}
            call.emit({"type": "handoff", "content": content})
        target = agent.mas.oxy_name_to_oxy[name]
        assert isinstance(target, BaseFlow), "`link` has checked it"
        found = self._findings(steps, name)
        asked = await agent.user_message(request)
        memory = self._memory_for(target, request) + ([asked, found] if found else [])
        arguments = request.arguments | {"short_memory": memory}
        response = await call.step(name, arguments, role="handoff")
        if response.state is not OxyState.SKIPPED:
            completed(response)
        extra = {"agent": name} | response.extra
        # A workflow may return the response of a sub-agent, whose handoff was for that call only.
        if extra["agent"] not in target.successors:
            extra["agent"] = name
        update = agent.answer(
            request, OxyResponse(state=response.state, output=response.output, extra=extra)
        )
        update["messages"][0].name = extra["agent"]
        # Later turns show this turn as its last agent saw it, so that agent's prompts only grow.
        shown = [*with_steps([found]), asked] if found else []
        taken = request_of(response).frame.record.recorded_response().extra.get(STEPS, ())
        update["messages"][0].additional_kwargs = {STEPS: [*shown, *taken]}
        return update

    def _memory_for(self, target: BaseFlow, request: OxyRequest) -> list[ChatMessage]:
        """Returns the earlier turns, within the target's limits if the target has any."""
        turns = split_into_turns(request.get_short_memory())
        if target.name not in self.agent.callees:
            turns = with_steps_of(target.name, self.agent, request, turns)
        memory = target.capability(ShortMemory) or self.agent.capability(ShortMemory)
        assert memory, "every LocalAgent has one"
        return memory.messages_of(turns)

    def _findings(self, steps: list[AnyMessage], name: str) -> Answer | None:
        """Returns the agent's steps in this turn, if there are more than the handing over."""
        results = (step for step in steps if not isinstance(step, AIMessage))
        if any(step.name not in self._targets_by_tool for step in results):
            text = prompts.HANDED_OVER.format(by=self.agent.name, to=name)
            return Answer(text, transcript(steps))
        return None


def _holder(messages: Sequence[AnyMessage]) -> str:
    """Returns the agent that last took over, or last answered after a handoff, or else ""."""
    for message in reversed(messages):
        if name := message.additional_kwargs.get(HANDOFF):
            return str(name)
        has_extra = "response" in message.response_metadata and is_answer(message)
        if has_extra and (name := response_in(message).extra.get("agent")):
            return str(name)
    return ""


def _chain(call: CallContext) -> list[str]:
    """Returns the names of the agents whose handoffs led to this call, and then its own."""
    return [*(_chain(call.parent) if call.role == "handoff" and call.parent else ()), call.oxy.name]

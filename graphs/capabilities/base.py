"""`Capability`: the interface between an agent and one of its optional features.

To add a feature, subclass `Capability` in a new module of this package, and override the hooks that
the feature needs. Then yield an instance from the agent's `_choose_capabilities`, if the agent's
fields ask for the feature.
"""

from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AnyMessage, ToolCall, ToolMessage
from langgraph.graph import StateGraph

from oxygraph.graphs.context.question import Question
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyRequest, OxyResponse


class Capability:
    """One feature of one agent. By default, each hook changes nothing.

    The agent calls a hook on all its capabilities, in the order in which it chose them. One
    instance serves all runs at once, so the data of a run belongs in the request or the messages.
    """

    # Start-up. The results are added to those of the `Oxy` methods with the same names.

    def members(self) -> list[Oxy]:
        """Returns components to register, each under the name `AGENT.NAME`."""
        return []

    def callee_names(self) -> dict[str, list[str]]:
        """Returns the names of more callees for the agent's model, by the field that adds them."""
        return {}

    def other_names(self) -> dict[str, list[str]]:
        """Returns the names of components that only the capability calls, by field."""
        return {}

    def link(self) -> None:
        """Runs when the agent's `callees` are known, before its graph is built."""

    # Each call of the agent, in the order in which the hooks run

    def before_hooks(self, request: OxyRequest) -> None:
        """May change the request before `func_process_input` sees it."""

    def after_hooks(self, request: OxyRequest) -> None:
        """Sees the request as `func_process_input` left it, before the request is recorded."""

    async def interject(self, request: OxyRequest) -> list[AnyMessage]:
        """Returns messages to add to the turn's steps, where the model is about to be asked."""
        return []

    async def prepare_question(self, request: OxyRequest, question: Question) -> Question:
        """Returns the question to send to the model, for example with more instructions."""
        return question

    async def finish_answer(self, request: OxyRequest, response: OxyResponse) -> None:
        """May change the agent's answer before it is stored. It may see an answer twice."""

    def after_subgraph(self, request: OxyRequest, messages: list[AnyMessage]) -> None:
        """Sees the last messages of a call by another agent, even if the graph failed or paused."""

    # The rounds of a `ReActAgent`

    async def offer_tools(
        self, request: OxyRequest, steps: list[AnyMessage], names: list[str]
    ) -> list[str]:
        """Returns which of the callees in `names` the model is told about in this round."""
        return names

    def inline_tools(self) -> dict[str, Oxy]:
        """Returns more tools for the model, by name. `run_inline_tool` answers their calls."""
        return {}

    def run_inline_tool(self, call: ToolCall, earlier: Sequence[AnyMessage]) -> ToolMessage:
        """Returns the result of a call. `earlier` has the reply and the results before this one."""
        raise NotImplementedError

    def add_nodes(self, builder: StateGraph[Any, Any, Any, Any], first_node: str) -> list[str]:
        """Adds nodes to the graph, and returns those that `next_node` may return.

        A turn begins at `first_node`, unless the capability adds conditional edges from START.
        """
        return []

    def next_node(self, steps: Sequence[AnyMessage]) -> str | None:
        """Returns a node to run in place of the next round, given the steps of this turn."""
        return None

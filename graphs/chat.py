"""`ChatAgent`: one model call."""

from collections.abc import Iterator
from typing import Any

from langgraph.graph import START, StateGraph
from langgraph.types import Command

from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.capabilities.steering import Steering, steering_in
from oxygraph.graphs.flow import Builder, Context
from oxygraph.graphs.state import AgentState


class ChatAgent(LocalAgent):
    """An agent that makes one model call, with its prompt, its memory and the query."""

    def _choose_capabilities(self) -> Iterator[Capability]:
        yield from super()._choose_capabilities()
        yield Steering(self.llm_model)

    def build_graph(self) -> Builder:
        builder: Builder = StateGraph(AgentState)
        return builder.add_node("chat", self.chat).add_edge(START, "chat")

    async def chat(self, state: AgentState, runtime: Context) -> dict[str, Any] | Command[Any]:
        """The node that asks the model, and answers with its reply."""
        request = runtime.context
        if again := await self._interjected(request, "chat"):
            return again
        said = steering_in(state["messages"])
        reply = await self.ask(request, await self.opening_messages(request) + said)
        return self.answer_with(request, reply)

"""`ChatAgent`: one model call."""

from typing import Any

from langgraph.graph import START, StateGraph

from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.flow import Builder, Context
from oxygraph.graphs.state import AgentState


class ChatAgent(LocalAgent):
    """An agent that makes one model call, with its prompt, its memory and the query."""

    def build_graph(self) -> Builder:
        builder: Builder = StateGraph(AgentState)
        return builder.add_node("chat", self.chat).add_edge(START, "chat")

    async def chat(self, state: AgentState, runtime: Context) -> dict[str, Any]:
        """The node that asks the model, and answers with its reply."""
        request = runtime.context
        reply = await self.ask(request, await self.opening_messages(request))
        return self.answer_with(request, reply)

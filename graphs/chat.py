"""`ChatAgent`: one model call."""

from typing import Any

from langgraph.graph import START, StateGraph

from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.flow import Builder, Context
from oxygraph.graphs.state import AgentState


class ChatAgent(LocalAgent):
    """Shows the model its prompt, its memory and the query, and answers with the reply."""

    def build_graph(self) -> Builder:
        builder: Builder = StateGraph(AgentState)
        return builder.add_node("chat", self.chat).add_edge(START, "chat")

    async def chat(self, state: AgentState, runtime: Context) -> dict[str, Any]:
        request = runtime.context
        reply = await self.ask(request, await self.opening_messages(request))
        return self.answer_with(request, reply)

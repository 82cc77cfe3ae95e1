"""`RAGAgent`: retrieve, then chat."""

from typing import Any, ClassVar

from langgraph.graph import START, StateGraph
from pydantic import Field

from oxygraph import prompts
from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.flow import Builder, Context
from oxygraph.graphs.state import AgentState
from oxygraph.nodes.functions import call_off_loop
from oxygraph.nodes.oxy import Hook
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.request import output_text


class RAGState(AgentState):
    knowledge: str


class RAGAgent(LocalAgent):
    """Puts what `func_retrieve_knowledge(request)` returns into the prompt, and asks the model."""

    func_retrieve_knowledge: Hook = Field(repr=False)
    knowledge_placeholder: str = Field("knowledge", pattern=r"^\w+$")

    step_names: ClassVar[tuple[str, ...]] = ("retrieve", "chat")

    def build_graph(self) -> Builder:
        builder: Builder = StateGraph(RAGState)
        builder.add_node("retrieve", self.retrieve).add_node("chat", self.chat)
        return builder.add_edge(START, "retrieve").add_edge("retrieve", "chat")

    async def retrieve(self, state: RAGState, runtime: Context) -> dict[str, Any]:
        found = await call_off_loop(self.func_retrieve_knowledge, runtime.context)
        return {"knowledge": "" if found is None else output_text(found)}

    async def chat(self, state: RAGState, runtime: Context) -> dict[str, Any]:
        request = runtime.context
        request.set_arguments(self.knowledge_placeholder, state["knowledge"])
        reply = await self.ask(request, await self.opening_messages(request))
        return self.answer_with(request, reply)

    def _retrieved_texts(self, request: OxyRequest) -> list[str]:
        return [
            *super()._retrieved_texts(request),
            request.get_arguments(self.knowledge_placeholder, ""),
        ]

    async def prompt_template(self) -> str:
        template, slot = await super().prompt_template(), f"${{{self.knowledge_placeholder}}}"
        return template if slot in template else f"{template}\n\n{prompts.KNOWLEDGE_PROMPT}\n{slot}"

"""`RAGAgent`: retrieve, then chat."""

from collections.abc import Iterator
from typing import Any, ClassVar

from langgraph.graph import START, StateGraph
from langgraph.types import Command
from pydantic import Field

from oxygraph import prompts
from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.capabilities.steering import Steering, steering_in
from oxygraph.graphs.flow import Builder, Context
from oxygraph.graphs.state import AgentState
from oxygraph.nodes.functions import call_off_loop
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.hooks import RequestFunction
from oxygraph.schemas.request import output_text


class RAGState(AgentState):
    """The state of a `RAGAgent`: the knowledge that was retrieved for this turn."""

    knowledge: str


class RAGAgent(LocalAgent):
    """An agent that retrieves knowledge with your function, and then makes one model call."""

    func_retrieve_knowledge: RequestFunction = Field(repr=False)
    """Returns the knowledge for a request. It may be sync or async, and may use `request.call`."""
    knowledge_placeholder: str = Field(default="knowledge", pattern=r"^\w+$")
    """The prompt's placeholder for the knowledge.

    If the prompt lacks it, the knowledge follows it.
    """

    step_names: ClassVar[tuple[str, ...]] = ("retrieve", "chat")
    _calling_node: ClassVar[str] = "retrieve"

    def _choose_capabilities(self) -> Iterator[Capability]:
        yield from super()._choose_capabilities()
        yield Steering(self.llm_model)

    def build_graph(self) -> Builder:
        builder: Builder = StateGraph(RAGState)
        builder.add_node("retrieve", self.retrieve).add_node("chat", self.chat)
        return builder.add_edge(START, "retrieve").add_edge("retrieve", "chat")

    async def retrieve(self, state: RAGState, runtime: Context) -> dict[str, Any]:
        """The node that calls `func_retrieve_knowledge`."""
        found = await call_off_loop(self.func_retrieve_knowledge, runtime.context)
        return {"knowledge": "" if found is None else output_text(found)}

    async def chat(self, state: RAGState, runtime: Context) -> dict[str, Any] | Command[Any]:
        """The node that asks the model, and answers with its reply."""
        request = runtime.context
        if again := await self._interjected(request, "chat"):
            return again
        request.set_arguments(self.knowledge_placeholder, state["knowledge"])
        said = steering_in(state["messages"])
        reply = await self.ask(request, await self.opening_messages(request) + said)
        return self.answer_with(request, reply)

    def _retrieved_texts(self, request: OxyRequest) -> list[str]:
        return [
            *super()._retrieved_texts(request),
            request.get_arguments(self.knowledge_placeholder, ""),
        ]

    async def prompt_template(self) -> str:
        template, slot = await super().prompt_template(), f"${{{self.knowledge_placeholder}}}"
        return template if slot in template else f"{template}\n\n{prompts.KNOWLEDGE_PROMPT}\n{slot}"

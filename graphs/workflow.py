"""`Workflow` and `WorkflowAgent`: a Python function decides what is called."""

from typing import Any, ClassVar

from langgraph.graph import START, StateGraph
from pydantic import Field

from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.flow import BaseFlow, Builder, Context
from oxygraph.graphs.state import AgentState
from oxygraph.nodes.functions import call_off_loop
from oxygraph.nodes.oxy import Hook


class Workflow(BaseFlow):
    """Answers with what `func_workflow(request)` returns.

    A resumed run starts the function again, and its finished calls are replayed.
    """

    func_workflow: Hook = Field(repr=False)

    step_names: ClassVar[tuple[str, ...]] = ("workflow",)

    @property
    def reruns_from_start(self) -> bool:
        return True

    def build_graph(self) -> Builder:
        builder: Builder = StateGraph(AgentState)
        return builder.add_node("workflow", self.workflow).add_edge(START, "workflow")

    async def workflow(self, state: AgentState, runtime: Context) -> dict[str, Any]:
        request = runtime.context
        return self.answer(request, await call_off_loop(self.func_workflow, request))


class WorkflowAgent(Workflow, LocalAgent):
    """A workflow with an agent's tools, sub-agents and memory. It needs no model."""

    needs_model: ClassVar[bool] = False

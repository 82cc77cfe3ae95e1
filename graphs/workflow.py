"""`Workflow` and `WorkflowAgent`: a Python function decides what is called."""

from typing import Any, ClassVar

from langgraph.graph import START, StateGraph
from pydantic import Field

from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.flow import BaseFlow, Builder, Context
from oxygraph.graphs.state import AgentState
from oxygraph.nodes.functions import call_off_loop
from oxygraph.schemas.hooks import RequestFunction


class Workflow(BaseFlow):
    """A flow that runs your function, and answers with what it returns.

    After a pause or a crash the function starts again, and its finished calls are replayed.
    """

    func_workflow: RequestFunction = Field(repr=False)
    """The function of the request. It may be async, and call components with `request.call`.

    A sync one runs in a thread. Return an `OxyResponse` to set the state too.
    """

    step_names: ClassVar[tuple[str, ...]] = ("workflow",)
    _calling_node: ClassVar[str] = "workflow"

    @property
    def reruns_from_start(self) -> bool:
        return True

    def build_graph(self) -> Builder:
        builder: Builder = StateGraph(AgentState)
        return builder.add_node("workflow", self.workflow).add_edge(START, "workflow")

    async def workflow(self, state: AgentState, runtime: Context) -> dict[str, Any]:
        """The node that runs `func_workflow`."""
        request = runtime.context
        return self.answer(request, await call_off_loop(self.func_workflow, request))


class WorkflowAgent(Workflow, LocalAgent):
    """A `Workflow` that also has `tools`, `sub_agents` and a memory. It needs no model."""

    needs_model: ClassVar[bool] = False

"""`Workflow` and `WorkflowAgent`: a Python function decides what is called."""

from typing import Any, ClassVar

from langgraph.graph import END, START, StateGraph
from pydantic import Field

from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.flow import BaseFlow, Builder, Context
from oxygraph.graphs.state import AgentState
from oxygraph.nodes.functions import call_off_loop
from oxygraph.nodes.oxy import Hook


def add_function_node(flow: BaseFlow, builder: Builder, node: str, step: Hook, then: str) -> None:
    """Adds a node that runs a user's function, and around it the agents that it may call.

    Their nodes are there to be seen. The calls run inside `node`, where the function awaits them.
    """
    agents = {flow.node_name(n): c for n, c in flow.callees.items() if isinstance(c, BaseFlow)}
    builder.add_node(node, step, destinations=(*agents, then) if agents else None)
    builder.add_edge(node, then)
    for name, agent in agents.items():
        builder.add_node(name, agent.compiled).add_edge(name, node)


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
        add_function_node(self, builder, "workflow", self.workflow, then=END)
        return builder.add_edge(START, "workflow")

    async def workflow(self, state: AgentState, runtime: Context) -> dict[str, Any]:
        request = runtime.context
        async with request.frame.settled():
            output = await call_off_loop(self.func_workflow, request)
        return self.answer(request, output)


class WorkflowAgent(Workflow, LocalAgent):
    """A workflow with an agent's tools, sub-agents and memory. It needs no model."""

    needs_model: ClassVar[bool] = False

"""`ParallelAgent` and `ParallelFlow`: fan out, then merge."""

import operator
from functools import partial
from typing import Annotated, Any, ClassVar, NotRequired

from langgraph.graph import START, StateGraph
from langgraph.types import Command, Send
from typing_extensions import TypedDict

from oxygraph import prompts
from oxygraph.errors import CallFailed, ConfigError
from oxygraph.graphs.agent import LocalAgent, fill
from oxygraph.graphs.capabilities.memory import ShortMemory, with_steps_of
from oxygraph.graphs.flow import Builder, Context
from oxygraph.graphs.state import AgentState
from oxygraph.graphs.turns import split_into_turns
from oxygraph.nodes.llms.shapes import with_note
from oxygraph.nodes.observing.reporting import without_memory
from oxygraph.nodes.tools.approval import edit_note
from oxygraph.schemas import OxyRequest, OxyState
from oxygraph.schemas.request import output_text


class Branch(TypedDict):
    """The outcome of one of a `ParallelAgent`'s callees."""

    text: str
    error: str | None
    tried: NotRequired[int]  # in which try of the agent


class ParallelState(AgentState):
    """The state of a `ParallelAgent`: the outcome of each branch, by its callee's name."""

    branches: Annotated[dict[str, Branch], operator.or_]


class ParallelAgent(LocalAgent):
    """An agent that calls all its tools and sub-agents at once, and has its model merge the
    results.
    """

    step_names: ClassVar[tuple[str, ...]] = ("merge",)
    _calls_each_once: ClassVar[bool] = True

    def build_graph(self) -> Builder:
        if not self.callees:
            raise ConfigError(f"{self.name!r} has nobody to ask. Fill permitted_tool_name_list.")
        builder: Builder = StateGraph(ParallelState)
        nodes = [self.node_name(callee) for callee in self.callees]
        builder.add_node("merge", self.merge)
        for callee, node in zip(self.callees, nodes, strict=True):
            builder.add_node(node, partial(self.branch, callee)).add_edge(node, "merge")
        return builder.add_conditional_edges(START, self.fan_out, nodes)

    async def fan_out(self, state: ParallelState) -> list[Any]:
        """Starts a branch for each callee."""
        nodes = [self.node_name(callee) for callee in self.callees]
        return [Send(node, {"messages": []}) for node in nodes]

    async def branch(self, callee: str, state: ParallelState, runtime: Context) -> dict[str, Any]:
        """The node that calls one callee with the agent's own arguments."""
        request = runtime.context
        arguments = without_memory(request.arguments)
        agent = self.callees[callee]
        if isinstance(agent, LocalAgent) and (memory := agent.capability(ShortMemory)):
            # A follow-up refers to the merged answers, not to what this branch once said.
            turns = split_into_turns(request.get_short_memory())
            turns = with_steps_of(callee, self, request, turns)
            arguments["short_memory"] = memory.messages_of(turns)
        response = await self.call_step(request, callee, arguments)
        text = edit_note(response.extra) + output_text(response.output)
        error = None if response.state is OxyState.COMPLETED else response.extra.get("error", text)
        return {
            "branches": {callee: Branch(text=text, error=error, tried=request.frame.try_number)}
        }

    async def merge(self, state: ParallelState, runtime: Context) -> Any:
        """The node that asks the model for one answer from all the results."""
        request = runtime.context
        branches = {name: state["branches"][name] for name in self.callees}
        failed = {name: b["error"] for name, b in branches.items() if b["error"] is not None}
        if len(failed) == len(branches):
            # A retry of a thread's own graph goes on at the step that failed, which is this one.
            if any(
                branch.get("tried", 0) < request.frame.try_number for branch in branches.values()
            ):
                return Command(goto=await self.fan_out(state))
            causes = "; ".join(f"{name}: {cause}" for name, cause in failed.items())
            raise CallFailed(f"Every branch of {self.name!r} failed. {causes}")
        results = "\n\n".join(
            f"[{name}{', which failed' if name in failed else ''}]\n{branch['text']}"
            for name, branch in branches.items()
        )
        return await self._combined(request, results, {"failed_branches": failed} if failed else {})

    async def _combined(self, request: OxyRequest, results: str, extra: dict[str, Any]) -> object:
        note = fill(prompts.MERGE_PROMPT, {"results": results})
        reply = await self.ask(request, with_note(await self.opening_messages(request), note))
        return self.answer_with(request, reply, extra or None)


class ParallelFlow(ParallelAgent):
    """Gives its arguments to all its callees at once, and lists their results. It asks no model."""

    needs_model: ClassVar[bool] = False

    async def _combined(self, request: OxyRequest, results: str, extra: dict[str, Any]) -> object:
        return self.answer(request, results, extra)

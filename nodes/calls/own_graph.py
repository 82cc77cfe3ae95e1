"""Runs each node of an agent's graph as a block of the agent's call, named by the node's place."""

from collections.abc import Awaitable, Callable, Container, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from langchain_core.messages import AnyMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import var_child_runnable_config
from langgraph.config import get_config
from langgraph.errors import GraphInterrupt

from oxygraph.nodes.calls.branches import current_branch
from oxygraph.nodes.calls.foreign_tools import as_branch, branch_name
from oxygraph.nodes.calls.matching import describe_step
from oxygraph.nodes.calls.scratchpad import journalled
from oxygraph.nodes.policies.guarded_questions import guard_questions
from oxygraph.schemas import OxyRequest

if TYPE_CHECKING:
    from oxygraph.nodes.calls.call import Call

T = TypeVar("T")

_STEPS_APART = 10**9


class Thread(Protocol):
    """The conversation whose root graph a call runs."""

    first_step: int  # LangGraph's step counter when the trace began
    is_shared: bool  # whether all agents see all of its messages
    messages: list[AnyMessage]
    earlier: list[AnyMessage]  # all but the query
    query: Any

    async def run(self, request: OxyRequest, values: dict[str, Any]) -> list[AnyMessage]:
        """Runs the called agent's graph on its conversation's thread."""


class OwnGraph:
    """The graph that one call of an agent runs."""

    thread: Thread | None = None
    """The conversation, if this is the agent that the run was addressed to."""
    has_paused_node = False
    """Whether a node has paused in the latest run, even with no question, as at a breakpoint."""

    _first_step: int | None = None  # LangGraph's step counter before the graph, while that runs

    def __init__(self, call: "Call") -> None:
        self._call = call

    @contextmanager
    def running(self) -> Iterator[Thread | None]:
        """Surrounds one run of the graph. Yields the thread to run on, or None for a subgraph.

        A subclass's `_execute` may run the graph again. Only the first run is the thread's turn.
        Each run numbers its steps apart, since a step's number is part of its calls' keys.
        """
        call, branch = self._call, self._call.branch()
        earlier_runs = call.progress.graph_runs
        thread = None if earlier_runs else self.thread
        self._first_step = thread.first_step if thread else -earlier_runs * _STEPS_APART
        self.has_paused_node, branch.runs_own_graph = False, True
        try:
            yield thread
        finally:
            self._first_step, branch.runs_own_graph = None, False
            if self.thread:
                call.run.data.graph_step = None
        call.progress.graph_runs += 1

    @property
    def position(self) -> str:
        """The running node's place in the graph, which is the same in every attempt, or ""."""
        if self._first_step is None:
            return ""
        metadata = get_config()["metadata"]
        return f"{metadata['langgraph_step'] - self._first_step}{metadata['langgraph_path']}"

    def task_in_node(self) -> str:
        """Returns a name for the running task among those of its node, whatever their timing."""
        branch = self._call.branch()
        return branch.id.removeprefix(branch.node.id)

    def is_within(self, task: object) -> bool:
        """Returns whether the running code, in any thread, was started by an asyncio task."""
        return bool((branch := current_branch.get()) and branch.comes_from(task))

    def name_tool(self, place: str, spent: Container[object], tool: str, asked: object) -> str:
        """Returns a name for the next LangChain tool that the running code calls at a place.

        `spent` are the names of finished calls, none of which this one equals.
        """
        step = partial(describe_step, "call", tool, asked, self._call.oxy.is_save_data)
        return branch_name(self._call.branch(), place, spent, step)

    def running_tool(
        self, name: str, config: RunnableConfig, on_numbered: Callable[[], None]
    ) -> AbstractContextManager[RunnableConfig]:
        """Surrounds that tool's call, so that a later run may skip it. Yields its config.

        `on_numbered` is called if it cannot be skipped.
        """
        return as_branch(self._call.branch(), name, config, on_numbered)

    @property
    def retried(self) -> float:
        """When the call's latest retry began, or 0."""
        return self._call.tries.retried

    async def run_node(
        self, config: RunnableConfig, work: Callable[[RunnableConfig], Awaitable[T]]
    ) -> T:
        """Runs one node's `work`, with a config that sends its questions through the journal."""
        call, run = self._call, self._call.run
        token = var_child_runnable_config.set(config := journalled(config))
        block = call.block(call.tries.generation, self.position, current_branch.get())
        block.home = 0
        if caller := block.root.caller:
            block.root.changed |= caller.changed
        if self.thread:
            run.data.graph_step = config["metadata"]["langgraph_step"]
        try:
            async with block:
                update = await work(config)
        except GraphInterrupt as pause:
            self.has_paused_node = True
            if call.output_check:
                await guard_questions(call.output_check, pause)
            raise
        finally:
            var_child_runnable_config.reset(token)
        if run.journal.has_news:  # a user's checkpointer may commit the step before we would
            await run.journal.commit()
        return update

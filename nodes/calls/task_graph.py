"""A graph of one node, which gives any coroutine a LangGraph task in which to pause."""

from typing import Any, TypedDict

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.store.base import BaseStore


class TaskState(TypedDict):
    """The state of the one-node graph: what its coroutine asks to have checkpointed."""

    kept: Any


class _RunBody:
    async def __call__(self, state: TaskState, runtime: Runtime[Any]) -> TaskState:
        return {"kept": await runtime.context()}


def task_graph(
    checkpointer: BaseCheckpointSaver[Any] | None, store: BaseStore | None = None
) -> CompiledStateGraph[Any, Any]:
    """A graph whose one node awaits the `context` that it is given, and keeps the result."""
    builder: StateGraph[Any, Any] = StateGraph(TaskState)
    builder.add_node("call", _RunBody())
    builder.add_edge(START, "call")
    return builder.compile(checkpointer=checkpointer, store=store)

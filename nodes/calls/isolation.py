"""Runs a coroutine as a LangGraph task of its own, with its own interrupts and subgraphs.

LangGraph tells the interrupts and the subgraphs of one node apart by the order in which they
start. That order changes when a finished call is replayed or calls run under `asyncio.gather`,
and one call would then get another's answer. So such a call gets a namespace made of its id.
"""

import dataclasses
from collections.abc import Awaitable, Callable
from functools import cache
from itertools import count
from typing import Any, TypedDict, TypeVar

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.config import get_config
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

T = TypeVar("T")
Body = Callable[[], Awaitable[Any]]

# The one private object of LangGraph's that oxygraph uses. The pause tests fail if it changes.
_SCRATCHPAD = "__pregel_scratchpad"


class TaskState(TypedDict):
    kept: Any


class _RunBody:
    async def __call__(self, state: TaskState, runtime: Runtime[Any]) -> TaskState:
        return {"kept": await runtime.context()}


def task_graph(checkpointer: BaseCheckpointSaver[Any] | None) -> CompiledStateGraph[Any, Any]:
    """A graph whose one node awaits the `context` that it is given, and keeps the result."""
    builder: StateGraph[Any, Any] = StateGraph(TaskState)
    builder.add_node("call", _RunBody())
    builder.add_edge(START, "call")
    return builder.compile(checkpointer=checkpointer)


@cache
def _nested_graph() -> CompiledStateGraph[Any, Any]:
    return task_graph(None)


def safe_name(name: str) -> str:
    """The name without the separators of LangGraph's namespaces."""
    return name.replace("|", "_").replace(":", "_")


def mark_interrupts() -> Callable[[], None]:
    """Returns a function that goes back to here, so that `interrupt` repeats its answers."""
    scratchpad = get_config()["configurable"][_SCRATCHPAD]
    position = scratchpad.interrupt_counter()

    def rewind() -> None:
        object.__setattr__(scratchpad, "interrupt_counter", count(position).__next__)

    rewind()  # reading the counter has advanced it
    return rewind


async def isolated(
    name: str, task_id: str, body: Callable[[], Awaitable[T]], *, is_leaf: bool
) -> T:
    results: list[T] = []

    async def run() -> None:
        results.append(await body())

    parent = get_config()["configurable"]
    # A leaf has nothing to save unless it pauses. Without a thread, LangGraph would warn.
    saves_at_exit = is_leaf and parent.get("thread_id")
    scratchpad = dataclasses.replace(parent[_SCRATCHPAD], subgraph_counter=lambda: 0)
    # A task that finished in an earlier attempt runs nothing, so a retry moves on to the next.
    for attempt in count():
        namespace = f"{parent['checkpoint_ns']}|{safe_name(name)}:{task_id}-{attempt}"
        configurable = parent | {"checkpoint_ns": namespace, _SCRATCHPAD: scratchpad}
        await _nested_graph().ainvoke(
            {"kept": None},
            {"configurable": configurable, "run_name": name},
            context=run,
            durability="exit" if saves_at_exit else None,
        )
        if results:
            break
    return results[0]

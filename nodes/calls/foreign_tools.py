"""Runs a LangChain tool within a user's graph as a branch of the graph's agent.

LangGraph numbers a node's questions, tasks and subgraphs as they start. A tool that is replayed
starts none, so the next would get its numbers, and with them its answers. In a branch of its own, a
tool takes none of the node's numbers.
"""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from langchain_core.runnables import RunnableConfig

from oxygraph.nodes.calls.block import is_journalled
from oxygraph.nodes.calls.branches import Branch, current_branch
from oxygraph.nodes.calls.journal import Step
from oxygraph.nodes.calls.scratchpad import journalled, subgraph_number
from oxygraph.support.digests import digest
from oxygraph.support.langgraph_internals import SCRATCHPAD


@dataclass
class _Tool:
    branch: Branch
    node: object  # LangGraph's scratchpad
    on_numbered: Callable[[], None]


_running: ContextVar[tuple[_Tool, ...]] = ContextVar("running", default=())


def running_tool() -> str:
    """Returns the id of the innermost such tool's branch, or "" outside one."""
    return tools[-1].branch.id if (tools := _running.get()) else ""


@contextmanager
def as_branch(
    caller: Branch, name: str, config: RunnableConfig, on_numbered: Callable[[], None]
) -> Iterator[RunnableConfig]:
    """Surrounds a tool's call, and yields the config to make it with.

    `on_numbered` is called if it asks a question under one of the node's numbers after all.
    """
    block = caller.block
    block.run.data.leave(caller)
    branch = Branch(block, name, None, caller)
    node = config["configurable"][SCRATCHPAD]
    with block.journal.lock:
        if not is_journalled(config) and not isinstance(node.subgraph_counter, _Counters):
            _Counters(node)
    tools = _running.set((*_running.get(), _Tool(branch, node, on_numbered)))
    outer = current_branch.set(branch)
    try:
        yield journalled(config, numbers_subgraphs=True)
    finally:
        current_branch.reset(outer)
        _running.reset(tools)


def branch_name(
    caller: Branch, place: str, spent: Container[object], asked: Callable[[], Step]
) -> str:
    """Names a branch's next tool at a place, whatever its arguments.

    So a tool whose arguments hold the time still finds the answer to its question.
    """
    with caller.block.journal.lock:
        number = caller.tools[place] = caller.tools.get(place, 0) + 1
    name = digest(caller.id, place, str(number))
    while name in spent:
        # Another call has finished in this place. What it was approved for must not run twice.
        if (earlier := Branch(caller.block, name, None, caller)).expected:
            caller.block.matcher.take(earlier, asked())  # raises `Mismatch`
        name = digest(name)
    return name


class _Counters:
    """Takes over a node's counters, since a tool may pass on the config in its `ToolRuntime`."""

    def __init__(self, node: Any) -> None:
        self._node = node
        self._subgraphs: Callable[[], int] = node.subgraph_counter
        self._questions: Callable[[], int] = node.interrupt_counter
        object.__setattr__(node, "subgraph_counter", self)
        object.__setattr__(node, "interrupt_counter", self._next_question)

    def __call__(self) -> int:
        return subgraph_number() if self._tools() else self._subgraphs()

    def _next_question(self) -> int:
        for tool in self._tools():
            tool.on_numbered()
        return self._questions()

    def _tools(self) -> list[_Tool]:
        tools = _running.get()
        first = next((n for n, tool in enumerate(tools) if tool.node is self._node), len(tools))
        return [*tools[first:]]

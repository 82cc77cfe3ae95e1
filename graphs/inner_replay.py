"""Gives a node that runs again the results of the model and tool calls that it had finished.

A call is known by its node's place and its arguments. One with other arguments is another call,
since LangGraph lets a node go another way each time.
"""

import asyncio
import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from typing import Any
from uuid import UUID, uuid4

from langchain_core.runnables import RunnableConfig, ensure_config
from langchain_core.tools import BaseTool

from oxygraph.graphs.call_identity import model_call, own_settings, tool_call
from oxygraph.graphs.inner_calls import InnerCalls
from oxygraph.graphs.inner_results import Plan
from oxygraph.graphs.loop_access import LoopAccess
from oxygraph.nodes.context import CallContext
from oxygraph.support.codec import to_json
from oxygraph.support.digests import digest
from oxygraph.support.langgraph_internals import SCRATCHPAD

_TASK_ID = re.compile(r":([0-9a-f-]{36})")
_within: ContextVar[str] = ContextVar("within", default="")  # the key of the running tool's call


class Replay:
    """The handler of the calls in one run of a graph, which `node` of its agent runs."""

    def __init__(
        self, call: CallContext, calls: InnerCalls, node: RunnableConfig, access: LoopAccess
    ) -> None:
        self.call, self.calls, self.access = call, calls, access
        self._settings = node["configurable"]
        self.plans: dict[UUID, Plan] = {}  # by LangChain's id of the call
        self.at_work: set[Future[None]] = set()
        # A graph with no checkpoints has new task ids in each run, so places stand in for them.
        self._places = dict.fromkeys(_TASK_ID.findall(node["configurable"]["checkpoint_ns"]), "")

    def note_run(self, metadata: dict[str, Any], tags: Sequence[str]) -> None:
        """Learns from a runnable that starts where its node is, and whether that is tried again."""
        namespace, results = metadata.get("langgraph_checkpoint_ns", ""), self.calls.results
        if f"graph:step:{metadata.get('langgraph_step')}" in tags:  # it is the node itself
            self.access.soon(results.forget, results.try_again(namespace))
        for id in _TASK_ID.findall(namespace)[-1:]:
            place = f":{metadata.get('langgraph_step')}{metadata.get('langgraph_path')}"
            self._places.setdefault(id, place)

    def take(self, callee: Any, input: Any, options: dict[str, Any]) -> "_Taken | None":
        """Finds the record of a call that a node makes."""
        own = (self.call.record.trace_id, self.call.record.call_key)
        config = ensure_config(options.get("config"))
        is_tool = isinstance(callee, BaseTool)
        run_id = (options if is_tool else config).get("run_id") or uuid4()
        given = config["configurable"]
        if self.call.running_call() != own or SCRATCHPAD not in given or run_id in self.plans:
            return None  # a component has made it, or a stream that falls back on `invoke`
        namespace = given.get("checkpoint_ns", "")
        place = _TASK_ID.sub(lambda id: self._places.get(id[1], id[0]), namespace)
        asked = (tool_call if is_tool else model_call)(callee, input, options)
        settings = own_settings(given, self._settings)
        identity = digest(place, _within.get(), settings, to_json(asked, sort_keys=True))
        task = self.call.graph.task_in_node()
        plan = self.calls.results.plan(identity, namespace, task)
        if not plan.known:
            self.plans[run_id] = plan
        if not is_tool:
            return _Taken(self, plan, options | {"config": config | {"run_id": run_id}})
        # A `ToolNode` may run its calls in threads, which have no branches to tell them apart.
        place = digest(place, callee.name, str(config["metadata"].get("lc_tool_call_id")))
        spent = () if plan.known else self.calls.results.spent
        plan.branch = self.call.graph.name_tool(place, spent, callee.name, asked)
        return _Taken(self, plan, options | {"config": config, "run_id": run_id})

    async def settle(self) -> None:
        """Waits for the calls beside one that has paused or failed, so their results are kept."""
        while self.at_work:
            await asyncio.wait([asyncio.wrap_future(each) for each in [*self.at_work]])


class _Taken:
    """One call of a model or a tool."""

    def __init__(self, replay: Replay, plan: Plan, options: dict[str, Any]) -> None:
        self._replay, self._plan = replay, plan
        self.options = options
        self.known: Callable[[], Any] | None = plan.known

    @contextmanager
    def working(self) -> Iterator[None]:
        self._replay.at_work.add(ended := Future[None]())
        try:
            with self._as_tool() if self._plan.branch else nullcontext():
                yield
        finally:
            self._replay.at_work.remove(ended)
            ended.set_result(None)

    @contextmanager
    def _as_tool(self) -> Iterator[None]:
        graph, plan = self._replay.call.graph, self._plan
        token = _within.set(plan.key)
        try:
            with graph.running_tool(plan.branch, self.options["config"], plan.drop) as own:
                self.options["config"] = own
                yield
        finally:
            _within.reset(token)

    async def afinish(self) -> None:
        if self._replay.access.is_running_here:
            await self._replay.calls.commit(self._plan)
        else:  # a sync node has started a loop of its own
            self.finish()

    def finish(self) -> None:
        access, calls = self._replay.access, self._replay.calls
        if not access.is_running_here:  # where nothing can wait, and the next commit has the result
            access.wait_for(lambda: asyncio.create_task(calls.commit(self._plan)))

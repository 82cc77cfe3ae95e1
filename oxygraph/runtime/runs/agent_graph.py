"""What `mas.graph(name)` returns: an agent's compiled graph, run through the run manager."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from typing import Any, NoReturn, Self
from weakref import WeakKeyDictionary

from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import merge_configs, var_child_runnable_config
from langchain_core.runnables.graph import Graph
from langgraph.errors import GraphInterrupt
from langgraph.graph.state import CompiledStateGraph
from langgraph.pregel import Pregel
from langgraph.types import Command, Interrupt, Send

from oxygraph.errors import CallFailed, InvalidRequest
from oxygraph.graphs.flow import BaseFlow
from oxygraph.nodes.calls.block import is_journalled
from oxygraph.nodes.calls.branches import current_branch
from oxygraph.runtime.attempt.root_graph import INTERRUPT
from oxygraph.runtime.pause_copies import restore_copy
from oxygraph.runtime.runs.graph_runs import (
    NO_RESUME,
    SUB_AGENT_CHECKPOINT,
    graph_spec,
    start_graph_run,
)
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.outcomes import check_not_refused
from oxygraph.runtime.spec import Chunk, GraphCall, Local, RunSpec, new_id
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import to_json
from oxygraph.support.digests import digest
from oxygraph.support.langgraph_internals import CHECKPOINTER, RUNTIME, SCRATCHPAD

# By a user's running node: how often it has sent each input, so that repeats get their own traces.
_inputs_seen: WeakKeyDictionary[Any, Counter[str]] = WeakKeyDictionary()
_MAX_DRAWN_SUBGRAPHS = 60
# LangGraph's own server adds these to the config of each run.
_SERVER_STORAGE = (CHECKPOINTER, RUNTIME)
_SERVER_USER = "langgraph_auth_user_id"


class AgentGraph(CompiledStateGraph[Any, Any, Any, Any]):
    """An agent's compiled StateGraph, as `mas.graph` returns it.

    Running it is a turn like any other.
    """

    def __init__(self, *, manager: RunManager, **fields: Any) -> None:
        super().__init__(**fields)
        self.manager = manager
        """The run manager that runs its turns."""

    @classmethod
    def of(cls, agent: BaseFlow, manager: RunManager) -> "AgentGraph":
        """Returns the graph of an agent in a running system."""
        return cls(manager=manager, **vars(agent.compiled))

    def copy(self, update: dict[str, Any] | None = None) -> Self:
        """Keeps the system's checkpointer and store, which hold what its runs write.

        LangGraph's own server would put its own in their place, and then find no state.
        """
        own = {"checkpointer": self.checkpointer, "store": self.store}
        return super().copy((update or {}) | own)

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, object]:
        """Draws the graph in a notebook. Unlike LangGraph's picture, it needs no web service."""
        from oxygraph.drawing import draw_graph

        return {
            "text/plain": f"<AgentGraph {self.name!r}>",
            "image/svg+xml": draw_graph(_with_subgraphs(self)),
        }

    def stream(self, *args: Any, **kwargs: Any) -> NoReturn:
        """Raises an error, because an agent's graph is async only. Use `astream`."""
        raise InvalidRequest(
            f"The graph {self.name!r} is async. Call `await graph.ainvoke(...)` or `graph.astream`."
        )

    async def astream(  # type: ignore[override]
        self,
        input: Any,
        config: RunnableConfig | None = None,
        *,
        context: Any = None,
        stream_mode: Any = None,
        output_keys: Any = None,
        version: str = "v1",
        control: Any = None,
        **options: Any,
    ) -> AsyncIterator[Any]:
        """Runs one turn, and yields what LangGraph's `astream` does."""
        if control is not None:
            raise InvalidRequest("An agent's graph takes no control. Closing the MAS drains it.")
        config = merge_configs(self.config, config)
        host = _host_config(config)
        stream_mode = stream_mode or ("values" if host else self.stream_mode)
        modes = [stream_mode] if isinstance(stream_mode, str) else list(stream_mode)
        chunks: asyncio.Queue[Chunk | None] = asyncio.Queue()
        local = Local(config=config, context=context, sink=chunks.put_nowait, is_hosted=bool(host))
        call = GraphCall(input=input, stream_modes=modes, options=options)
        run = await (self._start_hosted(call, local, host) if host else self._start(call, local))
        result = asyncio.ensure_future(self.manager.wait(run))
        result.add_done_callback(lambda _: chunks.put_nowait(None))
        try:
            while chunk := await chunks.get():
                yield _in_stream_format(
                    chunk, stream_mode, options.get("subgraphs"), version, output_keys
                )
        finally:
            if not result.done():  # the caller has left, which stops any LangGraph graph
                await self.manager.cancel(run)
        _raise_unless_done(result.result(), is_hosted=bool(host))

    async def _start(self, call: GraphCall, local: Local) -> RunRecord:
        resume = NO_RESUME
        if isinstance(command := call.input, Command):
            resume = NO_RESUME if command.resume is None else command.resume
            given = command.goto or ()  # LangGraph's own server passes None
            targets = given if isinstance(given, list | tuple) else [given]
            goto = [{"node": t.node, "arg": t.arg} if isinstance(t, Send) else t for t in targets]
            call.input = None
            call.command = (
                {"update": command.update, "goto": goto} if command.update or goto else None
            )
        configurable = dict(local.config.get("configurable", {}))
        thread_id = str(configurable.pop("thread_id", None) or new_id())
        call.checkpoint_id = configurable.pop("checkpoint_id", None)
        for key in _SERVER_STORAGE:
            configurable.pop(key, None)
        by = str(configurable[_SERVER_USER] or "") if _SERVER_USER in configurable else None
        local.config = local.config | {"configurable": configurable}
        spec = graph_spec(self.get_name(), call)
        return await start_graph_run(
            self.manager, spec, thread_id, resume=resume, local=local, by=by
        )

    async def _start_hosted(self, call: GraphCall, local: Local, host: RunnableConfig) -> RunRecord:
        """Starts or resumes the run for a node of a user's graph.

        The same node of the user's graph always finds the same trace, so that it can resume.
        """
        spec: RunSpec = graph_spec(self.get_name(), call)
        assert spec.graph and spec.graph.input
        spec.is_hosted = True
        texts = to_json([message.content for message in spec.graph.input["messages"]])
        place = host["configurable"]
        # Calls that share a node of an agent's graph are told apart by their branch.
        branch = current_branch.get()
        within = (str(branch.block.place), branch.id) if branch and is_journalled(host) else ()
        identity = digest(
            str(place.get("thread_id")), place["checkpoint_ns"], self.get_name(), texts, *within
        )
        seen = _inputs_seen.setdefault(host.get("callbacks") or self, Counter())
        seen[identity] += 1
        trace_id = digest(identity, str(seen[identity]))
        if self.manager.storage.copies_pauses:
            await restore_copy(self.manager.storage, trace_id)
        last = await self.manager.storage.runs.latest(trace_id)
        if last is None:
            return await self.manager.submit(
                spec, thread_id=trace_id, trace_id=trace_id, local=local
            )
        local.spec = spec
        return await self.manager.resume(last, graph=spec.graph, local=local)


def _with_subgraphs(graph: AgentGraph) -> Graph:
    """Like `get_graph(xray=True)`, but bounded, and it asks no `RemoteGraph` for its steps."""
    whole, waiting = graph.get_graph(), deque(graph.get_subgraphs())
    for _ in range(_MAX_DRAWN_SUBGRAPHS):
        if not waiting:
            break
        path, subgraph = waiting.popleft()
        if isinstance(subgraph, Pregel):
            whole.extend(subgraph.get_graph(), prefix=path)
            waiting.extend((f"{path}:{name}", inner) for name, inner in subgraph.get_subgraphs())
    return whole


def _host_config(config: RunnableConfig) -> RunnableConfig | None:
    """Returns the config of the user's node in which this graph runs, or None outside one."""
    configurable = config.get("configurable", {})
    if not configurable.get("thread_id") and not configurable.get("checkpoint_ns"):
        config = var_child_runnable_config.get() or {}
    configurable = config.get("configurable", {})
    if configurable.get("checkpoint_ns") and SCRATCHPAD not in configurable:
        raise InvalidRequest(SUB_AGENT_CHECKPOINT)
    return config if configurable.get("checkpoint_ns") else None


def _in_stream_format(
    chunk: Chunk, stream_mode: object, subgraphs: object, version: str, output_keys: Any
) -> object:
    """Returns a chunk in the form that `astream` promises for these arguments."""
    namespace, mode, data = chunk
    interrupts = data.get(INTERRUPT, ()) if mode == "values" else ()
    if mode == "values" and isinstance(output_keys, str):
        data = data.get(output_keys)
    elif mode == "values" and output_keys:
        data = {key: value for key, value in data.items() if key in (*output_keys, INTERRUPT)}
    if version == "v2":
        part = {"type": mode, "ns": namespace, "data": data}
        if mode == "values" and isinstance(data, dict):
            part["data"] = {key: value for key, value in data.items() if key != INTERRUPT}
        return part | {"interrupts": interrupts} if mode == "values" else part
    fields = [
        *([namespace] if subgraphs else []),
        *([] if isinstance(stream_mode, str) else [mode]),
    ]
    return (*fields, data) if fields else data


def _raise_unless_done(response: OxyResponse, is_hosted: bool) -> None:
    if response.state is OxyState.PAUSED and is_hosted:
        raise GraphInterrupt([Interrupt(**asked) for asked in response.extra["interrupts"]])
    check_not_refused(response)
    if response.state in (OxyState.FAILED, OxyState.CANCELED):
        raise CallFailed(response.extra.get("error") or str(response.output))

"""What `mas.graph(name)` returns: an agent's compiled graph, run through the run manager."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import Any, Self, TypeVar
from weakref import WeakKeyDictionary

from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import merge_configs, var_child_runnable_config
from langchain_core.runnables.graph import Graph
from langgraph.errors import GraphInterrupt
from langgraph.pregel import Pregel
from langgraph.types import Command, Interrupt, Send

from oxygraph.errors import CallFailed, Forbidden, InvalidRequest
from oxygraph.graphs.flow import BaseFlow
from oxygraph.nodes.calls.block import is_journalled
from oxygraph.nodes.calls.branches import current_branch
from oxygraph.nodes.calls.foreign_tools import running_tool
from oxygraph.nodes.calls.scratchpad import forget_bare_answer
from oxygraph.runtime.attempt.root_graph import INTERRUPT
from oxygraph.runtime.pause_copies import restore_copy
from oxygraph.runtime.runs.answers import check_may_answer
from oxygraph.runtime.runs.graph_at_home import GraphAtHome
from oxygraph.runtime.runs.graph_caller import (
    SERVER_USER,
    Bridge,
    bridged,
    check_deps_are_not_stored,
    deps_in,
    host_config,
    is_from_client,
    user_in,
)
from oxygraph.runtime.runs.graph_runs import NO_RESUME, start_graph_run
from oxygraph.runtime.runs.graph_state import GraphState
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.outcomes import check_not_refused
from oxygraph.runtime.spec import Chunk, GraphCall, Local, RunSpec, new_id
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.engine_types import MAS
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import to_json
from oxygraph.support.deps import given_deps
from oxygraph.support.digests import digest
from oxygraph.support.home_loop import HomeLoop
from oxygraph.support.langgraph_internals import (
    CALL,
    CHECKPOINTER,
    RESUME_MAP,
    RUNTIME,
    SCRATCHPAD,
    channels_written_by,
)

T = TypeVar("T")

# By a running node or branch: how often it has sent each input, so repeats get their own traces.
_inputs_seen: WeakKeyDictionary[Any, Counter[object]] = WeakKeyDictionary()
_MAX_DRAWN_SUBGRAPHS = 60
# LangGraph's own server adds the first two to each config. A checkpoint would store a text `deps`.
_NOT_PASSED_ON = (CHECKPOINTER, RUNTIME, "deps")


class AgentGraph(GraphAtHome):
    """An agent's compiled StateGraph, as `mas.graph` returns it.

    Running it is a turn like any other. It has LangGraph's methods, both async and sync.
    """

    @classmethod
    def of(cls, agent: BaseFlow, mas: MAS, home: HomeLoop) -> "AgentGraph":
        """Returns the graph of an agent in a running system."""
        return cls(_mas=mas, _home=home, _agent=agent.name, **vars(agent.compiled))

    @property
    def manager(self) -> RunManager:
        """The run manager that runs its turns."""
        return self._mas.manager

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

    async def _turn(
        self,
        bridge: Bridge | None,
        input: Any,
        config: RunnableConfig | None,
        *,
        context: Any = None,
        stream_mode: Any = None,
        output_keys: Any = None,
        version: str = "v1",
        control: Any = None,
        **options: Any,
    ) -> AsyncGenerator[tuple[object]]:
        if control is not None:
            raise InvalidRequest("An agent's graph takes no control. Closing the MAS drains it.")
        user, deps = user_in(config, self.config), deps_in(self._mas, config, self.config)
        config = merge_configs(self.config, config)
        host = host_config(config)
        stream_mode = stream_mode or ("values" if host else self.stream_mode)
        modes = [stream_mode] if isinstance(stream_mode, str) else list(stream_mode)
        chunks: asyncio.Queue[Chunk | None] = asyncio.Queue()
        local = Local(None, config, context, chunks.put_nowait, is_hosted=bool(host), deps=deps)
        call = GraphCall(stream_modes=modes, options=options)
        goes_on = not host and isinstance(input, Command | None)
        channels = channels_written_by(self, host) if host else None
        state = GraphState(None if goes_on else input, channels)
        agent = self.manager.registry.agent(self._agent)
        spec = RunSpec(agent.name, graph=call) if goes_on else await state.spec(agent, call)
        with _setting(given_deps, deps):  # for the input guards
            if host:
                check_deps_are_not_stored(host)
                trace_id = self._trace_in(host, spec, state)
                around = var_child_runnable_config.get()
                if bridge:
                    local.config, around = (bridged(c, bridge, self._mas) for c in (config, host))
                if not (state.is_update or is_journalled(host)):
                    local.config, around = (
                        _apart(c, trace_id) for c in (local.config, around or host)
                    )
                with _setting(var_child_runnable_config, around):
                    run = await self._start_hosted(spec, trace_id, local, user)
            else:
                run = await self._start(spec, input, local, user)
        result = asyncio.ensure_future(self.manager.wait(run))
        result.add_done_callback(lambda _: chunks.put_nowait(None))
        shape = (stream_mode, options.get("subgraphs"), version)
        last: Chunk | None = None
        try:
            while chunk := await chunks.get():
                last = chunk if chunk[1] == "values" else last
                yield (_in_stream_format(chunk, *shape, output_keys),)
        finally:
            if not result.done():  # the caller has left, which stops any LangGraph graph
                await self.manager.cancel(run)
        _raise_unless_done(response := result.result(), is_hosted=bool(host))
        if last and response.state is not OxyState.PAUSED and (host or not is_from_client(config)):
            namespace, mode, values = last
            if is_default := output_keys is self.output_channels:  # as `invoke` passes them
                values = {"messages": values["messages"]}
            if (final := state.result(agent, values, response, local.data)) != values:
                keys = None if is_default else output_keys
                yield (_in_stream_format((namespace, mode, final), *shape, keys),)

    async def _start(
        self, spec: RunSpec, input: object, local: Local, user: str | None
    ) -> RunRecord:
        call, resume = spec.graph, NO_RESUME
        assert call
        if isinstance(command := input, Command):
            resume = NO_RESUME if command.resume is None else command.resume
            given = command.goto or ()  # LangGraph's own server passes None
            targets = given if isinstance(given, list | tuple) else [given]
            goto = [{"node": t.node, "arg": t.arg} if isinstance(t, Send) else t for t in targets]
            call.command = (
                {"update": command.update, "goto": goto} if command.update or goto else None
            )
        configurable = dict(local.config.get("configurable", {}))
        thread_id = str(configurable.pop("thread_id", None) or new_id())
        call.checkpoint_id = configurable.pop("checkpoint_id", None)
        for key in _NOT_PASSED_ON:
            configurable.pop(key, None)
        by = str(configurable[SERVER_USER] or "") if SERVER_USER in configurable else user
        local.config = local.config | {"configurable": configurable}
        local.config.pop("deps", None)  # as from `with_config(deps=...)`
        return await start_graph_run(
            self.manager, spec, thread_id, resume=resume, owner=user, local=local, by=by
        )

    def _trace_in(self, host: RunnableConfig, spec: RunSpec, state: GraphState) -> str:
        """The same node of the user's graph always finds the same trace, so that it can resume."""
        assert spec.graph and spec.graph.input
        texts = to_json([message.content for message in spec.graph.input["messages"]])
        place = host["configurable"]
        # Calls that share a node of an agent's graph are told apart by their branch.
        branch = current_branch.get() if is_journalled(host) else None
        within = [str(branch.block.place), branch.id] if branch else []
        within += [tool] if not branch and (tool := running_tool()) else []
        within += [to_json(state.taken).decode()] if state.taken and not state.is_update else []
        identity = digest(
            str(place.get("thread_id")), place["checkpoint_ns"], self._agent, texts, *within
        )
        # A node's tools have configs of their own, but share its means of starting a task.
        seen = _inputs_seen.setdefault(branch or place[CALL], Counter())
        tried = (identity, place[RUNTIME].execution_info.node_attempt)  # each try counts anew
        seen[tried] += 1
        return digest(identity, str(seen[tried]))

    async def _start_hosted(
        self, spec: RunSpec, trace_id: str, local: Local, user: str | None
    ) -> RunRecord:
        """Starts or resumes the run for a node of a user's graph."""
        manager = self.manager
        spec.is_hosted = True
        if manager.storage.copies_pauses:
            await restore_copy(manager.storage, trace_id)
        last = await manager.storage.runs.latest(trace_id)
        if last is None:
            return await manager.submit(
                spec, thread_id=trace_id, trace_id=trace_id, owner=user, local=local
            )
        if last.is_active and manager.dispatcher.is_cancelling(last):
            # The host has cancelled this node, as when a parallel one failed, and did not wait.
            await manager.wait(last)
            last = await manager.find(trace_id)
        if user and last.is_paused:
            await self._check_answers(last, user)
        local.spec = spec
        return await manager.resume(last, graph=spec.graph, local=local, by=user or "")

    async def _check_answers(self, paused: RunRecord, user: str) -> None:
        """Raises `Forbidden` if the host was resumed with an answer that is not this user's."""
        host = var_child_runnable_config.get() or {}
        given = host["configurable"]
        ids = given.get(RESUME_MAP) or ()
        if not ids and given[SCRATCHPAD].get_null_resume(False) is not None:
            ids = [question["id"] for question in paused.interrupts]
        try:
            check_may_answer(self.manager.services, paused, ids, user)
        except Forbidden:
            await forget_bare_answer(host)
            raise


def _apart(config: RunnableConfig, trace_id: str) -> RunnableConfig:
    """Returns a node's config with a namespace for the checkpoints of one turn.

    LangGraph numbers a node's subgraphs as they start. A finished turn starts none when its node
    runs again, so the next would take its number, and with that its answer.
    """
    given = config.get("configurable", {})
    if SCRATCHPAD not in given or is_journalled(config):
        return config
    own = replace(given[SCRATCHPAD], subgraph_counter=lambda: int(trace_id[:15], 16))
    return {**config, "configurable": given | {SCRATCHPAD: own}}


@contextmanager
def _setting(variable: ContextVar[T], value: T) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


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

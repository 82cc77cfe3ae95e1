"""Runs the called agent's graph as its thread's root graph, and keeps the thread consistent."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from typing import Any, cast

from langchain_core.messages import AIMessage, AnyMessage, SystemMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import merge_configs, var_child_runnable_config
from langgraph.channels import BinaryOperatorAggregate
from langgraph.constants import END, START
from langgraph.errors import GraphInterrupt
from langgraph.runtime import RunControl
from langgraph.types import Command, Interrupt, Overwrite, Send, StateSnapshot

from oxygraph.graphs.flow import BaseFlow, query_in, query_message
from oxygraph.graphs.react import ReActAgent
from oxygraph.graphs.state import answer_message, is_answer, is_query, merge_messages, turn_steps
from oxygraph.graphs.turns import UNFINISHED
from oxygraph.runtime.attempt.cut_off import missing_results
from oxygraph.runtime.attempt.origin import find_start, last_state, thread_config
from oxygraph.runtime.sight import IS_WITHHELD, Sight
from oxygraph.runtime.spec import Chunk, GraphCall, Local, RunSpec
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.attachments import files_in
from oxygraph.schemas.messages import joined_text
from oxygraph.schemas.request import output_text
from oxygraph.storage.backend import Storage
from oxygraph.storage.database import Writer
from oxygraph.storage.messages.reading import recall_lists
from oxygraph.storage.runs import RunRecord

INTERRUPT = "__interrupt__"
SHOWS_ARGUMENTS = "shows_arguments"  # in an input whose last message only stands for the arguments


class RootGraph(ABC):
    """Runs the called agent's graph on its thread. `root_graph_kind` chooses the subclass."""

    # A LangGraph client sees one thread for all agents. A chat keeps a memory per agent.
    is_shared = True

    def __init__(
        self,
        agent: BaseFlow,
        run: RunRecord,
        spec: RunSpec,
        local: Local,
        sink: Callable[[Chunk], None],
        control: RunControl,
        answers: Mapping[str, object],
    ) -> None:
        self.agent = agent
        self.run_record = run
        self.spec = spec
        self.call = spec.graph or GraphCall()
        self.local = local
        self.sink = sink
        self.control = control
        self.first_step = 0
        self.messages: list[AnyMessage] = []  # the thread as far as this run has taken it
        self.earlier: list[AnyMessage] = []  # all but the query, for short memory
        self.query: Any = ""
        self.has_reported_pause = False
        self._new: list[AnyMessage] = []  # what this turn adds before its graph runs
        self._fork_from: str | None = None
        self._starts_over = False
        self._has_started = False
        self._answers = answers
        self._sight = Sight(agent, spec.trust(run.owner, agent.mas.audience).is_user)

    async def open(self, storage: Storage) -> str:
        """Finds the run's place in the thread. Returns the id of the trace that it follows."""
        run = self.run_record
        start = await find_start(storage, self.agent.compiled, run, self.spec)
        state, run.checkpoint_id = start.state, start.checkpoint_id
        self.first_step, self._has_started = start.first_step, start.is_own
        self._starts_over = state is None and start.head_id is not None
        self._fork_from = None if start.checkpoint_id == start.head_id else start.checkpoint_id
        messages = state.values.get("messages", []) if state else []
        if messages:
            await recall_lists(storage.database)
        self._new = [] if start.is_own else await self._opening(storage, state)
        update = (self.call.command or {}).get("update") or {}
        self._set_messages(merge_messages(messages, [self._new, update.get("messages", [])]))
        return start.previous_trace_id

    async def run(self, request: OxyRequest, values: dict[str, Any]) -> list[AnyMessage]:
        """Runs the graph to its end, or on from where an earlier attempt left it."""
        # With the turn's config, LangGraph would run the graph as a subgraph of the turn.
        outer = var_child_runnable_config.set(None)
        try:
            config = thread_config(self.run_record, self._fork_from)
            return await self._stream(self._input(values), config, request)
        finally:
            var_child_runnable_config.reset(outer)

    async def close(self, response: OxyResponse, request: OxyRequest) -> None:
        """Makes the thread end with the answer that was given, whatever the hooks made of it."""
        last = self.messages[-1] if self.messages and self._has_started else None
        answer = last if last and is_answer(last) else None
        if answer is None and response.state not in (OxyState.COMPLETED, OxyState.SKIPPED):
            return
        files = files_in(response.extra)
        has_files = answer and answer.response_metadata.get("files", []) == files
        if answer and has_files and answer.text == output_text(response.output):
            return
        message_id = (answer and answer.id) or f"{request.node_id}-answer"
        message = answer_message(self.agent.name, response, message_id, request.current_trace_id)
        message.additional_kwargs = answer.additional_kwargs if answer else {}
        message.response_metadata |= {"files": files} if files else {}
        update: list[AnyMessage] = [message] if self._has_started else [*self._new, message]
        self.messages = merge_messages(self.messages, [message])
        await self._store(update)
        self._report("updates", {self.agent.name: {"messages": [message]}})
        self._report("values", {"messages": self.messages})

    async def close_undone(self, storage: Storage, note: str) -> None:
        """Ends the turn with an answer that tells later turns which of its calls were undone."""
        run, message_id = self.run_record, f"{self.run_record.trace_id}-undone"
        if self.spec.is_overtaken:  # a new checkpoint would become the thread's last
            return
        message = AIMessage(f"{UNFINISHED} {note}", id=message_id, name=self.agent.name)
        message.response_metadata["trace_id"] = run.trace_id
        update = self._new
        if state := await last_state(self.agent.compiled, run):
            self._has_started, self._fork_from = True, _checkpoint_id(state.config)
            update = await missing_results(storage, state, [])
            for last in filter(is_answer, state.values.get("messages", [])[-1:]):
                message.id, message.additional_kwargs = last.id, last.additional_kwargs
        await self._store([*update, message])

    def report_pause(self, interrupts: Sequence[Interrupt]) -> None:
        """Tells graph listeners of a pause that came from the agent's hooks, outside its graph."""
        if not self.has_reported_pause:
            self._report("updates", {INTERRUPT: tuple(interrupts)})
            self._report("values", {"messages": self.messages, INTERRUPT: tuple(interrupts)})

    async def note_position(self, storage: Storage, writer: Writer) -> None:
        """Sets the run's `checkpoint_id` to the last checkpoint that its trace has written."""
        run = self.run_record
        if self._has_started and (written := writer.last_checkpoints.get(run.thread_id)):
            run.checkpoint_id = written
            return
        head = self._has_started and await storage.checkpointer.aget_tuple(thread_config(run))
        if head and head.metadata.get("trace_id") == run.trace_id:
            run.checkpoint_id = head.checkpoint["id"]

    # The turn's messages

    async def _opening(self, storage: Storage, start: StateSnapshot | None) -> list[AnyMessage]:
        given = self._given()
        return [] if given is None else [*await missing_results(storage, start, given), *given]

    @abstractmethod
    def _given(self) -> list[AnyMessage] | None:
        """Returns the run's new messages, or None if the run only goes on from a checkpoint."""

    def fill_in(self, request: OxyRequest) -> None:
        """Gives the agent's request the query that the thread has."""
        if not (self.call.input or {}).get(SHOWS_ARGUMENTS):
            request.arguments["query"] = self.query

    def _set_messages(self, messages: list[AnyMessage]) -> None:
        self.messages = self.earlier = messages
        before_steps = len(messages) - len(turn_steps(messages))
        for index in reversed(range(before_steps)):
            if is_query(messages[index]):
                self.query = joined_text(messages[index].content)
                self.earlier = messages[:index]
                if index + 1 < before_steps:  # others have answered it already, as in a pipeline
                    self.earlier = messages[:before_steps]
                break

    # Running

    def _input(self, values: dict[str, Any]) -> object:
        command = self.call.command or {}
        # Answers that arrive before the graph has started are for the agent's hooks.
        answers = self._answers if self._has_started else None
        if answers or command:
            goto = [Send(**g) if isinstance(g, dict) else g for g in command.get("goto") or ()]
            return Command(update=command.get("update"), goto=goto, resume=answers or None)
        if self._has_started or self._given() is None:
            return None
        for name, channel in self.agent.compiled.channels.items():
            if name != "messages" and isinstance(channel, BinaryOperatorAggregate):
                values[name] = Overwrite(values[name] if name in values else channel.ValueType())
        return values | {"messages": Overwrite(self._new) if self._starts_over else self._new}

    async def _stream(
        self, input: object, config: RunnableConfig, request: OxyRequest
    ) -> list[AnyMessage]:
        self._has_started, self._fork_from, self._answers = True, None, {}
        self.call.command = None
        modes = self.call.stream_modes
        # A pause at a breakpoint shows only in "updates", and only an option sets a breakpoint.
        watched = "updates" if self.call.options else "values"
        given = (self.call.config, self.local.config)
        own_namespace, pause = None, None
        chunks: AsyncIterator[Any] = self.agent.compiled.astream(
            input,
            merge_configs(*given, config) if any(given) else config,
            context=request,
            control=self.control,
            stream_mode=cast(Any, list({"values", watched, *modes})),
            **self.call.options,
        )
        async for chunk in chunks:
            namespace, (mode, data) = chunk[0] if len(chunk) == 3 else (), chunk[-2:]
            is_inner = own_namespace not in (None, namespace)
            if mode == "values" and not is_inner:
                own_namespace, self.messages = namespace, data.get("messages", self.messages)
            if mode == watched and INTERRUPT in data and not is_inner:
                pause = (*(pause or ()), *data[INTERRUPT])
            if mode in modes and not (is_inner and self._sight.hides_subgraphs):
                shown = _without_state(mode, data) if self.call.omits_state else data
                self.sink((namespace, mode, self._sight.chunk(mode, shown)))
        if pause is not None or request.frame.graph.has_paused_node:
            self.has_reported_pause = True
            raise GraphInterrupt(pause or ())
        return self.messages

    async def _store(self, update: list[AnyMessage]) -> None:
        starts_over = self._starts_over and not self._has_started
        values = {"messages": Overwrite(update) if starts_over else update}
        checkpoint_id = self._fork_from
        outer = var_child_runnable_config.set(None)
        try:
            # One by one, since a bulk update marks only its first step with the trace's id.
            for written, node in ((values, START), (None, END)):
                config = thread_config(self.run_record, checkpoint_id)
                config = await self.agent.compiled.aupdate_state(config, written, node)
                checkpoint_id = config["configurable"]["checkpoint_id"]
        finally:
            var_child_runnable_config.reset(outer)
        self._has_started = False
        self.run_record.checkpoint_id = checkpoint_id

    def _report(self, mode: str, data: object) -> None:
        if mode in self.call.stream_modes:
            self.sink(((), mode, self._sight.chunk(mode, data)))


class ChatTurn(RootGraph):
    """A payload with a query, from `chat_with_agent` or `/chat`."""

    is_shared = False

    def _given(self) -> list[AnyMessage]:
        query = query_in(self.spec.arguments, self.agent.input_schema)
        return [query_message(query, f"{self.run_record.trace_id}-query")]

    def fill_in(self, request: OxyRequest) -> None:
        pass


class GraphRun(RootGraph):
    """An input or a command in LangGraph's terms, from `mas.graph` or a LangGraph client."""

    def _given(self) -> list[AnyMessage] | None:
        if self.call.input is None:
            return None
        # A caller may send back what it was shown in place of a step, which must not replace that.
        return [m for m in self.call.input["messages"] if IS_WITHHELD not in m.response_metadata]


class HostedGraph(GraphRun):
    """A node of a user's graph, whose checkpointer holds its progress."""

    async def open(self, storage: Storage) -> str:
        self._host = var_child_runnable_config.get()
        self._new = self._given() or []
        self._set_messages(self._new)
        # Other nodes may have added to the query. Only a ReAct agent goes on from their calls.
        added = turn_steps(self._new)
        notes = [message for message in added if isinstance(message, SystemMessage)]
        has_calls = len(notes) < len(added) and not isinstance(self.agent, ReActAgent)
        self.earlier = self._new if has_calls else [*self.earlier, *notes]
        self._sight.given = {message.id for message in self._new}
        own = (m for m in reversed(self._new) if m.name == self.agent.name and is_answer(m))
        return next((str(m.response_metadata.get("trace_id", "")) for m in own), "")

    async def run(self, request: OxyRequest, values: dict[str, Any]) -> list[AnyMessage]:
        # The graph runs as the host node's subgraph.
        outer = var_child_runnable_config.set(self._host)
        try:
            return await self._stream(values | {"messages": self._new}, {}, request)
        finally:
            var_child_runnable_config.reset(outer)

    async def note_position(self, storage: Storage, writer: Writer) -> None:
        pass

    async def close_undone(self, storage: Storage, note: str) -> None:
        pass

    async def _store(self, update: list[AnyMessage]) -> None:
        pass


def root_graph_kind(spec: RunSpec, local: Local) -> type[RootGraph]:
    """Chooses the class for a run: a chat turn, a graph run, or a node of a user's graph."""
    return HostedGraph if local.is_hosted else GraphRun if spec.graph else ChatTurn


def _without_state(mode: str, data: Any) -> Any:
    """Returns a chunk without the graph's state: only a checkpoint's ids, or no task input."""
    if mode == "checkpoints":
        places = {
            key: data[key] and {"configurable": {"checkpoint_id": _checkpoint_id(data[key])}}
            for key in ("config", "parent_config")
        }
        return places | {"metadata": {key: data["metadata"][key] for key in ("step", "source")}}
    if mode == "tasks" and isinstance(data.get("input"), dict) and "messages" in data["input"]:
        return {key: value for key, value in data.items() if key != "input"}
    return data


def _checkpoint_id(config: RunnableConfig) -> Any:
    return config["configurable"]["checkpoint_id"]

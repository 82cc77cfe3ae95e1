"""`GraphAgent`: any compiled graph, or a `RemoteGraph`, as an agent."""

from collections.abc import Iterator
from contextvars import copy_context
from typing import Any, ClassVar, Self, cast
from uuid import UUID

from langchain_core.messages import (
    AIMessage,
    AIMessageChunk,
    AnyMessage,
    HumanMessage,
    SystemMessage,
    convert_to_messages,
)
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import merge_configs, var_child_runnable_config
from langgraph.config import get_config
from langgraph.constants import TAG_NOSTREAM
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.pregel import Pregel
from langgraph.types import Command
from pydantic import Field, NonNegativeInt, PrivateAttr, field_validator, model_validator

from oxygraph.config import settings
from oxygraph.errors import CallFailed, ConfigError, suggest
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.capabilities.memory import ShortMemory
from oxygraph.graphs.flow import BaseFlow, Builder, Context
from oxygraph.graphs.graph_input import GraphInput, query_id
from oxygraph.graphs.graph_shape import (
    AnyGraph,
    LocalGraph,
    Shape,
    answering_nodes,
    local_shape,
    remote_shape,
)
from oxygraph.graphs.inner_callbacks import Listener
from oxygraph.graphs.inner_calls import InnerCalls
from oxygraph.graphs.kept_state import REWRITE, KeptState, expects_a_thread
from oxygraph.graphs.questions import AskingState, add_asking, ask_each
from oxygraph.graphs.rewritten_history import History
from oxygraph.graphs.state import AgentState, is_answer
from oxygraph.nodes.functions import call_hook
from oxygraph.nodes.observing.reporting import send_custom
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.hooks import RequestFunction
from oxygraph.storage.saver import writes_may_linger
from oxygraph.support.codec import as_list, plain, to_json, to_text
from oxygraph.support.langgraph_internals import for_subgraph


class GraphAgent(BaseFlow):
    """Any compiled LangGraph graph as an agent.

    The arguments that the graph's input has go in, with the short memory and the query as
    `messages`. Its last message is the answer, and its other keys are in `extra["state"]`.
    A graph with no `messages` answers with its output.
    """

    graph: AnyGraph = Field(repr=False)
    """A compiled `StateGraph`, an `@entrypoint`, or a `RemoteGraph`."""
    func_context: RequestFunction | None = Field(default=None, repr=False)
    """A function of the request that returns the graph's context: its `context_schema`, or a dict.

    It is called again after a pause or a crash, so what it returns is never stored.
    """
    output_key: str | None = None
    """The key of the graph's output whose value is the answer."""
    answer_nodes: list[str] | None = None
    """The nodes whose models write the answer. Only their tokens are streamed.

    The default is the model of `create_agent` or deepagents, or a graph's only node beside its
    `ToolNode`s. Any other graph streams all its tokens as events, and none to OpenAI's clients.
    """
    keeps_state: bool | None = None
    """Whether the keys beside `messages` last from one turn of a conversation to the next.

    By default they do if the graph has a checkpointer, or is from `create_agent` or deepagents.
    """
    short_memory_size: NonNegativeInt | None = Field(
        default_factory=lambda: settings.agent.short_memory_size
    )
    """If set, the agent is shown only so many earlier turns with a caller, and forgets the others.

    The default, from `Config`, is to keep them all.
    """

    relies_on_checkpoints: ClassVar[bool] = True
    _subgraph: LocalGraph = PrivateAttr()  # a local graph, as it is run
    _shape: Shape | None = PrivateAttr(None)  # a remote graph's is known from its first call on
    _kept: KeptState | None = PrivateAttr(None)

    @field_validator("graph", mode="before")
    @classmethod
    def _check_graph(cls, graph: Any) -> Any:
        if isinstance(graph, StateGraph):
            raise ValueError("it is not compiled. Pass builder.compile()")
        return graph

    @model_validator(mode="after")
    def _fit_graph(self) -> Self:
        if self.answer_nodes and self.output_type is not None:
            raise ValueError("a typed answer comes in one piece, so leave answer_nodes out")
        if isinstance(self.graph, CompiledStateGraph):
            for name in {*(self.answer_nodes or ())} - (nodes := self.graph.builder.nodes).keys():
                raise ValueError(f"the graph has no node {name!r}. {suggest(name, nodes)}")
        if not isinstance(self.graph, Pregel):
            if self.keeps_state:
                raise ValueError(
                    "keeps_state needs a local graph: a remote call has its own thread"
                )
            return self
        shape = local_shape(self.graph)
        if (key := self.output_key) and shape.outputs is not None and key not in shape.outputs:
            raise ValueError(f"the graph's output has no {key!r}. {suggest(key, shape.outputs)}")
        if "input_schema" not in self.model_fields_set and not shape.is_chat:
            # A whole state is never the schema, since a user may set whatever that names.
            if shape.input_schema:
                self.input_schema = shape.input_schema
            elif "query" not in (shape.inputs or ()):
                self.input_schema = self.input_schema | {"required": []}
        return self

    def _choose_capabilities(self) -> Iterator[Capability]:
        yield from super()._choose_capabilities()
        yield GraphInput(self.name, self.input_schema, self.func_context)
        yield ShortMemory(self, self.short_memory_size)

    def build_graph(self) -> Builder:
        builder: Builder = StateGraph(AgentState if isinstance(self.graph, Pregel) else AskingState)
        if isinstance(self.graph, Pregel):
            builder.add_node("graph", self.run_here)
        else:
            builder.add_node("graph", self.run_remotely, destinations=("ask", END))
            add_asking(builder, then="graph")
        return builder.add_edge(START, "graph")

    def link(self, callees: dict[str, Oxy]) -> None:
        own_store = getattr(self.graph, "store", None)
        if own_store is not None and own_store is not self.mas.storage.store:
            raise ConfigError(
                f"The graph of {self.name!r} has a store of its own, but a subgraph always uses "
                "its parent's. Pass that store as MAS(store=...)."
            )
        super().link(callees)
        self.compiled.nodes["graph"].subgraphs = []
        if isinstance(graph := self.graph, Pregel):
            keeps = expects_a_thread(graph) if self.keeps_state is None else self.keeps_state
            if graph.checkpointer is True:  # else all calls would share one line of checkpoints
                graph = graph.copy({"checkpointer": None})
            self._shape, self._kept = local_shape(graph), KeptState(graph) if keeps else None
            self._subgraph = self._kept.graph() if self._kept else graph
            self.compiled.nodes["graph"].subgraphs = [graph]

    def initial_state(self, oxy_request: OxyRequest) -> dict[str, Any]:
        return {} if isinstance(self.graph, Pregel) else {"answers": {}}

    def shown_query(self, arguments: dict[str, Any]) -> object:
        if self._shape is None:
            return super().shown_query(arguments)
        return self._input.query(arguments, self._shape)

    @property
    def speaking_nodes(self) -> list[str] | None:
        """The nodes whose tokens are streamed, or None if it is not known which ones answer."""
        return answering_nodes(self.graph) if self.answer_nodes is None else self.answer_nodes

    @property
    def _input(self) -> GraphInput:
        return cast(GraphInput, self.capability(GraphInput))

    async def run_here(self, state: AgentState, runtime: Context) -> dict[str, Any]:
        """The node that runs a local graph as a subgraph."""
        request, graph, shape = runtime.context, self._subgraph, cast(Shape, self._shape)
        # A node's own code is not replayed, so each step must be committed before the next.
        writes_may_linger.set(False)
        given = self._input.keys_for(request, shape)
        kept = self._kept.read(request) if self._kept else {}
        history = History(given["messages"], kept.get(REWRITE)) if shape.is_chat else None
        kept = self._kept.fitting(kept, history) if self._kept else kept
        input = shape.input_of(given := _with_messages(given, history))
        kept_keys = self._kept.keys if self._kept else []
        watched = dict.fromkeys([*as_list(graph.output_channels), *kept_keys])
        options: dict[str, Any] = {"output_keys": [*watched]}
        # LangGraph fails on "sync" where nothing is saved, as in a host graph with no checkpointer.
        info = runtime.execution_info
        if graph.checkpointer is not False and info and info.thread_id:
            options["durability"] = "sync"
        context = await self._input.context_for(request, graph.context_schema)
        listener = Listener(request.frame, node := get_config())
        config: RunnableConfig = {
            "callbacks": merge_configs(node, {"callbacks": listener.callbacks})["callbacks"],
            "configurable": for_subgraph(node, context),
            "tags": [TAG_NOSTREAM] if request.frame.withholds else [],
        }
        input = self._kept.input_of(kept, input) if self._kept else input
        async with listener.listening():
            values, _ = await self._stream(runtime, graph, input, config, **options)
        update = self._conclude(request, shape, given, shape.output_in(values))
        if self._kept:
            before, steps = _split(request, values.get("messages", ()) if history else ())
            self._kept.keep(request, kept, values, history, before + steps)
        return update

    async def run_remotely(self, state: AskingState, runtime: Context) -> Command[Any]:
        """The node that runs a `RemoteGraph`.

        Each call has its own thread, which a resume reuses.
        """
        request = runtime.context
        shape = self._shape = self._shape or await remote_shape(self.graph)
        given = self._input.keys_for(request, shape)
        given = _with_messages(given, History(given["messages"]) if shape.is_chat else None)
        input: object = Command(resume=state["answers"]) if state["answers"] else given
        context = plain(await call_hook(self.func_context, request)) if self.func_context else None
        config: RunnableConfig = {"configurable": {"thread_id": str(UUID(request.node_id))}}
        values, questions = await self._stream(runtime, self.graph, input, config, context=context)
        calls = InnerCalls(request.frame)
        for message in map(_message, values.get("messages", ())):
            if isinstance(message, AIMessage):
                await calls.note_reply(message)
        if questions:
            return Command(update={"answers": {}}, goto=ask_each(questions))
        return Command(update=self._conclude(request, shape, given, shape.output_in(values)))

    async def _stream(
        self, runtime: Context, graph: AnyGraph, input: Any, config: RunnableConfig, **options: Any
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """Runs the graph, passing on its tokens and events. Returns its state and interrupts."""
        call, in_node = runtime.context.frame, copy_context()
        if not isinstance(graph, Pregel):
            var_child_runnable_config.set(None)  # else RemoteGraph sends this node's config along
        values: dict[str, Any] = {}
        questions: dict[str, Any] = {}
        speaking: dict[str | None, None] = {}  # the ids of the messages that are being streamed

        def send(kind: str, message_id: str | None, delta: str = "") -> None:
            place = {"agent": self.name, "father_node_id": call.record.node_id}
            call.emit({"type": kind, "content": {"delta": delta, "node_id": message_id, **place}})

        is_spoken = self.output_type is None and self.output_key is None
        is_spoken &= cast(Shape, self._shape).answers_in_messages
        is_spoken |= bool(self.answer_nodes)
        speakers, last_words = self.speaking_nodes, list[str]()
        modes: Any = ["values", "updates", "custom", *(["messages"] if is_spoken else ())]
        chunks: Any = graph.astream(input, config, stream_mode=modes, **options)
        async for mode, data, *_ in chunks:  # a remote chunk has an id too
            if mode == "values":
                values |= data if isinstance(data, dict) else {}
            elif mode == "updates":
                for asked in data.get("__interrupt__", ()):
                    asked = (
                        asked if isinstance(asked, dict) else {"id": asked.id, "value": asked.value}
                    )
                    questions[asked["id"]] = asked["value"]
            elif mode == "custom":
                send_custom(call, data)
                if not call.withholds:
                    in_node.run(runtime.stream_writer, data)  # for LangGraph's clients
            elif isinstance(token := _message(data[0]), AIMessage):
                if speakers is not None and data[1].get("langgraph_node") not in speakers:
                    continue
                # A node may put its model's words in a message of its own.
                is_whole = not isinstance(token, AIMessageChunk)
                if is_whole and last_words and token.text.startswith("".join(last_words)):
                    continue
                if token.text:
                    last_words = last_words if token.id in speaking else []
                    last_words.append(token.text)
                    speaking[token.id] = None
                    send("stream", token.id, str(token.text))
                is_last = not isinstance(token, AIMessageChunk) or token.chunk_position == "last"
                if is_last and token.id in speaking:
                    del speaking[token.id]
                    send("stream_end", token.id)
        for message_id in speaking:
            send("stream_end", message_id)
        values.pop("__interrupt__", None)
        return values, questions

    def _conclude(
        self, request: OxyRequest, shape: Shape, given: dict[str, Any], output: object
    ) -> dict[str, object]:
        """Makes the answer, and takes over the graph's steps, so clients see its tool calls."""
        values = output if isinstance(output, dict) else {}
        state = {key: value for key, value in values.items() if key != "messages"}
        extra: dict[str, object] = {"state": state}
        _, steps = _split(request, values.get("messages") or ())
        last = steps.pop() if steps and is_answer(steps[-1]) else None
        if (structured := state.get("structured_response")) is not None:
            extra["structured_response"] = structured
        if self.output_key:
            if self.output_key not in values:
                raise CallFailed(f"The graph of {self.name!r} has not set {self.output_key!r}.")
            output = values[self.output_key]
        elif structured is not None and (self.output_type is not None or not last):
            output = to_text(structured) if steps or last else structured
        elif last or steps:
            output = str((last or steps[-1]).text)
        elif isinstance(output, dict):
            is_whole = shape.has_output_schema or self.output_type is not None
            output = state if is_whole else _without_echoes(state, given)
            if "messages" in values and not output:
                raise CallFailed(f"The graph of {self.name!r} added no message to answer with.")
        answer = self.answer(request, output, extra, last.id if last else None)
        steps = [step.model_copy(deep=isinstance(step, AIMessage)) for step in steps]
        for step in steps:
            if isinstance(step, AIMessage):
                step.name = self.name
                step.response_metadata.pop("trace_id", None)  # it marks this agent's own answers
        return {"messages": [*steps, *answer["messages"]]}


def _with_messages(given: dict[str, Any], history: History | None) -> dict[str, Any]:
    return given | {"messages": history.messages} if history else given


def _without_echoes(state: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    """An argument that comes back as it went in is no answer, and may be the program's secret."""
    return {k: v for k, v in state.items() if k not in given or to_json(v) != to_json(given[k])}


def _split(request: OxyRequest, given: Any) -> tuple[list[AnyMessage], list[AnyMessage]]:
    """Returns a graph's messages up to the last of a user's that it has answered, and the rest."""
    messages, query = [_message(item) for item in given], query_id(request)
    if any(message.id == query for message in messages):
        # A graph may end with a reviewer's verdict or a note to itself, which is no answer.
        while isinstance(messages[-1], HumanMessage | SystemMessage) and messages[-1].id != query:
            messages.pop()
    asked = [i for i, message in enumerate(messages) if isinstance(message, HumanMessage)]
    first_new = asked[-1] + 1 if asked else 0
    return messages[:first_new], messages[first_new:]


def _message(given: Any) -> AnyMessage:
    """A remote graph sends dicts, and `convert_to_messages` does not know a chunk's."""
    if isinstance(given, dict) and given.get("type") == "AIMessageChunk":
        return AIMessageChunk(content=given["content"], id=given.get("id"))
    return cast(AnyMessage, convert_to_messages([given])[0])

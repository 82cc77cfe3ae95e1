"""`GraphAgent`: any compiled messages graph, or a `RemoteGraph`, as an agent."""

from collections.abc import Iterator
from typing import Any, cast
from uuid import UUID

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, convert_to_messages
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import merge_configs, var_child_runnable_config
from langgraph.config import get_config
from langgraph.constants import TAG_NOSTREAM
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.pregel import Pregel
from langgraph.pregel.protocol import PregelProtocol
from langgraph.types import Command
from pydantic import Field, NonNegativeInt, field_validator

from oxygraph.config import settings
from oxygraph.errors import CallFailed, ConfigError
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.capabilities.memory import ShortMemory
from oxygraph.graphs.flow import BaseFlow, Builder, Context, query_message
from oxygraph.graphs.inner_calls import InnerCalls
from oxygraph.graphs.protocols import for_model
from oxygraph.graphs.questions import AskingState, add_asking, ask_each
from oxygraph.graphs.state import AgentState, is_answer
from oxygraph.graphs.turns import with_steps
from oxygraph.nodes.files.unread_files import note_only_named
from oxygraph.nodes.llms.echo import with_own_echoes
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyRequest
from oxygraph.storage.saver import writes_may_linger
from oxygraph.support.codec import to_text


class GraphAgent(BaseFlow):
    """Any compiled LangGraph graph as an agent.

    The graph gets the short memory and the query as `messages`. Its last message is the answer.
    """

    graph: PregelProtocol[Any, Any, Any, Any] = Field(repr=False)
    """A compiled graph with `messages` in its state, or a `RemoteGraph`."""
    short_memory_size: NonNegativeInt | None = Field(
        default_factory=lambda: settings.agent.short_memory_size
    )
    """If set, the agent is shown only so many earlier turns with a caller, and forgets the others.

    The default, from `Config`, is to keep them all.
    """

    @field_validator("graph", mode="before")
    @classmethod
    def _check_graph(cls, graph: Any) -> Any:
        if isinstance(graph, StateGraph):
            raise ValueError("it is not compiled. Pass builder.compile()")
        if isinstance(graph, CompiledStateGraph) and "messages" not in graph.channels:
            raise ValueError("its state has no `messages`. Call it from a Workflow instead")
        return graph

    def _choose_capabilities(self) -> Iterator[Capability]:
        yield from super()._choose_capabilities()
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
        self.compiled.nodes["graph"].subgraphs = (
            [self.graph] if isinstance(self.graph, Pregel) else []
        )

    def initial_state(self, oxy_request: OxyRequest) -> dict[str, Any]:
        return {} if isinstance(self.graph, Pregel) else {"answers": {}}

    async def run_here(self, state: AgentState, runtime: Context) -> dict[str, Any]:
        """The node that runs a local graph as a subgraph."""
        request = runtime.context
        # The graph's tools leave no call records, so each step must be committed before the next.
        writes_may_linger.set(False)
        options: dict[str, Any] = {"context": request.frame.run.context}
        # LangGraph fails on "sync" where nothing is saved, as in a host graph with no checkpointer.
        if (
            getattr(self.graph, "checkpointer", None) is not False
            and runtime.execution_info
            and runtime.execution_info.thread_id
        ):
            options["durability"] = "sync"
        merged = merge_configs(get_config(), {"callbacks": [InnerCalls(request.frame)]})
        config: RunnableConfig = {"callbacks": merged["callbacks"]}
        if request.frame.withholds:
            config["tags"] = [TAG_NOSTREAM]
        values, _ = await self._stream(request, self._input(request), config, **options)
        return self._conclude(request, values)

    async def run_remotely(self, state: AskingState, runtime: Context) -> Command[Any]:
        """The node that runs a `RemoteGraph`.

        Each call has its own thread, which a resume reuses.
        """
        request = runtime.context
        var_child_runnable_config.set(None)  # else RemoteGraph sends this node's config along
        config: RunnableConfig = {"configurable": {"thread_id": str(UUID(request.node_id))}}
        input: Any = Command(resume=state["answers"]) if state["answers"] else self._input(request)
        values, questions = await self._stream(request, input, config)
        for message in map(_message, values.get("messages", ())):
            if isinstance(message, AIMessage):
                await InnerCalls(request.frame).note_reply(message)
        if questions:
            return Command(update={"answers": {}}, goto=ask_each(questions))
        return Command(update=self._conclude(request, values))

    def _input(self, request: OxyRequest) -> dict[str, object]:
        note_only_named(request)
        asked = self.shown_query(request.arguments)
        query = query_message(asked, f"{request.node_id}-query")
        memory = for_model(with_steps(request.get_short_memory()))
        return {"messages": [*convert_to_messages(with_own_echoes(memory, "")), query]}

    async def _stream(
        self, request: OxyRequest, input: Any, config: RunnableConfig | None, **options: Any
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """Runs the graph, passing its tokens on. Returns its last state and its interrupts."""
        values: dict[str, Any] = {}
        questions: dict[str, Any] = {}
        place = {"agent": self.name, "father_node_id": request.node_id}
        streamed_ids: dict[str | None, None] = {}
        modes: Any = ["values", "updates", "messages"]
        chunks: Any = self.graph.astream(input, config, stream_mode=modes, **options)
        async for mode, data, *_ in chunks:  # a remote chunk has an id too
            if mode == "values":
                values |= data if isinstance(data, dict) else {}
            elif mode == "updates":
                for asked in data.get("__interrupt__", ()):
                    asked = (
                        asked if isinstance(asked, dict) else {"id": asked.id, "value": asked.value}
                    )
                    questions[asked["id"]] = asked["value"]
            elif self.output_type is not None:
                continue
            elif isinstance(token := _message(data[0]), AIMessage) and token.text:
                streamed_ids[token.id] = None
                content = {"delta": str(token.text), "node_id": token.id, **place}
                request.frame.emit({"type": "stream", "content": content})
        for message_id in streamed_ids:
            content = {"delta": "", "node_id": message_id, **place}
            request.frame.emit({"type": "stream_end", "content": content})
        return values, questions

    def _conclude(self, request: OxyRequest, values: dict[str, Any]) -> dict[str, object]:
        """Takes over the graph's own steps, so that clients see its tool calls."""
        messages = [_message(item) for item in values.get("messages", ())]
        asked = [i for i, message in enumerate(messages) if isinstance(message, HumanMessage)]
        new = messages[asked[-1] + 1 :] if asked else messages
        if not new:
            raise CallFailed(f"The graph of {self.name!r} added no message to answer with.")
        *steps, last = new if is_answer(new[-1]) else [*new, AIMessage(new[-1].text)]
        output, extra = str(last.text), {}
        if (structured := values.get("structured_response")) is not None:
            extra["structured_response"] = structured
            output = output if self.output_type is None else to_text(structured)
        answer = self.answer(request, output, extra, last.id)
        for step in steps:
            if isinstance(step, AIMessage):
                step.name = self.name
                step.response_metadata.pop("trace_id", None)  # it marks this agent's own answers
        return {"messages": [*steps, *answer["messages"]]}


def _message(given: Any) -> AnyMessage:
    """A remote graph sends dicts, and `convert_to_messages` does not know a chunk's."""
    if isinstance(given, dict) and given.get("type") == "AIMessageChunk":
        given = {"type": "ai", "content": given["content"], "id": given.get("id")}
    return cast(AnyMessage, convert_to_messages([given])[0])

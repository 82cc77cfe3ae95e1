"""`BaseFlow`: a component whose work is a StateGraph."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, ClassVar

from langchain_core.messages import AnyMessage, HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.config import get_config
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from pydantic import Field, PrivateAttr

from oxygraph.config import settings
from oxygraph.errors import CallFailed, ConfigError
from oxygraph.graphs.answering import Answering
from oxygraph.graphs.node_blocks import InBlock
from oxygraph.graphs.state import AgentState, answer_message, is_answer, response_in
from oxygraph.nodes.calls.block import safe_name
from oxygraph.nodes.calls.call import Call
from oxygraph.nodes.observing.callbacks import listeners
from oxygraph.nodes.oxy import Handler, Oxy
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.attachments import is_parts
from oxygraph.schemas.messages import Turn, joined_text
from oxygraph.support.codec import plain, to_text

Builder = StateGraph[Any, Any, Any, Any]
Compiled = CompiledStateGraph[Any, Any, Any, Any]
Context = Runtime[OxyRequest]  # a node's `runtime`; its `context` is the agent's request

_AROUND_THE_GRAPH = (
    *("preceding_oxy", "intent_understanding_agent"),
    *("input_guards", "output_guards", "output_type"),
)
_STEPS_APART = 10**9


def query_content(query: object) -> Any:
    """Returns a query as a message's content: a list of parts if it has media, or else text."""
    query = joined_text(query)
    return plain(query) if is_parts(query) else to_text(query)


def query_message(query: Any, message_id: str) -> HumanMessage:
    """Returns the request's query as a user's message."""
    return HumanMessage(query_content(query), id=message_id)


def completed(response: OxyResponse) -> Any:
    """Returns a response's output. If the call did not complete, it fails the calling agent too."""
    if response.state is not OxyState.COMPLETED:
        cause = response.extra.get("error") or to_text(response.output)
        callee = response.oxy_request.callee if response.oxy_request else "A call"
        error = CallFailed(
            cause if repr(callee) in cause else f"{callee!r} did not answer: {cause}"
        )
        error.extra = {key: response.extra[key] for key in response.extra.keys() & {"limit"}}
        raise error
    return response.output


class BaseFlow(Answering):
    """The base class of agents and flows. Each one runs as a LangGraph StateGraph.

    To write your own pattern, subclass this and implement `build_graph`, or just `_execute`.
    """

    category: str = "agent"
    is_permission_required: bool = True
    is_master: bool = False
    """Whether it takes the queries that name no callee.

    If no agent is the master, the first one is.
    """
    input_schema: dict[str, Any] = Field(
        default_factory=lambda: deepcopy(settings.agent.input_schema)
    )
    """The JSON Schema of the arguments that a calling model must send.

    The default asks for `query`.
    """

    delegates: ClassVar[bool] = True
    step_names: ClassVar[tuple[str, ...]] = ()
    """The names of the pattern's own nodes. A sub-agent with such a name gets another node name."""
    # If each callee is called once, its name identifies the call, and a retry repeats the failed.
    _calls_each_once: ClassVar[bool] = False
    _compiled: Compiled = PrivateAttr()

    # What a pattern implements

    def build_graph(self) -> Builder:
        """Returns the pattern's uncompiled StateGraph, over `AgentState` or a subclass.

        It is called once at start-up, when `callees` is known.
        """
        builder: Builder = StateGraph(AgentState)
        builder.add_node("execute", self._execute_as_node)
        return builder.add_edge(START, "execute")

    def initial_state(self, oxy_request: OxyRequest) -> dict[str, Any]:
        """Returns starting values for the pattern's own state fields.

        A field without one keeps its value from the conversation's last turn.
        """
        return {}

    def remember(self, caller: str, query: Any, response: OxyResponse) -> Turn | None:
        """Returns what to keep of one call, however it ended. Later turns get it from `recall`."""
        return None

    @property
    def _told_arguments(self) -> list[str]:
        """The arguments that its model must be told beside the query."""
        return []

    @property
    def memory_size(self) -> int:
        """Returns how many remembered calls are kept for each caller."""
        return 0

    @property
    def reruns_from_start(self) -> bool:
        """Returns whether all its calls come from one node, which a resumed run runs again."""
        return type(self).build_graph is BaseFlow.build_graph

    # What a pattern uses

    def node_name(self, callee: str) -> str:
        """Returns the name for the node that calls a sub-agent. That makes it a subgraph."""
        name = safe_name(callee)
        return f"{name}_agent" if name in self.step_names else name

    async def call_step(
        self, oxy_request: OxyRequest, callee: str, arguments: dict[str, Any]
    ) -> OxyResponse:
        """Calls a component from a node. A failure is returned as a response, not raised.

        Make one such call in each node. To make several at once, use `Send`.
        """
        call = oxy_request.frame
        return await call.step(callee, arguments, is_placeless=self._calls_each_once)

    def answer(
        self,
        oxy_request: OxyRequest,
        output: Any,
        extra: dict[str, Any] | None = None,
        message_id: str | None = None,
    ) -> dict[str, Any]:
        """Returns the state update that ends the pattern with `output`, which may be a response."""
        if not isinstance(output, OxyResponse):
            output = OxyResponse(state=OxyState.COMPLETED, output=output, extra=extra or {})
        message_id = message_id or f"{oxy_request.node_id}-answer"
        message = answer_message(self.name, output, message_id, oxy_request.current_trace_id)
        return {"messages": [message]}

    def recall(self, oxy_request: OxyRequest) -> list[Turn]:
        """Returns what `remember` kept of this caller's calls in earlier turns, oldest first."""
        call = oxy_request.frame
        return call.run.memory.get(memory_key(oxy_request.caller, self.name), [])

    # What the engine uses

    @property
    def works_outside_its_graph(self) -> bool:
        """Whether its lifecycle runs a user's code, or makes calls, before or after its graph."""
        return self.runs_users_code or any(getattr(self, f, None) for f in _AROUND_THE_GRAPH)

    @property
    def compiled(self) -> Compiled:
        """The compiled graph. To run it with its lifecycle, use `mas.graph(name)`."""
        return self._compiled

    def link(self, callees: dict[str, Oxy]) -> None:
        super().link(callees)
        builder = self.build_graph()
        if not isinstance(builder, StateGraph) or "messages" not in builder.channels:
            raise ConfigError(
                f"build_graph of {self.name!r} must give an uncompiled StateGraph over AgentState."
            )
        storage = self.mas.storage
        compiled = builder.compile(storage.checkpointer, store=storage.store, name=self.name)
        compiled.output_channels = ["messages"]
        agents = {self.node_name(n): c for n, c in callees.items() if isinstance(c, BaseFlow)}
        for name, node in compiled.nodes.items():
            # LangGraph looks for subgraphs in closures, and cannot see one that is found by name.
            callee = (node.metadata or {}).get("callee")
            if agent := agents.get(self.node_name(callee) if callee else name):
                node.subgraphs = [agent.compiled]
            if name != START:
                node.bound = InBlock(node.bound)
        self._compiled = compiled

    async def _pre_process(self, oxy_request: OxyRequest) -> OxyRequest:
        if isinstance(query := oxy_request.arguments.get("query"), list):
            oxy_request.set_query(joined_text(query))
        return await super()._pre_process(oxy_request)

    def attempt(self) -> Handler:
        has_own_graph = type(self).build_graph is not BaseFlow.build_graph
        return self._execute if has_own_graph else self._run_graph

    async def _execute(self, oxy_request: OxyRequest) -> OxyResponse:
        if type(self).build_graph is BaseFlow.build_graph:
            raise ConfigError(f"{self.name!r} does nothing: implement build_graph or _execute.")
        return await self._run_graph(oxy_request)

    async def _execute_as_node(self, state: AgentState, runtime: Context) -> dict[str, object]:
        return self.answer(runtime.context, await self._execute(runtime.context))

    async def _run_graph(self, request: OxyRequest) -> OxyResponse:
        call = request.frame
        call.before_graph(self.reruns_from_start)
        values = self.initial_state(request)
        # A subclass's `_execute` may run the graph again. Only its first run is the thread's turn,
        # and each run numbers its steps apart, since a step's number is part of a call's identity.
        earlier_runs = call.progress.graph_runs
        thread = None if earlier_runs else call.thread
        with call.running_graph(thread.first_step if thread else -earlier_runs * _STEPS_APART):
            if thread:
                messages = await thread.run(request, values)
            else:
                messages = await self._run_as_subgraph(request, values)
        call.progress.graph_runs += 1
        call.after_graph()
        if not messages or not is_answer(messages[-1]):
            raise CallFailed(f"The graph of {self.name!r} ended without an answer message.")
        return self.revived(response_in(messages[-1]))

    async def _run_as_subgraph(
        self, request: OxyRequest, values: Mapping[str, object]
    ) -> list[AnyMessage]:
        node = get_config()
        config: RunnableConfig | None = None
        # LangGraph takes a run that has its node's name for that node, and would stream this
        # agent's messages as its caller's.
        if node["metadata"].get("langgraph_node") == self.name and listeners():
            config = {"run_name": f"{self.name} graph"}
        query = query_message(request.get_query(), f"{request.node_id}-query")
        states = self.compiled.astream(  # `ainvoke` would also work out each step's updates
            {"messages": [query], **values},
            config,
            context=request,
            stream_mode="values",
            output_keys=self.compiled.output_channels,  # its caller's listeners see no more
            # A user's graph with no checkpointer has no thread, and LangGraph would warn.
            durability="async" if node["configurable"].get("thread_id") else None,
        )
        messages: list[AnyMessage] = []
        try:
            async for state in states:
                messages = state["messages"]
        finally:
            self._keep_steps(request.frame, messages)
        return messages

    def _keep_steps(self, call: Call, messages: list[AnyMessage]) -> None:
        """Gets a sub-agent's messages, however its graph ended. Its state does not outlast it."""


def memory_key(caller: str, callee: str) -> str:
    """Returns the key under which the memory of one caller and callee is stored."""
    return f"{caller}\n{callee}"

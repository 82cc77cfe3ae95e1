"""`BaseFlow`: a component whose work is a StateGraph."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from functools import partial
from itertools import chain
from typing import Any, ClassVar, TypeVar

from langchain_core.messages import AnyMessage, HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.config import get_config
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from pydantic import Field, PrivateAttr

from oxygraph.config import settings
from oxygraph.errors import CallFailed, ConfigError
from oxygraph.graphs.called_agents import CallingGraph
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.capabilities.typed_output import TypedOutput
from oxygraph.graphs.guarding import guard_failure, guard_input, hold_output
from oxygraph.graphs.node_blocks import InBlock
from oxygraph.graphs.output_type import Invalid, OutputType
from oxygraph.graphs.state import AgentState, answer_message, is_answer, response_in
from oxygraph.nodes.limits import Limits, check_prices, within_limits
from oxygraph.nodes.observing.callbacks import listeners
from oxygraph.nodes.oxy import Handler, Middleware, Oxy
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.attachments import is_parts, with_attachments
from oxygraph.schemas.engine_types import MAS
from oxygraph.schemas.hooks import Guard
from oxygraph.schemas.messages import joined_text
from oxygraph.schemas.request import output_text
from oxygraph.support.codec import plain, to_text
from oxygraph.support.langgraph_internals import safe_name

Builder = StateGraph[Any, Any, Any, Any]
Compiled = CompiledStateGraph[Any, Any, Any, Any]
Context = Runtime[OxyRequest]  # a node's `runtime`; its `context` is the agent's request
Kind = TypeVar("Kind", bound=Capability)

_AROUND_THE_GRAPH = (
    *("preceding_oxy", "intent_understanding_agent"),
    *("input_guards", "output_guards", "output_type"),
)


def query_in(arguments: dict[str, Any], input_schema: dict[str, Any]) -> object:
    """Returns an agent's `query`, or without one the arguments that its schema names."""
    if "query" in arguments:
        query = arguments["query"]
    else:
        names = input_schema.get("properties", ())
        query = {name: arguments[name] for name in names if name in arguments} or ""
    return with_attachments(query, arguments.get("attachments"))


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


class BaseFlow(Oxy):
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
    is_public: bool = False
    """Whether users may talk to this agent directly. They can always talk to the master.

    Only this agent's guards and limits apply to such a turn.
    """
    output_type: Any = None
    """The type of the agent's output: a pydantic model, dataclass or TypedDict, or a list of one.

    A reply that does not validate goes back to the model with the errors, twice at most.
    """
    input_guards: list[Guard] = Field(default=[], repr=False)
    """Functions `(text, request)` that check all of the caller's text before it is stored.

    Each returns None to let the text pass, returns new text, or raises `Blocked`.
    """
    output_guards: list[Guard] = Field(default=[], repr=False)
    """Functions `(text, request)` that check the answer or the error, as `input_guards` do.

    An agent that has one does not stream its answer.
    """
    limits: Limits | None = None
    """The most that one call of this agent may use, together with its sub-agents."""

    delegates: ClassVar[bool] = True
    step_names: ClassVar[tuple[str, ...]] = ()
    """The names of the pattern's own nodes. A sub-agent with such a name gets another node name."""
    # If each callee is called once, its name identifies the call, and a retry repeats the failed.
    _calls_each_once: ClassVar[bool] = False
    _calling_node: ClassVar[str] = "execute"  # runs a user's code, which calls agents by name
    _compiled: Compiled = PrivateAttr()
    _chosen: "tuple[BaseFlow, list[Capability]] | None" = PrivateAttr(None)  # by whom, and what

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

    def shown_query(self, arguments: dict[str, Any]) -> object:
        """Returns the query in a call's arguments, as the agent's model and memory are given it."""
        return query_in(arguments, self.input_schema)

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

    # Capabilities

    def _choose_capabilities(self) -> Iterator[Capability]:
        """Yields the features that the agent's fields ask for. Subclasses add theirs."""
        if self.output_type is not None:
            kind = OutputType(self.output_type, self.name)
            yield TypedOutput(self.name, kind, self._ask_for_repair)

    @property
    def _capabilities(self) -> list[Capability]:
        chosen = self._chosen
        if chosen is None or chosen[0] is not self:  # a copy of an agent must choose its own
            chosen = self._chosen = (self, [*self._choose_capabilities()])
        return chosen[1]

    def capability(self, kind: type[Kind]) -> Kind | None:
        """Returns the agent's capability of a class, if the agent has one."""
        return next((held for held in self._capabilities if isinstance(held, kind)), None)

    @property
    def typed_output(self) -> OutputType | None:
        """The schema and the validator of `output_type`."""
        typed = self.capability(TypedOutput)
        return typed.type if typed else None

    @property
    def successors(self) -> list[str]:
        """The names of the agents that handoffs can lead to from this one."""
        return []

    # What the engine uses

    @property
    def works_outside_its_graph(self) -> bool:
        """Whether its lifecycle runs a user's code, or makes calls, before or after its graph."""
        return self.runs_users_code or any(getattr(self, f, None) for f in _AROUND_THE_GRAPH)

    @property
    def compiled(self) -> Compiled:
        """The compiled graph. To run it with its lifecycle, use `mas.graph(name)`."""
        return self._compiled

    def reachable(self) -> list[Oxy]:
        """Returns the agent, and every component that it names, directly or through others."""
        found: dict[int, Oxy] = {}
        waiting: list[Oxy] = [self]
        by_name = self.mas.oxy_name_to_oxy
        while waiting:
            if id(oxy := waiting.pop()) not in found:
                found[id(oxy)] = oxy
                others = chain.from_iterable(oxy.other_names().values())
                waiting += [*oxy.callees.values(), *(by_name[n] for n in others if n in by_name)]
        return [*found.values()]

    # Start-up

    def set_mas(self, mas: MAS) -> None:
        super().set_mas(mas)
        self._chosen = None  # the fields may have changed since an earlier start

    def members(self) -> list[Oxy]:
        return super().members() + [m for held in self._capabilities for m in held.members()]

    def callee_names(self) -> dict[str, list[str]]:
        names = super().callee_names()
        for held in self._capabilities:
            names |= held.callee_names()
        return names

    def other_names(self) -> dict[str, list[str]]:
        names = super().other_names()
        for held in self._capabilities:
            names |= held.other_names()
        return names

    def link(self, callees: dict[str, Oxy]) -> None:
        if self.limits and self.limits.usd:
            check_prices(self)
        super().link(callees)
        for held in self._capabilities:
            held.link()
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
                node.bound = InBlock(node.bound, self._finish_answer, self._finishes_answers)
        if agents and self._calling_node in builder.nodes and not agents.keys() & builder.nodes:
            called = {name: agent.compiled for name, agent in agents.items()}
            compiled = CallingGraph(caller=self._calling_node, called=called, **vars(compiled))
        self._compiled = compiled

    # The lifecycle

    def gates(self) -> list[Middleware]:
        return [
            *([partial(guard_input, self.input_guards)] if self.input_guards else ()),
            *([partial(hold_output, self.output_guards)] if self.output_guards else ()),
        ]

    def limiting_middleware(self) -> list[Middleware]:
        return [
            *([guard_failure] if self.output_guards else ()),
            *([partial(within_limits, self.limits)] if self.limits else ()),
        ]

    def work_middleware(self) -> list[Middleware]:
        finishes = self.output_guards or self._finishes_answers
        return [*([self._finish] if finishes else ()), *super().work_middleware()]

    async def _pre_process(self, oxy_request: OxyRequest) -> OxyRequest:
        for held in self._capabilities:
            held.before_hooks(oxy_request)
        if isinstance(query := oxy_request.arguments.get("query"), list):
            oxy_request.set_query(joined_text(query))
        return await super()._pre_process(oxy_request)

    async def _pre_save_data(self, oxy_request: OxyRequest) -> None:
        for held in self._capabilities:
            held.after_hooks(oxy_request)
        await super()._pre_save_data(oxy_request)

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
        values = self.initial_state(request)
        with request.frame.graph.running() as thread:
            if thread:
                messages = await thread.run(request, values)
            else:
                messages = await self._run_as_subgraph(request, values)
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
            for held in self._capabilities:
                held.after_subgraph(request, messages)
        return messages

    # The answer

    @property
    def _finishes_answers(self) -> bool:
        """Whether a capability overrides `finish_answer`. If none does, that step is skipped."""
        return any(
            type(c).finish_answer is not Capability.finish_answer for c in self._capabilities
        )

    async def _finish(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        # The agent's graph has done this already, unless a subclass's own code made the answer.
        return await self._finish_answer(request, await call_next(request))

    async def _finish_answer(self, request: OxyRequest, response: OxyResponse) -> OxyResponse:
        """Applies the output guards and the capabilities to an answer, before it is stored."""
        check = request.frame.output_check  # after a handoff, this has the first agent's guards
        if response.state is not OxyState.COMPLETED:
            return await check.failure(response) if check else response
        if check:
            response.output = await check.output(response.output)
            if "rejected" in response.extra:
                response.extra["rejected"] = await check.remark(response.extra["rejected"])
        if self._author_of(response) is self:
            for held in self._capabilities:
                await held.finish_answer(request, response)
        else:
            response = self.revived(response)
        if check:
            check.let_pass(output_text(response.output))
        return response

    async def _ask_for_repair(self, request: OxyRequest, note: str) -> OxyResponse | None:
        """Repeats the last question to the model, with a note. Returns None without a model."""
        return None

    def _author_of(self, response: OxyResponse) -> Oxy:
        """Returns the agent that answered: this one, or one that it handed over to."""
        name = response.extra.get("agent")
        return self.mas.oxy_name_to_oxy[name] if name and name in self.successors else self

    def revived(self, response: OxyResponse) -> OxyResponse:
        """Rebuilds an `output_type` that storage could not import, and so returned as a dict."""
        author = self._author_of(response)
        if isinstance(author, BaseFlow) and (typed := author.typed_output):
            is_as_validated = not (author.func_process_output or author.func_format_output)
            if response.state is OxyState.COMPLETED and is_as_validated:
                with suppress(Invalid):  # a deploy has changed the type
                    response.output = typed.read(response.output)
        return response

"""`ReActAgent`: reason, act, and again, until there is an answer."""

import inspect
from collections.abc import Iterator
from typing import Any, ClassVar

from langchain_core.messages import AIMessage, AIMessageChunk, AnyMessage, ToolCall, ToolMessage
from langgraph.graph import END, START, StateGraph
from langgraph.graph.message import push_message
from langgraph.types import Command, Send
from pydantic import Field, PositiveInt, PrivateAttr

from oxygraph import prompts
from oxygraph.errors import CallFailed, ConfigError, suggest
from oxygraph.graphs import protocols
from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.capabilities.handoffs import Handoffs
from oxygraph.graphs.capabilities.instructions import Instructions
from oxygraph.graphs.capabilities.memory import ShortMemory
from oxygraph.graphs.capabilities.reminders import Reminders
from oxygraph.graphs.capabilities.retrieval import SEARCH_TOOL, ToolRetrieval
from oxygraph.graphs.capabilities.steering import Steering
from oxygraph.graphs.context.excerpts import READER
from oxygraph.graphs.context.question import Question
from oxygraph.graphs.context.reader import ResultReader, id_of_result
from oxygraph.graphs.flow import BaseFlow, Builder, Context
from oxygraph.graphs.rounds import Rounds, SoFar
from oxygraph.graphs.state import AgentState, turn_steps
from oxygraph.graphs.turns import with_steps
from oxygraph.nodes.context import Shown
from oxygraph.nodes.files.delivery import left_out_note
from oxygraph.nodes.functions import call_hook
from oxygraph.nodes.llms.live import answer_part, send_text
from oxygraph.nodes.llms.shapes import with_system_note
from oxygraph.nodes.llms.text_protocol import parse_reply
from oxygraph.nodes.observing.callbacks import asked_call, listeners
from oxygraph.nodes.observing.reporting import preview, request_of
from oxygraph.nodes.oxy import Hook, Oxy
from oxygraph.nodes.tools.approval import EDITED_CALL, edit_note
from oxygraph.nodes.tools.arguments import coerce_arguments
from oxygraph.nodes.tools.base import BaseTool
from oxygraph.nodes.workspace.order import may_start, next_in_line
from oxygraph.schemas import LLMResponse, LLMState, OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.hooks import AnswerCheck, ReplyParser
from oxygraph.schemas.request import output_text
from oxygraph.support.codec import as_list, to_text


class ReActAgent(LocalAgent):
    """An agent whose model calls tools and sub-agents, round after round, until it can answer.

    The calls of one reply run at once, but those on the workspace's files in their order.
    A call that fails or is malformed goes back to the model.
    """

    max_react_rounds: int = Field(default=32, ge=0)
    """Limits the rounds. After this many, plus one, a last model call with no tools must answer.

    If it does not, the agent fails.
    """
    trust_mode: bool = False
    """Whether the results of the first round of calls are the answer, unless a call failed.

    A model can ask for the same by adding `"trust_mode": 1` to a call.
    """
    is_discard_react_memory: bool = False
    """Whether earlier turns are remembered without their tool calls and results."""
    memory_max_tokens: PositiveInt | None = None
    """If set, it forgets the earlier turns beyond so many tokens, and does not summarise them.

    The tokens go first to questions and answers, newest first, and then to their tool calls.
    """
    func_parse_llm_response: ReplyParser | None = Field(default=None, repr=False)
    """Reads the model's replies in a format of your own, and returns an `LLMResponse`.

    It takes the text, and optionally the request.
    """
    func_reflexion: AnswerCheck | None = Field(default=None, repr=False)
    """Checks an answer, given its text and the request.

    Text that it returns goes back to the model.
    """
    handoffs: list[str] = []
    """The names of agents that may take the conversation over, in this turn and later ones.

    The model is offered the tool `transfer_to_NAME` for each.
    """
    top_k_tools: PositiveInt | None = None
    """If set, each turn starts with a search, and the model is shown at most this many tools."""
    is_sourcing_tools: bool = False
    """Whether the model searches for tools itself, with the tool `retrieve_tools`.

    Each search adds up to `top_k_tools` tools, or 10 if that is unset, for the rest of the turn.
    """
    is_retain_subagent_in_toolset: bool = False
    """Whether sub-agents are always shown. If not, they are searched like tools."""
    is_retrieve_even_if_tools_scarce: bool = True
    """Whether an agent with at most `top_k_tools` tools is shown them all, with no search."""

    step_names: ClassVar[tuple[str, ...]] = ("reason", "act", "conclude")
    _specs: dict[str, Any] = PrivateAttr(default_factory=dict)
    _spellings: dict[str, str] = PrivateAttr(default_factory=dict)
    _result_reader: ResultReader = PrivateAttr(default_factory=ResultReader)
    _inline_tools: dict[str, Capability] = PrivateAttr(default_factory=dict)  # who answers each

    def _choose_capabilities(self) -> Iterator[Capability]:
        yield from super()._choose_capabilities()
        yield Steering(self.llm_model)
        if self.tools:
            yield Reminders(self)
            yield Instructions(self)
        if self.is_sourcing_tools or self.top_k_tools:
            yield ToolRetrieval(
                self,
                self.top_k_tools,
                model_searches=self.is_sourcing_tools,
                always_offers_agents=self.is_retain_subagent_in_toolset,
                skips_search_of_few=self.is_retrieve_even_if_tools_scarce,
            )
        if self.handoffs:
            yield Handoffs(self, self.handoffs)

    def _choose_memory(self) -> ShortMemory:
        return ShortMemory(
            self,
            self.short_memory_size,
            self.memory_max_tokens,
            keeps_steps=not self.is_discard_react_memory,
            includes_this_turn=True,
        )

    @property
    def successors(self) -> list[str]:
        handoffs = self.capability(Handoffs)
        return handoffs.successors if handoffs else []

    def members(self) -> list[Oxy]:
        self._result_reader.is_save_data = self.is_save_data
        return [*super().members(), self._result_reader]

    def link(self, callees: dict[str, Oxy]) -> None:
        describe: Hook = protocols.text_spec
        if self.speaks_native:
            is_held = getattr(self.model, "tool_calling", None) == "schema"
            describe = protocols.function_spec if is_held else protocols.native_spec
        tools, self._inline_tools = dict(callees), {}
        for held in self._capabilities:
            tools |= (inline := held.inline_tools())
            self._inline_tools |= dict.fromkeys(inline, held)
        self._spellings = protocols.spellings(tools)
        tools = {READER: self._result_reader} | tools
        self._specs = {name: describe(name, tool) for name, tool in tools.items()}
        super().link(callees)

    def build_graph(self) -> Builder:
        agents = [self.node_name(n) for n, c in self.callees.items() if isinstance(c, BaseFlow)]
        builder: Builder = StateGraph(AgentState)
        added = [node for held in self._capabilities for node in held.add_nodes(builder, "reason")]
        onward = ("act", *agents, *added, "conclude", END)
        builder.add_node("reason", self.reason, destinations=onward)
        act: Hook = self.act  # this node gets the call from `Send`, not the state
        for name in ("act", *agents):
            builder.add_node(name, act, input_schema=AgentState).add_edge(name, "reason")
        builder.add_node("conclude", self.conclude).add_edge("conclude", END)
        return builder if START in builder.branches else builder.add_edge(START, "reason")

    # The nodes

    async def reason(self, state: AgentState, runtime: Context) -> Command[Any]:
        """The node that asks the model for its next calls, or for the answer."""
        request = runtime.context
        turn = request.frame.state(Rounds).so_far(state["messages"])
        steps = turn.steps
        if waiting := next_in_line(steps, self.callees):
            return Command(goto=[Send("act", call) for call in waiting])
        for held in self._capabilities:
            if node := held.next_node(steps):
                return Command(goto=node)
        if turn.replies > self.max_react_rounds or self._trusted_results(steps):
            return Command(goto="conclude")
        if again := await self._interjected(request, "reason"):
            return again
        reply = await self._ask_with_tools(request, turn)
        if reply.extra.get("tool_calls"):
            return self._native_calls(request, reply, turn)
        parsed = await self.parse(output_text(reply.output), request)
        if parsed.state is LLMState.TOOL_CALL:
            return self._text_calls(reply, parsed)
        if parsed.state is not LLMState.ANSWER:
            return self._ask_again(reply, to_text(parsed.output))
        if objection := await self._objection_to(parsed.output, request):
            return self._ask_again(reply, objection)
        return Command(update=self._answer(request, reply, parsed.output, steps))

    async def act(self, call: ToolCall, runtime: Context) -> dict[str, Any]:
        """The node that makes one call.

        Each sub-agent's node runs it too, and so has a subgraph.
        """
        name = call["name"]
        if name == READER and name not in self.callees:
            name = f"{self.name}.{READER}"
        asked_call.set((runtime.context.node_id, name, call["id"]))
        response = await self.call_step(runtime.context, name, dict(call["args"]))
        text = edit_note(response.extra) + output_text(response.output)
        if objection := response.extra.get("rejected"):
            text += f"\n{prompts.REJECTED.format(objection=objection)}"
        result = _result(call, text, response.state is OxyState.COMPLETED)
        if edit := response.extra.get(EDITED_CALL):
            result.additional_kwargs = {EDITED_CALL: edit}
        if made := response.oxy_request and response.oxy_request.frame:
            result.content = text + left_out_note(made.record)
            # An excerpt names the result by the first part, which a restarted trace keeps.
            result.id = f"{id_of_result(made.record)}-{made.record.node_id}"
        return {"messages": [result]}

    async def conclude(self, state: AgentState, runtime: Context) -> dict[str, Any] | Command[Any]:
        """The node that answers with a trusted tool's output, or when the rounds have run out."""
        request, steps = runtime.context, turn_steps(state["messages"])
        if results := self._trusted_results(steps):
            return self.answer(request, "\n\n".join(results), self._extra(steps))
        if again := await self._interjected(request, "conclude"):
            return again
        messages = await self.opening_messages(request, tools_description="(none)")
        messages += protocols.transcript(steps)
        question = Question(messages, {}, self._shown_part, prompts.CLOSING_PROMPT)
        question.may_answer = not self.has_own_protocol
        reply = await self._ask_question(request, question)
        parsed = await self.parse(output_text(reply.output), request)
        if parsed.state is not LLMState.ANSWER or reply.extra.get("tool_calls"):
            raise self._out_of_rounds(steps)
        output = parsed.output
        objection = await self._objection_to(output, request)
        verdict = {"rejected": objection} if objection else {}
        return self._answer(request, reply, output, steps, reached_max_rounds=True, **verdict)

    def _out_of_rounds(self, steps: list[AnyMessage]) -> CallFailed:
        last = steps[-1]
        was_refused = isinstance(last, ToolMessage) and last.status == "error"
        if problem := last.text if was_refused else last.additional_kwargs.get("feedback"):
            cause = f"Its model's last try was turned down: {preview(problem)}"
        else:
            cause = "Its model still wanted to call tools. Raise max_react_rounds."
        failed = CallFailed(f"{self.name!r} ran out of rounds, and gave no answer. {cause}")
        failed.extra = {"reached_max_rounds": True}
        return failed

    async def _objection_to(self, answer: object, request: OxyRequest) -> str:
        objection = self.func_reflexion and await call_hook(self.func_reflexion, answer, request)
        return to_text(objection) if objection else ""

    # What a subclass may vary

    async def parse(self, text: str, oxy_request: OxyRequest) -> LLMResponse:
        """Reads a reply as calls or as an answer. Override it for a format of your own."""
        parser = self.func_parse_llm_response
        if parser is None:
            return parse_reply(text)
        takes_request = len(inspect.signature(parser).parameters) > 1
        parsed = await call_hook(parser, *((text, oxy_request) if takes_request else (text,)))
        if not isinstance(parsed, LLMResponse):
            raise ConfigError(f"func_parse_llm_response of {self.name!r} must give an LLMResponse.")
        return parsed

    @property
    def has_own_protocol(self) -> bool:
        """Whether replies are read by a parser other than the built-in one."""
        return self.func_parse_llm_response is not None

    @property
    def speaks_native(self) -> bool:
        """Whether the model gets its tools through the API, and not in the prompt."""
        return not self.has_own_protocol and getattr(self.model, "tool_calling", "text") != "text"

    async def prompt_template(self) -> str:
        template = await super().prompt_template()
        if (
            not (self.callees or self._inline_tools)
            or self.speaks_native
            or "${tools_description}" in template
        ):
            return template
        if self.has_own_protocol and self.prompt:  # only that prompt knows the format
            return template
        return f"{template}\n\n{prompts.TOOL_PROTOCOL}"

    async def offered_tools(self, oxy_request: OxyRequest, steps: list[AnyMessage]) -> list[str]:
        """Returns the names of the callees that the model is told about in this round."""
        names = list(self.callees)
        for held in self._capabilities:
            names = await held.offer_tools(oxy_request, steps, names)
        return names

    @property
    def _budget_for_turns(self) -> int:
        if "memory_budget" in self.model_fields_set:
            return self.memory_budget
        return max(self.memory_budget, self.memory_max_tokens or 0)

    # From the model's reply to the next step

    @property
    def _streams_answers(self) -> bool:
        """Whether text can be told to be the answer before the reply is complete."""
        return not self.has_own_protocol and self.func_reflexion is None

    @property
    def _shown_part(self) -> Shown:
        return "prose" if self._streams_answers else "none"

    async def _ask_with_tools(self, request: OxyRequest, turn: SoFar) -> OxyResponse:
        offered = [*await self.offered_tools(request, turn.steps), *self._inline_tools]
        specs = [*map(self._specs.__getitem__, offered)]
        tools: dict[str, object] = {"tools": specs} if specs and self.speaks_native else {}
        description = ", ".join(offered) if tools else "\n\n".join(specs)
        if not offered and self.capability(ToolRetrieval):
            description = "(none)"
        messages = await self.opening_messages(request, tools_description=description)
        question = Question(messages + turn.transcript, tools, self._shown_part)
        question.may_call, question.may_answer = bool(specs), not self.has_own_protocol
        question.offer_reader = self._with_reader if self._can_call_reader else None
        return await self._ask_question(request, question, reads_calls=not self.has_own_protocol)

    @property
    def _can_call_reader(self) -> bool:
        return READER not in self.callees

    def _with_reader(self, arguments: dict[str, Any]) -> dict[str, object]:
        """Adds the tool that reads long results to a model call's arguments.

        It is offered only beside an excerpt, so that the prompts of other runs do not change.
        """
        spec = self._specs[READER]
        if self.speaks_native:
            return arguments | {"tools": [*arguments.get("tools", ()), spec]}
        note = f"{prompts.ONE_MORE_TOOL}\n\n{spec}"
        return arguments | {"messages": with_system_note(arguments["messages"], note)}

    def _text_calls(self, reply: OxyResponse, parsed: LLMResponse) -> Command[Any]:
        node_id, text = request_of(reply).node_id, output_text(reply.output)
        try:
            calls = protocols.text_calls(parsed.output, self._spellings, node_id)
        except ValueError as problem:
            return self._ask_again(reply, str(problem))
        prose = "" if self.has_own_protocol else answer_part(text)
        notes: dict[str, object] = {"raw": parsed.ori_response or text}
        given = as_list(parsed.output)
        if all(call.get("trust_mode") == 1 for call in given):
            notes["trust_mode"] = True
        message = AIMessage(prose, id=node_id, tool_calls=calls, additional_kwargs=notes)
        return self._dispatch(message, {})

    def _native_calls(self, request: OxyRequest, reply: OxyResponse, turn: SoFar) -> Command[Any]:
        node_id = request_of(reply).node_id
        remembered = with_steps(request.get_short_memory())
        taken: set[str | None] = {*turn.call_ids, *(m.get("tool_call_id") for m in remembered)}
        calls, problems = protocols.native_calls(reply.extra, self._spellings, node_id, taken)
        message = AIMessage(answer_part(output_text(reply.output)), id=node_id, tool_calls=calls)
        if echo := reply.extra.get("echo"):
            message.additional_kwargs["echo"] = echo
        return self._dispatch(message, problems)

    def _dispatch(self, message: AIMessage, problems: dict[str | None, str]) -> Command[Any]:
        """Sends each good call to its node, and answers the bad ones at once."""
        message.name = self.name
        messages: list[AnyMessage] = [message]
        good, sends = [], []
        for call in message.tool_calls:
            if held := self._inline_tools.get(call["name"]):
                messages.append(held.run_inline_tool(call, messages))
            elif problem := problems.get(call["id"]) or self._problem_with(call):
                messages.append(_result(call, problem, is_ok=False))
            else:
                good.append(call)
        for call in may_start(good, self.callees):
            if isinstance(self.callees.get(call["name"]), BaseFlow):
                sends.append(Send(self.node_name(call["name"]), call))
            else:
                sends.append(Send("act", call))
        if message.content and self._streams_answers and listeners():
            # The reply's text has been streamed, so LangGraph would take the message as sent
            # already.
            chunk = AIMessageChunk(content="", id=message.id, tool_calls=message.tool_calls)
            push_message(chunk, state_key=None)
        return Command(update={"messages": messages}, goto=sends or "reason")

    def _problem_with(self, call: ToolCall) -> str | None:
        name, tool = call["name"], self.callees.get(call["name"])
        if tool is None and name == READER:
            return None
        if tool is None:
            return f"There is no tool {name!r}. {suggest(name, self.callees)}"
        if isinstance(tool, BaseTool):  # a tool checks its own arguments, after its hooks
            if tool.func_process_input or tool.func_format_input:
                return None
            for argument in tool.unknown_arguments(call["args"]):
                valid = tool.visible_schema().get("properties", ())
                return f"{name!r} takes no argument {argument!r}. {suggest(argument, valid)}"
            return None
        try:
            call["args"] = coerce_arguments(tool.input_schema, call["args"])
        except ValueError as problem:
            return str(problem)
        return None

    def _ask_again(self, reply: OxyResponse, feedback: str) -> Command[Any]:
        notes = {"raw": output_text(reply.output), "feedback": feedback or "Try again."}
        message = AIMessage(
            "", id=request_of(reply).node_id, name=self.name, additional_kwargs=notes
        )
        return Command(update={"messages": [message]}, goto="reason")

    def _answer(
        self,
        request: OxyRequest,
        reply: OxyResponse,
        output: object,
        steps: list[AnyMessage],
        **extra: object,
    ) -> dict[str, object]:
        model_call = request_of(reply)
        if not self._streams_answers and self.output_type is None:
            send_text(model_call, "stream", output_text(output))
            send_text(model_call, "stream_end", "")
        return self.answer(request, output, self._extra(steps) | extra, model_call.node_id)

    def _extra(self, steps: list[AnyMessage]) -> dict[str, object]:
        """An OxyGent program that keeps the steps may read them here, at the cost of a copy."""
        is_wanted = "is_discard_react_memory" in self.model_fields_set
        if is_wanted and not self.is_discard_react_memory:
            return {"react_memory": protocols.as_text_protocol(steps)}
        return {}

    def _trusted_results(self, steps: list[AnyMessage]) -> list[str]:
        """The last round's results, if it or the agent is in trust mode and no call failed."""
        results: list[str] = []
        for step in reversed(steps):
            if not isinstance(step, ToolMessage):
                return results if self.trust_mode or "trust_mode" in step.additional_kwargs else []
            if step.status == "error" or (self.is_sourcing_tools and step.name == SEARCH_TOOL):
                return []
            results.insert(0, str(step.content).removeprefix(edit_note(step.additional_kwargs)))
        return []


def _result(call: ToolCall, text: str, is_ok: bool) -> ToolMessage:
    status = "success" if is_ok else "error"
    return ToolMessage(text, tool_call_id=call["id"], name=call["name"], status=status)

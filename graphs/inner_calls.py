"""Records the model and tool calls within a user's graph as calls below its agent.

They then show in the trace and in events, add to the usage, count towards limits, and are replayed.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage, convert_to_openai_messages
from langgraph.errors import GraphBubbleUp, GraphInterrupt
from langgraph.types import Command

from oxygraph.errors import CallFailed, describe
from oxygraph.graphs.inner_results import FOR_REPLAY, Plan, Results
from oxygraph.nodes.context import CallContext
from oxygraph.nodes.limits import budgets_of
from oxygraph.nodes.llms.prices import PriceList
from oxygraph.nodes.llms.window import size_of, size_of_reply
from oxygraph.nodes.observing.reporting import send_inner_call
from oxygraph.nodes.observing.usage import (
    estimated_usage,
    from_langchain,
    model_named_in,
    with_cache_lifetime,
)
from oxygraph.nodes.policies.daily_limits import Allowance
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.request import failure
from oxygraph.storage.calls import IN_TRACE, CallRecord
from oxygraph.storage.packing import pack, response_fields
from oxygraph.support.codec import as_list, plain, to_json
from oxygraph.support.digests import digest, node_id_of


@dataclass
class Prompt:
    """What a model was asked, as far as its cost depends on that."""

    model: str = ""
    prices: PriceList = field(default_factory=PriceList)
    messages: Sequence[BaseMessage] = ()
    params: dict[str, Any] = field(default_factory=dict)

    def response(self, reply: BaseMessage) -> OxyResponse:
        """The reply with its usage and cost. Without a count it is estimated, so limits hold."""
        if counted := getattr(reply, "usage_metadata", None):
            contents = [message.content for message in self.messages]
            usage = with_cache_lifetime(from_langchain(counted), self.params, contents)
        else:
            asked = size_of(convert_to_openai_messages(self.messages), self.params.get("tools"))
            calls = getattr(reply, "tool_calls", None)
            usage = estimated_usage(asked, size_of_reply(reply.text, calls))
        usd = self.prices.usd_now(usage, model_named_in(reply), self.model)
        extra = {"usage": usage if usd is None else {**usage, "usd": usd}}
        return OxyResponse(state=OxyState.COMPLETED, output=str(reply.text), extra=extra)


def tool_response(result: object) -> OxyResponse:
    """What a tool has told its model. One that updates the state says it within a `Command`."""
    if isinstance(result, Command) and isinstance(result.update, dict):
        said = as_list(result.update.get("messages"))
        result = next((m for m in said if isinstance(m, ToolMessage)), result.update)
    if not isinstance(result, ToolMessage):
        return OxyResponse(state=OxyState.COMPLETED, output=plain(result))
    if result.status == "error":
        return failure(str(result.text))
    return OxyResponse(state=OxyState.COMPLETED, output=result.content)


def error_response(error: BaseException) -> OxyResponse:
    """How a call has ended that raised an exception."""
    if isinstance(error, GraphInterrupt):
        return OxyResponse(state=OxyState.PAUSED)
    if isinstance(error, GraphBubbleUp):  # a command for a parent graph
        return OxyResponse(state=OxyState.COMPLETED)
    if isinstance(error, Exception):
        return failure(describe(error))
    return OxyResponse(state=OxyState.CANCELED)


@dataclass
class InnerCall:
    """One call of a model, if it has a prompt, or else of a tool."""

    name: str
    arguments: dict[str, Any]
    prompt: Prompt | None = None
    id: str = ""  # what tells it from an equal call, and is the same when its node runs again
    caller: "InnerCall | None" = None  # the tool that has made it
    in_trace: str = ""  # the turn of an agent that is a node of the graph, if that has made it
    plan: Plan | None = None
    record: CallRecord = field(init=False)
    is_new: bool = True  # False if it goes on after a pause or a crash
    is_unstoppable: bool = False  # its thread could not wait to learn whether it may begin


class InnerCalls:
    """The calls within one call of a `GraphAgent`. Only the loop's thread may use it."""

    def __init__(self, call: CallContext) -> None:
        self._call = call
        self._allowance = call.root.state(Allowance)
        self._records = {r.call_key: r for r in call.calls_below(call.record.node_id)}
        self._open: dict[str, InnerCall] = {}  # by key
        self._is_over = False
        self.results = Results(call, self._records)

    async def commit(self, plan: Plan) -> None:
        """Commits a call's result."""
        if not self._is_over and (record := self._records.get(plan.key)):
            await self._call.commit_callee(record)

    def begin(self, inner: InnerCall) -> None:
        """Records that a call starts, or raises `CallFailed` if an agent's limit stops it."""
        if self._is_over:  # a sync node cannot be cancelled, and has run on
            raise CallFailed(f"The call of {self._call.oxy.name!r} has ended.")
        identity = digest(inner.name, inner.id, to_json(inner.arguments))
        keys = (digest(self._call.record.call_key, identity, str(n)) for n in count())
        key = inner.plan.key if inner.plan else next(key for key in keys if self._is_free(key))
        inner.is_new = key not in self._records
        record = inner.record = self._records.get(key) or self._new_record(key, inner)
        budgets = budgets_of(self._call)
        for budget in budgets:
            if not inner.is_unstoppable and budget.refuses(record):
                raise budget.failure()
        if self._allowance.reached and not inner.is_unstoppable:
            raise self._allowance.failure()
        for budget in budgets:
            budget.admit(record)
        record.state, record.output = OxyState.RUNNING, None
        record.input = plain(inner.arguments) if record.is_saved and not inner.in_trace else {}
        self._records[key], self._open[key] = record, inner
        self._call.save_callee(record)
        send_inner_call(self._call, record)

    async def clear(self, inner: InnerCall) -> None:
        """Does what must precede a call's work. Raises `CallFailed` if a daily limit stops it."""
        if inner.in_trace:
            return
        try:
            if inner.prompt or inner.is_new:
                counter: Any = "model_calls" if inner.prompt else "tool_calls"
                await self._allowance.count(self._call, counter)
        except CallFailed as refusal:
            if not inner.is_unstoppable:
                self.end(inner, error_response(refusal))
                raise
        await self._call.commit_callee(inner.record)

    def end(self, inner: InnerCall, response: OxyResponse) -> None:
        """Records how a call has ended, or that it has paused."""
        if self._open.pop((record := inner.record).call_key, None) is None:
            return
        if inner.in_trace:  # that turn has paid, and its guards decide who reads its text
            usage = {key: response.extra[key] for key in response.extra.keys() & {"usage"}}
            response.output, response.extra = "", usage | {IN_TRACE: inner.in_trace}
        else:
            self._allowance.bill(self._call, response.extra.get("usage"))
        if inner.prompt and self._call.withholds:  # a model's words are stored only once guarded
            response.output = ""
        record.state = response.state
        if response.state not in (OxyState.PAUSED, OxyState.CANCELED):
            record.finished = time.time()
            record.output = to_json({"output": response.output, "extra": response.extra})
            kept = inner.plan.for_record() if inner.plan else {}
            record.result = pack(response_fields(response) | {FOR_REPLAY: kept})
            send_inner_call(self._call, record, response)
        self._call.save_callee(record)

    def close(self) -> None:
        """Records the calls that are still running as stopped, and refuses new ones."""
        self._is_over = True
        for inner in [*self._open.values()]:
            self.end(inner, OxyResponse(state=OxyState.CANCELED))

    async def note_reply(self, message: AIMessage) -> None:
        """Records a model call of a remote graph, of which only the message is known."""
        key = digest(self._call.record.call_key, str(message.id))
        if message.usage_metadata and key not in self._records:
            inner = InnerCall(model_named_in(message) or "model", {}, prompt := Prompt())
            await prompt.prices.load(inner.name)
            record = inner.record = self._records[key] = self._new_record(key, inner)
            for budget in budgets_of(self._call):
                budget.admit(record)
            self._open[key] = inner
            self.end(inner, prompt.response(message))

    def _is_free(self, key: str) -> bool:
        """A finished call that is not replayed is made again, and so gets another record."""
        record = self._records.get(key)
        return key not in self._open and not (record and record.finished)

    def _new_record(self, key: str, inner: InnerCall) -> CallRecord:
        parent = getattr(inner.caller, "record", self._call.record)
        return CallRecord(
            *(node_id_of(parent.trace_id, key), parent.trace_id, key, parent.node_id),
            *("llm" if inner.prompt else "tool", [*parent.call_stack, inner.name], parent.is_saved),
            state=OxyState.RUNNING,
            started=time.time(),
        )

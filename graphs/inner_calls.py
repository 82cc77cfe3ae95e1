"""Records the model calls within a user's graph as calls below its agent.

They then show in the trace, add to the usage, and count towards limits.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from langchain_core.callbacks import AsyncCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage, convert_to_openai_messages
from langchain_core.outputs import LLMResult

from oxygraph.nodes.context import CallContext
from oxygraph.nodes.limits import budgets_of
from oxygraph.nodes.llms.prices import PriceList
from oxygraph.nodes.llms.window import size_of, size_of_reply
from oxygraph.nodes.observing.usage import (
    estimated_usage,
    from_langchain,
    model_named_in,
    with_cache_lifetime,
)
from oxygraph.nodes.policies.daily_limits import Allowance
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.packing import pack, response_fields
from oxygraph.support.codec import to_json
from oxygraph.support.digests import digest, node_id_of


@dataclass
class _Request:
    """What a model was asked, as far as its cost depends on that."""

    model: str = ""
    provider: str = ""
    messages: Sequence[BaseMessage] = ()
    params: dict[str, Any] = field(default_factory=dict)

    async def usage(self, reply: Any) -> dict[str, Any]:
        """The reply's usage and cost. Without a count it is estimated, so that limits hold."""
        if counted := getattr(reply, "usage_metadata", None):
            contents = [message.content for message in self.messages]
            usage = with_cache_lifetime(from_langchain(counted), self.params, contents)
        else:
            asked = size_of(convert_to_openai_messages(self.messages), self.params.get("tools"))
            text, calls = getattr(reply, "text", ""), getattr(reply, "tool_calls", None)
            usage = estimated_usage(asked, size_of_reply(text, calls))
        usd = await PriceList(provider=self.provider).usd(usage, model_named_in(reply), self.model)
        return usage if usd is None else {**usage, "usd": usd}


class InnerCalls(AsyncCallbackHandler):
    """A LangChain callback for one call of a `GraphAgent`."""

    raise_error = run_inline = True  # so that a limit stops the model

    def __init__(self, call: CallContext) -> None:
        self._call = call
        self._allowance = call.root.state(Allowance)
        self._running: dict[UUID, tuple[CallRecord, _Request]] = {}

    async def on_chat_model_start(
        self, serialized: Any, messages: list[list[BaseMessage]], *, run_id: UUID, **details: Any
    ) -> None:
        about, params = details.get("metadata") or {}, details.get("invocation_params") or {}
        model, provider = about.get("ls_model_name") or "", about.get("ls_provider") or ""
        record = self._record(str(run_id), model or details.get("name") or "model")
        self._running[run_id] = record, _Request(model, provider, messages[0], params)
        for budget in budgets_of(self._call):
            if budget.refuses(record):
                raise budget.failure()
        await self._allowance.count(self._call, "model_calls")
        for budget in budgets_of(self._call):
            budget.admit(record)
        if record.is_saved:  # the earlier messages are in the graph's own checkpoints
            record.input = {"messages": convert_to_openai_messages(messages[0][-1:])}

    async def on_llm_end(self, response: LLMResult, *, run_id: UUID, **details: object) -> None:
        if running := self._running.pop(run_id, None):
            await self._finish(*running, getattr(response.generations[0][0], "message", None))

    async def note_reply(self, message: AIMessage) -> None:
        """Records a model call of a remote graph, of which only the message is known."""
        record = self._record(str(message.id), model_named_in(message) or "model")
        if message.usage_metadata:
            for budget in budgets_of(self._call):
                budget.admit(record)
            await self._finish(record, _Request(), message)

    def _record(self, id: str, model: str) -> CallRecord:
        parent, key = self._call.record, digest(self._call.record.call_key, id)
        place = (node_id_of(parent.trace_id, key), parent.trace_id, key, parent.node_id)
        stack = [*parent.call_stack, model]
        return CallRecord(*place, "llm", stack, parent.is_saved, OxyState.RUNNING, time.time())

    async def _finish(self, record: CallRecord, request: _Request, message: Any) -> None:
        usage = await request.usage(message)
        self._allowance.bill(self._call, usage)
        text = "" if message is None or self._call.withholds else str(message.text)
        response = OxyResponse(state=OxyState.COMPLETED, output=text, extra={"usage": usage})
        record.state, record.finished = response.state, time.time()
        record.output = to_json({"output": text, "extra": response.extra})
        record.result = pack(response_fields(response))
        self._call.add_callee(record)

"""Records the model calls within a user's graph as calls below its agent.

They then show in the trace, add to the usage, and count towards limits.
"""

import time
from typing import Any
from uuid import UUID

from langchain_core.callbacks import AsyncCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage, convert_to_openai_messages
from langchain_core.outputs import LLMResult

from oxygraph.codec import to_json
from oxygraph.nodes.calls.call import Call
from oxygraph.nodes.calls.journal import digest, node_id_of
from oxygraph.nodes.llms.prices import ListPrice
from oxygraph.nodes.usage import from_langchain
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.storage.calls import CallRecord, compact_input
from oxygraph.storage.packing import pack, response_fields


class InnerCalls(AsyncCallbackHandler):
    """A LangChain callback for one call of a `GraphAgent`."""

    raise_error = run_inline = True  # so that a limit stops the model

    def __init__(self, call: Call) -> None:
        self._call = call
        self._running: dict[UUID, CallRecord] = {}

    async def on_chat_model_start(
        self, serialized: Any, messages: list[list[BaseMessage]], *, run_id: UUID, **details: Any
    ) -> None:
        name = (details.get("metadata") or {}).get("ls_model_name") or details.get("name")
        record = self._running[run_id] = self._record(str(run_id), name or "model")
        for budget in self._call.budgets:
            if budget.refuses(record):
                raise budget.failure()
        for budget in self._call.budgets:
            budget.admit(record)
        if record.is_saved:  # the earlier messages are in the graph's own checkpoints
            record.input = compact_input(
                {"messages": convert_to_openai_messages(messages[0][-1:])}, "", {}
            )

    async def on_llm_end(self, response: LLMResult, *, run_id: UUID, **details: object) -> None:
        if record := self._running.pop(run_id, None):
            await self._finish(record, getattr(response.generations[0][0], "message", None))

    async def note_reply(self, message: AIMessage) -> None:
        """Records a model call of a remote graph, of which only the message is known."""
        record = self._record(str(message.id), _model_of(message) or "model")
        if message.usage_metadata and record.call_key not in self._call.run.journal.records:
            for budget in self._call.budgets:
                budget.admit(record)
            await self._finish(record, message)

    def _record(self, id: str, model: str) -> CallRecord:
        parent, key = self._call.record, digest(self._call.key, id)
        place = (node_id_of(parent.trace_id, key), parent.trace_id, key, parent.node_id)
        stack = [*parent.call_stack, model]
        return CallRecord(*place, "llm", stack, parent.is_saved, OxyState.RUNNING, time.time())

    async def _finish(self, record: CallRecord, message: Any) -> None:
        usage: dict[str, Any] = {}
        if counted := getattr(message, "usage_metadata", None):
            usage |= from_langchain(counted)
            model = _model_of(message)
            usd = await ListPrice(model, "").usd(usage) if model else None
            usage |= {} if usd is None else {"usd": usd}
        text = "" if message is None or self._call.withholds else str(message.text)
        response = OxyResponse(state=OxyState.COMPLETED, output=text, extra={"usage": usage})
        record.state, record.finished = response.state, time.time()
        record.output = to_json({"output": text, "extra": response.extra})
        record.result = pack(response_fields(response))
        self._call.run.journal.add(record)
        self._call.run.journal.save(record)


def _model_of(message: BaseMessage) -> str:
    return str(message.response_metadata.get("model_name") or "")

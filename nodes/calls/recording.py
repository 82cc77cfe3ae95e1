"""Writes a call's input, output and result into its record, for the trace and for replay."""

from typing import Any

import orjson

from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.calls.undone import TOOK_EFFECT, set_marks
from oxygraph.nodes.observing.reporting import without_memory
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.messages import ChatMessage
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.packing import pack, response_fields, unpack
from oxygraph.support.codec import to_json

NOT_REMEMBERED = "is_save_history"  # the key that marks a call which no memory may hold
WORK = "work"  # the key, in a failed call's result, of what its work had given
STEPS = "_steps"  # the key of the tool calls and results that a memory keeps with an answer


class Recorder:
    """Writes one call's record."""

    def __init__(self, oxy: Oxy, record: CallRecord, journal: Journal) -> None:
        self.remarks: dict[str, object] = {}  # added to the response's `extra`; a pause empties it
        self.steps: list[ChatMessage] = []  # a sub-agent's tool calls and results, for its memory
        self._oxy, self._record, self._journal = oxy, record, journal
        self._unformatted: dict[str, Any] = {}  # the recorded output, whose types an edit gets
        self._work: dict[str, Any] = {}  # the work's own result, if a hook has failed after it

    def record_input(self, request: OxyRequest) -> None:
        """Writes the request's arguments into the record."""
        record, arguments = self._record, request.arguments
        if not record.is_saved:  # an agent's query is needed until the turn enters its memory
            arguments = {"query": arguments.get("query")} if self._oxy.delegates else {}
        if record.node_type != "llm" or not record.is_saved:
            record.input = orjson.loads(to_json(without_memory(arguments)))
        elif record.input is None:  # a prompt is long, so only its lists are copied
            record.input = {k: [*v] if type(v) is list else v for k, v in arguments.items()}
        self._journal.save(record)

    def record_output(self, request: OxyRequest, response: OxyResponse) -> None:
        """Writes the response's state and output into the record."""
        self._record.state = response.state
        extra = response.extra | self.remarks | ({STEPS: self.steps} if self.steps else {})
        if self._oxy.delegates and not request.is_save_history:
            extra = extra | {NOT_REMEMBERED: False}
        self._record.output = to_json({"output": response.output, "extra": extra})
        if self._oxy.func_format_output and self._oxy.is_save_data:
            fields: dict[str, object] = response_fields(response) | {"extra": {}}
            is_text = isinstance(response.output, str)  # text has no types to preserve
            self._unformatted = {"unformatted": {"output": ""} if is_text else fields}

    def add_remark(self, key: str, value: object) -> None:
        """Adds a remark at the call's end, when its output may have been recorded already."""
        self.remarks[key] = value
        if self._record.output:
            set_marks(self._record, **{key: value})

    def keep_work(self) -> None:
        """Notes that the result in the record has had its effect, before a failure replaces it."""
        work = unpack(self._record.result) if self._record.result else None
        if work and work["state"] == OxyState.COMPLETED.value:
            self.add_remark(TOOK_EFFECT, True)
            # Only an undo needs it, and the hook may have been there to remove a secret.
            self._work = {WORK: work} if getattr(self._oxy, "undo", None) else {}

    def save_response(self, response: OxyResponse) -> None:
        """Queues the response for the journal's next commit, as the result that replay returns."""
        self._record.result = pack(response_fields(response) | self._unformatted | self._work)
        self._journal.save(self._record)

    def stored_response(self, request: OxyRequest) -> OxyResponse:
        """Returns the result that the record holds, as the response to `request`."""
        response = self._record.stored_response()
        response.oxy_request = request
        return self._oxy.revived(response)

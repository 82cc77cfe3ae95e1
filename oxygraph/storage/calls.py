"""Call records: what a trace shows, and what a resumed run replays."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Any

import orjson

from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.storage.database import Database, Row, Writer
from oxygraph.storage.messages.cells import compressed
from oxygraph.storage.messages.reading import fetch
from oxygraph.storage.messages.writing import MessageWriter
from oxygraph.storage.packing import response_from, unpack
from oxygraph.storage.runs import error_of
from oxygraph.storage.threads import IS_LISTED
from oxygraph.support.codec import clean_text, to_json, to_kept_json

_COLUMNS = (
    "node_id, trace_id, call_key, father_node_id, node_type, call_stack, is_saved, state, "
    "started, finished, input, output, result, data_patch"
)
COSTS = (
    *("input_tokens", "output_tokens", "total_tokens", "cached_tokens", "cache_write_tokens"),
    *("cache_write_1h_tokens", "reasoning_tokens", "estimated_tokens", "usd"),
)
"""The keys of a model call's usage, each of which has a column."""
IN_TRACE = "in_trace"
"""In the `extra` of a call that another trace has made and paid for: that trace's id."""
# The costs stay when an unsaved call is blanked.
SAVE_CALL = (
    f"INSERT INTO oxy_calls ({_COLUMNS}, caller, callee, error, {', '.join(COSTS)}) "
    f"VALUES ({', '.join('?' * (17 + len(COSTS)))}) "
    "ON CONFLICT (node_id) DO UPDATE SET state = excluded.state, finished = excluded.finished, "
    "input = excluded.input, output = excluded.output, result = excluded.result, "
    "data_patch = excluded.data_patch, error = excluded.error, "
    + ", ".join(f"{name} = coalesce(excluded.{name}, oxy_calls.{name})" for name in COSTS)
)


@dataclass(slots=True)
class CallRecord:
    """One call as it is stored: its place, its state, its input and its result."""

    node_id: str
    trace_id: str
    call_key: str  # the call's identity: the same in every attempt, and in a restarted trace
    father_node_id: str
    node_type: str
    call_stack: list[str]  # from "user" to the callee
    is_saved: bool  # if not, the call stays out of the trace and is blanked when the run ends
    state: OxyState
    started: float
    finished: float | None = None  # set only if `result` is final
    input: dict[str, Any] | None = None  # the arguments; to change them, assign a new dict
    output: bytes | None = None  # JSON {"output", "extra"}, from before `func_format_output`
    result: bytes | None = None  # the packed response, for replay
    data_patch: bytes | None = None  # in format 1: what changed in shared_data and group_data

    @property
    def caller(self) -> str:
        """The name of the component that made the call, or `user`."""
        return self.call_stack[-2]

    @property
    def callee(self) -> str:
        """The name of the component that was called."""
        return self.call_stack[-1]

    def recorded_response(self) -> OxyResponse:
        """The response in `output`, which must be set. It has only JSON's types."""
        return OxyResponse(state=self.state, **orjson.loads(self.output or b""))

    def stored_response(self) -> OxyResponse:
        """The response in `result`, which must be set."""
        return response_from(unpack(self.result or b"", f"the result of {self.callee!r}"))


_fields_of = attrgetter(*_COLUMNS.split(", "))


def _record(row: Row) -> CallRecord:
    record = CallRecord(*row)
    record.call_stack = orjson.loads(row[5])
    record.is_saved = bool(row[6])
    record.state = OxyState(row[7])
    record.output = row[11] and to_kept_json(row[11])
    return record


def input_cell(record: CallRecord, messages: MessageWriter) -> bytes | None:
    """The column `input`. An unsaved call refers to nothing, so that blanking its row erases it."""
    if record.input is None:
        return None
    if record.is_saved:
        return messages.arguments_cell(record.input, record.trace_id)
    return compressed(to_json(record.input))


def row_of(
    r: CallRecord, input: bytes | None, messages: MessageWriter, is_paid: bool = True
) -> Row:
    """The parameters of `SAVE_CALL`. A call that was reused, or is not `is_paid`, has no costs."""
    output, result, error, usage = r.output, r.result, None, None
    if output and (r.node_type == "llm" or r.state is OxyState.FAILED):
        outcome = orjson.loads(output)
        if r.is_saved:
            error = error_of(r.state.value, outcome["output"], outcome["extra"])
        if r.node_type == "llm" and is_paid and not outcome["extra"].keys() & {"reused", IN_TRACE}:
            usage = outcome["extra"].get("usage")
    if r.is_saved:
        output = output and messages.json_cell(output, r.trace_id)
        result = result and messages.packed_cell(result, r.trace_id)
    counts = [usage.get(name) if isinstance(usage, dict) else None for name in COSTS]
    return (
        *(r.node_id, r.trace_id, r.call_key, r.father_node_id, r.node_type),
        *(to_json(r.call_stack).decode(), int(r.is_saved), r.state.value, r.started, r.finished),
        *(input, output, result, r.data_patch, clean_text(r.caller), clean_text(r.callee), error),
        *(n if isinstance(n, int | float) and abs(n) < 2**53 else None for n in counts),
    )


@dataclass(slots=True)
class CallFilter:
    """Which saved calls to find. A field that is None lets every call through."""

    node_id: str | None = None
    node_type: str | None = None
    trace_id: str | None = None
    group_id: str | None = None
    caller: str | None = None
    callee: str | None = None
    state: OxyState | None = None
    since: float | None = None

    def where(self) -> tuple[str, list[Any]]:
        """The SQL condition and its parameters."""
        given = {
            "node_id = ?": self.node_id,
            "node_type = ?": self.node_type,
            "c.trace_id = ?": self.trace_id,
            "thread_id = ?": self.group_id,
            "caller = ?": self.caller,
            "callee = ?": self.callee,
            "c.state = ?": self.state and self.state.value,
            "started >= ?": self.since,
        }
        given = {condition: value for condition, value in given.items() if value is not None}
        return " AND ".join(["is_saved = 1", IS_LISTED, *given]), [*given.values()]


class CallTable:
    """The table of call records."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # The records that wait for the next commit, each with its input's cell.
        self._unsaved: dict[tuple[str, Writer], tuple[CallRecord, bytes | None]] = {}

    def save(self, record: CallRecord, writer: Writer) -> None:
        """Enqueues the record as it is now. Of several saves before a commit, the last is made."""
        if not self._unsaved:
            self._database.before_commit("oxy_calls", self._enqueue_rows)
        earlier, cell = self._unsaved.get((record.node_id, writer), (None, None))
        if earlier is None or earlier.input is not record.input:
            cell = input_cell(record, writer.messages)
        self._unsaved[record.node_id, writer] = (CallRecord(*_fields_of(record)), cell)

    def _enqueue_rows(self) -> None:
        unsaved, self._unsaved = self._unsaved, {}
        for (_, writer), (record, input) in unsaved.items():
            row = row_of(record, input, writer.messages)
            self._database.enqueue_messages(writer.messages, writer)
            self._database.enqueue(SAVE_CALL, row, writer)

    def add(self, record: CallRecord, messages: MessageWriter, *, is_paid: bool) -> None:
        """Enqueues a record from outside its trace, as a copy does."""
        row = row_of(record, input_cell(record, messages), messages, is_paid)
        self._database.enqueue_messages(messages)
        self._database.enqueue(SAVE_CALL, row)

    async def of_trace(self, trace_id: str) -> list[CallRecord]:
        """Returns a trace's call records, in the order in which they started."""
        return await self._select("trace_id = ? ORDER BY started", trace_id)

    async def get(self, node_id: str) -> CallRecord | None:
        """Returns the record with that `node_id`, or None."""
        return next(iter(await self._select("node_id = ?", node_id)), None)

    async def span_of(self, node_id: str) -> tuple[float, float] | None:
        """Returns when a call began and ended, or None unless it has ended."""
        sql = "SELECT started, finished FROM oxy_calls WHERE node_id = ? AND finished IS NOT NULL"
        rows = await self._database.fetch(sql, (node_id,))
        return next(((started, finished) for started, finished in rows), None)

    async def _select(self, condition: str, *params: object) -> list[CallRecord]:
        query = f"SELECT {_COLUMNS} FROM oxy_calls WHERE {condition}"
        return [_record(row) for row in await fetch(self._database, query, params)]

    async def search(
        self, wanted: CallFilter, limit: int, offset: int, by_finish: bool, newest_first: bool
    ) -> list[Row]:
        """The node id and the trace id of each call on one page of those that match."""
        where, params = wanted.where()
        moment = "coalesce(finished, started)" if by_finish else "started"
        return await self._database.fetch(
            "SELECT node_id, c.trace_id FROM oxy_calls c "
            f"JOIN oxy_runs ON run_id = c.trace_id WHERE {where} "
            f"ORDER BY {moment} {'DESC' if newest_first else 'ASC'}, node_id LIMIT ? OFFSET ?",
            (*params, limit, offset),
        )

"""Call records: what a trace shows, and what a resumed run replays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

import orjson

from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.messages import ChatMessage
from oxygraph.storage import blobs, memories
from oxygraph.storage.database import Database, Row, Writer, current_writer
from oxygraph.storage.large_values import Holder
from oxygraph.storage.packing import pack, response_from, unpack
from oxygraph.storage.spans import LARGE
from oxygraph.storage.threads import IS_LISTED
from oxygraph.support.codec import to_json

_MAX_PAGE = 50_000
_AS_OUTPUT = b"="  # in the column `result`
_WORTH_COMPARING = 256  # bytes
_COLUMNS = (
    "node_id, trace_id, call_key, father_node_id, node_type, call_stack, is_saved, state, "
    "started, finished, input, output, result, data_patch"
)
_SAVE = (
    f"INSERT INTO oxy_calls ({_COLUMNS}) VALUES ({', '.join('?' * 14)}) "
    "ON CONFLICT (node_id) DO UPDATE SET state = excluded.state, finished = excluded.finished, "
    "input = excluded.input, output = excluded.output, result = excluded.result, "
    "data_patch = excluded.data_patch"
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
    input: bytes | None = None  # JSON; see `compact_input`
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
    if record.result == _AS_OUTPUT:
        record.result = _from_output(record)
    return record


def _from_output(record: CallRecord) -> bytes | None:
    """What `result` is if it says no more than `output`, as for most calls."""
    return record.output and pack({"state": record.state.value} | orjson.loads(record.output))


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
        """The SQL condition for all fields but the two names, and its parameters."""
        given = {
            "node_id = ?": self.node_id,
            "node_type = ?": self.node_type,
            "c.trace_id = ?": self.trace_id,
            "thread_id = ?": self.group_id,
            "c.state = ?": self.state and self.state.value,
            "started >= ?": self.since,
        }
        given = {condition: value for condition, value in given.items() if value is not None}
        return " AND ".join(["is_saved = 1", IS_LISTED, *given]), [*given.values()]

    def admits(self, call_stack: list[str]) -> bool:
        """Whether the names match, which no column holds alone."""
        return self.caller in (None, call_stack[-2]) and self.callee in (None, call_stack[-1])


class CallTable:
    """The table of call records."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[tuple[str, Writer | None], Row] = {}

    def save(self, record: CallRecord) -> None:
        """Enqueues the record as it is now. Of several saves before a commit, the last is made."""
        if not self._unsaved:
            self._database.before_commit("oxy_calls", self._enqueue_rows)
        self._unsaved[record.node_id, current_writer.get()] = _fields_of(record)

    def set_memory_apart(self, record: CallRecord, memory: Sequence[ChatMessage]) -> None:
        """Says that a model's input may hold these earlier turns, as later inputs will."""
        if record.input and (writer := current_writer.get()):
            rest = memories.set_apart(self._database, record.trace_id, record.input, memory)
            if rest is not record.input:
                writer.shortened_inputs[record.input] = rest

    def _enqueue_rows(self) -> None:
        database = self._database
        unsaved, self._unsaved = self._unsaved, {}
        for (_, writer), fields in unsaved.items():
            r = CallRecord(*fields)
            data = [r.input, r.output, r.result]
            if r.is_saved:  # an unsaved call's data must be gone once its row is blanked
                if _WORTH_COMPARING < len(r.output or b"") < LARGE and r.result == _from_output(r):
                    data[2] = _AS_OUTPUT
                if r.input and writer and writer.shortened_inputs:
                    data[0] = writer.shortened_inputs.get(r.input, r.input)
                holder = Holder("trace", r.trace_id)
                data = [blobs.stored(database, holder, blob, writer) for blob in data]
            place = (r.node_id, r.trace_id, r.call_key, r.father_node_id, r.node_type)
            progress = (int(r.is_saved), r.state.value, r.started, r.finished)
            row = (*place, to_json(r.call_stack), *progress, *data, r.data_patch)
            database.enqueue(_SAVE, row, writer)

    async def of_trace(self, trace_id: str) -> list[CallRecord]:
        """Returns a trace's call records, in the order in which they started."""
        return await self._select("trace_id = ? ORDER BY started", trace_id)

    async def get(self, node_id: str) -> CallRecord | None:
        """Returns the record with that `node_id`, or None."""
        return next(iter(await self._select("node_id = ?", node_id)), None)

    async def _select(self, condition: str, *params: object) -> list[CallRecord]:
        database, query = self._database, f"SELECT {_COLUMNS} FROM oxy_calls WHERE {condition}"
        records = [_record(row) for row in await blobs.fetch(database, query, params)]
        for record in records:
            if record.input and memories.MARK in record.input:
                record.input = await memories.put_back(database, record.trace_id, record.input)
        return records

    async def search(
        self, wanted: CallFilter, count: int, by_finish: bool, newest_first: bool
    ) -> list[tuple[str, str]]:
        """The node id and trace id of the first `count` calls that match."""
        where, params = wanted.where()
        moment = "coalesce(finished, started)" if by_finish else "started"
        query = (
            "SELECT node_id, c.trace_id, call_stack FROM oxy_calls c "
            f"JOIN oxy_runs ON run_id = c.trace_id WHERE {where} "
            f"ORDER BY {moment} {'DESC' if newest_first else 'ASC'}, node_id LIMIT ? OFFSET ?"
        )
        found: dict[str, str] = {}  # a call that is added meanwhile shifts the pages
        size, seen = count, 0
        while len(found) < count:
            rows = await blobs.fetch(self._database, query, (*params, size, seen))
            found |= {id: trace for id, trace, stack in rows if wanted.admits(orjson.loads(stack))}
            if len(rows) < size:
                break
            size, seen = min(size * 8, _MAX_PAGE), seen + size
        return [*found.items()][:count]


def compact_input(
    arguments: Mapping[str, object], base_key: str, base: Mapping[str, object]
) -> bytes:
    """A call's arguments, less what they share with those of an earlier call.

    Each round of an agent repeats the prompt of the round before, so whole copies would make a
    trace grow with the square of its length.
    """
    own = dict(arguments)
    shared: dict[str, int] = {}
    for name in ("messages", "tools"):
        new, old = arguments.get(name), base.get(name)
        if isinstance(new, list) and isinstance(old, list) and old and new[: len(old)] == old:
            shared[name], own[name] = len(old), new[len(old) :]
    return to_json(
        {"arguments": own, "base": base_key, "shared": shared} if shared else {"arguments": own}
    )


def full_input(
    record: CallRecord, by_key: dict[str, CallRecord], known: dict[str, Any] | None = None
) -> dict[str, object]:
    """The exact arguments of a call, given its trace's records by `call_key`.

    `known` collects the results, so that reading all calls in order decodes each record once.
    Those results share their messages.
    """
    known = {} if known is None else known
    chain = [orjson.loads(record.input or b'{"arguments": {}}')]
    while "base" in chain[-1] and chain[-1]["base"] not in known:
        chain.append(orjson.loads(by_key[chain[-1]["base"]].input or b""))
    arguments: dict[str, Any] = known.get(chain[-1].get("base"), {})
    for link in reversed(chain):
        earlier, arguments = arguments, link["arguments"]
        for name, count in link.get("shared", {}).items():
            arguments[name] = earlier[name][:count] + arguments[name]
    known[record.call_key] = arguments
    return arguments

"""Runs. A trace is one turn; it has one run, and one more each time that it is resumed.

A run's state changes only through these transitions of `RunTable`:

    insert    (nothing) -> CREATED
    claim     CREATED -> RUNNING, or RUNNING -> RUNNING after a crash; it begins an attempt
    release   RUNNING -> CREATED
    finish    RUNNING -> the state of its response, which is final: an answer adds a run

Each names the attempt that makes it, and changes nothing in the database if the run is in another
state or a later attempt has begun.
"""

import time
from dataclasses import dataclass, field
from typing import Any

from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.storage.database import Database, Row
from oxygraph.storage.packing import pack, response_fields, response_from, unpack
from oxygraph.storage.threads import touching

_COLUMNS = (
    "run_id, trace_id, segment, thread_id, owner, state, worker, attempt, crashes, "
    "cancel_requested, checkpoint_id, created, updated, origin, spec, result"
)
_ACTIVE = "state < 3"  # CREATED or RUNNING, spelt as the partial index spells it


@dataclass(slots=True)
class RunRecord:
    run_id: str  # a trace's first run has the trace's id
    trace_id: str
    segment: int
    thread_id: str
    owner: str  # the caller's identity, or ""
    state: OxyState = OxyState.CREATED
    worker: str | None = None  # the process that holds it
    attempt: int = 0
    crashes: int = 0  # how often it was taken from a process that had died
    cancel_requested: bool = False
    checkpoint_id: str | None = None  # where it left the thread
    created: float = field(default_factory=time.time)
    updated: float = field(default_factory=time.time)
    origin: dict[str, Any] | None = None  # where it found the thread
    spec: dict[str, Any] = field(default_factory=dict)
    result: OxyResponse | None = None

    @property
    def is_active(self) -> bool:
        return self.state in (OxyState.CREATED, OxyState.RUNNING)

    @property
    def interrupts(self) -> list[dict[str, Any]]:
        """The questions that it paused on, each `{"id", "value"}`."""
        is_paused = self.state is OxyState.PAUSED
        return self.result.extra["interrupts"] if is_paused and self.result else []


def _record(row: Row) -> RunRecord:
    run = RunRecord(*row)
    run.state = OxyState(row[5])
    run.cancel_requested = bool(row[9])
    run.origin = row[13] and unpack(row[13])
    run.spec = unpack(row[14])
    run.result = row[15] and response_from(unpack(row[15]))
    return run


def _packed(response: OxyResponse | None) -> bytes | None:
    return pack(response_fields(response)) if response else None


class RunTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def select(self, condition: str, *params: Any) -> list[RunRecord]:
        rows = await self._database.fetch(
            f"SELECT {_COLUMNS} FROM oxy_runs WHERE {condition}", params
        )
        return [_record(row) for row in rows]

    async def get(self, run_id: str) -> RunRecord | None:
        return next(iter(await self.select("run_id = ?", run_id)), None)

    async def latest(self, run_or_trace_id: str) -> RunRecord | None:
        """The last run of the trace that has this id, or that has a run with this id."""
        runs = await self.select(
            "trace_id = (SELECT trace_id FROM oxy_runs WHERE run_id = ?) "
            "ORDER BY segment DESC LIMIT 1",
            run_or_trace_id,
        )
        return next(iter(runs), None)

    async def of_trace(self, trace_id: str) -> list[RunRecord]:
        """The trace's runs, from its first segment to its last."""
        return await self.select("trace_id = ? ORDER BY segment", trace_id)

    async def of_thread(self, thread_id: str, limit: int, offset: int = 0) -> list[RunRecord]:
        """Newest first."""
        return await self.select(
            "thread_id = ? ORDER BY created DESC LIMIT ? OFFSET ?", thread_id, limit, offset
        )

    async def last_changed(self, thread_id: str) -> RunRecord | None:
        """Where the thread stands. A newer run may have been cancelled while it waited."""
        runs = await self.select("thread_id = ? ORDER BY updated DESC LIMIT 1", thread_id)
        return next(iter(runs), None)

    async def active(self, thread_id: str | None = None) -> list[RunRecord]:
        """Waiting or running, oldest first."""
        if thread_id is None:
            runs = await self.select(_ACTIVE)
        else:
            runs = await self.select(f"thread_id = ? AND {_ACTIVE}", thread_id)
        return sorted(runs, key=lambda run: (run.created, run.run_id))

    async def asked_to_cancel(self, worker: str) -> list[RunRecord]:
        """The worker's active runs that someone has asked to cancel."""
        return await self.select(f"{_ACTIVE} AND cancel_requested = 1 AND worker = ?", worker)

    # Transitions

    async def insert(
        self, run: RunRecord, *, only_if_idle: bool = False, title: str | None = None
    ) -> bool:
        """False if the trace has this segment, or the thread is another owner's or must be idle.

        With a `title`, the thread's row is written in the same transaction.
        """
        identity = (run.run_id, run.trace_id, run.segment, run.thread_id, run.owner)
        status = (run.state.value, run.worker, run.attempt, run.crashes, int(run.cancel_requested))
        data = (run.origin and pack(run.origin), pack(run.spec), _packed(run.result))
        sql = (
            f"INSERT INTO oxy_runs ({_COLUMNS}) SELECT {', '.join('?' * 16)} WHERE NOT EXISTS "
            f"(SELECT 1 FROM oxy_runs WHERE thread_id = ? AND {_ACTIVE}) "
            "AND NOT EXISTS (SELECT 1 FROM oxy_threads WHERE thread_id = ? AND owner <> ?) "
            "ON CONFLICT DO NOTHING RETURNING run_id"
        )
        values = (*identity, *status, run.checkpoint_id, run.created, run.updated, *data)
        conditions = (run.thread_id if only_if_idle else "", run.thread_id, run.owner)
        statements = [*self._database.lock(run.thread_id), (sql, (*values, *conditions))]
        if title is not None:
            statements.append(touching(run.run_id, run.created, run.spec["callee"], title))
        return bool(await self._database.transaction(statements))

    async def claim(self, run: RunRecord, worker: str | None) -> bool:
        """Begins the next attempt, unless someone else has done so since `run` was read."""
        rows = await self._database.execute(
            "UPDATE oxy_runs SET crashes = crashes + CASE WHEN state = 2 THEN 1 ELSE 0 END, "
            "state = 2, worker = ?, attempt = attempt + 1, updated = ? "
            f"WHERE run_id = ? AND attempt = ? AND {_ACTIVE} "
            "RETURNING attempt, crashes, cancel_requested",
            (worker, time.time(), run.run_id, run.attempt),
        )
        if rows:
            run.state, run.worker = OxyState.RUNNING, worker
            run.attempt, run.crashes, run.cancel_requested = *rows[0][:2], bool(rows[0][2])
        return bool(rows)

    async def request_cancel(self, run_id: str) -> None:
        """Flags the run. The attempt that sees the flag finishes it as CANCELED."""
        await self._database.execute(
            "UPDATE oxy_runs SET cancel_requested = 1 WHERE run_id = ?", (run_id,)
        )

    def note_position(self, run: RunRecord) -> None:
        """Stores a running run's `origin` and `checkpoint_id` with the next commit."""
        self._move(run, OxyState.RUNNING)

    async def release(self, run: RunRecord) -> None:
        """Ends the attempt and leaves the run waiting for another, which is not a crash."""
        await self._end_attempt(run, OxyState.CREATED)

    async def finish(self, run: RunRecord, response: OxyResponse) -> None:
        """Ends the run with this response, in one commit with what was enqueued before."""
        await self._end_attempt(run, response.state, response)

    async def _end_attempt(
        self, run: RunRecord, state: OxyState, result: OxyResponse | None = None
    ) -> None:
        """The record changes after the commit, so it never shows a result that was lost."""
        if run.state is OxyState.RUNNING:
            self._move(run, state, result)
            await self._database.flush()
            run.state, run.result = state, result

    def _move(self, run: RunRecord, state: OxyState, result: OxyResponse | None = None) -> None:
        run.updated = time.time()
        position = (run.origin and pack(run.origin), run.checkpoint_id)
        self._database.enqueue(
            "UPDATE oxy_runs SET state = ?, result = ?, origin = ?, checkpoint_id = ?, updated = ? "
            "WHERE run_id = ? AND attempt = ? AND state = 2",
            (state.value, _packed(result), *position, run.updated, run.run_id, run.attempt),
        )

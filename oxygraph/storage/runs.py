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
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.storage.database import Database, Row, Write, Writer
from oxygraph.storage.messages.reading import fetch
from oxygraph.storage.messages.writing import MessageWriter
from oxygraph.storage.packing import pack, response_fields, response_from, unpack
from oxygraph.storage.threads import HAS_HAD_ITS_TIME, IS_LISTED, touching
from oxygraph.support.codec import to_json, to_text

_COLUMNS = (
    "run_id, trace_id, segment, thread_id, owner, state, worker, attempt, crashes, "
    "cancel_requested, checkpoint_id, created, updated, origin, spec, result, retry_of"
)
_ERROR_LENGTH = 1000
_LOOSE_ENDS = ("unknown_outcomes", "failed_undos", "held_undos")
_ACTIVE = "state < 3"  # CREATED or RUNNING, spelt as the partial index spells it
_NO_LONGER_LAST = (
    "UPDATE oxy_runs SET is_last = 0 WHERE trace_id = ? AND segment = ? "
    "AND EXISTS (SELECT 1 FROM oxy_runs WHERE run_id = ?)"
)

DELETED_TURN = "deleted_turn"
"""The kind of document that keeps a deleted run's id taken for as long as its thread exists.

The thread's checkpoints and later runs still name the id, and find by it what the turn handed on.
"""
_TOMBSTONE = f"FROM oxy_documents WHERE kind = '{DELETED_TURN}' AND folder = '' AND key = ?"


@dataclass(slots=True)
class RunRecord:
    """One run as it is stored: its ids, its state, its spec and its result."""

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
    retry_of: str | None = None  # the trace that this run's trace retries

    @property
    def is_active(self) -> bool:
        """Whether the run is waiting to start, or running."""
        return self.state in (OxyState.CREATED, OxyState.RUNNING)

    @property
    def is_delayed(self) -> bool:
        """Whether it is to begin later. `created` is then that time, and its place in line."""
        return self.state is OxyState.CREATED and self.created > self.updated

    @property
    def is_early(self) -> bool:
        """Whether it is delayed, and its time has not come."""
        return self.is_delayed and self.created > time.time()

    @property
    def is_paused(self) -> bool:
        """Whether it ended with questions. They are open only if it is its trace's last run."""
        return self.state is OxyState.PAUSED

    @property
    def was_woken(self) -> bool:
        """Whether a timer or an event has begun it, and no caller."""
        return bool(self.segment) and self.spec.get("woken_in") == self.segment

    @property
    def interrupts(self) -> list[dict[str, Any]]:
        """The questions that it paused on, each `{"id", "value"}`."""
        return self.result.extra["interrupts"] if self.is_paused and self.result else []


@dataclass(slots=True)
class RunFilter:
    """Which runs to list. A field that is None lets every run through."""

    owner: str | None = None
    """The identity of their caller."""
    thread_id: str | None = None
    """Their thread."""
    states: Collection[OxyState] | None = None
    """The states that they may be in."""
    changed_since: float | None = None
    """The earliest time of their last change, in seconds since the epoch."""
    changed_before: float | None = None
    """A time that their last change comes before."""
    agent: str | None = None
    """The component that they called."""
    error_part: str | None = None
    """A text that their error holds. The case of ASCII letters does not count."""

    def where(self, with_states: bool = True) -> tuple[str, list[Any]]:
        """The SQL condition and its parameters."""
        given = {
            "owner = ?": self.owner,
            "thread_id = ?": self.thread_id,
            "updated >= ?": self.changed_since,
            "updated < ?": self.changed_before,
            "agent = ?": self.agent,
            "replace(lower(error), lower(?), '') <> lower(error)": self.error_part or None,
        }
        given = {condition: value for condition, value in given.items() if value is not None}
        listed = [IS_LISTED] if self.thread_id is None else []
        in_state = _in_state(self.states if with_states else None)
        return " AND ".join([in_state, *listed, *given]), [*given.values()]


def _in_state(states: Collection[OxyState] | None) -> str:
    if states is None:
        return "TRUE"
    return f"state IN ({', '.join(str(state.value) for state in states) or 'NULL'})"


def locking(database: Database, run: RunRecord) -> list[Write]:
    """Statements that make transactions take turns if they share the run's thread or trace id."""
    return [*database.lock(run.thread_id), *database.lock(f"trace/{run.trace_id}")]


def _record(row: Row) -> RunRecord:
    run = RunRecord(*row)
    run.state = OxyState(row[5])
    run.cancel_requested = bool(row[9])
    run.origin = row[13] and unpack(row[13])
    run.spec = unpack(row[14], "the input of the turn")
    source = f"the result of {run.spec.get('callee')!r}"
    run.result = row[15] and response_from(unpack(row[15], source))
    return run


def _outcome(
    run: RunRecord, result: OxyResponse | None, messages: MessageWriter
) -> tuple[bytes | None, str | None, str | None]:
    """The columns `result`, `error` and `loose_ends`."""
    if result is None:
        return None, None, None
    cell = messages.packed_cell(pack(response_fields(result)), run.trace_id)
    loose = loose_ends_of(result)
    return cell, run_error_of(result), to_json(loose).decode() if loose else None


def loose_ends_of(result: OxyResponse) -> dict[str, list[str]]:
    """The callees of the calls that someone should look at, by the key of `extra` that has them."""
    found = {key: result.extra.get(key) for key in _LOOSE_ENDS}
    return {
        key: [str(call.get("callee")) for call in calls if isinstance(call, dict)]
        for key, calls in found.items()
        if calls and isinstance(calls, list)
    }


def run_error_of(result: OxyResponse) -> str | None:
    """The column `error` of a run. A failed undo comes first, also if the run was cancelled."""
    cause = error_of(result.state.value, result.output, result.extra)
    if "failed_undos" not in loose_ends_of(result):
        return cause
    undos = (
        f"Undoing {undo['callee']!r} failed: {undo.get('error', 'see the trace').rstrip('.')}."
        for undo in result.extra["failed_undos"]
    )
    return " ".join([*undos, cause or ""]).rstrip()[:_ERROR_LENGTH]


def error_of(state: int, output: object, extra: Mapping[str, object]) -> str | None:
    """The column `error` of a run or a call: the start of its failure's cause."""
    has_failed = state == OxyState.FAILED.value
    return to_text(extra.get("error", output))[:_ERROR_LENGTH] if has_failed else None


class RunTable:
    """The table of runs. A run's state changes only through its methods."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def writer(self, run: RunRecord) -> Writer:
        """Returns a new writer for the run's current attempt."""
        messages = MessageWriter(run.thread_id)
        return Writer(run.run_id, run.attempt, run.trace_id, messages, self._database)

    async def _select(self, condition: str, *params: object) -> list[RunRecord]:
        rows = await fetch(
            self._database, f"SELECT {_COLUMNS} FROM oxy_runs WHERE {condition}", params
        )
        return [_record(row) for row in rows]

    async def get(self, run_id: str) -> RunRecord | None:
        """Returns the run with that id, or None."""
        return next(iter(await self._select("run_id = ?", run_id)), None)

    async def latest(self, run_or_trace_id: str) -> RunRecord | None:
        """The last run of the trace that has this id, or that has a run with this id."""
        runs = await self._select(
            "trace_id = (SELECT trace_id FROM oxy_runs WHERE run_id = ?) "
            "ORDER BY segment DESC LIMIT 1",
            run_or_trace_id,
        )
        return next(iter(runs), None)

    async def of_trace(self, trace_id: str) -> list[RunRecord]:
        """The trace's runs, from its first segment to its last."""
        return await self._select("trace_id = ? ORDER BY segment", trace_id)

    async def of_thread(
        self,
        thread_id: str,
        limit: int,
        offset: int = 0,
        states: Collection[OxyState] | None = None,
    ) -> list[RunRecord]:
        """A page of the thread's runs that are in one of these states, newest first."""
        return await self._select(
            f"thread_id = ? AND {_in_state(states)} ORDER BY created DESC LIMIT ? OFFSET ?",
            *(thread_id, limit, offset),
        )

    async def all_of_thread(self, thread_id: str) -> list[RunRecord]:
        """Each trace's first run, oldest first, and then the later runs by segment."""
        return await self._select("thread_id = ? ORDER BY segment, created", thread_id)

    async def last_changes(self, thread_id: str) -> list[tuple[str, float]]:
        """The id of each of the thread's traces, oldest first, and when it last changed."""
        rows = await self._database.fetch(
            "SELECT trace_id, updated FROM oxy_runs WHERE thread_id = ? ORDER BY segment, created",
            (thread_id,),
        )
        return [*dict(rows).items()]  # a trace keeps its first run's place, and its last one's time

    async def callees_in(self, thread_id: str) -> list[str]:
        """The names of the components that the thread's turns have called."""
        sql = "SELECT DISTINCT agent FROM oxy_runs WHERE thread_id = ?"
        return [name for (name,) in await self._database.fetch(sql, (thread_id,))]

    async def open_in(self, thread_ids: Collection[str]) -> list[RunRecord]:
        """The last runs of these threads' traces that are under way, paused or perhaps held."""
        return await self._select(
            f"thread_id IN ({', '.join('?' * len(thread_ids)) or 'NULL'}) AND is_last = 1 "
            f"AND ({_ACTIVE} OR state = {OxyState.PAUSED.value} OR loose_ends LIKE ?)",
            *thread_ids,
            '%"held_undos":%',
        )

    async def search_traces(
        self, wanted: RunFilter, limit: int, offset: int = 0
    ) -> tuple[list[RunRecord], int]:
        """A page of the traces' last runs, most recently changed first, and how many match."""
        where, params = wanted.where()
        where = f"is_last = 1 AND {where}"
        ((total,),) = await self._database.fetch(
            f"SELECT count(*) FROM oxy_runs WHERE {where}", params
        )
        page = f"{where} ORDER BY updated DESC, run_id LIMIT ? OFFSET ?"
        return await self._select(page, *params, limit, offset), total

    async def thread_of(self, trace_id: str) -> str | None:
        """The thread that the id belongs to, even if the trace has been deleted from it."""
        rows = await self._database.fetch(
            "SELECT coalesce((SELECT thread_id FROM oxy_runs WHERE run_id = ?), "
            f"(SELECT thread_id {_TOMBSTONE}))",
            (trace_id, trace_id),
        )
        thread_id: str | None = rows[0][0]
        return thread_id

    async def last_changed(self, thread_id: str) -> RunRecord | None:
        """Where the thread stands. A newer run may have been cancelled while it waited."""
        last = f"thread_id = ? AND {HAS_HAD_ITS_TIME} ORDER BY updated DESC LIMIT 1"
        runs = await self._select(last, thread_id)
        return next(iter(runs), None)

    async def last_ended(self, thread_id: str) -> RunRecord | None:
        """The thread's run that has most recently ended or paused."""
        ended = f"thread_id = ? AND NOT {_ACTIVE} AND {HAS_HAD_ITS_TIME}"
        runs = await self._select(f"{ended} ORDER BY updated DESC LIMIT 1", thread_id)
        return next(iter(runs), None)

    async def newest(self, thread_id: str) -> RunRecord | None:
        """The thread's last run in line, not counting one whose time is still to come."""
        last = f"thread_id = ? AND {HAS_HAD_ITS_TIME} ORDER BY created DESC LIMIT 1"
        return next(iter(await self._select(last, thread_id)), None)

    async def later_turn(self, run: RunRecord) -> RunRecord | None:
        """The first run of the latest turn that came after `run` in its thread, and has begun.

        One that was cancelled before its first call does not count.
        """
        has_called = "EXISTS (SELECT 1 FROM oxy_calls WHERE oxy_calls.trace_id = run_id)"
        runs = await self._select(
            "thread_id = ? AND created > ? AND segment = 0 AND attempt > 0 AND trace_id <> ? "
            f"AND (cancel_requested = 0 OR {has_called}) ORDER BY updated DESC LIMIT 1",
            *(run.thread_id, run.created, run.trace_id),
        )
        return next(iter(runs), None)

    async def begun_and_not_over(self, thread_id: str, moment: float) -> list[RunRecord]:
        """The thread's runs that have begun and had not ended by then, first ended first."""
        is_wanted = f"CASE WHEN {_ACTIVE} THEN attempt > 0 ELSE updated >= ? END"
        where = f"thread_id = ? AND {is_wanted} AND {HAS_HAD_ITS_TIME}"
        return await self._select(f"{where} ORDER BY {_ACTIVE}, updated", thread_id, moment)

    async def count_active(self) -> Counter[OxyState]:
        """How many runs wait, and how many run, in all processes."""
        rows = await self._database.fetch(
            f"SELECT state, count(*) FROM oxy_runs WHERE {_ACTIVE} GROUP BY state"
        )
        return Counter({OxyState(state): count for state, count in rows})

    async def active(self, thread_id: str | None = None) -> list[RunRecord]:
        """Waiting or running, oldest first."""
        if thread_id is None:
            runs = await self._select(_ACTIVE)
        else:
            runs = await self._select(f"thread_id = ? AND {_ACTIVE}", thread_id)
        return sorted(runs, key=lambda run: (run.created, run.run_id))

    async def active_before(self, run: RunRecord) -> list[RunRecord]:
        """The waiting or running runs of its thread that were accepted before it, oldest first."""
        earlier = f"thread_id = ? AND {_ACTIVE} AND created < ? ORDER BY created, run_id"
        return await self._select(earlier, run.thread_id, run.created)

    async def ahead_of(self, run: RunRecord, skip: int = 0) -> RunRecord | None:
        """The nearest run of its thread that is before it in line, or has begun already."""
        nearest = (
            f"run_id = (SELECT run_id FROM oxy_runs WHERE thread_id = ? AND {_ACTIVE} "
            "AND run_id <> ? AND (attempt > 0 OR (created, run_id) < (?, ?)) "
            "ORDER BY created DESC, run_id DESC LIMIT 1 OFFSET ?)"
        )
        params = (run.thread_id, run.run_id, run.created, run.run_id, skip)
        return next(iter(await self._select(nearest, *params)), None)

    async def unfinished(self, owner: str, are_early: bool) -> list[str]:
        """The ids of an owner's active runs: those whose time is still to come, or the others."""
        is_early = "state = 1 AND created > updated AND created > ?"
        rows = await self._database.fetch(
            f"SELECT run_id FROM oxy_runs WHERE {_ACTIVE} AND owner = ? "
            f"AND {'' if are_early else 'NOT'} ({is_early})",
            (owner, time.time()),
        )
        return [run_id for (run_id,) in rows]

    async def asked_to_cancel(self, worker: str) -> list[RunRecord]:
        """The worker's active runs that someone has asked to cancel."""
        return await self._select(f"{_ACTIVE} AND cancel_requested = 1 AND worker = ?", worker)

    # Transitions

    async def insert(
        self,
        run: RunRecord,
        *,
        only_beside: Collection[str] | None = None,
        title: str | None = None,
        most_turns: int | None = None,
    ) -> bool:
        """Stores a new run, and returns whether it could.

        False if its id or segment is taken, its trace is gone, or its thread is another owner's.

        `only_beside` holds the ids of the active runs that the thread may have: with any other, the
        result is False too, as it is if the thread has more traces than `most_turns`. With a
        `title`, the thread's row is written in the same transaction.
        """
        identity = (run.run_id, run.trace_id, run.segment, run.thread_id, run.owner)
        status = (run.state.value, run.worker, run.attempt, run.crashes, int(run.cancel_requested))
        messages = MessageWriter(run.thread_id)
        spec = messages.packed_cell(pack(run.spec), run.trace_id)
        result, *summary = _outcome(run, run.result, messages)
        data = (pack(run.origin) if run.origin else None, spec, result, run.retry_of)
        place = (run.checkpoint_id, run.created, run.updated)
        values = (*identity, *status, *place, *data, *summary, run.spec.get("callee", ""))
        conditions: dict[str, Sequence[object]] = {
            "NOT EXISTS (SELECT 1 FROM oxy_threads WHERE thread_id = ? AND owner <> ?)": (
                run.thread_id,
                run.owner,
            )
        }
        if run.segment:
            first_run = "EXISTS (SELECT 1 FROM oxy_runs WHERE run_id = ? AND thread_id = ?)"
            conditions[first_run] = (run.trace_id, run.thread_id)
        else:
            conditions[f"NOT EXISTS (SELECT 1 {_TOMBSTONE})"] = (run.trace_id,)
        if only_beside is not None:
            others = f"thread_id = ? AND {_ACTIVE} AND run_id NOT IN (''{', ?' * len(only_beside)})"
            no_other = f"NOT EXISTS (SELECT 1 FROM oxy_runs WHERE {others})"
            conditions[no_other] = (run.thread_id, *only_beside)
        if most_turns is not None:
            turns = "SELECT count(*) FROM oxy_runs WHERE thread_id = ? AND segment = 0"
            conditions[f"({turns}) <= ?"] = (run.thread_id, most_turns)
        sql = (
            f"INSERT INTO oxy_runs ({_COLUMNS}, error, loose_ends, agent) "
            f"SELECT {', '.join('?' * len(values))} "
            f"WHERE {' AND '.join(conditions)} ON CONFLICT DO NOTHING RETURNING run_id"
        )
        params = (*values, *chain.from_iterable(conditions.values()))
        statements = [*locking(self._database, run), (sql, params)]
        inserted = "SELECT 1 FROM oxy_runs WHERE run_id = ? AND created = ?"
        following = [*messages.take_writes(f"EXISTS ({inserted})", run.run_id, run.created)]
        if run.segment:
            following.append((_NO_LONGER_LAST, (run.trace_id, run.segment - 1, run.run_id)))
        if following:
            statements += [*following, (inserted, (run.run_id, run.created))]
        if title is not None:
            statements.append(touching(run.run_id, run.created, run.spec["callee"], title))
        return bool(await self._database.transaction(statements))

    async def claim(self, run: RunRecord, worker: str | None, *, is_early: bool = False) -> bool:
        """Begins the next attempt, unless someone else has done so since `run` was read.

        `is_early` says that a delayed run is claimed only to be cancelled.
        """
        now = time.time()
        created = run.created if is_early else min(run.created, now)  # clocks may differ
        rows = await self._database.execute(
            "UPDATE oxy_runs SET crashes = crashes + CASE WHEN state = 2 THEN 1 ELSE 0 END, "
            "state = 2, worker = ?, attempt = attempt + 1, updated = ?, created = ? "
            f"WHERE run_id = ? AND attempt = ? AND {_ACTIVE} "
            "RETURNING attempt, crashes, cancel_requested",
            (worker, now, created, run.run_id, run.attempt),
        )
        if rows:
            run.state, run.worker = OxyState.RUNNING, worker
            run.created, run.updated = created, now
            run.attempt, run.crashes, run.cancel_requested = *rows[0][:2], bool(rows[0][2])
        return bool(rows)

    async def request_cancel(self, run_id: str) -> None:
        """Flags an active run. The attempt that sees the flag finishes it as CANCELED."""
        await self._database.execute(
            f"UPDATE oxy_runs SET cancel_requested = 1 WHERE run_id = ? AND {_ACTIVE}", (run_id,)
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
        writer = self._database.own_writer()
        is_own = writer and writer.run_id == run.run_id
        messages = writer.messages if writer and is_own else MessageWriter(run.thread_id)
        outcome = _outcome(run, result, messages)
        position = (pack(run.origin) if run.origin else None, run.checkpoint_id)
        self._database.enqueue_messages(messages)
        self._database.enqueue(
            "UPDATE oxy_runs SET state = ?, result = ?, error = ?, loose_ends = ?, origin = ?, "
            "checkpoint_id = ?, updated = ? WHERE run_id = ? AND attempt = ? AND state = 2",
            (state.value, *outcome, *position, run.updated, run.run_id, run.attempt),
        )

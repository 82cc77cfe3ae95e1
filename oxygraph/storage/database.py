"""A database that commits in groups: what all runs wrote since the last commit goes together."""

import asyncio
import logging
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextvars import Context, ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from oxygraph.errors import StorageError
from oxygraph.storage.messages.writing import MessageWriter
from oxygraph.storage.messages.writing import Write as Write

logger = logging.getLogger("oxygraph")

Row = tuple[Any, ...]

_PROBE = (
    "INSERT INTO oxy_documents VALUES ('probe', '', '', NULL, 0, ?) "
    "ON CONFLICT (kind, folder, key) DO UPDATE SET body = excluded.body"
)
_ROOM_FOR_A_TURN = 2**16


@dataclass(slots=True, eq=False)
class Writer:
    """One attempt at one run. After one of its writes has failed, no later one is made."""

    run_id: str
    attempt: int
    trace_id: str
    messages: MessageWriter
    """Makes the cells of the attempt's rows."""
    database: "Database"
    error: StorageError | None = None
    unwritten: list["Statement"] = field(default_factory=list)
    """The write that failed and all later ones, which the run's ending tries once more."""
    confirmed: float = 0.0
    """When the latest query was sent that found this attempt current, by the wall clock."""
    last_checkpoints: dict[str, str] = field(default_factory=dict)
    """By thread, the id of the last checkpoint of a root graph that it has written."""


class Statement(NamedTuple):
    """A write that waits for the next commit."""

    sql: str
    params: Sequence[Any]
    writer: Writer | None


current_writer: ContextVar[Writer | None] = ContextVar("current_writer", default=None)


@lru_cache(maxsize=512)
def _tables_in(sql: str) -> frozenset[str]:
    return frozenset(re.findall(r"\boxy_\w+", sql))


def wake(waiters: Iterable[asyncio.Future[None]]) -> None:
    """Lets those go on who still wait."""
    for waiter in waiters:
        if not waiter.done():
            waiter.set_result(None)


class Database(ABC):
    """Statements use `?` placeholders, and SQL that both SQLite and PostgreSQL accept."""

    # How long a write that nobody waits for may stay uncommitted, in seconds.
    linger = 0.25

    def __init__(self) -> None:
        self._queue: list[Statement] = []
        self._producers: list[Callable[[], None]] = []
        self._changing: set[str] = set()  # the tables that the next commit writes to
        self._waiters: list[asyncio.Future[None]] = []
        self._committer: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._has_failed = False  # whether a write has failed since the last probe

    def enqueue(self, sql: str, params: Sequence[object], writer: Writer | None = None) -> None:
        """Adds a write to the next commit. Writes are committed in the order of their arrival."""
        self._queue.append(Statement(sql, params, writer or current_writer.get()))
        self._changing |= _tables_in(sql)
        self._commit_later()

    def enqueue_messages(self, messages: MessageWriter, writer: Writer | None = None) -> None:
        """Enqueues what the cells that `messages` has made refer to. Their rows must follow."""
        for sql, params in messages.take_writes():
            self.enqueue(sql, params, writer)

    def own_writer(self) -> Writer | None:
        """The running attempt's writer, unless that attempt belongs to another database."""
        writer = current_writer.get()
        return writer if writer and writer.database is self else None

    def before_commit(self, table: str, producer: Callable[[], None]) -> None:
        """Lets `producer` write to `table` at the last moment, and so many things as one row."""
        self._producers.append(producer)
        self._changing.add(table)
        self._commit_later()

    async def flush(self) -> None:
        """Returns once everything enqueued so far is committed, and on disk."""
        await self.commit()
        await self.sync()

    async def sync(self) -> None:  # noqa: B027
        """Returns once all that is committed is on disk. On PostgreSQL, a commit sees to that."""

    async def commit(self) -> None:
        """Returns once everything enqueued so far would outlast the death of this process."""
        if self._queue or self._producers or self._committer:
            waiter = asyncio.get_running_loop().create_future()
            self._waiters.append(waiter)
            await self._await_commit(waiter)
        writer = current_writer.get()
        if writer and writer.error:
            raise writer.error

    async def fetch(self, sql: str, params: Sequence[object] = ()) -> list[Row]:
        """Reads, seeing every write enqueued before it. Those to other tables stay in line."""
        tables, writer = _tables_in(sql), current_writer.get()
        if self._committer or not tables or tables & self._changing or (writer and writer.error):
            await self.commit()
        return await self._read(sql, params)

    async def execute(self, sql: str, params: Sequence[object] = ()) -> list[Row]:
        """Writes in a transaction of its own, and returns the rows of its RETURNING clause."""
        return await self.transaction([(sql, params)])

    async def transaction(self, statements: Sequence[Write]) -> list[Row]:
        """Commits all of the statements or none, and returns the last one's rows, once on disk."""
        await self.commit()
        writer = current_writer.get()
        try:
            rows = await self._write([Statement(sql, params, writer) for sql, params in statements])
        except StorageError:
            self._has_failed = True
            raise
        await self.sync()
        return rows

    async def write_again(self, barred: Writer) -> None:
        """Commits what a writer has left unwritten, all or none, in the current writer's name."""
        await self.transaction([(sql, params) for sql, params, _ in barred.unwritten])
        barred.unwritten.clear()

    async def probe(self) -> None:
        """Returns if the database takes writes.

        After a failure it asks for new space too, since a full disk still lets a row be replaced.
        """
        bodies = [os.urandom(_ROOM_FOR_A_TURN)] if self._has_failed else []
        self._has_failed = False
        try:
            await self.transaction([(_PROBE, (body,)) for body in (*bodies, os.urandom(8))])
        except asyncio.CancelledError:
            self._has_failed |= bool(bodies)
            raise

    async def check_fence(self, writer: Writer) -> None:
        """Raises if the writer has lost a write, or if another attempt has taken its place.

        SQLite needs no query for that: a run is taken only from a process that has ended.
        """
        if writer.error:
            raise writer.error

    def lock(self, key: str) -> list[Write]:
        """Statements that make transactions with the same key take turns. SQLite's always do."""
        return []

    async def close(self) -> None:
        """Commits what is queued, and disconnects."""
        try:
            await self.flush()
        finally:
            if self._timer:
                self._timer.cancel()
            await self._disconnect()

    async def _await_commit(self, waiter: asyncio.Future[None]) -> None:
        self._commit_soon()
        await waiter

    def _commit_later(self) -> None:
        """One timer serves all the commits of its period, since most are asked for earlier."""
        if self._timer is None:
            loop = asyncio.get_running_loop()  # an empty context keeps no run alive
            self._timer = loop.call_later(self.linger, self._commit_rest, context=Context())

    def _commit_rest(self) -> None:
        self._timer = None
        if self._queue or self._producers:
            self._commit_soon()

    def _commit_soon(self) -> None:
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit(), context=Context())

    def _bar(self, statements: list[Statement], error: StorageError) -> None:
        """Stops the writers of statements that have failed."""
        logger.error("%s", error)
        self._has_failed = True
        for statement in statements:
            if writer := statement.writer:
                writer.error = writer.error or error
                writer.unwritten.append(statement)

    async def _commit(self) -> None:
        try:
            await self._commit_group()
            while self._waiters:
                await self._commit_group()
        finally:
            self._committer = None
            if self._queue or self._producers:  # the timer may have fired during the commit
                self._commit_later()

    def _gather_group(self) -> list[Statement]:
        """All that the next commit writes. It stays in the queue."""
        producers, self._producers = self._producers, []
        for producer in producers:
            producer()
        group: list[Statement] = []
        for statement in self._queue:
            writer = statement.writer
            (writer.unwritten if writer and writer.error else group).append(statement)
        self._queue = group
        return group

    def _empty_queue(self) -> list[asyncio.Future[None]]:
        """Returns those who wait for what was in it."""
        self._changing.clear()
        waiters, self._waiters, self._queue = self._waiters, [], []
        return waiters

    async def _commit_group(self) -> None:
        group, waiters = self._gather_group(), self._empty_queue()
        try:
            if group:
                await self._write_group(group)
        except StorageError as error:
            self._bar(group, error)
            for waiter in waiters:
                if not waiter.done():
                    waiter.set_exception(error)
        finally:
            wake(waiters)

    async def _write_group(self, statements: list[Statement]) -> None:
        await self._write(statements)

    @abstractmethod
    async def _write(self, statements: list[Statement]) -> list[Row]:
        """Runs one transaction and returns the last statement's rows. Raises `StorageError`."""

    @abstractmethod
    async def _read(self, sql: str, params: Sequence[Any]) -> list[Row]: ...

    @abstractmethod
    async def _disconnect(self) -> None: ...

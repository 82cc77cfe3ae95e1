"""Group commit on PostgreSQL. A run's writes are kept only while its attempt is the latest."""

import re
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import nullcontext
from functools import lru_cache, partial
from itertools import count
from typing import TypeVar
from uuid import UUID, uuid4

from psycopg import AsyncRawCursor
from psycopg.errors import ReadOnlySqlTransaction
from psycopg_pool import AsyncConnectionPool

from oxygraph.config import settings
from oxygraph.errors import Superseded
from oxygraph.storage.database import Database, Row, Statement, Write, Writer, current_writer
from oxygraph.storage.postgres.connections import Connection, Refused, Server

T = TypeVar("T")

# A transaction leaves its token in a row of oxy_commits, its lane, which no other uses meanwhile.
# A retry waits on that row for the earlier try to end, and finds the token if it was committed.
# `pg_xact_status` cannot tell that: after a crash, a lost transaction's id is given out again.
# The locks on runs last until the commit, so a takeover comes wholly before or after its writes.
_BEGIN = """
WITH marked AS (
    INSERT INTO oxy_commits VALUES (%s, %s, now()) ON CONFLICT (lane) DO UPDATE
    SET token = excluded.token, made = now() WHERE oxy_commits.token <> excluded.token RETURNING 1)
SELECT NOT EXISTS (SELECT FROM marked), (
    SELECT json_object_agg(run_id, attempt) FROM (
        SELECT run_id, attempt FROM oxy_runs WHERE run_id = ANY(%s)
        ORDER BY run_id FOR NO KEY UPDATE) AS held)"""
_ATTEMPT = "SELECT attempt FROM oxy_runs WHERE run_id = %s"
# How long a confirmed attempt counts as current. A call mostly follows a commit within this time.
_TRUSTED_SECONDS = 0.25
_QUOTED_OR_PLACEHOLDER = re.compile(r"'[^']*'|\?|%s")


class PostgresDatabase(Database):
    """A `Database` on PostgreSQL, which several processes may share."""

    linger = 0.05  # readers on other machines see an event once it is committed

    def __init__(self, server: Server, pool: AsyncConnectionPool[Connection]) -> None:
        super().__init__()
        self.server = server
        self.pool = pool
        self._followers: list[Callable[[], None]] = []
        self._free_lanes: list[UUID] = []
        self._refusal: Refused | None = None  # the latest, of a write that belongs to no run

    def lock(self, key: str) -> list[Write]:
        return [("SELECT pg_advisory_xact_lock(hashtextextended(?, 0))", (key,))]

    def after_commit(self, follower: Callable[[], None]) -> None:
        """Calls `follower` when the group that is being gathered has been committed."""
        self._followers.append(follower)

    def notify(self, channel: str, payload: str, writer: Writer) -> None:
        """Sends a notice with the next commit, unless the writer is fenced off."""
        self.enqueue("SELECT pg_notify(?, ?)", (channel, payload), writer)

    async def cluster_id(self) -> str:
        """A random id that all processes on this database share."""
        ((cluster_id,),) = await self.fetch("SELECT id FROM oxy_cluster")
        return str(cluster_id)

    async def commit(self) -> None:
        if current_writer.get():
            await super().commit()
            return
        earlier = self._refusal
        async with self.server.limiting_the_wait():  # its group may wait without limit, for runs
            await super().commit()
        if self._refusal and self._refusal is not earlier:
            raise self._refusal

    async def check_fence(self, writer: Writer) -> None:
        """Asks the database, unless a commit has confirmed the attempt a moment ago.

        It reads the wall clock, since the monotonic one stands still while a machine sleeps.
        """
        # A takeover needs at least twice this much silence: see `Heartbeat`.
        safe_seconds = settings.run.takeover_seconds / 4
        trusted_seconds = min(_TRUSTED_SECONDS, safe_seconds)
        while not writer.error and not 0 <= time.time() - writer.confirmed < trusted_seconds:
            await self.server.patiently(partial(self._confirm, writer), for_runs=True)
            trusted_seconds = safe_seconds  # a slow reply will do, but not one from before a freeze
        await super().check_fence(writer)

    async def _confirm(self, writer: Writer) -> None:
        async with self.pool.connection() as connection:
            asked = time.time()
            row = await (await connection.execute(_ATTEMPT, (writer.run_id,))).fetchone()
        _judge(writer, row[0] if row else None, asked)

    async def fenced(self, work: Callable[[Connection], Awaitable[T]]) -> T:
        """Runs `work` in a transaction, unless the calling run has been taken over."""
        writer = current_writer.get()

        async def checked(connection: Connection) -> T:
            if writer and writer.error:
                raise writer.error
            return await work(connection)

        return await self._transact(checked, [writer] if writer else [])

    async def _write(self, statements: list[Statement]) -> list[Row]:
        return await self.fenced(partial(send_all, statements))

    async def _write_group(self, statements: list[Statement]) -> None:
        followers, self._followers = self._followers, []
        try:
            await self._write_current(statements)
        except Refused:
            await self._write_apart(statements)
        for follower in followers:
            follower()

    async def _write_apart(self, statements: list[Statement]) -> None:
        """A statement that the database refuses must not fail the other runs of its group."""
        by_writer: defaultdict[Writer | None, list[Statement]] = defaultdict(list)
        for statement in statements:
            by_writer[statement.writer].append(statement)
        for writer, own in by_writer.items():
            try:
                await self._write_current(own)
            except Refused as error:
                self._bar(own, error)
                if not writer:
                    self._refusal = error

    async def _write_current(self, statements: list[Statement]) -> None:
        async def send(connection: Connection) -> None:
            await send_all([s for s in statements if not (s.writer and s.writer.error)], connection)

        await self._transact(send, {s.writer for s in statements if s.writer}, for_runs=True)

    async def _transact(
        self,
        work: Callable[[Connection], Awaitable[T]],
        writers: Collection[Writer],
        for_runs: bool = False,
    ) -> T:
        """Commits `work` once, even if the connection is lost with the commit on its way."""
        # Another system's agent, as a node of a graph here, has its run in its own database.
        writers = [writer for writer in writers if writer.database is self]
        lane, token = None, uuid4()
        result: T

        async def attempt() -> T:
            nonlocal lane, result
            async with self.pool.connection() as connection:
                lane = lane or (self._free_lanes.pop() if self._free_lanes else uuid4())
                try:
                    async with connection.transaction():
                        if await _begin(connection, lane, token, writers):
                            result = await work(connection)
                except ReadOnlySqlTransaction:  # after a failover, look for the new primary
                    await connection.close()
                    raise
                return result

        try:
            return await self.server.patiently(attempt, for_runs)
        finally:
            if lane:
                self._free_lanes.append(lane)

    async def _read(self, sql: str, params: Sequence[object]) -> list[Row]:
        async def read() -> list[Row]:
            async with self.pool.connection() as connection:
                return await send_all([Statement(sql, params, None)], connection)

        return await self.server.patiently(read)

    async def _disconnect(self) -> None:
        await self.pool.close()


async def _begin(
    connection: Connection, lane: UUID, token: UUID, writers: Collection[Writer]
) -> bool:
    """Begins a group's commit, and marks the writers that are superseded.

    It returns False if an earlier try of this commit has already succeeded.
    """
    asked = time.time()
    cursor = await connection.execute(_BEGIN, (lane, token, [w.run_id for w in writers]))
    ((was_committed, attempts),) = await cursor.fetchall()
    if was_committed:
        return False
    for writer in writers:
        _judge(writer, (attempts or {}).get(writer.run_id), asked)
    return True


def _judge(writer: Writer, latest_attempt: int | None, asked: float) -> None:
    """Confirms or bars the writer, by the reply to a query that was sent at the time `asked`."""
    if latest_attempt == writer.attempt:
        writer.confirmed = asked
    else:
        writer.error = Superseded(
            f"Attempt {writer.attempt} at the run {writer.run_id} stops: "
            "the run was taken over or deleted."
        )


async def send_all(statements: list[Statement], connection: Connection) -> list[Row]:
    """Sends the statements in one round trip, and returns the last one's rows."""
    cursor = AsyncRawCursor(connection)
    async with connection.pipeline() if len(statements) > 1 else nullcontext():
        for sql, params, _ in statements:
            values = [v.replace("\0", "\ufffd") if isinstance(v, str) else v for v in params]
            cursor = await AsyncRawCursor(connection).execute(_numbered(sql), values, binary=True)
    return await cursor.fetchall() if cursor.rownumber is not None else []


@lru_cache(1024)
def _numbered(sql: str) -> bytes:
    """The statement with PostgreSQL's own placeholders: $1, $2 and so on."""
    numbers = count(1)
    return _QUOTED_OR_PLACEHOLDER.sub(
        lambda found: found[0] if found[0][0] == "'" else f"${next(numbers)}", sql
    ).encode()

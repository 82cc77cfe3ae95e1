"""SQLite, used on the event loop's own thread.

A commit to the write-ahead log takes less time than handing it to another thread would.
The one long wait, for another process's lock, is an `asyncio.sleep`.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import Context
from pathlib import Path
from typing import Self, TypeVar

from oxygraph.errors import StorageError
from oxygraph.storage import schema
from oxygraph.storage.database import Database, Row, Statement, wake

LOCK_WAIT_SECONDS = 60
T = TypeVar("T")

_MIGRATIONS = [
    [*schema.run_tables("BLOB"), *schema.checkpoint_tables("BLOB", "TEXT")],
    [*schema.journal_table("BLOB"), *schema.value_tables("BLOB"), *schema.timer_table("BLOB")],
    schema.memory_table("BLOB"),
    [],  # format 4 has values that earlier releases cannot read
]


class SqliteDatabase(Database):
    """A `Database` in a SQLite file, or in memory."""

    def __init__(self, connection: sqlite3.Connection, label: str) -> None:
        super().__init__()
        self._connection = connection
        self._label = label

    @classmethod
    async def open(cls, path: Path | None, is_in_use: Callable[[], bool] = lambda: False) -> Self:
        """Opens a file, or with None a database in memory, and brings its tables up to date.

        `is_in_use` says whether another process has finished opening it, and has not closed it.
        """
        label = f"The database {path or 'in memory'}"
        try:
            connection = sqlite3.connect(
                path or ":memory:", timeout=0, isolation_level=None, check_same_thread=False
            )
        except sqlite3.Error as error:
            raise StorageError(f"{label} cannot be opened: {error}") from error
        database = cls(connection, label)
        try:
            await database._when_unlocked(lambda: database._prepare(is_in_use))
        except BaseException:
            connection.close()
            raise
        return database

    def _prepare(self, is_in_use: Callable[[], bool]) -> None:
        # This refuses a newer format before anything is written.
        is_outdated = bool(schema.statements_from(self._version(), _MIGRATIONS, self._label))
        self._connection.execute("PRAGMA journal_mode = WAL")
        self._connection.execute("PRAGMA synchronous = NORMAL")
        if is_outdated:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                version = self._version()  # another process may have come first
                if 0 < version < schema.VERSION and is_in_use():
                    raise schema.still_in_use(version, self._label)
                for statement in schema.statements_from(version, _MIGRATIONS, self._label):
                    self._connection.execute(statement)

    def _version(self) -> int:
        run = self._connection.execute
        if not run("SELECT 1 FROM sqlite_master WHERE name = 'oxy_schema'").fetchall():
            return 0
        ((version,),) = run("SELECT version FROM oxy_schema").fetchall()
        return int(version)

    async def _await_commit(self, waiter: asyncio.Future[None]) -> None:
        """Commits in the caller's own task, unless that would mean waiting."""
        try:
            await asyncio.sleep(0)  # calls that end in the same pass of the loop share the commit
            if not waiter.done() and self._committer is None:
                # After a lock or a failure, the committer tries again and tells whom it concerns.
                with suppress(sqlite3.Error, UnicodeError):
                    self._transact(Context().run(self._gather_group))
                    wake(self._empty_queue())
            if not waiter.done():
                self._commit_soon()
            await waiter
        finally:
            waiter.cancel()

    async def _write(self, statements: list[Statement]) -> list[Row]:
        return await self._when_unlocked(lambda: self._transact(statements))

    def _transact(self, statements: list[Statement]) -> list[Row]:
        with self._connection as connection:
            cursor = connection.execute("BEGIN IMMEDIATE")
            for sql, params, _ in statements:
                cursor.execute(sql, params)
            return cursor.fetchall()

    async def _read(self, sql: str, params: Sequence[object]) -> list[Row]:
        return await self._when_unlocked(lambda: self._connection.execute(sql, params).fetchall())

    async def _when_unlocked(self, action: Callable[[], T]) -> T:
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        while True:
            try:
                return action()
            except (sqlite3.Error, UnicodeError) as error:
                is_locked = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
                if not is_locked or time.monotonic() > deadline:
                    raise StorageError(f"{self._label} failed: {error}") from error
            await asyncio.sleep(0.002)

    async def _disconnect(self) -> None:
        self._connection.close()

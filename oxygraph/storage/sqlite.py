"""SQLite, used on the event loop's own thread.

A commit to the write-ahead log takes less time than handing it to another thread would.
Waits for the disk are left to `WriteAheadLog`, and one for a lock is an `asyncio.sleep`.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from contextvars import Context
from pathlib import Path
from typing import Self, TypeVar

from oxygraph.errors import StorageError
from oxygraph.storage import file_locks
from oxygraph.storage.database import Database, Row, Statement, current_writer, wake
from oxygraph.storage.migrations import format_5, schema
from oxygraph.storage.wal import WriteAheadLog

LOCK_WAIT_SECONDS = 60
T = TypeVar("T")

NOTE_OWN_STORE = "INSERT OR IGNORE INTO oxy_documents SELECT 'own_store', '', '', NULL, 0, x''"
"""Records that the tables of LangGraph's store are ours, since an application may have such."""
HAS_STORE = (
    "EXISTS (SELECT 1 FROM sqlite_master WHERE lower(name) IN ('store', 'store_migrations'))"
)

_MIGRATIONS: list[schema.Migration] = [
    [*schema.run_tables("BLOB"), *schema.checkpoint_tables("BLOB", "TEXT")],
    [*schema.journal_table("BLOB"), *schema.value_tables("BLOB"), *schema.timer_table("BLOB")],
    schema.memory_table("BLOB"),
    [
        f"{NOTE_OWN_STORE} FROM oxy_schema WHERE {HAS_STORE}",  # a new one has no version yet
        "CREATE INDEX oxy_runs_active_by_owner ON oxy_runs (owner) WHERE state < 3",
    ],
    format_5.migration("BLOB", "TEXT", " WITHOUT ROWID"),
]


class _Restarting(sqlite3.OperationalError):
    sqlite_errorcode = sqlite3.SQLITE_BUSY


class SqliteDatabase(Database):
    """A `Database` in a SQLite file, or in memory."""

    def __init__(self, connection: sqlite3.Connection, label: str) -> None:
        super().__init__()
        self._connection = connection
        self._label = label
        self._log: WriteAheadLog | None = None
        self._resources = ExitStack()
        self._resources.callback(connection.close)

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
            if await database._when_unlocked(database._prepare):
                await database._migrate(is_in_use)
            if path:
                await database._when_unlocked(lambda: database._attach(path))
        except BaseException:
            await database._disconnect()
            raise
        return database

    def _attach(self, path: Path) -> None:
        self._version()  # the first read in WAL mode creates the log
        file_locks.hold(path)
        self._resources.callback(file_locks.release, path, self._connection.close)
        self._log = WriteAheadLog(path)
        self._resources.callback(self._log.close)

    def _prepare(self) -> bool:
        """Sets the connection up, and returns whether the tables need a migration."""
        # This refuses a newer format before anything is written.
        is_outdated = bool(schema.statements_from(self._version(), _MIGRATIONS, self._label))
        self._connection.execute("PRAGMA journal_mode = WAL")
        self._connection.execute("PRAGMA synchronous = NORMAL")  # `sync` does the rest
        self._connection.execute("PRAGMA wal_autocheckpoint = 0")
        return is_outdated

    async def _migrate(self, is_in_use: Callable[[], bool]) -> None:
        """A failure leaves the transaction open, and closing the connection rolls it back."""
        await self._read("BEGIN IMMEDIATE", ())
        version = self._version()  # another process may have come first
        if 0 < version < schema.VERSION and is_in_use():
            raise schema.still_in_use(version, self._label)
        for step in schema.statements_from(version, _MIGRATIONS, self._label):
            await (self._read(step, ()) if isinstance(step, str) else step(self._read))
        await self._read("COMMIT", ())

    def _version(self) -> int:
        run = self._connection.execute
        if not run("SELECT 1 FROM sqlite_master WHERE name = 'oxy_schema'").fetchall():
            return 0
        ((version,),) = run("SELECT version FROM oxy_schema").fetchall()
        return int(version)

    async def sync(self) -> None:
        try:
            if self._log:
                await self._log.sync()
        except (OSError, sqlite3.Error) as cause:
            error = StorageError(f"{self._label} could not be written to disk: {cause}")
            if writer := current_writer.get():
                writer.error = error
            raise error from cause

    def _commit_rest(self) -> None:
        """Also syncs what nobody has waited for, such as a result while the model reads it."""
        super()._commit_rest()
        if self._log:
            self._log.begin_sync()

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
        if self._log and self._log.restarting.locked():
            raise _Restarting("its log is being restarted")
        with self._connection as connection:
            changes = connection.total_changes
            cursor = connection.execute("BEGIN IMMEDIATE")
            for sql, params, _ in statements:
                cursor.execute(sql, params)
            rows = cursor.fetchall()
        if self._log and connection.total_changes != changes:
            self._log.commits += 1
        return rows

    async def _read(self, sql: str, params: Sequence[object]) -> list[Row]:
        return await self._when_unlocked(lambda: self._connection.execute(sql, params).fetchall())

    async def _when_unlocked(self, action: Callable[[], T]) -> T:
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        while True:
            try:
                return action()
            except (sqlite3.Error, UnicodeError, OSError) as error:
                is_locked = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
                if not is_locked or time.monotonic() > deadline:
                    raise StorageError(f"{self._label} failed: {error}") from error
            await asyncio.sleep(0.002)

    async def _disconnect(self) -> None:
        self._log = None
        self._resources.close()

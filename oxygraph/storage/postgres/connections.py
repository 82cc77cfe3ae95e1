"""Connections that come back after an outage, and errors that never show the password."""

import asyncio
import logging
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any, TypeVar

import psycopg
from psycopg import AsyncConnection, sql
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.types.json import set_json_dumps
from psycopg_pool import AsyncConnectionPool, PoolClosed

from oxygraph.errors import ConfigError, StorageError
from oxygraph.storage.database import current_writer
from oxygraph.storage.migrations.schema import VERSION
from oxygraph.support.codec import to_json

logger = logging.getLogger("oxygraph")
# Keep psycopg's warning of each failed try off stderr. `listen` reports an outage once.
logging.getLogger("psycopg").addHandler(logging.NullHandler())

Connection = AsyncConnection[Any]
T = TypeVar("T")

APPLICATION = "oxygraph"
OUTAGE_SECONDS = 60  # how long work waits for the database to come back
RETRY_SECONDS = 0.2
OWN_SCHEMA = "'oxy_' || current_schema()"
"""In SQL, the schema for all our tables if an application has taken some of their names."""

# PostgreSQL passes over a schema that does not exist. A trigger checks the format.
# Compiling a query, which it does for a sum over many calls, takes longer than running any of ours.
_CONFIGURE = f"""
SELECT set_config('oxygraph.format', '{VERSION}', false), set_config('search_path', concat_ws(
    ', ', quote_ident({OWN_SCHEMA}), nullif(current_setting('search_path'), '')), false),
    set_config('jit', 'off', false)"""

# These settings detect a peer that has silently vanished. The URL can override them.
_DEFAULTS = {
    "connect_timeout": "10",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}
# A lost connection, a deadlock, a shutdown, no free connection, a primary that was demoted.
_PASSING_STATES = ("08", "40", "57P", "53300", "25P03", "25006")
_ESCAPED_NUL = re.compile(rb"(?<!\\)((?:\\\\)*)\\u0000")


class Refused(StorageError):
    """The database was reached, and would not do what it was asked."""


class Server:
    """One PostgreSQL database, and the ways to reach it."""

    def __init__(self, url: str) -> None:
        options = _read_url(url)
        self.label = f"The PostgreSQL database {options.get('dbname', '')!r}"
        fixed = {"application_name": APPLICATION, "client_encoding": "UTF8"}
        self._conninfo = make_conninfo(**_DEFAULTS | options | fixed)
        self._trouble: str | None = None  # why it cannot be listened to, as last reported
        # In a server or a worker, a run has nothing better to do than wait for the database.
        self.runs_outwait_outages = False

    async def connect(self, **options: Any) -> Connection:
        """Opens one connection, in autocommit mode."""
        return await AsyncConnection.connect(self._conninfo, autocommit=True, **options)

    async def pool(self, size: int) -> AsyncConnectionPool[Connection]:
        """Opens a pool of at most `size` connections."""
        pool: AsyncConnectionPool[Connection] = AsyncConnectionPool(
            self._conninfo,
            kwargs={"autocommit": True},
            configure=configure,
            min_size=1,
            max_size=size,
            open=False,
            # Short, since the pool backs off without limit. `patiently` makes it start afresh.
            timeout=2,
            reconnect_timeout=1,
        )
        await pool.open()
        return pool

    async def patiently(self, action: Callable[[], Awaitable[T]], for_runs: bool = False) -> T:
        """Repeats `action` for as long as it fails for a passing reason, up to a limit."""
        for_runs = for_runs or current_writer.get() is not None
        deadline = None
        with self.explaining():
            while True:
                try:
                    with _keeping_cancellation():
                        return await action()
                except psycopg.Error as error:
                    is_late = deadline and time.monotonic() > deadline
                    has_limit = not (for_runs and self.runs_outwait_outages)
                    if not is_passing(error) or (is_late and has_limit):
                        raise
                if deadline:
                    await asyncio.sleep(RETRY_SECONDS)
                deadline = deadline or time.monotonic() + OUTAGE_SECONDS

    @asynccontextmanager
    async def limiting_the_wait(self) -> AsyncIterator[None]:
        """Raises `StorageError` if the block takes longer than an outage may last."""
        try:
            async with asyncio.timeout(OUTAGE_SECONDS):
                yield
        except TimeoutError:
            raise StorageError(f"{self.label} has not answered for {OUTAGE_SECONDS} s.") from None

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turns psycopg's errors into ours, which never show the password."""
        try:
            yield
        except (psycopg.Error, UnicodeError) as error:
            is_outage = isinstance(error, psycopg.Error) and is_passing(error)
            kind = StorageError if is_outage else Refused
            raise kind(f"{self.label} failed: {_cause(error)}") from None

    async def listen(self, channel: str, **options: object) -> AsyncIterator[str | None]:
        """Payloads, without end. None comes with each new connection: some may have been missed."""
        while True:
            try:
                async with await self.connect(**options) as connection:
                    await connection.execute(sql.SQL("LISTEN {}").format(sql.Identifier(channel)))
                    self._report(None)
                    yield None
                    async for notice in connection.notifies():
                        yield notice.payload
            except psycopg.Error as error:
                self._report(_cause(error))
            await asyncio.sleep(RETRY_SECONDS)

    def _report(self, trouble: str | None) -> None:
        if trouble != self._trouble:
            news = f"does not answer: {trouble}" if trouble else "answers again."
            logger.warning("%s %s", self.label, news)
        self._trouble = trouble


@contextmanager
def _keeping_cancellation() -> Iterator[None]:
    """The pool uses `asyncio.wait_for`, which in Python 3.11 can swallow a cancellation."""
    task = asyncio.current_task()
    assert task is not None
    requests = task.cancelling()
    try:
        yield
    finally:
        if task.cancelling() > requests:
            raise asyncio.CancelledError


def _cause(error: Exception) -> str:
    """Returns an error's first line, because the later ones may quote a row."""
    return str(error).partition("\n")[0]


def is_passing(error: psycopg.Error) -> bool:
    """Returns whether an error is temporary, such as a lost connection."""
    if error.sqlstate:
        return error.sqlstate.startswith(_PASSING_STATES)
    return isinstance(error, psycopg.OperationalError) and not isinstance(error, PoolClosed)


def _read_url(url: str) -> dict[str, Any]:
    """An unescaped password spills into the other parts, which errors would then show."""
    try:
        options = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):
        options = None
    if options is None or any("@" in str(options.get(part)) for part in ("host", "port", "dbname")):
        raise ConfigError(
            "The storage URL is malformed. Write postgresql://user:password@host:5432/database, "
            "and percent-encode the password: %40 for @, %2F for / and %25 for %."
        )
    return options


async def configure(connection: Connection) -> None:
    """Prepares a new connection for work on our tables."""
    set_json_dumps(_without_nul, connection)
    await connection.execute(_CONFIGURE.encode())


def _without_nul(value: object) -> bytes:
    """Returns a value's JSON with NUL replaced by U+FFFD, because JSONB cannot hold NUL."""
    return _ESCAPED_NUL.sub(rb"\1\\ufffd", to_json(value))

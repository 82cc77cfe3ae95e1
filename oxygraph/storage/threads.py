"""Conversations, as they are listed and searched. Their messages are in the checkpointer."""

import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Literal

import orjson

from oxygraph.schemas import OxyState
from oxygraph.storage.database import Database, Row, Write
from oxygraph.support.codec import clean_text, to_json

TITLE_LENGTH = 200
_TITLES_AT_ONCE = 2000
UNLISTED = "oxygraph-eval-"
"""How the id of an eval's thread begins. Such a thread is found by its id, and is in no list."""
IS_LISTED = f"substr(thread_id, 1, {len(UNLISTED)}) != '{UNLISTED}'"
HAS_HAD_ITS_TIME = (
    "(oxy_runs.created <= oxy_runs.updated "
    f"OR state NOT IN ({OxyState.CREATED.value}, {OxyState.CANCELED.value}))"
)
"""False for a delayed run that still waits, or was cancelled first. Neither moves its thread."""

Status = Literal["idle", "busy", "interrupted", "error"]
Order = Literal["thread_id", "status", "created", "updated"]

_ITS_RUNS = "FROM oxy_runs WHERE oxy_runs.thread_id = oxy_threads.thread_id"
_WITH_STATUS = f"""(
    SELECT oxy_threads.*, CASE WHEN EXISTS (SELECT 1 {_ITS_RUNS} AND state < 3) THEN 'busy' ELSE
        CASE (SELECT state {_ITS_RUNS} AND {HAS_HAD_ITS_TIME}
            ORDER BY oxy_runs.updated DESC LIMIT 1)
        WHEN {OxyState.PAUSED.value} THEN 'interrupted'
        WHEN {OxyState.FAILED.value} THEN 'error'
        ELSE 'idle' END
    END AS status FROM oxy_threads
) AS threads"""
_IS_IDLE = (
    f"updated < ? AND NOT EXISTS (SELECT 1 {_ITS_RUNS} AND (state < 3 OR oxy_runs.updated >= ?))"
    " AND NOT EXISTS (SELECT 1 FROM oxy_timers"
    " WHERE oxy_timers.thread_id = oxy_threads.thread_id AND due IS NOT NULL)"
)


@dataclass(slots=True)
class ThreadRecord:
    """One conversation as it is listed: its owner, agent, title and metadata."""

    thread_id: str
    owner: str
    agent: str  # the one that was last called, or "" before the first run
    title: str  # the start of the first query
    metadata: dict[str, Any]
    created: float
    updated: float


@dataclass(slots=True)
class ThreadFilter:
    """A field that is None lets every thread through. An eval's passes only if it is in `ids`."""

    owner: str | None = None
    status: Status | None = None
    ids: Sequence[str] | None = None

    def where(self) -> tuple[str, list[str]]:
        """Returns the filter as a SQL condition, with its parameters."""
        given = {"owner = ?": self.owner, "status = ?": self.status}
        conditions = [condition for condition, value in given.items() if value is not None]
        params = [value for value in given.values() if value is not None]
        if self.ids is not None:
            conditions.append(f"thread_id IN ({', '.join('?' * len(self.ids)) or 'NULL'})")
            params += self.ids
        else:
            conditions.append(IS_LISTED)
        return " AND ".join(conditions), params


def _record(row: Row) -> ThreadRecord:
    thread_id, owner, agent, title, metadata, created, updated, *_ = row
    return ThreadRecord(thread_id, owner, agent, title, orjson.loads(metadata), created, updated)


def _pattern(word: str) -> str:
    """Returns the LIKE pattern for a word. A non-ASCII letter with cases becomes a wildcard."""
    escaped = re.sub("[%_!]", r"!\g<0>", word)
    is_sure = (c.isascii() or c.lower() == c.upper() for c in escaped)
    parts = "".join(c.lower() if sure else "%" for c, sure in zip(escaped, is_sure, strict=True))
    return re.sub("(?<!!)%+", "%", f"%{parts}%")


def touching(run_id: str, created: float, agent: str, title: str) -> Write:
    """Notes a new run on its thread, creating that if need be. No row means no such run."""
    title = clean_text(title[:TITLE_LENGTH]).replace("\0", "\ufffd")
    return (
        "INSERT INTO oxy_threads SELECT thread_id, owner, ?, ?, '{}', updated, updated "
        "FROM oxy_runs WHERE run_id = ? AND created = ? ON CONFLICT (thread_id) "
        "DO UPDATE SET agent = excluded.agent, updated = excluded.updated, title = "
        "CASE WHEN oxy_threads.title = '' THEN excluded.title ELSE oxy_threads.title END "
        "RETURNING thread_id",
        (agent, title, run_id, created),
    )


class ThreadTable:
    """The table of conversations."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(
        self,
        thread_id: str,
        owner: str,
        metadata: Mapping[str, object],
        agent: str = "",
        title: str = "",
    ) -> bool:
        """Creates a conversation, and returns False if it already exists."""
        now = time.time()
        rows = await self._database.execute(
            "INSERT INTO oxy_threads VALUES (?, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT DO NOTHING RETURNING thread_id",
            (thread_id, owner, agent, title, to_json(metadata).decode(), now, now),
        )
        return bool(rows)

    async def update(self, thread_id: str, metadata: Mapping[str, object]) -> None:
        """Adds to the thread's metadata. Of updates made at once, none is lost."""
        read = "SELECT metadata FROM oxy_threads WHERE thread_id = ?"
        while rows := await self._database.fetch(read, (thread_id,)):
            ((old,),) = rows
            if await self._database.execute(
                "UPDATE oxy_threads SET metadata = ?, updated = ? "
                "WHERE thread_id = ? AND metadata = ? RETURNING thread_id",
                (to_json(orjson.loads(old) | metadata).decode(), time.time(), thread_id, old),
            ):
                return

    async def _select(self, condition: str, *params: object) -> list[ThreadRecord]:
        rows = await self._database.fetch(f"SELECT * FROM oxy_threads WHERE {condition}", params)
        return [_record(row) for row in rows]

    async def get(self, thread_id: str) -> ThreadRecord | None:
        """Returns the conversation with that id, or None."""
        return next(iter(await self._select("thread_id = ?", thread_id)), None)

    async def idle_since(self, cutoff: float) -> list[ThreadRecord]:
        """The threads that have no active run, and no change at or after that time."""
        return await self._select(_IS_IDLE, cutoff, cutoff)

    async def is_idle_since(self, thread_id: str, cutoff: float) -> bool:
        """Whether the thread is one of `idle_since`."""
        return bool(await self._select(f"thread_id = ? AND {_IS_IDLE}", thread_id, cutoff, cutoff))

    async def titled(
        self, words: Sequence[str], owner: str | None, limit: int, offset: int = 0
    ) -> list[ThreadRecord]:
        """Threads that have had a run, with each word in the title, most recently used first."""
        where, params = ThreadFilter(owner).where()
        where += " AND lower(title) LIKE ? ESCAPE '!'" * len(words)
        params += map(_pattern, words)
        query = f"agent != '' AND {where} ORDER BY updated DESC, thread_id LIMIT ? OFFSET ?"
        if not words:
            return await self._select(query, *params, limit, offset)
        # Neither database knows the case of every script, so the last word is Python's.
        folded, found = [word.casefold() for word in words], []
        for start in count(0, _TITLES_AT_ONCE):
            threads = await self._select(query, *params, _TITLES_AT_ONCE, start)
            found += [t for t in threads if all(word in t.title.casefold() for word in folded)]
            if len(threads) < _TITLES_AT_ONCE or len(found) >= offset + limit:
                break
        return found[offset : offset + limit]

    async def search(
        self,
        wanted: ThreadFilter,
        limit: int,
        offset: int = 0,
        order: Order = "created",
        descending: bool = True,
    ) -> list[tuple[ThreadRecord, Status]]:
        """Returns one page of the matching conversations, each with its status."""
        where, params = wanted.where()
        rows = await self._database.fetch(
            f"SELECT * FROM {_WITH_STATUS} WHERE {where} "
            f"ORDER BY {order} {'DESC' if descending else 'ASC'}, thread_id LIMIT ? OFFSET ?",
            (*params, limit, offset),
        )
        return [(_record(row), row[-1]) for row in rows]

    async def count(self, wanted: ThreadFilter) -> int:
        """Returns how many conversations match."""
        where, params = wanted.where()
        sql = f"SELECT count(*) FROM {_WITH_STATUS} WHERE {where}"
        ((count,),) = await self._database.fetch(sql, params)
        return int(count)

"""Small records that are found by name: global data, assistants, prompts, ratings and the like."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from oxygraph.storage.database import Database
from oxygraph.storage.packing import pack, unpack

_INSERT = "INSERT INTO oxy_documents VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (kind, folder, key) DO "
_PUT = (
    _INSERT
    + "UPDATE SET thread_id = excluded.thread_id, updated = excluded.updated, body = excluded.body"
)
_ONE = "kind = ? AND folder = ? AND key = ?"
_SECONDS_BETWEEN_TRIES = 0.05  # to take a key that another holds


class Documents:
    """The documents of one kind in one folder. One with a `thread_id` goes with its thread."""

    def __init__(self, database: Database, kind: str, folder: str = "") -> None:
        self._database = database
        self._place = (kind, folder)

    async def put(self, key: str, body: object, thread_id: str | None = None) -> None:
        """Stores a value under a key, in place of any that was there."""
        await self._database.execute(_PUT, (*self._place, key, thread_id, time.time(), pack(body)))

    def put_later(self, key: str, body: object) -> None:
        """`put`, with the next commit."""
        self._database.enqueue(_PUT, (*self._place, key, None, time.time(), pack(body)))

    async def add(self, key: str, body: object, thread_id: str | None = None) -> bool:
        """False, with nothing changed, if the key is taken."""
        params = (*self._place, key, thread_id, time.time(), pack(body))
        return bool(await self._database.execute(_INSERT + "NOTHING RETURNING key", params))

    def add_later(self, key: str, body: object, thread_id: str | None = None) -> None:
        """`add`, with the next commit."""
        params = (*self._place, key, thread_id, time.time(), pack(body))
        self._database.enqueue(_INSERT + "NOTHING", params)

    async def swap(self, key: str, body: object, seen: float | None, version: float) -> bool:
        """Stores a value as `version`, a time. False if the key has another version than `seen`."""
        sql = f"{_PUT} WHERE oxy_documents.updated = ? RETURNING key"
        params = (*self._place, key, None, version, pack(body), -1.0 if seen is None else seen)
        return bool(await self._database.execute(sql, params))

    @asynccontextmanager
    async def holding(self, key: str, seconds: float) -> AsyncIterator[None]:
        """Waits until no other process or task holds a key, or has held it for over `seconds`."""
        while True:
            (_, since), now = await self.get_with_version(key), time.time()
            if (since is None or now - since > seconds) and await self.swap(key, None, since, now):
                break
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
        try:
            yield
        finally:  # with no wait, which a cancelled task might not be allowed
            sql = f"DELETE FROM oxy_documents WHERE {_ONE} AND updated = ?"
            self._database.enqueue(sql, (*self._place, key, now))

    async def versions(self) -> dict[str, float]:
        """Returns, by key, when each was last written."""
        sql = "SELECT key, updated FROM oxy_documents WHERE kind = ? AND folder = ?"
        return dict(await self._database.fetch(f"{sql} ORDER BY updated", self._place))

    async def get_with_version(self, key: str) -> tuple[Any, float | None]:
        """Returns the value under a key and when it was written, or None for both."""
        rows = await self._database.fetch(
            f"SELECT body, updated FROM oxy_documents WHERE {_ONE}", (*self._place, key)
        )
        return (unpack(rows[0][0]), rows[0][1]) if rows else (None, None)

    async def last(self) -> Any | None:
        """The one whose key sorts last."""
        rows = await self._database.fetch(
            "SELECT body FROM oxy_documents WHERE kind = ? AND folder = ? "
            "ORDER BY key DESC LIMIT 1",
            self._place,
        )
        return unpack(rows[0][0]) if rows else None

    async def get(self, key: str) -> Any | None:
        """Returns the value under a key, or None."""
        rows = await self._database.fetch(
            f"SELECT body FROM oxy_documents WHERE {_ONE}", (*self._place, key)
        )
        return unpack(rows[0][0]) if rows else None

    async def delete(self, key: str) -> bool:
        """Deletes a record, and returns whether it existed.

        Of several callers, only one gets True.
        """
        sql = f"DELETE FROM oxy_documents WHERE {_ONE} RETURNING key"
        return bool(await self._database.execute(sql, (*self._place, key)))

    async def items(self) -> dict[str, Any]:
        """All of them, least recently written first."""
        rows = await self._database.fetch(
            "SELECT key, body FROM oxy_documents WHERE kind = ? AND folder = ? ORDER BY updated",
            self._place,
        )
        return {key: unpack(body) for key, body in rows}

    async def written_since(self, start: float) -> dict[str, tuple[float, Any]]:
        """Returns the records written since a time, by key, each with its time and its value."""
        rows = await self._database.fetch(
            "SELECT key, updated, body FROM oxy_documents "
            "WHERE kind = ? AND folder = ? AND updated >= ? ORDER BY updated",
            (*self._place, start),
        )
        return {key: (updated, unpack(body)) for key, updated, body in rows}

    async def of_all_folders(self) -> list[Any]:
        """All of this kind, whatever their folder, least recently written first."""
        rows = await self._database.fetch(
            "SELECT body FROM oxy_documents WHERE kind = ? ORDER BY updated", self._place[:1]
        )
        return [unpack(body) for (body,) in rows]

    async def clear(self) -> None:
        """Deletes all in the folder."""
        await self._database.execute(
            "DELETE FROM oxy_documents WHERE kind = ? AND folder = ?", self._place
        )

    async def idle_threads(self, cutoff: float) -> list[str]:
        """The threads of the documents older than `cutoff` that have been idle since then."""
        rows = await self._database.fetch(
            "SELECT thread_id FROM oxy_documents WHERE kind = ? AND folder = ? AND updated < ? "
            "AND NOT EXISTS (SELECT 1 FROM oxy_runs WHERE thread_id = oxy_documents.thread_id "
            "AND (state < 3 OR oxy_runs.updated >= ?))",
            (*self._place, cutoff, cutoff),
        )
        return [thread_id for (thread_id,) in rows]

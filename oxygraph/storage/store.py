"""LangGraph's SQLite store, opened on first use: most programs never touch it."""

import asyncio
import sqlite3
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from langgraph.store.base import BaseStore, Op, Result

from oxygraph.errors import ConfigError
from oxygraph.storage.sqlite import HAS_STORE, LOCK_WAIT_SECONDS, NOTE_OWN_STORE


class LazySqliteStore(BaseStore):
    """LangGraph's SQLite store, which is imported and opened on first use."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None

    @cached_property
    def _store(self) -> BaseStore:
        from langgraph.store.sqlite import SqliteStore

        self._connection = self._connection or sqlite3.connect(
            self._path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        run = self._connection.execute
        run(f"{NOTE_OWN_STORE} WHERE NOT {HAS_STORE}")
        if not run("SELECT 1 FROM oxy_documents WHERE kind = 'own_store'").fetchall():
            raise ConfigError(
                f"The database {self._path} has a table `store` that oxygraph did not make. "
                "Give oxygraph a file of its own, or pass a store with MAS(store=...)."
            )
        store = SqliteStore(self._connection)
        store.setup()
        return store

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        return self._store.batch(ops)

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await asyncio.to_thread(self._store.batch, ops)

    def close(self) -> None:
        if self._connection:
            self._connection.close()

"""LangGraph's SQLite store, opened on first use: most programs never touch it."""

import asyncio
import sqlite3
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from langgraph.store.base import BaseStore, Op, Result

from oxygraph.storage.sqlite import LOCK_WAIT_SECONDS


class LazySqliteStore(BaseStore):
    """LangGraph's SQLite store, which is imported and opened on first use."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None

    @cached_property
    def _store(self) -> BaseStore:
        from langgraph.store.sqlite import SqliteStore

        self._connection = sqlite3.connect(
            self._path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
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

"""LangGraph's Postgres store, with each batch in a transaction that is fenced and retried."""

import asyncio
import threading
from collections.abc import Iterable

from langgraph.store.base import BaseStore, Op, Result
from langgraph.store.postgres.aio import AsyncPostgresStore

from oxygraph.errors import InvalidRequest
from oxygraph.storage.postgres.database import PostgresDatabase


class PostgresStore(BaseStore):
    """LangGraph's store, on the system's PostgreSQL database."""

    def __init__(self, database: PostgresDatabase) -> None:
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._loop_thread = threading.current_thread()

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        if threading.current_thread() is self._loop_thread:
            raise InvalidRequest("In async code, use the store's async methods, such as `aget`.")
        return asyncio.run_coroutine_threadsafe(self.abatch(ops), self._loop).result()

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        batch = list(ops)
        return await self._database.fenced(lambda on: AsyncPostgresStore(on).abatch(batch))

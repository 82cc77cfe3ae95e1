"""LangGraph's Postgres saver, with its writes in our group commits, which fence and retry them."""

import math
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
    DeltaChannelHistory,
)
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from psycopg.rows import dict_row

from oxygraph.storage.database import Database
from oxygraph.storage.postgres.database import PostgresDatabase
from oxygraph.storage.saver import writes_may_linger

_BOX = "oxygraph.boxed"


class _Enqueuer:
    """Stands in for the cursor of a write."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def execute(self, sql: str, params: Sequence[Any]) -> None:
        self._database.enqueue(sql, params)

    async def executemany(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        for params in rows:
            self._database.enqueue(sql, params)


class PostgresSaver(AsyncPostgresSaver):
    def __init__(self, database: PostgresDatabase) -> None:
        super().__init__(database.pool)
        self._database = database
        self._patiently = database.server.patiently

    @asynccontextmanager
    async def _cursor(self, *, pipeline: bool = False) -> AsyncIterator[Any]:
        """The base class asks for a pipeline when it writes, and for none when it reads."""
        if pipeline:
            yield _Enqueuer(self._database)
            if not writes_may_linger.get():
                await self._database.flush()
            return
        await self._database.flush()
        async with self._database.pool.connection() as connection:
            yield connection.cursor(binary=True, row_factory=dict_row)

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        values = {name: _boxed(value) for name, value in checkpoint["channel_values"].items()}
        boxed: Checkpoint = checkpoint | {"channel_values": values}
        return await super().aput(config, boxed, metadata, new_versions)

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        saved = await self._patiently(partial(super().aget_tuple, config))
        return saved and _unboxed(saved)

    async def alist(
        self, config: RunnableConfig | None, **options: Any
    ) -> AsyncIterator[CheckpointTuple]:
        """Reads all before it yields, so that a slow reader holds no connection."""
        listing = partial(super().alist, config, **options)

        async def read() -> list[CheckpointTuple]:
            return [saved async for saved in listing()]

        for saved in await self._patiently(read):
            yield _unboxed(saved)

    async def aget_delta_channel_history(
        self, *, config: RunnableConfig, channels: Sequence[str]
    ) -> Mapping[str, DeltaChannelHistory]:
        read = partial(super().aget_delta_channel_history, config=config, channels=channels)
        return await self._patiently(read)


def _boxed(value: Any) -> Any:
    """The base class puts scalars in JSONB, which has no NUL or NaN, and all else in bytes."""
    has_nul = isinstance(value, str) and "\0" in value
    is_not_finite = isinstance(value, float) and not math.isfinite(value)
    return {_BOX: value} if has_nul or is_not_finite else value


def _unboxed(saved: CheckpointTuple) -> CheckpointTuple:
    values = saved.checkpoint["channel_values"]
    values |= {name: v[_BOX] for name, v in values.items() if isinstance(v, dict) and _BOX in v}
    return saved

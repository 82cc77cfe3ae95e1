"""The relay on a Redis stream, which takes the fan-out of events off PostgreSQL."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from contextvars import Context
from typing import Any, Self

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from oxygraph.errors import ConfigError, StorageError
from oxygraph.runtime.cluster.relay import Batch
from oxygraph.storage.database import Writer
from oxygraph.storage.postgres.database import PostgresDatabase

logger = logging.getLogger("oxygraph")

_MAX_BYTES = 32 * 2**10
_STREAM_LENGTH = 2000
_BLOCK_SECONDS = 2
_RETRY_SECONDS = 0.5


class RedisRelay:
    """A relay that sends events through a Redis stream."""

    def __init__(self, database: PostgresDatabase, redis: Redis, stream: str) -> None:
        self._database = database
        self._redis = redis
        self._stream = stream
        self._unsent: list[bytes] = []
        self._sender: asyncio.Task[None] | None = None
        self._is_down = False

    @classmethod
    async def open(cls, url: str, database: PostgresDatabase, resources: AsyncExitStack) -> Self:
        """Connects to Redis.

        No error quotes the URL, or Redis's text about it: it may hold a password.
        """
        try:
            redis = Redis.from_url(
                url, socket_timeout=2 * _BLOCK_SECONDS, retry=Retry(NoBackoff(), 1), protocol=2
            )
            resources.push_async_callback(redis.aclose)
            await redis.ping()
        except (ValueError, TypeError):
            raise ConfigError(
                "run.redis_url must look like redis://:password@host:6379/0."
            ) from None
        except RedisError as error:
            cause = type(error).__name__
            raise StorageError(f"Redis cannot be reached ({cause}). Check run.redis_url.") from None
        # Deployments that share a Redis must not read each other's events.
        relay = cls(database, redis, f"oxygraph:{await database.cluster_id()}:events")
        resources.push_async_callback(relay._finish_sending)
        return relay

    def publish(self, batch: Batch, writer: Writer) -> None:
        """Sends a batch once the database has committed it."""

        def send() -> None:
            if writer.error is None:
                self._unsent.append(batch.encode(_MAX_BYTES))
                if self._sender is None or self._sender.done():
                    self._sender = asyncio.create_task(self._send_all(), context=Context())

        self._database.after_commit(send)

    async def subscribe(self) -> AsyncIterator[Batch | None]:
        """Yields each batch, and None whenever some may have been missed."""
        while True:
            try:
                newest: Any = await self._redis.xrevrange(self._stream, count=1)
                position = newest[0][0] if newest else b"0"
                self._is_down = False
                yield None
                while True:
                    found: Any = await self._redis.xread(
                        {self._stream: position}, block=1000 * _BLOCK_SECONDS
                    )
                    for entry_id, fields in found[0][1] if found else ():
                        position = entry_id
                        yield Batch.decode(fields[b"batch"])
            except RedisError as error:
                self._report(error)
                yield None  # so readers poll the database until Redis is back
                await asyncio.sleep(_RETRY_SECONDS)

    async def _send_all(self) -> None:
        while self._unsent:
            messages, self._unsent = self._unsent, []
            pipeline = self._redis.pipeline(transaction=False)
            for message in messages:
                pipeline.xadd(self._stream, {"batch": message}, maxlen=_STREAM_LENGTH)
            try:
                await pipeline.execute()
                self._is_down = False
            except RedisError as error:
                self._report(error)

    async def _finish_sending(self) -> None:
        if self._sender:
            await self._sender

    def _report(self, error: RedisError) -> None:
        if not self._is_down:
            cause = type(error).__name__
            logger.warning("Redis fails (%s). Events come from the database meanwhile.", cause)
        self._is_down = True

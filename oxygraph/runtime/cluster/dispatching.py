"""Chooses the dispatcher for a storage, and runs a worker."""

import asyncio
from contextlib import AsyncExitStack

from oxygraph.config import settings
from oxygraph.errors import ConfigError
from oxygraph.runtime.runs.dispatcher import Dispatcher
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.startup.services import Services
from oxygraph.storage.backend import Storage
from oxygraph.storage.sqlite import SqliteDatabase
from oxygraph.support.signals import STOP_SIGNALS, on_signals


def has_queue(storage: Storage) -> bool:
    """Returns whether runs go through a queue, as they do on PostgreSQL."""
    return not isinstance(storage.database, SqliteDatabase)


async def open_dispatcher(services: Services, resources: AsyncExitStack) -> Dispatcher:
    """Opens the dispatcher that suits the storage."""
    if has_queue(services.storage):
        from oxygraph.runtime.cluster.dispatcher import ClusterDispatcher

        return await ClusterDispatcher.open(services, resources)
    if settings.run.redis_url or not settings.run.worker:
        setting = "run.redis_url" if settings.run.redis_url else "--no-worker (run.worker)"
        raise ConfigError(f"{setting} is for several machines. Use a postgresql:// storage.")
    dispatcher = Dispatcher(services)
    resources.push_async_callback(dispatcher.close)
    return dispatcher


async def work(manager: RunManager) -> None:
    """Executes queued runs until SIGTERM or SIGINT, then lets each finish its step."""
    if not has_queue(manager.storage):
        raise ConfigError("A worker needs a queue. Give it --storage postgresql://host/database.")
    settings.run.worker = True  # the settings may be shared with servers that do no work
    stopping = asyncio.Event()
    async with AsyncExitStack() as resources:
        if port := settings.telemetry.worker_port:
            from oxygraph.runtime.cluster.probes import serve_probes

            await resources.enter_async_context(serve_probes(manager, settings.server.host, port))
        with on_signals(stopping.set, *STOP_SIGNALS):  # after it, a signal has its usual effect
            await manager.recover()
            print(f"Working for {manager.services.mas.name}", flush=True)
            await stopping.wait()
        await manager.dispatcher.close()

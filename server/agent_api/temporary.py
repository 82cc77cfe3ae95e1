"""Deletes the threads that runs without a thread were given.

One goes as soon as its request has the result. If none has, it stays a while, to be joined.
"""

import asyncio
import logging
import time
from contextlib import suppress
from contextvars import Context

from oxygraph.errors import Conflict, NotFound, StorageError
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.scheduler import timers_of
from oxygraph.runtime.threads.retention import check_needs_nobody, delete_conversation

logger = logging.getLogger("oxygraph")

KEPT_SECONDS = 60.0
_KIND = "temporary_thread"
_sweepers: dict[RunManager, asyncio.Task[None]] = {}


async def mark_temporary(manager: RunManager, thread_id: str) -> None:
    """Marks a thread for deletion. The mark is stored, so another process can finish the job."""
    await manager.storage.documents(_KIND).put(thread_id, True, thread_id)
    if manager not in _sweepers:
        _sweepers[manager] = asyncio.create_task(_sweep(manager), context=Context())
        manager.services.mas.resources.push_async_callback(_stop_sweeping, manager)


async def delete_temporary(manager: RunManager, thread_id: str) -> None:
    """Deletes a thread, unless its run is unfinished or its webhook undelivered.

    A later sweep deletes what this leaves.
    """
    with suppress(NotFound, Conflict):  # the latter if it has calls left to undo
        is_active = await manager.storage.runs.active(thread_id)
        if not is_active and not await timers_of(manager).has_any(thread_id):
            await check_needs_nobody(manager.storage, thread_id)
            await asyncio.shield(delete_conversation(manager, thread_id))


async def _sweep(manager: RunManager) -> None:
    while True:
        await asyncio.sleep(KEPT_SECONDS / 2)
        cutoff = time.time() - KEPT_SECONDS
        try:
            for thread_id in await manager.storage.documents(_KIND).idle_threads(cutoff):
                last = await manager.storage.runs.last_changed(thread_id)
                if not (last and last.is_paused):  # nobody has been told, and someone may answer
                    await delete_temporary(manager, thread_id)
        except StorageError as error:
            logger.warning("Temporary threads could not be deleted yet: %s", error)


async def _stop_sweeping(manager: RunManager) -> None:
    sweeper = _sweepers.pop(manager)
    sweeper.cancel()
    await asyncio.wait([sweeper])

"""Deletes conversations: their checkpoints at every depth, runs, calls, events and files."""

import time

from oxygraph.errors import InvalidRequest, NotFound
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.storage.backend import Storage
from oxygraph.storage.deletion import delete_thread, deleted_traces, ended_traces
from oxygraph.storage.saver import side_thread
from oxygraph.storage.upload_uses import delete_unused


async def delete_conversation(manager: RunManager, thread_id: str) -> None:
    """Deletes one conversation, or raises `NotFound`."""
    storage = manager.storage
    if not thread_id.isprintable() or await storage.threads.get(thread_id) is None:
        raise NotFound(f"There is no conversation {thread_id!r}.")
    await _delete(manager, thread_id)


async def prune(manager: RunManager, older_than_days: float) -> int:
    """Deletes idle conversations and unused uploads, and returns how many conversations."""
    storage = manager.storage
    if not older_than_days >= 0:
        raise InvalidRequest("older_than_days must be zero or more.")
    cutoff = time.time() - older_than_days * 86_400
    idle = await storage.threads.idle_since(cutoff)
    deleted = 0
    for thread in idle:
        # This conversation may have had a new turn while the earlier ones were being deleted.
        if await storage.threads.is_idle_since(thread.thread_id, cutoff):
            await _delete(manager, thread.thread_id)
            deleted += 1
    await delete_unused(storage.database, cutoff)
    return deleted


async def _delete(manager: RunManager, thread_id: str) -> None:
    """Cancels a conversation's runs, and deletes it.

    A run that arrives meanwhile is cancelled too. Left running, it would write what nothing owns.
    """
    while True:
        await manager.storage.steering.clear(thread_id)  # or each would start a turn
        for run in reversed(await manager.storage.runs.active(thread_id)):
            await manager.cancel(run)
        if await _delete_if_idle(manager.storage, thread_id):
            return


async def _delete_if_idle(storage: Storage, thread_id: str) -> bool:
    """Deletes a conversation, and returns False if a new run has prevented that.

    The rows go last, so that a deletion that is cut short can be repeated.
    """
    ended = await ended_traces(storage.database, thread_id)
    deleted = await deleted_traces(storage.database, thread_id)
    for thread in (thread_id, *map(side_thread, {*ended, *deleted})):
        await storage.checkpointer.adelete_thread(thread)
    return await delete_thread(storage.database, thread_id, len(ended))

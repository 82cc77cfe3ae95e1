"""Deletes conversations: their checkpoints at every depth, runs, calls, events and files."""

import time

from oxygraph.errors import InvalidRequest, NotFound
from oxygraph.runtime.manager import RunManager
from oxygraph.runtime.turn import side_thread
from oxygraph.storage.backend import Storage
from oxygraph.storage.uploads import delete_unused, deletion_with

_OF_ITS_TRACES = "trace_id IN (SELECT trace_id FROM oxy_runs WHERE thread_id = ?)"
_IDLE = (
    "updated < ? AND NOT EXISTS (SELECT 1 FROM oxy_runs "
    "WHERE oxy_runs.thread_id = oxy_threads.thread_id AND (state < 3 OR oxy_runs.updated >= ?))"
)


async def delete_conversation(manager: RunManager, thread_id: str) -> None:
    storage = manager.storage
    if not thread_id.isprintable() or await storage.threads.get(thread_id) is None:
        raise NotFound(f"There is no conversation {thread_id!r}.")
    for run in reversed(await storage.runs.active(thread_id)):
        await manager.cancel(run)
    await _delete(storage, thread_id)


async def prune(storage: Storage, older_than_days: float) -> int:
    if not older_than_days >= 0:
        raise InvalidRequest("older_than_days must be zero or more.")
    cutoff = time.time() - older_than_days * 86_400
    idle = await storage.threads.select(_IDLE, cutoff, cutoff)
    deleted = 0
    for thread in idle:
        # It may have had a new turn while the ones before it were being deleted.
        if await storage.threads.select(
            f"thread_id = ? AND {_IDLE}", thread.thread_id, cutoff, cutoff
        ):
            await _delete(storage, thread.thread_id)
            deleted += 1
    await delete_unused(storage.database, cutoff)
    return deleted


async def _delete(storage: Storage, thread_id: str) -> None:
    """The rows go last, so that a deletion that is cut short can be repeated."""
    traces = await storage.database.fetch(
        "SELECT trace_id FROM oxy_runs WHERE thread_id = ? AND segment = 0 UNION "
        "SELECT key FROM oxy_documents WHERE thread_id = ? AND kind = 'deleted_turn'",
        (thread_id, thread_id),
    )
    for thread in (thread_id, *(side_thread(trace_id) for (trace_id,) in traces)):
        await storage.checkpointer.adelete_thread(thread)
    conditions = {
        "oxy_calls": _OF_ITS_TRACES,
        "oxy_events": _OF_ITS_TRACES,
        "oxy_documents": "thread_id = ?",
        "oxy_runs": "thread_id = ?",
        "oxy_threads": "thread_id = ?",
    }
    rows = [
        (f"DELETE FROM {name} WHERE {where}", (thread_id,)) for name, where in conditions.items()
    ]
    await storage.database.transaction([deletion_with(thread_id), *rows])

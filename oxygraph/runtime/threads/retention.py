"""Deletes conversations: their checkpoints at every depth, runs, calls, events and files."""

import time

from oxygraph.errors import InvalidRequest, NotFound
from oxygraph.runtime.carry import DELETED_TURN, side_thread
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.storage.backend import Storage
from oxygraph.storage.uploads import delete_unused, deletion_with

_OF_ITS_TRACES = "trace_id IN (SELECT trace_id FROM oxy_runs WHERE thread_id = ?)"
_HAS_NO_FURTHER_RUN = "(SELECT count(*) FROM oxy_runs WHERE thread_id = ?) <= ?"
_IDLE = (
    "updated < ? AND NOT EXISTS (SELECT 1 FROM oxy_runs "
    "WHERE oxy_runs.thread_id = oxy_threads.thread_id AND (state < 3 OR oxy_runs.updated >= ?))"
)


async def delete_conversation(manager: RunManager, thread_id: str) -> None:
    storage = manager.storage
    if not thread_id.isprintable() or await storage.threads.get(thread_id) is None:
        raise NotFound(f"There is no conversation {thread_id!r}.")
    await _delete(manager, thread_id)


async def prune(manager: RunManager, older_than_days: float) -> int:
    storage = manager.storage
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
            await _delete(manager, thread.thread_id)
            deleted += 1
    await delete_unused(storage.database, cutoff)
    return deleted


async def _delete(manager: RunManager, thread_id: str) -> None:
    """A run that arrives meanwhile goes too. Left running, it would write what nothing owns."""
    while True:
        for run in reversed(await manager.storage.runs.active(thread_id)):
            await manager.cancel(run)
        if await _delete_if_idle(manager.storage, thread_id):
            return


async def _delete_if_idle(storage: Storage, thread_id: str) -> bool:
    """The rows go last, so that a deletion that is cut short can be repeated."""
    database = storage.database
    ended = await database.fetch(
        "SELECT trace_id FROM oxy_runs WHERE thread_id = ? AND state >= 3", (thread_id,)
    )
    deleted_turns = await database.fetch(
        "SELECT key FROM oxy_documents WHERE thread_id = ? AND kind = ?", (thread_id, DELETED_TURN)
    )
    for thread in (thread_id, *(side_thread(id) for (id,) in {*ended, *deleted_turns})):
        await storage.checkpointer.adelete_thread(thread)
    conditions = {
        "oxy_calls": _OF_ITS_TRACES,
        "oxy_journal": _OF_ITS_TRACES,
        "oxy_events": _OF_ITS_TRACES,
        "oxy_documents": "thread_id = ?",
        "oxy_runs": "thread_id = ?",
        "oxy_threads": "thread_id = ?",
    }
    params = (thread_id, thread_id, len(ended))
    rows = [
        (f"DELETE FROM {name} WHERE {where} AND {_HAS_NO_FURTHER_RUN}", params)
        for name, where in conditions.items()
    ]
    left = ("SELECT 1 FROM oxy_runs WHERE thread_id = ? LIMIT 1", (thread_id,))
    return not await database.transaction(
        [*database.lock(thread_id), deletion_with(thread_id), *rows, left]
    )

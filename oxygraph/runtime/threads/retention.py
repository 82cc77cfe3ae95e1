"""Deletes conversations: their checkpoints at every depth, runs, calls, events and files."""

import logging
import time
from contextlib import suppress

from oxygraph.errors import Conflict, InvalidRequest, NotFound
from oxygraph.runtime.runs.holds import callees_in, is_copied, is_held
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyState
from oxygraph.storage.backend import Storage
from oxygraph.storage.deletion import delete_thread, deleted_traces, ended_traces
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.saver import side_thread
from oxygraph.storage.upload_uses import delete_unused

logger = logging.getLogger("oxygraph")
_INSIST = "To delete it all the same, call mas.delete_conversation with force=True."


async def delete_conversation(manager: RunManager, thread_id: str, *, force: bool = False) -> None:
    """Deletes one conversation. Raises `NotFound`, or `Conflict` if a call cannot be undone."""
    storage = manager.storage
    if not isinstance(thread_id, str):
        raise InvalidRequest(
            f"group_id must be a conversation's id, as text, not a {type(thread_id).__name__}."
        )
    if not thread_id.isprintable() or await storage.threads.get(thread_id) is None:
        raise NotFound(f"There is no conversation {thread_id!r}.")
    await _delete(manager, thread_id, force)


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
            try:
                await check_needs_nobody(storage, thread.thread_id)
                await _delete(manager, thread.thread_id, force=False)
                deleted += 1
            except Conflict as reason:
                logger.warning("The conversation %r is not pruned. %s", thread.thread_id, reason)
    await delete_unused(storage.database, cutoff)
    return deleted


async def check_needs_nobody(storage: Storage, thread_id: str) -> None:
    """Raises `Conflict` if only a person can say whether a turn's calls are to be undone."""
    for last in await _last_runs(storage, thread_id):
        if (unknown := callees_in(last, "unknown_outcomes")) and await is_held(storage, last):
            raise Conflict(
                f"It is unknown whether {unknown} took effect in the turn {last.trace_id!r}. "
                "Retry the turn, or cancel it."
            )


async def cancel_if_stopped(manager: RunManager, last: RunRecord) -> bool:
    """Cancels a trace that could still go on, so that it cleans up. False if there was no need."""
    if not await manager.can_go_on(last):
        return False
    try:
        manager.registry.find(last.spec["callee"])
    except NotFound:
        calls = await manager.storage.calls.of_trace(last.trace_id)
        if not any(c.node_type == "tool" and c.state is OxyState.COMPLETED for c in calls):
            return False
        raise Conflict(
            f"The unfinished turn {last.trace_id!r} may have calls to undo, but this system has no "
            f"{last.spec['callee']!r}. Use the one that has, as with --app. {_INSIST}"
        ) from None
    with suppress(Conflict, NotFound):  # someone else has added a run, or deleted the trace
        await manager.cancel(last)
    return True


async def check_undone(storage: Storage, last: RunRecord) -> None:
    """Raises `Conflict` if a trace is the only record of a call whose undo has failed."""
    if (failed := callees_in(last, "failed_undos")) and not await is_copied(storage, last):
        raise Conflict(
            f"Undoing {failed} has failed in the turn {last.trace_id!r}, so nothing was deleted. "
            f"Retry the turn to try that again. {_INSIST}"
        )


async def _last_runs(storage: Storage, thread_id: str) -> list[RunRecord]:
    """Returns the last run of each of a thread's traces, the newest trace first."""
    runs = await storage.runs.all_of_thread(thread_id)
    return [*{run.trace_id: run for run in runs}.values()][::-1]


async def _delete(manager: RunManager, thread_id: str, force: bool) -> None:
    """Cancels a conversation's runs, and deletes it.

    A run that arrives meanwhile is cancelled too. Left running, it would write what nothing owns.
    """
    while True:
        await manager.storage.steering.clear(thread_id)  # or each would start a turn
        for run in reversed(await manager.storage.runs.active(thread_id)):
            await manager.cancel(run)
        is_settled = True
        for last in await _last_runs(manager.storage, thread_id):
            try:
                is_settled &= not (last.is_active or await cancel_if_stopped(manager, last))
                await check_undone(manager.storage, last)
            except Conflict:
                if not force:
                    raise
        if is_settled and await _delete_if_idle(manager.storage, thread_id):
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

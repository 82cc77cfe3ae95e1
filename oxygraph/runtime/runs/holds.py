"""A turn that has stopped with calls still to undo is held: a retry goes on, and a cancel undoes.

Changed code holds a turn, and so does the unknown outcome of a call that must not run twice.
"""

from oxygraph.errors import Conflict
from oxygraph.storage.backend import Storage
from oxygraph.storage.runs import RunRecord


def callees_in(run: RunRecord, key: str) -> str:
    """Lists the callees of the calls that one key of a run's `extra` names, or else returns ""."""
    calls = run.result.extra.get(key, ()) if run.result else ()
    return ", ".join(dict.fromkeys(repr(call["callee"]) for call in calls))


async def is_copied(storage: Storage, run: RunRecord) -> bool:
    """Whether an ended run came with a copy of a conversation. Its calls are the original's."""
    thread = await storage.threads.get(run.thread_id)
    return thread is not None and thread.created > run.updated


async def is_held(storage: Storage, last: RunRecord) -> bool:
    """Whether a trace has calls still to undo, which no retry or restart has taken over."""
    if not callees_in(last, "held_undos") or await is_copied(storage, last):
        return False
    runs = await storage.runs.all_of_thread(last.thread_id)
    restarts = (run.spec["restart"] or {} for run in runs)
    return not any(r.get("trace_id") == last.trace_id and r.get("adopts") for r in restarts)


async def check_not_held(storage: Storage, last: RunRecord | None, action: str) -> None:
    """Raises `Conflict` if a trace is held, since a later turn would keep it from going on."""
    if last and await is_held(storage, last):
        raise Conflict(
            f"The turn {last.trace_id!r} has stopped half-way, and its calls of "
            f"{callees_in(last, 'held_undos')} still stand. To {action}, first retry the turn, "
            "which goes on, or cancel it, which undoes them."
        )

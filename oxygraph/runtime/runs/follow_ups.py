"""Which trace a new turn follows on from. If that trace is paused, the new turn supersedes it.

The new turn's model sees the open calls as cancelled and may make them again, so the old questions
must not stay answerable. A restart, or a run from an older checkpoint, is a branch instead.

A turn that sleeps, or waits for an event, is still at work. Only a cancel ends it.
"""

from dataclasses import replace

from oxygraph.errors import Conflict
from oxygraph.nodes.waits import still_waiting, waits_among
from oxygraph.runtime.runs.dispatcher import Dispatcher
from oxygraph.runtime.runs.holds import callees_in, check_not_held
from oxygraph.runtime.spec import RunSpec
from oxygraph.storage.backend import Storage
from oxygraph.storage.runs import RunRecord


def check_not_waiting(last: RunRecord | None, action: str) -> None:
    """Raises `Conflict` if a trace's last run waits, so that nothing ends it or does it twice."""
    if last and waits_among(last.interrupts):
        raise Conflict(
            f"{still_waiting(last.trace_id, last.interrupts)} To {action}, let it end or cancel it."
            " To give it what it waits for, use send_event."
        )


async def check_ends_no_wait(
    storage: Storage, dispatcher: Dispatcher, run: RunRecord, spec: RunSpec
) -> None:
    """Refuses a new turn that would supersede a waiting one, or repeat what that has yet to do."""
    if spec.restart:
        check_not_waiting(await storage.runs.latest(spec.restart["trace_id"]), "restart it")
    elif spec.graph or spec.from_trace_id:
        last = await followed_run(storage, replace(run, spec=spec.stored()))
        check_not_waiting(last, "go on with this conversation")
        await check_not_held(storage, last, "go on with this conversation")
        if last and last.is_active and last.was_woken:
            await dispatcher.adopt(last)  # if its process has died, the new turn would cancel it


async def followed_run(storage: Storage, run: RunRecord) -> RunRecord | None:
    """Returns the last run of the trace that `run` would follow on from if it began now."""
    spec = run.spec
    if run.segment or run.attempt or spec["restart"]:
        return None
    if not spec["graph"]:
        return await storage.runs.latest(spec["from_trace_id"]) if spec["from_trace_id"] else None
    last = await storage.runs.last_ended(run.thread_id)
    if last is None or not (last.is_paused or callees_in(last, "held_undos")):
        return None
    start = spec["graph"]["checkpoint_id"]
    if start and not await _is_at_or_after(storage, start, last):
        return None
    return await storage.runs.latest(last.trace_id)


async def _is_at_or_after(storage: Storage, checkpoint_id: str, run: RunRecord) -> bool:
    """Whether the checkpoint is where `run` left the thread, or an edit of that."""
    while run.checkpoint_id and checkpoint_id > run.checkpoint_id:  # ids increase with time
        place = {"thread_id": run.thread_id, "checkpoint_ns": "", "checkpoint_id": checkpoint_id}
        saved = await storage.checkpointer.aget_tuple({"configurable": place})
        if not saved or not saved.parent_config:
            return False
        checkpoint_id = saved.parent_config["configurable"]["checkpoint_id"]
    return checkpoint_id == run.checkpoint_id

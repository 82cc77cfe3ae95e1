"""Which trace a new turn follows on from. If that trace is paused, the new turn supersedes it.

The new turn's model sees the open calls as cancelled and may make them again, so the old questions
must not stay answerable. A restart, or a run from an older checkpoint, is a branch instead.
"""

from oxygraph.storage.backend import Storage
from oxygraph.storage.runs import RunRecord


async def followed_run(storage: Storage, run: RunRecord) -> RunRecord | None:
    """Returns the last run of the trace that `run` would follow on from if it began now."""
    spec = run.spec
    if run.segment or run.attempt or spec["restart"]:
        return None
    if not spec["graph"]:
        return await storage.runs.latest(spec["from_trace_id"]) if spec["from_trace_id"] else None
    last = await storage.runs.last_ended(run.thread_id)
    if last is None or not last.is_paused:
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

"""What happens to a thread's runs when another arrives, and how a turn is undone or deleted."""

import asyncio
from contextlib import suppress
from typing import Any, Literal

from langchain_core.runnables import RunnableConfig
from langgraph.constants import END, START
from langgraph.types import Overwrite, StateUpdate

from oxygraph.errors import Conflict, NotFound
from oxygraph.runtime.runs.graph_runs import NO_RESUME, start_graph_run
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.spec import RunSpec
from oxygraph.runtime.threads.retention import cancel_if_stopped, check_undone
from oxygraph.storage.backend import Storage
from oxygraph.storage.deletion import delete_trace
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.saver import side_thread

Strategy = Literal["reject", "interrupt", "rollback", "enqueue"]


async def start_with_strategy(
    manager: RunManager,
    spec: RunSpec,
    thread_id: str,
    strategy: Strategy,
    *,
    resume: Any = NO_RESUME,
    **submission: Any,
) -> RunRecord:
    """Starts a run, and deals with the thread's active runs as `strategy` says.

    A resume never cancels them: if the thread is busy, its pause has been answered already.
    `submission` holds further arguments of `RunManager.submit`, such as the `owner`.
    """
    assert spec.graph is not None
    if strategy in ("enqueue", "reject") or resume is not NO_RESUME:
        idle = strategy == "reject"
        return await start_graph_run(
            manager, spec, thread_id, resume=resume, only_if_idle=idle, **submission
        )
    origin = None
    while True:
        for run in await _stop_all(manager, thread_id):
            if strategy == "rollback":
                origin = origin or (None if spec.graph.checkpoint_id else run.origin)
                await _discard(manager.storage, run)
        try:
            return await start_graph_run(
                manager, spec, thread_id, origin=origin, only_if_idle=True, **submission
            )
        except Conflict:  # another request got in between, so the next pass cancels that one
            if spec.graph.input is None and not await manager.storage.runs.active(thread_id):
                raise


async def roll_back(manager: RunManager, run: RunRecord) -> None:
    """Cancels the run, deletes its turn, and takes the thread back to where the turn found it."""
    storage = manager.storage
    newest = await storage.runs.newest(run.thread_id)
    if run.origin and newest and newest.trace_id != run.trace_id:
        raise Conflict("Later runs build on this one. Roll them back first.")
    await manager.cancel(run)
    run = await storage.runs.latest(run.trace_id) or run
    await check_undone(storage, run)
    agent = manager.registry.agents.get(run.spec["callee"])
    if agent and run.origin and run.checkpoint_id != run.origin["checkpoint_id"]:
        place = {"thread_id": run.thread_id, "checkpoint_ns": ""}
        config = RunnableConfig(configurable=place, metadata={"trace_id": run.origin["trace_id"]})
        steps = [[StateUpdate(None, END)]]
        if run.origin["checkpoint_id"]:
            place["checkpoint_id"] = run.origin["checkpoint_id"]
        else:
            steps.insert(0, [StateUpdate({"messages": Overwrite([])}, START)])
        await agent.compiled.abulk_update_state(config, steps)
    await _discard(storage, run)


async def delete_turn(manager: RunManager, run: RunRecord) -> None:
    """Deletes the turn's runs, calls and events. The thread's state stays as the turn left it."""
    storage = manager.storage
    if last := await storage.runs.latest(run.trace_id):
        await cancel_if_stopped(manager, last)
    await check_undone(storage, await storage.runs.latest(run.trace_id) or run)
    if not await delete_trace(storage.database, run):
        raise Conflict(f"The run {run.run_id!r} has not ended. Cancel it first.")


async def _stop_all(manager: RunManager, thread_id: str) -> list[RunRecord]:
    """Cancels a thread's active runs. Returns them as they have ended, oldest first."""
    runs = manager.storage.runs
    active = await runs.active(thread_id)
    # Newest first and all at once, so that none begins in the place of another.
    await asyncio.gather(*(_stop(manager, run) for run in reversed(active)))
    return [await runs.get(run.run_id) or run for run in active]


async def _stop(manager: RunManager, run: RunRecord) -> None:
    with suppress(NotFound):  # another request has rolled it back
        await manager.cancel(run)


async def _discard(storage: Storage, run: RunRecord) -> None:
    """Deletes a rolled-back turn, and also the data that it would hand on to the next."""
    await check_undone(storage, run)
    if await delete_trace(storage.database, run):
        await storage.checkpointer.adelete_thread(side_thread(run.trace_id))

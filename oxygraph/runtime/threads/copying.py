"""Copies a conversation, through the public methods that every checkpointer has.

The copy gets turns of its own, under new ids, and keeps the files, so it outlives the original. An
open approval gets its own place in the inboxes, and one that was given stays with the original.
"""

import asyncio
import time
from collections import defaultdict
from dataclasses import replace
from typing import Any, cast
from uuid import UUID, uuid5

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import CheckpointMetadata, CheckpointTuple

from oxygraph.errors import Conflict
from oxygraph.nodes.calls.journal import COPIED, Journal
from oxygraph.runtime.runs.alarms import set_alarm
from oxygraph.runtime.runs.approvals import add_to_inboxes
from oxygraph.runtime.runs.follow_ups import check_not_waiting
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.spec import new_id
from oxygraph.runtime.startup.services import Services
from oxygraph.runtime.threads.retention import delete_conversation
from oxygraph.storage.contents import share_contents
from oxygraph.storage.deletion import deleted_traces
from oxygraph.storage.messages.writing import MessageWriter
from oxygraph.storage.runs import DELETED_TURN, RunRecord
from oxygraph.storage.saver import side_thread, writes_may_linger
from oxygraph.storage.threads import ThreadRecord
from oxygraph.storage.upload_uses import share_files
from oxygraph.support.digests import node_id_of


async def copy_conversation(manager: RunManager, source: ThreadRecord) -> str:
    """Copies a conversation that has no active run, and returns the copy's id."""
    storage, copy = manager.storage, _Copy(manager.services)
    checkpoints = await copy.checkpoints_of(source.thread_id)
    runs = await storage.runs.all_of_thread(source.thread_id)
    deleted = await deleted_traces(storage.database, source.thread_id)
    if any(run.is_active for run in runs):
        raise Conflict(f"The thread {source.thread_id!r} is busy. Copy it once its runs end.")
    for last in {run.trace_id: run for run in runs}.values():
        check_not_waiting(last, "copy its conversation")
    await storage.threads.create(
        copy.thread_id, source.owner, source.metadata, source.agent, source.title
    )
    try:
        await share_files(storage.database, source.thread_id, copy.thread_id)
        await share_contents(storage.database, source.thread_id, copy.thread_id)
        await asyncio.create_task(copy.fill(checkpoints, runs, deleted))  # a context of its own
    except BaseException:
        await delete_conversation(manager, copy.thread_id, force=True)
        raise
    return copy.thread_id


class _Copy:
    def __init__(self, services: Services) -> None:
        self._services, storage = services, services.storage
        self.thread_id = new_id()
        self._storage = storage
        self._messages = MessageWriter(self.thread_id)
        self._saver = storage.checkpointer

    async def checkpoints_of(self, thread_id: str) -> list[CheckpointTuple]:
        """Returns a thread's checkpoints and its subgraphs', parents before their children."""
        listed = self._saver.alist({"configurable": {"thread_id": thread_id}})
        return sorted([saved async for saved in listed], key=lambda saved: saved.checkpoint["id"])

    async def fill(
        self, checkpoints: list[CheckpointTuple], runs: list[RunRecord], deleted: list[str]
    ) -> None:
        """Writes the copy's runs, calls and checkpoints.

        `deleted` holds the ids of the original's deleted traces, which still hand data on.
        """
        writes_may_linger.set(True)
        asked: defaultdict[str, set[str]] = defaultdict(set)
        twins = {}
        last_runs = {run.trace_id: run for run in runs}
        for run in runs:
            asked[run.trace_id] |= {question["id"] for question in run.interrupts}
            if run is last_runs[run.trace_id]:
                # A question keeps its id even if the process stopped before a pause could show it.
                journal = await Journal.load_entries(self._storage, run.trace_id)
                asked[run.trace_id] |= journal.questions
            twins[run.trace_id] = await self._add_run(run, sorted(asked[run.trace_id]))
        tombstones = self._storage.documents(DELETED_TURN)
        for trace_id in deleted:
            tombstones.add_later(self._renamed(trace_id), True, self.thread_id)
        for trace_id in {run.trace_id for run in runs}.union(deleted):
            await self._add_calls(trace_id)
            for saved in await self.checkpoints_of(side_thread(trace_id)):
                await self._add_checkpoint(side_thread(self._renamed(trace_id)), saved)
        for saved in checkpoints:
            await self._add_checkpoint(self.thread_id, saved)
        for twin in twins.values():
            add_to_inboxes(self._storage, twin, twin.interrupts)
            if twin.interrupts:  # an approval runs out in the copy too
                journal = await Journal.load(self._storage, twin.trace_id)
                set_alarm(self._services, twin, journal, twin.interrupts)
        await self._storage.database.flush()

    def _renamed(self, run_or_trace_id: str) -> str:
        return run_or_trace_id and str(uuid5(UUID(self.thread_id), run_or_trace_id))

    def _with_new_ids(self, fields: dict[str, Any], *keys: str) -> dict[str, object]:
        return fields | {key: self._renamed(str(fields[key])) for key in keys if fields.get(key)}

    async def _add_run(self, run: RunRecord, interrupt_ids: list[str]) -> RunRecord:
        twin = replace(
            run,
            run_id=self._renamed(run.run_id),
            trace_id=self._renamed(run.trace_id),
            thread_id=self.thread_id,
            retry_of=run.retry_of and self._renamed(run.retry_of),
            origin=run.origin and self._with_new_ids(run.origin, "trace_id"),
            spec=self._with_new_ids(run.spec, "from_trace_id") | {"inherited": interrupt_ids},
        )
        if twin.origin and (fork := twin.origin.get("forked")):
            twin.origin["forked"] = [self._renamed(fork[0]), fork[1]]
        await self._storage.runs.insert(twin)
        return twin

    async def _add_calls(self, trace_id: str) -> None:
        records = await self._storage.calls.of_trace(trace_id)
        twin_id = self._renamed(trace_id)
        node_ids = {record.node_id: node_id_of(twin_id, record.call_key) for record in records}
        for record in records:
            record.trace_id, record.node_id = twin_id, node_ids[record.node_id]
            record.father_node_id = node_ids.get(record.father_node_id, "")
            self._storage.calls.add(record, self._messages, is_paid=False)
        if entries := await self._storage.journal.of_trace(trace_id):
            entries.append([COPIED, time.time(), "", trace_id])
            self._storage.journal.append(twin_id, 0, entries, self._messages)

    async def _add_checkpoint(self, thread_id: str, saved: CheckpointTuple) -> None:
        place = {"thread_id": thread_id}
        place["checkpoint_ns"] = saved.config["configurable"].get("checkpoint_ns", "")
        if saved.parent_config:
            place["checkpoint_id"] = saved.parent_config["configurable"]["checkpoint_id"]
        metadata = self._with_new_ids(dict(saved.metadata), "trace_id", "run_id")
        config = await self._saver.aput(
            RunnableConfig(configurable=place),
            saved.checkpoint,
            cast(CheckpointMetadata, metadata),
            saved.checkpoint["channel_versions"],
        )
        by_task = defaultdict(list)
        for task_id, channel, value in saved.pending_writes or ():
            by_task[task_id].append((channel, value))
        # Messages are rebuilt from writes in the order of their task paths, which no saver returns.
        for position, (task_id, writes) in enumerate(by_task.items()):
            await self._saver.aput_writes(config, writes, task_id, f"{position:06}")

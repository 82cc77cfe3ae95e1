"""Keeps a copy of each paused trace in a user's own checkpointer.

In LangGraph, a checkpointer is all that a pause needs. Here it also needs the trace's runs and
journal, which a container's SQLite file or `storage="memory"` may not keep.
"""

from base64 import b64decode, b64encode
from dataclasses import fields, replace
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import empty_checkpoint

from oxygraph.errors import Conflict
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.storage.backend import Storage
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.messages.cells import compressed, decompressed
from oxygraph.storage.messages.writing import MessageWriter
from oxygraph.storage.migrations.earlier_cells import with_whole_inputs
from oxygraph.storage.packing import pack, response_fields, response_from, unpack
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.saver import side_thread

# Each copy overwrites the last. It is text, which savers keep inside the checkpoint's own row.
_CHECKPOINT_ID = "00000000-0000-6000-8000-000000000000"


async def keep_copy(storage: Storage, run: RunRecord, response: OxyResponse) -> None:
    """Stores a copy of the trace, just before the run is committed as paused."""
    await storage.database.flush()
    paused = replace(run, state=response.state, result=response)
    runs = [*(await storage.runs.of_trace(run.trace_id))[: run.segment], paused]
    copy = {
        "runs": [_row(each) for each in runs],
        "calls": [_row(each) for each in await storage.calls.of_trace(run.trace_id)],
        "entries": await storage.journal.of_trace(run.trace_id),
    }
    await _put(storage, run, b64encode(compressed(pack(copy))).decode())


async def drop_copy(storage: Storage, run: RunRecord) -> None:
    """Erases the copy before a resumed run acts, so that no other process resumes it too."""
    await _put(storage, run, "")


async def check_not_resumed_elsewhere(storage: Storage, last: RunRecord) -> None:
    """Raises `Conflict` if the copy shows that another process has resumed the trace."""
    if (await _get(storage, last.trace_id)).get("segment", 0) > last.segment:
        raise Conflict(f"The trace {last.trace_id!r} has been resumed by another process.")


async def restore_copy(storage: Storage, trace_id: str) -> None:
    """Adds to the storage what it lacks of the trace, if that is paused."""
    kept, last = await _get(storage, trace_id), await storage.runs.latest(trace_id)
    if not kept.get("trace") or (last and last.segment >= kept["segment"]):
        return
    copy = unpack(decompressed(b64decode(kept["trace"])))
    runs = [RunRecord(**_values(row)) for row in copy["runs"]]
    if runs[0].trace_id != trace_id or not (last or await storage.runs.insert(runs[0], title="")):
        return  # the trace came with a copied conversation, or has been deleted here
    messages = MessageWriter(runs[0].thread_id)
    for row in with_whole_inputs(copy["calls"]):
        storage.calls.add(CallRecord(**_values(row)), messages, is_paid=True)
    known = len(await storage.journal.of_trace(trace_id))
    if entries := copy["entries"][known:]:
        storage.journal.append(trace_id, known, entries, messages)
    await storage.database.flush()
    for run in runs[1:]:
        await storage.runs.insert(run)


async def restore_last_copy(storage: Storage, thread_id: str) -> None:
    """The same for the trace that wrote the thread's newest checkpoint."""
    config: RunnableConfig = {"configurable": {"thread_id": thread_id, "checkpoint_ns": ""}}
    head = await storage.checkpointer.aget_tuple(config)
    if trace_id := head and head.metadata.get("trace_id"):
        await restore_copy(storage, str(trace_id))


def _row(record: RunRecord | CallRecord) -> dict[str, object]:
    row = {field.name: getattr(record, field.name) for field in fields(record)}
    if isinstance(record, RunRecord):
        row["result"] = record.result and response_fields(record.result)
    return row | {"state": record.state.value}


def _values(row: dict[str, Any]) -> dict[str, Any]:
    if isinstance(row["result"], dict):
        row["result"] = response_from(row["result"])
    return row | {"state": OxyState(row["state"])}


def _place(trace_id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": side_thread(trace_id), "checkpoint_ns": "pause"}}


async def _put(storage: Storage, run: RunRecord, trace: str) -> None:
    checkpoint = empty_checkpoint()
    checkpoint["id"] = _CHECKPOINT_ID
    checkpoint["channel_values"] = {"segment": run.segment, "trace": trace}
    versions = checkpoint["channel_versions"] = {"segment": "1", "trace": "1"}
    await storage.checkpointer.aput(
        _place(run.trace_id), checkpoint, {"source": "update"}, versions
    )


async def _get(storage: Storage, trace_id: str) -> dict[str, Any]:
    saved = await storage.checkpointer.aget_tuple(_place(trace_id))
    return saved.checkpoint["channel_values"] if saved else {}

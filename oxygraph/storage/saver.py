"""A LangGraph checkpointer whose writes share their commits with call records and events."""

import asyncio
import threading
from collections import OrderedDict
from collections.abc import (
    AsyncIterator,
    Callable,
    Coroutine,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
)
from contextvars import ContextVar
from typing import Any, TypeVar

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    WRITES_IDX_MAP,
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
    DeltaChannelHistory,
    get_checkpoint_id,
    get_serializable_checkpoint_metadata,
)

from oxygraph.storage.database import Database, Row, current_writer
from oxygraph.storage.deletion import deletion_of_messages
from oxygraph.storage.messages.reading import fetch
from oxygraph.storage.messages.writing import CONVERSATION, MessageWriter
from oxygraph.storage.packing import pack, unpack

# Set inside a run, which commits at the end of every call. Elsewhere each write waits for its own.
writes_may_linger: ContextVar[bool] = ContextVar("writes_may_linger", default=False)

T = TypeVar("T")

CACHED_HISTORIES = 64
_ASYNC_ONLY = "This storage is async. Await aget_state or aupdate_state, or use aget_state_history."
_PAGE = 100
_SELECT = "SELECT thread_id, ns, checkpoint_id, parent_id, checkpoint FROM oxy_checkpoints"
_SAVE = (
    "INSERT INTO oxy_checkpoints VALUES (?, ?, ?, ?, ?, ?) "
    "ON CONFLICT (thread_id, ns, checkpoint_id) DO UPDATE SET parent_id = excluded.parent_id, "
    "channels = excluded.channels, checkpoint = excluded.checkpoint"
)
# A task's writes are one row, which only a longer list of them replaces. A special write, such as
# an error or an interrupt, has a negative index and a row of its own, and the latest one counts.
_SAVE_WRITES = (
    "INSERT INTO oxy_writes VALUES (?, ?, ?, ?, ?, ?, ?, ?) "
    "ON CONFLICT (thread_id, ns, checkpoint_id, task_id, idx) "
    "DO UPDATE SET channels = excluded.channels, writes = excluded.writes "
    "WHERE excluded.idx < 0 OR length(excluded.channels) > length(oxy_writes.channels)"
)

# A checkpoint's ancestors with their writes to a channel, up to one that holds a snapshot of the
# channel or whose history is known. Both databases have `replace`, and no other search in a text.
_ANCESTORS = """
WITH RECURSIVE chain (id, parent, depth, has_snapshot) AS (
    SELECT checkpoint_id, parent_id, 0, FALSE FROM oxy_checkpoints
    WHERE thread_id = ? AND ns = ? AND checkpoint_id = ?
    UNION ALL
    SELECT c.checkpoint_id, c.parent_id, depth + 1, replace(c.channels, ?, '') <> c.channels
    FROM chain JOIN oxy_checkpoints c
        ON c.thread_id = ? AND c.ns = ? AND c.checkpoint_id = chain.parent
    WHERE NOT has_snapshot AND chain.id <> ?
)
SELECT chain.id, has_snapshot, task_id, writes FROM chain LEFT JOIN oxy_writes w
    ON depth > 0 AND w.thread_id = ? AND w.ns = ? AND w.checkpoint_id = chain.id
    AND replace(w.channels, ?, '') <> w.channels
ORDER BY depth DESC, task_path, task_id, idx
"""


def side_thread(trace_id: str) -> str:
    """Returns the id of the thread that holds a turn's hooks, and what the turn hands on."""
    return f"turn/{trace_id}"


def channel_list(names: Iterable[str]) -> str:
    """The column `channels`."""
    return f"|{'|'.join(names)}|"


def _address(thread_id: str, ns: str, checkpoint_id: str) -> RunnableConfig:
    place = {"thread_id": thread_id, "checkpoint_ns": ns, "checkpoint_id": checkpoint_id}
    return {"configurable": place}


def _place(config: RunnableConfig) -> tuple[str, str]:
    configurable = config["configurable"]
    return str(configurable["thread_id"]), configurable.get("checkpoint_ns", "")


def _unpack(packed: bytes) -> Any:
    return unpack(packed, "a graph's state")


class Saver(BaseCheckpointSaver[int]):
    """The checkpointer for both databases. Its sync methods are for other threads only."""

    packs_values = True
    """It stores values with `pack`, and not with `serde`."""

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._loop_thread = threading.current_thread()
        # For recent threads, the last history read, so that a turn loads only what is new.
        self._histories: OrderedDict[tuple[str, str, str], tuple[str, DeltaChannelHistory]]
        self._histories = OrderedDict()

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        thread_id, ns = _place(config)
        place = (thread_id, ns, checkpoint["id"], get_checkpoint_id(config))
        about = get_serializable_checkpoint_metadata(config, metadata)
        cell = self._cell(thread_id, [{**checkpoint, "id": None}, about])  # the id has a column
        self._database.enqueue(_SAVE, (*place, channel_list(checkpoint["channel_values"]), cell))
        if not ns and (writer := current_writer.get()):
            writer.last_checkpoints[thread_id] = checkpoint["id"]
        if not writes_may_linger.get():
            await self._database.flush()
        return _address(thread_id, ns, checkpoint["id"])

    async def aput_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        task = (*_place(config), get_checkpoint_id(config), task_id)
        rows: dict[int, list[list[Any]]] = {}
        for channel, value in writes:
            kept = repr(value) if isinstance(value, BaseException) else value  # a task's error
            if index := WRITES_IDX_MAP.get(channel, 0):
                rows[index] = [[channel, kept]]
            else:
                rows.setdefault(0, []).append([channel, kept])
        for index, row in rows.items():
            channels, cell = channel_list(name for name, _ in row), self._cell(task[0], row)
            self._database.enqueue(_SAVE_WRITES, (*task, index, task_path, channels, cell))
        if not writes_may_linger.get():
            await self._database.flush()

    def _cell(self, thread_id: str, value: object) -> bytes:
        """Makes a cell, and enqueues its messages. A turn's side thread uses the conversation's."""
        writer = self._database.own_writer()
        if writer and thread_id in (writer.messages.thread_id, side_thread(writer.trace_id)):
            messages = writer.messages
        else:
            messages = MessageWriter(thread_id)
        cell = messages.packed_cell(pack(value), CONVERSATION)
        self._database.enqueue_messages(messages)
        return cell

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        where, params = "thread_id = ? AND ns = ?", [*_place(config)]
        if checkpoint_id := get_checkpoint_id(config):
            where, params = f"{where} AND checkpoint_id = ?", [*params, checkpoint_id]
        rows = await fetch(
            self._database, f"{_SELECT} WHERE {where} ORDER BY checkpoint_id DESC LIMIT 1", params
        )
        return await self._load(rows[0]) if rows else None

    async def alist(
        self,
        config: RunnableConfig | None,
        *,
        filter: Mapping[str, object] | None = None,
        before: RunnableConfig | None = None,
        limit: int | None = None,
    ) -> AsyncIterator[CheckpointTuple]:
        given = config["configurable"] if config else {}
        columns = {
            "thread_id": "thread_id",
            "checkpoint_ns": "ns",
            "checkpoint_id": "checkpoint_id",
        }
        equal = {col: str(given[key]) for key, col in columns.items() if given.get(key) is not None}
        where = "".join(f"{column} = ? AND " for column in equal)
        cursor = ((before and get_checkpoint_id(before)) or "\U0010ffff", "", "")
        remaining = limit if limit is not None else float("inf")
        while rows := await fetch(
            self._database,
            f"{_SELECT} WHERE {where} (checkpoint_id, thread_id, ns) < (?, ?, ?) "
            f"ORDER BY checkpoint_id DESC, thread_id DESC, ns DESC LIMIT {_PAGE}",
            (*equal.values(), *cursor),
        ):
            for row in rows:
                if remaining <= 0:
                    return
                if not filter or filter.items() <= _unpack(row[4])[1].items():
                    remaining -= 1
                    yield await self._load(row)
            cursor = (row[2], row[0], row[1])

    async def _load(self, row: Row) -> CheckpointTuple:
        thread_id, ns, checkpoint_id, parent_id, packed = row
        checkpoint, metadata = _unpack(packed)
        writes = await fetch(
            self._database,
            "SELECT task_id, writes FROM oxy_writes "
            "WHERE thread_id = ? AND ns = ? AND checkpoint_id = ? ORDER BY task_path, task_id, idx",
            row[:3],
        )
        return CheckpointTuple(
            _address(thread_id, ns, checkpoint_id),
            checkpoint | {"id": checkpoint_id},
            metadata,
            _address(thread_id, ns, parent_id) if parent_id else None,
            [(task_id, *write) for task_id, packed in writes for write in _unpack(packed)],
        )

    async def aget_delta_channel_history(
        self, *, config: RunnableConfig, channels: Sequence[str]
    ) -> Mapping[str, DeltaChannelHistory]:
        if not get_checkpoint_id(config) and (latest := await self.aget_tuple(config)):
            config = latest.config
        target = get_checkpoint_id(config) or ""
        return {name: await self._history(*_place(config), name, target) for name in channels}

    async def _history(
        self, thread_id: str, ns: str, channel: str, target: str
    ) -> DeltaChannelHistory:
        key = (thread_id, ns, channel)
        known_id, known = self._histories.pop(key, ("", DeltaChannelHistory(writes=[])))
        place, listed = (thread_id, ns), channel_list([channel])
        rows = await fetch(
            self._database,
            _ANCESTORS,
            (*place, target, listed, *place, known_id, *place, listed),
        )
        history = DeltaChannelHistory(writes=[])
        oldest_id, has_snapshot, *_ = rows[0] if rows else (None, False)
        if has_snapshot:
            oldest = await self.aget_tuple(_address(thread_id, ns, oldest_id))
            if oldest:
                history["seed"] = oldest.checkpoint["channel_values"][channel]
        elif oldest_id == known_id:
            history = known
        history = history.copy()
        history["writes"] = history["writes"] + [
            (task_id, name, value)
            for _, _, task_id, packed in rows
            if task_id
            for name, value in _unpack(packed)
            if name == channel
        ]
        # A foreign reducer may change its values in place, so only the root's messages are kept.
        if not ns and channel == "messages":
            self._histories[key] = (target, history)
            if len(self._histories) > CACHED_HISTORIES:
                self._histories.popitem(last=False)
        return history

    async def adelete_thread(self, thread_id: str) -> None:
        self._histories.pop((str(thread_id), "", "messages"), None)
        for table in ("oxy_checkpoints", "oxy_writes"):
            self._database.enqueue(f"DELETE FROM {table} WHERE thread_id = ?", (str(thread_id),))
        for write in deletion_of_messages(str(thread_id)):
            self._database.enqueue(*write)
        await self._database.flush()

    # For a sync tool or a sync graph, which runs in another thread

    def _on_loop(
        self, method: Callable[..., Coroutine[Any, Any, T]], *args: object, **kw: object
    ) -> T:
        if threading.current_thread() is self._loop_thread:
            raise NotImplementedError(_ASYNC_ONLY)
        return asyncio.run_coroutine_threadsafe(method(*args, **kw), self._loop).result()

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return self._on_loop(self.aget_tuple, config)

    def put(self, *args: object, **kwargs: object) -> RunnableConfig:
        return self._on_loop(self.aput, *args, **kwargs)

    def put_writes(self, *args: object, **kwargs: object) -> None:
        self._on_loop(self.aput_writes, *args, **kwargs)

    def get_delta_channel_history(self, **kwargs: object) -> Mapping[str, DeltaChannelHistory]:
        return self._on_loop(self.aget_delta_channel_history, **kwargs)

    def delete_thread(self, thread_id: str) -> None:
        self._on_loop(self.adelete_thread, thread_id)

    def list(self, config: RunnableConfig | None, **filters: Any) -> Iterator[CheckpointTuple]:
        async def read() -> Iterator[CheckpointTuple]:
            return iter([saved async for saved in self.alist(config, **filters)])

        return self._on_loop(read)

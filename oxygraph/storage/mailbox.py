"""The events that have been sent to a trace. They are kept until its conversation is deleted."""

import time
from typing import Any, NamedTuple

from oxygraph.storage.database import Database, Write
from oxygraph.storage.packing import pack_exactly, unpack
from oxygraph.storage.runs import RunRecord

SENT_EVENT = "sent_event"  # a kind of document, in a folder for each trace
_OF_TRACE = f"FROM oxy_documents WHERE kind = '{SENT_EVENT}' AND folder = ?"


class SentEvent(NamedTuple):
    """One event for a trace."""

    key: str  # the same for two sendings that count as one
    name: str
    data: bytes  # packed
    by: str
    is_users: bool
    sent: float


class Mailbox:
    """One trace's events. Which of them its waits have taken is in its journal."""

    def __init__(self, database: Database, trace_id: str) -> None:
        self._database = database
        self._trace_id = trace_id

    async def add(self, event: SentEvent, run: RunRecord, beside: Write) -> bool:
        """Stores an event in one commit with `beside`. False if its key is taken."""
        sql = (
            f"INSERT INTO oxy_documents SELECT '{SENT_EVENT}', ?, ?, ?, ?, ? "
            "WHERE EXISTS (SELECT 1 FROM oxy_runs WHERE run_id = ?) "
            "ON CONFLICT (kind, folder, key) DO NOTHING RETURNING key"
        )
        body = pack_exactly([*event])
        params = (self._trace_id, event.key, run.thread_id, time.time(), body, self._trace_id)
        lock = self._database.lock(run.thread_id)  # as the deletion of the thread takes it
        return bool(await self._database.transaction([*lock, beside, (sql, params)]))

    async def take_over(self, trace_id: str) -> None:
        """Copies the events of the trace that this one retries."""
        sql = (
            "INSERT INTO oxy_documents SELECT kind, ?, key, thread_id, updated, body "
            f"{_OF_TRACE} ON CONFLICT (kind, folder, key) DO NOTHING"
        )
        await self._database.execute(sql, (self._trace_id, trace_id))

    async def read(self) -> list[SentEvent]:
        """Returns all of them, oldest first."""
        sql = f"SELECT body {_OF_TRACE} ORDER BY updated"
        rows: list[Any] = await self._database.fetch(sql, (self._trace_id,))
        return [SentEvent(*unpack(body)) for (body,) in rows]

"""The messages that users have sent to turns under way. A row lasts until a turn has taken it."""

from typing import NamedTuple

from oxygraph.storage.database import Database
from oxygraph.storage.packing import pack, unpack
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.workers import Workers

# A message that has started a turn has given it its id.
_IS_WAITING = "NOT EXISTS (SELECT 1 FROM oxy_runs WHERE run_id = message_id)"


class Message(NamedTuple):
    """What a user has said to a turn, as the input guards have left it."""

    id: str
    text: str
    by: str  # the sender's identity, or ""
    sent: float


class SteeringTable:
    """The messages that wait, each for one trace."""

    def __init__(self, database: Database, workers: Workers) -> None:
        self._database = database
        self._workers = workers
        # The traces that had messages after a ring of the bell. Others need no query till the next.
        self._known: tuple[object, set[str]] = (None, set())

    async def add(self, message: Message, run: RunRecord, most: int) -> bool:
        """Stores a message. False, with no change, if the trace is gone or so many wait for it."""
        sql = (
            "INSERT INTO oxy_steering SELECT ?, ?, ?, "
            "(SELECT coalesce(max(number), 0) + 1 FROM oxy_steering WHERE thread_id = ?), ? "
            "WHERE EXISTS (SELECT 1 FROM oxy_runs WHERE run_id = ?) "
            "AND (SELECT count(*) FROM oxy_steering WHERE trace_id = ?) < ? "
            "ON CONFLICT DO NOTHING RETURNING message_id"
        )
        trace_id, thread_id = run.trace_id, run.thread_id
        row = (message.id, trace_id, thread_id, thread_id, pack([*message]))
        adding = (sql, (*row, trace_id, trace_id, most))
        try:
            return bool(await self._database.transaction([*self._database.lock(thread_id), adding]))
        finally:
            self._workers.ring()

    async def waiting(self, trace_id: str) -> list[Message]:
        """Returns a trace's messages, oldest first. On SQLite, finding none takes no query."""
        if (ring := self._workers.last_ring()) is not None:
            known = self._known
            if known[0] != ring:
                known = self._known = (ring, {*await self.traces()})
            if trace_id not in known[1]:
                return []
        rows = await self._database.fetch(
            f"SELECT message FROM oxy_steering WHERE trace_id = ? AND {_IS_WAITING} "
            "ORDER BY number",
            (trace_id,),
        )
        return [Message(*unpack(message)) for (message,) in rows]

    async def traces(self) -> list[str]:
        """Returns the ids of the traces that have messages."""
        rows = await self._database.fetch("SELECT DISTINCT trace_id FROM oxy_steering")
        return [trace_id for (trace_id,) in rows]

    def remove(self, message: Message) -> None:
        """Deletes a message with the next commit."""
        self._database.enqueue("DELETE FROM oxy_steering WHERE message_id = ?", (message.id,))

    async def move(self, trace_id: str, to: str) -> None:
        """Gives a trace's messages to another, but for any that has started a turn."""
        started = f"DELETE FROM oxy_steering WHERE trace_id = ? AND NOT {_IS_WAITING}"
        moving = "UPDATE oxy_steering SET trace_id = ? WHERE trace_id = ?"
        try:
            await self._database.transaction([(started, (trace_id,)), (moving, (to, trace_id))])
        finally:
            self._workers.ring()

    async def clear(self, thread_id: str) -> None:
        """Deletes the messages of a conversation."""
        await self._database.execute("DELETE FROM oxy_steering WHERE thread_id = ?", (thread_id,))

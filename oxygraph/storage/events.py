"""Stored events. All that a run emitted between two commits is one row."""

from typing import NamedTuple

from oxygraph.storage.database import Database, Writer

_ROWS_PER_READ = 200


class Event(NamedTuple):
    id: int  # increases along a trace
    name: str  # "message" for chat events, "graph" for LangGraph's chunks, "close" at a run's end
    data: bytes  # one line of JSON


class EventTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def append(self, trace_id: str, events: list[Event], writer: Writer) -> None:
        lines = b"\n".join(b"%d\t%b\t%b" % (e.id, e.name.encode(), e.data) for e in events)
        self._database.enqueue(
            "INSERT INTO oxy_events VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
            (trace_id, events[-1].id, writer.run_id, lines),
            writer,
        )

    async def read(self, trace_id: str, run_id: str, after: int) -> list[Event]:
        """The next few events of one run."""
        rows = await self._database.fetch(
            "SELECT lines FROM oxy_events WHERE trace_id = ? AND last_id > ? AND run_id = ? "
            f"ORDER BY last_id LIMIT {_ROWS_PER_READ}",
            (trace_id, after, run_id),
        )
        fields = (line.split(b"\t", 2) for (lines,) in rows for line in lines.split(b"\n"))
        events = (Event(int(number), name.decode(), data) for number, name, data in fields)
        return [event for event in events if event.id > after]

    async def last_id(self, trace_id: str) -> int:
        ((last,),) = await self._database.fetch(
            "SELECT max(last_id) FROM oxy_events WHERE trace_id = ?", (trace_id,)
        )
        return int(last or 0)

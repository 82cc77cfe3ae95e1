"""Stored events. All that a run emitted between two commits is one row, unless it is large."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import orjson

from oxygraph.storage.database import Database, Writer
from oxygraph.storage.messages.reading import read_rows
from oxygraph.support.codec import to_kept_json

PORTION_BYTES = 2**18
"""About how much of a run's events a row holds, and a reader has in memory at a time."""

_INSERT = "INSERT INTO oxy_events VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
# The next rows that make up one portion. Sizes are added up first, so that no other row is loaded.
_READ = f"""
SELECT lines FROM oxy_events WHERE trace_id = ? AND last_id IN (
    SELECT last_id FROM (
        SELECT last_id, sum(size) OVER (ORDER BY last_id) - size AS earlier FROM (
            SELECT last_id, length(lines) AS size FROM oxy_events
            WHERE trace_id = ? AND last_id > ? AND run_id = ? ORDER BY last_id LIMIT 200
        ) AS next_rows
    ) AS added_up WHERE earlier < {PORTION_BYTES})
ORDER BY last_id"""


class Event(NamedTuple):
    """One event as it is stored: its number, its name and its JSON."""

    id: int  # increases along a trace
    name: str  # "message" for chat events, "graph" for LangGraph's chunks, "close" at a run's end
    data: bytes  # one line of JSON

    @classmethod
    def of(cls, id: int, name: str, data: object) -> "Event":
        """Returns the event with its data encoded."""
        return cls(id, name, to_kept_json(data))


def portions(events: Iterable[Event]) -> Iterator[list[Event]]:
    """The events in lists that each end as soon as they hold `PORTION_BYTES`."""
    portion, size = [], 0
    for event in events:
        portion.append(event)
        size += len(event.data)
        if size >= PORTION_BYTES:
            yield portion
            portion, size = [], 0
    if portion:
        yield portion


def as_json(events: Iterable[Event]) -> bytes:
    """The events as a row holds them: `[[id, name, data], ...]`."""
    items = [b"[%d,%b,%b]" % (id, orjson.dumps(name), data) for id, name, data in events]
    return b"[%b]" % b",".join(items)


class EventTable:
    """The table of events."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def append(self, trace_id: str, events: list[Event], writer: Writer) -> None:
        """Queues events for the next commit."""
        for row in portions(events):
            cell = writer.messages.json_cell(as_json(row), trace_id)
            self._database.enqueue_messages(writer.messages, writer)
            self._database.enqueue(_INSERT, (trace_id, row[-1].id, writer.run_id, cell), writer)

    async def read(self, trace_id: str, run_id: str, after: int) -> list[Event]:
        """The next portion of one run's events."""
        events: list[Event] = []
        size = 0
        for row in await self._database.fetch(_READ, (trace_id, trace_id, after, run_id)):
            ((stored,),) = await read_rows(self._database, [row])
            for id, name, data in stored:
                if id > after:
                    events.append(Event.of(id, name, data))
                    size += len(events[-1].data)
            if size >= PORTION_BYTES:  # rows are longer once their messages are put back
                break
        return events

    async def last_id(self, trace_id: str) -> int:
        """Returns the id of a trace's last stored event, or 0."""
        ((last,),) = await self._database.fetch(
            "SELECT max(last_id) FROM oxy_events WHERE trace_id = ?", (trace_id,)
        )
        return int(last or 0)

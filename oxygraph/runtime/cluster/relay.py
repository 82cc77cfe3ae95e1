"""Carries committed events to the other processes' readers.

The database stays the record. A relay only saves readers the query, so it may lose a message.
"""

from collections.abc import AsyncIterator
from typing import NamedTuple, Protocol

import orjson

from oxygraph.storage.database import Writer
from oxygraph.storage.events import Event, EventTable
from oxygraph.storage.postgres.database import PostgresDatabase


class Batch(NamedTuple):
    """What one run emitted between two commits."""

    run_id: str
    events: list[Event]  # empty if they were too large to carry

    def encode(self, limit: int) -> bytes:
        """Returns the batch as JSON. If that is over `limit` bytes, the events are left out."""
        events = [(event.id, event.name, event.data.decode()) for event in self.events]
        whole = orjson.dumps([self.run_id, events])
        return whole if len(whole) <= limit else orjson.dumps([self.run_id, []])

    @classmethod
    def decode(cls, message: str | bytes) -> "Batch":
        """Reads what `encode` wrote."""
        run_id, events = orjson.loads(message)
        return cls(run_id, [Event(number, name, data.encode()) for number, name, data in events])


class Relay(Protocol):
    """A way to send committed events to the other processes."""

    def publish(self, batch: Batch, writer: Writer) -> None:
        """Sends the batch after the next commit, unless a later attempt has taken the run over."""

    def subscribe(self) -> AsyncIterator[Batch | None]:
        """Yields the batches of all runs, and None whenever some may have been missed."""


class PostgresRelay:
    """A relay that sends events by LISTEN and NOTIFY."""

    _CHANNEL = "oxygraph_events"
    _MAX_BYTES = 7999  # PostgreSQL's limit

    def __init__(self, database: PostgresDatabase) -> None:
        self._database = database

    def publish(self, batch: Batch, writer: Writer) -> None:
        """Sends a batch with the next commit, by NOTIFY."""
        message = batch.encode(self._MAX_BYTES).decode()
        self._database.notify(self._CHANNEL, message, writer)

    async def subscribe(self) -> AsyncIterator[Batch | None]:
        """Yields each batch, and None whenever some may have been missed."""
        async for message in self._database.server.listen(self._CHANNEL):
            yield None if message is None else Batch.decode(message)


class RelayedEvents(EventTable):
    """The table of events, which also publishes each batch that it stores."""

    def __init__(self, database: PostgresDatabase, relay: Relay) -> None:
        super().__init__(database)
        self._relay = relay

    def append(self, trace_id: str, events: list[Event], writer: Writer) -> None:
        super().append(trace_id, events, writer)
        self._relay.publish(Batch(writer.run_id, events), writer)

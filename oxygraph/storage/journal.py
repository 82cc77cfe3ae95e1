"""A trace's journal entries: what its code did between its calls, in the order of doing it."""

from typing import Any

from oxygraph.errors import StorageError
from oxygraph.storage.database import Database, Writer
from oxygraph.storage.messages.reading import fetch
from oxygraph.storage.messages.writing import MessageWriter
from oxygraph.storage.packing import pack_exactly, unpack

Entry = list[Any]  # a kind, then its fields; `nodes/calls/journal.py` lists them


class JournalTable:
    """A row holds the entries of one commit. They name calls by key, so a copy needs no change."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def append(
        self,
        trace_id: str,
        first: int,
        entries: list[Entry],
        messages: MessageWriter,
        writer: Writer | None = None,
    ) -> None:
        """Enqueues entries for the next commit. `first` counts those that the trace has."""
        row = (trace_id, first, messages.packed_cell(pack_exactly(entries), trace_id))
        self._database.enqueue_messages(messages, writer)
        self._database.enqueue("INSERT INTO oxy_journal VALUES (?, ?, ?)", row, writer)

    async def of_trace(self, trace_id: str) -> list[Entry]:
        """Returns a trace's journal entries, in the order in which they were added."""
        rows = await fetch(
            self._database,
            "SELECT entries FROM oxy_journal WHERE trace_id = ? ORDER BY first_entry",
            (trace_id,),
        )
        try:
            return [entry for (entries,) in rows for entry in unpack(entries)]
        except (ValueError, NotImplementedError) as error:
            raise StorageError(
                f"The journal of the trace {trace_id!r} is damaged ({error}). Restore a backup."
            ) from None

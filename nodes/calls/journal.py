"""The calls of one trace. A call that is finished here is replayed, never run again."""

from collections import defaultdict
from collections.abc import Iterable
from hashlib import blake2b

from oxygraph.schemas import OxyState
from oxygraph.storage.calls import CallRecord, CallTable


def digest(*parts: str | bytes) -> str:
    data = (part if isinstance(part, bytes) else part.encode(errors="replace") for part in parts)
    return blake2b(b"\0".join(data), digest_size=16).hexdigest()


def node_id_of(trace_id: str, call_key: str) -> str:
    return digest(trace_id, call_key)


class Journal:
    def __init__(self, table: CallTable, records: Iterable[CallRecord] = ()) -> None:
        self.save = table.save
        self.records: dict[str, CallRecord] = {}
        self._children: defaultdict[str, list[CallRecord]] = defaultdict(list)
        for record in records:
            self.add(record)

    def add(self, record: CallRecord) -> None:
        self.records[record.call_key] = record
        self._children[record.father_node_id].append(record)

    def children(self, node_id: str) -> list[CallRecord]:
        return self._children.get(node_id, [])

    def reopen_failures(self, node_id: str) -> None:
        """Before a retry: lets the calls whose failure ended this one run again.

        A failure that later calls have built on stays as it is, like any other finished call.
        """
        children = self.children(node_id)
        last_start = max((child.started for child in children), default=0.0)
        for child in children:
            if child.state is OxyState.FAILED and child.finished and child.finished >= last_start:
                child.finished = child.result = None
                self.reopen_failures(child.node_id)

    def close(self) -> None:
        """Once the trace is over, nothing is still running, and unsaved calls leave no data."""
        for record in self.records.values():
            if not record.is_saved:
                record.input = record.output = record.result = None
            elif record.finished:
                continue
            if not record.finished:
                record.state = OxyState.CANCELED
            self.save(record)

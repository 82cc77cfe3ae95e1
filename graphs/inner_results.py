"""The results of a user's graph's finished calls, and which new call each of them belongs to."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any, NoReturn

from langgraph.errors import GraphBubbleUp

from oxygraph.errors import StorageError
from oxygraph.nodes.context import CallContext
from oxygraph.schemas import OxyState
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.packing import pack, pack_exactly, unpack
from oxygraph.storage.values.errors import error_fields, error_from
from oxygraph.support.digests import digest

FOR_REPLAY = "for_replay"  # a key of a record's result
_NO_RESULTS = (GraphBubbleUp, StorageError)


@dataclass
class Plan:
    """The record that a call is to have, or the result that this record has already."""

    key: str
    identity: str  # stands for its node's place and all that it asks
    known: Callable[[], Any] | None = None
    branch: str = ""  # the name under which a tool's questions and calls are journalled
    is_replayable: bool = True
    outcome: bytes | None = None

    def drop(self) -> None:
        """Has the call made again whenever its node runs again."""
        self.is_replayable = False

    def keep(self, outcome: object) -> None:
        """Packs what the call has returned or raised, before its node can change that."""
        if not self.is_replayable:
            return
        if not isinstance(outcome, BaseException):
            with suppress(TypeError):  # the node needs the value itself, so the call is made again
                self.outcome = pack_exactly(["returned", outcome])
        elif isinstance(outcome, Exception) and not isinstance(outcome, _NO_RESULTS):
            self.outcome = pack(["raised", fields]) if (fields := error_fields(outcome)) else None

    def for_record(self) -> dict[str, object]:
        """Returns what a later run needs of the call."""
        return {"identity": self.identity, "outcome": self.outcome, "branch": self.branch}


class Results:
    """Those of one call of a `GraphAgent`. Any thread may use `plan` and `try_again`."""

    def __init__(self, call: CallContext, records: dict[str, CallRecord]) -> None:
        self._call, self._records = call, records
        self._lock = threading.Lock()
        self._taken: set[str] = set()  # the keys that calls of this run have
        self._numbers: dict[str, dict[str, Iterator[int]]] = {}  # by identity, and then by task
        self._spare: dict[str, dict[str, None]] = {}  # by identity: the keys not yet taken
        self._by_node: dict[str, list[Plan]] = {}
        kept = {key: _kept(record) for key, record in records.items()}
        shown = (records[key].started for key in kept if kept[key].get("precedes_pause"))
        self._paused = max(shown, default=0.0)
        for key, each in kept.items():
            self._spare.setdefault(each.get("identity", ""), {})[key] = None
        self.spent = {kept[r.call_key].get("branch") for r in _completed([*records.values()])}
        """The branches of the tools that had finished when this run began."""
        tried = [r for r in records.values() if r.finished and r.finished <= call.graph.retried]
        self.forget([r for r in tried if r.state is OxyState.FAILED] + self._stale(tried))

    def plan(self, identity: str, node: str, task: str) -> Plan:
        """Finds the record for a call, which a task within a running node makes.

        Equal calls get the records of their own tasks first. But tasks may share out their work
        in another way each time, and that must repeat nothing.
        """
        with self._lock:
            plans = self._candidates(identity, task)
            plan = next(p for p in plans if p.known or not self._has_finished(p.key))
            self._by_node.setdefault(node, []).append(plan)
            return plan

    def try_again(self, node: str) -> list[CallRecord]:
        """Offers a node that has failed its results again. Returns the records to `forget`."""
        with self._lock:
            plans = [p for p in self._by_node.pop(node, ()) if p.key in self._records]
            records = [self._records[plan.key] for plan in plans]
            stale = self._stale(records)
            lasting = {r.call_key for r in _completed(records)} - {r.call_key for r in stale}
            for plan in plans:
                self._numbers.pop(plan.identity, None)
                if plan.key in lasting:
                    self._taken.discard(plan.key)
                    self._spare.setdefault(plan.identity, {})[plan.key] = None
            return stale

    def forget(self, records: list[CallRecord]) -> None:
        """Has these calls made again by any later run."""
        for record in records:
            if _kept(record):
                self._rewrite(record, {})

    def note_pause(self) -> None:
        """A person may approve what the models have written so far, so no retry asks them anew."""
        done = _completed([*self._records.values()])
        if last := max(done, key=lambda record: record.started, default=None):
            self._rewrite(last, _kept(last) | {"precedes_pause": True})

    def _stale(self, records: list[CallRecord]) -> list[CallRecord]:
        """Returns the models' replies after the last tool or pause, which may be why it failed."""
        done = _completed(records)
        settled = max([self._paused, *(r.started for r in done if r.node_type == "tool")])
        return [record for record in done if record.started > settled]

    def _candidates(self, identity: str, task: str) -> Iterator[Plan]:
        spare = self._spare.get(identity, {})
        numbers = self._numbers.setdefault(identity, {}).setdefault(task, count())
        while True:
            key = digest(self._call.record.call_key, identity, task, str(next(numbers)))
            if key not in self._records and spare:
                key = next(iter(spare))
            spare.pop(key, None)
            if key not in self._taken:
                self._taken.add(key)
                yield Plan(key, identity, _replay_of(self._records.get(key)))

    def _has_finished(self, key: str) -> bool:
        return key in self._records and bool(self._records[key].finished)

    def _rewrite(self, record: CallRecord, kept: dict[str, Any]) -> None:
        if record.result:
            record.result = pack(unpack(record.result) | {FOR_REPLAY: kept})
            self._call.save_callee(record)


def _completed(records: list[CallRecord]) -> list[CallRecord]:
    return [record for record in records if record.state is OxyState.COMPLETED]


def _kept(record: CallRecord) -> dict[str, Any]:
    return dict(unpack(record.result).get(FOR_REPLAY, {})) if record.result else {}


def _replay_of(record: CallRecord | None) -> Callable[[], Any] | None:
    """Returns a function that ends as a finished call did, if that can be."""
    if not (record and (packed := _kept(record).get("outcome"))):
        return None
    how, outcome = unpack(packed, f"the result of {record.callee!r}")
    if how == "returned":
        return lambda: outcome
    with suppress(LookupError):
        return partial(_raise, error_from(outcome))
    return None


def _raise(error: Exception) -> NoReturn:
    raise error

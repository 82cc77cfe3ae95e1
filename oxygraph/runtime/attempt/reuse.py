"""Decides which calls of a trace a restart or a retry reuses, and which it leaves behind.

Invariants:

1. An undone call is never reused.
2. A graph's step is replayed by its place, whatever its arguments. So none is reused that came
   after a call which runs again. A step of code is reused only if its arguments are the same.
"""

from collections.abc import Iterator
from math import inf, nextafter

from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.calls.undone import UNDOES, UNDONE, has_mark, undo_key
from oxygraph.nodes.waits import EVENT
from oxygraph.nodes.workspace.tool import WORKSPACE
from oxygraph.schemas import OxyState
from oxygraph.storage.calls import CallRecord


def _has_expired(record: CallRecord) -> bool:
    """Whether nobody has decided on a call in time. That is no answer, so a retry asks anew."""
    return record.state is OxyState.SKIPPED and has_mark(record, "expired")


class Reuse:
    """Sorts a trace's calls for a restart at `target`, or without one for a retry."""

    def __init__(self, journal: Journal, target: CallRecord | None = None) -> None:
        self.journal = journal
        self.kept: list[CallRecord] = []
        """The calls that are reused, with all below them."""
        self.reopened: dict[str, float] = {}
        """By key, the calls that go on, and the time up to which their steps are reused."""
        self.targets: list[CallRecord] = []
        """The calls that it goes on from."""
        self.later: list[CallRecord] = []
        """The calls that were made after a target had ended, or to clean up after a failure."""
        self.dropped: list[CallRecord] = []
        """The earlier calls that cannot be reused in their place."""
        self.lost: list[CallRecord] = []
        """Those of them whose result was not kept."""
        self._target = target
        self._on_the_way: set[str] = set()
        self._steps = {
            step.id: step.made
            for tracks in journal.tracks.values()
            for track in tracks.values()
            for step in track.steps
        }
        by_id = {record.node_id: record for record in journal.records.values()}
        while target:
            self._on_the_way.add(target.call_key)
            target = by_id.get(target.father_node_id)
        # A restart within the cleaning up reuses what came before it there.
        self._cleanups = set() if self._on_the_way & journal.cleanups else journal.cleanups
        for root in journal.children(""):
            self._run_again(root, inf if self._target is None else self._target.finished or inf)

    def is_step_of_code(self, record: CallRecord) -> bool:
        """Returns whether a user's code has made the call, and not a graph's node."""
        return record.call_key in self._steps

    def callees(self, record: CallRecord) -> list[CallRecord]:
        """Returns the calls that one call has made. Its undo is not among them."""
        undo = undo_key(record.call_key)
        return [each for each in self.journal.children(record.node_id) if each.call_key != undo]

    def walk(self, *records: CallRecord) -> Iterator[CallRecord]:
        """Yields the calls and all below them, without undos."""
        for record in records:
            yield record
            yield from self.walk(*self.callees(record))

    def has_acted(self, record: CallRecord) -> bool:
        """Returns whether a call may have had an effect of its own, which still stands."""
        # A change to the workspace stays behind with its trace.
        if record.node_type == "llm" or has_mark(record, UNDONE, UNDOES, "edited", WORKSPACE):
            return False
        # An agent with no callees, such as a remote one, acts through tools that we do not see.
        is_leaf = record.state is OxyState.COMPLETED and not self.callees(record)
        return is_leaf or self.journal.has_open_start(record.call_key)

    def acts_among(self, records: list[CallRecord]) -> list[CallRecord]:
        """Returns those of the calls, and of the calls below them, that have acted."""
        return [record for record in self.walk(*records) if self.has_acted(record)]

    def causes(self, record: CallRecord) -> list[CallRecord]:
        """Returns the callees whose failures have made a call fail."""
        callees = self.callees(record)
        if record.state is not OxyState.FAILED or record.node_type == "llm":
            return []  # a model deserves another chance before its fallbacks do
        succeeded = {c.callee: c.started for c in callees if c.state is OxyState.COMPLETED}
        failed = [
            callee
            for callee in callees
            if (callee.state is OxyState.FAILED or _has_expired(callee))
            and callee.call_key not in self.journal.cleanups
            and (
                # Code may clean up before it gives up, but a graph that went on has recovered.
                succeeded.get(callee.callee, 0) <= (callee.finished or inf)
                if self.is_step_of_code(callee)
                else (callee.finished or inf) >= callees[-1].started
            )
        ]
        return [callee for callee in failed if (callee.finished or inf) >= failed[-1].started]

    def _timed_out(self, record: CallRecord, causes: list[CallRecord]) -> tuple[float, float]:
        """Returns when the wait whose timeout has failed a call began, and when it timed out.

        A timeout that the code has gone on from is not that one. Sleeps beside it do not count.
        """
        journal = self.journal
        ended = {
            id: (wait, journal.answered[id][1])
            for id, wait in journal.waits.items()
            if wait.call_key == record.call_key and id in journal.woken and id in journal.answered
        }
        progress = [cause.started for cause in causes]
        progress += [end if journal.woken[id] else wait.began for id, (wait, end) in ended.items()]
        spans = [
            (nextafter(self._steps[id], 0), end)
            for id, (wait, end) in ended.items()
            if wait.value["type"] == EVENT and not journal.woken[id] and id in self._steps
            if end >= max(progress) and record.state is OxyState.FAILED
        ]
        return min(spans, default=(inf, -inf))

    def _run_again(self, record: CallRecord, until: float) -> None:
        callees = self.callees(record)
        has_waited = any(wait.call_key == record.call_key for wait in self.journal.waits.values())
        is_leaf = not (callees or has_waited or (record.node_type == "agent" and not self._target))
        if record is self._target or record.node_type == "llm" or is_leaf:
            self.targets.append(record)
            return
        causes = [] if self._target else self.causes(record)
        timed_out = -inf
        if not self._target:
            began, timed_out = self._timed_out(record, causes)
            until = min([began, *(cause.finished or inf for cause in causes)])
        self.reopened[record.call_key] = until
        again = self._on_the_way | {cause.call_key for cause in causes}
        stale = inf
        if not (self._target or causes) and record.state is OxyState.FAILED:
            # The agent has failed by itself, so its model is asked anew after its last tool.
            stale = max((c.started for c in callees if c.node_type != "llm"), default=0.0)
        for callee in callees:
            has_undone = any(has_mark(each, UNDONE) for each in self.walk(callee))
            is_late = callee.started >= until or callee.call_key in self._cleanups
            if is_late and callee.call_key not in again:
                # A call beside a wait, such as a reminder, came before the wait's failure.
                (self.dropped if callee.started < timed_out else self.later).append(callee)
            elif callee.started > stale and not self.is_step_of_code(callee):
                self.dropped.append(callee)
            elif callee.call_key in again or not callee.finished:
                self._run_again(callee, until)
            elif has_mark(callee, UNDONE):
                self.dropped.append(callee)
            elif callee.result is None:
                self.dropped.append(callee)
                self.lost.append(callee)
                stale = min(stale, callee.finished)
            elif has_undone:
                self._run_again(callee, until)
            else:
                self.kept += self.walk(callee)
            if has_undone:
                stale = min(stale, callee.finished or inf)

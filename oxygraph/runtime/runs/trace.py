"""A trace as people read it: the call tree, with inputs, outputs, times and tokens."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import orjson

from oxygraph.errors import OutcomeUnknown
from oxygraph.nodes.calls.effects import was_cut_off
from oxygraph.nodes.calls.journal import FAILED_TRY, STOPPED, Journal
from oxygraph.nodes.calls.undone import NOT_UNDONE, UNDOES, UNDONE
from oxygraph.nodes.observing.usage import total_usage
from oxygraph.schemas import OxyState
from oxygraph.storage.backend import Storage
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.journal import Entry
from oxygraph.storage.packing import unpack
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import to_json

# The keys of `extra` that a list shows.
_MARKS = ("reused", "edited", "edited_call", "summary", "answered_by", UNDONE, UNDOES, NOT_UNDONE)


def timestamp(seconds: float) -> str:
    """Formats a Unix time as ISO 8601, in UTC."""
    return datetime.fromtimestamp(seconds, UTC).isoformat()


class TraceNode:
    """One call in a trace, with its input, its output and the calls that it made."""

    def __init__(self, record: CallRecord, group_id: str = "") -> None:
        self._record = record
        self.node_id = record.node_id
        """The call's id."""
        self.trace_id = record.trace_id
        """The turn that it is a part of."""
        self.group_id = group_id
        """That turn's conversation."""
        self.father_node_id = record.father_node_id
        """The id of the call that made it."""
        self.node_type = record.node_type
        """The callee's `category`: `llm`, `tool` or `agent`."""
        self.caller = record.caller
        """The name of the component that made the call, or `user`."""
        self.callee = record.callee
        """The name of the component that was called."""
        self.state = record.state
        """Where the call stands."""
        self.started = record.started
        """When it started, in seconds since the epoch."""
        self.finished = record.finished
        """When it ended, or None."""
        outcome = orjson.loads(record.output or b"{}")
        self.output: Any = outcome.get("output")
        """What it returned."""
        self.extra: dict[str, Any] = outcome.get("extra", {})
        """The `extra` of its response."""
        self.approval: dict[str, Any] | None = None
        """Once a person has decided on this call: `{"decision", "by", "at"}`."""
        self.failed_tries: list[dict[str, str]] = []
        """Each try after which it was tried again: `{"error", "at"}`."""
        self.waits: list[dict[str, Any]] = []
        """Each sleep or wait for an event: its pause's value, and `began`, `ended` and `ended_by`.

        `ended_by` is "time", "event" or "answer". An event or an answer also says who it was `by`.
        """
        self.children: list[TraceNode] = []
        """The calls that it made."""

    def __repr__(self) -> str:
        return f"<{self.node_type} {self.callee!r} {self.state.name} {self.node_id}>"

    @property
    def input(self) -> dict[str, Any]:
        """The call's arguments. For a model, they hold the full prompt."""
        return dict(
            orjson.loads(to_json(self._record.input or {}))
        )  # a copy: prompts share messages

    @property
    def seconds(self) -> float | None:
        """How long the call took, or None if it has not ended."""
        return self.finished and self.finished - self.started

    @property
    def usage(self) -> dict[str, Any]:
        """The tokens and dollars of this call and all below it."""
        return total_usage(node._record for node in self.walk())

    @property
    def has_attachments(self) -> bool:
        """Whether the output is an `OxyOutput`. As JSON, a tool's own dict may look the same."""
        output, result = self.output, self._record.result
        if not (result and isinstance(output, dict) and output.keys() == {"result", "attachments"}):
            return False
        stored = unpack(result)
        return "attachments" in stored.get("unformatted", stored)

    def walk(self) -> list["TraceNode"]:
        """Returns this call and all calls below it, each before its children."""
        return [self, *(node for child in self.children for node in child.walk())]

    def to_dict(self, with_data: bool = True) -> dict[str, Any]:
        """Returns the call in OxyGent's format. Without data, it has no input or output."""
        record = self._record
        node: dict[str, Any] = {
            "node_id": self.node_id,
            "node_type": self.node_type,
            "trace_id": record.trace_id,
            "caller": self.caller,
            "callee": self.callee,
            "father_node_id": self.father_node_id,
            "call_stack": record.call_stack,
            "state": self.state.value,
            "usage": self.usage,
            "create_time": timestamp(self.started),
            "update_time": timestamp(self.finished or self.started),
        }
        if self.approval:
            node["approval"] = self.approval
        if self.waits:
            node["waits"] = self.waits
        if self.failed_tries:
            node["failed_tries"] = self.failed_tries
        if self._passes_a_failure_on():
            node["is_callees_failure"] = True
        if not with_data:
            marks: dict[str, object] = {mark: True for mark in _MARKS if mark in self.extra}
            is_unknown = self.extra.get("outcome") == "unknown"
            return node | {"extra": marks | dict(OutcomeUnknown.extra if is_unknown else {})}
        if self.has_attachments:
            node["has_attachments"] = True
        arguments = record.input or {}
        return node | {"input": arguments, "output": self.output, "extra": self.extra}

    def _passes_a_failure_on(self) -> bool:
        """Whether the call has failed with a callee's error, and not with one of its own."""
        if self.state is not OxyState.FAILED:
            return False
        error, *causes = (
            str(node.extra.get("error", node.output))
            for node in (self, *self.children)
            if node.state is OxyState.FAILED
        )
        return any(error == c or error.endswith(f" did not answer: {c}") for c in causes)


@dataclass
class Trace:
    """All the calls of one turn, as a tree. It draws itself in a notebook."""

    trace_id: str
    """The turn's id."""
    group_id: str
    """The conversation's id."""
    state: OxyState
    """Where the turn stands."""
    nodes: list[TraceNode] = field(repr=False)
    """All calls, in the order in which they started."""
    roots: list[TraceNode] = field(repr=False)
    """The calls that no other call made."""
    usage: dict[str, Any]
    """The tokens and dollars of all its model calls."""
    interrupts: list[dict[str, Any]]
    """The questions that a paused turn waits on."""
    retry_of: str | None = None
    """The id of the failed turn that this one retries, if it does."""
    user: str = ""
    """Whose turn it is, or "" if it is the program's own."""
    steering: list[dict[str, Any]] = field(default_factory=list)
    """The messages from `mas.steer`, oldest first: `{"text", "by", "sent", "joined"}`.

    `joined` is None while a message waits. One that goes on to the next turn is shown there.
    """

    def find(self, callee: str) -> list[TraceNode]:
        """Returns the calls of one component, in the order in which they started."""
        return [node for node in self.nodes if node.callee == callee]

    def _repr_svg_(self) -> str:
        from oxygraph.drawing import draw_trace

        return draw_trace(self)


async def read_trace(storage: Storage, run: RunRecord) -> Trace:
    """Reads a turn's call tree.

    An unsaved call is left out, and its callees move up to its caller.
    """
    records = await storage.calls.of_trace(run.trace_id)
    nodes: list[TraceNode] = []
    roots: list[TraceNode] = []
    shown_as: dict[str, TraceNode | None] = {}
    for record in records:
        father = shown_as[record.node_id] = shown_as.get(record.father_node_id)
        if record.is_saved:
            node = shown_as[record.node_id] = TraceNode(record, run.thread_id)
            node.father_node_id = father.node_id if father else ""
            (father.children if father else roots).append(node)
            nodes.append(node)
    entries = await storage.journal.of_trace(run.trace_id)
    by_call = {node._record.call_key: node for node in nodes}
    _add_failures_and_stops(by_call, entries, run)
    journal = Journal(storage, run.trace_id, (), entries)
    for node in nodes:
        is_running = run.is_active and node.state is OxyState.RUNNING
        is_asking = journal.relayed.get(node._record.call_key) and (run.is_active or run.is_paused)
        if was_cut_off(journal, node._record) and not (is_running or is_asking):
            node.extra |= OutcomeUnknown.extra
    for name, answers in journal.patches.items():
        for (key, _, _), answer in answers.items():
            if key in by_call:
                patched = by_call[key].extra.setdefault("patched", {})
                patched[name] = answer and patched.get(name, True)
    for id, wait in journal.waits.items():
        if wait.call_key in by_call:
            by_call[wait.call_key].waits.append(_wait_view(journal, id))
    for key, approval in _decisions(journal):
        if key in by_call:
            by_call[key].approval = approval
    usage = total_usage(records)
    trace = Trace(run.trace_id, run.thread_id, run.state, nodes, roots, usage, run.interrupts)
    trace.user, trace.retry_of = run.owner, run.retry_of
    trace.steering = await _steering(storage, journal)
    return trace


async def _steering(storage: Storage, journal: Journal) -> list[dict[str, Any]]:
    joined = {each.message: timestamp(each.joined) for each in journal.steering}
    messages = dict.fromkeys([*joined, *await storage.steering.waiting(journal.trace_id)])
    return [
        {"text": m.text, "by": m.by, "sent": timestamp(m.sent), "joined": joined.get(m)}
        for m in messages
    ]


def _add_failures_and_stops(
    nodes: dict[str, TraceNode], entries: list[Entry], run: RunRecord
) -> None:
    """Gives calls their failed tries, and cancelled ones their end."""
    stops = {}
    for kind, made, key, *fields in entries:
        if kind == FAILED_TRY and key in nodes:
            nodes[key].failed_tries.append({"error": fields[0], "at": timestamp(made)})
        elif kind == STOPPED:
            stops[key] = made
    for key, node in nodes.items():
        if node.state is OxyState.CANCELED and not node.finished:
            node.finished = stops.get(key, None if run.is_active else run.updated)


def _wait_view(journal: Journal, id: str) -> dict[str, Any]:
    wait = journal.waits[id]
    view = wait.value | {"began": timestamp(wait.began), "ended": None, "ended_by": None}
    if id not in journal.answered:
        return view
    by, at = journal.answered[id]
    cause = "answer" if id not in journal.woken else "event" if journal.woken[id] else "time"
    return view | {"ended": timestamp(at), "ended_by": cause} | ({"by": by} if by else {})


def _decisions(journal: Journal) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yields each decided approval, with the key of its call."""
    for (key, _), (id, _) in journal.approvals.items():
        if journal.values.get(id):  # a refused answer leaves none
            by, at = journal.answered[id]
            match unpack(journal.values[id]):
                case {"decisions": [decision]}:
                    yield key, {"decision": decision, "by": by, "at": timestamp(at)}

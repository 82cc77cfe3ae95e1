"""All that a trace has done: its calls, and what its code did between them.

Each call has a record. The rest is a list of entries, of the kinds in `Kind`, which this module
reads into the indexes that replay needs.

Invariants:

1. Entries are only ever added, and are stored in order. So a crash leaves a prefix of them.
2. A record is stored no earlier than the entries that led to it.
3. A new entry passes through the same `_read` as a stored one. So a later attempt builds the same
   indexes.
"""

import asyncio
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from oxygraph.errors import StorageError
from oxygraph.schemas import OxyState
from oxygraph.storage.backend import Storage
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.database import Writer, current_writer
from oxygraph.storage.journal import Entry
from oxygraph.storage.mailbox import Mailbox
from oxygraph.storage.steering import Message
from oxygraph.support.digests import digest

if TYPE_CHECKING:
    from oxygraph.nodes.calls.block import Block
    from oxygraph.nodes.calls.call import Call

FORK = "\n"  # between the parts of a branch's id

# An entry is `[kind, time, call key, *fields]`. These names and fields are stored, so they stay.
Kind = Literal[
    # Of a call
    "tries",  # *Tries: a new generation has begun
    "approval",  # generation, renewal or `RELAYED` occasion, question id, packed question
    "began",  # a tool's work is about to begin
    "ended",  # that work has failed or paused
    "cleanup",  # code has made the call while it handled the error that ended that code
    "key",  # the idempotency key that it takes over from another call
    "seconds",  # how long the call has worked, if that is limited
    "headers",  # the names of the HTTP headers that the call has had, by key
    "patch",  # block's name, branch's id, name of a change, what `request.patched` returned
    "steered",  # position of the agent's node, then the fields of a user's `Message`
    "counted",  # the call has been counted towards its user's daily limits
    "files",  # step of the root graph, changes to the workspace; the key is "" for an attachment
    "output_file",  # hash of its file name, its stored name, whether it is surely for the user
    "failed_try",  # the error; only the trace shows it
    "stopped",  # the call was cancelled; only the trace shows it
    "wait",  # question id, and the value of a sleep or of a wait for an event
    # Of the whole trace
    "woke",  # question id, and the key of the event that ended the wait, or "" if its time did
    "answer",  # question id, packed answer, and who gave it if that is known
    "result",  # step id, packed value of a task or of a validated answer
    "version",  # cell, number, step of the root graph, *Version
    "copied",  # the trace that the entries before this one were copied from
    # Of a branch. The fields begin with its generation, its block's name and its own id.
    "step",  # the first five fields of `Step`
    "dropped",  # the position of a step that the code has stopped waiting for
    "forks",  # how many tasks the branch has started, by name
    "visit",  # id of the step before, cell, index, *Visit
]
BEGAN: Kind = "began"
ENDED: Kind = "ended"
KEY: Kind = "key"
HEADERS: Kind = "headers"
FAILED_TRY: Kind = "failed_try"
STOPPED: Kind = "stopped"
COPIED: Kind = "copied"
FILES: Kind = "files"
RELAYED = "asks "  # begins the occasion of a question that comes from a tool's work

Place = tuple[str, int, str]  # a block: its call's key, its generation and its name


@dataclass(slots=True)
class Step:
    """One journalled action of a branch: a call, a question or a `@task`."""

    kind: Literal["call", "question", "task"]
    name: str
    fingerprint: str  # a hash of the arguments; an empty one matches any
    shown: str  # the arguments in brief, for an error message
    id: str = ""  # a call's key, a question's interrupt id, or the key of a task's value
    made: float = 0.0
    was_dropped: bool = False  # the code stopped waiting for it, as `wait_for` does

    def fits(self, other: "Step") -> bool:
        """Returns whether another step has the same kind, name and arguments."""
        is_same = (self.kind, self.name) == (other.kind, other.name)
        return is_same and self.fingerprint in ("", other.fingerprint)


class Wait(NamedTuple):
    """A sleep, or a wait for an event, as the code first reached it."""

    call_key: str
    began: float
    value: dict[str, Any]


class Visit(NamedTuple):
    """Accesses by one branch to one entry of the data, with no other branch in between."""

    start: int  # the version that it found
    accesses: int
    end: int  # the version that it left


class Version(NamedTuple):
    """One value that an entry of the data has had. Version 0 is what the turn began with."""

    packed: bytes | None  # None if it was deleted, or cannot be stored
    assigned: int  # the version that put this object there; later ones changed it in place
    is_given: bool = False  # the value was supplied by a resume


class Steered(NamedTuple):
    """A user's message that has joined the turn."""

    call_key: str  # of the agent that took it
    position: str  # of that agent's node
    joined: float
    message: Message


@dataclass(slots=True)
class Track:
    """What one branch did."""

    steps: list[Step] = field(default_factory=list)
    forks: dict[str, int] = field(default_factory=dict)  # how many tasks it started, by name
    children: set[str] = field(default_factory=set)  # the child branches that took steps
    visits: dict[tuple[str, str], list[Visit]] = field(default_factory=dict)  # by step and entry


class Tries(NamedTuple):
    """How often a call has begun anew. Each new beginning is a generation."""

    opened: int = 0  # the generation in which its hooks last began
    generation: int = 0
    failures: int = 0  # since it was opened
    retried: float = 0.0  # calls below it that failed before this time are tried again


_FIRST_TRY = Tries()


class Importer(Protocol):
    """Adds the entries that a trace of an older stored format lacks, as its code reaches them."""

    def enter_call(self, call: "Call") -> None:
        """Runs before a call is made or replayed."""

    def open_block(self, block: "Block") -> None:
        """Runs before a block's code."""

    def close_block(self, block: "Block") -> None:
        """Runs after a block's code."""


class Journal:
    """One trace's records and entries. A call that is finished here is never run again."""

    def __init__(
        self,
        storage: Storage,
        trace_id: str,
        records: Iterable[CallRecord] = (),
        entries: Iterable[Entry] = (),
    ) -> None:
        self.trace_id = trace_id
        self.nonce = ""  # that of the trace's `RunSpec`; set it before asking for idempotency keys
        self.records: dict[str, CallRecord] = {}
        self.tracks: defaultdict[Place, dict[str, Track]] = defaultdict(dict)
        self.values: dict[str, bytes] = {}  # answers and tasks' results, by step id
        self.answered: dict[str, tuple[str, float]] = {}  # who gave each answer, and when
        self.seconds: dict[str, float] = {}  # by call: how long it has worked, if that is limited
        self.questions: set[str] = set()
        self.waits: dict[str, Wait] = {}  # by question id
        self.woken: dict[str, str] = {}  # by question id: what the entry "woke" holds
        # By call, and by its generation or the name of that generation's latest renewal.
        self.approvals: dict[tuple[str, int | str], tuple[str, bytes]] = {}
        # By call: the occasion of the question that its work waits at, or "" if it has gone on.
        self.relayed: dict[str, str] = {}
        self.spent: set[str] = set()  # the calls that have used up their permission to run
        self.first_ran_in: dict[str, str] = {}  # by call: the trace, if this one is its copy
        # By the name of a change, and then by call, block and branch.
        self.patches: dict[str, dict[tuple[str, str, str], bool]] = {}
        self.steering: list[Steered] = []
        self.counted: set[str] = set()
        # By call: the files of its latest try, as the entry "output_file" has them.
        self.output_files: dict[str, dict[str, tuple[str, bool]]] = {}
        self.cleanups: set[str] = set()
        self.files: list[list[Any]] = []  # the changes to the workspace, in their order
        self.keys: dict[str, str] = {}  # by call: an idempotency key that it has taken over
        self.header_names: dict[str, dict[str, list[str]]] = {}  # by call and key
        self.versions: defaultdict[str, dict[int, Version]] = defaultdict(dict)
        self.has_other_answers = False  # to questions that a user's own graph has asked
        self.is_detached = False  # the attempt is over, but tasks that it left may still run
        self.lock = threading.RLock()  # sync tools ask questions and change data in threads
        self.importer: Importer | None = None
        self.former_keys: dict[str, str] = {}  # of imported calls, by the key they would get today
        self._storage = storage
        # Tasks that have lost their context still write in the name of the attempt that opened it.
        self._opened_by = current_writer.get()
        self._children: defaultdict[str, list[CallRecord]] = defaultdict(list)
        self._tries: dict[str, Tries] = {}
        self._open_starts: Counter[str] = Counter()
        self._last_approval: dict[str, str] = {}  # its id, by call
        self._results_in_commit = 0  # how many calls wait for their result to be committed
        self._no_result_waits = asyncio.Event()
        self._unsaved: list[Entry] = []
        self._saved = 0
        for record in records:
            self.add(record)
        for entry in entries:
            self._read(entry)
            self._saved += 1
        self._committed = self._saved
        self.cut_off = set(+self._open_starts)  # by an earlier attempt, unless they have a result

    @classmethod
    async def load(cls, storage: Storage, trace_id: str) -> "Journal":
        """Reads a trace's call records and journal entries from storage."""
        records = await storage.calls.of_trace(trace_id)
        return cls(storage, trace_id, records, await storage.journal.of_trace(trace_id))

    @classmethod
    async def load_entries(cls, storage: Storage, trace_id: str) -> "Journal":
        """Reads a journal without its calls' records, which hold the prompts."""
        return cls(storage, trace_id, (), await storage.journal.of_trace(trace_id))

    @property
    def is_empty(self) -> bool:
        """Whether the trace has done nothing yet."""
        return not (self.records or self._saved or self._unsaved)

    @property
    def mailbox(self) -> Mailbox:
        """The events that have been sent to the trace."""
        return Mailbox(self._storage.database, self.trace_id)

    @property
    def _writer(self) -> Writer:
        assert self._opened_by, "only an attempt writes to a journal"
        return self._opened_by

    # Calls

    def add(self, record: CallRecord) -> None:
        """Adds a call's record in memory. `save` stores it."""
        self.records[record.call_key] = record
        self._children[record.father_node_id].append(record)

    def children(self, node_id: str) -> list[CallRecord]:
        """Returns the records of the calls that one call has made."""
        return self._children.get(node_id, [])

    def walk(self, record: CallRecord) -> Iterator[CallRecord]:
        """Yields a call's record, and those of all calls below it."""
        yield record
        for child in self.children(record.node_id):
            yield from self.walk(child)

    def save(self, record: CallRecord) -> None:
        """Enqueues the record, after the entries that led to it."""
        self.save_entries()
        self._storage.calls.save(record, self._writer)

    def has_open_start(self, call_key: str) -> bool:
        """Returns whether a tool's work has begun, and is not known to have failed or paused."""
        return self._open_starts[call_key] > 0

    def idempotency_key(self, record: CallRecord) -> str:
        """Returns the name of a call's effect."""
        # A call that had begun before its trace was copied keeps the original's key. A trace of an
        # earlier format has no nonce, and keeps the keys that it may have sent.
        key = record.call_key
        trace_id = self.first_ran_in.get(key, self.trace_id)
        return self.keys.get(key) or digest(trace_id, key, self.nonce or f"{record.started:.3f}")

    def close(self) -> None:
        """Ends the trace: cancels unfinished calls, and erases the data of unsaved ones."""
        for record in self.records.values():
            if not record.is_saved:
                record.input = record.output = record.result = None
            elif record.finished:
                continue
            if not record.finished:
                record.state = OxyState.CANCELED
            self.save(record)

    # Generations

    def tries(self, call_key: str) -> Tries:
        """Returns what is known of a call's retries."""
        return self._tries.get(call_key, _FIRST_TRY)

    @property
    def has_retries(self) -> bool:
        """Whether any call of the trace has been retried."""
        return bool(self._tries)

    def retry(self, record: CallRecord, failures: int) -> None:
        """Begins the next try of a call's work."""
        earlier = self.tries(record.call_key)
        self._begin(record, Tries(earlier.opened, earlier.generation + 1, failures, time.time()))

    def reopen(self, record: CallRecord) -> None:
        """Lets a call that failed or was cancelled run again, from its first hook."""
        generation = self.tries(record.call_key).generation + 1
        record.finished = record.result = None
        self._begin(record, Tries(generation, generation, 0, time.time()))
        self.save(record)

    def abandon(self, record: CallRecord) -> None:
        """Starts a new generation for a cancelled call.

        Its cancel handlers may have made calls that a later try will not make.
        """
        generation = self.tries(record.call_key).generation + 1
        self.note("tries", record.call_key, *Tries(generation, generation, 0, time.time()))
        self.note(STOPPED, record.call_key)

    def is_to_be_retried(self, call_key: str, caller_key: str) -> bool:
        """Whether a call failed in an earlier try of its caller."""
        record = self.records.get(call_key)
        if record is None or record.state is not OxyState.FAILED or not record.finished:
            return False
        return record.finished <= self.tries(caller_key).retried

    def _begin(self, record: CallRecord, tries: Tries) -> None:
        """Reopens the failures that ended the last try. Others may be reopened when asked for."""
        self.note("tries", record.call_key, *tries)
        children = self.children(record.node_id)
        last_start = max((child.started for child in children), default=0.0)
        for child in children:
            if child.state is OxyState.FAILED and child.finished and child.finished >= last_start:
                self.reopen(child)

    # Entries

    def note(self, kind: Kind, call_key: str, *fields: object) -> None:
        """Adds an entry, with the current time."""
        self.append([kind, time.time(), call_key, *fields])

    def append(self, entry: Entry) -> None:
        """Applies an entry in memory, and queues it for the next commit."""
        with self.lock:
            self._read(entry)
            self._unsaved.append(entry)

    def save_entries(self) -> None:
        """Enqueues the new entries. Only the event loop's thread may call this."""
        if self._unsaved and not self.is_detached:
            with self.lock:
                entries, self._unsaved = self._unsaved, []
            self._storage.journal.append(
                self.trace_id, self._saved, entries, self._writer.messages, self._writer
            )
            self._saved += len(entries)

    @property
    def has_news(self) -> bool:
        """Whether there are entries that no commit has been awaited for."""
        return bool(self._unsaved) or self._saved > self._committed

    async def commit(self) -> None:
        """Saves the queued entries, and waits until the database has committed them."""
        self.save_entries()
        saved = self._saved
        await self._storage.database.commit()
        self._committed = max(self._committed, saved)

    async def sync(self) -> None:
        """Waits until what has been committed is on disk, where a power cut cannot undo it."""
        await self._storage.database.sync()

    async def commit_result(self) -> None:
        """Commits a call's result. Until then, `func_process_message` is held back."""
        self._results_in_commit += 1
        self._no_result_waits.clear()
        try:
            await self.commit()
        finally:
            self._results_in_commit -= 1
            if not self._results_in_commit:
                self._no_result_waits.set()

    async def results_committed(self) -> None:
        """Returns at a moment when no finished call is waiting for its commit."""
        while self._results_in_commit:
            await self._no_result_waits.wait()

    def _read(self, entry: Entry) -> None:
        kind, made, key, *fields = entry
        match kind, *fields:
            case "tries", *tries:
                self._tries[key] = Tries(*tries)
                self.output_files.pop(key, None)
                self._end_waiting(key)
            case "approval", occasion, id, question:
                self.approvals[key, occasion] = (id, question)
                self.questions.add(id)
                self._last_approval[key] = id
                self.spent.discard(key)
                if str(occasion).startswith(RELAYED):
                    self.relayed[key] = occasion
            case ("began",):
                self._end_waiting(key)
                self._open_starts[key] += 1
                self.output_files.pop(key, None)
                self.spent.add(key)
            case ("ended",):
                self._open_starts[key] -= 1
                self.spent.discard(key)
            case "patch", block, branch, name, answer:
                self.patches.setdefault(name, {})[key, block, branch] = answer
            case "steered", position, *message:
                self.steering.append(Steered(key, position, made, Message(*message)))
            case ("counted",):
                self.counted.add(key)
            case "files", _graph_step, changes:
                self.files.append(changes)
            case ("cleanup",):
                self.cleanups.add(key)
            case "key", idempotency_key:
                self.keys[key] = idempotency_key
            case "seconds", seconds:
                self.seconds[key] = seconds
            case "headers", names:
                self.header_names[key] = names
            case "answer", id, answer, *by:
                self.values[id] = answer
                self.answered[id] = ("".join(by), made)
                self.has_other_answers |= id not in self.questions
            case "wait", id, value:
                self.waits[id] = Wait(key, made, value)
            case "woke", id, event_key:
                self.woken[id] = event_key
            case "result", id, value:
                self.values[id] = value
            case "version", cell, number, _graph_step, *version:
                self.versions[cell][number] = Version(*version)
            case "copied", original:  # a decision stays with the trace in which it was made
                self.spent |= {c for c, id in self._last_approval.items() if id in self.values}
                for call in +self._open_starts:
                    self.first_ran_in.setdefault(call, original)
            case "output_file", place, name, is_for_user:
                files = self.output_files.setdefault(key, {})
                files[place] = (name, is_for_user or files.get(place) == (name, True))
            case "failed_try" | "stopped", *_:
                pass
            case "step" | "dropped" | "forks" | "visit", generation, block, branch, *own:
                self._read_track(self.tracks[key, generation, block], branch, made, [kind, *own])
            case _:
                raise StorageError(f"The journal of {self.trace_id!r} has a bad {kind!r} entry.")

    def _end_waiting(self, call_key: str) -> None:
        if call_key in self.relayed:
            self.relayed[call_key] = ""

    def _read_track(self, tracks: dict[str, Track], branch: str, made: float, entry: Entry) -> None:
        track = _track(tracks, branch)
        match entry:
            case "step", kind, name, fingerprint, shown, id:
                track.steps.append(Step(kind, name, fingerprint, shown, id, made))
                if kind == "question":
                    self.questions.add(id)
                while FORK in branch:
                    child, branch = branch, branch.rpartition(FORK)[0]
                    _track(tracks, branch).children.add(child)
            case "dropped", position:
                track.steps[position].was_dropped = True
            case "forks", counts:
                track.forks |= counts
            case "visit", after, cell, index, *visit:
                track.visits.setdefault((after, cell), [])[index:] = [Visit(*visit)]


def _track(tracks: dict[str, Track], branch: str) -> Track:
    return tracks.get(branch) or tracks.setdefault(branch, Track())

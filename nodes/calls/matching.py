"""Matches what a block's code does with what its journal holds.

Invariants:

1. A step is identified by its branch and its position there. Its arguments only check the match.
2. A branch adds a step only at the end of its track, and only if no stored step is still due.
3. Any other difference from the journal is a `Mismatch`, which stops the attempt.
4. A stopped branch may replay steps, but adds none.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from langgraph.errors import GraphBubbleUp

from oxygraph.errors import OxyGraphError
from oxygraph.nodes.calls.branches import Branch
from oxygraph.nodes.calls.data_dict import as_replayed
from oxygraph.nodes.calls.earlier_tries import EarlierTries
from oxygraph.nodes.calls.journal import FORK, Step, Track
from oxygraph.nodes.calls.order import ReplayOrder, events_of
from oxygraph.support.codec import to_json
from oxygraph.support.digests import digest

if TYPE_CHECKING:
    from oxygraph.nodes.calls.block import Block

_ADDRESS = re.compile(rb" at 0x[0-9a-fA-F]+(?=>)")  # in the text of an object with no JSON form
_SHOWN_BYTES = 300


class Mismatch(OxyGraphError, GraphBubbleUp):
    """The code has departed from its journal. Like a pause, it ends the attempt and no call."""


def describe_step(kind: Any, name: str, arguments: object, is_shown: bool = True) -> Step:
    """Makes a step's journal entry: a hash of its arguments, and an excerpt for errors."""
    text = _ADDRESS.sub(b"", to_json(as_replayed(arguments), sort_keys=True))
    shown = text[:_SHOWN_BYTES].decode(errors="ignore") + ("…" if len(text) > _SHOWN_BYTES else "")
    return Step(kind, name, digest(text), shown if is_shown else "(not saved)")


class Matcher:
    """Compares one block's steps with its tracks in the journal, and adds those that are new."""

    def __init__(self, block: "Block") -> None:
        self._block = block
        self._claimed: set[str] = set()  # the tracks that a branch has begun to follow
        self._is_reordered = False
        self._earlier = EarlierTries(block)
        self.order = self._replay_order()

    @property
    def has_reusable_steps(self) -> bool:
        """Whether earlier tries have left steps that this try has not reused yet."""
        return bool(self._earlier.unused)

    def _replay_order(self) -> ReplayOrder:
        steps = [(id, step) for id, track in self._block.tracks.items() for step in track.steps]
        until = float("inf")
        if not steps:
            steps, until = list(self._earlier.unused.values()), self._earlier.first_failure()
        if len({id for id, _ in steps}) < 2:  # one branch gets its results in order anyway
            return ReplayOrder([])
        events = (event for _, step in steps for event in events_of(self._block.journal, step))
        return ReplayOrder(event for event in events if event.time < until)

    def take(self, branch: Branch, asked: Step, arguments: object = None) -> Step:
        """Returns the journal's step at the branch's position, or adds `asked` as a new one.

        `arguments` are a call's own, by which an `Importer`'s matcher finds a stored call.
        """
        block = self._block
        with block.journal.lock:
            if stop := block.run.stop:
                raise stop
            block.run.data.leave(branch)
            if not branch.position:
                self._find_track(branch, asked)
            track = branch.track
            if track and branch.position < len(track.steps):
                step = track.steps[branch.position]
                if not step.fits(asked):
                    raise self._stopped(branch) or self._mismatch(branch, step, asked)
            else:
                step = self._record(branch, asked)
            branch.position += 1
            self.order.made(step.id)
            return step

    def _stopped(self, branch: Branch) -> BaseException | None:
        return branch.pause or self._block.stop

    def _record(self, branch: Branch, step: Step) -> Step:
        block = self._block
        if stop := self._stopped(branch):
            raise stop
        if expected := branch.displaces or branch.expected:
            raise self._mismatch(branch, self._first_in(expected, branch), step)
        call_key, generation, name = block.place
        place = (call_key, str(generation), name, branch.id, str(branch.position))
        # People answer by a question's id, which must not fit that of another trace.
        scope = (block.journal.trace_id,) if step.kind == "question" else ()
        step.id = self._earlier.reuse(branch, step) or digest(*scope, *place)
        return self.append(branch, step)

    def append(self, branch: Branch, step: Step) -> Step:
        """Adds a step that has its id to the end of a branch's track."""
        block = self._block
        block.run.data.settle()
        for each in branch.and_parents():
            known = each.track.forks if each.track else {}
            if forks := {name: n for name, n in each.forks.items() if n > known.get(name, 0)}:
                block.note("forks", each, forks)
        block.note("step", branch, step.kind, step.name, step.fingerprint, step.shown, step.id)
        return block.tracks[branch.id].steps[-1]

    def _find_track(self, branch: Branch, first: Step) -> None:
        """Gives a branch a sibling's track, if the tasks have started in another order."""
        track = branch.track
        is_taken = branch.id in self._claimed
        is_other = bool(track and track.steps and not track.steps[0].fits(first))
        is_lost = self._is_reordered and not (track and track.steps)
        if branch.parent and (is_taken or is_other or is_lost):
            siblings = self._by_first_step[_family(branch.id), first.name, first.fingerprint]
            if found := next((id for id in siblings if id not in self._claimed), None):
                branch.take_over(found)
                self._is_reordered = True
            elif is_taken and track:
                raise self._stopped(branch) or self._mismatch(branch, track.steps[0], first)
        self._claimed.add(branch.id)

    @cached_property
    def _by_first_step(self) -> defaultdict[tuple[str, str, str], list[str]]:
        index = defaultdict(list)
        for id, track in self._block.tracks.items():
            for first in track.steps[:1]:
                index[_family(id), first.name, first.fingerprint].append(id)
        return index

    def _first_in(self, id: str, branch: Branch) -> Step:
        """Returns the step that the journal expects next from a branch, or from its children."""
        position = next((each.position for each in branch.and_parents() if each.id == id), 0)
        steps = self._block.tracks[id].steps
        return steps[position] if position < len(steps) else next(_below(self._block.tracks, id))

    def _mismatch(self, branch: Branch, recorded: Step, asked: Step) -> Mismatch:
        block, journal = self._block, self._block.journal
        record = journal.records.get(recorded.id) or journal.records[block.place[0]]
        where = " in ".join(repr(part.partition("#")[0]) for part in branch.id.split(FORK)[:0:-1])
        error = Mismatch(
            f"The code of {block.oxy.name!r} no longer matches the journal of the trace "
            f"{journal.trace_id!r}, so it was stopped{f' in the task {where}' if where else ''}.\n"
            f"  The journal has: {_wording(recorded)}\n"
            f"  The code now has: {_wording(asked)}\n"
            "Nothing was repeated. To go on, do one of these:\n"
            "- Resume the trace with the code that began it.\n"
            '- Put the change under `if request.patched("a-name"):`, with the earlier code under '
            "`else`, and resume the trace.\n"
            f"- Restart it with restart_node_id={record.node_id!r}. That call runs again, or is "
            "taken to have returned restart_node_output.\n"
            "- Start a new turn.\n"
            "If the code is unchanged, it reads something like the time or a random id. "
            "Get that from a function marked with LangGraph's @task, whose result is recorded."
        )
        block.run.mismatch = error
        self.order.release()
        branch.halt(error)
        return error


def _family(branch_id: str) -> str:
    return branch_id.rpartition("#")[0]


def _below(tracks: dict[str, Track], id: str) -> Iterator[Step]:
    yield from tracks[id].steps
    for child in sorted(tracks[id].children):
        yield from _below(tracks, child)


def _wording(step: Step) -> str:
    if step.kind == "question":
        return f"the question {step.shown}"
    return f"{'a call to' if step.kind == 'call' else 'the task'} {step.name!r} with {step.shown}"

"""What one branch sees of one cell: the live value, or during a replay a private copy.

The journal holds each of the branch's visits as `(start, accesses, end)`: the version that the
visit found, how often it read or wrote the entry, and the version that it left. A visit with no
accesses is a change to an object that the code was holding already.

Invariants:

1. While the journal has accesses left for a branch, each goes to a copy of the version `start`.
   So replayed code reads what it first read.
2. A copy that ends up equal to the version `end` changes nothing, since the live value has that
   change already. So a change is applied once.
3. A copy that ends up otherwise holds a new change. If the journal has later steps, they were built
   on the first value, and the new change is dropped. If not, it is merged into the live value.
4. A branch that is stopped, as by a pause, works on a copy and changes nothing.
"""

from dataclasses import dataclass
from typing import Any

from oxygraph.nodes.calls.branches import Branch
from oxygraph.nodes.calls.cells import Cell, is_lost, is_mutable, packed, unpacked
from oxygraph.nodes.calls.journal import Visit
from oxygraph.nodes.calls.merging import is_equal, merged, refill

# So many writes between two steps get a version each, so that a value which is read back replays
# as it was first written. Without a limit, a loop would journal each of its rounds.
_WRITES_KEPT_APART = 16


class _Visits:
    """A cursor over the journal's visits of one branch to one cell, since its last step."""

    def __init__(self, branch: Branch, name: str) -> None:
        self._branch, self._name, self._after = branch, name, branch.last_step
        self.index = 0  # of the next visit to replay or to write
        self.accesses_left = 0  # of the visit that is being replayed
        self.writes = 0
        track = branch.track
        visits = list(track.visits.get((self._after, name), ())) if track else []
        if not visits:
            for visit in (visits := self._of_earlier_try()):
                self.write(visit)
        self.recorded, self.index = visits, 0

    @property
    def upcoming(self) -> Visit | None:
        """The visit to replay next, once the current one has no accesses left."""
        has_next = not self.accesses_left and self.index < len(self.recorded)
        return self.recorded[self.index] if has_next else None

    def write(self, visit: Visit) -> None:
        """Journals a visit at the cursor, in place of any from there on. That ends the replay."""
        branch = self._branch
        branch.block.note("visit", branch, self._after, self._name, self.index, *visit)
        self.index += 1
        self.recorded = []

    def _of_earlier_try(self) -> list[Visit]:
        """Returns the visits that a retry must replay. With none, the retry reads the live value.

        It does so if it has changed the entry since, or if the earlier try only read the entry and
        has no steps left whose arguments may come from that.
        """
        branch, block = self._branch, self._branch.block
        if self._name in branch.changed:
            return []
        call_key, generation, name = block.place
        for earlier in reversed(range(generation)):
            track = block.journal.tracks.get((call_key, earlier, name), {}).get(branch.id)
            if visits := track and track.visits.get((self._after, self._name)):
                has_changed = any(visit.start != visit.end for visit in visits)
                return list(visits) if has_changed or block.matcher.has_reusable_steps else []
        return []


@dataclass(slots=True)
class _Copy:
    """The private value that replayed code works on."""

    value: Any
    base: int  # the version that the value equalled before the code's latest changes
    was_assigned: bool = False  # whether those changes include an assignment


class View:
    """One branch's reads and writes of one cell."""

    def __init__(self, branch: Branch, cell: Cell) -> None:
        self.branch = branch
        self._cell = cell
        self._visits = _Visits(branch, cell.name)
        self._is_live = False  # whether the replay of `_visits` is over
        self._held: Any = None  # the live object that the code was last given
        self._copy: _Copy | None = None
        self._number = cell.number  # the version that the branch has reached, by the journal

    @property
    def holds_something(self) -> bool:
        """Whether the code has been given an object that it may still change in place."""
        return self._holds_live or (self._copy is not None and is_mutable(self._copy.value))

    @property
    def _holds_live(self) -> bool:
        return self._held is self._cell.value and is_mutable(self._held)

    def read(self) -> Any:
        """Returns the live value, or during a replay the value that the branch first read."""
        if copy := self._copy_to_access():
            self._pass_changes_in_place()
            return copy.value
        self._held = self._cell.value
        return self._held

    def write(self, value: object) -> None:
        """Sets the live value, or during a replay the copy."""
        if copy := self._copy_to_access():
            copy.was_assigned |= value is not copy.value
            copy.value = value
            if not self._visits.accesses_left:
                self._reconcile()
            self._pass_changes_in_place()
            return
        self._cell.assign(value)
        self._held, self._copy = value, None
        self._visits.writes += 1
        if self._visits.writes <= _WRITES_KEPT_APART:
            self._cell.save()

    def leave(self) -> None:
        """Saves the branch's changes. It runs before each step, and when the branch ends."""
        self._visits.accesses_left = 0
        self._pass_changes_in_place()
        self._reconcile()
        if self._cell.visitor is self or self._holds_live:
            self._cell.save()

    def arrive(self) -> None:
        """Runs after a step, and updates the object that the code holds. A callee may change it."""
        cell = self._cell
        if self._holds_live:
            cell.admit(self)
        self._visits, self._is_live = _Visits(self.branch, cell.name), False
        if self._copy and is_mutable(self._copy.value):
            self._catch_up(self._copy)
        elif self._holds_live and not self._visits.recorded and self._number != cell.number:
            self.record(Visit(cell.number, 0, cell.number))

    def record(self, visit: Visit) -> None:
        """Journals a visit that has ended."""
        self._visits.write(visit)
        if not self._copy:
            self._number = visit.end

    # Replaying visits

    def _copy_to_access(self) -> _Copy | None:
        """Counts one access. Returns the copy that it goes to, or None for the live value."""
        cell = self._cell
        if not cell.is_local and self._replays_access():
            return self._copy
        cell.admit(self)
        cell.accesses += 1
        return None

    def _replays_access(self) -> bool:
        visits, branch, cell = self._visits, self.branch, self._cell
        if not visits.accesses_left and not self._is_live:
            self._reconcile()
            while visit := visits.upcoming:
                self._begin(visit)
        if visits.accesses_left:
            visits.accesses_left -= 1
            return True
        if branch.is_stopped and (self._is_live or not self._copy):
            cell.save()
            self._copy = _Copy(cell.copy_of(cell.number), cell.number)
            self._number = cell.number
        # Code that makes more accesses than it first did stays on its copy until its next step.
        self._is_live = not (branch.is_stopped or (visits.recorded and branch.is_replaying))
        return not self._is_live

    def _begin(self, visit: Visit) -> None:
        if self._copy and visit.start == self._number:
            self._copy.base = visit.start
        else:
            self._show(visit.start)
        self._visits.index += 1
        self._visits.accesses_left, self._number = visit.accesses, visit.end

    def _pass_changes_in_place(self) -> None:
        """Moves past visits with no accesses. The code repeats those on the object it holds."""
        while (visit := self._visits.upcoming) and not visit.accesses:
            self._visits.index += 1
            self._number = visit.end

    def _show(self, number: int) -> None:
        """Makes the copy equal to a version: in place, unless the entry was assigned in between."""
        value = self._cell.copy_of(number)
        if self._copy and self._cell.is_same_object(self._number, number):
            value = refill(self._copy.value, value)
        self._copy, self._number = _Copy(value, number), number

    def _catch_up(self, copy: _Copy) -> None:
        """Brings a copy that the code holds to the version that follows a step."""
        cell = self._cell
        if cell.stored(copy.base) != cell.stored(self._number):
            self._show(self._number)  # the step was handed the object, and changed it
        if visit := self._visits.upcoming:
            self._begin(visit)
            self._pass_changes_in_place()
        elif not self.branch.is_replaying:
            cell.save()
            if not cell.is_same_object(self._number, cell.number):
                self._copy = None
            elif self._number != cell.number:
                self._show(cell.number)
                self.record(Visit(cell.number, 0, cell.number))

    # New changes to the copy

    def _reconcile(self) -> None:
        """Compares the copy with the version that the first attempt left: invariants 2 and 3."""
        copy, cell = self._copy, self._cell
        if not copy:
            return
        was_assigned, copy.was_assigned = copy.was_assigned, False
        if self.branch.is_stopped or not (was_assigned or is_mutable(copy.value)):
            return
        ours, theirs = packed(copy.value), cell.stored(self._number)
        if is_lost(ours):
            self._apply(copy, ours, was_assigned)
        elif ours == cell.stored(copy.base) and not was_assigned:
            return
        elif ours == theirs or is_equal(copy.value, unpacked(theirs)):
            copy.base = self._number
        elif not self.branch.is_replaying:
            self._apply(copy, ours, was_assigned)
        elif self._visits.recorded:
            self._show(self._number)
        else:  # the first attempt changed nothing here, so the object was no longer the entry's
            self._copy = None

    def _apply(self, copy: _Copy, ours: bytes | None, was_assigned: bool) -> None:
        """Merges the copy's new change into the live value, and journals that as a visit."""
        cell, visits = self._cell, self._visits
        cell.admit(None)
        if not was_assigned and not cell.is_same_object(self._number, cell.number):
            return  # the code has changed an object that the entry no longer holds
        visit = Visit(self._number, 0, self._number)
        if was_assigned and visits.recorded:  # this visit takes the place of the replayed one
            visits.index -= 1
            visit = visits.recorded[visits.index]
        # An assignment wins if no read preceded it, or if nobody has changed the entry since.
        if is_lost(ours) or (was_assigned and (visit.accesses < 2 or cell.number == self._number)):
            cell.assign(copy.value)
        else:
            base, theirs = (unpacked(cell.stored(n)) for n in (copy.base, self._number))
            value = merged(base, theirs, copy.value, cell.value)
            cell.assign(value if was_assigned else refill(cell.value, value))
        # The visit ends at the branch's own value, for a later replay to compare with.
        cell.visitor = self
        copy.base = self._number = cell.add_version(ours)
        self.record(visit._replace(end=self._number))
        visits.accesses_left = 0
        if cell.value is copy.value:
            self._held, self._copy = copy.value, None
        elif not self._holds_live:
            cell.visitor = None
            if (result := packed(cell.value)) != ours:
                cell.add_version(result)  # the merged value, which is no branch's own

"""One entry of `shared_data` or `group_data`: its versions, and what each branch sees of it.

Live code works on the value itself, and each stretch of its accesses is journalled as a visit.
Replayed code works on a copy of the version that it found then. So it reads what it first read,
and its changes, which the value holds already, are not made again.
"""

from copy import deepcopy
from typing import Any

from oxygraph.nodes.calls.branches import Branch
from oxygraph.nodes.calls.journal import Journal, Version, Visit
from oxygraph.nodes.calls.merging import MISSING, is_equal, merged, refill
from oxygraph.storage.packing import pack_exactly, unpack
from oxygraph.support.unstored import Unstored

_NONE: Any = object()
_LOST = b"lost:"  # and the type of a value that cannot be stored. Formats 2 and 3 have no bytes.
_IMMUTABLE = (str, int, float, bytes, type(None), Unstored)


def _packed(value: object) -> bytes | None:
    try:
        return None if value is MISSING else pack_exactly(value)
    except TypeError as error:
        return _LOST + str(error).encode()


def _is_lost(packed: bytes | None) -> bool:
    return packed is not None and packed.startswith(_LOST)


def unpacked(packed: bytes | None) -> object:
    """Returns the value that a version holds, or `MISSING`."""
    if packed and _is_lost(packed):
        return Unstored(packed.removeprefix(_LOST).decode(), None)
    return unpack(packed) if packed else MISSING


def _is_mutable(value: object) -> bool:
    return value is not MISSING and value is not _NONE and not isinstance(value, _IMMUTABLE)


class Cell:
    """The live value. What happens to it is put down to its last visitor."""

    def __init__(self, journal: Journal, name: str, store: dict[Any, Any], key: object) -> None:
        self.name = name
        self.visitor: View | None = None
        self.accesses = 0
        self.graph_step: int | None = None  # the root graph's, at the last visit
        self._journal = journal
        self._store, self._key = store, key
        self._was_assigned = False
        self._versions = {0: Version(_packed(self.value), 0)} | journal.versions.get(name, {})
        self.number = max(self._versions)
        if self.number:
            self.assign(unpacked(self.packed(self.number)))
            self._was_assigned = False
        self._as_saved = _packed(self.value) if self.number else self.packed(0)

    @property
    def value(self) -> Any:
        """The entry's current value, or `MISSING`."""
        return dict.get(self._store, self._key, MISSING)

    @property
    def is_local(self) -> bool:
        """Whether it holds what cannot be stored, such as a lock. Replayed code gets that too."""
        return _is_lost(self._as_saved)

    def packed(self, number: int) -> bytes | None:
        """Returns one version of the value, serialized."""
        return self._versions[number].packed

    def is_same_object(self, one: int, other: int) -> bool:
        """Returns whether two versions differ only by changes made in place."""
        return self._versions[one].assigned == self._versions[other].assigned

    def copy_of(self, number: int) -> Any:
        """Returns a private copy of one version of the value."""
        self.save()
        if number == self.number and self.value is not MISSING:
            # A deep copy keeps types that storing loses.
            return deepcopy(self.value)
        return unpacked(self.packed(number))

    def assign(self, value: object) -> None:
        """Sets the entry, or deletes it if the value is `MISSING`."""
        self._was_assigned = self._was_assigned or value is not self.value
        if value is MISSING:
            dict.pop(self._store, self._key, None)
        else:
            dict.__setitem__(self._store, self._key, value)

    def give(self, value: object) -> None:
        """Takes a value that came with a resume, unless an earlier attempt has."""
        last = max((n for n, version in self._versions.items() if version.is_given), default=0)
        if not is_equal(unpacked(self.packed(last)), value):
            self.assign(value)
            self.add_version(_packed(value), is_given=True)

    def receive(self, visitor: "View | None") -> None:
        """Prepares for an access, by first saving what another visitor has changed."""
        if visitor is not self.visitor or not self.accesses:
            self.save()
            self.visitor = visitor

    def save(self) -> None:
        """Ends the visit. A change made in place after that still counts as the visitor's."""
        start = self.number
        if self._was_assigned or _is_mutable(self.value):
            packed = _packed(self.value)
            if self._was_assigned or packed != self._as_saved:
                self.add_version(packed)
        if self.visitor and (self.accesses or self.number != start):
            self.visitor.record(Visit(start, self.accesses, self.number))
        self.accesses = 0

    def add_version(self, packed: bytes | None, is_given: bool = False) -> int:
        """Adds a version of the value, and returns its number."""
        assigned = self.number + 1 if self._was_assigned else self._versions[self.number].assigned
        self.number, self._as_saved, self._was_assigned = self.number + 1, packed, False
        version = self._versions[self.number] = Version(packed, assigned, is_given)
        branch = self.visitor.branch if self.visitor else None
        maker = branch.block.place[0] if branch else ""
        self._journal.note("version", maker, self.name, self.number, self.graph_step, *version)
        while branch and self._journal.has_retries:
            branch.changed.add(self.name)
            branch = branch.caller
        return self.number


class View:
    """What one branch sees of a cell."""

    # A value that a branch writes and reads back is replayed as first written, this many times
    # between two steps. Past that, a loop would journal each of its rounds.
    WRITES_KEPT_APART = 16

    def __init__(self, branch: Branch, cell: Cell) -> None:
        self.branch = branch
        self.cell = cell
        self._held: Any = _NONE  # the live object, if it was handed that
        self._copy: Any = _NONE
        self._number = cell.number  # the version that it last knew
        self._found: bytes | None = None  # what the copy was when its visit began
        self._left: bytes | None = None  # and what that visit once made of it
        self._was_assigned = False
        self._recorded: list[Visit] = []  # the journal's visits since the branch's last step
        self._index = self._accesses_left = self._writes = 0
        self._load()

    @property
    def holds_something(self) -> bool:
        """Whether the branch has been given a mutable value that it may still change."""
        return _is_mutable(self._copy) or (_is_mutable(self._held) and self._holds_live)

    @property
    def _holds_live(self) -> bool:
        return self._held is self.cell.value

    def read(self) -> Any:
        """Returns the live value, or during a replay the value that the branch first read."""
        if self._replays():
            self._absorb()
            return self._copy
        self._visit()
        self._held = self.cell.value
        return self._held

    def write(self, value: object) -> None:
        """Sets the live value, or during a replay the branch's private copy."""
        if self._replays():
            self._copy, self._was_assigned = value, self._was_assigned or value is not self._copy
            if not self._accesses_left:
                self._publish()
            self._absorb()
            return
        self._visit()
        self.cell.assign(value)
        self._held, self._copy, self._writes = value, _NONE, self._writes + 1
        if self._writes <= self.WRITES_KEPT_APART:
            self.cell.save()

    def leave(self) -> None:
        """Saves what the branch has changed.

        It runs before the branch's next step, and at its end.
        """
        self._accesses_left = 0
        self._absorb()
        self._publish()
        if self.cell.visitor is self or self._holds_live:
            self.cell.save()

    def arrive(self) -> None:
        """Catches up after a step, during which an object that the code holds may have changed."""
        cell = self.cell
        if self._holds_live:
            cell.receive(self)
        self._load()
        if _is_mutable(self._copy):
            if self._found != self._left:  # a callee may have done that, if it was passed along
                self._show(self._number)
            if self._recorded:
                self._begin()
                self._absorb()
            elif not self.branch.is_replaying:
                self._follow_live()
        elif self._holds_live and not self._recorded and self._number != cell.number:
            self.record(Visit(cell.number, 0, cell.number))

    def record(self, visit: Visit) -> None:
        """Notes in the journal which versions one visit found and left."""
        self.branch.block.note(
            "visit", self.branch, self._after, self.cell.name, self._index, *visit
        )
        self._index, self._recorded = self._index + 1, []
        if self._copy is _NONE:
            self._number = visit.end

    def _visit(self) -> None:
        self.cell.receive(self)
        self.cell.accesses += 1

    # Replay

    def _load(self) -> None:
        self._after = self.branch.last_step
        self._index = self._accesses_left = self._writes = 0
        self._is_live = False
        track = self.branch.track
        visits = list(track.visits.get((self._after, self.cell.name), ())) if track else []
        if not visits and self.branch.block.place[1]:
            for visit in (visits := self._from_earlier_try()):
                self.branch.block.note(
                    "visit", self.branch, self._after, self.cell.name, self._index, *visit
                )
                self._index += 1
        self._recorded, self._index = visits, 0

    def _from_earlier_try(self) -> list[Visit]:
        """A retry replays them too, unless it has a reason to look again."""
        branch, block = self.branch, self.branch.block
        if self.cell.name in branch.changed:
            return []
        call_key, generation, name = block.place
        for earlier in reversed(range(generation)):
            track = block.journal.tracks.get((call_key, earlier, name), {}).get(branch.id)
            if visits := track and track.visits.get((self._after, self.cell.name)):
                spares = block.matcher.spares
                is_needed = (spares and spares.unclaimed) or any(v.start != v.end for v in visits)
                return list(visits) if is_needed else []
        return []

    def _replays(self) -> bool:
        """Whether the next access goes to the copy."""
        if self.cell.is_local:
            return False
        if not self._accesses_left and not self._is_live:
            self._publish()
            while not self._accesses_left and self._index < len(self._recorded):
                self._begin()
        if self._accesses_left:
            self._accesses_left -= 1
            return True
        if self.branch.is_stopped and (self._copy is _NONE or self._is_live):
            self._copy, self._is_live = self.cell.copy_of(self.cell.number), False
        self._is_live = not (
            self.branch.is_stopped or (self._recorded and self.branch.is_replaying)
        )
        return not self._is_live

    def _begin(self) -> None:
        visit = self._recorded[self._index]
        if self._copy is _NONE or visit.start != self._number:
            self._show(visit.start)
        self._index, self._accesses_left, self._number = self._index + 1, visit.accesses, visit.end
        self._found, self._left = self.cell.packed(visit.start), self.cell.packed(visit.end)

    def _absorb(self) -> None:
        """Takes in the changes that the code is about to make in place, with no access."""
        while not self._accesses_left and self._index < len(self._recorded):
            if (visit := self._recorded[self._index]).accesses:
                return
            self._index, self._number = self._index + 1, visit.end
            self._left = self.cell.packed(visit.end)

    def _show(self, number: int) -> None:
        value = self.cell.copy_of(number)
        is_same = self.cell.is_same_object(self._number, number)
        self._copy = refill(self._copy, value) if is_same else value
        self._number, self._found, self._left = number, *[self.cell.packed(number)] * 2

    def _follow_live(self) -> None:
        cell = self.cell
        cell.save()
        if not cell.is_same_object(self._number, cell.number):
            self._copy = _NONE
        elif self._number != cell.number:
            self._show(cell.number)
            self.record(Visit(cell.number, 0, cell.number))

    def _publish(self) -> None:
        """Makes a change to the copy real, if no earlier attempt made that change."""
        was_assigned, self._was_assigned = self._was_assigned, False
        if not (was_assigned or _is_mutable(self._copy)) or self.branch.is_stopped:
            return
        mine = _packed(self._copy)
        if not _is_lost(mine):
            if mine == self._found and not was_assigned:
                return
            if mine == self._left or is_equal(self._copy, unpacked(self._left)):
                self._found = self._left
                return
            if self.branch.is_replaying:  # what came later was built on the first value
                self._show(self._number)
                return
        self._change_live(mine, was_assigned)

    def _change_live(self, mine: bytes | None, was_assigned: bool) -> None:
        cell, visit = self.cell, Visit(self._number, 0, self._number)
        cell.receive(None)
        if was_assigned and self._recorded:
            self._index -= 1
            visit = self._recorded[self._index]
        elif not was_assigned and not cell.is_same_object(self._number, cell.number):
            return
        is_plain = was_assigned and (visit.accesses < 2 or cell.number == self._number)
        value = self._copy
        if not is_plain and not _is_lost(mine):
            value = merged(unpacked(self._found), unpacked(self._left), value, cell.value)
        cell.assign(value if was_assigned or _is_lost(mine) else refill(cell.value, value))
        # The visit ends with its own value, for a later replay to compare with. The merge follows.
        cell.visitor = self
        self._number, self._found, self._left = cell.add_version(mine), mine, mine
        if cell.value is self._copy:
            self._held, self._copy = self._copy, _NONE
        self.record(visit._replace(end=self._number))
        self._accesses_left = 0
        if not self._holds_live:
            cell.visitor = None
            if (whole := _packed(cell.value)) != mine:
                cell.add_version(whole)

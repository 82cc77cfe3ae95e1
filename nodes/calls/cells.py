"""One entry of `shared_data` or `group_data`: its live value, and the versions that it has had.

Invariants:

1. Versions are numbered from 0, the value that the turn began with. They are only ever added.
2. An attempt begins with the last version as its live value, so it has every earlier change.
3. A cell has at most one visitor. Before another branch gets at the value, `save` ends the visit:
   it adds a version if the value has changed, and has the visitor journal the visit.

`views.py` replays those visits.
"""

from copy import deepcopy
from typing import TYPE_CHECKING, Any

from oxygraph.nodes.calls.journal import Journal, Version, Visit
from oxygraph.nodes.calls.merging import MISSING, is_equal
from oxygraph.storage.packing import pack_exactly, unpack
from oxygraph.support.unstored import Unstored

if TYPE_CHECKING:
    from oxygraph.nodes.calls.views import View

_LOST = b"lost:"  # followed by the type of a value that cannot be stored
_IMMUTABLE = (str, int, float, bytes, type(None), Unstored)


def packed(value: object) -> bytes | None:
    """Returns a value as a version holds it. `MISSING` becomes None."""
    try:
        return None if value is MISSING else pack_exactly(value)
    except TypeError as error:
        return _LOST + str(error).encode()


def unpacked(stored: bytes | None) -> object:
    """Returns the value that a version holds, or `MISSING`."""
    if stored and is_lost(stored):
        return Unstored(stored.removeprefix(_LOST).decode(), None)
    return unpack(stored) if stored else MISSING


def is_lost(stored: bytes | None) -> bool:
    """Returns whether a version stands for a value that cannot be stored."""
    return stored is not None and stored.startswith(_LOST)


def is_mutable(value: object) -> bool:
    """Returns whether code that holds the value could change it in place."""
    return value is not MISSING and not isinstance(value, _IMMUTABLE)


class Cell:
    """One entry's live value and versions. Each change counts as that of the current visitor."""

    def __init__(self, journal: Journal, name: str, store: dict[Any, Any], key: object) -> None:
        self.name = name
        self.visitor: View | None = None
        self.accesses = 0  # in the current visit
        self.graph_step: int | None = None  # the root graph's, at the last visit
        self._journal = journal
        self._store, self._key = store, key
        self._versions = {0: Version(packed(self.value), 0)} | journal.versions.get(name, {})
        self.number = max(self._versions)
        self._was_assigned = False  # since the last version
        self._as_saved = self.stored(0)
        if self.number:
            self._put(unpacked(self.stored(self.number)))
            self._as_saved = packed(self.value)

    @property
    def value(self) -> Any:
        """The entry's live value, or `MISSING`."""
        return dict.get(self._store, self._key, MISSING)

    @property
    def is_local(self) -> bool:
        """Whether the value cannot be stored, like a lock. Replayed code then gets the live one."""
        return is_lost(self._as_saved)

    def stored(self, number: int) -> bytes | None:
        """Returns one version of the value, serialized."""
        return self._versions[number].packed

    def is_same_object(self, one: int, other: int) -> bool:
        """Returns whether two versions differ only by changes made in place."""
        return self._versions[one].assigned == self._versions[other].assigned

    def copy_of(self, number: int) -> Any:
        """Returns a private copy of one version of the value."""
        self.save()
        if number == self.number and self.value is not MISSING:
            return deepcopy(self.value)  # which keeps types that storing loses
        return unpacked(self.stored(number))

    def assign(self, value: object) -> None:
        """Sets the entry, or deletes it if the value is `MISSING`."""
        self._was_assigned |= value is not self.value
        self._put(value)

    def give(self, value: object) -> None:
        """Sets the entry to a value that came with a resume, unless an earlier attempt has."""
        last = max((n for n, version in self._versions.items() if version.is_given), default=0)
        if not is_equal(unpacked(self.stored(last)), value):
            self.assign(value)
            self.add_version(packed(value), is_given=True)

    def admit(self, visitor: "View | None") -> None:
        """Begins or continues a visit. With None, what happens next is no branch's doing."""
        if visitor is not self.visitor or not self.accesses:
            self.save()
            self.visitor = visitor

    def save(self) -> None:
        """Ends the visit. A change made in place after that still counts as the visitor's."""
        start = self.number
        if self._was_assigned or is_mutable(self.value):
            now = packed(self.value)
            if self._was_assigned or now != self._as_saved:
                self.add_version(now)
        if self.visitor and (self.accesses or self.number != start):
            self.visitor.record(Visit(start, self.accesses, self.number))
        self.accesses = 0

    def add_version(self, stored: bytes | None, is_given: bool = False) -> int:
        """Journals a new version, and returns its number."""
        assigned = self.number + 1 if self._was_assigned else self._versions[self.number].assigned
        self.number += 1
        self._as_saved, self._was_assigned = stored, False
        version = self._versions[self.number] = Version(stored, assigned, is_given)
        branch = self.visitor.branch if self.visitor else None
        call_key = branch.block.place[0] if branch else ""
        self._journal.note("version", call_key, self.name, self.number, self.graph_step, *version)
        while branch and self._journal.has_retries:
            branch.changed.add(self.name)
            branch = branch.caller
        return self.number

    def _put(self, value: object) -> None:
        if value is MISSING:
            dict.pop(self._store, self._key, None)
        else:
            dict.__setitem__(self._store, self._key, value)

"""`shared_data` and `group_data`, and how their changes are saved with the calls that made them."""

from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from typing import Any, NamedTuple

from oxygraph.storage.packing import pack_exactly, unpack

# HTTP headers for this run only. They hold credentials, so they are never stored.
UNSTORED_KEYS = ("_headers", "headers")

Snapshot = dict[str, bytes]
Lineage = tuple[str, ...]  # the keys of a call and of those above it, from the root down

running_call: ContextVar[Lineage] = ContextVar("running_call", default=())


def snapshot(data: dict[str, Any], prefix: str = "") -> Snapshot:
    """Each entry as bytes. One that cannot be stored lives in this process alone."""
    packed = {}
    for key, value in list(data.items()):  # a tool's thread may be adding keys
        with suppress(TypeError):
            packed[f"{prefix}{key}"] = pack_exactly(value)
    return packed


def difference(old: Snapshot, new: Snapshot) -> dict[str, bytes | None]:
    """What was set, and with None what was deleted."""
    changed = {key: value for key, value in new.items() if old.get(key) != value}
    return dict.fromkeys(old.keys() - new.keys()) | changed


def without_headers(shared_data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in shared_data.items() if key not in UNSTORED_KEYS}


class Mark(NamedTuple):
    """A moment to measure changes from."""

    data: Snapshot
    assignments: int


class _Watched(dict[str, Any]):
    """A dict that reports each assignment, and whose copies are plain dicts."""

    on_assign: Callable[[str], None]

    def __setitem__(self, key: str, value: Any) -> None:
        super().__setitem__(key, value)
        self.on_assign(key)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


class DataScopes:
    def __init__(self, shared: dict[str, Any], group: dict[str, Any]) -> None:
        self._assignments: list[tuple[str, Lineage]] = []
        self._newest: dict[str, tuple[float, bytes | None]] = {}
        self.shared = self._watched(shared, "s")
        self.group = self._watched(group, "g")
        self.last_saved = self._mark()

    def _watched(self, data: dict[str, Any], prefix: str) -> dict[str, Any]:
        watched, note = _Watched(data), self._assignments.append
        watched.on_assign = lambda key: note((f"{prefix}{key}", running_call.get()))
        return watched

    def _mark(self) -> Mark:
        data = snapshot(without_headers(self.shared), "s") | snapshot(self.group, "g")
        return Mark(data, len(self._assignments))

    def patch_since(self, earlier: Mark, call: Lineage) -> bytes | None:
        """The changes as whole values, so that applying them twice does no harm.

        What only a parallel branch assigned is left to that branch: if it is cut short, it runs
        again, and must not find its own changes already made.
        """
        previous, self.last_saved = self.last_saved, self._mark()
        changes = difference(earlier.data, self.last_saved.data)
        own: set[str] = set()
        foreign: set[str] = set()
        for key, other in self._assignments[earlier.assignments :]:
            is_related = other[: len(call)] == call[: len(other)]
            (own if is_related else foreign).add(key)
        for key in foreign - own:
            if not self._was_changed_in_place(key, previous):
                changes.pop(key, None)
        return pack_exactly(changes) if changes else None

    def _was_changed_in_place(self, key: str, since: Mark) -> bool:
        """Nobody knows by whom, so the first call to end saves it."""
        has_changed = since.data.get(key) != self.last_saved.data.get(key)
        return has_changed and all(key != k for k, _ in self._assignments[since.assignments :])

    def apply(self, patch: bytes | None, saved_at: float | None = None) -> None:
        """Replays a call's changes. They are saved, so later calls must not count them again.

        Parallel calls are replayed in any order, so the value that was saved last wins.
        """
        if not patch:
            return
        for key, value in unpack(patch).items():
            if saved_at:
                if key not in self._newest or self._newest[key][0] <= saved_at:
                    self._newest[key] = (saved_at, value)
                _, value = self._newest[key]
            data = self.shared if key[0] == "s" else self.group
            if value is None:
                data.pop(key[1:], None)
            else:
                data[key[1:]] = unpack(value)
        self.last_saved = self._mark()

    def replay_anew(self) -> None:
        """Before a retry, whose code must again see each value in its turn."""
        self._newest.clear()

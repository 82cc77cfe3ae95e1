"""`shared_data` and `group_data`, and how their changes are saved with the calls that made them."""

from contextlib import suppress
from typing import Any

from oxygraph.storage.packing import pack_exactly, unpack

# HTTP headers for this run only. They hold credentials, so they are never stored.
UNSTORED_KEYS = ("_headers", "headers")

Snapshot = dict[str, bytes]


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


class DataScopes:
    def __init__(self, shared: dict[str, Any], group: dict[str, Any]) -> None:
        self.shared = shared
        self.group = group
        self.last_saved = self._snapshot()

    def _snapshot(self) -> Snapshot:
        if not self.shared and not self.group:
            return {}
        return snapshot(without_headers(self.shared), "s") | snapshot(self.group, "g")

    def patch_since(self, earlier: Snapshot) -> bytes | None:
        """The changes as whole values, so that applying them twice does no harm."""
        self.last_saved = self._snapshot()
        changes = difference(earlier, self.last_saved)
        return pack_exactly(changes) if changes else None

    def apply(self, patch: bytes | None) -> None:
        for key, value in unpack(patch).items() if patch else ():
            data = self.shared if key[0] == "s" else self.group
            if value is None:
                data.pop(key[1:], None)
            else:
                data[key[1:]] = unpack(value)

"""Keeps `global_data` across restarts, and the same in all processes on one database."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from oxygraph.nodes.calls.merging import MISSING, is_equal, merged, refill
from oxygraph.storage.documents import Documents
from oxygraph.storage.packing import pack_exactly, unpack
from oxygraph.support.counts import Count

logger = logging.getLogger("oxygraph")


class _Entry(NamedTuple):
    packed: bytes | None = None  # None if the key has been deleted
    version: float | None = None  # None if it has never been stored


class GlobalData:
    """Loads and saves a system's `global_data`.

    The values given to the MAS are defaults. Only entries that were changed are stored, and only
    over the version that this process has seen: a later one is merged in first.
    """

    def __init__(self, data: Callable[[], dict[str, Any]], documents: Documents) -> None:
        self._data = data
        self._documents = documents
        self._seen = {key: _Entry(packed) for key, packed in self._snapshot().items()}
        self._sent: dict[str, _Entry] = {}  # writes that raised, but may have been committed
        self._exchanging = asyncio.Lock()

    async def load(self) -> None:
        """Merges in the entries that have been stored since the last load."""
        versions = await self._documents.versions()
        for key, version in versions.items():
            if version != self._seen.get(key, _Entry()).version:
                async with self._exchanging:
                    await self._pull(key)

    async def save(self) -> None:
        """Stores the entries that this process has changed."""
        now = self._snapshot()
        for key in sorted(now.keys() | self._seen.keys()):
            if now.get(key) != self._seen.get(key, _Entry()).packed:
                async with self._exchanging:
                    while not await self._push(key):
                        await self._pull(key)

    async def _push(self, key: str) -> bool:
        """Returns False if another process has stored the key first."""
        seen, packed = self._seen.get(key, _Entry()), self._snapshot(key).get(key)
        if packed == seen.packed:
            return True
        if key in self._sent:
            return False
        version = max(time.time(), math.nextafter(seen.version or 0, math.inf))
        self._sent[key] = _Entry(packed, version)
        if is_stored := await self._documents.swap(key, packed, seen.version, version):
            self._note_stored(key, self._sent[key])
        del self._sent[key]
        return is_stored

    def _note_stored(self, key: str, entry: _Entry) -> None:
        """Records a stored entry, and rebases a counter that grew during the write on it."""
        data = self._data()
        if isinstance(count := data.get(key), Count):
            stored = _value(key, entry.packed)
            is_ahead = count != stored and type(stored) is int and self._is_added_to(key)
            data[key] = Count.of(key, stored, count) if is_ahead else int(count)
        self._seen[key] = entry

    def _is_added_to(self, key: str) -> bool:
        count = self._data().get(key)
        if not (isinstance(count, Count) and count.key == key):
            return False
        before = _value(key, self._seen.get(key, _Entry()).packed)
        return before is MISSING or (type(before) is int and before == count.start)

    async def _pull(self, key: str) -> None:
        stored = _Entry(*await self._documents.get_with_version(key))
        if stored == self._sent.pop(key, None):
            self._note_stored(key, stored)
        seen, data = self._seen.get(key, _Entry()), self._data()
        if stored.version == seen.version:
            return
        value = theirs = _value(key, stored.packed)
        packed = None if theirs is MISSING else _packed(theirs) or stored.packed
        mine = self._snapshot(key).get(key)
        if self._is_added_to(key) and type(theirs) is int:
            value = Count.of(key, theirs, theirs + int(data[key]) - data[key].start)
        elif mine != seen.packed:
            value = _joined(key, _value(key, seen.packed), _value(key, mine), theirs)
        if value is MISSING:
            data.pop(key, None)
        else:
            data[key] = refill(data.get(key), value)
        self._seen[key] = _Entry(packed, stored.version)

    def _snapshot(self, only: str | None = None) -> dict[str, bytes]:
        """Returns each entry as bytes. One that cannot be stored is left out."""
        data = self._data()
        # A copy, since a tool's thread may be adding keys.
        entries = [(only, data.get(only))] if only and only in data else list(data.items())
        packed = {str(key): _packed(value) for key, value in entries if only in (None, str(key))}
        return {key: value for key, value in packed.items() if value}


def _packed(value: object) -> bytes | None:
    with suppress(TypeError):
        return pack_exactly(int(value) if isinstance(value, Count) else value)
    return None


def _value(key: str, packed: bytes | None) -> Any:
    return MISSING if packed is None else unpack(packed, f"global_data[{key!r}]")


def _joined(key: str, before: Any, mine: Any, theirs: Any) -> Any:
    """Three-way merge of this process's and another's changes to `before`. On a clash, ours win."""
    if is_equal(mine, before):
        return theirs
    if is_equal(theirs, before):
        return mine
    if isinstance(mine, dict) and isinstance(theirs, dict):
        sides = (before if isinstance(before, dict) else {}, mine, theirs)
        parts = {
            name: _joined(key, *(side.get(name, MISSING) for side in sides))
            for name in theirs | mine
        }
        return {name: part for name, part in parts.items() if part is not MISSING}
    if isinstance(mine, list | set) and isinstance(theirs, type(mine)):
        return merged(before, before, mine, theirs)
    if isinstance(mine, int | float) or not is_equal(mine, theirs):  # two sums may be equal
        logger.warning(
            "Another process has changed the same value in global_data[%r], and this one's change "
            "replaces that. For a counter, add to an integer from get_global_data(key).",
            key,
        )
    return mine

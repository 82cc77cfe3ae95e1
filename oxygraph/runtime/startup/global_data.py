"""Keeps `global_data` across restarts."""

from contextlib import suppress
from typing import Any

from oxygraph.storage.documents import Documents
from oxygraph.storage.packing import pack_exactly, unpack


class GlobalData:
    """Loads and saves a system's `global_data`.

    The values given to the MAS are defaults. Only entries that were changed are stored.
    """

    def __init__(self, data: dict[str, Any], documents: Documents) -> None:
        self._data = data
        self._documents = documents
        self._saved: dict[str, bytes] = {}

    async def load(self) -> None:
        """Applies the stored entries over the values that the program gave."""
        for key, packed in (await self._documents.items()).items():
            if packed is None:
                self._data.pop(key, None)
            else:
                self._data[key] = unpack(packed, f"global_data[{key!r}]")
        self._saved = self._snapshot()

    async def save(self) -> None:
        """Stores the entries that have changed since the last load or save."""
        earlier, self._saved = self._saved, self._snapshot()
        for key in earlier.keys() | self._saved.keys():
            if earlier.get(key) != self._saved.get(key):
                await self._documents.put(key, self._saved.get(key))

    def _snapshot(self) -> dict[str, bytes]:
        """Each entry as bytes. One that cannot be stored lives in this process alone."""
        packed = {}
        for key, value in list(self._data.items()):  # a tool's thread may be adding keys
            with suppress(TypeError):
                packed[str(key)] = pack_exactly(value)
        return packed

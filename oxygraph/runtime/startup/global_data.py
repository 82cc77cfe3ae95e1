"""Keeps `global_data` across restarts."""

from typing import Any

from oxygraph.nodes.calls.scopes import difference, snapshot
from oxygraph.storage.documents import Documents
from oxygraph.storage.packing import unpack


class GlobalData:
    """The values given to the MAS are defaults. Only entries that were changed are stored."""

    def __init__(self, data: dict[str, Any], documents: Documents) -> None:
        self._data = data
        self._documents = documents
        self._saved: dict[str, bytes] = {}

    async def load(self) -> None:
        for key, packed in (await self._documents.items()).items():
            if packed is None:
                self._data.pop(key, None)
            else:
                self._data[key] = unpack(packed)
        self._saved = snapshot(self._data)

    async def save(self) -> None:
        earlier, self._saved = self._saved, snapshot(self._data)
        for key, packed in difference(earlier, self._saved).items():
            await self._documents.put(key, packed)

"""Reads rows, and puts back the texts and lists that their cells refer to."""

from collections.abc import Collection, Sequence
from typing import Any

import orjson
from ormsgpack import Ext
from zstandard import ZstdError

from oxygraph.errors import StorageError
from oxygraph.storage.database import Database, Row
from oxygraph.storage.messages import cells
from oxygraph.storage.messages.cells import PACKED, decompressed, parsed, written

_DIGESTS_AT_ONCE = 500
_TEXTS = "SELECT digest, text FROM oxy_texts WHERE digest IN ({})"
_LISTS = """
WITH RECURSIVE wanted (digest) AS (
    SELECT digest FROM oxy_lists WHERE digest IN ({})
    UNION SELECT earlier FROM oxy_lists JOIN wanted USING (digest))
SELECT digest, earlier, added FROM oxy_lists JOIN wanted USING (digest)"""


async def fetch(database: Database, sql: str, params: Sequence[object] = ()) -> list[Row]:
    """`Database.fetch`, with each cell read: JSON becomes its value, and a packed value its bytes.

    The lists in the result share the messages that they have in common.
    """
    return await read_rows(database, await database.fetch(sql, params))


async def read_rows(database: Database, rows: list[Row]) -> list[Row]:
    """Does the same for rows that have been fetched."""
    reader = _Reader()
    try:
        result = [reader.row(row) for row in rows]
        if reader.wanted_lists or reader.wanted_texts:
            await reader.load(database)
            result = [reader.row(row) for row in rows]
    except (ValueError, ZstdError) as error:
        raise StorageError(f"A stored row is damaged ({error}). Restore a backup.") from None
    return result


async def recall_lists(database: Database) -> None:
    """Tells the running attempt which lists its conversation has, so that it can continue them."""
    if writer := database.own_writer():
        sql = "SELECT digest FROM oxy_lists WHERE thread_id = ?"
        rows = await database.fetch(sql, (writer.messages.thread_id,))
        writer.messages.know_lists(digest for (digest,) in rows)


class _Reader:
    """Reads cells. Until `load`, a reference is read as None, and noted as wanted."""

    def __init__(self) -> None:
        self.wanted_texts: set[bytes] = set()
        self.wanted_lists: set[bytes] = set()
        self._texts: dict[bytes, bytes] = {}
        self._links: dict[bytes, tuple[bytes | None, list[Any]]] = {}  # what a list continues, adds
        self._lists: dict[bytes, list[Any]] = {}

    async def load(self, database: Database) -> None:
        links = await _rows_for(database, _LISTS, self.wanted_lists)
        for _, _, added in links:
            self._cell(added)
        texts = await _rows_for(database, _TEXTS, self.wanted_texts)
        self._texts = {digest: decompressed(text) for digest, text in texts}
        self._links = {digest: (earlier, self._cell(added)) for digest, earlier, added in links}
        wanted = self.wanted_lists.union(earlier for _, earlier, _ in links if earlier)
        if wanted - self._links.keys() or self.wanted_texts - self._texts.keys():
            raise StorageError("A message was deleted with its conversation as it was read.")

    def row(self, row: Row) -> Row:
        return tuple([self._cell(cell) if type(cell) is bytes else cell for cell in row])

    def _cell(self, cell: bytes) -> Any:
        cell = decompressed(cell)
        if cell.startswith(cells.JSON_WITH_REFERENCES):
            return parsed(cell[1:], self._extension)
        if cell.startswith(cells.PACKED_WITH_REFERENCES):
            return PACKED + self._packed(cell[1:])
        return orjson.loads(cell) if cell.startswith((b"{", b"[")) else cell

    def _packed(self, data: bytes) -> bytes:
        return written(parsed(data, self._extension))

    def _extension(self, code: int, data: bytes) -> object:
        if code < cells.TEXT:
            return Ext(code, self._packed(data))
        if code == cells.NESTED:
            return PACKED + self._packed(data)
        if code == cells.LIST:
            first, digest, last = parsed(data, self._extension)
            self.wanted_lists.add(digest)
            return [first, *self._list(digest), last] if self._links else None
        self.wanted_texts.add(data)
        if (text := self._texts.get(data)) is None or code == cells.BYTES:
            return text
        return text.decode() if code == cells.TEXT else orjson.loads(text)

    def _list(self, digest: bytes) -> list[Any]:
        parts: list[list[Any]] = []
        link: bytes | None = digest
        while link and link not in self._lists:
            link, added = self._links[link]
            parts.append(added)
        known = self._lists[link] if link else []
        self._lists[digest] = known + [item for part in reversed(parts) for item in part]
        return self._lists[digest]


async def _rows_for(database: Database, sql: str, digests: Collection[bytes]) -> list[Row]:
    wanted, rows = [*digests], []
    for start in range(0, len(wanted), _DIGESTS_AT_ONCE):
        some = wanted[start : start + _DIGESTS_AT_ONCE]
        rows += await database.fetch(sql.format(", ".join("?" * len(some))), some)
    return rows

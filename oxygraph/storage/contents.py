"""The contents of workspaces' files. Each is stored once for its owner, under its hash.

A conversation reads only the contents that it uses, and one goes with the last that uses it.
"""

import asyncio
from collections.abc import Collection, Iterator, Mapping
from hashlib import blake2b

import zstandard

from oxygraph.storage.database import Database, Write

_USE = "INSERT INTO oxy_content_uses VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
_ADD = "INSERT INTO oxy_contents VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
_OF_THREAD = "oxy_content_uses JOIN oxy_contents USING (owner, digest) WHERE thread_id = ?"
_BYTES_PER_ROW = 256  # so that tiny files count too
_DIGESTS_AT_ONCE = 500


def digest_of(data: bytes) -> str:
    """Returns the name under which a content is stored."""
    return blake2b(data, digest_size=20).hexdigest()


class Contents:
    """The contents that one conversation uses."""

    def __init__(self, database: Database, thread_id: str, owner: str) -> None:
        self._database, self._thread_id, self._owner = database, thread_id, owner

    async def add(self, contents: Mapping[str, bytes]) -> None:
        """Stores contents, which are given by their digests."""
        if contents:
            writes = await asyncio.to_thread(lambda: [*self._adding(contents)])
            await self._database.transaction([*_lock(self._database, self._owner), *writes])

    def add_later(self, data: bytes) -> str:
        """Stores a content with the next commit, and returns its digest.

        It takes no lock, so the content must be one that no other conversation can have.
        """
        digest = digest_of(data)
        for write in self._adding({digest: data}):
            self._database.enqueue(*write)
        return digest

    def _adding(self, contents: Mapping[str, bytes]) -> Iterator[Write]:
        for digest, data in contents.items():
            yield _USE, (self._thread_id, digest, self._owner)
            yield _ADD, (self._owner, digest, len(data), zstandard.compress(data, 1))

    async def read(self, digests: Collection[str]) -> dict[str, bytes]:
        """Returns the contents by their digests. One that is not stored is left out."""
        wanted, found = [*digests], dict[str, bytes]()
        for start in range(0, len(wanted), _DIGESTS_AT_ONCE):
            batch = wanted[start : start + _DIGESTS_AT_ONCE]
            marks = ", ".join("?" * len(batch))
            sql = f"SELECT digest, data FROM {_OF_THREAD} AND digest IN ({marks})"
            rows = await self._database.fetch(sql, (self._thread_id, *batch))
            found |= await asyncio.to_thread(_decompressed, dict(rows))
        return found

    async def bytes_of_conversation(self) -> int:
        """Returns the size of all that the conversation has stored, earlier versions included."""
        return await self._total(_OF_THREAD, self._thread_id)

    async def bytes_of_owner(self) -> int:
        """Returns the size of all that the owner's conversations have stored."""
        return await self._total("oxy_contents WHERE owner = ?", self._owner)

    async def _total(self, rows: str, key: str) -> int:
        sql = f"SELECT coalesce(sum(size + {_BYTES_PER_ROW}), 0) FROM {rows}"
        return int((await self._database.fetch(sql, (key,)))[0][0])


def _decompressed(cells: Mapping[str, bytes]) -> dict[str, bytes]:
    return {digest: zstandard.decompress(cell) for digest, cell in cells.items()}


def _lock(database: Database, owner: str) -> list[Write]:
    """Or a deletion could remove a content that another conversation is just beginning to use."""
    return database.lock(f"contents/{owner}")


async def _owners(database: Database, thread_id: str) -> list[str]:
    sql = "SELECT DISTINCT owner FROM oxy_content_uses WHERE thread_id = ? ORDER BY owner"
    return [owner for (owner,) in await database.fetch(sql, (thread_id,))]


async def share_contents(
    database: Database, thread_id: str, other_id: str, owner: str | None = None
) -> None:
    """Makes another thread use the contents that a thread does: all, or one owner's."""
    sql = (
        "INSERT INTO oxy_content_uses SELECT ?, digest, owner FROM oxy_content_uses "
        "WHERE thread_id = ? AND owner = ? ON CONFLICT DO NOTHING"
    )
    for each in await _owners(database, thread_id) if owner is None else [owner]:
        await database.transaction([*_lock(database, each), (sql, (other_id, thread_id, each))])


async def deletion_of_contents(
    database: Database, thread_id: str, condition: str, params: tuple[object, ...]
) -> list[Write]:
    """The statements that delete what only this thread uses, if an SQL condition holds."""
    its_uses = "FROM oxy_content_uses WHERE thread_id = ?"
    contents = (
        f"DELETE FROM oxy_contents WHERE owner = ? AND digest IN (SELECT digest {its_uses}) "
        "AND NOT EXISTS (SELECT 1 FROM oxy_content_uses uses WHERE uses.thread_id <> ? "
        "AND uses.owner = oxy_contents.owner AND uses.digest = oxy_contents.digest) "
        f"AND {condition}"
    )
    writes: list[Write] = []
    for owner in await _owners(database, thread_id):
        writes += [*_lock(database, owner), (contents, (owner, thread_id, thread_id, *params))]
    return [*writes, (f"DELETE {its_uses} AND {condition}", (thread_id, *params))]

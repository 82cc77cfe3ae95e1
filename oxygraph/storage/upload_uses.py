"""What refers to a stored file. It lasts as long as anything does.

A conversation's use is a document with the file's id as its folder, which goes with the thread.
Crons, assistants and `global_data` change in place, so they are searched before a deletion.
"""

import re
import time

from oxygraph.schemas.attachments import PREFIX
from oxygraph.storage.database import Database, Row, Write
from oxygraph.storage.packing import pack

_ID = re.compile(PREFIX.encode() + rb"([0-9a-f]{16})/")
_IS_FILE = "kind IN ('upload', 'upload_data')"
_USE = (
    "SELECT 1 FROM oxy_documents AS uses "
    "WHERE uses.kind = 'upload_use' AND uses.folder = oxy_documents.key"
)
_FILES = f"SELECT DISTINCT folder, key FROM oxy_documents WHERE {_IS_FILE}"
_USED_BY_THREAD = "FROM oxy_documents WHERE thread_id = ? AND kind = 'upload_use'"
_MAY_NAME_FILES = (
    "SELECT body FROM oxy_timers WHERE kind = 'cron' AND owner = ? "
    "AND (thread_id IS NULL OR thread_id <> ?) UNION ALL "
    "SELECT body FROM oxy_documents WHERE kind = 'global' OR kind = 'assistant' AND folder = ?"
)
_IDS_AT_ONCE = 500


def _ids_in(packed: bytes) -> set[str]:
    return {id.decode() for id in _ID.findall(packed)}


def _keeping(packed: bytes, thread_id: str, owner: str) -> list[Write]:
    """The statements for `keep_named`. They do nothing if the thread is gone."""
    ids = sorted(_ids_in(packed))
    batches = (ids[start : start + _IDS_AT_ONCE] for start in range(0, len(ids), _IDS_AT_ONCE))
    return [
        (
            "INSERT INTO oxy_documents SELECT 'upload_use', key, thread_id, thread_id, ?, ? "
            "FROM (SELECT key FROM oxy_documents WHERE kind = 'upload' AND folder = ? "
            f"AND key IN ({', '.join('?' * len(batch))})) AS named, oxy_threads "
            "WHERE thread_id = ? AND owner = ? ON CONFLICT DO NOTHING",
            (time.time(), pack(None), owner, *batch, thread_id, owner),
        )
        for batch in batches
    ]


async def keep_named(database: Database, value: object, thread_id: str, owner: str) -> None:
    """Makes a thread keep its owner's files that a value names."""
    if writes := _keeping(pack(value), thread_id, owner):
        await database.transaction(writes)


async def share_files(database: Database, thread_id: str, copy_id: str) -> None:
    """Makes a thread's copy keep the files that the thread does."""
    await database.execute(
        f"INSERT INTO oxy_documents SELECT kind, folder, ?, ?, updated, body {_USED_BY_THREAD} "
        "ON CONFLICT DO NOTHING",
        (copy_id, copy_id, thread_id),
    )


async def deletion_with(database: Database, thread_id: str) -> list[Write]:
    """The statements that delete the files to which only this thread refers."""
    used = f"{_FILES} AND key IN (SELECT folder {_USED_BY_THREAD})"
    return await _deletion(database, await database.fetch(used, (thread_id,)), thread_id)


async def delete_unused(database: Database, before: float, owner: str | None = None) -> None:
    """Deletes the files from before a time that nothing refers to: everyone's, or one owner's."""
    unused = f"{_FILES} AND updated < ? AND NOT EXISTS ({_USE}) AND folder = coalesce(?, folder)"
    if writes := await _deletion(database, await database.fetch(unused, (before, owner)), ""):
        await database.transaction(writes)


async def _deletion(database: Database, files: list[Row], ending_thread: str) -> list[Write]:
    named: set[str] = set()
    for owner in {owner for owner, _ in files}:
        for (body,) in await database.fetch(_MAY_NAME_FILES, (owner, ending_thread, owner)):
            named |= _ids_in(body)
    sql = (
        f"DELETE FROM oxy_documents WHERE {_IS_FILE} AND folder = ? AND key = ? "
        f"AND NOT EXISTS ({_USE} AND uses.key <> ?)"
    )
    return [(sql, (owner, id, ending_thread)) for owner, id in files if id not in named]

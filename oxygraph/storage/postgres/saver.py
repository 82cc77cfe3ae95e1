"""The checkpointer on PostgreSQL, where format 1 used the tables of LangGraph's own saver."""

import json
from base64 import b64decode
from typing import Any

from oxygraph.storage.saver import Saver

_COPIED_CHECKPOINT = b"format-1-checkpoint:"
_COPIED_METADATA = b"format-1-metadata:"
_BOX = "oxygraph.boxed"  # the key of a dict around a value that JSONB could not hold
_OLD_TABLES = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")
_OLD_TABLES_EXIST = "SELECT 1 WHERE " + " AND ".join(
    f"to_regclass('{table}') IS NOT NULL" for table in _OLD_TABLES
)
_SIDE_THREAD = "turn/"
_ROOT_CHECKPOINT_LIKE = (
    "SELECT checkpoint_id FROM oxy_checkpoints "
    "WHERE thread_id = ? AND ns = '' AND metadata LIKE ? LIMIT 1"
)

# It decodes no value, so it needs none of the application's classes. It copies and does not move,
# since the application may keep the threads of a saver of its own in those tables.
COPY_FORMAT_1 = f"""
DO $$ BEGIN
IF (SELECT version FROM oxy_schema) = 1 AND to_regclass('checkpoint_writes') IS NOT NULL THEN
    INSERT INTO oxy_checkpoints
    SELECT thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id,
        '|' || array_to_string(
            ARRAY(SELECT jsonb_object_keys((checkpoint -> 'channel_values') || blobs)), '|') || '|',
        convert_to('{_COPIED_METADATA.decode()}' || metadata::text, 'UTF8'),
        convert_to(
            '{_COPIED_CHECKPOINT.decode()}' || json_build_array(checkpoint, blobs)::text, 'UTF8')
    FROM checkpoints c, LATERAL (
        SELECT coalesce(jsonb_object_agg(key, packed), '{{}}') AS blobs
        FROM jsonb_each_text(checkpoint -> 'channel_versions'), LATERAL (
            SELECT encode(convert_to(type || ':', 'UTF8') || blob, 'base64') AS packed
            FROM checkpoint_blobs b
            WHERE (b.thread_id, b.checkpoint_ns, channel, version)
                = (c.thread_id, c.checkpoint_ns, key, value) AND type <> 'empty' LIMIT 1) AS one
        ) AS its;
    INSERT INTO oxy_writes
    SELECT thread_id, checkpoint_ns, checkpoint_id, task_id, idx, task_path, channel,
        convert_to(type || ':', 'UTF8') || blob
    FROM checkpoint_writes;
END IF;
END $$"""


class PostgresSaver(Saver):
    """The checkpointer on PostgreSQL.

    It also reads the rows that `COPY_FORMAT_1` made, and deletes their originals.
    """

    def _unpack(self, packed: bytes) -> Any:
        if packed.startswith(_COPIED_METADATA):
            return json.loads(packed.removeprefix(_COPIED_METADATA))
        if packed.startswith(_COPIED_CHECKPOINT):
            return self._copied_checkpoint(*json.loads(packed.removeprefix(_COPIED_CHECKPOINT)))
        return super()._unpack(packed)

    def _copied_checkpoint(self, checkpoint: dict[str, Any], blobs: dict[str, str]) -> object:
        values = checkpoint["channel_values"]
        for name, blob in blobs.items():
            value = self._unpack(b64decode(blob))
            values[name] = value[_BOX] if isinstance(value, dict) and _BOX in value else value
        # A version was a counter and a random suffix, as text.
        for versions in (checkpoint["channel_versions"], *checkpoint["versions_seen"].values()):
            versions |= {name: int(str(v).partition(".")[0]) for name, v in versions.items()}
        return checkpoint

    async def adelete_thread(self, thread_id: str) -> None:
        if await self._has_originals(str(thread_id)):
            for table in _OLD_TABLES:
                sql = f"DELETE FROM {table} WHERE thread_id = ?"
                self._database.enqueue(sql, (str(thread_id),))
        await super().adelete_thread(thread_id)

    async def _has_originals(self, thread_id: str) -> bool:
        """Whether format 1 wrote this thread to the old tables, and they still have it.

        The threads of an application's own saver were copied too, but name no trace.
        """
        fetch = self._database.fetch
        mark = b"%" if thread_id.startswith(_SIDE_THREAD) else b'%"trace_id": %'
        copied = await fetch(_ROOT_CHECKPOINT_LIKE, (thread_id, _COPIED_METADATA + mark))
        if not copied or not await fetch(_OLD_TABLES_EXIST):
            return False
        original = "SELECT 1 FROM checkpoints WHERE thread_id = ? AND checkpoint_id = ?"
        return bool(await fetch(original, (thread_id, copied[0][0])))

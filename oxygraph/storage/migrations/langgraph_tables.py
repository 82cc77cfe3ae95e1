"""On PostgreSQL, format 1 kept its checkpoints in the tables of LangGraph's own saver."""

from oxygraph.storage.migrations.earlier_cells import COPIED_CHECKPOINT, COPIED_METADATA

# It decodes no value, so it needs none of the application's classes. It copies and does not move,
# since the application may keep the threads of a saver of its own in those tables.
COPY_FORMAT_1 = f"""
DO $$ BEGIN
IF (SELECT version FROM oxy_schema) = 1 AND to_regclass('checkpoint_writes') IS NOT NULL THEN
    INSERT INTO oxy_checkpoints
    SELECT thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id,
        '|' || array_to_string(
            ARRAY(SELECT jsonb_object_keys((checkpoint -> 'channel_values') || blobs)), '|') || '|',
        convert_to('{COPIED_METADATA.decode()}' || metadata::text, 'UTF8'),
        convert_to(
            '{COPIED_CHECKPOINT.decode()}' || json_build_array(checkpoint, blobs)::text, 'UTF8')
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

# An application's own threads were copied too, but name no trace. Their originals stay.
DELETE_ORIGINALS = f"""
DO $$ BEGIN
IF to_regclass('checkpoints') IS NOT NULL AND to_regclass('checkpoint_blobs') IS NOT NULL
    AND to_regclass('checkpoint_writes') IS NOT NULL THEN
    WITH ours AS (
        SELECT DISTINCT c.thread_id FROM oxy_checkpoints c JOIN checkpoints original
            ON (original.thread_id, original.checkpoint_id) = (c.thread_id, c.checkpoint_id)
        WHERE ns = '' AND c.metadata LIKE '{COPIED_METADATA.decode()}%'
            AND (c.thread_id LIKE 'turn/%' OR c.metadata LIKE '%"trace_id": %')),
    blobs AS (DELETE FROM checkpoint_blobs WHERE thread_id IN (SELECT * FROM ours)),
    writes AS (DELETE FROM checkpoint_writes WHERE thread_id IN (SELECT * FROM ours))
    DELETE FROM checkpoints WHERE thread_id IN (SELECT * FROM ours);
END IF;
END $$"""

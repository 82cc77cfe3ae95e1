"""The tables. A released migration never changes: a new version appends one."""

from oxygraph.errors import StorageError

MIGRATIONS: list[list[str]] = [
    [
        """CREATE TABLE oxy_threads (
            thread_id TEXT PRIMARY KEY, owner TEXT NOT NULL, agent TEXT NOT NULL,
            title TEXT NOT NULL, metadata TEXT NOT NULL,
            created DOUBLE PRECISION NOT NULL, updated DOUBLE PRECISION NOT NULL)""",
        "CREATE INDEX oxy_threads_by_owner ON oxy_threads (owner, updated)",
        """CREATE TABLE oxy_runs (
            run_id TEXT PRIMARY KEY, trace_id TEXT NOT NULL, segment INTEGER NOT NULL,
            thread_id TEXT NOT NULL, owner TEXT NOT NULL, state INTEGER NOT NULL,
            worker TEXT, attempt INTEGER NOT NULL, crashes INTEGER NOT NULL,
            cancel_requested INTEGER NOT NULL, checkpoint_id TEXT,
            created DOUBLE PRECISION NOT NULL, updated DOUBLE PRECISION NOT NULL,
            origin BLOB, spec BLOB NOT NULL, result BLOB,
            UNIQUE (trace_id, segment))""",
        "CREATE INDEX oxy_runs_by_thread ON oxy_runs (thread_id, created)",
        "CREATE INDEX oxy_runs_active ON oxy_runs (thread_id) WHERE state < 3",
        """CREATE TABLE oxy_calls (
            node_id TEXT PRIMARY KEY, trace_id TEXT NOT NULL, call_key TEXT NOT NULL,
            father_node_id TEXT NOT NULL, node_type TEXT NOT NULL, call_stack BLOB NOT NULL,
            is_saved INTEGER NOT NULL, state INTEGER NOT NULL,
            started DOUBLE PRECISION NOT NULL, finished DOUBLE PRECISION,
            input BLOB, output BLOB, result BLOB, data_patch BLOB)""",
        "CREATE INDEX oxy_calls_by_trace ON oxy_calls (trace_id)",
        """CREATE TABLE oxy_events (
            trace_id TEXT NOT NULL, last_id BIGINT NOT NULL, run_id TEXT NOT NULL,
            lines BLOB NOT NULL, PRIMARY KEY (trace_id, last_id))""",
        """CREATE TABLE oxy_documents (
            kind TEXT NOT NULL, folder TEXT NOT NULL, key TEXT NOT NULL, thread_id TEXT,
            updated DOUBLE PRECISION NOT NULL, body BLOB NOT NULL,
            PRIMARY KEY (kind, folder, key))""",
        """CREATE INDEX oxy_documents_by_thread ON oxy_documents (thread_id)
            WHERE thread_id IS NOT NULL""",
        """CREATE TABLE oxy_checkpoints (
            thread_id TEXT NOT NULL, ns TEXT NOT NULL, checkpoint_id TEXT NOT NULL, parent_id TEXT,
            channels TEXT NOT NULL, metadata BLOB NOT NULL, checkpoint BLOB NOT NULL,
            PRIMARY KEY (thread_id, ns, checkpoint_id))""",
        """CREATE TABLE oxy_writes (
            thread_id TEXT NOT NULL, ns TEXT NOT NULL, checkpoint_id TEXT NOT NULL,
            task_id TEXT NOT NULL, idx INTEGER NOT NULL, task_path TEXT NOT NULL,
            channel TEXT NOT NULL, value BLOB NOT NULL,
            PRIMARY KEY (thread_id, ns, checkpoint_id, task_id, idx))""",
    ],
    [
        """CREATE TABLE oxy_journal (
            trace_id TEXT NOT NULL, first_entry BIGINT NOT NULL, entries BLOB NOT NULL,
            PRIMARY KEY (trace_id, first_entry))""",
    ],
]

VERSION = len(MIGRATIONS)


def migrations_from(version: int, where: str) -> list[str]:
    """The statements that bring a database of `version` up to date, and record that."""
    if version > VERSION:
        raise StorageError(
            f"{where} has format {version}, and this oxygraph reads up to {VERSION}. "
            "It was not changed. Upgrade oxygraph, or choose another storage."
        )
    if version == VERSION:
        return []
    return [
        "CREATE TABLE IF NOT EXISTS oxy_schema (version INTEGER NOT NULL)",
        *(statement for migration in MIGRATIONS[version:] for statement in migration),
        "DELETE FROM oxy_schema",
        f"INSERT INTO oxy_schema VALUES ({VERSION})",
    ]

"""The tables that both databases have, and how a database is brought up to date.

Each database lists its own migrations, one for each format. A released migration never changes,
and neither does a function here that it uses: a new format appends to both lists.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from oxygraph.errors import StorageError

VERSION = 5

Run = Callable[[str, Sequence[Any]], Awaitable[list[Any]]]
"""Runs a statement within the migration's transaction, and returns its rows."""
Migration = Sequence[str | Callable[[Run], Awaitable[None]]]
"""A format's steps. Each is SQL, or a function that rewrites rows."""


def run_tables(blob: str) -> Migration:
    """Conversations, runs, calls, events and documents. `blob` is the type for bytes."""
    return [
        """CREATE TABLE oxy_threads (
            thread_id TEXT PRIMARY KEY, owner TEXT NOT NULL, agent TEXT NOT NULL,
            title TEXT NOT NULL, metadata TEXT NOT NULL,
            created DOUBLE PRECISION NOT NULL, updated DOUBLE PRECISION NOT NULL)""",
        "CREATE INDEX oxy_threads_by_owner ON oxy_threads (owner, updated)",
        f"""CREATE TABLE oxy_runs (
            run_id TEXT PRIMARY KEY, trace_id TEXT NOT NULL, segment INTEGER NOT NULL,
            thread_id TEXT NOT NULL, owner TEXT NOT NULL, state INTEGER NOT NULL,
            worker TEXT, attempt INTEGER NOT NULL, crashes INTEGER NOT NULL,
            cancel_requested INTEGER NOT NULL, checkpoint_id TEXT,
            created DOUBLE PRECISION NOT NULL, updated DOUBLE PRECISION NOT NULL,
            origin {blob}, spec {blob} NOT NULL, result {blob},
            UNIQUE (trace_id, segment))""",
        "CREATE INDEX oxy_runs_by_thread ON oxy_runs (thread_id, created)",
        "CREATE INDEX oxy_runs_active ON oxy_runs (thread_id) WHERE state < 3",
        f"""CREATE TABLE oxy_calls (
            node_id TEXT PRIMARY KEY, trace_id TEXT NOT NULL, call_key TEXT NOT NULL,
            father_node_id TEXT NOT NULL, node_type TEXT NOT NULL, call_stack {blob} NOT NULL,
            is_saved INTEGER NOT NULL, state INTEGER NOT NULL,
            started DOUBLE PRECISION NOT NULL, finished DOUBLE PRECISION,
            input {blob}, output {blob}, result {blob}, data_patch {blob})""",
        "CREATE INDEX oxy_calls_by_trace ON oxy_calls (trace_id)",
        f"""CREATE TABLE oxy_events (
            trace_id TEXT NOT NULL, last_id BIGINT NOT NULL, run_id TEXT NOT NULL,
            lines {blob} NOT NULL, PRIMARY KEY (trace_id, last_id))""",
        f"""CREATE TABLE oxy_documents (
            kind TEXT NOT NULL, folder TEXT NOT NULL, key TEXT NOT NULL, thread_id TEXT,
            updated DOUBLE PRECISION NOT NULL, body {blob} NOT NULL,
            PRIMARY KEY (kind, folder, key))""",
        """CREATE INDEX oxy_documents_by_thread ON oxy_documents (thread_id)
            WHERE thread_id IS NOT NULL""",
    ]


def checkpoint_tables(blob: str, text: str) -> Migration:
    """The checkpointer's tables. `text` is a type for text that sorts by its bytes."""
    return [
        f"""CREATE TABLE oxy_checkpoints (
            thread_id {text} NOT NULL, ns {text} NOT NULL, checkpoint_id {text} NOT NULL,
            parent_id {text}, channels TEXT NOT NULL,
            metadata {blob} NOT NULL, checkpoint {blob} NOT NULL,
            PRIMARY KEY (thread_id, ns, checkpoint_id))""",
        f"""CREATE TABLE oxy_writes (
            thread_id {text} NOT NULL, ns {text} NOT NULL, checkpoint_id {text} NOT NULL,
            task_id {text} NOT NULL, idx INTEGER NOT NULL, task_path {text} NOT NULL,
            channel TEXT NOT NULL, value {blob} NOT NULL,
            PRIMARY KEY (thread_id, ns, checkpoint_id, task_id, idx))""",
    ]


def journal_table(blob: str) -> Migration:
    """The entries of each trace's journal."""
    return [
        f"""CREATE TABLE oxy_journal (
            trace_id TEXT NOT NULL, first_entry BIGINT NOT NULL, entries {blob} NOT NULL,
            PRIMARY KEY (trace_id, first_entry))""",
    ]


def value_tables(blob: str) -> Migration:
    """Large values in parts, and the traces and threads that hold each."""
    return [
        f"""CREATE TABLE oxy_values (
            digest TEXT NOT NULL, part INTEGER NOT NULL, data {blob} NOT NULL,
            PRIMARY KEY (digest, part))""",
        """CREATE TABLE oxy_value_holders (
            kind TEXT NOT NULL, holder TEXT NOT NULL, digest TEXT NOT NULL,
            PRIMARY KEY (kind, holder, digest))""",
        "CREATE INDEX oxy_value_holders_by_digest ON oxy_value_holders (digest)",
    ]


def timer_table(blob: str) -> Migration:
    """Returns the statements that create the table of crons and undelivered webhooks."""
    return [
        f"""CREATE TABLE oxy_timers (
            app TEXT NOT NULL, kind TEXT NOT NULL, timer_id TEXT NOT NULL, owner TEXT NOT NULL,
            thread_id TEXT, due DOUBLE PRECISION, body {blob} NOT NULL,
            held_until DOUBLE PRECISION NOT NULL, PRIMARY KEY (app, kind, timer_id))""",
        "CREATE INDEX oxy_timers_by_due ON oxy_timers (app, due)",
        "CREATE INDEX oxy_timers_by_thread ON oxy_timers (thread_id)",
    ]


def memory_table(blob: str) -> Migration:
    """The earlier turns that each conversation's prompts hold, by their hashes."""
    return [
        f"""CREATE TABLE oxy_memories (
            thread_id TEXT NOT NULL, digest TEXT NOT NULL, turn {blob} NOT NULL,
            PRIMARY KEY (thread_id, digest))""",
    ]


def statements_from(version: int, migrations: list[Migration], where: str) -> Migration:
    """What brings a database of `version` up to date and records that, in one transaction."""
    assert len(migrations) == VERSION, "each database has a migration for each format"
    if version > VERSION:
        raise StorageError(
            f"{where} has format {version}, and this oxygraph reads up to {VERSION}. "
            "It was not changed. Upgrade oxygraph, or choose another storage."
        )
    if version == VERSION:
        return []
    return [
        "CREATE TABLE IF NOT EXISTS oxy_schema (version INTEGER NOT NULL)",
        *(statement for migration in migrations[version:] for statement in migration),
        "DELETE FROM oxy_schema",
        f"INSERT INTO oxy_schema VALUES ({VERSION})",
    ]


def still_in_use(version: int, where: str) -> StorageError:
    """The refusal to migrate under an earlier release, which would go on writing its own format."""
    return StorageError(
        f"{where} has format {version}, and a process of an earlier oxygraph still has it open. "
        f"It was not changed. Stop those processes, and this one will bring it to format {VERSION}."
    )

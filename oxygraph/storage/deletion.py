"""Deletes the rows of a trace or a thread from all tables at once. Checkpoints are the saver's."""

import time

from oxygraph.storage.contents import deletion_of_contents
from oxygraph.storage.database import Database, Write
from oxygraph.storage.mailbox import SENT_EVENT
from oxygraph.storage.packing import pack
from oxygraph.storage.runs import DELETED_TURN, RunRecord, locking
from oxygraph.storage.timers import WAKE
from oxygraph.storage.upload_uses import deletion_with

# Every table with rows of a trace. The runs come last, since the others are found through them.
_TRACE_TABLES = ("oxy_calls", "oxy_journal", "oxy_events", "oxy_steering", "oxy_runs")
_THREAD_TABLES = ("oxy_documents", "oxy_timers", "oxy_threads")
_OF_ITS_WAITS = (
    f"oxy_timers WHERE thread_id = ? AND substr(kind, 1, {len(WAKE)}) = '{WAKE}' AND timer_id = ?",
    f"oxy_documents WHERE thread_id = ? AND kind = '{SENT_EVENT}' AND folder = ?",
)


async def delete_trace(database: Database, run: RunRecord) -> bool:
    """Deletes the run's trace, and keeps its ids taken. False, with no change, if it is active."""
    active = "SELECT 1 FROM oxy_runs WHERE trace_id = ? AND state < 3"
    if_ended, params = f"trace_id = ? AND NOT EXISTS ({active})", (run.trace_id, run.trace_id)
    tombstones = (
        f"INSERT INTO oxy_documents SELECT '{DELETED_TURN}', '', run_id, thread_id, ?, ? "
        f"FROM oxy_runs WHERE {if_ended} "
        "ON CONFLICT (kind, folder, key) DO UPDATE SET thread_id = excluded.thread_id"
    )
    return not await database.transaction(
        [
            *locking(database, run),
            (tombstones, (time.time(), pack(True), *params)),
            (f"DELETE FROM oxy_texts WHERE thread_id = ? AND {if_ended}", (run.thread_id, *params)),
            *(
                (f"DELETE FROM {rows} AND NOT EXISTS ({active})", (run.thread_id, *params))
                for rows in _OF_ITS_WAITS
            ),
            *((f"DELETE FROM {table} WHERE {if_ended}", params) for table in _TRACE_TABLES),
            (active, (run.trace_id,)),
        ]
    )


async def ended_traces(database: Database, thread_id: str) -> list[str]:
    """The trace id of each of the thread's ended runs."""
    rows = await database.fetch(
        "SELECT trace_id FROM oxy_runs WHERE thread_id = ? AND state >= 3", (thread_id,)
    )
    return [trace_id for (trace_id,) in rows]


async def deleted_traces(database: Database, thread_id: str) -> list[str]:
    """The ids that the thread keeps taken, but for any that format 1 let another run reuse."""
    rows = await database.fetch(
        "SELECT key FROM oxy_documents WHERE thread_id = ? AND kind = ? "
        "AND NOT EXISTS (SELECT 1 FROM oxy_runs WHERE run_id = oxy_documents.key)",
        (thread_id, DELETED_TURN),
    )
    return [trace_id for (trace_id,) in rows]


def deletion_of_messages(thread_id: str) -> list[Write]:
    """The statements that delete a thread's messages, if nothing is left that refers to them."""
    tables = ("oxy_threads", "oxy_runs", "oxy_checkpoints")
    is_gone = " AND ".join(f"NOT EXISTS (SELECT 1 FROM {t} WHERE thread_id = ?)" for t in tables)
    return [
        (f"DELETE FROM {table} WHERE thread_id = ? AND {is_gone}", (thread_id,) * 4)
        for table in ("oxy_texts", "oxy_lists")
    ]


async def delete_thread(database: Database, thread_id: str, known_runs: int) -> bool:
    """Deletes the thread, unless it has more runs than the caller knows of: then it is False."""
    its_traces = "trace_id IN (SELECT trace_id FROM oxy_runs WHERE thread_id = ?)"
    conditions = dict.fromkeys(_TRACE_TABLES, its_traces)
    conditions |= dict.fromkeys(_THREAD_TABLES, "thread_id = ?")
    has_no_further_run = "(SELECT count(*) FROM oxy_runs WHERE thread_id = ?) <= ?"
    params = (thread_id, thread_id, known_runs)
    rows = [
        (f"DELETE FROM {table} WHERE {where} AND {has_no_further_run}", params)
        for table, where in conditions.items()
    ]
    left = ("SELECT 1 FROM oxy_runs WHERE thread_id = ? LIMIT 1", (thread_id,))
    return not await database.transaction(
        [
            *database.lock(thread_id),
            *await deletion_with(database, thread_id),
            *await deletion_of_contents(database, thread_id, has_no_further_run, params[1:]),
            *rows,
            *deletion_of_messages(thread_id),
            left,
        ]
    )

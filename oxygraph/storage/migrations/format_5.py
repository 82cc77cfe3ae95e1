"""Format 5 stores each message once, and gives names, errors and costs columns of their own.

The migration rewrites every row of the earlier tables, one conversation at a time.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

import orjson
from zstandard import ZstdError

from oxygraph.errors import StorageError
from oxygraph.schemas import OxyState
from oxygraph.storage.calls import SAVE_CALL, CallRecord, input_cell, row_of
from oxygraph.storage.events import Event, as_json
from oxygraph.storage.messages.cells import PACKED, written
from oxygraph.storage.messages.writing import CONVERSATION, MessageWriter
from oxygraph.storage.migrations import earlier_cells
from oxygraph.storage.migrations.earlier_cells import bytes_of, tree_of
from oxygraph.storage.migrations.format_5_usage import COST_COLUMNS, usage_table
from oxygraph.storage.migrations.schema import Migration, Run
from oxygraph.storage.runs import error_of
from oxygraph.storage.saver import channel_list, side_thread

_REPLACED = ("calls", "checkpoints", "writes")


def migration(blob: str, text: str, clustered: str) -> Migration:
    """`text` is a type that sorts by its bytes. `clustered` keeps a table's rows in its key."""
    states = (f"SELECT {state.value} AS state, '{state.name}' AS name" for state in OxyState)
    return [
        f"CREATE VIEW oxy_states AS {' UNION ALL '.join(states)}",
        "ALTER TABLE oxy_runs ADD COLUMN agent TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE oxy_runs ADD COLUMN error TEXT",
        "ALTER TABLE oxy_runs ADD COLUMN loose_ends TEXT",
        "ALTER TABLE oxy_runs ADD COLUMN retry_of TEXT",
        "ALTER TABLE oxy_runs ADD COLUMN is_last INTEGER NOT NULL DEFAULT 1",
        """UPDATE oxy_runs SET is_last = 0 WHERE EXISTS (SELECT 1 FROM oxy_runs later
            WHERE later.trace_id = oxy_runs.trace_id AND later.segment > oxy_runs.segment)""",
        # Both are partial: a run enters the first once, at its end, and only a retry the second.
        """CREATE INDEX oxy_runs_ended ON oxy_runs (state, updated, owner)
            WHERE state >= 3 AND is_last = 1""",
        "CREATE INDEX oxy_runs_by_retried ON oxy_runs (retry_of) WHERE retry_of IS NOT NULL",
        "DROP INDEX oxy_calls_by_trace",
        *(f"ALTER TABLE oxy_{table} RENAME TO oxy_earlier_{table}" for table in _REPLACED),
        f"""CREATE TABLE oxy_texts (
            digest {blob} PRIMARY KEY, thread_id TEXT NOT NULL, trace_id TEXT NOT NULL,
            text {blob} NOT NULL)""",
        "CREATE INDEX oxy_texts_by_thread ON oxy_texts (thread_id)",
        f"""CREATE TABLE oxy_lists (
            digest {blob} PRIMARY KEY, thread_id TEXT NOT NULL, earlier {blob},
            added {blob} NOT NULL){clustered}""",
        "CREATE INDEX oxy_lists_by_thread ON oxy_lists (thread_id)",
        f"""CREATE TABLE oxy_calls (
            node_id TEXT PRIMARY KEY, trace_id TEXT NOT NULL, call_key TEXT NOT NULL,
            father_node_id TEXT NOT NULL, node_type TEXT NOT NULL, call_stack TEXT NOT NULL,
            caller TEXT NOT NULL, callee TEXT NOT NULL, is_saved INTEGER NOT NULL,
            state INTEGER NOT NULL, error TEXT,
            started DOUBLE PRECISION NOT NULL, finished DOUBLE PRECISION,
            {COST_COLUMNS},
            input {blob}, output {blob}, result {blob}, data_patch {blob})""",
        "CREATE INDEX oxy_calls_by_trace ON oxy_calls (trace_id)",
        *usage_table(is_postgres=blob == "BYTEA"),
        f"""CREATE TABLE oxy_checkpoints (
            thread_id {text} NOT NULL, ns {text} NOT NULL, checkpoint_id {text} NOT NULL,
            parent_id {text}, channels TEXT NOT NULL, checkpoint {blob} NOT NULL,
            PRIMARY KEY (thread_id, ns, checkpoint_id)){clustered}""",
        f"""CREATE TABLE oxy_writes (
            thread_id {text} NOT NULL, ns {text} NOT NULL, checkpoint_id {text} NOT NULL,
            task_id {text} NOT NULL, idx INTEGER NOT NULL, task_path {text} NOT NULL,
            channels TEXT NOT NULL, writes {blob} NOT NULL,
            PRIMARY KEY (thread_id, ns, checkpoint_id, task_id, idx)){clustered}""",
        f"""CREATE TABLE oxy_steering (
            message_id TEXT PRIMARY KEY, trace_id TEXT NOT NULL, thread_id TEXT NOT NULL,
            number INTEGER NOT NULL, message {blob} NOT NULL)""",
        "CREATE INDEX oxy_steering_by_trace ON oxy_steering (trace_id)",
        "CREATE INDEX oxy_steering_by_thread ON oxy_steering (thread_id)",
        f"""CREATE TABLE oxy_daily_use (
            app TEXT NOT NULL, day TEXT NOT NULL, owner TEXT NOT NULL, process TEXT NOT NULL,
            usd DOUBLE PRECISION NOT NULL, tokens BIGINT NOT NULL, model_calls BIGINT NOT NULL,
            tool_calls BIGINT NOT NULL, PRIMARY KEY (app, day, owner, process)){clustered}""",
        f"""CREATE TABLE oxy_contents (
            owner TEXT NOT NULL, digest TEXT NOT NULL, size BIGINT NOT NULL, data {blob} NOT NULL,
            PRIMARY KEY (owner, digest))""",
        f"""CREATE TABLE oxy_content_uses (
            thread_id TEXT NOT NULL, digest TEXT NOT NULL, owner TEXT NOT NULL,
            PRIMARY KEY (thread_id, digest, owner)){clustered}""",
        "CREATE INDEX oxy_content_uses_by_digest ON oxy_content_uses (digest, owner)",
        _rewrite_rows,
        *(f"DROP TABLE oxy_earlier_{table}" for table in _REPLACED),
        *(f"DROP TABLE oxy_{table}" for table in ("values", "value_holders", "memories")),
    ]


async def _rewrite_rows(run: Run) -> None:
    threads = "SELECT thread_id FROM oxy_earlier_checkpoints UNION "
    threads += "SELECT thread_id FROM oxy_earlier_writes"
    other_threads = {thread_id for (thread_id,) in await run(threads, ())}
    for (thread_id,) in await run("SELECT DISTINCT thread_id FROM oxy_runs", ()):
        conversation = _Conversation(run, thread_id)
        traces = "SELECT trace_id FROM oxy_runs WHERE thread_id = ? AND segment = 0"
        for (trace_id,) in await run(f"{traces} ORDER BY created", (thread_id,)):
            with _naming_damage(f"trace {trace_id!r}"):
                await conversation.rewrite_trace(trace_id)
            if side_thread(trace_id) in other_threads:
                other_threads.remove(side_thread(trace_id))
                await conversation.rewrite_checkpoints(side_thread(trace_id))
    for thread_id in other_threads:
        with _naming_damage(f"thread {thread_id!r}"):
            await _Conversation(run, thread_id).rewrite_checkpoints(thread_id)


@contextmanager
def _naming_damage(what: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, ZstdError) as error:
        raise StorageError(
            f"A row of the {what} is damaged ({error}), so the database was not changed. "
            "Restore a backup, or delete that conversation with the earlier release."
        ) from error


class _Conversation:
    def __init__(self, run: Run, thread_id: str) -> None:
        self._run = run
        self._messages = MessageWriter(thread_id)

    async def _read(self, sql: str, *params: object) -> list[list[Any]]:
        return [
            [await bytes_of(self._run, cell) if type(cell) is bytes else cell for cell in row]
            for row in await self._run(sql, params)
        ]

    async def _write(self, sql: str, params: Sequence[object]) -> None:
        for write in (*self._messages.take_writes(), (sql, params)):
            await self._run(*write)

    async def rewrite_trace(self, trace_id: str) -> None:
        await self._rewrite_runs(trace_id)
        await self._rewrite_calls(trace_id)
        journal = "SELECT first_entry, entries FROM oxy_journal WHERE trace_id = ?"
        for first, entries in await self._read(journal, trace_id):
            await self._write(
                "UPDATE oxy_journal SET entries = ? WHERE trace_id = ? AND first_entry = ?",
                (self._messages.packed_cell(entries, trace_id), trace_id, first),
            )
        ids = "SELECT last_id FROM oxy_events WHERE trace_id = ? ORDER BY last_id"
        for (last_id,) in await self._run(ids, (trace_id,)):
            await self._rewrite_events(trace_id, last_id)

    async def _rewrite_runs(self, trace_id: str) -> None:
        runs = "SELECT run_id, origin, spec, result FROM oxy_runs WHERE trace_id = ?"
        for run_id, origin, spec, result in await self._read(runs, trace_id):
            ended = result and tree_of(result)
            error = ended and error_of(ended["state"], ended["output"], ended["extra"])
            cells = [cell and self._messages.packed_cell(cell, trace_id) for cell in (spec, result)]
            await self._write(
                "UPDATE oxy_runs SET origin = ?, spec = ?, result = ?, agent = ?, error = ? "
                "WHERE run_id = ?",
                (origin, *cells, tree_of(spec).get("callee", ""), error, run_id),
            )

    async def _rewrite_calls(self, trace_id: str) -> None:
        calls = "SELECT * FROM oxy_earlier_calls WHERE trace_id = ? ORDER BY started"
        rows, thread_id = await self._read(calls, trace_id), self._messages.thread_id
        inputs = earlier_cells.whole_inputs(
            {
                row[2]: await earlier_cells.with_earlier_turns(self._run, thread_id, row[10])
                for row in rows
                if row[10]
            }
        )
        for row in rows:
            record = CallRecord(*row)
            record.call_stack, record.state = orjson.loads(row[5]), OxyState(row[7])
            record.input = inputs.get(record.call_key)
            if record.result == b"=":
                record.result = earlier_cells.result_from_output(row[7], row[11])
            input = input_cell(record, self._messages)
            await self._write(SAVE_CALL, row_of(record, input, self._messages))

    async def _rewrite_events(self, trace_id: str, last_id: int) -> None:
        one = "WHERE trace_id = ? AND last_id = ?"
        ((lines,),) = await self._read(f"SELECT lines FROM oxy_events {one}", trace_id, last_id)
        fields = (line.split(b"\t", 2) for line in lines.split(b"\n"))
        events = as_json(Event(int(id), name.decode(), data) for id, name, data in fields)
        cell = self._messages.json_cell(events, trace_id)
        await self._write(f"UPDATE oxy_events SET lines = ? {one}", (cell, trace_id, last_id))

    async def rewrite_checkpoints(self, thread_id: str) -> None:
        checkpoints = "SELECT * FROM oxy_earlier_checkpoints WHERE thread_id = ?"
        for *place, metadata, checkpoint in await self._read(checkpoints, thread_id):
            cell = self._cell([tree_of(checkpoint) | {"id": None}, tree_of(metadata)])
            await self._write(
                "INSERT INTO oxy_checkpoints VALUES (?, ?, ?, ?, ?, ?)", (*place, cell)
            )
        writes = "SELECT * FROM oxy_earlier_writes WHERE thread_id = ? "
        writes += "ORDER BY ns, checkpoint_id, task_id, idx"
        for task, rows in groupby(await self._read(writes, thread_id), key=lambda row: row[:4]):
            by_index: defaultdict[int, list[list[Any]]] = defaultdict(list)
            path = (task_rows := [*rows])[-1][5]
            for *_, index, _, channel, value in task_rows:
                by_index[min(index, 0)].append([channel, tree_of(value)])
            for index, own in by_index.items():
                row = (*task, index, path, channel_list(name for name, _ in own), self._cell(own))
                await self._write("INSERT INTO oxy_writes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)

    def _cell(self, tree: object) -> bytes:
        return self._messages.packed_cell(PACKED + written(tree), CONVERSATION)

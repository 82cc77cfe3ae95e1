"""Sets a database up: our tables, the store's, procrastinate's, and the triggers that join them."""

import asyncio
import time
from collections.abc import Sequence

from langgraph.store.postgres.aio import AsyncPostgresStore
from procrastinate.schema import SchemaManager

from oxygraph.errors import ConfigError, StorageError
from oxygraph.storage.database import Row, Statement
from oxygraph.storage.migrations import format_5, schema
from oxygraph.storage.migrations.langgraph_tables import COPY_FORMAT_1, DELETE_ORIGINALS
from oxygraph.storage.postgres.connections import (
    APPLICATION,
    OUTAGE_SECONDS,
    OWN_SCHEMA,
    Connection,
    Server,
    configure,
)
from oxygraph.storage.postgres.database import send_all
from oxygraph.storage.postgres.pooler import require_own_sessions

RUN_NOTICES = "oxygraph_runs"
_FIRST_ROUND = 2**31 - 1

# A run has a job for exactly as long as it is active, since both change in one transaction. So no
# crash leaves a run unqueued, and an attempt that was fenced off cannot free its thread's lock.
# Until a run is claimed, its `worker` is the name of the queue that it is meant for.
_QUEUE = f"""
CREATE TABLE oxy_cluster AS SELECT gen_random_uuid()::text AS id;
CREATE TABLE oxy_commits (lane UUID PRIMARY KEY, token UUID NOT NULL, made TIMESTAMPTZ NOT NULL);
CREATE INDEX oxy_jobs_by_run ON procrastinate_jobs (queueing_lock);
CREATE INDEX oxy_jobs_by_thread ON procrastinate_jobs (lock);

CREATE FUNCTION oxy_run_inserted() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM procrastinate_defer_jobs_v1(ARRAY[
        ROW(NEW.worker, 'oxygraph.run', 0, NEW.thread_id, NEW.run_id, '{{}}', NULL)
    ]::procrastinate_job_to_defer_v1[]);
    PERFORM pg_notify('{RUN_NOTICES}', 'queued ' || NEW.worker);
    RETURN NULL;
END $$;
CREATE TRIGGER oxy_run_inserted AFTER INSERT ON oxy_runs
    FOR EACH ROW WHEN (NEW.state < 3) EXECUTE FUNCTION oxy_run_inserted();

CREATE FUNCTION oxy_run_ended() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM procrastinate_jobs WHERE queueing_lock = OLD.run_id;
    PERFORM pg_notify('{RUN_NOTICES}', 'ended ' || OLD.run_id);
    PERFORM pg_notify('{RUN_NOTICES}', 'queued ' || queue_name)
        FROM procrastinate_jobs WHERE lock = OLD.thread_id ORDER BY id LIMIT 1;
    RETURN NULL;
END $$;
CREATE TRIGGER oxy_run_ended AFTER UPDATE OF state ON oxy_runs
    FOR EACH ROW WHEN (OLD.state < 3 AND NEW.state >= 3) EXECUTE FUNCTION oxy_run_ended();
CREATE TRIGGER oxy_run_deleted AFTER DELETE ON oxy_runs
    FOR EACH ROW WHEN (OLD.state < 3) EXECUTE FUNCTION oxy_run_ended();

CREATE FUNCTION oxy_run_cancelled() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('{RUN_NOTICES}', 'cancelled ' || NEW.run_id);
    RETURN NULL;
END $$;
CREATE TRIGGER oxy_run_cancelled AFTER UPDATE OF cancel_requested ON oxy_runs
    FOR EACH ROW WHEN (NEW.cancel_requested > OLD.cancel_requested)
    EXECUTE FUNCTION oxy_run_cancelled();
"""
# A job blocks the later ones of its thread unless they outrank it, so the longer that a delayed
# run has to wait, the lower its priority. `Queue.admit_delayed` raises that once it is due.
_DELAYED_RUNS = f"""
CREATE OR REPLACE FUNCTION oxy_run_inserted() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    due timestamptz := CASE WHEN NEW.created > NEW.updated THEN to_timestamp(NEW.created) END;
    rank integer := CASE WHEN due IS NULL THEN 0 ELSE -(NEW.created / 2)::integer END;
BEGIN
    PERFORM procrastinate_defer_jobs_v1(ARRAY[
        ROW(NEW.worker, 'oxygraph.run', rank, NEW.thread_id, NEW.run_id, '{{}}', due)
    ]::procrastinate_job_to_defer_v1[]);
    PERFORM pg_notify('{RUN_NOTICES}',
        CASE WHEN due IS NULL THEN 'queued ' ELSE 'delayed ' END || NEW.worker);
    RETURN NULL;
END $$;
"""
# Owners are served in turn. A job's priority is its round, counted down: the one that is being
# served, or the one after its owner's last. So a thread's jobs, which have one owner, keep their
# order. Delayed jobs stay below zero until they are due.
_TURNS = f"""
CREATE INDEX oxy_runs_active_by_owner ON oxy_runs (owner) WHERE state < 3;
CREATE INDEX oxy_jobs_by_round ON procrastinate_jobs
    (split_part(queue_name, '@', 1), status, priority) WHERE task_name = 'oxygraph.run';
CREATE INDEX oxy_jobs_by_owner ON procrastinate_jobs
    (split_part(queue_name, '@', 1), (args ->> 'owner'), priority) WHERE task_name = 'oxygraph.run';
UPDATE procrastinate_jobs SET args = jsonb_build_object('owner', owner),
    priority = CASE WHEN priority < 0 THEN priority ELSE {_FIRST_ROUND} END
    FROM oxy_runs WHERE task_name = 'oxygraph.run' AND queueing_lock = run_id;

CREATE FUNCTION oxy_next_round(queue text, owner text, thread text) RETURNS integer
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        WITH jobs AS NOT MATERIALIZED (
            SELECT * FROM procrastinate_jobs WHERE task_name = 'oxygraph.run' AND priority > 0
            AND split_part(queue_name, '@', 1) = split_part(queue, '@', 1))
        SELECT greatest(1, least(
            coalesce(
                (SELECT min(priority) FROM jobs WHERE status = 'doing'),
                (SELECT max(priority) FROM jobs WHERE status = 'todo'), {_FIRST_ROUND}),
            (SELECT min(priority) - 1 FROM jobs WHERE args ->> 'owner' = owner),
            (SELECT min(priority) FILTER (WHERE priority > 0) - 1
                FROM procrastinate_jobs WHERE lock = thread))));
END $$;

CREATE OR REPLACE FUNCTION oxy_run_inserted() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    due timestamptz := CASE WHEN NEW.created > NEW.updated THEN to_timestamp(NEW.created) END;
    rank integer := CASE WHEN due IS NULL
        THEN oxy_next_round(NEW.worker, NEW.owner, NEW.thread_id)
        ELSE -(NEW.created / 2)::integer END;
BEGIN
    PERFORM procrastinate_defer_jobs_v1(ARRAY[ROW(NEW.worker, 'oxygraph.run', rank, NEW.thread_id,
        NEW.run_id, jsonb_build_object('owner', NEW.owner), due)
    ]::procrastinate_job_to_defer_v1[]);
    PERFORM pg_notify('{RUN_NOTICES}',
        CASE WHEN due IS NULL THEN 'queued ' ELSE 'delayed ' END || NEW.worker);
    RETURN NULL;
END $$;
"""
# A process that was disconnected during a migration comes back with the earlier format's code.
# Each of its transactions begins by marking oxy_commits, so it can write nothing and take no run.
_FORMAT_FENCE = """
CREATE FUNCTION oxy_check_format() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    stored text := (SELECT version FROM oxy_schema);
BEGIN
    IF current_setting('oxygraph.format', true) IS DISTINCT FROM stored THEN
        RAISE 'It has been migrated to format %. Stop this process, and upgrade oxygraph.', stored;
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER oxy_check_format BEFORE INSERT ON oxy_commits
    FOR EACH ROW EXECUTE FUNCTION oxy_check_format();
CREATE TRIGGER oxy_check_format BEFORE UPDATE OF status ON procrastinate_jobs FOR EACH ROW
    WHEN (NEW.task_name = 'oxygraph.run' AND NEW.status = 'doing')
    EXECUTE FUNCTION oxy_check_format();
"""
_MIGRATIONS: list[schema.Migration] = [
    [*schema.run_tables("BYTEA"), _QUEUE],
    [
        *schema.journal_table("BYTEA"),
        *schema.value_tables("BYTEA"),
        *schema.checkpoint_tables("BYTEA", 'TEXT COLLATE "C"'),
        *schema.timer_table("BYTEA"),
        _DELAYED_RUNS,
        COPY_FORMAT_1,
    ],
    schema.memory_table("BYTEA"),
    [_TURNS, _FORMAT_FENCE],
    [DELETE_ORIGINALS, *format_5.migration("BYTEA", 'TEXT COLLATE "C"', "")],
]
# A process that waits for its turn to set the database up has another name.
_SETTING_UP = f"{APPLICATION} set-up"
_OTHER_PROCESSES = f"""
SELECT count(*) FROM pg_stat_activity
WHERE datname = current_database() AND application_name ~ '^{APPLICATION}( member [0-9]+)?$'"""
# LangGraph's store and procrastinate use any table that has the name they expect.
_MAKE_ROOM = f"""
DO $$ BEGIN
IF to_regclass('oxy_schema') IS NULL AND to_regnamespace(quote_ident({OWN_SCHEMA})) IS NULL
    AND coalesce(to_regclass('store'), to_regclass('store_migrations'),
        to_regclass('procrastinate_jobs')) IS NOT NULL
THEN
    EXECUTE format('CREATE SCHEMA %I', {OWN_SCHEMA});
END IF;
END $$"""
_FORGET_OLD_COMMITS = """
DELETE FROM oxy_commits WHERE lane IN (
    SELECT lane FROM oxy_commits WHERE made < now() - interval '1 day' FOR UPDATE SKIP LOCKED)"""


async def set_up(server: Server) -> None:
    """Safe when several processes start at once. It fails at once if there is no server."""
    with server.explaining():
        async with await server.connect(application_name=_SETTING_UP) as connection:
            _check_encoding(connection, server)
            await require_own_sessions(server, connection, _SETTING_UP)
            await _take_turn(connection, server)
            await connection.execute(_MAKE_ROOM.encode())
            await configure(connection)
            async with connection.transaction():
                await _migrate(connection, server)
            await AsyncPostgresStore(connection).setup()
            await connection.execute(_FORGET_OLD_COMMITS)


def _check_encoding(connection: Connection, server: Server) -> None:
    if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
        raise ConfigError(
            f"{server.label} is in {encoding}, which cannot hold all text. "
            "Make one with `createdb --encoding UTF8 --locale C --template template0 NAME`."
        )


async def _take_turn(connection: Connection, server: Server) -> None:
    """Polls, since a session blocked on the lock would deadlock with CREATE INDEX CONCURRENTLY."""
    deadline = time.monotonic() + OUTAGE_SECONDS
    while not await _value(connection, "SELECT pg_try_advisory_lock(hashtext('oxygraph'), 0)"):
        if time.monotonic() > deadline:
            raise StorageError(
                f"{server.label} has been held for {OUTAGE_SECONDS} s by another process that sets "
                "it up. Start again when its migration has ended, or stop it if it has stalled."
            )
        await asyncio.sleep(0.05)


async def _migrate(connection: Connection, server: Server) -> None:
    version = 0
    if await _has_table(connection, "oxy_schema"):
        version = await _value(connection, "SELECT version FROM oxy_schema")
    statements = schema.statements_from(version, _MIGRATIONS, server.label)
    if version and statements and await _value(connection, _OTHER_PROCESSES):
        raise schema.still_in_use(version, server.label)
    if not version:
        await connection.execute(SchemaManager.get_schema())

    async def run(sql: str, params: Sequence[object]) -> list[Row]:
        return await send_all([Statement(sql, params, None)], connection)

    for step in statements:
        await (connection.execute(step.encode()) if isinstance(step, str) else step(run))


async def _has_table(connection: Connection, name: str) -> bool:
    return bool(await _value(connection, f"SELECT (to_regclass('{name}') IS NOT NULL)::int"))


async def _value(connection: Connection, sql: str) -> int:
    ((value,),) = await (await connection.execute(sql.encode())).fetchall()
    return int(value)

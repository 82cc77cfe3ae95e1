"""A database of format 1 is brought up to date whole or not at all, and by one process."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from subprocess import PIPE

import pytest
from filelock import FileLock

from oxygraph.errors import StorageError
from oxygraph.runtime.runs.health import why_not_ready
from tests.storage.formats import bank
from tests.storage.formats.stored import postgres_copy, sqlite_copy
from tests.support.paths import ROOT

# It opens the storage, and waits for a line before the migration's last statement.
MIGRATOR = """
import asyncio, contextlib, sys
from oxygraph.storage import backend
from oxygraph.storage.migrations import schema

class Halting(list):
    def __iter__(self):
        yield from self[:-1]
        input("midway\\n")
        yield self[-1]

async def main():
    async with contextlib.AsyncExitStack() as resources:
        storage = await backend.open_storage(sys.argv[1], resources)
        print((await storage.runs.get("gathered")).state.name, flush=True)
        sys.stdin.read()

statements_from = schema.statements_from
schema.statements_from = lambda *given: Halting(statements_from(*given))
asyncio.run(main())
"""


@pytest.fixture
def url(database_kind, request):
    if database_kind == "postgres":
        return postgres_copy(bank, 1, request.getfixturevalue("postgres"))
    return sqlite_copy(bank, 1)


def connect(url, **options):
    if url.startswith("sqlite"):
        return closing(sqlite3.connect(url.removeprefix("sqlite:///")))
    import psycopg

    return psycopg.connect(url, autocommit=True, **options)


def rows(url, sql):
    with connect(url) as connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
async def migrator(url):
    """A process that has made all of the migration's changes, and has not committed them."""
    command = (sys.executable, "-c", MIGRATOR, url)
    child = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, cwd=ROOT)
    try:
        assert await child.stdout.readline() == b"midway\n"
        yield child
    finally:
        child.stdin.close()
        await child.wait()


async def assert_goes_on(mas, effects):
    done = await bank.answer(mas, "delegating", bank.APPROVE)
    assert done.output == ["before then", "Pay 4 then, pay 4 now", "after now"]
    assert effects == ["pay 4", "model", "after"]


async def test_a_migration_that_is_killed_loses_nothing(start, url, migrator):
    migrator.kill()
    assert await migrator.wait() == -9
    assert rows(url, "SELECT version FROM oxy_schema") == [(1,)]
    effects = []
    await assert_goes_on(await start(*bank.oxy_space(effects), storage=url), effects)


async def test_a_process_waits_for_another_s_migration(start, url, migrator):
    effects = []
    starting = asyncio.create_task(start(*bank.oxy_space(effects), storage=url))
    assert not (await asyncio.wait([starting], timeout=0.2))[0]
    migrator.stdin.write(b"go on\n")
    assert await migrator.stdout.readline() == b"PAUSED\n"
    await assert_goes_on(await starting, effects)


async def test_a_database_is_not_migrated_under_an_earlier_release(start, url, database_kind):
    if database_kind == "postgres":
        earlier_release = connect(url, application_name="oxygraph member 2")
    else:
        earlier_release = FileLock(f"{url.removeprefix('sqlite:///')}-workers/earlier")
    with earlier_release, pytest.raises(StorageError, match=r"format 1.*Stop those processes"):
        await start(storage=url)
    assert rows(url, "SELECT version FROM oxy_schema") == [(1,)]


async def test_langgraph_s_tables_are_read_exactly_and_keep_no_second_copy(start, postgres):
    from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver

    def content(saved):
        checkpoint = saved.checkpoint
        return saved._replace(checkpoint=(checkpoint["ts"], checkpoint["channel_values"]))

    url = postgres_copy(bank, 1, postgres)
    async with AsyncPostgresSaver.from_conn_string(url) as original:
        before = [content(saved) async for saved in original.alist(None)]
    mas = await start(storage=url)
    assert len(before) > 50
    assert [content(saved) async for saved in mas.storage.checkpointer.alist(None)] == before
    for table in ("checkpoints", "checkpoint_blobs", "checkpoint_writes"):
        assert rows(url, f"SELECT thread_id FROM {table}") == []


@pytest.mark.sqlite_only  # it has a database of its own
async def test_a_process_that_missed_a_migration_neither_accepts_nor_takes_a_run(start, postgres):
    import psycopg

    url = postgres_copy(bank, 3, postgres)
    mas = await start(*bank.oxy_space([]), storage=url)
    postgres.sql("UPDATE procrastinate_jobs SET status = 'todo', worker_id = NULL", url)
    as_format_3_does = (
        "INSERT INTO oxy_commits VALUES (gen_random_uuid(), gen_random_uuid(), now())",
        "SELECT procrastinate_fetch_job_v2(NULL, NULL)",
    )
    for statement in as_format_3_does:
        with pytest.raises(psycopg.Error, match="migrated to format"):
            postgres.sql(statement, url)
    postgres.sql("UPDATE oxy_schema SET version = version + 1", url)
    with pytest.raises(StorageError, match="upgrade oxygraph"):
        await bank.answer(mas, "delegating", bank.APPROVE)
    assert await why_not_ready(mas.manager)

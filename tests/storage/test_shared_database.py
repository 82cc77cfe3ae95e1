"""A database may also be an application's, whose tables stay as they are."""

import sqlite3
from contextlib import closing

import pytest
from langgraph.checkpoint.base import empty_checkpoint

from oxygraph import oxy
from oxygraph.errors import ConfigError
from tests.storage.formats import bank
from tests.storage.formats.stored import postgres_copy

pytestmark = pytest.mark.sqlite_only  # each test chooses its database

HOSTS_TABLES = ("checkpoints", "store", "procrastinate_jobs", "procrastinate_workers")


def keeper():
    async def workflow(request):
        earlier = await request.store.aget(("notes",), "last")
        await request.store.aput(("notes",), "last", {"text": request.get_query()})
        return earlier.value["text"] if earlier else ""

    return oxy.Workflow(name="keeper", func_workflow=workflow)


async def test_tables_with_the_names_that_we_need_are_left_alone(start, postgres):
    url = postgres.create_database(template="template0")
    for table in HOSTS_TABLES:
        postgres.sql(f"CREATE TABLE {table} AS SELECT 'mine' AS name", url)
    first, second = [await start(keeper(), storage=url) for _ in range(2)]
    await first.chat_with_agent({"query": "Tea", "group_id": "g"})
    assert (await second.chat_with_agent({"query": "Coffee"})).output == "Tea"
    await first.delete_conversation("g")
    for table in HOSTS_TABLES:
        assert postgres.sql(f"SELECT * FROM {table}", url) == [("mine",)]


async def test_a_thread_of_the_application_s_saver_outlasts_our_conversation(start, postgres):
    from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver

    url = postgres_copy(bank, 1, postgres)
    async with AsyncPostgresSaver.from_conn_string(url) as saver:

        async def save(thread_id):
            config = {"configurable": {"thread_id": thread_id, "checkpoint_ns": ""}}
            return await saver.aput(config, empty_checkpoint(), {}, {})

        before_the_migration = await save("old")
        mas = await start(keeper(), storage=url)
        for config in (before_the_migration, await save("new")):
            await mas.storage.threads.create(config["configurable"]["thread_id"], "", {}, "", "")
            await mas.delete_conversation(config["configurable"]["thread_id"])
            assert await saver.aget(config)


async def test_a_file_s_own_table_named_store_is_not_used(start, tmp_path):
    with closing(sqlite3.connect(tmp_path / "test.db", isolation_level=None)) as host:
        host.execute("CREATE TABLE Store AS SELECT 'mine' AS name")
        mas = await start()
        with pytest.raises(ConfigError, match="a file of its own"):
            await mas.storage.store.aget(("notes",), "last")
        assert host.execute("SELECT * FROM store").fetchall() == [("mine",)]

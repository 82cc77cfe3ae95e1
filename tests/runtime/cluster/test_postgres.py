import asyncio
import math
import secrets
import signal
import traceback
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from types import SimpleNamespace
from typing import TypedDict

import psycopg
import pytest
from langgraph.checkpoint.base import empty_checkpoint
from langgraph.checkpoint.conformance import checkpointer_test, validate
from langgraph.graph import START, StateGraph

from oxygraph.errors import ConfigError, OxyGraphError, StorageError, Superseded
from oxygraph.storage.backend import open_storage
from oxygraph.storage.database import current_writer
from oxygraph.storage.runs import RunRecord
from tests.support.cluster.processes import until
from tests.support.services import free_port


@asynccontextmanager
async def opened(url):
    async with AsyncExitStack() as resources:
        yield await open_storage(url, resources)


@pytest.fixture
async def storage(storage_url):
    async with opened(storage_url) as storage:
        yield storage


async def claimed(storage, run_id):
    run = RunRecord(run_id, run_id, 0, run_id, "", worker="app")
    assert await storage.runs.insert(run)
    assert await storage.runs.claim(run, "worker")
    return run, storage.runs.writer(run)


def put_document(storage, key, writer):
    sql = "INSERT INTO oxy_documents VALUES ('kind', '', ?, NULL, 0, 'null:')"
    storage.database.enqueue(sql, (key,), writer)


async def test_the_saver_passes_langgraph_s_conformance_suite(storage):
    @checkpointer_test(name="PostgresSaver")
    async def saver():
        yield storage.checkpointer

    report = await validate(saver)
    assert report.passed_all_base(), report.to_dict()
    assert all(result.passed for result in report.results.values() if result.detected)


async def test_a_state_keeps_what_jsonb_cannot_hold(storage):
    class State(TypedDict):
        text: str
        number: float

    builder = StateGraph(State).add_node("idle", lambda state: {}).add_edge(START, "idle")
    graph = builder.compile(checkpointer=storage.checkpointer)
    config = {"configurable": {"thread_id": "t"}, "metadata": {"note": "a\0b"}}
    await graph.ainvoke({"text": "a\0b", "number": math.inf}, config)
    assert (await graph.aget_state(config)).values == {"text": "a\0b", "number": math.inf}


async def test_the_store_serves_async_code_and_threads(storage):
    await storage.store.aput(("users",), "ada", {"likes": "tea \\u0000"})
    item = await asyncio.to_thread(storage.store.get, ("users",), "ada")
    assert item.value == {"likes": "tea \\u0000"}


async def test_a_superseded_attempt_loses_its_writes_and_no_other_does(storage):
    run, stale = await claimed(storage, "taken")
    _, current = await claimed(storage, "kept")
    assert await storage.runs.claim(run, "successor")
    for writer in (stale, current, None):
        put_document(storage, writer.run_id if writer else "nobody's", writer)
    assert set(await storage.documents("kind").items()) == {"kept", "nobody's"}
    assert isinstance(stale.error, Superseded)
    assert current.error is None


async def test_every_way_to_write_is_fenced(storage):
    run, first = await claimed(storage, "run")
    assert await storage.runs.claim(run, "successor")
    thread = {"configurable": {"thread_id": "run", "checkpoint_ns": ""}}

    async def as_first_attempt(write):
        current_writer.set(replace(first, unwritten=[]))
        await write

    for write in (
        storage.checkpointer.aput(thread, empty_checkpoint(), {}, {}),
        storage.store.aput(("space",), "key", {}),
        storage.documents("kind").put("key", 1),
    ):
        with pytest.raises(Superseded):
            await asyncio.create_task(as_first_attempt(write))
    assert await storage.checkpointer.aget_tuple(thread) is None
    assert await storage.store.aget(("space",), "key") is None
    assert await storage.documents("kind").items() == {}


async def test_the_fence_trusts_a_recent_commit_and_asks_after_a_freeze(storage, monkeypatch):
    clock = SimpleNamespace(time=lambda: now)
    monkeypatch.setattr("oxygraph.storage.postgres.database.time", clock)
    now = 1000
    run, writer = await claimed(storage, "run")
    put_document(storage, "confirming", writer)
    await storage.database.flush()
    requests = storage.database.pool.get_stats()["requests_num"]
    await storage.database.check_fence(writer)
    assert storage.database.pool.get_stats()["requests_num"] == requests

    now += 1
    await storage.database.check_fence(writer)
    assert await storage.runs.claim(run, "successor")
    now += 1
    with pytest.raises(Superseded):
        await storage.database.check_fence(writer)


async def test_a_refused_statement_fails_its_own_run_alone(storage):
    (_, bad), (_, good) = await claimed(storage, "bad"), await claimed(storage, "good")
    for key, writer in (("twice", bad), ("once", good), ("twice", bad)):
        put_document(storage, key, writer)
    assert set(await storage.documents("kind").items()) == {"once"}
    assert "duplicate key" in str(bad.error)
    assert good.error is None


async def test_a_refused_statement_from_outside_a_run_fails_no_run(storage):
    _, writer = await claimed(storage, "run")

    async def commit_as_the_run():
        current_writer.set(writer)
        await storage.database.flush()

    put_document(storage, secrets.token_hex(5000), None)  # too long for an index
    put_document(storage, "kept", writer)
    run = asyncio.create_task(commit_as_the_run())
    with pytest.raises(StorageError, match="index row"):
        await storage.database.flush()
    await run
    assert set(await storage.documents("kind").items()) == {"kept"}


async def test_a_commit_whose_reply_is_lost_counts_once(storage, monkeypatch):
    leave = psycopg.AsyncTransaction.__aexit__

    async def commit_and_lose_the_reply(transaction, *exception):
        monkeypatch.setattr(psycopg.AsyncTransaction, "__aexit__", leave)
        await leave(transaction, *exception)
        raise psycopg.OperationalError("the connection was lost")

    monkeypatch.setattr(psycopg.AsyncTransaction, "__aexit__", commit_and_lose_the_reply)
    assert await storage.documents("kind").add("key", 1)


async def test_a_commit_that_a_crash_loses_is_made_again(storage, postgres, monkeypatch):
    leave = psycopg.AsyncTransaction.__aexit__

    async def crash_before_the_commit(transaction, *exception):
        monkeypatch.setattr(psycopg.AsyncTransaction, "__aexit__", leave)
        postgres.stop(signal.SIGQUIT)
        postgres.start()
        for _ in range(3):  # PostgreSQL gives the lost transaction's id to one of these
            postgres.sql("SELECT pg_current_xact_id()")
        await leave(transaction, *exception)

    monkeypatch.setattr(psycopg.AsyncTransaction, "__aexit__", crash_before_the_commit)
    assert await storage.documents("kind").add("key", 1)
    assert await storage.documents("kind").items() == {"key": 1}


async def test_a_cancellation_is_not_lost_as_a_connection_comes_free(storage):
    pool = storage.database.pool
    await pool.resize(1, 1)
    await pool.wait()
    for steps in range(6):
        async with pool.connection():
            reader = asyncio.create_task(storage.database.fetch("SELECT pg_sleep(0.05)"))
            await until(lambda: pool.get_stats()["requests_waiting"])
        for _ in range(steps):
            await asyncio.sleep(0)
        if reader.cancel():
            with pytest.raises(asyncio.CancelledError):
                await reader


async def test_a_database_in_another_encoding_is_refused(postgres):
    postgres.sql("CREATE DATABASE ascii TEMPLATE template0 ENCODING 'SQL_ASCII'")
    with pytest.raises(ConfigError, match=r"SQL_ASCII.*--encoding UTF8"):
        async with opened(postgres.url("ascii")):
            pass


async def test_an_empty_database_is_set_up_by_many_at_once(postgres):
    url = postgres.create_database(template="template0")

    async def use(key):
        async with opened(url) as storage:
            return await storage.documents("kind").add(key, 1)

    assert await asyncio.gather(*map(use, "abcde")) == [True] * 5
    postgres.sql("UPDATE oxy_schema SET version = 99", url)
    with pytest.raises(StorageError, match="has format 99"):
        await use("f")
    postgres.drop_database(url)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://user:hunter2@127.0.0.1:{port}/db",
        "postgresql://127.0.0.1:{port}/db?password=hunter2",
        "postgresql://user:a@hunter2@127.0.0.1:{port}/db",
        "postgresql://user:hunter2/a@127.0.0.1:{port}/db",
        "postgresql://user:%hunter2@127.0.0.1:{port}/db",
        "postgresql+asyncpg://user:hunter2@127.0.0.1:{port}/db",
        "password=hunter2 host=127.0.0.1",
    ],
)
async def test_no_error_shows_the_password(url, postgres, caplog):
    with pytest.raises(OxyGraphError) as caught:
        async with opened(url.format(port=free_port())):
            pass
    assert "hunter2" not in "".join(traceback.format_exception(caught.value)) + caplog.text

import asyncio
import traceback

import orjson
import pytest

from oxygraph import Config, OxyRequest, oxy
from oxygraph.errors import OxyGraphError
from oxygraph.runtime.cluster import watches
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.storage.events import Event
from tests.support.services import free_port


@pytest.fixture
def talk(join, monkeypatch):
    """A worker says whatever it is told to. `say` returns once a reader elsewhere has heard it."""
    monkeypatch.setattr(watches, "PATIENCE_SECONDS", 600)  # so a lost wake-up fails the test

    async def talk():
        script = asyncio.Queue()

        async def speak(request: OxyRequest) -> str:
            while text := await script.get():
                await request.send_message({"type": "said", "content": text})
            return "done"

        await join(oxy.FunctionTool(name="speak", func_process=speak), works=True)
        server = await join(oxy.FunctionTool(name="speak", func_process=speak), works=False)
        run = await start_chat(server.manager, {"callee": "speak"})
        messages = (orjson.loads(event.data) async for event in server.manager.events(run))
        heard = (m["content"] async for m in messages if m != "done" and m["type"] == "said")

        async def say(text):
            script.put_nowait(text)
            assert await anext(heard, None) == text

        return server, say

    return talk


@pytest.mark.parametrize("carrier", ["postgres", "redis"])
async def test_events_of_any_size_cross_to_another_member(talk, carrier, request, monkeypatch):
    if carrier == "redis":
        Config.set_run_redis_url(request.getfixturevalue("redis").url)
    server, say = await talk()
    for text in ("one", "长" * 50_000, "nul \0 and\nlines", "two"):
        await say(text)

    reads, read = [], server.storage.events.read
    monkeypatch.setattr(server.storage.events, "read", lambda *a: reads.append(a) or read(*a))
    for number in range(12):
        await say(str(number))
    assert len(reads) <= 4  # they came with the messages, not by a query each
    await say(None)


@pytest.mark.parametrize(
    ("batches", "expected"),
    [
        ([[1, 2], [3, 4, 5]], [4, 5]),  # the reader has seen up to 3
        ([[5, 6]], []),  # 4 was lost on its way
        ([[], [4]], []),  # one was too large to carry
        ([[number] for number in range(4, 100)], []),  # the reader has stalled
    ],
)
async def test_a_relayed_event_is_passed_on_only_if_it_is_the_next(batches, expected):
    watch = watches.RemoteWatch(subscribe=lambda: None)
    assert await watch.next_events(3) == []
    for ids in batches:
        watch.receive([Event(number, "message", b"{}") for number in ids])
    assert [event.id for event in await watch.next_events(3)] == expected


async def test_events_come_from_the_database_while_redis_is_down(talk, redis):
    Config.set_run_redis_url(redis.url)
    _, say = await talk()
    await say("before")
    redis.stop()
    await say("after")
    await say(None)


async def test_a_subscription_to_redis_stops_at_whatever_step_it_is_closed(start, redis):
    from oxygraph.runtime.cluster.redis_relay import RedisRelay

    mas = await start()
    relay = await RedisRelay.open(redis.url, mas.storage.database, mas.resources)
    for steps in range(1, 16):
        readers = watches.Watches(relay)
        with readers.watch("run") as watch:
            await watch.next_events(0)
        for _ in range(steps):
            await asyncio.sleep(0)
        await asyncio.wait_for(readers.close(), 20)


async def test_no_event_is_missed_when_every_connection_is_dropped(talk, postgres, storage_url):
    _, say = await talk()
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    for text in ("one", "two", "three", None):
        postgres.sql(
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}", storage_url
        )
        await say(text)


@pytest.mark.parametrize(
    "url",
    [
        "redis://:hunter2@127.0.0.1:{port}",
        "redis://:hunter2/a@127.0.0.1:{port}",
        "redis://127.0.0.1:{port}?hunter2=a",
        ":hunter2@127.0.0.1:{port}",
    ],
)
async def test_a_wrong_redis_url_fails_the_start_without_its_password(start, url, caplog):
    pytest.importorskip("redis")
    Config.set_run_redis_url(url.format(port=free_port()))
    with pytest.raises(OxyGraphError, match="redis_url") as caught:
        await start()
    assert "hunter2" not in "".join(traceback.format_exception(caught.value)) + caplog.text

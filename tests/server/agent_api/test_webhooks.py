import asyncio
import base64

import pytest
from aiohttp import test_utils, web
from langgraph_sdk.errors import UnprocessableEntityError
from standardwebhooks import Webhook

from oxygraph import Config
from oxygraph.errors import InvalidRequest
from oxygraph.runtime import scheduler
from oxygraph.server.agent_api.webhooks import delivery
from oxygraph.server.agent_api.webhooks.policy import allowed_url
from tests.support.shop import ask, texts, until

SECRET = "whsec_" + base64.b64encode(b"a key of twenty-four bytes").decode()


@pytest.fixture
async def receiver(monkeypatch):
    """An allowed server. It gives the `statuses` in turn, and keeps what passes verification."""

    async def receive(request):
        news = Webhook(SECRET).verify(await request.read(), dict(request.headers))
        server.received.put_nowait((request.path, request.headers["webhook-id"], news))
        if (status := server.statuses.pop(0) if server.statuses else 204) is None:
            await asyncio.Event().wait()
        return web.Response(status=status, headers={"Location": "/elsewhere"})

    app = web.Application()
    app.router.add_post("/{any}", receive)
    async with test_utils.TestServer(app) as server:
        server.received, server.statuses = asyncio.Queue(), []
        server.hook = str(server.make_url("/hook?token=hush"))
        Config.set_webhook_allow_hosts([f"127.0.0.1:{server.port}"])
        monkeypatch.setenv("OXYGRAPH_WEBHOOK_SECRET", SECRET)
        monkeypatch.setattr(delivery, "RETRY_SECONDS", (0, 0))
        yield server


async def is_settled(shop):
    return not await scheduler.timers_of(shop.mas.manager).of_owner(scheduler.WEBHOOK, None)


async def test_a_webhook_is_signed_and_sent_until_it_is_taken(receiver, shop, caplog):
    receiver.statuses = [500, 307]
    await shop.say(None, "hi", webhook=receiver.hook)
    await until(lambda: is_settled(shop))
    assert receiver.received.qsize() == 3
    for _ in range(3):
        path, webhook_id, news = receiver.received.get_nowait()
        assert (path, webhook_id, news["status"]) == ("/hook", news["run_id"], "success")
        assert texts(news["values"]) == ["hi", "re: hi"]
    ours = "\n".join(record.getMessage() for record in caplog.records if record.name == "oxygraph")
    assert "HTTP 500" in ours and "hush" not in ours


@pytest.mark.sqlite_only
async def test_a_pause_and_a_failure_are_told_and_a_dead_receiver_is_given_up(receiver, shop):
    await shop.sdk.crons.create(
        "boss", schedule="* * * * * *", input=ask("do ship tea"), webhook=receiver.hook
    )
    _, _, paused = await receiver.received.get()
    await shop.sdk.crons.delete(paused["metadata"]["cron_id"])
    assert paused["status"] == "interrupted" and paused["values"]["__interrupt__"]
    await until(lambda: is_settled(shop))

    receiver.received, receiver.statuses = asyncio.Queue(), [503] * 9
    await shop.sdk.runs.create(None, "boss", input=ask("fail"), webhook=receiver.hook)
    await until(lambda: is_settled(shop))
    news = [receiver.received.get_nowait()[2] for _ in range(receiver.received.qsize())]
    failures = [each["error"]["message"] for each in news if each["status"] == "error"]
    assert len(failures) == 3 and "no credit" in failures[0]


async def test_a_delivery_that_its_process_left_is_made_by_the_next(
    receiver, open_shop, monkeypatch
):
    monkeypatch.setattr(scheduler, "HOLD_SECONDS", 0.5)
    monkeypatch.setattr(scheduler, "_SECONDS_TO_FINISH", 0)
    receiver.statuses = [None]
    first = await open_shop()
    await first.say(await first.thread(), "hi", webhook=receiver.hook)
    _, unanswered, _ = await receiver.received.get()
    await first.mas.close()
    await open_shop()
    _, again, news = await receiver.received.get()
    assert (again, texts(news["values"])) == (unanswered, ["hi", "re: hi"])


@pytest.mark.sqlite_only
async def test_a_webhook_needs_an_allowed_host_and_a_key(receiver, shop, monkeypatch):
    monkeypatch.delenv("OXYGRAPH_WEBHOOK_SECRET")
    with pytest.raises(UnprocessableEntityError, match="OXYGRAPH_WEBHOOK_SECRET"):
        await shop.sdk.runs.create(None, "boss", input=ask("hi"), webhook=receiver.hook)
    Config.set_webhook_allow_hosts([])
    with pytest.raises(UnprocessableEntityError, match=r"webhook\.allow_hosts"):
        await shop.sdk.runs.create(None, "boss", input=ask("hi"), webhook=receiver.hook)
    assert shop.llm.requests == []


def test_a_host_is_allowed_by_its_whole_name():
    """Nothing is sent here: the URLs are only read."""
    Config.set_webhook_secret(SECRET)
    Config.set_webhook_allow_hosts(["one.test", "*.Two.test:443"])
    for url in ("http://ONE.test:81/x", "https://a.b.two.test"):
        assert allowed_url(url).host.endswith(".test")
    for url in (
        *("https://one.test.else.test", "https://else.test/one.test", "https://xtwo.test"),
        *("http://a.two.test", "https://one.test@else.test", "ftp://one.test", "/hook", "http://["),
    ):
        with pytest.raises(InvalidRequest, match="webhook"):
            allowed_url(url)

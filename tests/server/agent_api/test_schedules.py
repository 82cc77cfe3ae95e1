"""Crons and delayed runs."""

import asyncio
import time
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from langgraph_sdk.errors import NotFoundError, UnprocessableEntityError

from oxygraph.runtime.scheduler import CRON, Scheduler, timers_of
from oxygraph.runtime.threads.retention import prune
from oxygraph.server.agent_api.crons.cron import Cron, _following
from tests.support.shop import APPROVE, ask, texts, until

YEARLY = "30 9 1 1 *"


async def make_due(mas, cron_id, due):
    """As if the cron's time had come at `due`."""
    cron = Cron.of(await timers_of(mas.manager).get(CRON, cron_id))
    cron.due = due
    await timers_of(mas.manager).replace(cron.timer())


async def has_fired(shop, cron_id):
    cron = (await shop.http.get(f"/runs/crons/{cron_id}")).json()
    return not cron["next_run_date"] or cron["next_run_date"] > cron["now"]


async def test_crons_are_created_found_changed_and_deleted(shop):
    crons, thread = shop.sdk.crons, await shop.thread()
    end = datetime.now(UTC) + timedelta(days=800)
    fields = {"schedule": YEARLY, "input": ask("hi"), "metadata": {"team": "a"}}
    east = await crons.create("boss", timezone="Asia/Shanghai", end_time=end, **fields)
    bound = await crons.create_for_thread(thread, "clerk", **fields)
    assert east["next_run_date"].endswith("-01-01T01:30:00.000000+00:00")
    assert datetime.fromisoformat(east["end_time"]) == end
    assert (bound["thread_id"], bound["payload"]["input"]) == (thread, ask("hi"))
    assert await crons.search(sort_by="next_run_date", sort_order="asc", select=["cron_id"]) in (
        [{"cron_id": east["cron_id"]}, {"cron_id": bound["cron_id"]}],
        [{"cron_id": bound["cron_id"]}, {"cron_id": east["cron_id"]}],  # early on New Year's Day
    )
    assert await crons.count(assistant_id=east["assistant_id"]) == 1
    assert await crons.count(assistant_id="clerk", thread_id=thread, metadata={"team": "a"}) == 1

    off = await crons.update(east["cron_id"], enabled=False, end_time=None, metadata={"n": 1})
    assert (off["next_run_date"], off["end_time"]) == (None, None)
    assert off["metadata"] == {"team": "a", "n": 1}
    assert [cron["cron_id"] for cron in await crons.search(enabled=False)] == [east["cron_id"]]
    for change, cause in [
        ({"schedule": "often"}, "schedule"),
        ({"timezone": "Mars/Base"}, "timezone"),
        ({"input": {"text": "hi"}}, "input"),
        ({"webhook": "https://example.com"}, "allow_hosts"),
    ]:
        with pytest.raises(UnprocessableEntityError, match=cause):
            await crons.update(east["cron_id"], **change)

    assert await prune(shop.mas.manager, 0) == 0  # a thread with a cron is still in use
    await shop.sdk.threads.delete(thread)
    await crons.delete(east["cron_id"])
    await shop.sdk.assistants.create("boss", assistant_id="mine")
    await crons.create("mine", **fields)
    await shop.sdk.assistants.delete("mine")
    assert await crons.count() == 0


async def test_a_cron_fires_on_time_as_its_owner(open_shop):
    def tag(payload):
        return payload | {"query": f"{payload['query']}!", "shared_data": {"shelf": 3}}

    shop = await open_shop(api_keys={"ann": "a", "bob": "b"}, func_filter=tag)
    shop.http.headers["X-Api-Key"] = "a"
    thread, said = await shop.thread(), {"messages": [{"role": "user", "content": "do peek x"}]}
    said["messages"][0]["id"] = "same"
    cron = await shop.sdk.crons.create_for_thread(
        thread, "boss", schedule="* * * * * *", input=said
    )
    await until(lambda: asyncio.sleep(0, len(shop.seen) > 1))
    await shop.sdk.crons.update(cron["cron_id"], enabled=False)
    request, config = shop.seen[0]
    assert (request.user, request.shared_data["shelf"]) == ("ann", 3)
    assert config["metadata"]["cron_id"] == cron["cron_id"]
    assert (await shop.transcript(thread)).count("do peek x!") > 1

    shop.http.headers["X-Api-Key"] = "b"
    assert await shop.sdk.crons.count() == 0
    with pytest.raises(NotFoundError):
        await shop.sdk.crons.delete(cron["cron_id"])
    with pytest.raises(NotFoundError):
        await shop.sdk.crons.create_for_thread(thread, "boss", schedule=YEARLY, input=said)


@pytest.mark.sqlite_only
async def test_a_cron_passes_to_its_key_s_holder_when_more_keys_are_added(open_shop):
    alone = await open_shop(api_keys="a")
    alone.http.headers["X-Api-Key"] = "a"
    await alone.sdk.crons.create("boss", schedule=YEARLY, input=ask("hi"))
    await alone.mas.close()
    shared = await open_shop(api_keys={"ann": "a", "bob": "b"})
    shared.http.headers["X-Api-Key"] = "a"
    assert [cron["user_id"] for cron in await shared.sdk.crons.search()] == ["ann"]


async def test_missed_firings_become_one_run_among_several_servers(open_shop):
    first = await open_shop()
    fields = {"schedule": YEARLY, "input": ask("hi"), "on_run_completed": "keep"}
    cron_id = (await first.sdk.crons.create("boss", **fields))["cron_id"]
    await first.mas.manager.dispatcher.close()
    three_years_ago = time.time() - 3 * 366 * 86_400
    await make_due(first.mas, cron_id, three_years_ago)
    await first.mas.close()

    shops = [await open_shop(), await open_shop()]
    await until(lambda: has_fired(shops[0], cron_id))
    # As after a crash between the start of the run and the note that it has started.
    await make_due(shops[0].mas, cron_id, three_years_ago)
    for shop in shops:
        Scheduler.of(shop.mas.manager).wake()
    await until(lambda: has_fired(shops[0], cron_id))
    (thread,) = await shops[1].sdk.threads.search()
    (run,) = await shops[1].sdk.runs.list(thread["thread_id"])
    assert texts(await shops[1].sdk.runs.join(run["thread_id"], run["run_id"])) == ["hi", "re: hi"]


@pytest.mark.sqlite_only
async def test_a_cron_stores_no_text_that_a_guard_removes(open_shop):
    shop = await open_shop({"input_guards": [lambda text, _: text.replace("4111", "****")]})
    cron = await shop.sdk.crons.create("boss", schedule=YEARLY, input=ask("card 4111"))
    stored = await timers_of(shop.mas.manager).get(CRON, cron["cron_id"])
    assert "card ****" in str(stored) and "card 4111" not in str(stored)


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ("2027-03-14T06:00", "2027-03-14T07:00"),  # 2:30 does not exist, so it fires at 3:00
        ("2027-11-07T04:00", "2027-11-07T05:30"),  # 1:30 comes twice...
        ("2027-11-07T05:31", "2027-11-08T06:30"),  # ...and fires once,
        ("2027-11-07T06:10", "2027-11-08T06:30"),  # also for a server that starts in between
    ],
)
def test_a_change_of_the_clocks_neither_drops_nor_repeats_a_firing(after, expected):
    now = datetime.fromisoformat(f"{after}Z").astimezone(ZoneInfo("America/New_York"))
    following = _following("30 2 * * *" if now.month == 3 else "30 1 * * *", now)
    assert following == datetime.fromisoformat(f"{expected}Z").timestamp()


async def test_a_delayed_run_waits_without_holding_up_its_thread(shop):
    runs, thread = shop.sdk.runs, await shop.thread()
    await shop.say(thread, "do ship tea")
    far = await runs.create(thread, "boss", input=ask("far"), after_seconds=3600)
    dropped = await runs.create(thread, "boss", input=ask("dropped"), after_seconds=60)
    await runs.cancel(thread, dropped["run_id"], wait=True)
    await runs.wait(thread, "boss", command={"resume": APPROVE})
    assert shop.shipped == ["tea"]
    began = time.time()
    assert texts(await shop.say(thread, "near", after_seconds=0.3))[-1] == "re: near"
    assert time.time() - began >= 0.3
    assert (await runs.get(thread, far["run_id"]))["status"] == "pending"

    await shop.say(thread, "instead", multitask_strategy="interrupt")
    assert (await runs.get(thread, far["run_id"]))["status"] == "interrupted"
    assert "re: far" not in await shop.transcript(thread)
    with pytest.raises(UnprocessableEntityError, match="after_seconds"):
        await runs.create(thread, "boss", after_seconds=1)


async def test_a_delayed_run_outlives_its_server(open_shop):
    first = await open_shop()
    thread = await first.thread()
    run = await first.sdk.runs.create(thread, "boss", input=ask("later"), after_seconds=0.5)
    await first.mas.close()
    second = await open_shop()
    assert texts(await second.sdk.runs.join(thread, run["run_id"])) == ["later", "re: later"]

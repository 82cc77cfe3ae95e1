"""Streams that follow a whole thread, and the protocol's commands."""

import asyncio
import json
from contextlib import aclosing

import httpx
import pytest
from httpx_sse import aconnect_sse

from oxygraph import oxy
from tests.support.shop import APPROVE, Shop, ask, texts

ALL = ["values", "updates", "messages", "tools", "lifecycle", "input", "checkpoints", "custom"]


async def command(shop, thread, method, **params):
    body = {"id": 7, "method": method, "params": params}
    reply = (await shop.http.post(f"/threads/{thread}/commands", json=body)).json()
    assert reply["id"] == 7
    return reply


async def say(shop, thread, text, **params):
    return await command(shop, thread, "run.start", assistant_id="boss", input=ask(text), **params)


async def events(shop, thread, runs=1, **wanted):
    """Up to the end of so many runs."""
    path, seen = f"/threads/{thread}/stream/events", []
    async with aconnect_sse(shop.http, "POST", path, json={"channels": ALL} | wanted) as source:
        async for frame in source.aiter_sse():
            seen.append(frame.json())
            runs -= root_status(seen[-1]) not in (None, "running")
            if not runs:
                return seen
    raise AssertionError("The stream has ended early.")


def root_status(event):
    is_root = event["method"] == "lifecycle" and not event["params"]["namespace"]
    return event["params"]["data"]["event"] if is_root else None


def data_of(seen, method):
    return [event["params"]["data"] for event in seen if event["method"] == method]


def tokens(seen):
    return "".join(data["delta"]["text"] for data in data_of(seen, "messages") if "delta" in data)


async def test_another_server_gives_the_same_events_and_those_after_any_number(open_shop):
    shop, other = await open_shop(), await open_shop()
    thread = await shop.thread()
    live = asyncio.create_task(events(other, thread, runs=3, since=0))
    await say(shop, thread, "do clerk do ship tea")
    (asked,) = data_of(await events(shop, thread), "input.requested")
    await command(
        shop, thread, "input.respond", interrupt_id=asked["interrupt_id"], response=APPROVE
    )
    await say(shop, thread, "do shout jam")  # it waits behind the answer
    seen = await live

    statuses = [status for status in map(root_status, seen) if status]
    assert statuses == ["running", "interrupted", "running", "completed", "running", "completed"]
    assert data_of(seen, "input.answered") == [{"interrupt_ids": [asked["interrupt_id"]]}]
    assert data_of(seen, "custom") == [{"payload": {"shouting": "jam"}}]
    numbers = [event["seq"] for event in seen]
    assert numbers == sorted(set(numbers)) and len({e["event_id"] for e in seen}) == len(seen)
    for cut in range(1, len(seen) - 1, 7):
        runs = sum(root_status(event) not in (None, "running") for event in seen[cut:])
        assert await events(shop, thread, runs, since=numbers[cut - 1]) == seen[cut:]
    assert tokens(await events(shop, thread)) == "done: JAM"  # without `since`, the last run


@pytest.mark.sqlite_only
async def test_a_subscription_chooses_channels_and_graphs(shop):
    await say(shop, "new", "do clerk do shout tea")
    own = await events(shop, "new", channels=["messages", "lifecycle"], namespaces=[[]], depth=1)
    assert tokens(own) == "done: done: TEA"
    inner = [
        (d["event"], "cause" in d) for d in data_of(own, "lifecycle") if d["graph_name"] == "clerk"
    ]
    assert inner == [("started", True), ("completed", False)]
    wanted = {"channels": ["tools"], "namespaces": [["clerk"]]}
    async with aconnect_sse(shop.http, "POST", "/threads/new/stream/events", json=wanted) as source:
        assert (await anext(source.aiter_sse())).json()["params"]["data"]["tool_name"] == "shout"
    for bad in ({"channels": ["value"]}, {"channels": []}, {"channels": ALL, "since": -1}):
        assert (await shop.http.post("/threads/new/stream/events", json=bad)).status_code == 422


@pytest.mark.sqlite_only
async def test_a_chat_s_turn_and_a_rewritten_answer_are_streamed(open_shop):
    def sign(response):
        return response.model_copy(update={"output": f"{response.output} (signed)"})

    shop = await open_shop({"func_process_output": sign})
    await shop.mas.chat_with_agent({"query": "hi", "group_id": "t"})
    of_chat = await events(shop, "t")
    await say(shop, "t", "again")
    for seen, answer in ((of_chat, "re: hi"), (await events(shop, "t"), "re: again")):
        assert tokens(seen) == f"{answer}{answer} (signed)"
        assert len({data["message_id"] for data in data_of(seen, "messages")}) == 1
        assert texts(data_of(seen, "values")[-1])[-1] == f"{answer} (signed)"


async def test_a_displaced_run_ends_before_the_next_begins(shop):
    thread = await shop.thread()
    await say(shop, thread, "do hold on")
    await shop.is_holding.wait()
    path, wanted = f"/threads/{thread}/stream/events", {"channels": ["lifecycle"]}
    async with aconnect_sse(shop.http, "POST", path, json=wanted) as source:
        frames = source.aiter_sse()
        await anext(frames)
        await say(shop, thread, "fail", multitask_strategy="rollback")
        ends = [(await anext(frames)).json()["params"]["data"] for _ in range(3)]
    assert [data["event"] for data in ends] == ["interrupted", "running", "failed"]
    assert "no credit" in ends[-1]["error"]


async def test_a_refused_command_says_why_and_leaves_the_question_open(open_shop):
    shop = await open_shop(api_keys={"ann": "a", "bob": "b"})
    shop.http.headers["X-Api-Key"] = "b"
    await say(shop, "t", "do ship tea")
    (asked,) = data_of(await events(shop, "t"), "input.requested")
    good = {"interrupt_id": asked["interrupt_id"], "response": APPROVE}
    for method, params, code, cause in [
        ("state.get", {}, "unknown_command", "run.start"),
        ("run.start", {"assistant_id": "bos", "input": ask("hi")}, "invalid_argument", "bos"),
        ("input.respond", good | {"interrupt_id": "x"}, "no_such_interrupt", good["interrupt_id"]),
        ("input.respond", good | {"response": "yes"}, "invalid_argument", "decisions"),
        ("input.respond", good | {"colour": "red"}, "invalid_argument", "colour"),
        ("input.respond", {}, "invalid_argument", "responses"),
    ]:
        reply = await command(shop, "t", method, **params)
        assert (reply["type"], reply["error"]) == ("error", code) and cause in reply["message"]

    shop.http.headers["X-Api-Key"] = "a"
    for reply in (await command(shop, "t", "input.respond", **good), await say(shop, "t", "hi")):
        assert "There is no thread" in reply["message"]
    assert (
        await shop.http.post("/threads/t/stream/events", json={"channels": ALL})
    ).status_code == 404
    assert (await shop.http.get("/threads/t/stream")).status_code == 404
    shop.http.headers["X-Api-Key"] = "b"
    assert (await command(shop, "t", "input.respond", **good))["type"] == "success"
    assert (await command(shop, "t", "input.respond", **good))["error"] == "no_such_interrupt"


@pytest.mark.sqlite_only
async def test_only_an_approver_may_answer(start, connect):
    shop = Shop()
    pay = oxy.FunctionTool(
        name="pay",
        desc="Pays.",
        func_process=lambda query: "paid",
        needs_approval=True,
        approvers=["ann"],
    )
    boss = oxy.ReActAgent(name="boss", tools=["pay"])
    shop.http = await connect(await start(shop.llm, pay, boss, api_keys={"ann": "a", "bob": "b"}))
    for key, error in (("b", "permission_denied"), ("a", None)):
        shop.http.headers["X-Api-Key"] = key
        await say(shop, key, "do pay me")
        (asked,) = data_of(await events(shop, key), "input.requested")
        answer = {"interrupt_id": asked["interrupt_id"], "response": APPROVE}
        assert (await command(shop, key, "input.respond", **answer)).get("error") == error


@pytest.mark.filterwarnings("ignore:.*threads.stream.*:DeprecationWarning")
async def test_the_python_sdk_speaks_the_protocol(shop):
    async with shop.sdk.threads.stream(assistant_id="boss") as thread:
        await thread.run.start(input=ask("do ship tea"))
        while not thread.interrupts:
            await asyncio.sleep(0.01)
        assert thread.interrupts[0]["value"]["action_requests"][0]["name"] == "ship"
        await thread.run.respond(APPROVE)
        (message,) = [message async for message in thread.messages]
        assert await message.text == "done: shipped tea"
        assert texts(await thread.output)[-1] == "done: shipped tea"


async def test_join_stream_follows_every_run_and_is_rejoined(shop):
    async def read(runs, **options):
        parts = []
        async with aclosing(await shop.sdk.threads.join_stream(thread, **options)) as stream:
            while sum(part.data.get("status") == "run_done" for part in parts) < runs:
                parts.append(await anext(stream))
        return parts

    thread = await shop.thread()
    await shop.stream(thread, "one")
    await shop.stream(thread, "two", stream_mode="updates")
    parts = await read(2, last_event_id="-")
    names = ["metadata", "values", "values", "metadata", "metadata", "updates", "metadata"]
    assert [part.event for part in parts] == names
    assert await read(2, last_event_id=parts[1].id) == parts[2:]
    assert [p.event for p in await read(2, last_event_id="-", stream_mode="lifecycle")] == [
        "metadata"
    ] * 4

    run_id = await shop.begin_holding(thread)
    async with aclosing(await shop.sdk.threads.join_stream(thread)) as stream:
        assert (await anext(stream)).data["run_id"] == run_id


@pytest.mark.sqlite_only
async def test_an_idle_stream_is_told_to_reconnect_when_the_server_stops(shop):
    thread, service = await shop.thread(), await shop.mas.start_web_service(port=0, wait=False)
    url = f"{service.url}/threads/{thread}/stream/events"
    async with (
        httpx.AsyncClient(trust_env=False) as client,
        aconnect_sse(client, "POST", url, json={"channels": ALL}) as source,
    ):
        await service.stop()
        (last,) = [frame async for frame in source.aiter_sse()]
    assert last.event == "reconnect" and url.endswith(json.loads(last.data)["location"])

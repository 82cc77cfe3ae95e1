import asyncio
import socket
from collections import defaultdict

import orjson
import pytest
from langgraph_sdk.client import LangGraphClient
from langgraph_sdk.errors import UnprocessableEntityError

from oxygraph import oxy
from oxygraph.testing import Reply, ScriptedLLM
from tests.support.shop import ask, texts, until

MODES = [
    "values",
    "updates",
    "messages",
    "messages-tuple",
    "custom",
    "tasks",
    "checkpoints",
    "debug",
]


def by_event(parts):
    found = defaultdict(list)
    for part in parts:
        found[part.event].append(part.data)
    return found


def tokens(pairs):
    return [message["content"] for message, _ in pairs if message["type"] == "AIMessageChunk"]


@pytest.mark.sqlite_only
async def test_every_mode_arrives_in_its_shape(shop):
    thread, created = await shop.thread(), []
    parts = await shop.stream(
        thread, "do shout a", stream_mode=MODES, on_run_created=created.append
    )
    events = by_event(parts)
    assert (parts[0].event, parts[-1].event) == ("metadata", "end")
    assert created == [{"run_id": parts[0].data["run_id"], "thread_id": thread}]
    assert texts(events["values"][-1]) == ["do shout a", "", "A", "done: A"]
    assert [next(iter(update)) for update in events["updates"]] == ["reason", "act", "reason"]
    assert events["custom"] == [{"shouting": "a"}]
    assert [task["name"] for task in events["tasks"] if "result" in task][1] == "act"
    assert {one["type"] for one in events["debug"]} == {"checkpoint", "task", "task_result"}
    head = (await shop.sdk.threads.get_state(thread))["checkpoint"]["checkpoint_id"]
    assert events["checkpoints"][-1]["config"]["configurable"]["checkpoint_id"] == head
    assert " object at 0x" not in str(parts)

    (call, about), (result, _) = events["messages"][:2]
    assert (call["tool_calls"][0]["name"], about["langgraph_node"]) == ("shout", "reason")
    assert result["tool_call_id"] == call["tool_calls"][0]["id"]
    assert "".join(tokens(events["messages"])) == "done: A"
    assert events["messages/complete"] == [[call], [result]]
    (whole,) = events["messages/partial"][-1]
    assert (whole["type"], whole["content"]) == ("ai", "done: A")
    assert len(events["messages/metadata"]) == 3


@pytest.mark.sqlite_only
async def test_a_sub_agent_called_twice_streams_apart_and_only_when_asked(shop):
    text = "do clerk slowly one; clerk slowly two"
    events = by_event(
        await shop.stream(None, text, stream_mode="messages-tuple", stream_subgraphs=True)
    )
    inner = ["".join(tokens(events[name])) for name in events if name.startswith("messages|clerk:")]
    assert sorted(inner) == ["re: slowly one", "re: slowly two"]
    assert "".join(tokens(events["messages"])) == "done: re: slowly two"

    events = by_event(await shop.stream(None, text, stream_mode="messages-tuple"))
    assert list(events) == ["metadata", "messages", "end"]
    assert "".join(tokens(events["messages"])) == "done: re: slowly two"


@pytest.mark.sqlite_only
async def test_a_failure_is_an_error_event_and_then_the_end(shop):
    *_, error, end = await shop.stream(None, "fail")
    assert (error.event, error.data["error"], end.event) == ("error", "CallFailed", "end")
    assert "no credit" in error.data["message"]


@pytest.mark.sqlite_only
async def test_after_a_restart_a_run_is_replayed_from_any_event(open_shop):
    shop = await open_shop()
    thread = await shop.thread()
    modes = ["values", "updates", "messages"]
    parts = await shop.stream(thread, "do shout a; ship x", stream_mode=modes)
    run_id = parts[0].data["run_id"]
    await shop.mas.close()

    runs = (await open_shop()).sdk.runs

    async def rejoin(**options):
        return [part async for part in runs.join_stream(thread, run_id, **options)]

    assert await rejoin(last_event_id="-1") == parts
    for seen, part in enumerate(parts[:-1], 1):
        *rest, end = await rejoin(last_event_id=part.id)
        assert (rest, end.event) == (parts[seen:-1], "end")
    assert list(by_event(await rejoin(stream_mode="updates"))) == ["metadata", "updates", "end"]
    for options in ({"stream_mode": "debug"}, {"last_event_id": "soon"}):
        with pytest.raises(UnprocessableEntityError):
            await rejoin(**options)


async def test_a_dropped_stream_is_rejoined_at_its_location_on_another_server(open_shop):
    shop = await open_shop()
    body = {"assistant_id": "boss", "input": ask("do hold it"), "if_not_exists": "create"}
    async with shop.http.stream("POST", "/threads/订单 1/runs/stream", json=body) as reply:
        first_id = (await anext(reply.aiter_lines())).removeprefix("id: ")
        await shop.is_holding.wait()
    other = await open_shop()  # only now, or it might take the run from the queue
    rest = other.sdk.http.stream(
        reply.headers["location"], "GET", headers={"Last-Event-ID": first_id}
    )
    assert texts((await anext(rest)).data) == ["do hold it"]
    shop.release.set()
    assert texts([part async for part in rest][-2].data)[-1] == "done: released"


@pytest.mark.parametrize("how", ["stream", "wait", "cancel"])
@pytest.mark.sqlite_only
async def test_a_cancel_or_a_disconnect_stops_a_sub_agent_and_frees_the_thread(shop, how):
    thread = await shop.thread()
    body = {"assistant_id": "boss", "input": ask("do clerk do hold it"), "on_disconnect": "cancel"}
    path = f"/threads/{thread}/runs/{'wait' if how == 'wait' else 'stream'}"
    async with shop.http.stream("POST", path, json=body) as reply:
        await shop.is_holding.wait()
        if how == "cancel":
            await shop.http.post(f"{reply.headers['content-location']}/cancel")
            assert b'"error":"Cancelled"' in await reply.aread()
    await shop.was_stopped.wait()

    async def is_idle():
        return (await shop.sdk.threads.get(thread))["status"] == "idle"

    await until(is_idle)
    assert texts(await shop.say(thread, "next", multitask_strategy="reject"))[-1] == "re: next"
    assert len(shop.llm.requests) == 3


@pytest.mark.sqlite_only
async def test_a_client_that_stops_reading_holds_up_nobody(shop):
    answer = "x" * 2_000_000  # sent several times over, which is more than the sockets hold
    shop.llm.replies = lambda messages: Reply(answer, chunk_size=len(answer))
    thread = await shop.thread()
    body = orjson.dumps({"assistant_id": "boss", "input": ask("go"), "stream_mode": MODES})
    head = f"POST /threads/{thread}/runs/stream HTTP/1.1\r\nHost: localhost\r\n"
    head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        await asyncio.to_thread(stalled.connect, (shop.http.base_url.host, shop.http.base_url.port))
        stalled.sendall(head.encode() + body)

        async def has_ended():
            return await shop.statuses(thread) == ["success"]

        await until(has_ended)
        (run,) = await shop.sdk.runs.list(thread)
        assert texts(await shop.sdk.runs.join(thread, run["run_id"]))[-1] == answer


async def test_the_tools_mode_names_each_call_by_the_model_s_id(shop):
    thread = await shop.thread()
    parts = await shop.stream(thread, "do shout tea", stream_mode=["tools", "values"])
    (call,) = parts[-2].data["messages"][1]["tool_calls"]
    about = {"toolCallId": call["id"], "name": "shout"}
    assert [part.data for part in parts if part.event == "tools"] == [
        {"event": "on_tool_start", "input": {"query": "tea"}, **about},
        {"event": "on_tool_end", "output": "TEA", **about},
    ]


async def test_a_chat_turns_reply_that_starts_over_is_a_new_message(start, connect):
    llm = ScriptedLLM(replies=[Reply("Half", cut=True), "A whole reply"])
    http = await connect(await start(llm, oxy.ChatAgent(name="bot")))
    turn = (await http.post("/chat", json={"query": "Go"})).json()
    parts = LangGraphClient(http).runs.join_stream(turn["group_id"], turn["current_trace_id"])
    by_id = defaultdict(str)
    for chunk, _ in by_event([part async for part in parts])["messages"]:
        by_id[chunk["id"]] += chunk["content"]
    assert list(by_id.values()) == ["Half", "A whole reply"]

import asyncio
import json
import tracemalloc
from urllib.parse import quote

import pytest

from oxygraph import oxy
from oxygraph.testing import Reply, ScriptedLLM, tool_call
from tests.support.serving import (
    Gate,
    begin,
    calling,
    echo,
    followed,
    frames,
    messages,
    post,
    workflow,
)


async def test_a_stream_has_ids_deltas_the_answer_and_a_close(start, connect):
    client = await connect(await start(*echo()))
    reply = await client.post("/sse/chat", json={"query": "北京🙂\n\nevent: close"})
    assert reply.headers["content-type"].startswith("text/event-stream")
    assert "北京🙂" in reply.text
    ids = [frame.id for frame in frames(reply.text)]
    assert ids == sorted(set(ids))
    answer = messages(reply.text)[-1]
    deltas = "".join(event["content"]["delta"] for event in messages(reply.text, "stream"))
    assert deltas == answer["content"] == "re: 北京🙂\n\nevent: close"
    assert answer["current_trace_id"] == reply.headers["x-trace-id"]


async def test_a_dropped_stream_is_rejoined_where_it_stopped(start, connect):
    gate = Gate()
    client = await connect(await start(*calling(gate.tool)))
    payload = {"query": "go", "current_trace_id": "追踪"}
    async with client.stream("POST", "/sse/chat", json=payload) as reply:
        assert await anext(reply.aiter_lines()) == "id: 1"
        await gate.reached.wait()

    since = {"Last-Event-ID": "1"}
    async with client.stream("POST", "/sse/chat", json=payload, headers=since) as repeated:
        gate.opened.set()
        await repeated.aread()
    rest = await followed(client, "追踪", since)
    assert frames(rest) == frames(repeated.text) == frames(await followed(client, "追踪"))[1:]
    assert (messages(rest)[-1]["type"], gate.calls) == ("answer", 1)

    await post(client, "/sse/chat", 409, since, query="go")
    refused = await post(client, "/async/trace", 422, {"Last-Event-ID": "x"}, trace_id="追踪")
    assert "last-event-id" in refused["message"]


async def test_a_finished_run_is_replayed_after_a_restart(start, connect):
    mas = await start(*echo())
    live = await (await connect(mas)).post("/sse/chat", json={"query": "hi"})
    await mas.close()

    client = await connect(await start(*echo()))
    trace_id = live.headers["x-trace-id"]
    assert await followed(client, trace_id, {"Last-Event-ID": "-1"}) == live.text
    assert messages(await followed(client, trace_id, {"Last-Event-ID": "999"})) == []


async def test_a_graph_run_is_followed_without_its_graph_chunks(start, connect):
    client = await connect(await start(*echo()))
    thread_id = (await client.post("/threads", json={})).json()["thread_id"]
    run = {"assistant_id": "bot", "input": {"messages": [{"role": "user", "content": "hi"}]}}
    streamed = await client.post(f"/threads/{thread_id}/runs/stream", json=run)
    assert "event: values" in streamed.text
    text = await followed(client, streamed.headers["content-location"].rpartition("/")[2])
    assert {frame.event for frame in frames(text)} == {"message", "close"}
    assert messages(text)[-1]["content"] == "re: hi"


@pytest.mark.sqlite_only
async def test_each_delta_names_its_own_call(start, connect):
    def helper(messages):
        return Reply(messages[-1]["content"] * 12, chunk_delay=0.02)

    both = f"{tool_call('helper', query='a')}\n{tool_call('helper', query='b')}"
    mas = await start(
        ScriptedLLM(replies=[both, "Done"]),
        ScriptedLLM(name="small", replies=helper),
        oxy.ReActAgent(name="boss", sub_agents=["helper"]),
        oxy.ChatAgent(name="helper", llm_model="small"),
    )
    reply = await (await connect(mas)).post("/sse/chat", json={"query": "go"})
    texts = {}
    for event in messages(reply.text, "stream"):
        call = (event["content"]["agent"], event["content"]["node_id"])
        texts[call] = texts.get(call, "") + event["content"]["delta"]
    assert sorted((agent, text) for (agent, _), text in texts.items()) == [
        ("boss", "Done"),
        ("helper", "a" * 12),
        ("helper", "b" * 12),
    ]


@pytest.mark.sqlite_only
async def test_clients_that_stop_reading_hold_up_nothing_and_buffer_little(start, connect):
    megabytes, stalled = 12, 8
    has_sent, may_end = asyncio.Event(), asyncio.Event()

    async def flood(request):
        for _ in range(megabytes * 16):
            await request.send_message({"type": "note", "content": "x" * 2**16})
        has_sent.set()
        await may_end.wait()
        return "done"

    mas = await start(workflow(flood), storage="memory")
    client = await connect(mas)
    trace_id = await begin(client, query="go")
    await has_sent.wait()
    await mas.storage.database.flush()

    payload = quote(json.dumps({"trace_id": trace_id}))
    writers = []
    tracemalloc.start()
    try:
        for _ in range(stalled):
            reader, writer = await asyncio.open_connection("127.0.0.1", client.base_url.port)
            writer.write(f"GET /async/trace?payload={payload} HTTP/1.1\r\n".encode())
            writer.write(b"Host: localhost\r\n\r\n")
            await reader.readuntil(b"event: message")
            writers.append(writer)
        await client.get("/check_alive")
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < stalled * 1.5 * 2**20

    may_end.set()
    assert len(messages(await followed(client, trace_id), "note")) == megabytes * 16
    for writer in writers:
        writer.transport.abort()


async def test_a_cancel_inside_a_sub_agent_ends_the_stream_and_frees_the_thread(start, connect):
    gate = Gate()
    script = ScriptedLLM(name="big", replies=[tool_call("bot", query="wait"), "Back"])
    boss = oxy.ReActAgent(name="boss", sub_agents=["bot"], llm_model="big", is_master=True)
    client = await connect(await start(*calling(gate.tool), script, boss))
    async with client.stream("POST", "/sse/chat", json={"query": "go"}) as reply:
        await gate.reached.wait()
        trace_id = reply.headers["x-trace-id"]
        assert (await post(client, "/cancel", trace_id=trace_id))["data"] == {"cancelled": True}
        assert gate.left.is_set()
        await reply.aread()
    assert messages(reply.text)[-1]["state"] == "CANCELED"
    assert (await post(client, "/cancel", trace_id=trace_id))["data"] == {"cancelled": False}
    assert (await post(client, "/chat", query="hi", from_trace_id=trace_id))["answer"] == "Back"


async def test_many_streams_at_once_each_get_their_own_answer(start, connect):
    client = await connect(await start(*echo()))
    queries = [f"q{n}" for n in range(40)]
    replies = await asyncio.gather(*(client.post("/sse/chat", json={"query": q}) for q in queries))
    assert [messages(r.text)[-1]["content"] for r in replies] == [f"re: {q}" for q in queries]

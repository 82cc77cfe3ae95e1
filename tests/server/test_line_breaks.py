"""No stream holds a character at which a client's line reader would cut its JSON."""

import json

import pytest

from oxygraph import oxy
from oxygraph.testing import ScriptedLLM

pytestmark = pytest.mark.sqlite_only

ANSWER = "一\u2028\u2029\x85\x0b\x1c二"
ASKED = [{"role": "user", "content": "Hi"}]


def rpc(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


STREAMS = {
    "chat": ("/sse/chat", {"query": "Hi"}, {}),
    "openai": ("/v1/chat/completions", {"model": "clerk", "messages": ASKED, "stream": True}, {}),
    "langgraph": ("/runs/stream", {"assistant_id": "clerk", "input": {"messages": ASKED}}, {}),
    "mcp": (
        "/mcp",
        rpc("tools/call", name="clerk", arguments={"query": "Hi"}),
        {"accept": "application/json, text/event-stream"},
    ),
    "a2a": (
        "/a2a",
        rpc(
            "SendStreamingMessage",
            message={"messageId": "1", "role": "ROLE_USER", "parts": [{"text": "Hi"}]},
        ),
        {"a2a-version": "1.0"},
    ),
}


@pytest.mark.parametrize(("path", "body", "headers"), STREAMS.values(), ids=STREAMS)
async def test_each_event_is_one_line(start, connect, path, body, headers):
    mas = await start(ScriptedLLM(replies=[ANSWER]), oxy.ChatAgent(name="clerk", is_master=True))
    client = await connect(mas, enable_mcp_server=True, enable_a2a_server=True)
    async with client.stream("POST", path, json=body, headers=headers) as reply:
        lines = [line async for line in reply.aiter_lines()]
    events = [json.loads(line[6:]) for line in lines if line.startswith("data: {")]
    assert json.dumps(ANSWER[:2])[1:-1] in json.dumps(events)


async def test_each_exported_rating_is_one_line(start, connect):
    mas = await start(ScriptedLLM(replies=[ANSWER]), oxy.ChatAgent(name="clerk", is_master=True))
    client = await connect(mas)
    trace_id = (await mas.chat_with_agent({"query": "Hi"})).oxy_request.current_trace_id
    await client.post("/rating", json={"trace_id": trace_id, "rating_type": "like"})
    (line,) = (await client.get("/ratings/export")).text.splitlines()
    assert json.loads(line)["messages"][-1]["content"] == ANSWER

"""What each kind of client sees when the server stops in the middle of its stream."""

import asyncio
import json

import httpx
import openai
import pytest
from langgraph_sdk.client import LangGraphClient

from oxygraph import Config
from tests.support.mcp_client import session_of
from tests.support.serving import Gate, calling, followed, frames, messages

HI = [{"role": "user", "content": "hi"}]


def client_of(service):
    return httpx.AsyncClient(base_url=service.url, timeout=60, trust_env=False, verify=False)


async def test_each_stream_ends_with_the_way_to_go_on(start, connect):
    gate = Gate()
    mas = await start(*calling(gate.tool), enable_mcp_server=True, enable_a2a_server=True)
    service = await mas.start_web_service(port=0, wait=False)
    message = {"messageId": "m", "role": "user", "parts": [{"kind": "text", "text": "hi"}]}
    a2a_call = {"jsonrpc": "2.0", "id": 1, "method": "message/stream"}

    async def complete():
        async with openai.AsyncOpenAI(base_url=f"{service.url}/v1", api_key="none") as sdk:
            chunks = await sdk.chat.completions.create(model="bot", messages=HI, stream=True)
            with pytest.raises(openai.APIError, match=r"stopping.*/async/trace"):
                [chunk async for chunk in chunks]

    async with client_of(service) as client, session_of(client) as session:
        replies = asyncio.gather(
            client.post("/sse/chat", json={"query": "hi"}),
            client.post("/a2a", json=a2a_call | {"params": {"message": message}}),
            session.call_tool("bot", {"query": "hi"}),
            complete(),
        )
        while gate.calls < 4:
            await asyncio.sleep(0.01)
        await service.stop()
        chat, a2a, mcp, _ = await replies

    assert mcp.isError and "/async/trace" in mcp.content[0].text
    status = json.loads(a2a.text.rpartition("data: ")[2])["result"]["status"]
    assert status["state"] == "working" and "Subscribe" in str(status["message"])
    *seen, last = frames(chat.text)
    assert (last.event, last.id, gate.left.is_set()) == ("reconnect", None, False)
    gate.opened.set()
    trace_id, position = json.loads(last.data)["current_trace_id"], str(seen[-1].id)
    rest = await followed(await connect(mas), trace_id, {"Last-Event-ID": position})
    assert messages(rest, "answer")[0]["content"].endswith("opened")


async def test_the_sdk_follows_its_run_across_a_restart(start, monkeypatch):
    monkeypatch.setattr("langgraph_sdk._async.http._reconnect_delay", lambda *_, **__: 0)
    Config.set_run_drain_seconds(0)
    gate, parts = Gate(), []
    mas = await start(*calling(gate.tool))
    service = await mas.start_web_service(port=0, wait=False)
    async with client_of(service) as client:
        stream = LangGraphClient(client).runs.stream(None, "bot", input={"messages": HI})
        parts.append(await anext(stream))
        await gate.reached.wait()
        await mas.close()
        gate.opened.set()
        again = await start(*calling(gate.tool))
        await again.start_web_service(port=httpx.URL(service.url).port, wait=False)
        parts += [part async for part in stream]
    assert [part.event for part in parts if part.event != "values"] == [
        "metadata",
        "reconnect",
        "end",
    ]
    assert parts[-2].data["messages"][-1]["content"].endswith("opened")

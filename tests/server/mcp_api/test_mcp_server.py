import asyncio

import pytest
from mcp import types

from oxygraph import oxy
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.mcp_client import session_of
from tests.support.serving import Gate, calling, echo, payment, post

ACCEPT = {"Accept": "application/json, text/event-stream", "Content-Type": "application/json"}


@pytest.mark.sqlite_only
async def test_the_stock_client_lists_and_calls_agents(start, connect):
    llm, bot = echo()
    mas = await start(llm, bot, oxy.ChatAgent(name="天气", is_public=True), enable_mcp_server=True)
    client = await connect(mas, api_keys={"alice": "a", "bob": "b"})
    async with session_of(client, "a") as session:
        first, second = (await session.list_tools()).tools
        assert (first.name, first.description, second.title) == ("bot", "Repeats", "天气")
        one = await session.call_tool(second.name, {"query": "one"})
        assert (one.isError, one.content[0].text) == (False, "re: one")
        follow_up = {"query": "two", "from_trace_id": one.structuredContent["current_trace_id"]}
        await session.call_tool(second.name, follow_up)
        assert [m["content"] for m in llm.requests[-1][1:]] == ["one", "re: one", "two"]

    async with session_of(client, "b") as session:
        for name, arguments, cause in [
            (second.name, follow_up, "no trace"),
            ("default_llm", {"query": "hi"}, "no tool"),
            ("bot", {}, "query"),
        ]:
            result = await session.call_tool(name, arguments)
            assert result.isError
            assert cause in result.content[0].text


@pytest.mark.sqlite_only
async def test_it_is_off_by_default_and_behind_the_key(start, connect):
    mas = await start(*echo())
    await post(await connect(mas), "/mcp", 404, ACCEPT)
    await post(await connect(mas, enable_mcp_server=True, api_keys="key"), "/mcp", 401, ACCEPT)


@pytest.mark.sqlite_only
async def test_a_pause_and_an_interception_are_tool_errors(start, connect):
    mas = await start(
        *calling(payment([]), amount=5),
        func_interceptor=lambda payload: "Not now" if payload["query"] == "no" else None,
    )
    async with session_of(await connect(mas, enable_mcp_server=True)) as session:
        paused = await session.call_tool("bot", {"query": "pay"})
        assert (paused.isError, paused.structuredContent["state"]) == (True, "PAUSED")
        refused = await session.call_tool("bot", {"query": "no"})
        assert (refused.isError, refused.content[0].text) == (True, "Not now")


@pytest.mark.sqlite_only
async def test_a_bug_in_a_hook_reaches_the_log_and_not_the_caller(start, connect, caplog):
    def broken(payload):
        raise RuntimeError("no row for tenant 7")

    mas = await start(*echo(), func_filter=broken)
    async with session_of(await connect(mas, enable_mcp_server=True)) as session:
        failed = await session.call_tool("bot", {"query": "hi"})
    assert failed.content[0].text == "func_filter failed. The server's log has the cause."
    assert "tenant 7" in caplog.text


@pytest.mark.sqlite_only
async def test_a_client_that_leaves_stops_its_run(start, connect):
    gate = Gate()
    client = await connect(await start(*calling(gate.tool)), enable_mcp_server=True)
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
    call["params"] = {"name": "bot", "arguments": {"query": "go"}}
    async with client.stream("POST", "/mcp", json=call, headers=ACCEPT):
        await gate.reached.wait()
    await gate.left.wait()
    assert not gate.opened.is_set()


async def test_a_call_reports_its_progress(start, connect):
    gate, reports = Gate(), []

    async def note(progress, total, message):
        reports.append((progress, message))
        if message == "bot calls gate":  # so it has come while the call runs
            gate.opened.set()

    client = await connect(await start(*calling(gate.tool)), enable_mcp_server=True)
    async with session_of(client) as session:
        result = await session.call_tool("bot", {"query": "go"}, progress_callback=note)
    assert result.content[0].text.endswith("opened")
    counts, words = zip(*reports, strict=True)
    assert counts == tuple(range(1, len(counts) + 1))
    assert "gate: completed" in words


async def test_a_cancel_notification_stops_its_own_call_on_any_server(start, connect):
    gate, options = Gate(), {"enable_mcp_server": True, "api_keys": {"alice": "a", "bob": "b"}}
    client = await connect(await start(*calling(gate.tool)), **options)
    other = await connect(await start(*calling(gate.tool)), **options)
    sent = []
    client.event_hooks["request"] = [lambda request: asyncio.sleep(0, sent.append(request))]
    notice = types.CancelledNotification(params=types.CancelledNotificationParams(requestId=1))
    async with session_of(client, "a") as session:
        call = asyncio.create_task(session.call_tool("bot", {"query": "go"}))
        await gate.reached.wait()
        own = {"Mcp-Session-Id": sent[-1].headers["Mcp-Session-Id"], "X-Api-Key": "a"}
        body = notice.model_dump(exclude_none=True) | {"jsonrpc": "2.0"}
        for stranger in ({"X-Api-Key": "b"}, {"Mcp-Session-Id": "another"}):
            await other.post("/mcp", json=body, headers=ACCEPT | own | stranger)
        assert not (await asyncio.wait([call], timeout=0.1))[0]
        assert (await other.post("/mcp", json=body, headers=ACCEPT | own)).status_code == 202
        assert (await call).structuredContent["state"] == "CANCELED"
    assert gate.left.is_set()


@pytest.mark.sqlite_only
async def test_another_system_uses_the_agents_as_tools(start, serve):
    url = await serve(await start(*echo()), enable_mcp_server=True)
    llm = ScriptedLLM(replies=[tool_call("bot", query="hi"), "Done"])
    remote = oxy.StreamableMCPClient(name="remote", server_url=f"{url}/mcp")
    mas = await start(llm, remote, oxy.ReActAgent(name="boss", tools=["remote"]), storage="memory")
    await mas.chat_with_agent({"query": "go"})
    assert "re: hi" in llm.requests[-1][-1]["content"]

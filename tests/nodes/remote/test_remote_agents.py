"""What holds for every kind of remote agent, against a live oxygraph server."""

import asyncio
import socket

from oxygraph import MAS, Config, OxyState, oxy
from oxygraph.nodes.remote import visit

APPROVE = {"decisions": [{"type": "approve"}]}


def boss():
    async def delegate(request):
        for query in request.get_query().split(","):
            response = await request.call(callee="far", arguments={"query": query})
        return response.output

    return oxy.WorkflowAgent(name="boss", sub_agents=["far"], func_workflow=delegate)


async def test_the_remote_conversation_follows_the_local_one(start, far, remote_agent):
    mas = await start(boss(), remote_agent(far.url))
    assert mas.oxy_name_to_oxy["far"].desc == "Lives far away."

    async def say(query, trace, after=""):
        payload = {"query": query, "current_trace_id": trace, "from_trace_id": after}
        return (await mas.chat_with_agent(payload)).output

    assert await say("北京,b", "1") == "北京 > b"
    assert await say("c", "2", after="1") == "北京 > b > c"
    assert await say("d", "3") == "d"


async def test_remote_pauses_are_answered_here_even_after_a_restart(far, remote_agent, storage_url):
    def system():
        return MAS(oxy_space=[boss(), remote_agent(far.url)], storage=storage_url)

    async with system() as mas:
        paused = await mas.chat_with_agent({"query": "pay ask", "current_trace_id": "t"})
    city, approval = sorted(paused.extra["interrupts"], key=lambda q: q["value"] != "City?")
    assert approval["value"]["action_requests"] == [{"name": "pay", "args": {}}]
    assert far.ran == []
    async with system() as mas:
        paused = await mas.resume("t", {city["id"]: "Oslo", approval["id"]: APPROVE})
        (day,) = paused.extra["interrupts"]
        assert day["value"] == "Day?"
        assert (await mas.resume("t", {day["id"]: 5})).output == "paid; Oslo on 5"
    assert far.ran == ["pay"]


async def test_cancel_reaches_the_remote_run(start, far, remote_agent):
    mas = await start(remote_agent(far.url))
    turn = asyncio.create_task(mas.chat_with_agent({"query": "slow", "current_trace_id": "t"}))
    await far.begun.wait()
    await mas.cancel("t")
    assert (await turn).state is OxyState.CANCELED
    await far.cancelled.wait()


async def test_a_dropped_connection_starts_no_second_run(start, far, wire, remote_agent):
    mas = await start(remote_agent(wire.url))
    turn = asyncio.create_task(mas.chat_with_agent({"query": "slow"}))
    await far.begun.wait()
    wire.cut()
    far.release.set()
    assert (await turn).output == "at last"
    assert far.ran == ["slow"]


async def test_a_restarted_caller_rejoins(far, remote_agent, storage_url):
    Config.set_run_drain_seconds(0)
    async with MAS(oxy_space=[remote_agent(far.url)], storage=storage_url) as mas:
        turn = asyncio.create_task(mas.chat_with_agent({"query": "slow", "current_trace_id": "t"}))
        await far.begun.wait()
        turn = asyncio.gather(turn, return_exceptions=True)
    await turn
    far.release.set()
    async with MAS(oxy_space=[remote_agent(far.url)], storage=storage_url) as mas:
        assert (await mas.resume("t")).output == "at last"
    assert far.ran == ["slow"]


async def test_a_remote_failure_is_a_failure_here(start, far, remote_agent):
    mas = await start(remote_agent(far.url))
    response = await mas.chat_with_agent({"query": "fail"})
    assert response.state is OxyState.FAILED
    assert "No credit." in response.extra["error"]


async def test_keys_are_sent_and_never_shown(start, far, remote_agent, caplog):
    url = await far.serve(api_keys=["right-key-123"])
    mas = await start(remote_agent(url, headers={"Authorization": "Bearer right-key-123"}))
    assert await mas.call("far", {"query": "hi"}) == "hi"
    mas = await start(agent := remote_agent(url, headers={"Authorization": "Bearer wrong-key-123"}))
    response = await mas.chat_with_agent({"query": "hi"})
    assert "401" in response.extra["error"]
    assert "wrong-key" not in f"{response!r} {agent!r} {caplog.text}"


async def test_only_the_named_headers_are_inherited(start, far, remote_agent):
    seen = []
    url = await far.serve(func_filter=lambda payload: seen.append(payload["shared_data"]))
    mas = await start(remote_agent(url, inherited_headers=["X-Tenant"]))
    headers = {"x-tenant": "acme", "cookie": "private"}
    await mas.chat_with_agent({"query": "hi", "shared_data": {"_headers": headers}})
    assert seen[0]["_headers"]["x-tenant"] == "acme"
    assert "private" not in str(seen)


async def test_a_server_that_is_down_fails_the_call_not_the_start(start, remote_agent, monkeypatch):
    monkeypatch.setattr(visit, "RETRY_DELAYS", (0, 0))
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{unused.getsockname()[1]}"
        mas = await start(remote_agent(f"http://{host}"))
        assert host in (await mas.chat_with_agent({"query": "hi"})).extra["error"]

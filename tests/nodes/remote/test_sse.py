import asyncio
import sys
from pathlib import Path

import pytest

from oxygraph import oxy
from oxygraph.nodes.remote import visit
from oxygraph.runtime.threads.retention import delete_conversation
from tests.nodes.remote.test_remote_agents import boss
from tests.support import far_side


@pytest.mark.parametrize("is_shared", [True, False])
async def test_events_are_relayed_below_the_local_call(start, far, is_shared):
    payloads = []
    url = await far.serve(func_filter=payloads.append)
    agent = oxy.SSEOxyGent(name="far", server_url=url, is_share_call_stack=is_shared)
    mas = await start(boss(), agent)
    payload = {"query": "process", "current_trace_id": "t", "group_data": {"user": "ada"}}
    events = [event async for event in mas.stream(payload)]
    calls = [event["content"] for event in events if event["type"] == "tool_call"]
    assert [" ".join(call["call_stack"]) for call in calls] == [
        "user boss",
        "user boss far",
        "user boss far default_llm",
        "user boss far process",
        "user boss far default_llm",
    ]
    assert {call["father_node_id"] for call in calls[2:]} == {calls[1]["node_id"]}
    assert {call["current_trace_id"] for call in calls} == {"t"}
    (answer,) = [event["content"] for event in events if event["type"] == "answer"]
    assert "".join(e["content"]["delta"] for e in events if e["type"] == "stream") == answer
    assert payloads[0].get("call_stack") == (["user", "boss"] if is_shared else None)
    assert payloads[0]["group_data"] == {"user": "ada"}
    below = mas.agent_organization["children"][0]["children"]
    assert {"name": "pay", "type": "tool", "is_remote": True} in below


async def test_a_branch_here_is_a_branch_there(start, far):
    mas = await start(oxy.SSEOxyGent(name="far", server_url=far.url))
    first = await mas.chat_with_agent({"query": "a", "current_trace_id": "1"})
    for query in "bc":
        response = await mas.chat_with_agent({"query": query, "from_trace_id": "1"})
        assert response.output == f"a > {query}"
    run = await far.mas.manager.find(first.extra["remote"]["trace_id"])
    await delete_conversation(far.mas.manager, run.thread_id)
    assert (await mas.chat_with_agent({"query": "d", "from_trace_id": "1"})).output == "d"


async def test_a_rejoined_stream_repeats_no_event(start, far, wire):
    mas = await start(oxy.SSEOxyGent(name="far", server_url=wire.url))
    called = []
    async for event in mas.stream({"query": "slow"}):
        if event["type"] == "tool_call":
            called.append(event["content"]["callee"])
            if called[-1] == "slow":
                wire.cut()
                far.release.set()
    assert called == ["far", "default_llm", "slow", "default_llm"]


async def test_a_request_whose_reply_is_lost_is_not_acted_on_twice(start, far, wire):
    mas = await start(oxy.SSEOxyGent(name="far", server_url=wire.url))
    wire.swallows_reply_to = b"/sse/chat"
    paused = await mas.chat_with_agent({"query": "ask", "current_trace_id": "t"})
    wire.swallows_reply_to = b"/sse/resume"
    paused = await mas.resume("t", {paused.extra["interrupts"][0]["id"]: "Oslo"})
    assert paused.extra["interrupts"][0]["value"] == "Day?"
    assert wire.swallows_reply_to is None and len(far.llm.requests) == 1


async def test_a_name_that_the_server_lacks_is_reported(start, far):
    mas = await start(oxy.SSEOxyGent(name="fa", server_url=far.url))
    assert "Did you mean 'far'?" in (await mas.chat_with_agent({"query": "a"})).extra["error"]


async def test_a_call_outlasts_the_death_of_the_other_process(start, monkeypatch):
    monkeypatch.setattr(visit, "RETRY_DELAYS", (0.1,) * 1500)
    processes = []

    async def launch(port):
        command = (sys.executable, far_side.__file__, port)
        processes.append(await asyncio.create_subprocess_exec(*command, stdout=-1))
        return (await processes[-1].stdout.readline()).decode().split()[-1]

    try:
        url = await launch("0")
        mas = await start(oxy.SSEOxyGent(name="far", server_url=url))
        assert await mas.call("far", {"query": "process"}) == str(processes[0].pid)
        turn = asyncio.create_task(mas.call("far", {"query": "hang_once"}))
        while not Path("hung").exists():
            await asyncio.sleep(0.01)
        processes[0].kill()
        await processes[0].wait()
        await launch(url.rpartition(":")[2])
        assert await turn == "recovered"
    finally:
        for process in processes:
            if process.returncode is None:
                process.kill()
                await process.wait()

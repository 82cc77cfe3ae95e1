"""Waiting turns over HTTP: who may end a wait, and what each dialect says of one."""

import asyncio

import pytest
from fastapi import FastAPI
from langgraph.types import interrupt

from oxygraph import MAS, Config, OxyRequest, OxyState, oxy
from oxygraph.runtime.threads.copying import copy_conversation
from tests.support.waiting import ended, until, without_timers

pytestmark = pytest.mark.sqlite_only

KEYS = {
    "ann": "key-of-ann-0123456789",
    "bob": "key-of-bob-0123456789",
    "ops": "key-of-ops-0123456789",
}
ANN, BOB, OPS = ({"X-Api-Key": key} for key in KEYS.values())


async def order(request: OxyRequest):
    return [await request.wait_for("address", from_users=True), await request.wait_for("paid")]


def agent(workflow=order, **fields):
    return oxy.WorkflowAgent(name="orders", func_workflow=workflow, **fields)


async def test_a_user_sends_only_the_events_that_are_theirs_to_send(start, connect):
    mas = await start(agent(input_guards=[lambda text, request: text.replace("secret", "***")]))
    client = await connect(mas, api_keys=KEYS, operators=["ops"])

    async def send(headers, name, **more):
        event = {"trace_id": "t", "name": name, **more}
        return await client.post("/events", json=event, headers=headers)

    await client.post("/chat", json={"query": "go", "current_trace_id": "t"}, headers=ANN)
    assert (await send(BOB, "address")).status_code == 404
    assert "dtaa" in (await send(ANN, "address", dtaa=1)).text
    assert (await send(ANN, "address", data="secret st", id="1")).json()["data"]["is_new"]
    assert not (await send(ANN, "address", data="other", id="1")).json()["data"]["is_new"]

    async def waits_for_payment():
        return [q for q in (await mas.trace("t")).interrupts if q["value"]["name"] == "paid"]

    (wait,) = await until(waits_for_payment)
    assert (await send(ANN, "paid")).status_code == 403
    forged = {"trace_id": "t", "answers": {wait["id"]: 1}}
    assert (await client.post("/resume", json=forged, headers=ANN)).status_code == 403
    assert (await send(OPS, "paid", data=30)).is_success
    assert (await ended(mas)).output == ["*** st", 30]
    waits = (await mas.trace("t")).roots[0].waits
    assert [(each["name"], each["ended_by"], each["by"]) for each in waits] == [
        ("address", "event", "ann"),
        ("paid", "event", "ops"),
    ]


async def test_a_bare_answer_reaches_the_question_and_never_the_wait(start, connect):
    async def flow(request: OxyRequest):
        async def ask():
            return interrupt("Which colour?")

        return str(await asyncio.gather(request.wait_for("paid"), ask()))

    mas = await start(agent(flow))
    client = await connect(mas)
    thread = (await client.post("/threads", json={})).json()["thread_id"]

    async def run(**fields):
        body = {"assistant_id": "orders", **fields}
        return await client.post(f"/threads/{thread}/runs/wait", json=body)

    said = {"messages": [{"role": "user", "content": "go"}]}
    assert len((await run(input=said)).json()["__interrupt__"]) == 2
    (left,) = (await run(command={"resume": "red"})).json()["__interrupt__"]
    assert left["value"]["name"] == "paid"
    copy = await client.post(f"/threads/{thread}/copy")
    for refused in (await run(command={"resume": "yes"}), await run(input=said), copy):
        assert refused.status_code == 409
        assert "waits for the event 'paid'" in refused.text
    trace_id = (await mas.storage.runs.last_changed(thread)).trace_id
    await mas.send_event(trace_id, "paid", 30)
    assert (await ended(mas, trace_id)).output == "[30, 'red']"


async def test_other_dialects_ask_nobody_to_answer_a_wait(start, connect):
    mas = await start(agent())
    client = await connect(mas, enable_a2a_server=True)
    chat = {"model": "orders", "messages": [{"role": "user", "content": "go"}]}
    assert "goes on by itself" in (await client.post("/v1/chat/completions", json=chat)).text
    message = {"messageId": "1", "role": "ROLE_USER", "parts": [{"text": "go"}]}
    rpc = {"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {"message": message}}
    reply = await client.post("/a2a", json=rpc, headers={"A2A-Version": "1.0"})
    assert "TASK_STATE_WORKING" in reply.text
    (error,) = await mas.start_batch_processing(["go"])
    assert "waits for the event 'address'" in str(error)
    remote = oxy.SSEOxyGent(name="orders", server_url=str(client.base_url))
    caller = await start(remote, storage="memory")
    assert "goes on there by itself" in (await caller.chat_with_agent({"query": "go"})).output


async def test_a_copy_s_approval_runs_out_too(start, storage_url):
    async def flow(request: OxyRequest):
        return (await request.call(callee="refund", arguments={})).output

    refund = oxy.FunctionTool(name="refund", func_process=lambda: "Refunded", approval_timeout=0.2)
    oxy_space = [refund, agent(flow, tools=["refund"])]
    async with without_timers(oxy_space, storage_url) as first:
        await first.chat_with_agent({"query": "go", "group_id": "g"})
        (approval,) = (await first.trace((await first.find_runs())[0].trace_id)).interrupts
        assert approval["value"]["expires"]
        copy = await copy_conversation(first.manager, await first.storage.threads.get("g"))
    mas = await start(*oxy_space)
    trace_id = (await mas.storage.runs.last_changed(copy)).trace_id
    assert "Nobody decided" in (await ended(mas, trace_id)).output


async def test_a_mounted_app_resumes_runs_as_soon_as_its_mas_opens(storage_url):
    has_begun, may_end = asyncio.Event(), asyncio.Event()

    async def flow(request: OxyRequest):
        has_begun.set()
        await may_end.wait()
        return "done"

    Config.set_run_drain_seconds(0.01)
    async with MAS(oxy_space=[agent(flow)], storage=storage_url) as first:
        turn = asyncio.create_task(first.chat_with_agent({"query": "go", "current_trace_id": "t"}))
        await has_begun.wait()
    await asyncio.gather(turn, return_exceptions=True)
    may_end.set()
    mas = MAS(oxy_space=[agent(flow)], storage=storage_url)
    FastAPI().mount("/agents", mas.create_app())
    async with mas:
        assert (await ended(mas)).state is OxyState.COMPLETED

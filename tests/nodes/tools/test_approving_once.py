"""What a user cannot get out of a manager's one decision, by copies and by restarts."""

import asyncio

import pytest
from langgraph.types import interrupt

from oxygraph import MAS, Config, OxyState, oxy
from oxygraph.errors import Forbidden
from oxygraph.runtime.runs.chat import start_chat
from tests.nodes.tools.test_approvals import ADA, KEYS, MANAGER, inbox
from tests.support.agents import YES, tool
from tests.support.serving import post, workflow

NO = {"decisions": [{"type": "reject"}]}


@pytest.fixture
def refunds():
    return []


@pytest.fixture
async def mas(start, refunds):
    def refund():
        refunds.append(interrupt("Which card?"))
        return "granted"

    def calling(callee):
        async def work(request):
            return (await request.call(callee=callee, arguments={"query": ""})).output

        return work

    return await start(
        tool(refund, approvers=["manager"]),
        workflow(calling("desk"), sub_agents=["desk"], is_master=True),
        workflow(calling("refund"), name="desk", tools=["refund"]),
    )


@pytest.fixture
async def client(mas, connect):
    client = await connect(mas, api_keys=KEYS)
    await post(client, "/chat", headers=ADA, query="", current_trace_id="t", group_id="g")
    return client


async def copy_of(client, thread_id):
    return (await post(client, f"/threads/{thread_id}/copy", headers=ADA))["thread_id"]


async def decide(mas, client, approval, decision, status=200):
    await post(client, f"/approvals/{approval['id']}", status, MANAGER, **decision)
    await mas.manager.wait(await mas.manager.find(approval["trace_id"]))


async def answer(client, thread_id, value, status=200):
    body = {"assistant_id": "bot", "command": {"resume": value}}
    reply = await client.post(f"/threads/{thread_id}/runs/wait", json=body, headers=ADA)
    assert reply.status_code == status, reply.text
    return reply.json()


async def test_an_approval_stays_with_the_original(mas, client, refunds):
    await decide(mas, client, *await inbox(client, MANAGER), YES)
    copies = [await copy_of(client, "g"), await copy_of(client, "g")]
    copies.append(await copy_of(client, copies[0]))
    for thread_id in (*copies, "g"):
        await answer(client, thread_id, thread_id)
    assert refunds == ["g"]
    await answer(client, copies[0], YES, 403)

    first, second, _ = await inbox(client, MANAGER)
    assert "is a copy" in first["action_requests"][0]["description"]
    await decide(mas, client, first, NO)
    await decide(mas, client, second, YES)
    assert refunds == ["g", copies[1]]


async def test_a_copy_of_an_open_approval_is_decided_by_itself(mas, client, refunds):
    copy = await copy_of(client, "g")
    original, copied = await inbox(client, MANAGER)
    assert original["trace_id"] == "t" != copied["trace_id"]
    assert copied["id"] in (await answer(client, copy, YES, 403))["message"]
    await decide(mas, client, original, NO)
    assert await inbox(client, MANAGER) == [copied]
    assert (await client.post(f"/approvals/{original['id']}", json=YES, headers=MANAGER)).is_error
    await mas.delete_conversation("g")
    await decide(mas, client, copied, YES)
    await decide(mas, client, copied, YES, 409)
    await answer(client, copy, "visa")
    assert refunds == ["visa"]


async def test_a_copy_gets_an_approval_that_a_stop_had_kept_from_being_shown(
    start, storage_url, connect
):
    phase, is_held = "stopping", asyncio.Event()

    def refund():
        return "granted"

    async def check():
        if phase == "stopping":
            await asyncio.sleep(0.1)  # until the approval beside it has been asked for
            is_held.set()
            await asyncio.Future()
        interrupt("Go on?")

    async def work(request):
        async def refunding():
            await asyncio.sleep(60 if phase == "lagging" else 0)
            await request.call(callee="refund", arguments={})

        await asyncio.gather(refunding(), request.call(callee="check", arguments={}))

    def parts():
        flow = workflow(work, tools=["refund", "check"], is_master=True)
        return [tool(refund, approvers=["manager"]), tool(check, idempotent=True), flow]

    Config.set_run_drain_seconds(0.001)
    async with MAS(oxy_space=parts(), storage=storage_url) as first:
        run = await start_chat(first.manager, {"query": "", "group_id": "g"}, owner="ada")
        await is_held.wait()
    phase = "lagging"
    mas = await start(*parts())
    await mas.manager.recover()
    paused = await mas.manager.wait(run)
    assert [asked["value"] for asked in paused.extra["interrupts"]] == ["Go on?"]

    phase = "in time"
    client = await connect(mas, api_keys=KEYS)
    for thread_id in (await copy_of(client, "g"), "g"):
        await answer(client, thread_id, "yes")
    assert len({each["trace_id"] for each in await inbox(client, MANAGER)}) == 2


@pytest.mark.sqlite_only
@pytest.mark.parametrize("callee", ["refund", "desk"])
async def test_a_restart_cannot_overrule_a_rejection(mas, client, callee):
    await decide(mas, client, *await inbox(client, MANAGER), NO)
    (call,) = (await mas.trace("t")).find(callee)
    restart = {"restart_node_id": call.node_id}
    for edit in ({"restart_node_output": "granted"}, {"restart_node_edit": {"output": "granted"}}):
        await post(client, "/chat", 403, ADA, **restart, **edit)
        with pytest.raises(Forbidden, match="only manager"):
            await mas.chat_with_agent(restart | edit, user="ada")
    assert (await mas.chat_with_agent(restart, user="ada")).state is OxyState.PAUSED
    assert (await mas.chat_with_agent(restart | edit)).output == "granted"


async def test_the_inbox_has_pages(start, connect):
    pay = oxy.FunctionTool(name="pay", func_process=lambda amount: amount, needs_approval=True)
    mas = await start(pay)
    for amount in range(5):
        await mas.chat_with_agent({"callee": "pay", "amount": amount})
    client = await connect(mas)
    pages = [(await client.get(f"/approvals?limit=2&offset={n}")).json() for n in (0, 2, 4)]
    amounts = [each["action_requests"][0]["args"]["amount"] for p in pages for each in p["data"]]
    assert amounts == [0, 1, 2, 3, 4] and [p["has_more"] for p in pages] == [True, True, False]

import asyncio

import pytest

from oxygraph import OxyRequest, OxyState, oxy
from oxygraph.errors import ConfigError, Forbidden
from oxygraph.testing import tool_call
from tests.support.agents import YES, agent, tool

KEYS = {name: f"key-of-{name}" for name in ("ada", "eve", "manager", "director")}
ADA, EVE, MANAGER, DIRECTOR = ({"X-Api-Key": key} for key in KEYS.values())


@pytest.fixture
def refunds():
    return []


@pytest.fixture
async def mas(start, refunds):
    def refund(amount: int, oxy_request: OxyRequest):
        refunds.append((oxy_request.user, amount))

    async def is_large(request):
        return request.arguments["amount"] > 100

    def model(messages):
        last = messages[-1]["content"]
        if last.startswith("Tool"):
            return "A private answer."
        return "\n".join(tool_call("refund", amount=amount) for amount in last.split())

    refunding = tool(refund, needs_approval=is_large, approvers=["manager", "director"])
    return await start(*agent("clerk", model, tools=["refund"]), refunding)


@pytest.fixture
async def client(mas, connect):
    return await connect(mas, api_keys=KEYS)


async def ask(client, amounts, headers=ADA):
    turn = {"query": amounts, "current_trace_id": "t", "group_id": "g"}
    reply = (await client.post("/chat", json=turn, headers=headers)).json()
    return [question["id"] for question in reply["interrupts"]]


async def inbox(client, headers):
    return (await client.get("/approvals", headers=headers)).json()["data"]


async def test_only_an_approver_decides_and_the_trace_says_who(mas, client, refunds):
    (id,) = await ask(client, "50 500")
    assert await inbox(client, ADA) == await inbox(client, EVE) == []
    (waiting,) = await inbox(client, MANAGER)
    assert (waiting["id"], waiting["user"]) == (id, "ada")
    assert waiting["action_requests"] == [{"name": "refund", "args": {"amount": 500}}]

    command = {"assistant_id": "clerk", "command": {"resume": YES}}
    for path, body, headers, status in [
        ("/resume", {"trace_id": "t", "answers": {id: YES}}, ADA, 403),
        ("/threads/g/runs/wait", command, ADA, 403),
        (f"/approvals/{id}", YES, ADA, 404),
        (f"/approvals/{id}", YES, EVE, 404),
        ("/threads/g/runs/wait", command, MANAGER, 404),
    ]:
        assert (await client.post(path, json=body, headers=headers)).status_code == status, path
    with pytest.raises(Forbidden):
        await mas.resume("t", {id: YES}, user="ada")
    assert refunds == [("ada", 50)]

    decided = await client.post(f"/approvals/{id}", json=YES, headers=MANAGER)
    assert "private" not in decided.text
    await mas.manager.wait(await mas.manager.find("t"))
    assert refunds == [("ada", 50), ("ada", 500)]
    assert await inbox(client, MANAGER) == await inbox(client, DIRECTOR) == []
    (approval,) = [node.approval for node in (await mas.trace("t")).nodes if node.approval]
    assert (approval["by"], approval["decision"]) == ("manager", {"type": "approve"})


async def test_of_two_decisions_one_wins_and_other_approvals_go_on(mas, client, refunds):
    first, second = await ask(client, "500 600")
    posts = [(first, MANAGER), (first, DIRECTOR), (second, DIRECTOR)]
    replies = await asyncio.gather(
        *(client.post(f"/approvals/{id}", json=YES, headers=headers) for id, headers in posts)
    )
    assert sorted(reply.status_code for reply in replies[:2]) == [200, 409]
    assert "decided already, by" in replies[0].text + replies[1].text
    await mas.manager.wait(await mas.manager.find("t"))
    assert sorted(refunds) == [("ada", 500), ("ada", 600)]


@pytest.mark.sqlite_only
async def test_an_invalid_edit_leaves_the_question_open(mas, client, refunds):
    (id,) = await ask(client, "500")
    for arguments, status in [
        ({"amount": "lots"}, 422),
        ({"amuont": 5}, 422),
        ({"amount": 5}, 200),
    ]:
        edit = {"decisions": [{"type": "edit", "edited_action": {"args": arguments}}]}
        reply = await client.post(f"/approvals/{id}", json=edit, headers=MANAGER)
        assert reply.status_code == status, reply.text
    await mas.manager.wait(await mas.manager.find("t"))
    assert refunds == [("ada", 5)]


@pytest.mark.sqlite_only
async def test_a_restart_does_not_reuse_an_approval(mas, client, refunds):
    (id,) = await ask(client, "500")
    await mas.resume("t", {id: YES}, user="manager")
    (call,) = (await mas.trace("t")).find("refund")
    again = await client.post("/chat", json={"restart_node_id": call.node_id}, headers=ADA)
    assert (again.json()["state"], len(refunds)) == ("PAUSED", 1)


@pytest.mark.sqlite_only
async def test_a_server_that_tells_no_callers_apart_lets_nobody_approve(mas, connect):
    client = await connect(mas)
    (id,) = await ask(client, "500", {})
    reply = await client.post("/resume", json={"trace_id": "t", "answers": {id: YES}})
    assert reply.status_code == 403


@pytest.mark.sqlite_only
async def test_the_server_s_hooks_see_a_command(mas, connect, refunds):
    def refuse(payload):
        return "No commands." if payload.get("command", {}).get("resume") == YES else None

    client = await connect(mas, api_keys=KEYS, func_interceptor=refuse)
    await ask(client, "500", MANAGER)
    command = {"assistant_id": "clerk", "command": {"resume": YES}}
    reply = await client.post("/threads/g/runs/wait", json=command, headers=MANAGER)
    assert (reply.status_code, reply.json()["message"], refunds) == (403, "No commands.", [])


@pytest.mark.sqlite_only
async def test_a_hub_gives_its_tools_its_approvers(start):
    hub = oxy.FunctionHub(name="money", approvers=["manager"])
    hub.tool(name="pay")(lambda: "paid")
    mas = await start(hub, *agent("a", [tool_call("pay")], tools=["money"]))
    paused = await mas.chat_with_agent({"query": ""})
    assert paused.state is OxyState.PAUSED
    assert paused.extra["interrupts"][0]["value"]["approvers"] == ["manager"]
    with pytest.raises(ConfigError, match="needs_approval=False"):
        oxy.FunctionHub(name="money", approvers=["manager"], needs_approval=False)

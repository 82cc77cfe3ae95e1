"""`memory_tools`: facts that follow one user, and reach no other."""

import asyncio

from oxygraph import preset_tools
from oxygraph.errors import CallFailed
from oxygraph.nodes.policies.sandbox import Sandbox
from oxygraph.testing import tool_call
from tests.support.agents import agent, prompts_of

ANN = "ann.lee@example.com"
TOOLS = preset_tools.memory_tools


def remember(mas, fact, user=ANN, **fields):
    return mas.call("remember_fact", {"fact": fact}, user=user, **fields)


async def texts(mas, user=ANN):
    return [fact["text"] for fact in await mas.list_facts(user=user)]


async def test_a_fact_reaches_its_users_other_conversations_and_nobody_else(start):
    replies = [tool_call("remember_fact", fact="Is vegan."), "Noted.", "Dal."]
    replies += [tool_call("list_facts", user=ANN), tool_call("list_facts"), "Nothing."]
    mas = await start(TOOLS, *agent("cook", replies, tools=["memory_tools"]))

    for user in (ANN, ANN, "ann_lee@example_com"):
        await mas.chat_with_agent({"query": "Hello."}, user=user)

    prompts = prompts_of(mas, "cook")
    assert "Is vegan." in prompts[2][1]["content"]
    assert "vegan" not in str(prompts[3:])
    assert "Nothing is remembered" in prompts[-1][-1]["content"]
    assert await texts(await start(TOOLS)) == ["Is vegan."]
    assert await texts(await start(TOOLS, name="another")) == []


async def test_a_call_that_runs_again_stores_nothing_twice_and_the_limit_holds(start, monkeypatch):
    monkeypatch.setattr("oxygraph.storage.facts.MAX_FACTS", 3)
    mas = await start(TOOLS)
    first = await remember(mas, "Is vegan.")

    calls = (remember(mas, f"Fact {number}") for number in range(5))
    outcomes = await asyncio.gather(*calls, return_exceptions=True)

    refused = [str(each) for each in outcomes if isinstance(each, CallFailed)]
    assert len(refused) == 3
    assert "forget_fact" in refused[0]
    assert await remember(mas, "Is  vegan.\n") == first
    assert len(await texts(mas)) == 3


async def test_users_list_and_delete_only_their_own(start, connect):
    mas = await start(TOOLS)
    for fact in "ABCD":
        await remember(mas, fact)
    a, b, c, _ = (fact["id"] for fact in await mas.list_facts(user=ANN))
    keys = {name: f"the-long-key-of-{name}" for name in (ANN, "bob", "root")}
    client = await connect(mas, api_keys=keys, operators=["root"])

    def ask(method, name, **params):
        return client.request(method, "/facts", params=params, headers={"X-Api-Key": keys[name]})

    assert (await ask("GET", "bob")).json()["data"] == {"facts": []}
    assert (await ask("GET", "bob", user=ANN)).status_code == 403
    assert (await ask("DELETE", "bob", fact_id=a)).status_code == 404
    assert (await ask("DELETE", ANN, fact_id="")).status_code == 404
    assert "No fact" in await mas.call("forget_fact", {"fact_id": a}, user="bob")
    assert len((await ask("GET", "root", user=ANN)).json()["data"]["facts"]) == 4

    await mas.call("forget_fact", {"fact_id": a}, user=ANN)
    assert await mas.delete_facts(b, user=ANN) == 1
    await ask("DELETE", ANN, fact_id=c)
    assert [fact["text"] for fact in (await ask("GET", ANN)).json()["data"]["facts"]] == ["D"]
    assert (await ask("DELETE", ANN)).json()["data"] == {"deleted": 1}


async def test_the_program_tells_people_apart_by_user_pin_and_an_eval_changes_nothing(start):
    mas = await start(TOOLS)
    await remember(mas, "Pinned.", user=None, group_data={"user_pin": ANN})
    with Sandbox(is_isolated=True).entered():
        await remember(mas, "In an eval.")

    assert (await texts(mas), await texts(mas, "")) == (["Pinned."], [])

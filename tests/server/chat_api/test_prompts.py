import asyncio

import pytest

from oxygraph import Config, oxy
from oxygraph.testing import ScriptedLLM
from tests.support.serving import Gate, calling, post, workflow

PATH = "/api/prompts/bot_prompt"


def reciting(prompt="Be brief.", **fields):
    """An agent `bot` that answers with its system prompt."""
    llm = ScriptedLLM(replies=lambda messages: messages[0]["content"])
    return llm, oxy.ChatAgent(**{"name": "bot", "prompt": prompt, "use_live_prompt": True} | fields)


async def data(client, path=PATH):
    return (await client.get(path)).raise_for_status().json()["data"]


async def edit(client, text, status=200, path=PATH, **more):
    reply = await client.put(path, json={"prompt_content": text} | more)
    assert reply.status_code == status, reply.text
    return reply.json()


async def test_an_edit_reaches_every_process_and_can_be_reverted(start, connect):
    client, other = await connect(await start(*reciting())), await start(*reciting())

    async def in_use():
        return await other.call("bot", {"query": "Hi", "tone": "kind"})

    assert await in_use() == "Be brief."
    assert (await edit(client, "Be ${tone}."))["data"]["version"] == 2
    assert await in_use() == "Be kind."
    assert (await edit(client, "Be ${tone}."))["success"] is False
    await edit(client, "Be loud.")
    assert (await post(client, f"{PATH}/revert/2"))["data"]["version"] == 4
    assert await in_use() == "Be kind."

    history = [(v["version"], v["prompt_content"]) for v in await data(client, f"{PATH}/history")]
    assert history == [(4, "Be ${tone}."), (3, "Be loud."), (2, "Be ${tone}."), (1, "Be brief.")]
    assert (await data(client, f"{PATH}/version/3"))["prompt_content"] == "Be loud."
    assert await data(client, "/api/prompts/") == [await data(client)]
    assert (
        await (await start(*reciting(), name="another")).call("bot", {"query": ""}) == "Be brief."
    )


async def test_concurrent_edits_lose_no_version(start, connect):
    clients = [await connect(await start(*reciting())) for _ in range(2)]
    await asyncio.gather(*(edit(clients[n % 2], f"Edit {n}") for n in range(12)))
    history = await data(clients[0], f"{PATH}/history")
    assert [v["version"] for v in history] == [*range(13, 0, -1)]
    assert {v["prompt_content"] for v in history[:-1]} == {f"Edit {n}" for n in range(12)}
    assert await data(clients[1]) == history[0]

    bodies = [{"prompt_content": text, "base_version": 13} for text in "AB"]
    replies = await asyncio.gather(
        *(c.put(PATH, json=b) for c, b in zip(clients, bodies, strict=True))
    )
    assert sorted(reply.status_code for reply in replies) == [200, 409]


async def test_an_edit_outlasts_new_code_until_it_is_reverted(start, connect, caplog):
    old = await start(*reciting())
    assert not (await edit(await connect(old), "Edited."))["data"]["is_code_changed"]
    await old.close()

    new = await start(*reciting("Second."))
    client = await connect(new)
    assert await new.call("bot", {"query": "Hi"}) == "Edited."
    assert (await data(client))["is_code_changed"]
    assert "has changed in the code" in caplog.text
    await post(client, f"{PATH}/revert/1")
    assert await new.call("bot", {"query": "Hi"}) == "Second."
    assert await (await start(*reciting("Third."))).call("bot", {"query": "Hi"}) == "Third."


@pytest.mark.sqlite_only
async def test_a_call_keeps_its_prompt_and_a_react_agent_its_tools(start, connect):
    Config.set_live_prompt_is_active(True)
    gate = Gate()
    llm, *others = calling(gate.tool)
    mas = await start(llm, *others, workflow(lambda request: "", name="flow"))
    client = await connect(mas)
    assert [prompt["agents"] for prompt in await data(client, "/api/prompts/")] == [["bot"]]
    turn = asyncio.create_task(mas.call("bot", {"query": "Go"}))
    await gate.reached.wait()
    await edit(client, "Edited.")
    gate.opened.set()
    await turn
    await mas.call("bot", {"query": "Go"})
    prompts = [messages[0]["content"] for messages in llm.requests]
    assert [prompt.startswith("Edited.") for prompt in prompts] == [False, False, True, True]
    assert "Tool: gate" in prompts[-1]


@pytest.mark.sqlite_only
async def test_a_team_and_a_named_key_are_shared(start, connect):
    llm, team = reciting(team_size=2)
    _, twin = reciting(name="twin", prompt_key="bot_prompt")
    _, fixed = reciting(name="fixed", prompt_key="bot_prompt", use_live_prompt=False)
    _, odd = reciting(name="销售/a?b")
    mas = await start(llm, team, twin, fixed, odd)
    client = await connect(mas)
    assert sorted((await edit(client, "Edited."))["data"]["agents"]) == ["bot_1", "bot_2", "twin"]
    await edit(client, "Odd.", path="/api/prompts/销售%2Fa%3Fb_prompt")
    await mas.call("bot", {"query": "Hi"})
    assert [m[0]["content"] == "Edited." for m in llm.requests] == [True, True, False]
    said = [await mas.call(agent.name, {"query": "Hi"}) for agent in (twin, fixed, odd)]
    assert said == ["Edited.", "Be brief.", "Odd."]


@pytest.mark.sqlite_only
async def test_only_editors_edit_and_bad_edits_are_named(start, connect):
    Config.set_live_prompt_editors(["ann"])
    client = await connect(await start(*reciting()), api_keys={"ann": "key-a", "bob": "key-b"})
    client.headers["X-Api-Key"] = "key-b"
    assert "live_prompt.editors" in (await edit(client, "Mine.", 403))["message"]
    await post(client, f"{PATH}/revert/1", 403)
    assert (await client.get(f"{PATH}/history")).status_code == 403
    assert await data(client, "/api/prompts/") == []

    client.headers["X-Api-Key"] = "key-a"
    for text in (" \n", "x" * 100_001, None):
        assert "prompt_content" in (await edit(client, text, 422))["message"]
    assert "bot_prompt" in (await edit(client, "A", 404, "/api/prompts/bot_promt"))["message"]
    assert "no version 7" in (await post(client, f"{PATH}/revert/7", 404))["message"]
    saved = (await edit(client, "Ours."))["data"]
    assert (saved["version"], saved["created_by"]) == (2, "ann")

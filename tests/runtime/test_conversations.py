import asyncio

import pytest

from oxygraph import OxyRequest, OxyState, oxy
from oxygraph.errors import Conflict, InvalidRequest, NotFound
from oxygraph.testing import ScriptedLLM, tool_call


def echo(name="default_llm"):
    return ScriptedLLM(name=name, replies=lambda messages: f"re: {messages[-1]['content']}")


def shown(llm):
    return [message["content"] for message in llm.requests[-1][1:]]


async def say(mas, query, after=None, **more):
    previous = after.oxy_request.current_trace_id if after else None
    return await mas.chat_with_agent({"query": query, "from_trace_id": previous, **more})


async def test_a_conversation_continues_branches_and_survives_a_restart(start):
    mas = await start(echo(), oxy.ChatAgent(name="bot"))
    one = await say(mas, "one")
    two = await say(mas, "two", one)
    await mas.close()

    llm = echo()
    mas = await start(llm, oxy.ChatAgent(name="bot"))
    other = await say(mas, "other", one)
    assert shown(llm) == ["one", "re: one", "other"]
    await say(mas, "three", two)
    assert shown(llm) == ["one", "re: one", "two", "re: two", "three"]
    await say(mas, "more", other)
    assert shown(llm) == ["one", "re: one", "other", "re: other", "more"]
    assert other.oxy_request.group_id == one.oxy_request.group_id


async def test_branches_taken_at_once_stay_apart(start):
    llm = echo()
    mas = await start(llm, oxy.ChatAgent(name="bot"))
    root = await say(mas, "root")
    branches = await asyncio.gather(*(say(mas, f"b{n}", root) for n in range(4)))
    for n, branch in enumerate(branches):
        await say(mas, "next", branch)
        assert shown(llm) == ["root", "re: root", f"b{n}", f"re: b{n}", "next"]


async def test_a_group_id_alone_starts_afresh(start):
    llm = echo()
    mas = await start(llm, oxy.ChatAgent(name="bot"))
    await say(mas, "one", group_id="g")
    second = await say(mas, "two", group_id="g")
    await say(mas, "three", second)
    assert shown(llm) == ["two", "re: two", "three"]


async def test_memory_keeps_the_last_turns(start):
    llm = echo()
    mas = await start(llm, oxy.ChatAgent(name="bot", short_memory_size=2))
    turn = None
    for query in "abcd":
        turn = await say(mas, query, turn)
    assert shown(llm) == ["b", "re: b", "c", "re: c", "d"]


async def test_a_sub_agent_sees_its_own_memory_and_not_its_callers(start):
    boss = ScriptedLLM(
        replies=[
            tool_call("aide", query="task 1"),
            "done 1",
            tool_call("aide", query="task 2"),
            "ok",
        ]
    )
    aide = echo("small")
    mas = await start(
        oxy.ReActAgent(name="boss", sub_agents=["aide"]),
        oxy.ChatAgent(name="aide", llm_model="small"),
        boss,
        aide,
    )
    await say(mas, "second", await say(mas, "first"))
    assert shown(aide) == ["task 1", "re: task 1", "task 2"]
    assert shown(boss)[3:5] == ["done 1", "second"]


async def test_each_data_scope_lives_as_long_as_it_should(start):
    def count(request: OxyRequest):
        for data in (request.shared_data, request.group_data, request.get_global_data()):
            data["n"] = data.get("n", 0) + 1
        return [request.shared_data["n"], request.group_data["n"], request.get_global_data("n")]

    def counter():
        return oxy.FunctionTool(name="count", func_process=count)

    mas = await start(counter(), global_data={"n": 10})
    first = await say(mas, "", callee="count")
    assert first.output == [1, 1, 11]
    await mas.close()

    mas = await start(counter(), global_data={"n": 10})
    assert (await say(mas, "", first, callee="count")).output == [1, 2, 12]
    assert (await say(mas, "", first, callee="count")).output == [1, 2, 13]
    assert (await say(mas, "", callee="count")).output == [1, 1, 14]


async def test_a_turn_that_hooks_answered_or_rewrote_is_remembered(start):
    def shout(response):
        response.output = response.output.upper()
        return response

    llm = echo()
    agent = oxy.ChatAgent(
        name="bot",
        func_interceptor=lambda request: "no" if request.get_query() == "secret" else None,
        func_process_output=shout,
    )
    mas = await start(llm, agent)
    refused = await say(mas, "secret")
    assert (refused.state, refused.output) == (OxyState.SKIPPED, "NO")
    await say(mas, "c", await say(mas, "b", refused))
    assert shown(llm) == ["secret", "NO", "b", "RE: B", "c"]


async def test_bad_payloads_are_named(start):
    mas = await start(echo(), oxy.ChatAgent(name="bot"))
    with pytest.raises(NotFound, match="nope"):
        await mas.chat_with_agent({"query": "x", "from_trace_id": "nope"})
    with pytest.raises(NotFound, match="Did you mean 'bot'"):
        await mas.chat_with_agent({"query": "x", "callee": "boat"})
    with pytest.raises(InvalidRequest, match="query"):
        await mas.chat_with_agent({})
    with pytest.raises(InvalidRequest, match="shared_data"):
        await mas.chat_with_agent({"query": "x", "shared_data": 3})
    await mas.chat_with_agent({"query": "x", "current_trace_id": "mine"})
    with pytest.raises(Conflict, match="mine"):
        await mas.chat_with_agent({"query": "x", "current_trace_id": "mine"})


async def test_stream_shows_calls_then_tokens_then_the_answer(start):
    llm = ScriptedLLM(replies=[tool_call("add", a=1, b=2), "It is 3, of course."])
    add = oxy.FunctionTool(name="add", func_process=lambda a, b: a + b)
    mas = await start(llm, add, oxy.ReActAgent(name="bot", tools=["add"]))
    events = [event async for event in mas.stream({"query": "1+2"})]
    calls = [event["content"]["callee"] for event in events if event["type"] == "tool_call"]
    assert calls == ["bot", "default_llm", "add", "default_llm"]
    deltas = [event["content"]["delta"] for event in events if event["type"] == "stream"]
    assert "".join(deltas) == "It is 3, of course."
    assert (events[-1]["type"], events[-1]["content"]) == ("answer", "It is 3, of course.")

import asyncio
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from langchain_core.language_models import FakeListChatModel
from langgraph.graph import START, MessagesState, StateGraph

from oxygraph import MAS, Limits, OxyState, oxy
from oxygraph.errors import ConfigError, DailyLimitReached
from oxygraph.nodes.policies import daily_limits
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.agents import YES, agent, approve, prompts_of, tool

sqlite_only = pytest.mark.sqlite_only
DEAR = {"input": 1_000_000, "output": 1_000_000}  # a dollar for each token


def chat(mas, user="ann", **payload):
    return mas.chat_with_agent({"query": "Hi", **payload}, user=user)


def pay() -> str:
    return "paid"


def paying(messages):
    return "Done" if "paid" in messages[-1]["content"] else tool_call("pay")


@pytest.mark.parametrize("name", ["usd", "tokens", "model_calls"])
async def test_a_limit_outlasts_the_process_and_the_conversation_but_not_the_day(
    start, monkeypatch, name
):
    def open():
        space = agent("desk", lambda _: "Hello", price=DEAR)
        return start(*space, daily_limits=Limits(**{name: 1}), operators=["oncall"])

    mas = await open()
    await mas.delete_conversation((await chat(mas)).oxy_request.group_id)
    await mas.close()
    mas = await open()
    with pytest.raises(DailyLimitReached, match="00:00 UTC") as refusal:
        await chat(mas)
    assert refusal.value.limit == name and not prompts_of(mas, "desk")
    assert timedelta(0) < refusal.value.resets_at - datetime.now(UTC) <= timedelta(days=1)
    for user in ("bob", "oncall", "oncall", None, None):
        assert (await chat(mas, user)).output == "Hello"
    monkeypatch.setattr(daily_limits, "today", refusal.value.resets_at.date)
    assert (await chat(mas)).output == "Hello"


async def test_turns_at_once_in_two_processes_share_the_count(start):
    systems = [
        await start(*agent("desk", lambda _: "Hello"), daily_limits=Limits(model_calls=3))
        for _ in range(2)
    ]
    ends = await asyncio.gather(*(chat(mas) for mas in systems * 5), return_exceptions=True)
    assert sum(len(prompts_of(mas, "desk")) for mas in systems) == 3
    refused = [end for end in ends if getattr(end, "state", None) is not OxyState.COMPLETED]
    assert len(refused) == 7
    assert all("daily limit of 3 model calls" in str(end) for end in refused)


@sqlite_only
async def test_a_tool_that_pauses_counts_once_and_a_refused_one_ends_the_turn(start):
    replies = [tool_call("pay")] * 3
    space = [*agent("desk", replies, tools=["pay"]), tool(pay, needs_approval=True)]
    mas = await start(*space, daily_limits=Limits(tool_calls=2))
    failed = await approve(mas, await approve(mas, await chat(mas)))
    assert failed.extra["limit"] == "daily_tool_calls" and failed.extra["resets_at"]
    calls = (await mas.trace(failed.oxy_request.current_trace_id)).find("pay")
    assert [call.state.name for call in calls] == ["COMPLETED", "COMPLETED", "FAILED"]


@sqlite_only
async def test_a_workflow_that_ignores_refusals_ends_and_is_undone(start):
    refunds = []

    def refund() -> None:
        refunds.append(1)

    async def order(request):
        while True:
            await request.call(callee="pay", arguments={})

    shop = oxy.WorkflowAgent(name="shop", func_workflow=order, tools=["pay"])
    space = [shop, tool(pay, undo="refund"), tool(refund)]
    mas = await start(*space, daily_limits=Limits(tool_calls=2))
    assert (await chat(mas)).extra["limit"] == "daily_tool_calls"
    assert len(refunds) == 2


@sqlite_only
async def test_a_function_sets_each_user_s_limits_and_a_pause_waits_for_the_reset(start):
    plans = {"ann": Limits(model_calls=1), "odd": Limits(seconds=1), "rich": Limits(usd=9)}

    async def limits_of(user):
        return plans.get(user)

    space = [*agent("desk", paying, tools=["pay"]), tool(pay, needs_approval=True)]
    mas = await start(*space, daily_limits=limits_of)
    (question,) = (await chat(mas, current_trace_id="t")).extra["interrupts"]
    with pytest.raises(DailyLimitReached):
        await mas.resume("t", {question["id"]: YES}, user="ann")
    with pytest.raises(DailyLimitReached):
        await mas.steer("t", "Hurry", user="ann")
    del plans["ann"]
    assert (await mas.resume("t", {question["id"]: YES}, user="ann")).output == "Done"
    with pytest.raises(ConfigError, match="cannot limit seconds"):
        await chat(mas, "odd")
    assert "no known price" in (await chat(mas, "rich")).output


async def test_the_calls_of_guards_and_of_a_graph_s_own_model_count(start):
    async def guard(text, request):
        await request.call(
            callee="judge", arguments={"messages": [{"role": "user", "content": text}]}
        )

    async def answer(state):
        return {"messages": [await FakeListChatModel(responses=["Hello"]).ainvoke("Hi")]}

    graph = StateGraph(MessagesState).add_node(answer).add_edge(START, "answer").compile()
    space = [oxy.GraphAgent(name="own", graph=graph, input_guards=[guard])]
    judge = ScriptedLLM(name="judge", replies=lambda _: "Fine")
    mas = await start(*space, judge, daily_limits=Limits(model_calls=3, tokens=10_000))
    assert (await chat(mas)).output == "Hello"
    assert (await chat(mas)).extra["limit"] == "daily_model_calls"


@sqlite_only
async def test_stopping_a_reply_does_not_make_it_free(start):
    asked = asyncio.Event()

    async def reply(messages):
        asked.set()
        await asyncio.Future()

    mas = await start(*agent("desk", reply, price=DEAR), daily_limits=Limits(usd=1))
    turn = asyncio.create_task(chat(mas, current_trace_id="t"))
    await asked.wait()
    await mas.cancel("t"), await turn
    with pytest.raises(DailyLimitReached):
        await chat(mas)


@sqlite_only
async def test_over_http_a_refusal_is_a_429_that_says_when(start):
    space = [*agent("desk", paying, tools=["pay"]), tool(pay)]
    mas = await start(*space, daily_limits=Limits(model_calls=1))
    transport = httpx.ASGITransport(mas.create_app(api_keys={"ann": "a" * 32, "bob": "b" * 32}))
    completion = {"model": "desk", "messages": [{"role": "user", "content": "Hi"}]}
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
        for key, path, body in (
            ("a", "/chat", {"query": "Hi"}),
            ("b", "/v1/chat/completions", completion),
        ):
            for _ in ("on its way", "at its start"):
                reply = await http.post(path, json=body, headers={"x-api-key": key * 32})
                assert reply.status_code == 429 and "00:00 UTC" in reply.text
                assert 0 < int(reply.headers["Retry-After"]) <= 86_400


@pytest.mark.parametrize(
    ("limits", "cause"),
    [
        (Limits(seconds=5), "cannot limit seconds"),
        ({"usd": 5}, "a dict"),
        (Limits(usd=5), "no known price"),
    ],
)
async def test_a_limit_that_cannot_hold_stops_the_start(limits, cause):
    with pytest.raises(ConfigError, match=cause):
        await MAS.create(oxy_space=agent("desk", []), daily_limits=limits, storage="memory")

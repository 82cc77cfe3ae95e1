import asyncio
import os
import subprocess
import sys

import httpx
import pytest

from oxygraph import MAS, OxyRequest, OxyState, oxy
from oxygraph.errors import Blocked, InvalidRequest, NotFound, Overloaded
from oxygraph.storage.steering import Message
from oxygraph.testing import Reply, ScriptedLLM, tool_call
from tests.support import steered
from tests.support.agents import agent, approve, prompts_of, tool
from tests.support.paths import ROOT

FIND = {"query": "Find", "current_trace_id": "t"}
sqlite_only = pytest.mark.sqlite_only


def said(prompt):
    return [m["content"] for m in prompt if m["role"] == "user"]


def times_in(prompt, text="Only 2025"):
    return str(prompt).count(text)


async def search(request: OxyRequest) -> str:
    await request.mas.steer("t", "Only 2025")
    return "found"


def pay() -> str:
    return "paid"


async def ended(mas, trace_id):
    return await mas.manager.wait(await mas.manager.find(trace_id))


@pytest.mark.parametrize(
    "memory", [{}, {"is_discard_react_memory": True}, {"memory_max_tokens": 20}]
)
@sqlite_only
async def test_a_message_joins_after_all_results_and_is_remembered(start, memory):
    calls = Reply(calls=[("search", {}), ("pay", {})])
    model = ScriptedLLM(replies=[calls, "Done", "Again"], tool_calling="native")
    finder = oxy.ReActAgent(name="finder", tools=["search", "pay"], **memory)
    mas = await start(finder, model, tool(search), tool(pay))
    events = [event async for event in mas.stream(FIND)]
    roles = [m["role"] for m in model.requests[1]]
    assert roles == ["system", "user", "assistant", "tool", "tool", "user"]
    assert model.requests[1][-1] == {"role": "user", "content": "Only 2025"}
    assert [e["content"]["text"] for e in events if e["type"] == "steering"] == ["Only 2025"]
    assert events[-1]["content"] == "Done" and "next_trace_id" not in events[-1]
    (shown,) = (await mas.trace("t")).steering
    assert shown["text"] == "Only 2025" and shown["joined"]

    await mas.chat_with_agent({"query": "More", "from_trace_id": "t"})
    assert times_in(model.requests[2]) == times_in(model.requests[2], "Find") == 1
    assert [m["content"] for m in model.requests[2][-2:]] == ["Done", "More"]


async def test_a_message_from_another_process_joins_before_the_next_call(start):
    async def steer(request):
        assert await other.steer("t", "Only 2025") == "t"

    mas, other = await start(*steered.oxy_space(steer)), await start(*steered.oxy_space())
    assert (await mas.chat_with_agent(FIND)).output == "Heard 1"


async def test_messages_during_the_last_call_start_one_next_turn(start):
    async def reply(messages):
        if said(messages) == ["Find"]:
            await mas.steer("t", "Only 2025"), await mas.steer("t", "And brief")
        return "Done"

    mas = await start(*agent("finder", reply, oxy.ChatAgent, prompt="You serve ${shop}."))
    first = await mas.chat_with_agent(FIND | {"shop": "Acme"})
    second = await ended(mas, first.extra["next_trace_id"])
    assert second.oxy_request.from_trace_id == "t"
    _, prompt = prompts_of(mas, "finder")
    assert prompt[0]["content"] == "You serve Acme." and prompt[2]["content"] == "Done"
    assert times_in(prompt) == times_in(prompt, "And brief") == 1


async def test_no_message_is_lost_or_doubled_in_the_race_with_the_end(start):
    mas = await start(*agent("finder", lambda _: "Done"))
    other = await start(*agent("finder", lambda _: "Done"))
    await mas.chat_with_agent(FIND | {"group_id": "g"})

    async def talk(sender, name):
        for n in range(6):
            await sender.steer("t", f"<{name}{n}>")
            await asyncio.sleep(0.003 * n)

    await asyncio.gather(talk(mas, "a"), talk(mas, "b"), talk(other, "c"))
    while await mas.storage.runs.active("g") or await mas.storage.steering.traces():
        await asyncio.sleep(0.02)
    await mas.chat_with_agent({"query": "Sum up", "from_group_id": "g"})
    prompt = str(prompts_of(mas, "finder")[-1])
    for name in "abc":
        assert [prompt.count(f"<{name}{n}>") for n in range(6)] == [1] * 6
        places = [prompt.index(f"<{name}{n}>") for n in range(6)]
        assert places == sorted(places)


async def test_a_message_waits_through_a_pause_and_answers_nothing(start):
    space = [*agent("finder", [tool_call("pay"), "Done"], tools=["pay"])]
    mas = await start(*space, tool(pay, needs_approval=True))
    paused = await mas.chat_with_agent(FIND)
    assert await mas.steer("t", "Only 2025") == "t"
    trace = await mas.trace("t")
    assert trace.state is OxyState.PAUSED and trace.steering[0]["joined"] is None
    assert (await approve(mas, paused)).output == "Done"
    assert prompts_of(mas, "finder")[1][-1]["content"].endswith("paid\n\nOnly 2025")


@pytest.mark.parametrize("ending", ["cancel", "new turn", "delete"])
async def test_a_message_outlasts_its_paused_turn_but_not_its_conversation(start, ending):
    space = [*agent("finder", [tool_call("pay"), "Done"], tools=["pay"])]
    mas = await start(*space, tool(pay, needs_approval=True))
    await mas.chat_with_agent(FIND | {"group_id": "g"})
    await mas.steer("t", "Only 2025")
    if ending == "delete":
        await mas.delete_conversation("g")
    elif ending == "cancel":
        await mas.cancel("t")
        await ended(mas, (await ended(mas, "t")).extra["next_trace_id"])
    else:
        await mas.chat_with_agent({"query": "Never mind", "from_trace_id": "t"})
    heard = [times_in(prompt) for prompt in prompts_of(mas, "finder")]
    assert heard == ([0] if ending == "delete" else [0, 1])
    assert not await mas.storage.steering.traces()


@sqlite_only
async def test_each_message_to_a_workflow_is_a_turn_without_the_first_s_arguments(start):
    seen = []

    async def order(request):
        seen.append((request.get_query(), request.get_arguments("order"), request.user))
        if request.get_query() == "Find":
            await mas.steer("t", "one", user="ann"), await mas.steer("t", "two")

    mas = await start(oxy.Workflow(name="shop", func_workflow=order))
    response = await mas.chat_with_agent(FIND | {"order": 7}, user="ann")
    while "next_trace_id" in response.extra:
        response = await ended(mas, response.extra["next_trace_id"])
    assert seen[1:] == [("one", None, "ann"), ("two", None, "ann")]


@sqlite_only
async def test_a_message_stays_if_the_model_then_fails(start):
    replies = [tool_call("search"), Reply(status=400), "Done"]
    mas = await start(*agent("finder", replies, tools=["search"]), tool(search))
    assert (await mas.chat_with_agent(FIND)).state is OxyState.FAILED
    await mas.chat_with_agent({"query": "Well?", "from_trace_id": "t"})
    assert times_in(prompts_of(mas, "finder")[-1]) == 1


@sqlite_only
async def test_the_last_call_of_an_agent_out_of_rounds_gets_it(start):
    space = agent("finder", [tool_call("search"), "Done"], tools=["search"], max_react_rounds=0)
    mas = await start(*space, tool(search))
    assert (await mas.chat_with_agent(FIND)).output == "Done"
    assert [times_in(prompt) for prompt in prompts_of(mas, "finder")] == [0, 1]


@sqlite_only
async def test_a_message_during_retrieval_joins_the_one_model_call(start):
    mas = await start(*agent("finder", ["Done"], oxy.RAGAgent, func_retrieve_knowledge=search))
    assert "next_trace_id" not in (await mas.chat_with_agent(FIND)).extra
    assert times_in(prompts_of(mas, "finder")) == 1


@pytest.mark.parametrize("relation", ["handoffs", "sub_agents"])
@sqlite_only
async def test_it_reaches_whoever_is_talking_to_the_user(start, relation):
    is_handoff = relation == "handoffs"
    first = tool_call("transfer_to_finder") if is_handoff else tool_call("finder", query="Look")
    mas = await start(
        *agent("desk", [first, "Done", "Again"], **{relation: ["finder"]}),
        *agent("finder", [tool_call("search"), "Found", "Again"], tools=["search"]),
        tool(search),
    )
    await mas.chat_with_agent(FIND)
    await mas.chat_with_agent({"query": "More", "from_trace_id": "t"})
    heard = {name: [*map(times_in, prompts_of(mas, name))] for name in ("desk", "finder")}
    assert heard["finder" if is_handoff else "desk"] == [0, 1, 1]
    assert not any(heard["desk" if is_handoff else "finder"])


@sqlite_only
async def test_a_restart_and_a_graph_s_thread_keep_it(start):
    mas = await start(*steered.oxy_space(lambda r: r.mas.steer(r.current_trace_id, "Only 2025")))
    config = {"configurable": {"thread_id": "g"}}
    state = await mas.graph().ainvoke({"messages": [("user", "Find")]}, config)
    assert [m.type for m in state["messages"]] == ["human", "ai", "tool", "human", "ai"]
    trace_id = state["messages"][-1].response_metadata["trace_id"]
    assert (await ended(mas, await mas.steer(trace_id, "Only 2025!"))).output == "Heard 2"
    last = (await mas.trace(trace_id)).find("finder_llm")[-1]
    assert (await mas.chat_with_agent({"restart_node_id": last.node_id})).output == "Heard 1"


@sqlite_only
async def test_over_http_it_passes_the_guards_and_is_only_for_one_s_own_turns(start, tmp_path):
    def guard(text, request):
        if "bomb" in text:
            raise Blocked("Not that.")
        return text.replace("4242", "[card]")

    space = agent("finder", [tool_call("pay"), "Done"], tools=["pay"], input_guards=[guard])
    mas = await start(*space, tool(pay, needs_approval=True))
    paused = await mas.chat_with_agent(FIND, user="ann")
    app = mas.create_app(api_keys={"ann": "a" * 32, "bob": "b" * 32})
    async with httpx.AsyncClient(
        transport=httpx.ASGITransport(app), base_url="http://localhost"
    ) as http:

        def post(key, **body):
            headers = {"Authorization": f"Bearer {key * 32}"}
            return http.post("/steer", json={"trace_id": "t", **body}, headers=headers)

        assert (await post("b", query="Mine")).status_code == 404
        assert (await post("a", query="a bomb")).json()["message"] == "Not that."
        assert (await post("a", query="Hi", shared_data={"admin": 1})).status_code == 422
        again = {"query": "Use 4242", "message_id": "m"}
        for reply in await asyncio.gather(post("a", **again), post("a", **again)):
            assert reply.json()["data"]["current_trace_id"] == "t"
        view = await http.get("/view?item_id=t", headers={"Authorization": f"Bearer {'a' * 32}"})
        await approve(mas, paused)
        assert (await post("a", **again)).json()["data"]["current_trace_id"] == "t"
    assert [(m["text"], m["by"]) for m in view.json()["data"]["steering"]] == [
        ("Use [card]", "ann")
    ]
    assert prompts_of(mas, "finder")[1][-1]["content"].endswith("paid\n\nUse [card]")


@sqlite_only
async def test_what_cannot_be_steered_is_refused(start):
    mas = await start(
        *agent("finder", [tool_call("pay")], tools=["pay"]), tool(pay, needs_approval=True)
    )
    await mas.chat_with_agent(FIND)
    await mas.chat_with_agent({"callee": "pay", "current_trace_id": "tool"})
    for trace_id, text, error in (
        ("t", " ", InvalidRequest),
        ("t", 5, InvalidRequest),
        ("tool", "Hi", InvalidRequest),
        ("none", "Hi", NotFound),
    ):
        with pytest.raises(error):
            await mas.steer(trace_id, text)
    with pytest.raises(Overloaded, match="32 messages"):
        for _ in range(33):
            await mas.steer("t", "Hi")


@sqlite_only
async def test_a_turn_that_is_not_steered_makes_no_query_for_it(start):
    mas = await start(*steered.oxy_space())
    await mas.chat_with_agent({"query": "Warm up"})
    mas.storage.database._connection.set_trace_callback((statements := []).append)
    await mas.chat_with_agent(FIND)
    assert statements and not any("oxy_steering" in sql for sql in statements)


async def test_a_kill_after_any_commit_leaves_the_message_once(tmp_path):
    command = [sys.executable, "-m", "tests.support.steered", str(tmp_path), "4"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, check=True)
    for n in range(1, 5):
        async with MAS(
            oxy_space=steered.oxy_space(), storage=f"sqlite:///{tmp_path}/{n}.db"
        ) as mas:
            response = await mas.resume("t")
            assert response.output == "Heard 1" and "next_trace_id" not in response.extra
            assert len((await mas.trace("t")).find("finder_llm")) == 2
            later = await mas.chat_with_agent({"query": "More", "from_trace_id": "t"})
            assert later.output == "Heard 1"


def test_the_blocking_mas_steers_too():
    with MAS(oxy_space=agent("finder", lambda _: "Done"), storage="memory").blocking() as mas:
        mas.chat_with_agent(FIND)
        assert mas.trace(mas.steer("t", "Only 2025")).trace_id != "t"


@sqlite_only
async def test_a_retry_hears_it_again_even_after_an_undo(start):
    replies = [tool_call("search"), Reply(status=400), "Done"]
    space = [*agent("finder", replies, tools=["search"]), tool(pay)]
    said_once = iter([True])

    async def search(request: OxyRequest) -> str:
        return await mas.steer("t", "Only 2025") if next(said_once, False) else "found"

    mas = await start(*space, tool(search, undo="pay"))
    assert (await mas.chat_with_agent(FIND)).extra["undone"]
    assert (await mas.retry("t")).output == "Done"
    assert times_in(prompts_of(mas, "finder")[-1]) == 1


async def test_recovery_passes_on_what_a_crash_has_left_with_an_ended_turn(start):
    mas = await start(*agent("finder", lambda _: "Done"))
    await mas.chat_with_agent(FIND)
    await mas.storage.steering.add(Message("m", "Only 2025", "", 0), await mas.manager.find("t"), 1)
    await mas.manager.recover()
    assert (await ended(mas, "m")).oxy_request.from_trace_id == "t"

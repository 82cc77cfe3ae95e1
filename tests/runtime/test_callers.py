"""What a program passes in and gets back: deps, the user, the store, and a MAS without await."""

import asyncio
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from langgraph.config import get_store

from oxygraph import MAS, OxyRequest, OxyState, oxy
from oxygraph.errors import NotFound
from oxygraph.testing import tool_call
from tests.support.agents import agent, tool
from tests.support.written import all_that_was_written


async def test_tools_and_hooks_get_deps_the_user_and_a_store_that_lasts(start):
    seen = []

    async def remember(oxy_request: OxyRequest):
        seen.append(oxy_request.deps["pool"])
        await oxy_request.store.aput(("users", oxy_request.user), "likes", {"text": "tea"})

    async def recall(request):
        item = await get_store().aget(("users", request.user), "likes")
        seen.append(item and item.value["text"])

    for user, replies in [("ada", [tool_call("remember"), "Ok"]), ("ada", ["Ok"]), ("bob", ["Ok"])]:
        own = agent("a", replies, tools=["remember"], func_process_input=recall)
        mas = await start(*own, tool(remember), deps={"pool": "hunter2"})
        await mas.chat_with_agent({"query": "Hi"}, user=user)
    assert seen == [None, "hunter2", "tea", None]
    assert b"hunter2" not in all_that_was_written()


async def test_a_conversation_s_id_is_enough_to_go_on_with_it(start):
    mas = await start(*agent("a", lambda messages: str(len(messages))))
    turn = {"query": "Hi", "from_group_id": "g"}
    assert [(await mas.chat_with_agent(turn, user="ada")).output for _ in "123"] == list("246")
    with pytest.raises(NotFound):
        await mas.chat_with_agent(turn, user="eve")


@pytest.mark.sqlite_only
async def test_a_query_of_text_parts_reaches_hooks_as_a_string(start, connect):
    seen = []
    own = agent(
        "a", ["Ok"] * 2, func_process_input=lambda request: seen.append(request.get_query())
    )
    mas = await start(*own)
    client = await connect(mas, func_filter=lambda payload: seen.append(payload["query"]))
    parts = [{"type": "text", "text": "one"}, {"type": "text", "text": "two"}]
    chat = {"model": "a", "messages": [{"role": "user", "content": parts}]}
    await client.post("/v1/chat/completions", json=chat)
    await mas.chat_with_agent({"query": parts})
    assert seen == ["one\ntwo"] * 3


@pytest.mark.sqlite_only
async def test_an_answer_that_its_review_rejected_says_so(start, connect):
    def boss(messages):
        last = messages[-1]["content"]
        return last if last.startswith("Tool") else tool_call("writer", query="go")

    review = {"func_reflexion": lambda answer, request: "Too short.", "max_react_rounds": 1}
    verdict = '{"is_satisfactory": false, "evaluation_reason": "Wrong."}'
    mas = await start(
        *agent("boss", boss, sub_agents=["writer"]),
        *agent("writer", lambda _: "Hi", **review),
        *agent("critic", lambda _: verdict),
        oxy.Reflexion(name="loop", worker_agent="writer", reflexion_agent="critic"),
    )
    client = await connect(mas)
    for callee, objection in [("writer", "Too short."), ("loop", "Wrong.")]:
        reply = await client.post("/chat", json={"query": "", "callee": callee})
        assert reply.json()["rejected"] == objection
    assert "did not pass its review: Too short." in await mas.call("boss", {"query": ""})


@pytest.mark.sqlite_only
async def test_blocking_works_under_a_running_loop_and_from_many_threads(storage_url):
    space = agent("a", lambda messages: messages[-1]["content"])
    with MAS(oxy_space=space, storage=storage_url).blocking() as mas, ThreadPoolExecutor() as pool:
        assert [*pool.map(lambda text: mas.call("a", {"query": text}), "abcd")] == list("abcd")
        *_, answer = mas.stream({"query": "Hi"})
        assert mas.trace(answer["current_trace_id"]).state is OxyState.COMPLETED
        assert mas.master_agent_name == "a"


@pytest.mark.parametrize("method", ["chat_with_agent", "stream"])
def test_ctrl_c_cancels_a_blocking_turn(method):
    async def press_ctrl_c(request):
        await asyncio.sleep(0.1)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        await asyncio.sleep(60)

    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    with MAS(oxy_space=[oxy.Workflow(name="w", func_workflow=press_ctrl_c)]).blocking() as mas:
        with pytest.raises(KeyboardInterrupt):
            list(getattr(mas, method)({"query": "", "current_trace_id": "t"}))
        assert mas.trace("t").state is OxyState.CANCELED
    signal.signal(signal.SIGINT, earlier)


def test_what_is_assigned_to_a_blocking_mas_reaches_it():
    def region(oxy_request: OxyRequest):
        return oxy_request.get_global_data("region")

    with MAS(oxy_space=[tool(region)], storage="memory").blocking() as mas:
        mas.global_data = {"region": "north"}
        assert mas.call("region", {}) == "north"

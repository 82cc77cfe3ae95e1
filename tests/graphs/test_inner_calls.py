"""The models and tools within a user's graph that is an agent."""

import asyncio
import gc
import os
import sys
from collections import Counter

import pytest
from langchain_core.language_models import FakeListChatModel, FakeListLLM
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Send, interrupt

from oxygraph import Limits, OxyState, oxy
from oxygraph.errors import Conflict
from oxygraph.testing import ScriptedLLM, tool_call
from tests.graphs.test_graph_state import graph_of
from tests.support import graph_agents
from tests.support.paths import ROOT

DONE = {"messages": [("ai", "Done")]}


@tool
def double(n: int) -> int:
    """Doubles."""
    if n < 0:
        raise ValueError("too small")
    return n * 2


def node_that_calls(how, *calls):
    """A node that invokes each runnable on its input."""

    def in_a_thread(state):
        for runnable, input in calls:
            runnable.invoke(input)
        return DONE

    async def on_the_loop(state):
        return in_a_thread(state)

    async def awaiting(state):
        for runnable, input in calls:
            await runnable.ainvoke(input)
        return DONE

    return {"in a thread": in_a_thread, "on the loop": on_the_loop, "awaiting": awaiting}[how]


def calls_in(trace):
    return [(node.callee, node.state.name) for node in trace.nodes[1:]]


@pytest.mark.parametrize("how", ["in a thread", "on the loop", "awaiting"])
async def test_they_show_in_the_trace_and_count_in_limits(start, how):
    chat, text = FakeListChatModel(responses=["Hi"]), FakeListLLM(responses=["Ho"])
    calls = [(chat, "?"), (double, {"n": 1}), (text, "?"), (double, {"n": 1})]
    graph = graph_of(MessagesState, node_that_calls(how, *calls))
    limits = {"free": None, "model_calls": Limits(model_calls=1)}
    limits |= {"tool_calls": Limits(tool_calls=1), "tokens": Limits(tokens=1)}
    mas = await start(
        *(oxy.GraphAgent(name=name, graph=graph, limits=limit) for name, limit in limits.items()),
        daily_limits=Limits(tool_calls=1),
    )
    events = [event async for event in mas.stream({"query": "Go", "current_trace_id": "t"})]
    trace = await mas.trace("t")
    assert [(node.node_type, node.output) for node in trace.roots[0].children] == [
        *[("llm", "Hi"), ("tool", 2), ("llm", "Ho"), ("tool", 2)]
    ]
    assert trace.find("double")[0].input == {"n": 1} and trace.usage["total_tokens"]
    for kind in ("tool_call", "observation"):
        told = {event["content"]["node_id"] for event in events if event["type"] == kind}
        assert told == {node.node_id for node in trace.nodes}

    for name, made in (("model_calls", 2), ("tool_calls", 3), ("tokens", 1)):
        stopped = await mas.chat_with_agent({"query": "", "callee": name, "current_trace_id": name})
        assert stopped.extra["limit"] == name and len(calls_in(await mas.trace(name))) == made
    if (
        how != "on the loop"
    ):  # where nothing can wait for the database, and the next call is stopped
        stopped = await mas.chat_with_agent({"query": "Go"}, user="ann")
        assert stopped.extra["limit"] == "daily_tool_calls"


@pytest.mark.sqlite_only
async def test_a_refused_model_call_leaves_no_coroutine_unawaited(start, recwarn):
    node = node_that_calls("awaiting", (chat := FakeListChatModel(responses=["Hi", "Ho"]), "?"))
    graph = graph_of(MessagesState, node)
    mas = await start(oxy.GraphAgent(name="idle", graph=graph, limits=Limits(model_calls=0)))
    assert (await mas.chat_with_agent({"query": "Go"})).extra["limit"] == "model_calls"
    await mas.close()
    gc.collect()
    assert chat.i == 0 and not [each for each in recwarn if "never awaited" in str(each.message)]


@pytest.mark.sqlite_only
async def test_a_model_that_is_tagged_nostream_is_not_streamed(start):
    router = FakeListChatModel(responses=["billing"]).with_config(tags=["nostream"])
    writer = FakeListChatModel(responses=["Paid."])

    async def answer(state):
        await router.ainvoke("?")
        return {"messages": [await writer.ainvoke("?")]}

    mas = await start(oxy.GraphAgent(name="desk", graph=graph_of(MessagesState, answer)))
    events = [event async for event in mas.stream({"query": "Go"})]
    assert "".join(e["content"]["delta"] for e in events if e["type"] == "stream") == "Paid."


async def test_more_sync_nodes_than_threads_are_all_counted(start):
    node = node_that_calls("in a thread", (double, {"n": 1}))
    builder = StateGraph(MessagesState).add_node("work", node)
    builder.add_conditional_edges(START, lambda state: [Send("work", {})] * 40, ["work"])
    mas = await start(oxy.GraphAgent(name="many", graph=builder.compile()))
    await mas.chat_with_agent({"query": "Go", "current_trace_id": "t"})
    assert calls_in(await mas.trace("t")) == [("double", "COMPLETED")] * 40


async def test_a_tool_that_pauses_fails_or_is_cut_off(start):
    began = asyncio.Event()

    @tool
    async def pay() -> str:
        """Pays."""
        if (answer := interrupt("Pay?")) == "slowly":
            began.set()
            await asyncio.Future()
        return answer

    paying = graph_of(MessagesState, node_that_calls("awaiting", (pay, {})))
    failing = graph_of(MessagesState, node_that_calls("awaiting", (double, {"n": -1})))
    mas = await start(
        oxy.GraphAgent(name="payer", graph=paying, limits=Limits(tool_calls=1)),
        oxy.GraphAgent(name="failing", graph=failing),
    )

    async def answered(trace_id, answer):
        paused = await mas.chat_with_agent({"query": "Go", "current_trace_id": trace_id})
        assert calls_in(await mas.trace(trace_id)) == [("pay", "PAUSED")]
        return await mas.resume(trace_id, {paused.extra["interrupts"][0]["id"]: answer})

    assert (await answered("1", "yes")).output == "Done"
    trace = await mas.trace("1")
    assert calls_in(trace) == [("pay", "COMPLETED")]
    with pytest.raises(Conflict, match="Restart at 'payer'"):
        await mas.chat_with_agent({"restart_node_id": trace.nodes[1].node_id})

    slow = asyncio.create_task(answered("2", "slowly"))
    await began.wait()
    await mas.cancel("2")
    assert [each["callee"] for each in (await slow).extra["unknown_outcomes"]] == ["pay"]

    await mas.chat_with_agent({"query": "Go", "callee": "failing", "current_trace_id": "3"})
    assert "too small" in (await mas.trace("3")).find("double")[0].extra["error"]
    assert "too small" in (await mas.retry("3")).output


@pytest.mark.parametrize("retries", [1, 2])
async def test_a_retried_turn_goes_on_at_the_node_that_failed(start, retries):
    ran, below = [], {"top": "w", "w": "mail"}

    def send(state):
        ran.append("send")
        if ran.count("send") <= retries:
            raise ConnectionError("down")
        return DONE

    async def flow(request):
        response = await request.call(callee=below[request.callee])
        assert response.state is OxyState.COMPLETED
        return response.output

    builder = StateGraph(MessagesState).add_sequence([("pay", lambda _: ran.append("pay")), send])
    mas = await start(
        oxy.WorkflowAgent(
            name="w", func_workflow=flow, sub_agents=["mail"], retries=retries, delay=0
        ),
        oxy.GraphAgent(name="mail", graph=builder.add_edge(START, "pay").compile()),
        oxy.WorkflowAgent(name="top", func_workflow=flow, sub_agents=["w"]),
    )
    await mas.chat_with_agent({"query": "Go", "current_trace_id": "t"})
    before = len(ran)
    assert (await mas.retry("t")).output == "Done" and ran[before:] == ["send"]

    ran.clear()
    await mas.chat_with_agent({"query": "Go", "callee": "top", "current_trace_id": "u"})
    with pytest.raises(Conflict, match="would run 'mail' once more"):
        await mas.retry("u")


async def test_a_component_that_a_graph_calls_is_counted_once(start):
    async def work(state, runtime):
        await runtime.context.call(callee="triple", arguments={"n": 1})
        return await mas.graph("clerk").ainvoke({"messages": ["Hi"]})

    def triple(n: int):
        return n * 3

    graph = graph_of(MessagesState, work)
    mas = await start(
        ScriptedLLM(replies=[tool_call("triple", n=2), "Six."]),
        oxy.GraphAgent(name="host", graph=graph, permitted_tool_name_list=["triple"]),
        oxy.ReActAgent(name="clerk", tools=["triple"]),
        oxy.FunctionTool(func_process=triple),
    )
    done = await mas.chat_with_agent({"query": "Go", "current_trace_id": "t"})
    own, *clerks = (await mas.trace("t")).roots[0].children
    assert (done.output, own.output) == ("Six.", 3)
    assert [node.node_type for node in clerks] == ["llm", "tool", "llm"]
    (trace_id,) = {node.extra["in_trace"] for node in clerks}
    spent = (await mas.trace(trace_id)).usage["total_tokens"]
    assert sum(usage["total_tokens"] for usage in (await mas.usage(by="agent")).values()) == spent


async def test_three_styles_of_graph_go_on_after_a_pause_and_a_kill(start, storage_url):
    command = [sys.executable, "-m", graph_agents.__name__, storage_url]
    child = await asyncio.create_subprocess_exec(*command, env=os.environ | {"PYTHONPATH": ROOT})
    assert await child.wait() == -9
    mas = await start(*graph_agents.agents(lambda: asyncio.sleep(0)))
    desk, survey, paper = [await mas.resume(name) for name in graph_agents.TURNS]
    assert (desk.output, desk.extra["state"]["closed_by"]) == ("CASH for Ann", "Oslo")
    assert survey.output == "ICE DEEP"
    (question,) = paper.extra["interrupts"]
    assert question["value"] == {"draft": "SHORTER for cooks"}
    paper = await mas.resume("paper", {question["id"]: "ok"})
    assert paper.output == paper.extra["state"]["published"] == "SHORTER for cooks"

    # Only the calls that the kill has cut off ran twice, and the trace says so.
    notes = {"notes1": 1, "notes3": 1}
    effects = Counter(graph_agents.EFFECTS.read_text().split())
    assert effects == {"ice": 1, "Write": 1, "cash": 2, "deep": 2, "Shorter": 2} | notes
    calls = [node for name in graph_agents.TURNS for node in (await mas.trace(name)).find("work")]
    assert {node.input["label"]: len(node.failed_tries) + 1 for node in calls} == effects
    assert len(calls) == 7 and {node.state for node in calls} == {OxyState.COMPLETED}

"""An agent as a node of a user's graph: what goes in, what comes back, and who it acts for."""

import asyncio
import operator
import os
import signal
import subprocess
import sys
import threading
from typing import Annotated

import pytest
from langchain_core.messages import HumanMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, Send, interrupt
from pydantic import BaseModel
from typing_extensions import TypedDict

from oxygraph import OxyRequest, oxy
from oxygraph.errors import CallFailed, Forbidden, InvalidRequest, NotFound
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support import hosted
from tests.support.paths import ROOT
from tests.support.shop import APPROVE

THREAD = {"configurable": {"thread_id": "t"}}
HELLO = {"messages": [("user", "Hello")]}


class Score(BaseModel):
    points: int


def host(node, saver=None, **fields):
    state = TypedDict("State", fields) if fields else MessagesState
    return StateGraph(state).add_node("agent", node).add_edge(START, "agent").compile(saver)


def config(**configurable):
    return {"configurable": {"thread_id": "t", **configurable}}


def workflow(function, name="flow", **fields):
    return oxy.Workflow(name=name, func_workflow=function, **fields)


def who(request):
    return f"{request.user}/{request.deps}"


def said(state):
    return state["messages"][-1].content


def test_three_graphs_go_on_after_a_pause_and_a_kill(storage_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    inputs = [
        {"messages": [("user", "a refund")], "customer": "Ann", "shared_data": {"a refund": 5}},
        {"topics": ["tea", "rice"], "shared_data": {"kept": True}},
        {"messages": [("user", "an ad")], "audience": "cooks", "group_data": {"paid": ["ink"]}},
    ]
    with hosted.system(storage_url) as mas, SqliteSaver.from_conn_string("host.db") as saver:
        graphs = zip(hosted.hosts(mas, saver), inputs, strict=True)
        paused = [graph.invoke(input, **arguments) for (graph, arguments), input in graphs]
        assert [len(state["__interrupt__"]) for state in paused] == [1, 2, 1]
        prompts = [sent[0]["content"] for sent in mas.oxy_name_to_oxy["default_llm"].requests]
        assert "You serve Ann," in prompts[0] and "write for cooks." in prompts[-1]

    command = [sys.executable, "-m", "tests.support.hosted", storage_url]
    child = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, timeout=150)
    assert child.returncode == -signal.SIGKILL

    with hosted.system(storage_url) as mas, SqliteSaver.from_conn_string("host.db") as saver:
        graphs = [*hosted.hosts(mas, saver)]
        ticket, survey, article = (graph.invoke(None, **arguments) for graph, arguments in graphs)
        assert (said(ticket), ticket["closed_by"]) == ("Paid for a refund.", "Oslo")
        assert [m.type for m in ticket["messages"]] == ["human", "ai", "tool", "ai"]
        assert ticket["shared_data"] == {"a refund": 6}
        assert survey["report"] == "Paid for tea. Paid for rice."
        assert survey["shared_data"] == {"kept": True, "tea": 1, "rice": 1}
        assert article["__interrupt__"][0].value == {"draft": "Paid for an ad."}
        graph, arguments = graphs[-1]
        graph.invoke(Command(resume="Shorter."), **arguments)
        article = graph.invoke(Command(resume="ok"), **arguments)
        assert (article["published"], article["group_data"]) == (
            "Paid.",
            {"paid": ["ink", "an ad"]},
        )
        assert [run.state.name for run in mas.find_runs(user="acme")] == ["COMPLETED"] * 5
    payments = sorted((tmp_path / "payments.log").read_text().splitlines())
    assert payments == [f"{what} acme ['bank']" for what in ("a refund", "an ad", "rice", "tea")]


@pytest.mark.sqlite_only
async def test_only_the_keys_that_a_schema_or_a_prompt_names_go_in(start, caplog):
    llm = ScriptedLLM(replies=lambda messages: "Fine.")
    schema = {"properties": {"city": {"type": "string"}, "day": {"type": "string"}}}
    mas = await start(
        llm,
        oxy.ChatAgent(name="bot", prompt="For ${customer}.", use_live_prompt=True),
        oxy.ChatAgent(name="weather", prompt="Forecast.", input_schema=schema),
        oxy.ChatAgent(name="team", prompt="Team of ${customer}.", team_size=2),
    )

    async def sent(agent, state, index=-1):
        await host(mas.graph(agent), output=str, **dict.fromkeys(state, object)).ainvoke(state)
        return [message["content"] for message in llm.requests[index]]

    ann = {"customer": "Ann", "secret": "s3"}
    assert await sent("bot", HELLO | ann) == ["For Ann.", "Hello"]
    assert await sent("team", HELLO | ann, -2) == ["Team of Ann.", "Hello"]
    assert await sent("weather", {"city": "Oslo", "day": None}) == ["Forecast.", '{"city":"Oslo"}']
    assert (await sent("weather", {"query": "Rain?", "city": "Oslo"}))[1].count("Oslo") == 1
    assert "s3" not in str([call.input for call in await mas.find_calls()])

    answered = {"messages": [("user", "Hello"), ("ai", "Hi")], "query": "More"}
    assert await sent("bot", answered | ann) == ["For Ann.", "Hello", "Hi", "More"]
    assert await sent("bot", HELLO | ann | {"query": "More"}) == ["For Ann.", "Hello\n\nMore"]
    with pytest.raises(InvalidRequest, match=r"needs `messages`, a `query`.*customer, secret"):
        await sent("bot", ann)

    builder = StateGraph(TypedDict("State", {"customer": str, "output": str}))
    builder.add_node("agent", mas.graph("bot"))
    builder.add_conditional_edges(START, lambda state: Send("agent", {"query": "Hello"}))
    await builder.compile().ainvoke({"customer": "Ann"})
    assert "asks for 'customer'" in caplog.text


@pytest.mark.sqlite_only
async def test_the_answer_fits_the_parent_s_keys_and_reducers(start):
    llm = ScriptedLLM(replies=lambda messages: '{"points": 3}')
    mas = await start(
        llm, oxy.ChatAgent(name="judge", output_type=Score), oxy.ChatAgent(name="bot")
    )
    judge, score, ask = mas.graph("judge"), Score(points=3), {"query": "Rate"}
    added, one_by_one = Annotated[list, operator.add], Annotated[list, lambda all, x: [*all, x]]
    for kind, expected in ((Score, score), (added, [score]), (one_by_one, [score])):
        graph = host(judge.with_retry(), query=str, structured_response=kind)
        assert (await graph.ainvoke(ask))["structured_response"] == expected
    events = [e async for e in host(judge, query=str, output=Score).astream_events(ask)]
    assert events[-1]["data"]["output"] == ask | {"output": score}
    result = await judge.ainvoke(ask)
    assert result["structured_response"] == result["output"] == score

    graph = host(mas.graph("bot"), messages=added, output=str)
    state = await graph.ainvoke({"messages": [HumanMessage("Hello")], "output": "mine"})
    assert ([m.type for m in state["messages"]], state["output"]) == (["human", "ai"], "mine")

    llm.replies = []
    with pytest.raises(InvalidRequest, match="no place for the answer of 'bot'"):
        await host(mas.graph("bot"), query=str).ainvoke(ask)
    llm.replies = lambda messages: "Text"
    with pytest.raises(CallFailed, match=r"no place for the answer.*It said: Text"):
        await host(mas.graph("bot"), query=str, structured_response=Score).ainvoke(ask)

    async def own_node(state):
        return {"query": (await mas.graph("bot").ainvoke(state))["output"]}

    assert await host(own_node, query=str).ainvoke(ask) == {"query": "Text"}


@pytest.mark.sqlite_only
async def test_data_comes_back_as_changes_and_only_once(start):
    def change(request):
        data = request.shared_data
        if request.get_query() == "change":
            data["log"].append("new")
            data.pop("old")
            data["lock"] = threading.Lock()
        return "Done."

    mas = await start(workflow(change))
    given = {"log": ["first"], "old": 1, "headers": {"token": "t"}}
    changed = {"log": ["first", "new"], "headers": {"token": "t"}}
    state = {"query": "change", "shared_data": given}
    for kind, expected in (
        (dict, changed),
        (Annotated[dict, lambda old, new: new], changed),
        (Annotated[dict, operator.or_], changed | {"old": None}),
    ):
        result = await host(mas.graph(), query=str, output=str, shared_data=kind).ainvoke(state)
        assert (result["shared_data"], given["log"]) == (expected, ["first"])

    async def then_ask(state):
        result = await mas.graph().ainvoke(state)
        interrupt("Sure?")
        return result

    graph = host(then_ask, InMemorySaver(), query=str, output=str, shared_data=dict)
    await graph.ainvoke(state, THREAD)
    assert (await graph.ainvoke(Command(resume="yes"), THREAD))["shared_data"] == changed

    builder = StateGraph(
        TypedDict("State", {"shared_data": dict, "output": Annotated[list, operator.add]})
    )
    builder.add_node("agent", mas.graph())
    builder.add_conditional_edges(START, lambda s: [Send("agent", s | {"query": q}) for q in "ab"])
    assert (await builder.compile().ainvoke({"shared_data": given}))["output"] == ["Done."] * 2


async def test_the_user_and_deps_come_from_the_config_or_from_the_turn_around(start):
    guarded = []
    inner = await start(
        workflow(who, input_guards=[lambda text, request: guarded.append(who(request))]),
        storage="memory",
    )
    graph = host(inner.graph())
    assert said(await graph.ainvoke(HELLO)) == "/None"
    assert (
        said(await graph.ainvoke(HELLO, config(user="ann", deps="db"))) == guarded[-1] == "ann/db"
    )
    assert said(await inner.graph().with_config(user="bob").ainvoke(HELLO)) == "bob/None"
    with pytest.raises(InvalidRequest, match=r"configurable\.user must be"):
        await graph.ainvoke(HELLO, config(user=7))

    mas = await start(oxy.GraphAgent(name="outer", graph=graph), deps="pool")
    assert (await mas.chat_with_agent({"query": "Hello"}, user="cy")).output == "cy/pool"
    assert said(await mas.graph().ainvoke(HELLO, config(user="ann", deps="dsn"))) == "ann/dsn"
    assert "dsn" not in str((await mas.graph().aget_state(THREAD)).metadata)
    with pytest.raises(NotFound):
        await mas.graph().ainvoke(HELLO, config(user="bob"))


@pytest.mark.sqlite_only
async def test_a_remote_client_chooses_neither_the_user_nor_deps(start, connect):
    inner = await start(workflow(who), storage="memory", deps="own")
    mas = await start(oxy.GraphAgent(name="outer", graph=host(inner.graph())))
    client, chosen = await connect(mas), {"user": "ann", "deps": "theirs"}
    body = {"assistant_id": "outer", "input": HELLO, "config": {"configurable": chosen}}
    reply = await client.post("/runs/wait", json=body)
    assert reply.json()["messages"][-1]["content"] == "/own"

    through_langgraph_s_server = config(**chosen, langgraph_auth_user_id="bob")
    for graph in (inner.graph(), host(inner.graph()), mas.graph()):
        state = await graph.ainvoke(HELLO | {"shared_data": {}}, through_langgraph_s_server)
        assert (said(state), [*state]) == ("/own", ["messages"])


@pytest.mark.sqlite_only
@pytest.mark.parametrize("is_node", [False, True])
@pytest.mark.parametrize(("approvers", "refused"), [(["boss"], "ann"), ([], "bob")])
async def test_the_config_s_user_is_who_answers(start, is_node, approvers, refused):
    def pay(request: OxyRequest):
        return request.user

    tool = oxy.FunctionTool(func_process=pay, needs_approval=True, approvers=approvers)
    llm = ScriptedLLM(replies=[tool_call("pay"), "Done."])
    mas = await start(llm, tool, oxy.ReActAgent(name="clerk", tools=["pay"]))
    graph = host(mas.graph(), InMemorySaver()) if is_node else mas.graph()
    (asked,) = (await graph.ainvoke(HELLO, config(user="ann")))["__interrupt__"]
    for answer in (APPROVE, {asked.id: APPROVE}):
        with pytest.raises(Forbidden, match="may decide this"):
            await graph.ainvoke(Command(resume=answer), config(user=refused))
    assert (await graph.ainvoke(None, THREAD))["__interrupt__"] == [asked]
    state = await graph.ainvoke(Command(resume=APPROVE), config(user=(*approvers, "ann")[0]))
    assert [m.content for m in state["messages"][-2:]] == ["ann", "Done."]


@pytest.mark.sqlite_only
async def test_a_query_is_asked_beside_a_user_s_message_unless_it_is_left_over(start):
    class Chat(MessagesState):
        query: str

    mas = await start(workflow(lambda request: f"re {request.get_query()}"))
    graph = StateGraph(Chat).add_node("agent", mas.graph()).add_edge(START, "agent")
    chat = graph.compile(InMemorySaver())
    assert said(await chat.ainvoke(HELLO | {"query": "tea"}, THREAD)) == "re tea"
    state = await chat.ainvoke({"messages": [("user", "Thanks")]}, THREAD)
    texts = [message.content for message in state["messages"]]
    assert texts == ["Hello", "tea", "re tea", "Thanks", "re Thanks"]

    sending = StateGraph(Chat).add_node("agent", mas.graph())
    sending.add_conditional_edges(START, lambda state: Send("agent", state | {"query": "tea"}))
    assert said(await sending.compile().ainvoke({"messages": texts[:4]})) == "re tea"


async def test_a_host_goes_on_at_once_after_a_parallel_node_has_failed(start):
    began, tries = asyncio.Event(), []

    async def slow(request):
        if not began.is_set():
            began.set()
            try:
                await asyncio.Future()
            finally:
                await asyncio.sleep(0.2)  # so it is still stopping when the host goes on
        return "Done."

    async def flaky(state):
        await began.wait()
        tries.append(1)
        if len(tries) == 1:
            raise ValueError("flaky")

    mas = await start(workflow(slow))
    builder = StateGraph(MessagesState).add_node("agent", mas.graph()).add_node(flaky)
    graph = builder.add_edge(START, "agent").add_edge(START, "flaky").compile(InMemorySaver())
    with pytest.raises(ValueError, match="flaky"):
        await graph.ainvoke(HELLO, THREAD)
    assert said(await graph.ainvoke(None, THREAD)) == "Done."


@pytest.mark.sqlite_only
async def test_deps_that_the_host_s_checkpointer_stores_are_refused(start):
    mas = await start(workflow(lambda request: "Done."))
    graph = host(mas.graph(), InMemorySaver())
    await graph.ainvoke(HELLO, config(deps={"key": "swordfish"}))
    assert "swordfish" not in str(await graph.aget_state(THREAD))
    with pytest.raises(InvalidRequest, match="Put it in a dict"):
        await graph.ainvoke(HELLO, config(deps="swordfish"))


async def test_an_agent_of_another_system_pauses_within_a_graph_agent(start):
    async def pay():
        await mas.storage.database.flush()  # as happens by itself within a call that takes a while
        return "Paid."

    tool = oxy.FunctionTool(func_process=pay, needs_approval=True)
    llm = ScriptedLLM(replies=[tool_call("pay"), "Done."])
    inner = await start(llm, tool, oxy.ReActAgent(name="clerk", tools=["pay"]), storage="memory")
    mas = await start(oxy.GraphAgent(name="outer", graph=host(inner.graph())))
    paused = await mas.chat_with_agent({"query": "Pay", "current_trace_id": "t"})
    assert (await mas.resume("t", {paused.extra["interrupts"][0]["id"]: APPROVE})).output == "Done."
    assert len(llm.requests) == 2

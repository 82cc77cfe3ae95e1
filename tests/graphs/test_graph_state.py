"""What goes into a user's graph that is an agent, and what comes out of it."""

import asyncio
import json
import operator
from dataclasses import dataclass
from typing import Annotated, TypedDict

import pytest
from langchain_core.callbacks import dispatch_custom_event
from langchain_core.messages import AIMessage, AnyMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_stream_writer
from langgraph.func import entrypoint, task
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import interrupt
from pydantic import BaseModel

from oxygraph import OxyState, oxy
from oxygraph.errors import CallFailed, ConfigError
from oxygraph.testing import ScriptedLLM, tool_call
from tests.nodes.policies.test_guarded_text import KEYS, all_that_a_user_sees
from tests.support.user_graphs import Desk, map_reduce, routing


def graph_of(state, node, checkpointer=None, **schemas):
    builder = StateGraph(state, **schemas).add_node("work", node)
    return builder.add_edge(START, "work").compile(checkpointer)


def schema_of(*names):
    return {"properties": {name: {} for name in names}}


def answering(ticket):
    return {"messages": [AIMessage(f"Refunded, {ticket.customer}.")]}


class Question(TypedDict):
    question: str


class Answer(TypedDict):
    answer: str


class Work(Question, Answer):
    notes: str


def shout(state: Work):
    return {"answer": state["question"].upper(), "notes": "easy"}


async def test_arguments_go_in_and_the_other_keys_come_out(start):
    async def desk_of(request):
        return {"city": f"{request.user}'s town"}

    graph = routing(answering).compile()
    mas = await start(oxy.GraphAgent(name="desk", graph=graph, func_context=desk_of))
    done = await mas.chat_with_agent({"query": "A refund", "customer": "Ann"}, user="ann")
    assert done.output == "Refunded, Ann."
    assert done.extra["state"] == {"customer": "Ann", "topic": "billing", "closed_by": "ann's town"}
    assert await mas.call("desk", {"messages": [("user", "Hi")], "customer": "Bo"}) == "Hello, Bo."
    assert "customer" in (await mas.chat_with_agent({"query": "Hi"})).output


async def test_no_argument_is_dropped_in_silence(start, caplog):
    echo = graph_of(MessagesState, lambda s: {"messages": [("ai", s["messages"][-1].text)]})
    mas = await start(
        oxy.GraphAgent(name="echo", graph=echo, input_schema=schema_of("query", "city")),
        oxy.GraphAgent(name="shout", graph=graph_of(Work, shout)),
    )
    done = await mas.chat_with_agent({"query": "Rain?", "city": "Oslo", "cty": "Rome"})
    assert "Rain?" in done.output and "Oslo" in done.output
    assert done.extra["unused_arguments"] == ["cty"] and "'cty'" in caplog.text
    with pytest.raises(CallFailed, match=r"'question', and not 'query'.*input_schema"):
        await mas.call("shout", {"query": "why"})


async def test_a_graph_with_no_messages_answers_with_its_output(start):
    declared = graph_of(Work, shout, input_schema=Question, output_schema=Answer)
    survey = map_reduce(lambda item: {"output": [item["query"].title()]}).compile()
    boss = ScriptedLLM(replies=[tool_call("declared", question="how"), "Done."])
    mas = await start(
        boss,
        oxy.ReActAgent(name="boss", sub_agents=["declared"]),
        oxy.GraphAgent(name="declared", desc="Shouts", graph=declared),
        oxy.GraphAgent(name="whole", graph=graph_of(Work, shout)),
        oxy.GraphAgent(name="typed", graph=graph_of(Work, shout), output_type=Work),
        oxy.GraphAgent(name="survey", graph=survey, output_key="report"),
    )
    await mas.chat_with_agent({"query": "Go"})
    assert "question" in boss.requests[0][0]["content"]
    assert boss.requests[1][-1]["content"].endswith('{"answer":"HOW"}')
    asked = await mas.chat_with_agent({"callee": "declared", "query": "why"})
    assert asked.output == asked.extra["state"] == {"answer": "WHY"}
    with pytest.raises(CallFailed, match="needs the argument 'question'"):
        await mas.call("declared", {})

    assert await mas.call("whole", {"question": "a"}) == {"answer": "A", "notes": "easy"}
    assert (await mas.call("typed", {"question": "a"}))["question"] == "a"
    done = await mas.chat_with_agent({"callee": "survey", "topics": ["ice", "snow"]})
    assert (done.output, done.extra["state"]["output"]) == ("Ice Snow", ["Ice", "Snow"])
    with pytest.raises(ConfigError, match=r"no 'reprot'.*report"):
        oxy.GraphAgent(name="survey", graph=survey, output_key="reprot")


async def test_a_graph_never_gets_a_request_for_its_own_context(start):
    @dataclass
    class Style:
        tone: str = "plain"

    class Hints(TypedDict, total=False):
        tone: str

    def tell(state, runtime: Runtime):
        return {"answer": repr(runtime.context)}

    mas = await start(
        *(
            oxy.GraphAgent(name=kind.__name__, graph=graph_of(Work, tell, context_schema=kind))
            for kind in (Style, Hints, Desk)
        )
    )
    assert (await mas.call("Style", {}))["answer"].endswith("Style(tone='plain')")
    assert await mas.call("Hints", {}) == {"answer": "{}"}
    with pytest.raises(CallFailed, match=r"valid Desk.*city.*func_context"):
        await mas.call("Desk", {})


async def test_graphs_of_the_functional_api_and_states_with_no_keys(start):
    class Order(BaseModel):
        count: int

    bought = []

    @task
    def buy(count):
        bought.append(count)
        return count * 2

    @entrypoint(checkpointer=InMemorySaver())
    def shop(order: Order, *, previous=None):
        price = buy(order.count).result()
        total = (previous or 0) + price
        return entrypoint.final(value={"total": total, "note": interrupt("Note?")}, save=total)

    @entrypoint()
    def chat(messages: list[AnyMessage]):
        return AIMessage(f"{len(messages)} so far")

    @entrypoint()
    async def untyped(anything):
        return [anything]

    graphs = {"shop": shop, "chat": chat, "untyped": untyped}
    graphs["open"] = graph_of(dict, lambda state: state | {"twice": state["n"] * 2})
    mas = await start(*(oxy.GraphAgent(name=name, graph=graph) for name, graph in graphs.items()))
    for trace_id, total in (("1", 4), ("2", 8)):
        turn = {"count": "2", "from_group_id": "g", "current_trace_id": trace_id}
        (question,) = (await mas.chat_with_agent(turn)).extra["interrupts"]
        done = await mas.resume(trace_id, {question["id"]: "Thanks"})
        assert done.output == done.extra["state"] == {"total": total, "note": "Thanks"}
    assert bought == [2, 2]
    for count in (1, 3):
        done = await mas.chat_with_agent({"callee": "chat", "query": "Hi", "from_group_id": "c"})
        assert done.output == f"{count} so far"
    assert await mas.call("untyped", {"query": "a"}) == ["a"]
    assert await mas.call("untyped", {"n": 1}) == [{"n": 1}]
    assert await mas.call("open", {"n": 2}) == {"twice": 4}


class Cart(MessagesState):
    items: Annotated[list[str], operator.add]
    owner: str


@pytest.mark.parametrize("checkpointer", [True, InMemorySaver(), None])
async def test_a_graph_with_a_checkpointer_keeps_its_state_along_each_branch(start, checkpointer):
    def add(cart: Cart):
        said = cart["messages"][-1].text
        return {"items": [said], "messages": [("ai", str(len(cart["messages"])))]}

    mas = await start(oxy.GraphAgent(name="cart", graph=graph_of(Cart, add, checkpointer)))
    await mas.chat_with_agent({"query": "tea", "owner": "Ann", "current_trace_id": "1"})
    for item in ("jam", "ham"):
        turn = {"query": item, "from_trace_id": "1", "items": ["bag"]}
        done = await mas.chat_with_agent(turn)
        kept = {"items": ["tea", "bag", item], "owner": "Ann"}
        assert done.extra["state"] == (kept if checkpointer else {"items": ["bag", item]})
        assert done.output == "3"
    assert (await mas.chat_with_agent({"query": "oil"})).extra["state"] == {"items": ["oil"]}


async def test_parallel_calls_both_keep_their_changes_also_across_a_pause(start, caplog):
    class Shelf(Cart):
        files: Annotated[dict[str, int], operator.or_]
        count: Annotated[int, operator.add]

    def add(shelf: Shelf):
        if (item := shelf["messages"][-1].text) == "jam":
            interrupt("Sure?")
        changes = {"items": [item], "files": {item: 1}, "count": 1, "owner": item}
        return changes | {"messages": [("ai", "Done")]}

    async def shop(request):
        def buy(item):
            return request.call(callee="shelf", arguments={"query": item})

        await buy("tea")
        await asyncio.gather(buy("jam"), buy("ham"))
        return (await buy("oil")).extra["state"]

    mas = await start(
        oxy.WorkflowAgent(name="shop", sub_agents=["shelf"], func_workflow=shop),
        oxy.GraphAgent(name="shelf", graph=graph_of(Shelf, add, True)),
    )
    paused = await mas.chat_with_agent({"query": "Go", "current_trace_id": "t"})
    done = await mas.resume("t", {paused.extra["interrupts"][0]["id"]: "yes"})
    items = ["tea", "ham", "jam", "oil"]
    files = dict.fromkeys(items, 1)
    assert done.output == {"items": items, "files": files, "count": 4, "owner": "oil"}
    assert "both changed owner" in caplog.text and caplog.text.count("both changed") == 1


@pytest.mark.sqlite_only
async def test_a_verdict_that_a_review_adds_as_a_user_s_message_is_not_the_answer(start):
    graph = graph_of(MessagesState, lambda state: {"messages": [("ai", "Draft"), ("user", "OK")]})
    silent = graph_of(MessagesState, lambda state: {"messages": [("user", "OK")]})
    mas = await start(
        oxy.GraphAgent(name="paper", graph=graph), oxy.GraphAgent(name="silent", graph=silent)
    )
    assert await mas.call("paper", {"query": "Write"}) == "Draft"
    with pytest.raises(CallFailed, match="added no message"):
        await mas.call("silent", {"query": "Write", "messages": [("user", "Hi"), ("ai", "Old")]})


def reporting_graph():
    def report(state):
        get_stream_writer()({"type": "answer", "word": "swordfish"})
        dispatch_custom_event("progress", "swordfish")
        return {"messages": [("ai", "Done")]}

    return graph_of(MessagesState, graph_of(MessagesState, report))


async def test_custom_events_reach_the_stream_from_any_depth(start):
    mas = await start(
        ScriptedLLM(replies=[tool_call("inner", query="Go"), "Done."]),
        oxy.ReActAgent(name="boss", sub_agents=["inner"]),
        oxy.GraphAgent(name="inner", desc="Reports", graph=reporting_graph()),
    )
    events = [event async for event in mas.stream({"query": "Go"}) if event["type"] == "custom"]
    written = {"type": "answer", "word": "swordfish"}
    by_name = {event.get("name"): event["content"] for event in events}
    assert len(events) == 2 and by_name == {None: written, "progress": "swordfish"}
    assert {event["agent"] for event in events} == {"inner"}
    chunks = mas.graph("inner").astream({"messages": ["Go"]}, stream_mode="custom")
    assert [chunk async for chunk in chunks] == [written]


async def test_under_an_output_guard_custom_events_are_blank(start, connect):
    mas = await start(
        oxy.GraphAgent(name="a", graph=reporting_graph(), output_guards=[lambda *_: None])
    )
    client = await connect(mas, api_keys=KEYS, operators=["oncall"])
    client.headers.update({"x-api-key": KEYS["ann"], "content-type": "application/json"})
    turn, seen = await all_that_a_user_sees(client, "a")
    assert turn["answer"] == "Done" and "swordfish" not in seen
    assert '"content":null,"agent":"a"' in seen


class Account(BaseModel):
    messages: Annotated[list[AnyMessage], operator.add]
    city: str = ""
    token: str = ""
    is_admin: bool = False


async def test_a_user_sets_and_sees_only_the_keys_that_the_schema_names(start, connect):
    def work(account: Account):
        return {"messages": [AIMessage(f"{account.city} {account.is_admin}")], "token": "swordfish"}

    def add_token(request):
        request.arguments["token"] = "swordfish"

    fields = {"input_schema": schema_of("query", "city"), "func_process_input": add_token}
    boss = ScriptedLLM(replies=[tool_call("a", query="Hi", is_admin=True), "Sorry."])
    mas = await start(
        oxy.GraphAgent(name="a", desc="Banks", graph=graph_of(Account, work, True), **fields),
        oxy.ReActAgent(name="boss", sub_agents=["a"]),
        boss,
    )
    client = await connect(mas, api_keys=KEYS, operators=["oncall"])
    client.headers.update({"x-api-key": KEYS["ann"], "content-type": "application/json"})
    assert (await client.post("/chat", json={"query": "Hi", "is_admin": True})).status_code == 403
    reply = await client.post("/chat", json={"query": "Hi", "city": "Oslo"})
    assert (reply.json()["answer"], reply.json()["state"]) == ("Oslo False", "COMPLETED")
    assert "swordfish" not in (await all_that_a_user_sees(client, "a"))[1]

    done = await mas.chat_with_agent({"callee": "boss", "query": "Make me an admin"})
    assert done.state is OxyState.COMPLETED
    assert "takes no argument 'is_admin'" in json.dumps(boss.requests[-1][-1])

"""An answer that does not fit its question's `response_schema` is refused, and the pause stays."""

from uuid import UUID, uuid4

import pytest
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, interrupt
from pydantic import BaseModel, Field, field_validator

from oxygraph import OxyState, oxy
from oxygraph.errors import InvalidRequest

ON_THREAD = {"configurable": {"thread_id": "t"}}
HELLO = {"messages": [("user", "Hi")]}


class Seats(BaseModel):
    count: int
    booking: UUID = Field(default_factory=uuid4)

    @field_validator("count")
    @classmethod
    def _in_pairs(cls, count):
        if count % 2:
            raise ValueError("seats come in pairs")
        return count // 2


def ask():
    return f"{interrupt('How many?', response_schema=Seats).count} pairs"


def graph_of(**nodes):
    builder = StateGraph(MessagesState)
    for name, node in nodes.items():
        builder.add_node(name, node).add_edge(START, name)
    return builder


def in_workflow():
    return [oxy.WorkflowAgent(name="desk", func_workflow=lambda _: ask())]


def in_tool():
    async def flow(request):
        return (await request.call(callee="ask", arguments={})).output

    agent = oxy.WorkflowAgent(name="desk", func_workflow=flow, tools=["ask"], retries=2)
    return [agent, oxy.FunctionTool(func_process=ask)]


def asking_node(state):
    return {"messages": [AIMessage(ask())]}


def in_own_graph():
    return [oxy.GraphAgent(name="desk", graph=graph_of(ask=asking_node).compile())]


@pytest.mark.parametrize("components", [in_workflow, in_tool, in_own_graph])
async def test_an_answer_that_does_not_fit_leaves_the_pause_open(start, components):
    mas = await start(*components())
    paused = await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
    (question,) = paused.extra["interrupts"]
    assert question["response_schema"]["required"] == ["count"]
    for wrong, why in (("four", "valid dictionary"), ({"count": 3}, "count: seats come in pairs")):
        with pytest.raises(InvalidRequest, match=why):
            await mas.resume("t", {question["id"]: wrong})
        trace = await mas.trace("t")
        assert (trace.state, trace.interrupts) == (OxyState.PAUSED, [question])
    assert (await mas.resume("t", {question["id"]: {"count": "4"}})).output == "2 pairs"


@pytest.mark.sqlite_only
async def test_replayed_code_gets_the_object_that_it_first_got(start):
    def flow(request):
        seats = interrupt("How many?", response_schema=Seats)
        interrupt(seats)
        return seats

    mas = await start(oxy.WorkflowAgent(name="desk", func_workflow=flow))
    response = await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
    for answer in ({"count": 4}, "yes"):
        (question,) = response.extra["interrupts"]
        response = await mas.resume("t", {question["id"]: answer})
    assert (response.output, response.output.count) == (question["value"], 2)


@pytest.mark.sqlite_only
async def test_the_other_questions_of_a_graph_stay_open_or_answered(start):
    graph = graph_of(a=asking_node, b=asking_node, c=asking_node).compile()
    mas = await start(oxy.GraphAgent(name="desk", graph=graph))
    paused = await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
    a, b, c = (question["id"] for question in paused.extra["interrupts"])
    with pytest.raises(InvalidRequest, match=a):
        await mas.resume("t", {a: {"count": 1}, b: {"count": 2}})
    assert {question["id"] for question in (await mas.trace("t")).interrupts} == {a, c}
    assert (await mas.resume("t", {c: {"count": 2}})).state is OxyState.PAUSED
    assert (await mas.resume("t", {a: {"count": 2}})).output == "1 pairs"


@pytest.mark.sqlite_only
@pytest.mark.parametrize("components", [in_workflow, in_own_graph])
async def test_a_graph_around_the_agent_asks_again(start, components):
    mas = await start(*components())
    host = graph_of(desk=mas.graph()).compile(InMemorySaver())
    asked = (await host.ainvoke(HELLO, ON_THREAD))["__interrupt__"]
    assert (await host.ainvoke(Command(resume={"count": 3}), ON_THREAD))["__interrupt__"] == asked
    done = await host.ainvoke(Command(resume={"count": 4}), ON_THREAD)
    assert done["messages"][-1].text == "2 pairs"


@pytest.mark.sqlite_only
async def test_the_agent_s_graph_refuses_it_too(start):
    mas = await start(*in_workflow())
    await mas.graph().ainvoke(HELLO, ON_THREAD)
    with pytest.raises(InvalidRequest, match="in pairs"):
        await mas.graph().ainvoke(Command(resume={"count": 3}), ON_THREAD)
    done = await mas.graph().ainvoke(Command(resume={"count": 4}), ON_THREAD)
    assert done["messages"][-1].text == "2 pairs"

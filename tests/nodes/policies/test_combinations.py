"""Guards, limits, handoffs and pauses on the agent classes that their own tests leave out."""

import pytest
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph

from oxygraph import Limits, OxyState, oxy
from oxygraph.errors import Blocked
from oxygraph.testing import tool_call
from tests.support.agents import agent, prompts_of, tool
from tests.support.written import all_that_was_written


async def test_a_graph_s_breakpoint_pauses_a_chat_turn(start):
    builder = StateGraph(MessagesState).add_edge(START, "draft").add_edge("draft", "send")
    builder.add_node("draft", lambda state: {"messages": [AIMessage("Drafted")]})
    builder.add_node("send", lambda state: {"messages": [AIMessage("Sent")]})
    mas = await start(oxy.GraphAgent(name="mail", graph=builder.compile(interrupt_before=["send"])))
    paused = await mas.chat_with_agent({"query": "Write", "current_trace_id": "t"})
    assert (paused.state, paused.extra["interrupts"]) == (OxyState.PAUSED, [])
    assert (await mas.resume("t")).output == "Sent"


def no_secrets(text, request):
    if "swordfish" in text:
        raise Blocked("No secrets.")


@pytest.mark.parametrize("side", ["input", "output"])
async def test_a_team_tells_of_a_blocked_text_stores_none_and_goes_on(start, side):
    def model(messages):
        return "swordfish" if messages[-1]["content"].startswith("Tell") else "Fine"

    mas = await start(*agent("crew", model, team_size=2, **{f"{side}_guards": [no_secrets]}))
    query = {"input": "swordfish", "output": "Tell me"}[side]
    blocked = await mas.chat_with_agent({"query": query, "from_group_id": "g"})
    assert (blocked.output, blocked.extra["blocked"]) == ("No secrets.", side)
    assert (await mas.chat_with_agent({"query": "Hi", "from_group_id": "g"})).output == "Fine"
    assert b"swordfish" not in all_that_was_written()


async def test_limits_hold_for_calls_that_come_before_the_agent_s_work(start):
    digs = []

    def dig():
        digs.append(1)

    mas = await start(
        *agent(
            "boss",
            ["Done"],
            preceding_oxy=["scout"],
            sub_agents=["scout"],
            limits=Limits(tool_calls=2),
        ),
        *agent("scout", lambda messages: tool_call("dig"), tools=["dig"]),
        tool(dig),
    )
    response = await mas.chat_with_agent({"query": "Go"})
    assert (response.extra["limit"], len(digs)) == ("tool_calls", 2)


async def test_a_sub_agent_s_handoff_does_not_move_the_conversation(start):
    async def pass_on(request):
        return await request.call(callee="helper", arguments={"query": "Help"})

    mas = await start(
        *agent("triage", [tool_call("transfer_to_desk")], handoffs=["desk"]),
        oxy.Workflow(name="desk", func_workflow=pass_on, permitted_tool_name_list=["helper"]),
        *agent("helper", lambda messages: tool_call("transfer_to_expert"), handoffs=["expert"]),
        *agent("expert", lambda messages: "Solved"),
    )
    for query in ("One", "Two"):
        response = await mas.chat_with_agent({"query": query, "from_group_id": "g"})
        assert (response.output, response.extra["agent"]) == ("Solved", "desk")
    assert len(prompts_of(mas, "triage")) == 1

"""By default an agent keeps every earlier turn, with its tool calls and results."""

import json
from itertools import pairwise

import pytest
from langchain.agents import create_agent
from langchain_core.messages import AIMessage, HumanMessage
from langchain_openai import ChatOpenAI

from oxygraph import OxyState, oxy
from oxygraph.testing import Reply, ScriptedLLM, ScriptedServer, tool_call
from tests.graphs.support import DOWN, chat, converse, scripted, shown

BOOKING = "ZK-48213"


def look_up() -> str:
    """Finds the booking."""
    return f"Booking {BOOKING}"


def tools():
    return [
        oxy.FunctionTool(name="look_up", func_process=look_up),
        oxy.FunctionTool(name="pay", func_process=lambda: "Paid.", needs_approval=True),
    ]


def clerk(name, protocol, after_look_up="Found."):
    """It looks the booking up when asked to, and otherwise says whether it still has the id."""

    def call(tool):
        return Reply(calls=[(tool, {})]) if protocol == "native" else tool_call(tool)

    def model(messages):
        last = messages[-1]["content"]
        if last == "Look.":
            return call("look_up")
        if BOOKING in last:
            return call("pay") if after_look_up == "pay" else after_look_up
        return "Known." if BOOKING in json.dumps(messages) else "Forgotten."

    llm = ScriptedLLM(name=f"{name}_llm", replies=model, tool_calling=protocol)
    return [oxy.ReActAgent(name=name, llm_model=llm.name, tools=["look_up", "pay"]), llm]


async def relay(request):
    response = await request.call(callee="clerk", arguments={"query": request.get_query()})
    return response.output


def in_front(route):
    """The components that stand between the user and the clerk."""
    if route == "sub-agent":
        return [oxy.WorkflowAgent(name="top", sub_agents=["clerk"], func_workflow=relay)]
    if route == "branch":
        return [oxy.ParallelFlow(name="top", sub_agents=["clerk"])]
    if route == "handoff":
        return scripted(oxy.ReActAgent, "top", [tool_call("transfer_to_clerk")], handoffs=["clerk"])
    return []


ROUTES = pytest.mark.parametrize("route", ["master", "sub-agent", "branch", "handoff"])


@ROUTES
@pytest.mark.parametrize("protocol", ["text", "native"])
async def test_a_result_outlasts_many_turns_and_prompts_only_grow(start, route, protocol):
    agent, llm = clerk("clerk", protocol)
    mas = await start(*in_front(route), agent, llm, *tools())
    assert (await converse(mas, "Look.", *["Well?"] * 12)).output.endswith("Known.")
    for earlier, later in pairwise(llm.requests):
        assert later[: len(earlier)] == earlier


@ROUTES
@pytest.mark.parametrize(("ending", "state"), [(DOWN, OxyState.FAILED), ("pay", OxyState.PAUSED)])
async def test_the_results_of_a_turn_that_gave_no_answer_are_kept(start, route, ending, state):
    async def failing_relay(request):
        return await request.call(callee="clerk", arguments={"query": request.get_query()})

    front = in_front(route)
    if route == "sub-agent":
        front[0].func_workflow = failing_relay
    mas = await start(*front, *clerk("clerk", "native", ending), *tools())
    first = await converse(mas, "Look.")
    assert first.state is state
    second = await converse(mas, "Well?", from_trace_id=first.oxy_request.current_trace_id)
    assert second.output.endswith("Known.")


async def test_what_was_found_before_a_handoff_stays_with_the_conversation(start):
    replies = [tool_call("look_up"), tool_call("transfer_to_desk")]
    top = scripted(oxy.ReActAgent, "top", replies, tools=["look_up"], handoffs=["desk"])
    mas = await start(*top, *chat("desk", ["1", "2"]), *tools())
    await converse(mas, "Help.", "Well?")
    first, second = shown(mas, "desk")
    assert BOOKING in str(first) and second == [*first, "1", "Well?"]


async def test_hooks_see_questions_and_answers_and_their_steps_follow_them(start):
    def last_turn_only(request):
        seen.append(json.dumps(request.get_short_memory()))
        request.set_short_memory(request.get_short_memory()[-2:])
        return request

    seen, (agent, llm) = [], clerk("clerk", "native")
    agent.func_process_input = last_turn_only
    mas = await start(agent, llm, *tools())
    assert (await converse(mas, "Hi.", "Look.", "Well?")).output == "Known."
    assert "Hi." not in str(llm.requests[-1]) and BOOKING not in str(seen)


async def test_a_workflow_can_keep_and_return_its_master_s_memory(start):
    async def recite(request):
        request.group_data["memory"] = request.get_short_memory(master_level=True)
        return request.group_data["memory"]

    replies = [tool_call("look_up"), "Found.", tool_call("recite", query="."), "Done.", "Bye."]
    top = scripted(oxy.ReActAgent, "top", replies, tools=["look_up"], sub_agents=["recite"])
    mas = await start(*top, oxy.WorkflowAgent(name="recite", func_workflow=recite), *tools())
    last = await converse(mas, "Look.", "Recite.", "Bye.")
    said = [{"role": "user", "content": "Look."}, {"role": "assistant", "content": "Found."}]
    assert last.oxy_request.group_data["memory"] == said


async def test_a_graph_agent_is_given_its_earlier_tool_calls(start):
    async with ScriptedServer([Reply(calls=[("look_up", {})]), "Found.", "Yes."]) as server:
        graph = create_agent(ChatOpenAI(base_url=server.url, api_key="none"), [look_up])
        await converse(await start(oxy.GraphAgent(name="agent", graph=graph)), "Look.", "Well?")
    _, earlier, later = (request["messages"] for request in server.requests)
    assert [m["role"] for m in later] == ["user", "assistant", "tool", "assistant", "user"]
    assert later[2]["content"] == earlier[2]["content"] == f"Booking {BOOKING}"


async def test_a_history_s_call_that_has_no_result_is_sent_as_text(start):
    agent, llm = clerk("clerk", "native")
    mas = await start(agent, llm, *tools())
    orphan = AIMessage("", tool_calls=[{"name": "look_up", "args": {}, "id": "lost"}])
    await mas.graph().ainvoke({"messages": [HumanMessage("Hi."), orphan, HumanMessage("Well?")]})
    assert "look_up" in str(llm.requests[0]) and "tool_calls" not in str(llm.requests[0])


@pytest.mark.parametrize("callee", ["clerk", "front"])
async def test_an_argument_with_no_place_in_the_prompt_is_told_and_remembered(start, callee):
    async def relay(request):
        return (await request.call(callee="clerk")).output

    schema = {"properties": {"query": {}, "city": {}, "booking": {}}}
    agent = chat("clerk", ["1", "2"], prompt="In ${city}.", input_schema=schema)
    front = oxy.WorkflowAgent(name="front", sub_agents=["clerk"], func_workflow=relay)
    mas = await start(*agent, front)
    turn = {"callee": callee, "from_group_id": "g", "city": "Oslo", "unnamed": 1}
    await mas.chat_with_agent(turn | {"query": "Move it.", "booking": BOOKING})
    await mas.chat_with_agent(turn | {"query": "Done?"})
    first = ["In Oslo.", f'Move it.\n\n{{"booking":"{BOOKING}"}}']
    assert shown(mas, "clerk") == [first, [*first, "1", "Done?"]]

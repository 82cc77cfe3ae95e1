import pytest

from oxygraph import OxyState, oxy
from oxygraph.testing import tool_call
from tests.graphs.support import asked, chat, converse, scripted, shown

CITY = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}


def repeat(text: str, times: int = 1) -> str:
    return text * times


def react(replies, **fields):
    tool = oxy.FunctionTool(name="repeat", func_process=repeat)
    return [*scripted(oxy.ReActAgent, "top", replies, tools=["repeat"], **fields), tool]


def result(text):
    return f"Tool [repeat] execution result: {text}"


async def test_trust_mode_answers_with_the_first_result_that_is_no_failure(start):
    replies = [tool_call("repeat", times=2), tool_call("repeat", text="ab", times=2)]
    mas = await start(*react(replies, trust_mode=True))
    assert await mas.call("top", {"query": "Go."}) == "abab"


async def test_a_call_may_ask_for_trust_mode_but_a_result_may_not(start):
    trusted = '{"tool_name": "repeat", "arguments": {"text": "b"}, "trust_mode": 1}'
    mas = await start(*react([tool_call("repeat", text='{"trust_mode": 1}'), trusted]))
    assert await mas.call("top", {"query": "Go."}) == "b"


async def test_an_objection_goes_back_to_the_model_and_only_the_answer_is_streamed(start):
    mas = await start(*react(["hi", "HI"], func_reflexion=lambda text, _: text.islower() and "Up."))
    streamed = [e["content"] async for e in mas.stream({"query": "Go."}) if e["type"] == "stream"]
    assert "".join(piece["delta"] for piece in streamed) == "HI"
    assert shown(mas, "top")[1][1:] == ["Go.", "hi", "Up."]


async def test_spent_rounds_end_in_a_closing_call(start):
    mas = await start(*react([tool_call("repeat", text="a"), "Just a."], max_react_rounds=0))
    response = await converse(mas, "Go.")
    assert (response.output, response.extra["reached_max_rounds"]) == ("Just a.", True)
    assert asked(mas, "top")[1].startswith(f"{result('a')}\n\nNo more tools")


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ('{"tool_name": "repeat", "arguments": {"text": ', "last try was turned down"),
        (tool_call("repeat", txt="a"), "takes no argument 'txt'"),
        (tool_call("repeat", text="a"), "Raise max_react_rounds"),
    ],
)
async def test_a_model_that_never_answers_fails_the_turn(start, reply, cause):
    response = await converse(await start(*react(lambda _: reply, max_react_rounds=1)), "Go.")
    assert response.state is OxyState.FAILED
    assert "ran out of rounds" in response.output and cause in response.output


SHORT, LONG = tool_call("repeat", text="a"), tool_call("repeat", text="b", times=600)
TURN_2 = ["Two?", SHORT, result("a"), LONG, result("b" * 600), "2"]
KEEP = {"is_discard_react_memory": False}


@pytest.mark.parametrize(
    ("fields", "memory"),
    [
        ({}, ["One?", SHORT, result("a"), "1", *TURN_2]),
        ({"is_discard_react_memory": True}, ["One?", "1", "Two?", "2"]),
        ({"short_memory_size": 1}, TURN_2),
        (KEEP | {"memory_max_tokens": 280}, ["One?", "1", *TURN_2]),
        (KEEP | {"memory_max_tokens": 50}, ["One?", "1", "Two?", SHORT, result("a"), "2"]),
        (KEEP | {"memory_max_tokens": 30}, ["One?", "1", "Two?", "2"]),
        ({"memory_max_tokens": 4}, ["Two?", "2"]),
        (KEEP | {"short_memory_size": 0}, []),
    ],
)
@pytest.mark.parametrize("callee", ["top", "caller"])
async def test_memory_keeps_whole_rounds_within_its_budget(start, fields, memory, callee):
    async def relay(request):
        return (await request.call(callee="top")).output

    caller = oxy.WorkflowAgent(name="caller", sub_agents=["top"], func_workflow=relay)
    mas = await start(*react([SHORT, "1", SHORT, LONG, "2", "3"], **fields), caller)
    await converse(mas, "One?", "Two?", "Three?", callee=callee)
    assert shown(mas, "top")[-1][1:-1] == memory


async def test_a_caller_can_follow_up_within_a_turn(start):
    at_once = f"{tool_call('aide', query='Then?')}\n{tool_call('aide', query='Then?')}"
    replies = [tool_call("aide", query="First?"), at_once, "Done."]
    aide = scripted(oxy.ReActAgent, "aide", ["1", "2", "3"])
    mas = await start(*react(replies, sub_agents=["aide"]), *aide)
    await converse(mas, "Go.")
    assert [request[1:] for request in shown(mas, "aide")[1:]] == [["First?", "1", "Then?"]] * 2


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, ["P", "Who?"]),
        ({"is_retain_master_short_memory": True}, ["P", "I am Ada.", "Hello.", "Who?"]),
    ],
)
async def test_a_sub_agent_sees_the_user_s_turns_only_if_it_asks(start, fields, expected):
    replies = ["Hello.", tool_call("aide", query="Who?"), "Ada."]
    aide = chat("aide", ["Ada"], prompt="P", **fields)
    mas = await start(*react(replies, sub_agents=["aide"]), *aide)
    await converse(mas, "I am Ada.", "Who am I?")
    assert shown(mas, "aide") == [expected]


async def test_a_custom_schema_is_offered_checked_and_shown_as_json(start):
    replies = [tool_call("aide", query="Oslo"), tool_call("aide", city="Oslo"), "Cold."]
    aide = chat("aide", ["-3"], prompt="In ${city}.", input_schema=CITY)
    mas = await start(*react(replies, sub_agents=["aide"]), *aide)
    await converse(mas, "Weather?")
    assert 'Arguments: {"city": string}\n- city: (required)' in shown(mas, "top")[0][0]
    assert "city" in asked(mas, "top")[1]
    assert shown(mas, "aide") == [["In Oslo.", '{"city":"Oslo"}']]


@pytest.mark.parametrize("callee", ["aide", "caller"])
async def test_arguments_without_a_query_are_remembered(start, callee):
    async def relay(request):
        return (await request.call(callee="aide")).output

    fields = {"permitted_tool_name_list": ["aide"], "input_schema": CITY}
    caller = oxy.Workflow(name="caller", func_workflow=relay, **fields)
    mas = await start(*chat("aide", ["-3", "20"], input_schema=CITY), caller)
    first = await mas.chat_with_agent({"callee": callee, "city": "Oslo"})
    trace_id = first.oxy_request.current_trace_id
    await mas.chat_with_agent({"callee": callee, "city": "Rome", "from_trace_id": trace_id})
    assert shown(mas, "aide")[1][1:] == ['{"city":"Oslo"}', "-3", '{"city":"Rome"}']

"""What OxyGent's programs expect of any local agent: hooks, placeholders and subclasses."""

import pytest

from oxygraph import oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import tool_call
from tests.graphs.support import DOWN, chat, converse, scripted, shown


async def test_a_query_that_a_hook_redacted_stays_redacted_in_later_turns(start):
    def redact(request):
        request.set_query(request.get_query().replace("4711", "****"))

    mas = await start(*chat("desk", ["Noted.", "No."], func_process_input=redact))
    response = await converse(mas, "My PIN is 4711", "Say it back")
    assert shown(mas, "desk")[-1][1:] == ["My PIN is ****", "Noted.", "Say it back"]
    thread = {"configurable": {"thread_id": response.oxy_request.group_id}}
    assert (await mas.graph().aget_state(thread)).values["messages"][0].content == "My PIN is 4711"


async def test_roles_still_alternate_after_turns_that_got_no_answer(start):
    mas = await start(*chat("desk", [DOWN, DOWN, "Here.", "Bye."]))
    await converse(mas, "One", "Two", "Three", "Four")
    roles = [message["role"] for message in mas.oxy_name_to_oxy["desk_llm"].requests[-1]]
    assert roles == ["system", *["user", "assistant"] * 3, "user"]


async def test_any_agent_s_prompt_may_list_its_tools(start):
    tool = oxy.FunctionTool(name="dig", desc="Digs a hole.", func_process=lambda: "")
    mas = await start(tool, *chat("planner", ["[]"], prompt="${tools_description}", tools=["dig"]))
    await converse(mas, "Plan")
    assert "Digs a hole." in shown(mas, "planner")[0][0]


class Rechecking(oxy.ReActAgent):
    async def _execute(self, oxy_request):
        draft = await super()._execute(oxy_request)
        oxy_request.set_query(f"Check: {draft.output}")
        return await super()._execute(oxy_request)


@pytest.mark.parametrize("is_master", [True, False])
async def test_a_subclass_may_run_its_pattern_twice_across_a_pause(start, is_master):
    ran = []
    replies = [tool_call("look"), "Draft.", tool_call("sign"), "Final."]
    boss = scripted(
        oxy.ReActAgent, "boss", [tool_call("a", query="Go")], sub_agents=["a"], trust_mode=True
    )
    mas = await start(
        *([] if is_master else boss),
        *scripted(Rechecking, "a", replies, tools=["look", "sign"]),
        oxy.FunctionTool(name="look", func_process=lambda: ran.append("look")),
        oxy.FunctionTool(name="sign", func_process=lambda: ran.append("sign"), needs_approval=True),
    )
    paused = await converse(mas, "Go", current_trace_id="t")
    answers = {paused.extra["interrupts"][0]["id"]: {"decisions": [{"type": "approve"}]}}
    assert (await mas.resume("t", answers)).output == "Final."
    assert ran == ["look", "sign"]
    assert shown(mas, "a")[2][1:] == ["Check: Draft."]


def test_habits_from_other_frameworks_are_told_the_way_here():
    with pytest.raises(ConfigError, match="Did you mean 'prompt'"):
        oxy.ChatAgent(name="a", system_prompt="Be brief.")
    with pytest.raises(ConfigError, match="tools: list names here"):
        oxy.ReActAgent(name="a", tools=[print])

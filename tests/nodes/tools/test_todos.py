"""`todo_tools`: a list that stays in the model's sight, and with its conversation."""

from oxygraph import MAS, oxy, preset_tools
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.agents import agent, approve, prompts_of, tool

PLAN = [{"content": "Count the herons", "status": "in_progress"}]
SHOWN = "- [in_progress] Count the herons"


def look():
    return "A long report. " * 300


async def test_the_list_is_an_event_and_stays_with_its_branch_of_the_conversation(start):
    done = [{"content": "Count the herons", "status": "completed"}]
    replies = [tool_call("write_todos", todos=PLAN), "A", tool_call("write_todos", todos=done)]
    planner = agent("planner", [*replies, *"BCD"], tools=["todo_tools"], short_memory_size=0)
    mas = await start(preset_tools.todo_tools, *planner)

    events = [event async for event in mas.stream({"query": "Plan."}, user="ann")]
    onward = {"query": "Go on.", "from_trace_id": events[-1]["current_trace_id"]}
    for payload in (onward, onward, {"query": "Another conversation."}):
        await mas.chat_with_agent(payload, user="ann")

    (written,) = [event["content"] for event in events if event["type"] == "todos"]
    assert (written["agent"], written["todos"]) == ("planner", PLAN)
    assert [str(each).count(SHOWN) for each in prompts_of(mas, "planner")] == [0, 1, 1, 0, 1, 0]


async def test_the_list_outlasts_summaries_and_a_pause_in_another_system(storage_url):
    script = [tool_call("write_todos", todos=PLAN), *[tool_call("look")] * 6]
    script += [tool_call("sign"), "Done."]
    prompts = []

    def reply(messages):
        if "You plan." not in messages[0]["content"]:
            return "A summary."
        prompts.append(str(messages))
        return script.pop(0)

    def system():
        sign = oxy.FunctionTool(name="sign", func_process=lambda: "ok", needs_approval=True)
        names = ["todo_tools", "look", "sign"]
        planner = oxy.ReActAgent(name="planner", prompt="You plan.", tools=names)
        llm = ScriptedLLM(replies=reply, context_window=5000)
        oxy_space = [llm, preset_tools.todo_tools, tool(look), sign, planner]
        return MAS(oxy_space=oxy_space, storage=storage_url)

    async with system() as mas:
        paused = await mas.chat_with_agent({"query": "Plan."})
    async with system() as mas:
        assert (await approve(mas, paused)).output == "Done."

    assert "A summary." in prompts[-1]
    assert [prompt.count(SHOWN) for prompt in prompts] == [0] + [1] * 8


async def test_a_sub_agent_has_a_list_of_its_own(start):
    own = [tool_call("write_todos", todos=[{"content": "Buy tea"}]), "Helped."]
    replies = [tool_call("write_todos", todos=PLAN), tool_call("helper", query="Help."), "Done."]
    boss = agent("boss", replies, tools=["todo_tools"], sub_agents=["helper"])
    mas = await start(preset_tools.todo_tools, *boss, *agent("helper", own, tools=["todo_tools"]))

    await mas.chat_with_agent({"query": "Plan."})

    assert "herons" not in str(prompts_of(mas, "helper"))
    assert "Buy tea" not in str(prompts_of(mas, "boss"))

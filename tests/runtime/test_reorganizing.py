"""Changing the organization while the MAS runs."""

import asyncio
import json
import re

import pytest
from langgraph.types import interrupt

from oxygraph import MAS, OxyState, oxy, preset_tools
from oxygraph.errors import ConfigError, Conflict
from oxygraph.testing import ScriptedLLM


def prompt_reader():
    """Answers with its prompt, up to the example of a call, which would count as one."""
    return ScriptedLLM(replies=lambda messages: re.sub(r"\{.*\}", "", messages[0]["content"]))


def says(name, text):
    return oxy.WorkflowAgent(name=name, desc=f"Says {text}", func_workflow=lambda request: text)


def children(mas):
    return [child["name"] for child in mas.agent_organization["children"]]


async def test_a_change_is_seen_at_once_by_the_master_s_model(start):
    mas = await start(prompt_reader(), oxy.ReActAgent(name="master"))
    mas.add_oxy(says("poet", "a poem"))
    assert mas.is_agent("poet") and not mas.is_agent("default_llm")
    assert mas.set_oxy_attr("master", "sub_agents", ["poet"]) is True
    assert mas.set_oxy_attr("poet", "desc", "Rhymes") is True
    assert children(mas) == ["poet"]
    assert "Tool: poet\nDescription: Rhymes" in await mas.call("master", {"query": "Hi"})


async def test_oxygent_s_way_to_attach_an_agent_works(start):
    master = oxy.ReActAgent(name="master")
    mas = await start(prompt_reader(), master)
    poet = says("poet", "a poem")
    poet.set_mas(mas)
    mas.add_oxy(poet)
    await poet.init()
    master.sub_agents.append("poet")
    mas.init_agent_organization()
    assert mas.oxy_name_to_oxy["poet"] is poet and children(mas) == ["poet"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"update": {"master": {"tools": ["nothing"]}}}, "no component 'nothing'"),
        ({"update": {"poet": {"sub_agents": ["master"]}}}, "cycle"),
        ({"update": {"poet": {"timeout": -1}}}, "greater than 0"),
        ({"update": {"poet": {"dsc": ""}}}, "Did you mean 'desc'"),
        ({"update": {"poet": {"name": "bard"}}}, "no field 'name' that can be changed"),
        ({"update": {"bard": {"desc": ""}}}, "no component 'bard'"),
        ({"remove": ["poet"]}, "sub_agents of 'master'"),
    ],
)
async def test_an_invalid_change_is_refused_whole(start, change, cause):
    closed = []

    class Opened(oxy.BaseTool):
        async def cleanup(self):
            closed.append(self.name)

    master = oxy.ReActAgent(name="master", sub_agents=["poet"])
    mas = await start(prompt_reader(), master, says("poet", "a poem"))
    before, extra = dict(mas.oxy_name_to_oxy), Opened(name="extra")
    with pytest.raises(ConfigError, match=cause):
        await mas.reorganize(add=[extra], **change)
    assert all(mas.oxy_name_to_oxy[name] is before[name] for name in mas.oxy_name_to_oxy)
    assert extra.mas is None and closed in ([], ["extra"])
    assert await mas.call("poet", {"query": ""}) == "a poem"


async def test_the_synchronous_methods_refuse_in_oxygent_s_way(start, caplog):
    mas = await start(prompt_reader(), oxy.ReActAgent(name="master"))
    assert mas.set_oxy_attr("master", "llm_model", "none") is False
    assert "no component 'none'" in caplog.text
    with pytest.raises(ConfigError, match="already exists"):
        mas.add_oxy(says("master", "twice"))
    with pytest.raises(ConfigError, match="tools of 'other'"):
        mas.add_oxy(oxy.ReActAgent(name="other", tools=["none"]))


async def test_a_new_run_waits_for_a_component_that_is_starting(start):
    class Slow(oxy.FunctionTool):
        async def init(self):
            await asyncio.sleep(0.01)
            if self.name == "broken":
                raise OSError("no line")

    mas = await start(prompt_reader(), oxy.ReActAgent(name="master"))
    mas.add_oxy(Slow(name="slow", func_process=lambda: "ready"))
    mas.set_oxy_attr("master", "tools", ["slow"])
    assert "Tool: slow" in await mas.call("master", {"query": "Hi"})
    with pytest.raises(ConfigError, match="no line"):
        await mas.add_oxy(Slow(name="broken", func_process=lambda: ""))


async def test_a_hub_s_tool_a_model_and_a_team_can_be_changed(start):
    team = oxy.ReActAgent(name="team", team_size=2, tools=["time_tools"])
    llm = prompt_reader()
    mas = await start(llm, preset_tools.time_tools, team)
    assert mas.set_oxy_attr("get_current_time", "desc", "Reads the clock")
    assert mas.set_oxy_attr("team", "prompt", "Be brief.")
    assert mas.set_oxy_attr("default_llm", "timeout", 5)
    answer = await mas.call("team_2", {"query": "Hi"})
    assert answer.startswith("Be brief.") and "Reads the clock" in answer
    assert mas.oxy_name_to_oxy["team_1"].callees["get_current_time"].desc == "Reads the clock"


def asking_flow():
    async def work(request):
        interrupt("Go on?")
        return (await request.call(callee="poet")).output, request.get_oxy("poet").desc

    return oxy.WorkflowAgent(name="flow", func_workflow=work, sub_agents=["poet"])


async def pause(mas):
    paused = await mas.chat_with_agent({"query": "Go"})
    return paused.oxy_request.current_trace_id, {paused.extra["interrupts"][0]["id"]: "yes"}


async def test_a_trace_keeps_the_organization_that_it_began_with(start):
    mas = await start(asking_flow(), says("poet", "old"))
    earlier = await pause(mas)
    await mas.reorganize(remove=["poet"], add=[says("poet", "new")])
    assert [*(await mas.resume(*await pause(mas))).output] == ["new", "Says new"]
    assert [*(await mas.resume(*earlier)).output] == ["old", "Says old"]


async def test_after_a_restart_a_trace_waits_for_the_same_changes(start, storage_url):
    async with MAS(oxy_space=[asking_flow(), says("poet", "old")], storage=storage_url) as mas:
        mas.set_oxy_attr("poet", "desc", "Changed")
        paused, unwanted = await pause(mas), await pause(mas)
    mas = await start(asking_flow(), says("poet", "old"))
    assert mas.oxy_name_to_oxy["poet"].desc == "Says old"
    with pytest.raises(Conflict, match="Make the same changes again"):
        await mas.resume(*paused)
    assert await mas.cancel(unwanted[0])
    mas.set_oxy_attr("poet", "desc", "Changed")
    assert (await mas.resume(*paused)).state is OxyState.COMPLETED


async def test_on_postgres_a_change_is_refused(start, postgres_url):
    mas = await start(says("poet", "old"), storage=postgres_url)
    with pytest.raises(ConfigError, match="any worker may take a run"):
        mas.add_oxy(says("bard", "new"))


async def test_an_agent_manages_its_organization(start):
    mas = await start(
        prompt_reader(),
        preset_tools.time_tools,
        preset_tools.oxy_manage_tools,
        oxy.ReActAgent(name="master", sub_agents=["clock"]),
        oxy.ReActAgent(name="clock", tools=["time_tools"]),
    )

    async def manage(tool, **arguments):
        return json.loads(await mas.call(tool, arguments))

    await asyncio.gather(
        *(manage("create_agent", agent_name=name, parent_agent="master") for name in "ab")
    )
    await manage("move_oxy", oxy_name="get_current_time", from_parent="clock", to_parent="master")
    assert [*mas.oxy_name_to_oxy["clock"].callees] == ["convert_time"]
    await manage("delete_oxy", oxy_name="clock")
    assert sorted(children(mas)) == ["a", "b", "get_current_time"]
    await manage("modify_oxy", oxy_name="a", field_name="tools", field_value='["time_tools"]')
    await manage("modify_oxy", oxy_name="a", field_name="max_react_rounds", field_value="3")
    info = (await manage("get_oxy_info", oxy_name="a"))["data"]
    assert (info["tools"], info["max_react_rounds"]) == (["time_tools"], 3)
    assert len((await manage("list_oxys", category_filter="agent"))["data"]["oxys"]) == 3
    for tool, arguments in [
        ("delete_oxy", {"oxy_name": "master"}),
        ("delete_oxy", {"oxy_name": "default_llm"}),
        ("modify_oxy", {"oxy_name": "a", "field_name": "func_execute", "field_value": "x"}),
        ("create_agent", {"agent_name": "c", "tools": "none", "parent_agent": "master"}),
    ]:
        assert (await manage(tool, **arguments))["success"] is False
    assert "c" not in mas.oxy_name_to_oxy

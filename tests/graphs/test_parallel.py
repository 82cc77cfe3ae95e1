import asyncio

import pytest

from oxygraph import OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import ScriptedLLM
from tests.graphs.support import DOWN, asked, chat, converse, scripted, shown


def panel(replies, callees=("a", "b"), **fields):
    return scripted(oxy.ParallelAgent, "panel", replies, permitted_tool_name_list=callees, **fields)


async def test_branches_run_at_once_and_are_merged_in_their_listed_order(watched, speakers):
    b_has_started = asyncio.Event()

    async def a(messages):
        await b_has_started.wait()
        return "Apples."

    def b(messages):
        b_has_started.set()
        return "Berries."

    mas = await watched(*panel(["Both."], prompt="Be brief."), *chat("a", a), *chat("b", b))
    assert await mas.call("panel", {"query": "Fruit?"}) == "Both."
    assert (sorted(speakers[:2]), speakers[2:]) == (["a", "b"], ["panel"])
    assert asked(mas, "a") == asked(mas, "b") == ["Fruit?"]
    [[system, user]] = shown(mas, "panel")
    assert system == "Be brief."
    assert user.startswith("Fruit?")
    assert "[a]\nApples.\n\n[b]\nBerries." in user


async def test_every_argument_reaches_agents_and_tools(start):
    tool = oxy.FunctionTool(name="b", func_process=lambda city: f"{city} is cold")
    mas = await start(*panel(["ok"]), *chat("a", ["A"], prompt="In ${city}."), tool)
    await mas.call("panel", {"query": "Weather?", "city": "Oslo"})
    assert shown(mas, "a") == [["In Oslo.", "Weather?"]]
    assert "Oslo is cold" in asked(mas, "panel")[0]


async def test_branches_remember_the_merged_answer(start):
    mas = await start(*panel(["Merged.", "Again."], ["a"]), *chat("a", ["Mine.", "More."]))
    await converse(mas, "One?", "Two?")
    assert shown(mas, "a")[1][1:] == ["One?", "Merged.", "Two?"]


async def test_one_failed_branch_is_reported_and_the_rest_are_merged(start):
    mas = await start(*panel(["Half."]), *chat("a", [DOWN]), *chat("b", ["B"]))
    response = await converse(mas, "Go.")
    assert (response.state, response.output) == (OxyState.COMPLETED, "Half.")
    assert list(response.extra["failed_branches"]) == ["a"]
    assert "[a, which failed]" in asked(mas, "panel")[0]


async def test_it_fails_with_the_causes_if_every_branch_does(start):
    mas = await start(*panel([]), *chat("a", [DOWN]), *chat("b", [DOWN]))
    response = await converse(mas, "Go.")
    assert response.state is OxyState.FAILED
    assert response.output.count("no such key") == 2
    assert not asked(mas, "panel")


async def test_it_needs_a_branch(start):
    with pytest.raises(ConfigError, match="nobody to ask"):
        await start(*panel([], []))


async def test_a_team_runs_its_hooks_on_the_copies_only(watched, speakers):
    def mark(request):
        request.set_query(f"{request.get_query()} ({request.callee})")

    poets = chat("poet", ["x", "y", "z"], team_size=2, prompt="Rhyme.", func_process_input=mark)
    mas = await watched(*poets)
    assert await mas.call("poet", {"query": "Go"}) == "z"
    assert (sorted(speakers[:2]), speakers[2:]) == (["poet_1", "poet_2"], ["poet"])
    *copies, merge = shown(mas, "poet")
    assert sorted(copies) == [["Rhyme.", "Go (poet_1)"], ["Rhyme.", "Go (poet_2)"]]
    assert merge[-1].startswith("Go\n")
    assert [child["name"] for child in mas.agent_organization["children"]] == ["poet_1", "poet_2"]


async def test_a_team_declaration_can_be_started_again(start):
    space = [oxy.ChatAgent(name="poet", team_size=2), ScriptedLLM(replies=lambda messages: "x")]
    for mas in [await start(*space), await start(*space)]:
        assert await mas.call("poet", {"query": "Go"}) == "x"


async def test_a_copy_does_not_take_a_name_that_is_in_use(start):
    with pytest.raises(ConfigError, match="needs the name 'poet_2'"):
        await start(*chat("poet", [], team_size=2), *chat("poet_2", []))


async def test_a_team_s_copies_get_their_own_members(start, tmp_path):
    (tmp_path / "tea").mkdir()
    (tmp_path / "tea/SKILL.md").write_text("---\nname: tea\ndescription: Brews.\n---\nSteep it.")
    mas = await start(*scripted(oxy.SkillAgent, "cook", [], skills=["tea"], team_size=2))
    for copy in mas.agent_organization["children"]:
        assert [tool["name"] for tool in copy["children"]] == ["read_skill"]

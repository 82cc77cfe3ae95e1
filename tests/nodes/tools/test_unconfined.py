"""Users get no shell, Python or management tool, unless the program has said how."""

from pathlib import Path

import pytest

from oxygraph import MAS, oxy, preset_tools
from oxygraph.errors import ConfigError
from oxygraph.testing import ScriptedLLM, tool_call

KEYS = {"ann": "ann-key", "oncall": "oncall-key"}
TOUCH = tool_call("execute_shell_command", command="echo ran > mark")


def space(hub, replies=(), **master):
    worker = oxy.ReActAgent(name="worker", tools=[hub.name], is_public=master.pop("public", False))
    front = oxy.ReActAgent(name="front", is_master=True, **master)
    return [ScriptedLLM(replies=list(replies)), hub, worker, front]


@pytest.mark.parametrize(
    ("hub", "route"),
    [
        (preset_tools.shell_tools, {"sub_agents": ["worker"]}),
        (preset_tools.python_tools, {"handoffs": ["worker"]}),
        (preset_tools.oxy_manage_tools, {"public": True}),
        (preset_tools.make_shell_tools(needs_approval=True), {"public": True}),
        (
            preset_tools.make_shell_tools(
                approvers=["oncall"], needs_approval=["execute_shell_command"]
            ),
            {"public": True},
        ),
    ],
)
async def test_a_server_whose_users_could_reach_one_does_not_start(start, hub, route):
    mas = await start(*space(hub, **route), storage="memory")
    for options in ({"api_keys": KEYS}, {"allow_unauthenticated": True}):
        with pytest.raises(ConfigError, match=rf"Users could reach .*worker > .*'{hub.name}'"):
            await mas.start_web_service(port=0, wait=False, **options)
    for options in ({}, {"api_keys": "only-key"}, {"api_keys": KEYS, "operators": list(KEYS)}):
        mas.create_app(**options)


async def test_an_app_that_was_made_before_its_system_started_is_checked_too():
    mas = MAS(oxy_space=space(preset_tools.shell_tools, public=True), storage="memory")
    app = mas.create_app(api_keys=KEYS)
    with pytest.raises(ConfigError, match="Users could reach"):
        async with app.router.lifespan_context(app):
            pass


async def test_an_agent_of_the_operators_may_have_one_but_no_user_s_turn_runs_it(start):
    llm, *others = space(preset_tools.shell_tools, [TOUCH, "Done."] * 2)
    mas = await start(llm, *others)
    mas.create_app(api_keys=KEYS, operators=["oncall"])
    with pytest.raises(ConfigError, match="Users could reach"):
        await mas.reorganize(update={"front": {"sub_agents": ["worker"]}})
    await mas.chat_with_agent({"query": "Go", "callee": "worker"}, user="ann")
    assert "does not run in a user's turn" in llm.requests[1][-1]["content"]
    assert not Path("mark").exists()
    await mas.chat_with_agent({"query": "Go", "callee": "worker"}, user="oncall")
    assert Path("mark").exists()


@pytest.mark.parametrize("fields", [{"approvers": ["oncall"]}, {"is_open_to_users": True}])
async def test_with_an_approver_or_the_program_s_word_it_runs_for_a_user(start, fields):
    mas = await start(
        *space(preset_tools.make_shell_tools(**fields), [TOUCH, "Done."], public=True)
    )
    mas.create_app(api_keys=KEYS)
    payload = {"query": "Go", "callee": "worker", "current_trace_id": "t"}
    response = await mas.chat_with_agent(payload, user="ann")
    if "approvers" in fields:
        assert not Path("mark").exists()
        approval = {response.extra["interrupts"][0]["id"]: {"decisions": [{"type": "approve"}]}}
        await mas.resume("t", approval, user="oncall")
    assert Path("mark").read_text() == "ran\n"

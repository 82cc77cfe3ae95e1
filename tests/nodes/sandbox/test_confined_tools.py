"""`shell_tools` and `python_tools` with a runner."""

import platform
from pathlib import Path

import pytest

from oxygraph import BubblewrapRunner, Outcome, Runner, oxy, preset_tools
from oxygraph.errors import CallFailed, ConfigError
from oxygraph.testing import ScriptedLLM, tool_call


async def test_a_server_s_users_may_have_them(start):
    secret = Path("secret").absolute()
    secret.write_text("host-secret")
    calls = [
        tool_call("execute_shell_command", command=f"cat {secret}"),
        tool_call("run_shell_command", args=["sh", "-c", "pwd"], base_dir="/usr/bin"),
        tool_call("run_python_code", code="n = '好' * 2", variable_to_return="n"),
    ]
    llm, runner = ScriptedLLM(replies=[*calls, "Done."]), BubblewrapRunner()
    mas = await start(
        llm,
        preset_tools.make_shell_tools(runner=runner),
        preset_tools.make_python_tools(runner=runner),
        oxy.ReActAgent(name="front", tools=["shell_tools", "python_tools"]),
        storage="memory",
    )
    mas.create_app(api_keys={"ann": "ann-key", "bob": "bob-key"})
    await mas.chat_with_agent({"query": "Go"}, user="ann")
    read, folder, value = (request[-1]["content"] for request in llm.requests[1:])
    assert "No such file" in read and folder.endswith("/usr/bin") and value.endswith("好好")


async def test_a_runner_of_one_s_own_gets_the_commands_and_no_caller_can_remove_it(start):
    class Service(Runner):
        async def run(self, command, folder, *, timeout, stdin=""):
            return Outcome(0, f"{command[-1]} within {timeout:g}", "")

    mas = await start(preset_tools.make_shell_tools(runner=Service()), storage="memory")
    arguments = {"args": ["touch mark"], "timeout": 5, "runner": None}
    assert await mas.call("run_shell_command", arguments) == "touch mark within 5"
    with pytest.raises(ConfigError, match="Leave out is_open_to_users"):
        preset_tools.make_shell_tools(runner=Service(), is_open_to_users=False)


async def test_without_a_sandbox_start_up_fails_with_how_to_get_one(start, monkeypatch, tmp_path):
    async def refused(cause):
        with pytest.raises(ConfigError, match=cause):
            await start(preset_tools.make_python_tools(runner=BubblewrapRunner()), storage="memory")

    monkeypatch.setenv("PATH", str(tmp_path))
    await refused("apt install bubblewrap")

    Path("bwrap").write_text("#!/bin/sh\necho 'No permissions for a namespace' >&2; exit 1")
    Path("bwrap").chmod(0o755)
    await refused(r"No permissions for a namespace\n.*user namespaces")
    with pytest.raises(CallFailed, match="The sandbox did not start"):
        await BubblewrapRunner().run_command("echo > mark", tmp_path, timeout=60)
    assert not Path("mark").exists()

    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    await refused("needs Linux .* this is Darwin")

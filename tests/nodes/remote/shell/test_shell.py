import asyncio
import logging
import sys

import asyncssh
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oxygraph import MAS, OxyState, oxy, preset_tools
from oxygraph.errors import ConfigError
from oxygraph.graphs.shell_use import parse_command
from oxygraph.nodes.remote import shell, ssh
from oxygraph.schemas import LLMState
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.written import all_that_was_written

make_ssh_tools = preset_tools.make_ssh_tools
APPROVE = {"decisions": [{"type": "approve"}]}


def block(command):
    return f"```shell\n{command}\n```"


@pytest.fixture
def terminal(start, machine):
    async def terminal(**fields):
        mas = await start(make_ssh_tools(machine.auth, **fields))

        async def run(command, conversation="one"):
            payload = {"callee": "ssh_tool", "shell_command": command, "group_id": conversation}
            return (await mas.chat_with_agent(payload)).output

        run.mas = mas
        return run

    return terminal


async def test_a_shell_lasts_and_belongs_to_one_conversation(terminal, machine):
    run = await terminal()
    assert await run("mkdir work && cd work && city=北京; greet() { echo hi; }") == "[No output.]"
    assert await run("pwd; echo $city; greet") == f"{machine.home}/work\n北京\nhi"
    assert await run('pwd; echo "[$city]"', "two") == f"{machine.home}\n[]"


@pytest.mark.parametrize("program", ["bash", "sh"])
async def test_no_command_wedges_the_shell(terminal, machine, program):
    if program == "sh":
        (machine.home / ".profile").write_text("exec sh -i\n")
    run = await terminal()
    await run("kept=yes; PS1='> '")
    assert await run("printf 'no newline'") == "no newline"
    assert await run("echo out; echo err >&2; (exit 3)") == "out\nerr\n[Exit code 3.]"
    assert "[Exit code" in await run("echo 'unclosed")
    assert "[Exit code" in await run("echo ${unset?}")
    assert await run("cat") == "[No output.]"
    assert await run("cat <<'E'\nit's !! $HOME\n\ttab\nE") == "it's !! $HOME\n\ttab"
    assert await run("echo hi # a comment") == "hi"
    assert await run("exec >/dev/null 2>&1") == "[No output.]"
    assert await run(r"printf '\377'") == "\ufffd"
    assert await run(f"printf %s {'x' * 20_000} | wc -c | tr -d ' '") == "20000"
    assert "NUL" in await run("echo \0")
    assert await run("echo $kept") == "yes"


@pytest.mark.parametrize("command", ["sleep 600; echo late", "while :; do :; done"])
async def test_a_timeout_keeps_the_output_the_shell_and_its_jobs(terminal, command, monkeypatch):
    monkeypatch.setattr(shell, "GRACE_SECONDS", 60)
    run = await terminal()
    await run("kept=yes; sleep 600 & job=$!")
    hub = run.mas.oxy_name_to_oxy["ssh_tools"]
    hub.command_timeout = 0.7
    assert await run(f"echo early; {command}") == "early\n[Stopped after 0.7 seconds.]"
    hub.command_timeout = 60
    assert await run("kill -0 $job && echo $kept") == "yes"


async def test_a_command_that_ignores_the_interrupt_is_killed(terminal, machine, monkeypatch):
    monkeypatch.setattr(shell, "GRACE_SECONDS", 0.1)
    run = await terminal()
    await run("trap '' INT")
    hub = run.mas.oxy_name_to_oxy["ssh_tools"]
    hub.command_timeout = 0.1
    assert "new shell" in await run("sleep 600")
    assert await machine.children[0].wait() == -9
    hub.command_timeout = 60
    assert (await run("echo back")).endswith("back")


async def test_output_is_bounded(terminal):
    output = await (await terminal())("seq 1 300000")
    assert output.startswith("1\n2\n") and output.endswith("\n300000")
    assert "bytes left out" in output and len(output) < 33_000


async def test_a_lost_shell_is_replaced_and_the_model_is_told(start, machine):
    commands = ["x=1; echo bye; exit", 'echo "[$x]"']
    llm = ScriptedLLM(replies=[*map(block, commands), "Done."])
    mas = await start(llm, oxy.ShellUseAgent(name="ops", auth_info=machine.auth))
    await mas.chat_with_agent({"query": "Go"})
    assert "bye" in (result := llm.requests[1][-1]["content"]) and "shell has exited" in result
    assert llm.requests[2][-1]["content"].endswith(f"{ssh.NEW_SHELL}\n[]")


async def test_the_longest_idle_shell_makes_room(terminal, monkeypatch):
    monkeypatch.setattr(ssh, "MAX_SHELLS", 2)
    run = await terminal()
    for conversation in "abac":
        await run("x=1", conversation)
    assert await run('echo "[$x]"', "a") == "[1]"
    assert (await run('echo "[$x]"', "b")).endswith("[]")


async def test_cancel_stops_the_command(terminal, machine):
    run = await terminal()
    await run("kept=yes")
    payload = {"callee": "ssh_tool", "group_id": "one", "current_trace_id": "slow"}
    payload["shell_command"] = "sh -c 'touch begun; exec sleep 600'"
    turn = asyncio.create_task(run.mas.chat_with_agent(payload))
    while not (machine.home / "begun").exists():
        await asyncio.sleep(0.01)
    await run.mas.cancel("slow")
    assert (await turn).state is OxyState.CANCELED
    assert await run("echo $kept") == "yes"


async def test_approved_commands_run_once_across_restarts(machine, storage_url):
    def system(*replies):
        agent = oxy.ShellUseAgent(name="ops", auth_info=machine.auth, needs_approval=True)
        return MAS(oxy_space=[ScriptedLLM(replies=replies), agent], storage=storage_url)

    def approval(paused):
        return {paused.extra["interrupts"][0]["id"]: APPROVE}

    async with system(block("echo a >> log"), block("echo b >> log")) as mas:
        paused = await mas.chat_with_agent({"query": "Go", "current_trace_id": "t"})
        assert not (machine.home / "log").exists()
        paused = await mas.resume("t", approval(paused))
    async with system("Done.") as mas:
        assert (await mas.resume("t", approval(paused))).output == "Done."
    assert (machine.home / "log").read_text() == "a\nb\n"


async def test_the_preset_uses_the_agents_login_beside_other_tools(start, machine):
    calculate = tool_call("calculate_expression", expression="6*7")
    llm = ScriptedLLM(replies=[block("echo hello"), calculate, "Run:\n```bash\nls\n```"])
    agent = oxy.ShellUseAgent(name="ops", auth_info=machine.auth, tools=["ssh_tools", "math_tools"])
    mas = await start(llm, preset_tools.ssh_tools, preset_tools.math_tools, agent)
    assert (await mas.chat_with_agent({"query": "Go"})).output == "Run:\n```bash\nls\n```"
    assert [r[-1]["content"].split()[-1] for r in llm.requests[1:]] == ["hello", "6*7=42"]
    assert "```shell" in llm.requests[0][0]["content"]
    assert await mas.call("ssh_tool", {"shell_command": "echo direct"}) == "direct"


async def test_users_get_the_shell_only_if_the_program_says_so(start, machine):
    keys = {"ann": "ann-key", "oncall": "oncall-key"}

    def ops(**fields):
        llm = ScriptedLLM(replies=[block("echo hello"), "Done."])
        return llm, oxy.ShellUseAgent(name="ops", auth_info=machine.auth, **fields)

    builder = oxy.ReActAgent(name="builder", tools=["ssh_tools"])
    for space in (ops(needs_approval=True), (ScriptedLLM(), make_ssh_tools(machine.auth), builder)):
        with pytest.raises(ConfigError, match="Users could reach 'ssh_tool'"):
            (await start(*space, storage="memory")).create_app(api_keys=keys)

    mas = await start(*ops(approvers=["oncall"]), storage="memory")
    mas.create_app(api_keys=keys)
    assert (await mas.chat_with_agent({"query": "Go"}, user="ann")).state.name == "PAUSED"
    llm, agent = ops(is_open_to_users=True)
    mas = await start(llm, agent, storage="memory")
    mas.create_app(api_keys=keys)
    await mas.chat_with_agent({"query": "Go"}, user="ann")
    assert llm.requests[1][-1]["content"].endswith("hello")


async def test_the_password_is_nowhere(start, machine, caplog, tmp_path):
    caplog.set_level(logging.DEBUG)
    password = machine.auth["password"]
    (machine.home / "notes").write_text(password)
    llm = ScriptedLLM(replies=[block("cat notes"), "Done."])
    agent = oxy.ShellUseAgent(name="ops", auth_info=machine.auth)
    mas = await start(llm, agent)
    events = [event async for event in mas.stream({"query": "Go"})]
    assert llm.requests[1][-1]["content"].endswith("***")
    assert password not in f"{events} {agent!r} {agent.model_dump()} {caplog.text}"
    (machine.home / "notes").unlink()
    assert password.encode() not in all_that_was_written(tmp_path)


@pytest.mark.parametrize("known", ["no file", "no entry", "another key"])
async def test_an_untrusted_host_is_refused(start, machine, known):
    other = asyncssh.generate_private_key("ssh-ed25519").export_public_key().decode()
    entry = f"[127.0.0.1]:{machine.auth['port']} {other}"
    machine.known_hosts.write_text(entry if known == "another key" else "")
    if known == "no file":
        machine.known_hosts.unlink()
    with pytest.raises(ConfigError, match=r"ssh-keyscan -p \d+ 127.0.0.1 >> ~/.ssh/known_hosts"):
        await start(make_ssh_tools(machine.auth))
    await start(make_ssh_tools(machine.auth | {"check_host_key": False}))


async def test_a_key_and_a_known_hosts_file_of_ones_own(start, machine, tmp_path):
    machine.key.write_private_key(tmp_path / "key", "pkcs8-pem", passphrase="sesame")
    auth = machine.auth | {"password": None, "key_filename": "key", "passphrase": "sesame"}
    auth["known_hosts"] = machine.known_hosts.rename(tmp_path / "hosts")
    mas = await start(make_ssh_tools(auth))
    assert await mas.call("ssh_tool", {"shell_command": "echo in"}) == "in"


async def test_bad_declarations_name_the_fix(start, machine, monkeypatch):
    with pytest.raises(ConfigError, match="refused the login"):
        await start(make_ssh_tools(machine.auth | {"password": "wrong"}))
    with pytest.raises(ConfigError, match=r"auth_info\.passwd") as error:
        oxy.ShellUseAgent(name="ops", auth_info={"hostname": "127.0.0.1", "passwd": "hunter2"})
    assert "hunter2" not in str(error.value)
    with pytest.raises(ConfigError, match="needs one auth_info"):
        await start(ScriptedLLM(), oxy.ShellUseAgent(name="ops"))
    with pytest.raises(ConfigError, match="make_ssh_tools"):
        await start(preset_tools.ssh_tools)
    fields = {"auth_info": machine.auth, "tools": ["ssh_tools"], "needs_approval": True}
    with pytest.raises(ConfigError, match="cannot reach"):
        await start(ScriptedLLM(), preset_tools.ssh_tools, oxy.ShellUseAgent(name="ops", **fields))
    monkeypatch.setitem(sys.modules, "asyncssh", None)
    monkeypatch.delitem(sys.modules, ssh.__name__)
    with pytest.raises(ConfigError, match=r"\[ssh\]"):
        await start(make_ssh_tools(machine.auth))


@pytest.mark.parametrize(
    ("reply", "command"),
    [
        ("Let me look: ```shell\r\nls\r\npwd\r\n``` It shows a.txt", "ls\npwd"),
        ("````shell\necho '```'\n````", "echo '```'"),
        ("```shell\nrm -r /tmp/cache", None),
        ("```shell\ncat > a.md <<E\n```py\nx\n```\nE\n```", None),
        (block("ls") + "\n" + block("pwd"), None),
        (block(""), None),
    ],
)
def test_only_one_whole_block_is_run(reply, command):
    parsed = parse_command(reply)
    assert parsed.state is (LLMState.TOOL_CALL if command else LLMState.ERROR_PARSE)
    assert command in (None, parsed.output)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.text("ab $'\"\n\t\\;", min_size=1).map(lambda text: f"x{text}x"), st.text("ab \n"))
def test_a_command_is_read_as_written(command, prose):
    assert parse_command(f"{prose}{block(command)}{prose}").output == command


async def test_each_of_a_team_has_its_own_shell(start, machine):
    def reply(messages):
        is_first = len(messages) == 2 and "Done." not in str(messages)
        return block("echo $$ >> shells") if is_first else "Done."

    agent = oxy.ShellUseAgent(name="ops", auth_info=machine.auth, team_size=2)
    await (await start(ScriptedLLM(replies=reply), agent)).call("ops", {"query": "Go"})
    assert len(set((machine.home / "shells").read_text().split())) == 2

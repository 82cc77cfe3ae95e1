import asyncio
import io
import os
import re
import signal
import sys
from pathlib import Path

import pexpect
import pytest

from oxygraph import Config, oxy
from oxygraph.nodes.files.delivery import deliver
from oxygraph.testing import Reply, ScriptedLLM, ScriptedServer, tool_call
from tests.cli import shop
from tests.cli.conftest import SHOP

FOOTNOTE = r"^(trace \S+|[\d,]+ tokens in.*)\n"


@pytest.fixture
def chat(start, capsys, monkeypatch):
    """`await chat(typed, *components)` gives what `start_cli_mode` has shown."""

    async def chat(typed, *components, first_query=None, whole=False):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        mas = await start(*(components or shop.oxy_space))
        await mas.start_cli_mode(first_query)
        shown = capsys.readouterr().out
        return shown if whole else re.sub(FOOTNOTE, "", shown, flags=re.M)

    return chat


async def test_shows_calls_and_keeps_the_conversation_until_exit(chat):
    shown = await chat("\nhistory\nEXIT\nship never\n", first_query="ship tea")
    assert shown.splitlines() == [
        "You: ship tea",
        '  → ship {"item":"tea"}',
        "  ← ship shipped tea",
        "clerk: Done: shipped tea",
        "",
        "You: ",
        "You: history",
        "clerk: Earlier: ship tea; Tool [ship] execution result: shipped tea",
        "",
        "You: EXIT",
    ]


async def test_delivered_files_are_saved_beside_what_is_there(chat):
    async def work(request):
        for file_name in ("../../report.md", "link.txt", "..", "nul.txt"):
            await deliver(request, file_name, b"New")
        return "Made."

    Path("downloads").mkdir()
    Path("downloads/report.md").write_text("Old")
    Path("downloads/link.txt").symlink_to("../outside.txt")
    shown = await chat("Go\nAgain\n", oxy.WorkflowAgent(name="bot", func_workflow=work))
    assert shown.count("Saved downloads/report-2.md (3 bytes)") == 2
    saved = {path.name: path.read_text() for path in Path("downloads").iterdir() if path.exists()}
    new = dict.fromkeys(("report-2.md", "link-2.txt", "file", "_nul.txt"), "New")
    assert saved == {"report.md": "Old", **new}


async def test_text_shows_before_the_reply_has_ended(start, capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    model = ScriptedLLM(replies=[Reply("first last", chunk_size=6, chunk_delay=600)])
    mas = await start(model, oxy.ChatAgent(name="agent"))
    Config.set_run_drain_seconds(0)
    chatting, shown = asyncio.create_task(mas.start_cli_mode("Hi")), ""
    while "agent: first" not in shown:
        await asyncio.sleep(0.01)
        shown += capsys.readouterr().out
    chatting.cancel()
    assert "last" not in shown


async def test_parallel_sub_agents_do_not_mix_their_words(chat):
    def reply(messages):
        query = messages[-1]["content"]
        if query == "Go":
            return f"{tool_call('helper', query='a')}\n{tool_call('helper', query='b')}"
        return "Both done" if "Tool" in query else Reply(query * 12, chunk_delay=0.04)

    master = oxy.ReActAgent(name="master", sub_agents=["helper"])
    shown = await chat("Go\n", ScriptedLLM(replies=reply), master, oxy.ChatAgent(name="helper"))
    assert "a" * 12 in shown and "b" * 12 in shown
    assert shown.count("Both done") == 1


async def test_an_answer_that_was_not_streamed_is_shown(chat):
    assert "flow: 42\n" in await chat("Hi\n", oxy.Workflow(name="flow", func_workflow=lambda _: 42))


async def test_text_of_a_broken_attempt_is_taken_back(chat):
    model = ScriptedLLM(replies=[Reply("Wrong start", cut=True), "Right"])
    shown = await chat("Hi\n", model, oxy.ChatAgent(name="agent"))
    assert "(agent takes that back.)\nagent: Right\n\n" in shown


async def test_a_failed_turn_does_not_end_the_chat(chat):
    shown = await chat("flaky\nHello\n")
    assert re.search("Failed: .*out of credit", shown) and "clerk: Hello" in shown


async def test_text_cannot_drive_the_terminal(chat):
    text = "\x1b[2J\x1b]0;title\x07\x9b1m\u202e[bold]:smile:[/oops]"
    shown = await chat(f"{text}\npay {text}\na\nask {text}\nx\nflaky {text}\n")
    assert all(line.isprintable() for line in shown.split("\n"))
    assert "clerk: \\u001b[2J" in shown and "[bold]:smile:[/oops]" in shown


async def test_a_programs_own_messages_are_shown_whatever_their_shape(chat):
    async def work(request):
        for message in ({"type": "stream", "content": "odd"}, {"progress": 1}):
            await request.send_message(message)
        return "end"

    shown = await chat("Hi\n", oxy.Workflow(name="flow", func_workflow=work))
    assert '  stream: odd\n  {"progress":1}\nflow: end' in shown


@pytest.mark.parametrize(
    ("typed", "answer", "effects"),
    [
        ("pay tea\n\nyes but less\nA\n", "shipped paid tea", ["paid tea"]),
        ("pay tea\nreject too dear\n", "A person rejected this call: too dear", []),
        ('pay tea\ne\n{oops\n{"item": "茶"}\n', "shipped paid 茶", ["paid 茶"]),
        ("ask size\n007\n", "'007'", []),
        ("ask size\nfalse\n", "False", []),
        ("listen x\nwarmer\ncolder\n\n", "warmer+colder", []),
    ],
)
async def test_pauses_are_answered_at_the_prompt(chat, typed, answer, effects):
    shown = await chat(typed)
    assert re.search(f"clerk: Done: .*{re.escape(answer)}\n", shown, re.S) and shown.count("→") == 1
    assert shop.effects() == effects


def test_a_paused_turn_is_taken_up_after_a_restart(cli):
    left = cli("chat", SHOP, typed="ship,pay tea\n")
    (trace_id,) = re.findall(r"--resume (\S+)", left.out)
    assert shop.effects() == ["tea"]
    resumed = cli("chat", SHOP, "--resume", trace_id, typed="approve\n")
    assert "Done: shipped tea, shipped paid tea" in resumed.out
    assert shop.effects() == ["tea", "paid tea"]
    later = cli("chat", SHOP, "--resume", trace_id, typed="history\n")
    assert "Earlier: ship,pay tea" in later.out


def test_ctrl_c_stops_a_piped_turn_and_a_killed_one_is_resumed(spawn, cli):
    child = spawn("chat", SHOP)
    child.type("wait first")
    child.until(Path("waiting-first").exists)
    child.send_signal(signal.SIGINT)
    child.expect("Stopped")
    child.type("ship,wait tea")
    child.until(Path("waiting-tea").exists)
    trace_id = re.findall(r"trace (\S+)", child.output)[-1]
    assert "still running" in cli("chat", SHOP, "--resume", trace_id).err
    child.kill()
    child.wait()
    Path("go").touch()
    resumed = cli("chat", SHOP, "--resume", trace_id, typed="history\n")
    assert "clerk: Done: shipped tea, went" in resumed.out
    assert re.search("Earlier: wait first; .*outcome is unknown.*; ship,wait tea", resumed.out)
    assert shop.effects() == ["tea"]


def test_ctrl_c_ends_a_piped_chat_that_waits_for_input(spawn):
    child = spawn("chat", SHOP, "--storage", "memory")
    child.expect("You: ")
    child.send_signal(signal.SIGINT)
    assert (child.wait(), child.output) == (0, "You: \n")


def test_in_a_real_terminal():
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    command = ["-m", "oxygraph", "chat", SHOP]
    with pexpect.spawn(sys.executable, command, env=environment, timeout=100) as terminal:
        for expected, keys in [
            ("You:", "wait tea\r"),
            ("→ wait", "\x03"),
            ("Stopped.*You:", "half a line\x03"),
            ("Ctrl-D.*You:", "pay tea\r"),
            ("eject", "e\r"),
            ("Arguments:", '\x7f\x7f bags"}\r'),  # edits the draft that is offered
            ("paid tea bags.*You:", "pay rent\r"),
            ("eject", "\x03"),
            ("Stopped.*You:", "\x04"),
        ]:
            terminal.expect(expected.encode())
            terminal.send(keys)
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 0
    assert shop.effects() == ["paid tea bags"]


async def test_each_answer_is_followed_by_its_usage(chat):
    async with ScriptedServer(["Hello."]) as server:
        price = {"input": 1000, "output": 1000}
        model = oxy.HttpLLM(name="default_llm", base_url=server.url, model_name="m", price=price)
        shown = await chat("Hi\n", model, oxy.ChatAgent(name="agent"), whole=True)
    asked, dollars = re.search(r"^(\d+) tokens in, 2 out · \$(\S+)$", shown, re.M).groups()
    assert float(dollars) == pytest.approx((int(asked) + 2) / 1000)

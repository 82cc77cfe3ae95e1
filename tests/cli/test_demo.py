import re
import shutil
import signal
import site
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import httpx
import pytest
from uv import find_uv_bin

from oxygraph.demo import script
from oxygraph.server.page.markdown import parse
from oxygraph.testing import Reply, ScriptedServer, tool_call
from tests.support.paths import ROOT

NOTES = Path("local_file/note.txt")
FIRST_LINE = r"\[\d{4}-\d\d-\d\d \d\d:\d\d\] team standup at 3 PM in room 618\n"


@pytest.fixture(autouse=True)
def unimported(monkeypatch):
    """The demo chooses its model as it is imported."""
    monkeypatch.delitem(sys.modules, "oxygraph.demo", raising=False)


def test_the_installed_wheel_runs_the_demo_beside_a_users_server_and_nodes(spawn, tmp_path):
    def uv(*arguments):
        subprocess.run([find_uv_bin(), "--quiet", *map(str, arguments)], check=True)

    source, venv, home = tmp_path / "source", tmp_path / "venv", tmp_path / "home"
    for folder in ("oxygraph", "nodes", "graphs", "server"):
        shutil.copytree(ROOT / folder, source / folder, symlinks=True)
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, source)
    uv("build", "--wheel", "--python", sys.executable, source)
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, "--no-deps", *source.glob("dist/*.whl"))
    shutil.rmtree(source)
    # The dependencies are borrowed, for speed. That does not bring the editable install along.
    (packages,) = venv.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    home.mkdir()
    for name in ("server.py", "nodes.py", "graphs.py"):
        (home / name).write_text("raise SystemExit('a module of the user was imported')")

    child = spawn("demo", "--port", 0, program=[venv / "bin/oxygraph"], cwd=home)
    with httpx.Client(base_url=child.url(), timeout=60, trust_env=False) as client:
        assert re.fullmatch(FIRST_LINE, (home / NOTES).read_text())
        assert "<html" in client.get("/", follow_redirects=True).text
        assert "618" in client.post("/chat", json={"query": "Show my memos"}).json()["answer"]
    assert re.search(
        "scripted model.*→ note_agent.*→ get_current_time.*→ add_memo", child.output, re.S
    )
    child.send_signal(signal.SIGINT)
    assert child.wait() == 0


def test_the_scripted_model_handles_what_people_type(cli, monkeypatch):
    paced = script.reply
    monkeypatch.setattr(script, "reply", lambda messages: replace(paced(messages), chunk_delay=0))
    turns = {
        "Read my memos back": "You have no memos yet",
        "Could you please remind me to buy milk & eggs": r"Saved: \[.*\] buy milk & eggs",
        "帮我记一下：明天开会": r"Saved: \[.*\] 明天开会",
        "save a memo": "What should it say",
        "What did I save?": "Your memos:\n\n- .*eggs\n- .*明天开会",
        "what time is it?": r"20\d\d-",
        "Delete my notes": "I understand only",
        "Who are you?": "I understand only.*scripted model",
    }
    _, *shown, _ = cli("chat", "oxygraph.demo", typed="\n".join(turns)).out.split("You: ")
    for turn, answer in zip(shown, turns.values(), strict=True):
        assert re.search(f"master_agent: {answer}", turn, re.S)
    assert len(NOTES.read_text(encoding="utf-8").splitlines()) == 2


def write_dotenv(url):
    Path(".env").write_text(
        f"DEFAULT_LLM_API_KEY=sk-secret\nDEFAULT_LLM_BASE_URL={url}\nDEFAULT_LLM_MODEL_NAME=big\n"
    )


def test_a_real_model_comes_from_dotenv(spawn):
    with ScriptedServer(lambda messages: script.reply(messages).text) as server:
        write_dotenv(server.url)
        child = spawn("demo", "--port", 0)
        child.url()
    assert re.fullmatch(FIRST_LINE, NOTES.read_text())
    assert server.headers[0]["Authorization"] == "Bearer sk-secret"
    assert "the model big" in child.output and "scripted" not in child.output


async def test_a_second_start_saves_nothing_and_memos_are_read_back_as_written():
    from oxygraph import demo

    memos = ["2*3*4", "call __init__ in `a``b` *now*", r"[a](http://b) &amp; C:\*"]
    NOTES.parent.mkdir()
    saved = "".join(f"[2020-01-01 10:00] {memo}\n" for memo in [demo.FIRST_MEMO, *memos])
    NOTES.write_text(saved)
    async with demo.mas as mas:
        await demo.save_first_memo(mas.manager)
    assert NOTES.read_text() == saved

    def text_of(node):
        return node if isinstance(node, str) else "".join(map(text_of, node[2:]))

    _, (_, _, *items) = parse(demo.tools.read_memos())
    assert [text_of(item) for item in items] == saved.splitlines()


def test_a_model_that_refuses_ends_the_demo(cli):
    with ScriptedServer([Reply("Bad key sk-secret", status=401)]) as server:
        write_dotenv(server.url)
        status, out, err = cli("demo", "--port", 0)
    assert status == 1 and "401" in out and "not saved" in err
    assert "sk-secret" not in out + err


def test_a_partly_set_model_names_what_is_missing(cli):
    write_dotenv("")
    status, _, err = cli("demo", "--port", 0)
    assert status == 1 and "DEFAULT_LLM_BASE_URL" in err and "DEFAULT_LLM_API_KEY" not in err


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        (None, "wrote nothing"),
        ({"time": "2020-01-01 10:00", "text": "team standup at 3 PM in room 618"}, "wrote nothing"),
        ({"time": "%Y-%m-%d noon", "text": "team standup at 3 PM in room 618"}, "the real time"),
        ({"time": "%Y-%m-%d %H:%M", "text": "The memo"}, "not the memo"),
    ],
)
def test_the_demo_does_not_take_the_model_s_word(cli, written, fault):
    NOTES.parent.mkdir()
    NOTES.write_text("old\n")
    written = written and written | {"time": time.strftime(written["time"])}
    writing = [tool_call("add_memo", **written)] if written else []
    replies = [tool_call("note_agent", query="Save it."), *writing, "Saved!", "Saved!"]
    with ScriptedServer(replies) as server:
        write_dotenv(server.url)
        status, out, err = cli("demo", "--port", 0)
    assert status == 1 and fault in err and "The memos are in" not in out

"""Code runs among the files, and nothing that it leaves leads outside."""

import asyncio
import os
import shutil
from pathlib import Path

import pytest

from oxygraph import OxyState, oxy, preset_tools
from oxygraph.errors import ConfigError
from oxygraph.nodes.sandbox import Outcome, Runner
from oxygraph.nodes.workspace.draft import folders_home
from oxygraph.testing import ScriptedLLM
from tests.support.workspace import clerk, edit, listed, read, search, shell, stored, turn, write

needs_sandbox = pytest.mark.skipif(not shutil.which("bwrap"), reason="It needs bubblewrap.")


class Scripted(Runner):
    """Does to the folder what a container could that has it mounted."""

    def __init__(self, **actions):
        self.actions = actions

    async def run(self, command, folder, *, timeout, stdin=""):
        result = self.actions[command[-1]](folder)
        return Outcome(0, str(await result if asyncio.iscoroutine(result) else result or ""), "")


@needs_sandbox
async def test_code_and_tools_share_the_files(start):
    mas = await start(*clerk())
    Path("in.txt").write_text("20\n")
    code = "open('out/n.txt', 'w').write(str(int(open('in.txt').read()) + 1)); raise SystemExit(3)"
    first = await turn(
        mas,
        shell("mkdir out && echo 'echo 1' > run && chmod +x run"),
        ["run_python", {"code": code}],
        attachments=["in.txt"],
    )
    failed = "[Exit code 3.]\n[Written: out/n.txt.]\n[Correct the code, and call run_python again.]"
    assert first.output == ["[Written: run.]", failed]
    steps = edit("run", "1", "2"), shell("./run; rm in.txt"), read("out/n.txt"), listed()
    assert (await turn(mas, *steps, after=first)).output[1:] == [
        "2\n[Deleted: in.txt.]",
        "21",
        "out/n.txt (2 bytes)\nrun (7 bytes)",
    ]
    assert not os.listdir(folders_home())


@needs_sandbox
async def test_an_agent_that_runs_code_is_shown_no_row_of_a_large_table(start):
    Path("Sales.CSV").write_text("id,amount\n" + "1,777\n" * 5000, encoding="utf-8-sig")
    llm = ScriptedLLM(replies=["Seen."])
    analyst = oxy.ReActAgent(name="analyst", tools=["workspace_tools"])
    mas = await start(llm, preset_tools.workspace_tools, analyst)
    await mas.chat_with_agent({"query": "The total?", "attachments": ["Sales.CSV"]})
    sent = llm.requests[0][-1]["content"]
    assert "first line is 'id,amount'" in sent and "run_python" in sent and ",777" not in sent


@needs_sandbox
async def test_commands_at_once_lose_nothing(start):
    mas = await start(*clerk())
    done = await turn(mas, [shell(f"echo {n} >> log") for n in range(3)], read("log"))
    assert sorted(done.output[1].split()) == ["0", "1", "2"]


async def test_a_change_to_one_file_stores_only_that(start):
    def fill(folder):
        for number in range(300):
            (folder / str(number)).write_text(f"{number:04}" * 100)

    runner = Scripted(fill=fill, change=lambda folder: (folder / "7").write_text("y" * 400))
    mas = await start(*clerk(runner=runner))
    first = await turn(mas, shell("fill"))
    before, _ = await stored(mas)
    second = await turn(mas, shell("change"), after=first)
    after, _ = await stored(mas)
    assert len(after) == len(before) + 2 and sum(after) - sum(before) < 600  # and the turn's list
    _, call = await mas.storage.calls.of_trace(second.oxy_request.current_trace_id)
    changed = call.recorded_response().extra["workspace"]
    assert changed == {"written": ["7"], "deleted": [], "count": 1}


async def test_nothing_left_behind_leads_outside(start, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (secret := outside / "secret").write_text("private")

    def litter(folder):
        shutil.rmtree(folder / "d")
        (folder / "d").symlink_to(outside)
        (folder / "soft").symlink_to(secret)
        (folder / "hard").hardlink_to(secret)
        os.mkfifo(folder / "pipe")
        (folder / os.fsdecode(b"\xff")).touch()
        (folder / "twin").hardlink_to(folder / "own")
        (folder / "own").chmod(0)
        inner = os.open(folder, os.O_RDONLY)
        for _ in range(1200):
            os.mkdir("deep", dir_fd=inner)
            outer, inner = inner, os.open("deep", os.O_RDONLY, dir_fd=inner)
            os.close(outer)
        os.close(inner)

    runner = Scripted(litter=litter, show=lambda folder: (folder / "twin").read_text())
    mas = await start(*clerk(runner=runner))
    over = [write(path, "overwritten") for path in ("d/secret", "soft", "hard", "pipe", "own")]
    steps = (
        write("d/secret", "mine"),
        write("own", "kept"),
        shell("litter"),
        search("private"),
        *over,
    )
    done = await turn(mas, *steps, shell("show"))
    assert "Not kept" in done.output[2] and done.output[3] == "No line has those words."
    assert done.output[-1] == "kept"
    assert secret.read_text() == "private" and os.listdir(outside) == ["secret"]
    assert not os.listdir(folders_home())


async def test_a_command_past_a_quota_changes_nothing(start):
    def sparse(folder):
        (folder / "a").write_text("changed")
        with (folder / "huge").open("wb") as file:
            file.truncate(2**40)

    runner = Scripted(
        sparse=sparse,
        many=lambda folder: [(folder / str(n)).touch() for n in range(9)],
        show=lambda folder: [path.read_text() for path in folder.iterdir()],
    )
    mas = await start(*clerk(runner=runner, max_files=5))
    done = await turn(mas, write("a", "kept"), shell("sparse"), shell("many"), shell("show"))
    assert "max_file_bytes" in done.output[1] and "max_files" in done.output[2]
    assert done.output[3] == "['kept']"


async def test_a_cancelled_command_changes_nothing(start):
    has_written = asyncio.Event()

    async def hang(folder):
        (folder / "a").write_text("half")
        has_written.set()
        await asyncio.Future()

    mas = await start(*clerk(runner=Scripted(hang=hang)))
    running = asyncio.create_task(
        turn(mas, write("a", "whole"), shell("hang"), current_trace_id="t")
    )
    await has_written.wait()
    await mas.cancel("t")
    assert (await running).state is OxyState.CANCELED
    assert (await turn(mas, read("a"), from_trace_id="t")).output == ["whole"]


async def test_without_a_sandbox_it_does_not_start(start, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(ConfigError, match=r"bubblewrap.*runs_code=False"):
        await start(*clerk())


@needs_sandbox
async def test_the_model_is_told_what_was_not_kept(start):
    mas = await start(*clerk(max_stored_bytes=3))
    done = await turn(mas, shell("ln -s a link"), shell("echo printed; echo long > a"))
    assert done.output[0] == "[Not kept, being no plain file with a usable name: link.]"
    assert done.output[1].startswith("printed\nWith their earlier versions")

"""What SQLite has on disk when a turn is acknowledged or a tool acts, and who may read it."""

import asyncio
import errno
import os
import shutil
import sqlite3
import stat
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from oxygraph import MAS, OxyState, oxy
from oxygraph.errors import StorageError
from oxygraph.runtime.spec import RunSpec
from oxygraph.storage import wal
from oxygraph.testing import ScriptedLLM, tool_call

pytestmark = pytest.mark.sqlite_only


class Disk:
    """Keeps only what has been synced, as a disk does through a power cut."""

    def __init__(self, folder):
        self.folder, self.synced, self.syncs = folder, {}, 0
        self.is_fast, self.is_broken = threading.Event(), False
        self.is_fast.set()

    def sync(self, file):
        names = ("test.db", "test.db-wal")
        content = {name: (self.folder / name).read_bytes() for name in names}
        assert self.is_fast.wait(30)
        if self.is_broken:
            raise OSError(errno.EIO, "Input/output error")
        self.synced, self.syncs = content, self.syncs + 1

    def after_power_cut(self, name):
        (folder := self.folder / name).mkdir()
        for file, content in self.synced.items():
            (folder / file).write_bytes(content)
        return f"sqlite:///{folder}/test.db"


@pytest.fixture
def disk(tmp_path, monkeypatch):
    monkeypatch.setattr(wal, "_sync_file", (disk := Disk(tmp_path)).sync)
    return disk


def echo():
    return oxy.Workflow(name="echo", func_workflow=lambda request: request.get_query())


async def test_a_power_cut_loses_no_turn_that_was_accepted_or_answered(start, disk):
    mas = await start(echo())
    run = await mas.manager.submit(RunSpec("echo", {"query": "Hi"}))
    accepted = disk.after_power_cut("accepted")
    await mas.manager.wait(run)
    answered = disk.after_power_cut("answered")
    assert (await (await start(echo(), storage=accepted)).resume(run.trace_id)).output == "Hi"
    trace = await (await start(echo(), storage=answered)).trace(run.trace_id)
    assert trace.state is OxyState.COMPLETED


async def test_a_power_cut_in_a_tool_repeats_no_earlier_call(start, disk):
    effects, cuts = [], []

    async def step(label: str):
        effects.append(label)
        cuts.append(disk.after_power_cut(f"cut {len(cuts)}"))

    def system(*replies):
        tool = oxy.FunctionTool(name="step", func_process=step)
        return ScriptedLLM(replies=[*replies]), tool, oxy.ReActAgent(name="bot", tools=["step"])

    calls = [tool_call("step", label=label) for label in ("pay", "ship")]
    mas = await start(*system(*calls, "Done"))
    await mas.chat_with_agent({"query": "Go", "current_trace_id": "t"})
    assert (await (await start(*system("Done"), storage=cuts[1])).resume("t")).output == "Done"
    assert effects == ["pay", "ship", "ship"]


async def test_a_slow_disk_stalls_no_reader_and_turns_share_its_syncs(start, disk):
    mas = await start(echo())
    disk.is_fast.clear()
    turns = asyncio.gather(*(mas.manager.submit(RunSpec("echo", {"query": ""})) for _ in range(50)))
    while sum((await mas.storage.runs.count_active()).values()) < 50:
        await asyncio.sleep(0.01)
    assert not turns.done()
    disk.is_fast.set()
    await turns
    assert disk.syncs < 10


async def test_nothing_is_acknowledged_and_no_tool_acts_while_syncs_fail(start, disk):
    effects = []

    async def workflow(request):
        await request.call(callee="pay", arguments={})
        disk.is_broken = True
        await request.call(callee="pay", arguments={})

    tool = oxy.FunctionTool(name="pay", func_process=lambda: effects.append("pay"))
    mas = await start(tool, oxy.WorkflowAgent(name="flow", func_workflow=workflow, tools=["pay"]))
    with pytest.raises(StorageError, match="Input/output error"):
        await mas.chat_with_agent({"query": ""})
    assert effects == ["pay"]
    disk.is_broken = False
    await mas.storage.database.probe()


async def test_the_log_is_restarted_and_loses_nothing(start, tmp_path):
    mas = await start()
    documents = mas.storage.documents("kind")
    for number in range(40):
        await documents.put(str(number), os.urandom(2**19))
    assert (tmp_path / "test.db-wal").stat().st_size < 2 * wal.LOG_BYTES
    assert len(await documents.items()) == 40


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has such locks")
async def test_reading_the_files_does_not_let_another_process_delete_the_log(start, tmp_path):
    mas = await start(echo())
    await (await start(echo())).close()
    for file in tmp_path.glob("test.db*"):
        if file.is_file():
            file.read_bytes()
    visit = "import sqlite3; c = sqlite3.connect('test.db'); c.execute('SELECT * FROM oxy_runs')"
    await asyncio.to_thread(subprocess.run, [sys.executable, "-c", f"{visit}; c.close()"])
    await mas.chat_with_agent({"query": "Hi"})
    for ending in ("", "-wal"):  # all that a kill leaves
        shutil.copy(f"test.db{ending}", f"left.db{ending}")
    with closing(sqlite3.connect("left.db")) as left:
        assert left.execute("SELECT count(*) FROM oxy_runs").fetchall() == [(1,)]
    await mas.close()
    assert not Path("test.db-wal").exists()


def modes(folder):
    paths = (Path(folder), *Path(folder).rglob("*"))
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in paths}


async def test_our_files_are_private_even_if_an_earlier_release_left_them_open():
    async with MAS(oxy_space=[echo()]):
        assert set(modes("cache_dir").values()) == {0o600, 0o700}
    Path("cache_dir/app.log.1").touch()
    for name in ("oxygraph.db", "app.log", "app.log.1"):
        Path("cache_dir", name).chmod(0o644)
    async with MAS(oxy_space=[echo()]):
        assert set(modes("cache_dir").values()) == {0o600, 0o700}
    Path("cache_dir/oxygraph.db").chmod(0o660)
    async with MAS(oxy_space=[echo()]):
        assert modes("cache_dir")["oxygraph.db-wal"] == 0o660

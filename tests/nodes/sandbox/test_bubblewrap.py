"""What a command sees, what it may use, and what it leaves behind."""

import asyncio
import os
import random
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from oxygraph import BubblewrapRunner, Outcome
from oxygraph.errors import CallFailed, ConfigError


def test_a_command_s_changes_come_back_and_other_files_are_not_touched(host):
    host.shell(
        "mkdir -p gone/deep dir; for f in same edited file gone/deep/x; do echo 1 > $f; done"
    )
    same = (host.folder / "same").stat()
    outcome = host.shell(
        "echo 2 > edited; rm -r gone dir file; echo 3 > dir; mkdir file; echo 'echo 4' > file/run;"
        "chmod 4700 file/run; chmod 0 edited file; ln -s /usr/bin link; mkfifo pipe;"
        "echo out > /dev/stdout; echo err >&2; exit 3"
    )
    assert outcome == Outcome(3, "out\n", "err\n")
    found = {str(path.relative_to(host.folder)): path for path in host.folder.rglob("*")}
    assert found.keys() == {"same", "edited", "dir", "file", "file/run"}
    assert found["edited"].read_text() == "2\n" and found["dir"].read_text() == "3\n"
    assert found["file/run"].stat().st_mode & 0o7777 == 0o755
    assert {path.stat().st_uid for path in found.values()} == {host.user}
    assert found["same"].stat().st_ctime_ns == same.st_ctime_ns
    assert host.shell("file/run").stdout == "4\n"


def test_it_has_no_file_variable_or_network_of_the_host_s(host, tmp_path):
    (tmp_path / "secret").write_text("host-secret")
    (host.folder / "link").symlink_to(tmp_path / "secret")
    with socket.create_server(("127.0.0.1", 0)) as server:
        outcome = host.python(f"""
import os, socket
assert not any(map(os.path.lexists, ["link", {str(tmp_path)!r}, {__file__!r}]))
assert "host-secret" not in str(os.environ) and os.getuid()
assert not any(os.access(path, os.W_OK) for path in ("/", "/dev", os.__file__))
assert socket.socket().connect_ex({server.getsockname()})
assert [name for name in os.listdir("/proc") if name.isdigit()] == ["1", str(os.getpid())]
""")
    assert outcome == Outcome(0, "", "")


def test_memory_is_limited_for_one_process_and_for_all_together(host):
    assert "MemoryError" in host.python("b'x' * 2**26", memory_mib=40).stderr
    hold = "python -c \"import time; x = b'x' * 2**24; time.sleep(60)\" &"
    outcome = host.shell(f"{hold * 3} wait", memory_mib=40)
    assert outcome == Outcome(-1, "", "Stopped for using more than 40 MiB of memory.")
    forks = "import os, time; x = b'x' * 2**24; os.fork(); os.fork(); time.sleep(0.1)"
    assert host.python(forks, memory_mib=40).code == 0  # shared pages count once


def test_memory_that_could_not_be_counted_is_refused(host):
    outcome = host.python("""
import ctypes, mmap, os
for attempt in (lambda: os.memfd_create("x"), lambda: mmap.mmap(-1, 9), lambda: os.write(0, b"x")):
    try:
        attempt()
    except OSError:
        print("refused")
print(ctypes.CDLL(None).unshare(0x10000000))
""")
    assert outcome.stdout == "refused\n" * 3 + "-1\n"


def test_processes_are_limited(host):
    code = "import subprocess\nfor n in range(9): subprocess.Popen(['sleep', '60']); print(n)"
    outcome = host.python(code, processes=4)
    assert outcome.stdout.split() == ["0", "1", "2"] and "BlockingIOError" in outcome.stderr


def test_what_is_written_is_limited(host):
    fill = "for n in 1 2 3; do head -c 500000 /dev/zero > $n; done"
    assert host.shell(f"cd /tmp; {fill}", disk_mib=1).stderr.count("No space left") == 1
    assert host.shell(fill, disk_mib=1).stderr.count("No space left") == 1
    assert 10**6 <= sum(path.stat().st_size for path in host.folder.iterdir()) <= 2**20
    for command, cause in (
        ("truncate -s 900K a b c", "grew by more than 1 MiB"),
        ("ln 1 a; ln 1 b; ln 1 c", "grew by more than 1 MiB"),
        ("touch $(seq 10 20)", "more than 5 new files"),
        ("cd /tmp; touch $(seq 10 20); sleep 60", "Stopped for making more than 5 files"),
    ):
        outcome = host.shell(command, disk_mib=1, files=5)
        assert outcome.code == -1 and cause in outcome.stderr
        assert sorted(os.listdir(host.folder)) == ["1", "2", "3"]


def test_output_is_limited(host):
    said = host.shell("seq 200000").stdout
    assert len(said) < 33_000 and said.endswith("200000\n") and "bytes left out" in said


class Sleepers:
    """A command with a job in a session of its own. They are known by how long they sleep."""

    def __init__(self):
        self.seconds = f"60.{random.getrandbits(60)}"
        self.command = f"touch mark; setsid sleep {self.seconds} & sleep {self.seconds}"

    def __len__(self):
        count = 0
        for file in Path("/proc").glob("[0-9]*/cmdline"):
            with suppress(OSError):
                count += file.read_bytes() == f"sleep\0{self.seconds}\0".encode()
        return count

    def wait_for(self, count):
        deadline = time.monotonic() + 30
        while len(self) != count:
            assert time.monotonic() < deadline
            time.sleep(0.02)


def test_no_process_outlasts_an_exit_a_timeout_or_a_kill(host):
    sleepers = Sleepers()
    outcome = host.shell(sleepers.command, timeout=0.2)
    assert outcome == Outcome(-1, "", "Timed out after 0.2 seconds.") and not sleepers
    assert host.shell(f"{sleepers.command} & rm -f mark").code == 0 and not sleepers

    host.send("run_command", f"touch killed; {sleepers.command}")
    sleepers.wait_for(2)
    with host:
        host.kill()
    sleepers.wait_for(0)
    assert not (host.folder / "killed").exists()


async def test_a_cancel_leaves_no_process_no_change_and_no_open_file(tmp_path):
    runner, sleepers = BubblewrapRunner(at_once=1), Sleepers()
    await runner.check()
    opened = len(os.listdir("/proc/self/fd"))
    calls = [runner.run_command(sleepers.command, tmp_path, timeout=60) for _ in range(2)]
    running, waiting = map(asyncio.create_task, calls)
    await asyncio.to_thread(sleepers.wait_for, 2)
    for task, left in ((waiting, 2), (running, 0)):
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        assert len(sleepers) == left
    assert not (tmp_path / "mark").exists() and len(os.listdir("/proc/self/fd")) <= opened


async def test_a_named_python_brings_its_packages_and_not_the_project_around_it(tmp_path):
    project, folder = tmp_path / "project", tmp_path / "work"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", project], check=True)
    [packages] = project.glob("lib/*/site-packages")
    for path in (project / "src", folder):
        path.mkdir()
    for path in (packages / "installed.py", project / "src/editable.py", project / ".env"):
        path.touch()
    (packages / "project.pth").write_text(f"{project}\n{project / 'src'}\n")
    (folder / "beside.py").touch()
    code = f"import installed, beside, os; print(os.path.exists('{project}/.env')); import editable"

    runner = BubblewrapRunner(python=project / "bin/python")
    outcome = await runner.run_python(code, folder, timeout=60)
    assert outcome.stdout == "False\n" and "No module named 'editable'" in outcome.stderr
    runner = BubblewrapRunner(python=project / "bin/python", read_only=[project / "src"])
    assert await runner.run_python(code, folder, timeout=60) == Outcome(0, "False\n", "")


async def test_a_project_among_the_system_s_files_is_hidden(tmp_path, monkeypatch):
    monkeypatch.chdir("/usr/lib/apt")
    runner = BubblewrapRunner(python="/usr/bin/python3")
    assert await runner.run_command("ls /usr/lib/apt", tmp_path, timeout=60) == Outcome(0, "", "")


async def test_an_analyst_s_libraries_work_within_the_default_limits(tmp_path):
    pytest.importorskip("matplotlib")
    code = """
import multiprocessing, numpy, pandas
table = pandas.DataFrame(numpy.ones((20_000, 2)) @ numpy.eye(2))
table.plot().figure.savefig("chart.png")
with multiprocessing.Pool(2) as pool:
    print(pool.map(int, table.sum()))
"""
    outcome = await BubblewrapRunner().run_python(code, tmp_path, timeout=120)
    assert (outcome.code, outcome.stdout) == (0, "[20000, 20000]\n"), outcome.stderr
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")


async def test_bad_input_is_refused_with_its_cause(tmp_path):
    for fields in ({"memory_mib": 0}, {"processes": "4"}, {"read_only": "data"}):
        with pytest.raises(ConfigError, match=next(iter(fields))):
            BubblewrapRunner(**fields)
    for fields, cause in (
        ({"python": "missing"}, "does not run as a Python"),
        ({"read_only": ["missing"]}, "does not exist"),
        ({"memory_mib": 1}, "Raise the runner's limits"),
    ):
        with pytest.raises(ConfigError, match=cause):
            await BubblewrapRunner(**fields).check()
    runner = BubblewrapRunner()
    for command, cause in ((["echo", "\0"], "null byte"), ([], "is empty")):
        with pytest.raises(CallFailed, match=cause):
            await runner.run(command, tmp_path, timeout=60)
    outcome = await runner.run(["--version"], tmp_path, timeout=60)
    assert outcome.code == 127 and "Cannot start '--version'" in outcome.stderr

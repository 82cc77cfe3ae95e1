"""One command in one new sandbox, from its start until the last of its processes has gone."""

import json
import os
import platform
import selectors
import socket
import subprocess
import threading
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from oxygraph.errors import CallFailed
from oxygraph.nodes.sandbox import copying, seccomp, system_calls, usage
from oxygraph.nodes.sandbox.runner import Outcome
from oxygraph.nodes.sandbox.view import View
from oxygraph.nodes.tools.bounded_output import BoundedOutput

_NOBODY = 65534
_TICK = 0.02  # seconds between two measurements
_START_SECONDS = 60

# There is no /dev/zero, whose shared mappings would not be counted. /dev/full reads the same.
_DEVICES = """
    --dir /dev --dev-bind /dev/null /dev/null --dev-bind /dev/full /dev/zero
    --dev-bind /dev/urandom /dev/urandom --symlink urandom /dev/random --symlink /tmp /dev/shm
    --symlink /proc/self/fd /dev/fd --symlink fd/0 /dev/stdin
    --symlink fd/1 /dev/stdout --symlink fd/2 /dev/stderr
"""
# The first process watches ours. --die-with-parent could leave a half-made sandbox behind.
_APART = """
    --unshare-user --unshare-pid --unshare-net --unshare-ipc --unshare-uts --unshare-cgroup-try
    --hostname sandbox --as-pid-1 --new-session --cap-drop ALL --proc /proc
"""


class NoSandbox(CallFailed):
    """bwrap could not make a sandbox. The command has not run."""


@dataclass(frozen=True)
class Bounds:
    """What one command may use. Sizes are in bytes."""

    seconds: float
    memory: int
    disk: int
    files: int
    processes: int


@cache
def _first_process() -> str:
    return Path(__file__).with_name("first_process.py").read_text(encoding="utf-8")


class Job:
    """`run` blocks, so it needs a thread. Setting `cancelled` ends it, and keeps no change."""

    def __init__(self, bwrap: str, view: View, bounds: Bounds, folder: Path) -> None:
        self.cancelled = threading.Event()
        self._bwrap, self._view, self._bounds, self._folder = bwrap, view, bounds, folder
        self._user = _NOBODY if os.getuid() == 0 else 0  # 0 keeps this process's user
        self._closing = ExitStack()
        self._output: dict[int, BoundedOutput] = {}
        self._first: int | None = None  # a descriptor, which unlike an id is never another's

    def run(self, command: list[str], stdin: bytes) -> Outcome:
        """Runs the command, and copies its changes to the folder."""
        bounds, files = self._bounds, copying.listing(self._folder)
        left_out: list[str] = []
        with self._closing:
            line = self._start(command, stdin, copying.size_of(files, os.sysconf("SC_PAGE_SIZE")))
            try:
                if mounts := self._mounts(line):
                    before = copying.copy_in(self._folder, files, mounts[0], self._user)
                    line.send(b".")
                    stopped = self._watch(*mounts, bounds.files + len(files))
            finally:
                line.close()
                self._end()
            stdout, stderr = map(str, self._output.values())
            if not mounts:
                raise NoSandbox(f"The sandbox did not start. {stderr}".strip())
            try:
                if not self.cancelled.is_set():
                    left_out = copying.copy_back(
                        mounts[0], before, self._folder, bounds.disk, bounds.files
                    )
            except copying.NotKept as cause:
                stopped = f"{stopped} No change was kept, since {cause}.".lstrip()
        if stopped:
            return Outcome(-1, stdout, f"{stderr}\n{stopped}".lstrip(), left_out)
        return Outcome(self._process.returncode, stdout, stderr, left_out)

    def _start(self, command: list[str], stdin: bytes, size: int) -> socket.socket:
        view, bounds, user = self._view, self._bounds, self._user
        room = size + bounds.disk
        with ExitStack() as theirs:
            line, far = socket.socketpair()
            self._closing.enter_context(line)
            theirs.enter_context(far)
            info, tell = self._pipe(self._closing, theirs)
            wait, go = self._pipe(theirs, self._closing)
            stdout, stderr = (self._pipe(self._closing, theirs) for _ in range(2))
            self._output = {stdout[0]: BoundedOutput(), stderr[0]: BoundedOutput()}
            host = system_calls.open_process(os.getpid())
            theirs.callback(os.close, host)
            rules = _file_of(seccomp.program(platform.machine()), theirs)

            words: list[object] = [self._bwrap, *_APART.split(), *_DEVICES.split()]
            words += ["--seccomp", rules, "--info-fd", tell]
            if user:  # the first process needs these to stop being root, and then loses them
                words += ["--userns-block-fd", wait, "--cap-add", "CAP_SETUID"]
                words += ["--cap-add", "CAP_SETGID"]
            words += ["--perms", "0777", "--size", bounds.disk, "--tmpfs", "/tmp", *view.options]
            words += ["--dir", Path(view.workspace).parent]
            words += ["--perms", "0777", "--size", room, "--tmpfs", view.workspace]
            words += ["--remount-ro", "/", "--chdir", view.workspace]
            words += [view.python, "-I", "-S", "-c", _first_process()]
            words += [far.fileno(), host, user, bounds.memory, room, bounds.processes, *command]
            self._process = subprocess.Popen(
                list(map(str, words)),
                stdin=_file_of(stdin, theirs),
                stdout=stdout[1],
                stderr=stderr[1],
                # With `info` it has a reader for `tell`, even if this process has just died.
                pass_fds=[far.fileno(), host, rules, info, tell, wait],
                env=view.environment,
                start_new_session=True,
            )
        try:
            self._admit(info, go)
        except OSError as error:
            with suppress(BrokenPipeError):
                os.write(go, b".")
            self._end()
            _, stderr_text = map(str, self._output.values())
            raise NoSandbox(f"The sandbox did not start. {stderr_text or error}") from None
        return line

    def _pipe(self, reader: ExitStack, writer: ExitStack) -> tuple[int, int]:
        ends = os.pipe()
        for end, owner in zip(ends, (reader, writer), strict=True):
            owner.callback(os.close, end)
            if self._user:  # or the command could not open /dev/stdout
                os.fchmod(end, 0o666)
        return ends

    def _admit(self, info: int, go: int) -> None:
        """Learns which the first process is. As root, gives its namespace a second user."""
        said = b""
        while b"}" not in said and (more := os.read(info, 4096)):
            said += more
        if b"}" not in said:
            return
        pid = json.loads(said)["child-pid"]
        with suppress(ProcessLookupError):
            self._first = system_calls.open_process(pid)
            self._closing.callback(os.close, self._first)
        if self._user:
            for name, own in (("uid_map", 0), ("gid_map", os.getgid())):
                ids = "".join(f"{number} {number} 1\n" for number in {own, self._user})
                Path(f"/proc/{pid}/{name}").write_text(ids)
            os.write(go, b".")

    def _mounts(self, line: socket.socket) -> tuple[Path, Path, Path] | None:
        """Returns the workspace, /tmp and /proc, which can be read until they are closed here."""
        line.settimeout(_START_SECONDS)
        try:
            numbers = socket.recv_fds(line, 1, 3)[1]
        except OSError:
            return None
        for number in numbers:
            os.set_inheritable(number, False)
            self._closing.callback(os.close, number)
        if len(numbers) < 3:
            return None
        workspace, tmp, proc = (Path(f"/proc/self/fd/{number}") for number in numbers)
        return workspace, tmp, proc

    def _watch(self, workspace: Path, tmp: Path, proc: Path, most_files: int) -> str:
        """Reads the output until the command ends. Returns why it must be stopped, if it must."""
        bounds, started = self._bounds, time.monotonic()
        measured = started
        with selectors.PollSelector() as pipes:
            for number in self._output:
                pipes.register(number, selectors.EVENT_READ)
            while pipes.get_map() and not self.cancelled.is_set():  # bwrap holds them to its end
                for key, _ in pipes.select(_TICK):
                    if not self._read(key.fd):
                        pipes.unregister(key.fd)
                if (now := time.monotonic()) - measured < _TICK or not pipes.get_map():
                    continue
                measured = now
                if now - started > bounds.seconds:
                    return f"Timed out after {bounds.seconds:g} seconds."
                if usage.is_over_memory(proc, bounds.memory):
                    return f"Stopped for using more than {bounds.memory / 2**20:g} MiB of memory."
                if usage.files_in(workspace) > most_files or usage.files_in(tmp) > bounds.files:
                    return f"Stopped for making more than {bounds.files:,} files."
        return ""

    def _read(self, pipe: int) -> bool:
        data = os.read(pipe, 65536)
        self._output[pipe].add(data)
        return bool(data)

    def _end(self) -> None:
        """Kills the first process. bwrap exits only when the kernel has removed all the others."""
        if self._first is None:
            self._process.kill()
        else:
            with suppress(ProcessLookupError):
                system_calls.kill_process(self._first)
        self._process.wait()
        for pipe in self._output:
            os.set_blocking(pipe, False)
            with suppress(BlockingIOError):
                while self._read(pipe):
                    pass


def _file_of(data: bytes, owner: ExitStack) -> int:
    """Returns a file that holds the data. It is sealed, or a command could fill it."""
    number = system_calls.memory_file()
    owner.callback(os.close, number)
    with open(number, "wb", closefd=False) as file:
        file.write(data)
        file.seek(0)
    system_calls.seal(number)
    return number

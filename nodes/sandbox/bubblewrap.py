"""The runner for Linux, which makes a new sandbox with bubblewrap for each command."""

import asyncio
import platform
import shutil
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from oxygraph.errors import CallFailed, ConfigError
from oxygraph.nodes.sandbox import seccomp
from oxygraph.nodes.sandbox.job import Bounds, Job, NoSandbox
from oxygraph.nodes.sandbox.runner import Outcome, Runner
from oxygraph.nodes.sandbox.view import View, view_of
from oxygraph.support.codec import clean_text

_OTHERWISE = "Or pass runner= a Runner of your own, such as one for a container service."
_MIB = 2**20


@dataclass(kw_only=True)
class BubblewrapRunner(Runner):
    """Runs each command in a new Linux sandbox, with no network and none of the host's data."""

    python: str | Path = sys.executable
    """The interpreter whose packages the code gets. It defaults to this program's."""
    read_only: Sequence[str | Path] = ()
    """More of the host's files and folders that a command may read, each at its own path."""
    memory_mib: int = 1024
    """The memory of all of a command's processes together."""
    disk_mib: int = 256
    """How much a command may add to the workspace, and again how much it may put in `/tmp`."""
    files: int = 10_000
    """How many files and folders a command may add to each of those."""
    processes: int = 64
    """How many processes and threads a command may have at once."""
    at_once: int = 8
    """How many commands this runner runs at once. The others wait."""

    _threads: ThreadPoolExecutor | None = field(default=None, init=False, repr=False, compare=False)
    _found: tuple[str, View] | None = field(default=None, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        for name in ("memory_mib", "disk_mib", "files", "processes", "at_once"):
            if type(value := getattr(self, name)) is not int or value < 1:
                raise ConfigError(f"The runner's {name} must be an integer above 0, not {value!r}.")
        if isinstance(self.read_only, str | Path):
            raise ConfigError(f"The runner's read_only is a list: write [{self.read_only!r}].")

    async def check(self) -> None:
        """Runs Python in a sandbox. Raises `ConfigError`, with how to get one, if that fails."""
        with TemporaryDirectory() as folder:
            try:
                outcome = await self.run(["python", "-c", ""], Path(folder), timeout=60)
            except NoSandbox as error:
                raise ConfigError(
                    f"{error}\nIt needs bubblewrap 0.8, Linux 5.14 and user namespaces. On Ubuntu, "
                    "give bwrap an AppArmor profile that allows 'userns'. In Docker, pass "
                    "--security-opt for each of seccomp=unconfined, apparmor=unconfined and "
                    f"systempaths=unconfined. {_OTHERWISE}"
                ) from None
        if outcome.code:
            raise ConfigError(
                f"{self.python} does not run in the sandbox. Raise the runner's limits, or add the "
                f"folders that it needs to read_only. {outcome.stderr}".strip()
            )

    async def run(
        self, command: list[str], folder: Path, *, timeout: float, stdin: str = ""
    ) -> Outcome:
        """Runs the command on a copy of `folder` in memory, and copies the changes back."""
        if not command:
            raise CallFailed("The command is empty. Give a program and its arguments.")
        self._found = self._found or await asyncio.to_thread(self._find)
        memory, disk = self.memory_mib * _MIB, self.disk_mib * _MIB
        bounds = Bounds(timeout, memory, disk, self.files, self.processes)
        job = Job(*self._found, bounds, Path(folder))
        # A thread of its own keeps the limits while the loop is busy, and holds up no other work.
        self._threads = self._threads or ThreadPoolExecutor(self.at_once, "oxygraph-sandbox")
        work = self._threads.submit(job.run, command, clean_text(stdin).encode())
        done = asyncio.wrap_future(work)
        try:
            return await asyncio.shield(done)
        except asyncio.CancelledError:
            job.cancelled.set()
            if not work.cancel():
                await asyncio.wait([done])
            raise
        except (OSError, ValueError) as error:
            raise CallFailed(f"Cannot run the command: {error}") from None

    def _find(self) -> tuple[str, View]:
        if platform.system() != "Linux" or platform.machine() not in seccomp.MACHINES:
            raise ConfigError(
                f"The sandbox needs Linux on x86-64 or ARM64, and this is {platform.system()} on "
                f"{platform.machine()}. Run the program in a Linux container or VM. {_OTHERWISE}"
            )
        if not (bwrap := shutil.which("bwrap")):
            raise ConfigError(
                "The sandbox needs bubblewrap, and there is no bwrap on the PATH. Install it, as "
                f"with `apt install bubblewrap` or `dnf install bubblewrap`. {_OTHERWISE}"
            )
        return bwrap, view_of(str(self.python), [Path(path) for path in self.read_only])

"""The interface behind which commands run confined."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path

# From a file, so that a traceback shows the lines. The workspace's modules can be imported.
_PYTHON = 'cat > /tmp/main.py && PYTHONPATH="$PWD" exec python -u -X utf8 /tmp/main.py'


@dataclass
class Outcome:
    """A finished command's exit code and output."""

    code: int
    """The exit code. It is -1 if a limit stopped the command, and `stderr` then says which."""
    stdout: str
    """The standard output, or its start and end if it is long."""
    stderr: str
    """The standard error, likewise."""
    left_out: list[str] = field(default_factory=list, compare=False, repr=False)
    """The paths of the links, pipes and sockets that the command made, and that were not kept."""


class Runner(ABC):
    """Runs commands where they cannot harm the host. For a container service, implement `run`."""

    async def check(self) -> None:  # noqa: B027
        """Raises `ConfigError` if no command could run. It is called at start-up."""

    @abstractmethod
    async def run(
        self, command: list[str], folder: Path, *, timeout: float, stdin: str = ""
    ) -> Outcome:
        """Runs a program and its arguments among the files of `folder`, for `timeout` seconds.

        When it returns, `folder` has the command's changes. No process outlasts the call, even a
        cancelled one. `sh` and `python` must be on the path, and `/tmp` must be the call's own.
        """

    async def run_command(self, command: str, folder: Path, *, timeout: float) -> Outcome:
        """Runs a command line in a shell."""
        return await self.run(["sh", "-c", command], folder, timeout=timeout)

    async def run_python(self, code: str, folder: Path, *, timeout: float) -> Outcome:
        """Runs Python code as a script."""
        return await self.run(["sh", "-c", _PYTHON], folder, timeout=timeout, stdin=code)

"""One lasting shell on an SSH connection of its own.

The shell is interactive, so that an interrupt or a syntax error ends only the command. It has no
terminal, so nothing is echoed, paged or coloured. A random mark tells where each output ends.
"""

import asyncio
import re
import shlex
from contextlib import suppress
from secrets import token_hex
from typing import Any, Self

import asyncssh

from oxygraph.errors import CallFailed
from oxygraph.nodes.tools.bounded_output import BoundedOutput

START_SECONDS = 30
GRACE_SECONDS = 2  # for an interrupted command to end, before its shell is killed

_START = (
    "exec sh -lc 'command -v bash >/dev/null && exec bash --norc --noediting +H -i; exec sh -i'"
)
# Prompts go to the shell's own stderr. Commands write to 9, which they cannot redirect for good.
_SET_UP = "set +m; unset HISTFILE TMOUT; exec 9>&1 2>/dev/null"
_LOST = (OSError, EOFError, asyncssh.Error)
_GONE = "The next command gets a new shell."


class Shell:
    """A remote shell that keeps its directory and variables between commands."""

    def __init__(
        self, connection: asyncssh.SSHClientConnection, process: asyncssh.SSHClientProcess[bytes]
    ) -> None:
        self._connection = connection
        self._process = process
        self._pid = 0
        self._mark = token_hex(16)
        self._lines_sent = 0
        self._unread = b""

    @classmethod
    async def start(cls, connection: asyncssh.SSHClientConnection) -> Self:
        """Starts a shell on a connection, which it closes when it ends."""
        try:
            async with asyncio.timeout(START_SECONDS):
                process: asyncssh.SSHClientProcess[Any] = await connection.create_process(
                    _START, encoding=None, stderr=asyncssh.DEVNULL, request_pty=False
                )
                shell = cls(connection, process)
                shell._pid = await shell._send(_SET_UP, BoundedOutput(), report="$$")
                return shell
        except BaseException as error:
            connection.close()
            if isinstance(error, _LOST):
                raise CallFailed("The SSH account gives no POSIX shell (sh or bash).") from error
            raise

    @property
    def is_open(self) -> bool:
        """Whether the connection and the shell's process are both alive."""
        return not (self._connection.is_closed() or self._process.is_closing())

    async def run(self, command: str, timeout: float) -> str:
        """Runs a command, and returns its output. If it failed, a last line says how."""
        output = BoundedOutput()
        line = f"command eval {shlex.quote(command)} </dev/null >&9 2>&9 9>&-"
        try:
            async with asyncio.timeout(timeout):
                code = await self._send(line, output)
            ending = f"[Exit code {code}.]" if code else ""
        except TimeoutError:
            has_survived = await self._interrupt(output)
            ending = f"[Stopped after {timeout:g} seconds.{'' if has_survived else ' ' + _GONE}]"
        except asyncio.CancelledError:
            await self._interrupt(output)
            raise
        except _LOST:
            output.add(self._unread)
            await self.close()
            ending = f"[The shell has exited, or its connection was lost. {_GONE}]"
        return "\n".join(filter(None, [str(output).rstrip("\n"), ending])) or "[No output.]"

    async def close(self) -> None:
        """Closes the connection, which ends the shell."""
        self._connection.close()
        await self._connection.wait_closed()

    async def _send(self, line: str, output: BoundedOutput, report: str = "$?") -> int:
        """Runs a line, and returns the number that `report` stands for after it."""
        self._lines_sent += 1
        ending = f"command printf '{self._mark} %d %d\\n' {self._lines_sent} {report} >&9"
        self._process.stdin.write(f"{line}\n{ending}\n".encode())
        while True:  # an interrupted line may or may not have left its own mark
            found = await self._read_to_mark(output)
            if int(found[1]) == self._lines_sent:
                return int(found[2])

    async def _read_to_mark(self, output: BoundedOutput) -> re.Match[bytes]:
        while not (found := re.search(rf"{self._mark} (\d+) (\d+)\n".encode(), self._unread)):
            output.add(self._unread[:-64])  # the rest may be the start of a mark
            self._unread = self._unread[-64:]
            if not (data := await self._process.stdout.read(2**16)):
                raise EOFError
            self._unread += data
        output.add(self._unread[: found.start()])
        self._unread = self._unread[found.end() :]
        return found

    async def _interrupt(self, output: BoundedOutput) -> bool:
        """Stops the command as Ctrl-C does. If that fails, it kills the shell and returns False."""
        has_survived = False
        try:
            with suppress(*_LOST):
                await self._signal("INT")
                await asyncio.wait_for(self._send(":", output), GRACE_SECONDS)
                has_survived = True
                return True
            with suppress(*_LOST):
                await self._signal("KILL")
            output.add(self._unread)
            return False
        finally:
            if not has_survived:
                self._process.close()
                self._connection.close()

    async def _signal(self, name: str) -> None:
        # An SSH server makes each session a process group, which the shell leads.
        kill = self._connection.run(f"sh -c 'kill -s {name} -- -{self._pid}'")
        await asyncio.wait_for(kill, START_SECONDS)

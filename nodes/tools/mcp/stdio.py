"""Runs an MCP server as a child process, and leaves none of it behind."""

import asyncio
import logging
import os
import shutil
import signal
import sys
import threading
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar

from anyio import CancelScope
from mcp import ClientSession, StdioServerParameters, stdio_client

from oxygraph.errors import CallFailed
from oxygraph.nodes.tools.environment import child_environment
from oxygraph.nodes.tools.mcp.transport import Listener
from oxygraph.nodes.tools.secrets import Mask

logger = logging.getLogger("oxygraph")

_SUPERVISOR = os.path.join(os.path.dirname(__file__), "supervisor.py")
_SECONDS_AFTER_SIGTERM = 2
# The server's command, within the tasks of our sessions. A program's own sessions log as before.
_reading_from: ContextVar[str] = ContextVar("reading_from")


def _is_no_banner(record: logging.LogRecord) -> bool:
    """Drops the traceback that the SDK logs for each line of output that is no MCP message."""
    command = _reading_from.get("")
    if command and str(record.msg).startswith("Failed to parse JSONRPC"):
        logger.debug("%s wrote a line that is no MCP message. It is passed over.", command)
        return False
    return True


logging.getLogger("mcp.client.stdio").addFilter(_is_no_banner)


class Stdio:
    """Reaches an MCP server that is a child process.

    The adapters' transport would hand the child `sys.stderr`, which is no real file in a notebook.
    """

    links_questions = False

    def __init__(self, command: str, args: list[str], env: dict[str, str], cwd: str) -> None:
        self.mask, self.tokens = Mask(env.values()), Mask(())
        self._command = command
        env = child_environment() | env
        line = [shutil.which(command, path=env["PATH"]) or command, *args]
        # On Windows, the SDK holds the child in a job object.
        self._is_supervised = os.name == "posix" and bool(shutil.which(line[0]))
        self._group: int | None = None  # the supervisor's process group
        if self._is_supervised:
            line[:0] = [sys.executable, "-I", "-S", _SUPERVISOR]
        self._server = StdioServerParameters(
            command=line[0],
            args=line[1:],
            env=env,
            cwd=cwd,
            encoding_error_handler="replace",
        )
        self._stderr: deque[str] = deque(maxlen=20)

    @asynccontextmanager
    async def open(self, listener: Listener) -> AsyncIterator[ClientSession]:
        """Starts the server's process and yields a session.

        Afterwards it ends the process group.
        """
        _reading_from.set(self._command)
        read_end, write_end = os.pipe()
        reader = threading.Thread(target=self._keep_stderr, args=(read_end,), daemon=True)
        reader.start()
        try:
            with open(write_end, "w") as stderr:
                async with (
                    stdio_client(self._server, errlog=stderr) as (read, write),
                    ClientSession(read, write, **listener.session_options) as session,
                ):
                    stderr.close()  # so that the reader ends when the child's processes have
                    try:
                        yield session
                    except asyncio.CancelledError:
                        await self._let_server_exit(reader)
                        raise
        except FileNotFoundError as error:
            raise CallFailed(
                f"{error.filename or self._command!r} was not found. "
                "Install it, or give its full path."
            ) from None
        finally:
            if self._group:  # when it is cancelled, the SDK kills only the supervisor
                _signal_group(self._group, signal.SIGKILL)
            await asyncio.to_thread(reader.join, 1)  # for its last words

    def explain(self, reason: str) -> str:
        """Adds the end of the server's stderr to an error's text."""
        stderr = "\n".join(self._stderr)[-2000:]
        return f"{reason} The stderr of {self._command!r} ends:\n{stderr}" if stderr else reason

    async def _let_server_exit(self, reader: threading.Thread) -> None:
        """Ends the server while its supervisor can reap it. A cancelled SDK kills that at once."""
        if self._group:
            _signal_group(self._group, signal.SIGTERM)
            with CancelScope(shield=True):
                await asyncio.to_thread(reader.join, _SECONDS_AFTER_SIGTERM)

    def _keep_stderr(self, descriptor: int) -> None:
        with open(descriptor, encoding="utf-8", errors="replace") as pipe:
            if self._is_supervised and (first := pipe.readline().strip()).isdecimal():
                self._group = int(first)
            while line := pipe.readline(8192):
                self._stderr.append(text := self.mask(line.rstrip()))
                logger.debug("%s: %s", self._command, text)


def _signal_group(group: int, number: int) -> None:
    with suppress(OSError):  # it may be gone already
        os.killpg(group, number)

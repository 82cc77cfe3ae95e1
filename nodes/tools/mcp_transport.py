"""How a session with an MCP server is opened. Only this module imports langchain-mcp-adapters."""

import asyncio
import logging
import os
import shutil
import signal
import ssl
import sys
import threading
from collections import deque
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from contextvars import ContextVar
from functools import cache
from typing import Any, Literal, Protocol

import httpx
from langchain_mcp_adapters.sessions import create_session
from mcp import ClientSession, StdioServerParameters, stdio_client, types

from oxygraph.errors import CallFailed, describe
from oxygraph.nodes.tools.environment import child_environment
from oxygraph.nodes.tools.fetch import host_of
from oxygraph.nodes.tools.mcp_http import Listener, SessionClient
from oxygraph.nodes.tools.secrets import Mask

logger = logging.getLogger("oxygraph")

_SUPERVISOR = os.path.join(os.path.dirname(__file__), "supervisor.py")
_MAX_PAGES = 1000

# The command, in the tasks of a session of ours. A program's own sessions log as ever.
_reading_from: ContextVar[str] = ContextVar("reading_from")


class Transport(Protocol):
    """The way to a server, for one session."""

    mask: Mask

    def open(self, listener: Listener) -> AbstractAsyncContextManager[ClientSession]:
        """Connects, for as long as the context is entered."""

    def explain(self, reason: str) -> str:
        """The reason for a failure, with what else is known of it."""


async def list_tools(session: ClientSession) -> list[dict[str, Any]]:
    """The fields of each tool that the server offers. A cursor that comes again ends the list."""
    tools: dict[str, dict[str, Any]] = {}
    cursors: list[str | None] = [None]
    while len(cursors) <= _MAX_PAGES:
        params = types.PaginatedRequestParams(cursor=cursors[-1]) if cursors[-1] else None
        page, known = await session.list_tools(params=params), len(tools)
        for tool in page.tools:
            about = {"desc": tool.description or "", "input_schema": tool.inputSchema}
            tools.setdefault(tool.name, {"name": tool.name} | about)
        is_repeated = page.nextCursor in cursors or (page.tools and len(tools) == known)
        if not page.nextCursor or is_repeated:
            return [*tools.values()]
        cursors.append(page.nextCursor)
    raise CallFailed(f"An MCP server's list of tools goes on for more than {_MAX_PAGES} pages.")


def _is_no_banner(record: logging.LogRecord) -> bool:
    """The SDK logs a traceback for each line of a child's output that is no message."""
    command = _reading_from.get("")
    if command and str(record.msg).startswith("Failed to parse JSONRPC"):
        logger.debug("%s wrote a line that is no MCP message. It is passed over.", command)
        return False
    return True


logging.getLogger("mcp.client.stdio").addFilter(_is_no_banner)


class Stdio:
    """A child process. The adapters' own would inherit `sys.stderr`, which a notebook lacks."""

    def __init__(self, command: str, args: list[str], env: dict[str, str], cwd: str | None) -> None:
        self.mask = Mask(env.values())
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
                    ClientSession(read, write, message_handler=listener.on_message) as session,
                ):
                    yield session
        except FileNotFoundError as error:
            raise CallFailed(
                f"{error.filename or self._command!r} was not found. "
                "Install it, or give its full path."
            ) from None
        finally:
            if self._group:  # when it is cancelled, the SDK kills only the supervisor
                with suppress(OSError):
                    os.killpg(self._group, signal.SIGKILL)
            await asyncio.to_thread(reader.join, 1)  # for its last words

    def explain(self, reason: str) -> str:
        """Adds the end of the server's stderr to an error's text."""
        stderr = "\n".join(self._stderr)[-2000:]
        return f"{reason} The stderr of {self._command!r} ends:\n{stderr}" if stderr else reason

    def _keep_stderr(self, descriptor: int) -> None:
        with open(descriptor, encoding="utf-8", errors="replace") as pipe:
            if self._is_supervised and (first := pipe.readline().strip()).isdecimal():
                self._group = int(first)
            while line := pipe.readline(8192):
                self._stderr.append(text := self.mask(line.rstrip()))
                logger.debug("%s: %s", self._command, text)


class Http:
    """Reaches an MCP server over SSE or streamable HTTP."""

    def __init__(
        self, kind: Literal["sse", "streamable_http"], url: str, headers: dict[str, str]
    ) -> None:
        self.mask = Mask.of_request(url, headers)
        self._kind, self._url, self._headers = kind, url, headers

    def open(self, listener: Listener) -> AbstractAsyncContextManager[ClientSession]:
        """Returns a context manager that yields a session."""

        def client(**_: object) -> httpx.AsyncClient:
            return SessionClient(
                listener,
                is_sse=self._kind == "sse",
                headers=httpx.Headers(self._headers, encoding="utf-8"),
                timeout=httpx.Timeout(30, read=None),  # each call has its tool's timeout
                limits=httpx.Limits(max_connections=None),
                verify=_certificates(),
            )

        connection: Any = {"transport": self._kind, "url": self._url}
        connection["session_kwargs"] = {"message_handler": listener.on_message}
        return create_session(connection | {"httpx_client_factory": client})

    def explain(self, reason: str) -> str:
        """Adds the server's host to an error's text."""
        return f"{reason} Its server is {host_of(self._url)}."


def reason_for(error: BaseException) -> str:
    """Like `describe`, but without the URL that httpx puts in its messages."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, httpx.HTTPStatusError):
        return f"HTTP {error.response.status_code} {error.response.reason_phrase}."
    return describe(error).rstrip(".") + "."


@cache
def _certificates() -> ssl.SSLContext:
    """Loading them takes longer than the rest of a short session."""
    return httpx.create_ssl_context()

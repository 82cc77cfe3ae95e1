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
from functools import cache
from typing import Any, Literal, Protocol

import httpx
from langchain_mcp_adapters.sessions import create_session
from langchain_mcp_adapters.tools import load_mcp_tools
from mcp import ClientSession, StdioServerParameters, stdio_client

from oxygraph.errors import CallFailed, describe
from oxygraph.nodes.tools.environment import child_environment
from oxygraph.nodes.tools.fetch import host_of
from oxygraph.nodes.tools.mcp_http import Listener, SessionClient
from oxygraph.nodes.tools.secrets import Mask

logger = logging.getLogger("oxygraph")

_SUPERVISOR = os.path.join(os.path.dirname(__file__), "supervisor.py")


class Transport(Protocol):
    """The way to a server, for one session."""

    mask: Mask

    def open(self, listener: Listener) -> AbstractAsyncContextManager[ClientSession]:
        """Connects, for as long as the context is entered."""

    def explain(self, reason: str) -> str:
        """The reason for a failure, with what else is known of it."""


async def list_tools(session: ClientSession) -> list[dict[str, Any]]:
    """The fields of each tool that the server offers."""
    return [
        {"name": tool.name, "desc": tool.description, "input_schema": tool.args_schema}
        for tool in await load_mcp_tools(session)
    ]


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
        read_end, write_end = os.pipe()
        reader = threading.Thread(target=self._keep_stderr, args=(read_end,), daemon=True)
        reader.start()
        try:
            with open(write_end, "w") as stderr:
                async with (
                    stdio_client(self._server, errlog=stderr) as streams,
                    ClientSession(*streams) as session,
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
    def __init__(
        self, kind: Literal["sse", "streamable_http"], url: str, headers: dict[str, str]
    ) -> None:
        self.mask = Mask.of_request(url, headers)
        self._kind, self._url, self._headers = kind, url, headers

    def open(self, listener: Listener) -> AbstractAsyncContextManager[ClientSession]:
        def client(**_: Any) -> httpx.AsyncClient:
            return SessionClient(
                listener,
                is_sse=self._kind == "sse",
                headers=httpx.Headers(self._headers, encoding="utf-8"),
                timeout=httpx.Timeout(30, read=None),  # each call has its tool's timeout
                limits=httpx.Limits(max_connections=None),
                verify=_certificates(),
            )

        connection: Any = {"transport": self._kind, "url": self._url}
        return create_session(connection | {"httpx_client_factory": client})

    def explain(self, reason: str) -> str:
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

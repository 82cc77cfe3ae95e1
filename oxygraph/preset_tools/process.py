"""Runs a child process within limits of time and output, and leaves none of it behind."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass
from subprocess import DEVNULL
from typing import Annotated

from pydantic import Field

from oxygraph.errors import CallFailed
from oxygraph.nodes.tools.bounded_output import BoundedOutput
from oxygraph.nodes.tools.environment import child_environment

MAX_SECONDS = 600
HUB_TIMEOUT = MAX_SECONDS + 10  # so that a call's own limit, which keeps the output, comes first

Seconds = Annotated[float, Field(gt=0, le=MAX_SECONDS, description="The time limit, in seconds.")]


@dataclass
class Outcome:
    """A finished process's exit code and output."""

    code: int  # -1 if the time ran out, and `stderr` then says so
    stdout: str
    stderr: str


async def run(command: str | list[str], timeout: float, cwd: str | None = None) -> Outcome:
    """Runs text in the shell, or a list as a program and its arguments."""
    loop = asyncio.get_running_loop()
    start, words = (
        (loop.subprocess_shell, [command])
        if isinstance(command, str)
        else (loop.subprocess_exec, command)
    )
    try:
        transport, child = await start(
            _Child, *words, stdin=DEVNULL, cwd=cwd, env=child_environment(), start_new_session=True
        )
    except (OSError, ValueError) as error:
        raise CallFailed(f"Cannot start the command: {error}") from None
    try:
        ended, _ = await asyncio.wait([child.exited], timeout=timeout)
    finally:
        if sys.platform != "win32":  # the group holds whatever the child started
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(transport.get_pid(), signal.SIGKILL)
        try:
            await asyncio.wait([child.drained], timeout=1)
        finally:
            transport.close()
    stdout, stderr = str(child.output[1]), str(child.output[2])
    if not ended:
        return Outcome(-1, stdout, f"{stderr}\nTimed out after {timeout:g} seconds.".lstrip())
    return Outcome(transport.get_returncode() or 0, stdout, stderr)


class _Child(asyncio.SubprocessProtocol):
    """Tells the child's exit from the end of its pipes, which a background job may hold open."""

    def __init__(self) -> None:
        self.exited: asyncio.Future[None] = asyncio.Future()
        self.drained: asyncio.Future[None] = asyncio.Future()
        self.output = {1: BoundedOutput(), 2: BoundedOutput()}

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        self.output[fd].add(data)

    def process_exited(self) -> None:
        self.exited.set_result(None)

    def connection_lost(self, exc: Exception | None) -> None:
        self.drained.set_result(None)

"""Runs a child process within limits of time and output, and leaves none of it behind."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from pydantic import Field

from oxygraph.errors import CallFailed, ConfigError
from oxygraph.nodes.sandbox import BubblewrapRunner, Outcome, Runner
from oxygraph.nodes.tools.bounded_output import BoundedOutput
from oxygraph.nodes.tools.environment import child_environment
from oxygraph.nodes.tools.function import FunctionHub
from oxygraph.nodes.tools.unconfined import UnconfinedHub

MAX_SECONDS = 600
HUB_TIMEOUT = MAX_SECONDS + 10  # so that a call's own limit, which keeps the output, comes first

Seconds = Annotated[float, Field(gt=0, le=MAX_SECONDS, description="The time limit, in seconds.")]


_CONFINED = " It runs in a sandbox with no network, in an empty folder that is not kept."


class ConfinedHub(FunctionHub):
    """Tools whose commands run in a sandbox, so that users may have them."""

    runner: Runner
    """What runs the commands."""

    async def init(self) -> None:
        await self.runner.check()


def remade(hub: UnconfinedHub, runner: Runner | None, fields: dict[str, Any]) -> FunctionHub:
    """Returns a hub with other fields. A runner is given to each of its functions."""
    if runner is None:
        return hub.with_fields(**fields)
    if "is_open_to_users" in fields:
        raise ConfigError("Tools with a runner are open to users. Leave out is_open_to_users.")
    # No effect outlasts a call in our own sandbox. Of another runner that is not known.
    own: dict[str, Any] = {"name": hub.name, "desc": hub.desc, "timeout": hub.timeout}
    own["idempotent"] = isinstance(runner, BubblewrapRunner)
    confined = ConfinedHub(runner=runner, **own | fields)
    for tool in hub.function_tools.values():
        confined.tool(tool.desc + _CONFINED)(partial(tool.func_process, runner=runner))
    return confined


async def run_confined(
    runner: Runner, command: list[str], timeout: float, stdin: str = ""
) -> Outcome:
    """Runs a program in a sandbox, in an empty folder."""
    with TemporaryDirectory() as folder:
        return await runner.run(command, Path(folder), timeout=timeout, stdin=stdin)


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

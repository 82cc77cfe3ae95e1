"""Shell commands, with all the rights of this process's user unless a runner confines them."""

from functools import partial
from typing import Annotated, Any

from pydantic import Field

from oxygraph.errors import CallFailed
from oxygraph.nodes.sandbox import Outcome, Runner
from oxygraph.nodes.tools.function import FunctionHub
from oxygraph.nodes.tools.unconfined import UnconfinedHub
from oxygraph.preset_tools.process import HUB_TIMEOUT, Seconds, remade, run, run_confined

shell_tools = UnconfinedHub(
    name="shell_tools", desc="Runs commands.", timeout=HUB_TIMEOUT, idempotent=False
)
"""Tools that run commands on this machine, with all of this program's rights."""


async def execute_shell_command(
    command: str, timeout: Seconds = 300, *, runner: Runner | None = None
) -> str:
    """Run a command line in a shell. Gives its exit code and output."""
    outcome = await _run(runner, command, timeout)
    return (
        f"<returncode>{outcome.code}</returncode>"
        f"<stdout>{outcome.stdout}</stdout><stderr>{outcome.stderr}</stderr>"
    )


async def run_shell_command(
    args: Annotated[list[str], Field(min_length=1, description="The program and its arguments.")],
    tail: Annotated[int, Field(ge=1, description="How many lines to give.")] = 10,
    base_dir: Annotated[str | None, "The folder to run it in."] = None,
    timeout: Seconds = 300,
    *,
    runner: Runner | None = None,
) -> str:
    """Run a program. Gives the last lines of its output."""
    # A lone item is a command line, as in ["ls -l"]. No shell reads a longer list.
    outcome = await _run(runner, args[0] if len(args) == 1 else args, timeout, base_dir or None)
    if outcome.code:
        raise CallFailed(f"Exit code {outcome.code}. {outcome.stderr or outcome.stdout}".strip())
    return "\n".join(outcome.stdout.splitlines()[-tail:])


async def _run(
    runner: Runner | None, command: str | list[str], timeout: float, cwd: str | None = None
) -> Outcome:
    if runner is None:
        return await run(command, timeout, cwd)
    words = ["sh", "-c", command] if isinstance(command, str) else command
    if cwd:
        words = ["sh", "-c", 'cd -- "$1" && shift && exec "$@"', "sh", cwd, *words]
    return await run_confined(runner, words, timeout)


shell_tools.tool(partial(execute_shell_command, runner=None))
shell_tools.tool(partial(run_shell_command, runner=None))


def make_shell_tools(*, runner: Runner | None = None, **fields: Any) -> FunctionHub:
    """`shell_tools` with other fields, such as `approvers`. With a `runner`, in a sandbox."""
    return remade(shell_tools, runner, fields)

"""Shell commands, with all the rights of this process's user. This is no sandbox."""

from typing import Annotated, Any

from pydantic import Field

from oxygraph.errors import CallFailed
from oxygraph.nodes.tools.unconfined import UnconfinedHub
from oxygraph.preset_tools.process import HUB_TIMEOUT, Seconds, run

shell_tools = UnconfinedHub(
    name="shell_tools", desc="Runs commands.", timeout=HUB_TIMEOUT, idempotent=False
)
"""Tools that run commands on this machine. They are no sandbox."""


@shell_tools.tool
async def execute_shell_command(command: str, timeout: Seconds = 300) -> str:
    """Run a command line in a shell. Gives its exit code and output."""
    outcome = await run(command, timeout)
    return (
        f"<returncode>{outcome.code}</returncode>"
        f"<stdout>{outcome.stdout}</stdout><stderr>{outcome.stderr}</stderr>"
    )


@shell_tools.tool
async def run_shell_command(
    args: Annotated[list[str], Field(min_length=1, description="The program and its arguments.")],
    tail: Annotated[int, Field(ge=1, description="How many lines to give.")] = 10,
    base_dir: Annotated[str | None, "The folder to run it in."] = None,
    timeout: Seconds = 300,
) -> str:
    """Run a program. Gives the last lines of its output."""
    # A lone item is a command line, as in ["ls -l"]. No shell reads a longer list.
    outcome = await run(args[0] if len(args) == 1 else args, timeout, base_dir or None)
    if outcome.code:
        raise CallFailed(f"Exit code {outcome.code}. {outcome.stderr or outcome.stdout}".strip())
    return "\n".join(outcome.stdout.splitlines()[-tail:])


def make_shell_tools(**fields: Any) -> UnconfinedHub:
    """`shell_tools` with other fields, such as `approvers` or `is_open_to_users`."""
    return shell_tools.with_fields(**fields)

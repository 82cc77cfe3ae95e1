"""Python code in a child process, with all the rights of this one's user. This is no sandbox."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from oxygraph.errors import CallFailed
from oxygraph.nodes.tools.unconfined import UnconfinedHub
from oxygraph.preset_tools.process import HUB_TIMEOUT, Seconds, run
from oxygraph.support.codec import clean_text

python_tools = UnconfinedHub(
    name="python_tools", desc="Runs Python code.", timeout=HUB_TIMEOUT, idempotent=False
)
"""A tool that runs Python code in a new process. It is no sandbox."""

_RUNNER = """
import runpy, sys
script, wanted = sys.argv.pop(1), sys.argv.pop(1)
variables = runpy.run_path(script, run_name="__main__")
if wanted:
    if wanted not in variables:
        sys.exit(f"The code did not set the variable {wanted!r}.")
    print(variables[wanted])
"""


@python_tools.tool(
    description="Run a Python program in a new process. Gives what it prints. "
    "No variable is kept from one call to the next."
)
async def run_python_code(
    code: str,
    variable_to_return: Annotated[str | None, "A variable to print at the end."] = None,
    timeout: Seconds = 60,
) -> str:
    """Runs the code as a script, and returns what it printed. Raises if it fails."""
    with TemporaryDirectory() as folder:
        script = Path(folder, "code.py")
        script.write_text(clean_text(code), encoding="utf-8")
        python = [sys.executable, "-u", "-X", "utf8", "-c", _RUNNER]
        outcome = await run([*python, str(script), variable_to_return or ""], timeout)
    output = (outcome.stdout + outcome.stderr).rstrip("\n")
    if outcome.code:
        raise CallFailed(output or f"The code ended with exit code {outcome.code}.")
    return output or "The code ran and printed nothing."


def make_python_tools(**fields: Any) -> UnconfinedHub:
    """`python_tools` with other fields, such as `approvers` or `is_open_to_users`."""
    return python_tools.with_fields(**fields)

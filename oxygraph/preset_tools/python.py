"""Python code in a child process, with all the rights of this one's user unless confined."""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from oxygraph.errors import CallFailed
from oxygraph.nodes.sandbox import Runner
from oxygraph.nodes.tools.function import FunctionHub
from oxygraph.nodes.tools.unconfined import UnconfinedHub
from oxygraph.preset_tools.process import HUB_TIMEOUT, Seconds, remade, run, run_confined
from oxygraph.support.codec import clean_text

python_tools = UnconfinedHub(
    name="python_tools", desc="Runs Python code.", timeout=HUB_TIMEOUT, idempotent=False
)
"""A tool that runs Python code in a new process, with all of this program's rights."""

_RUNNER = """
import runpy, sys
script, wanted = sys.argv.pop(1), sys.argv.pop(1)
variables = runpy.run_path(script, run_name="__main__")
if wanted:
    if wanted not in variables:
        sys.exit(f"The code did not set the variable {wanted!r}.")
    print(variables[wanted])
"""


async def run_python_code(
    code: str,
    variable_to_return: Annotated[str | None, "A variable to print at the end."] = None,
    timeout: Seconds = 60,
    *,
    runner: Runner | None = None,
) -> str:
    """Runs the code as a script, and returns what it printed. Raises if it fails."""
    options, wanted = ["-u", "-X", "utf8", "-c", _RUNNER], variable_to_return or ""
    if runner is not None:
        python = ["sh", "-c", 'cat > /tmp/code.py && exec python "$@"', "sh", *options]
        outcome = await run_confined(runner, [*python, "/tmp/code.py", wanted], timeout, code)
    else:
        with TemporaryDirectory() as folder:
            script = Path(folder, "code.py")
            script.write_text(clean_text(code), encoding="utf-8")
            outcome = await run([sys.executable, *options, str(script), wanted], timeout)
    output = (outcome.stdout + outcome.stderr).rstrip("\n")
    if outcome.code:
        raise CallFailed(output or f"The code ended with exit code {outcome.code}.")
    return output or "The code ran and printed nothing."


python_tools.tool(
    "Run a Python program in a new process. Gives what it prints. "
    "No variable is kept from one call to the next."
)(partial(run_python_code, runner=None))


def make_python_tools(*, runner: Runner | None = None, **fields: Any) -> FunctionHub:
    """`python_tools` with other fields, such as `approvers`. With a `runner`, in a sandbox."""
    return remade(python_tools, runner, fields)

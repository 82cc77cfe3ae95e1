"""Gathers the programs that users are shown, as files that a type checker can read."""

import re
import shutil
import textwrap

from oxygraph.cli.new_project import make_project
from tests.project.test_docs import BLOCK, PAGES
from tests.support.paths import ROOT


def as_module(page):
    """The page's running code, with each line at its own number.

    A block may `await`, and may use or redefine the names of earlier ones. So each becomes an
    async function inside the one before.
    """
    lines, depth = [], 0
    for block in BLOCK.finditer(page):
        if not block[1]:
            lines += [""] * (page.count("\n", 0, block.start()) - len(lines))
            lines.append(f"{' ' * depth}async def block_{depth}():")
            depth += 1
            lines += textwrap.indent(block[2], " " * depth).splitlines()
    return "\n".join(lines) + "\n"


def write_programs(folder):
    """Returns the folders that it has filled."""
    shutil.copytree(ROOT / "examples", folder / "examples")
    make_project(folder / "starter")
    (folder / "pages").mkdir()
    for page in PAGES:
        name = re.sub(r"\W", "_", page.name)
        (folder / "pages" / f"{name}.py").write_text(as_module(page.read_text()))
    for name, code in re.findall(
        r'```python title="(.+?)"\n(.*?)```', (ROOT / "docs/tutorial.md").read_text(), re.DOTALL
    ):
        (folder / "starter" / f"tutorial_{name}").write_text(code)
    shutil.copy(ROOT / "tests/project/library/mistakes.py", folder / "pages")
    return ["examples", "pages", "starter"]

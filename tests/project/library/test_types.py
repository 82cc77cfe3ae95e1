"""The README's, the docs' and the examples' code type-checks against the installed wheel."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.project.library.programs import write_programs
from tests.support.paths import ROOT

# Programs need no annotations, but what they have is checked, and so is every function's body.
MYPY_FOR_PROGRAMS = """
[[tool.mypy.overrides]]
module = ["examples.*", "pages.*", "starter.*"]
disable_error_code = ["no-untyped-def", "no-untyped-call", "no-any-return", "type-arg"]
"""


@pytest.fixture
def folders(tmp_path):
    return write_programs(tmp_path)


def assert_only_the_mistakes_are_found(*command):
    output = subprocess.run([sys.executable, "-m", *command], capture_output=True, text=True)
    errors = re.findall(r"^.*?(\w+\.py):(\d+)(?::\d+ -|:) error: (.*)", output.stdout, re.MULTILINE)
    lines = Path("pages/mistakes.py").read_text().splitlines()
    marked = {("mistakes.py", str(n)) for n, line in enumerate(lines, 1) if "# mistake" in line}
    assert [":".join(error) for error in errors if error[:2] not in marked] == []
    assert {error[:2] for error in errors} == marked, output.stdout + output.stderr


def test_mypy(installed, folders, monkeypatch):
    # With the settings and the cache of `make lint`, it need not analyse the libraries again.
    settings = (ROOT / "pyproject.toml").read_text()
    assert "plugins" not in tomllib.loads(settings)["tool"]["mypy"], "users have no plugin"
    Path("pyproject.toml").write_text(settings + MYPY_FOR_PROGRAMS)
    if (ROOT / ".mypy_cache").exists():
        shutil.copytree(ROOT / ".mypy_cache", ".mypy_cache")
    monkeypatch.setenv("MYPYPATH", "starter")
    python = f"--python-executable={installed / 'python'}"
    assert_only_the_mistakes_are_found("mypy", python, "--explicit-package-bases", *folders)


def test_pyright(installed, folders, monkeypatch):
    Path("pyrightconfig.json").write_text(json.dumps({"include": folders}))
    monkeypatch.setenv("PYRIGHT_PYTHON_IGNORE_WARNINGS", "1")  # no look for updates
    assert_only_the_mistakes_are_found("pyright", "--pythonpath", installed / "python")

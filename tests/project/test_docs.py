"""Runs the code of the README, the docs and the examples, and checks their links."""

import ast
import inspect
import re
import subprocess
import sys
import types

import pytest

from tests.support.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CHINESE = ROOT / "README.zh.md"
BLOCK = re.compile(r"^(<!-- not run -->\n+)?```python\n(.*?)^```$", re.MULTILINE | re.DOTALL)
SERVES_UNTIL_STOPPED = {"demo_custom_llm_parser"}  # it has a test of its own
EXAMPLES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in sorted((ROOT / "examples").rglob("[a-z]*.py"))
    if path.stem not in SERVES_UNTIL_STOPPED and "__main__" in path.read_text()
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
async def test_a_page_s_code_runs(page, monkeypatch, tmp_path):
    module = types.ModuleType("page")
    monkeypatch.setitem(sys.modules, "page", module)
    for is_skipped, source in BLOCK.findall(page.read_text()):
        code = compile(source, str(page), "exec", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
        if is_skipped:
            continue
        if "asyncio.run(" in source:  # a whole program
            (tmp_path / "program.py").write_text(source)
            subprocess.run([sys.executable, "program.py"], check=True)
        elif inspect.isawaitable(result := eval(code, vars(module))):
            await result


@pytest.mark.parametrize("page", [*PAGES, CHINESE], ids=lambda page: page.name)
def test_a_page_s_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_chinese_readme_has_the_same_program_and_as_many_limits():
    english, chinese = PAGES[0].read_text(), CHINESE.read_text()
    assert BLOCK.findall(chinese) == BLOCK.findall(english)
    limits = english.partition("## Limits")[2], chinese.partition("## 限制")[2]
    assert limits[0].count("\n- ") == limits[1].count("\n- ") > 0


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_runs(example, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    result = subprocess.run([sys.executable, "-m", example], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert result.stdout.strip()

"""Rules about the source that import-linter cannot check."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest

from tests.support.paths import ROOT

STORAGE = ROOT / "oxygraph" / "storage"
SQL = re.compile(
    r"\b(SELECT|INSERT INTO|DELETE FROM|UPDATE \w+ SET|ORDER BY|CREATE TABLE|PRAGMA)\s"
    r"|\b(FROM|JOIN|INTO) (oxy_|procrastinate_|pg_)|\w (=|<|>|<=|>=|<>) \?"
)
TAKE_SQL = {"fetch", "execute", "enqueue", "transaction", "fenced", "pool"}


def lines_with_sql(source):
    """Where it spells SQL, or uses a member of the database that takes some."""
    lines = set()
    for node in ast.walk(ast.parse(source)):
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
        is_use = isinstance(node, ast.Attribute) and node.attr in TAKE_SQL
        if (is_text and SQL.search(node.value)) or (
            is_use and ast.unparse(node.value).endswith("database")
        ):
            lines.add(node.lineno)
    return sorted(lines)


def test_there_is_no_sql_outside_the_storage_package():
    packages = [ROOT / name for name in ("oxygraph", "nodes", "graphs", "server")]
    files = {file.resolve() for package in packages for file in package.rglob("*.py")}
    found = {file: lines_with_sql(file.read_bytes()) for file in files}
    assert found[STORAGE.resolve() / "runs.py"]
    outside = {
        str(file): lines
        for file, lines in found.items()
        if lines and not file.is_relative_to(STORAGE.resolve())
    }
    assert outside == {}


@pytest.mark.parametrize(
    "source",
    [
        'query = f"DELETE FROM {table}"',
        'runs.where("thread_id = ?", thread_id)',
        "manager.storage.database.fetch(query)",
    ],
)
def test_sql_is_noticed_in_each_of_its_forms(source):
    assert lines_with_sql(source) == [1]


def test_httpx_is_imported_only_where_the_mcp_sdk_is_given_its_client():
    sources = [ROOT / name for name in ("oxygraph", "nodes", "graphs", "server")]
    files = {file.resolve() for folder in sources for file in folder.rglob("*.py")}
    statement = re.compile(r"^ *(from|import) httpx\b", re.M)
    assert {file.parent.name for file in files if statement.search(file.read_text())} == {"mcp"}


def test_every_package_that_is_imported_is_declared():
    def normal(name):
        return re.sub(r"[-_.]", "-", re.match(r"[\w.-]+", name)[0].lower())

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    declared = {normal(requirement) for group in groups for requirement in group}
    # httpx is part of mcp's API, psycopg-pool of psycopg[pool], and only pytest loads its plugin.
    declared |= {"oxygraph", "httpx", "psycopg-pool", "pytest"}
    sources = [ROOT / name for name in ("oxygraph", "nodes", "graphs", "server")]
    text = "".join(file.read_text() for folder in sources for file in folder.rglob("*.py"))
    statements = re.findall(
        r"^ *(?:from (\w+)\S* import |import (\w+)\S*(?: as \w+)?$)", text, re.M
    )
    imported = {"".join(names) for names in statements} - sys.stdlib_module_names
    owners = packages_distributions()
    assert {"langgraph", "yaml"} <= imported
    assert {n for n in imported if declared.isdisjoint(map(normal, owners.get(n, [n])))} == set()

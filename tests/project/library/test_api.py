"""The released API is still there, and today's is documented."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import griffe
import pytest

from docs.reference_tables import shown_objects
from oxygraph import Limits, oxy
from tests.project.library import released_api
from tests.support.paths import ROOT


@pytest.fixture(scope="module")
def package():
    return released_api.load()


def breakages(signatures, package):
    found = []
    for path, code in re.findall(r"^# (\S+)\n((?:[^#].*\n)*)", signatures, re.MULTILINE):
        collection = griffe.ModulesCollection()
        released = griffe.visit("released", Path(path), code, modules_collection=collection)
        collection["released"] = released
        for member in released.members.values():
            for promised in (member, *member.members.values()):
                promised.public = True
        for breakage in griffe.find_breaking_changes(released, package.modules_collection[path]):
            # A base may be replaced. What it gave is compared member by member.
            if breakage.kind is not griffe.BreakageKind.CLASS_REMOVED_BASE:
                found.append(f"{path}: {breakage.obj.path}: {breakage.kind.value}")
    return found


def test_the_released_classes_and_functions_are_still_there(package):
    signatures = released_api.SIGNATURES.read_text()
    assert breakages(signatures, package) == []

    # The check can fail: had the release promised more, it would say so.
    more = signatures.replace("def cancel(trace_id)", "def cancel(trace_id, why)")
    more = more.replace("    max_react_rounds = ...", "    max_rounds = ...")
    assert {found.rpartition(": ")[2] for found in breakages(more, package)} == {
        "Parameter was removed",
        "Public object was removed",
    }


async def test_the_released_flags_routes_and_settings_are_still_there():
    released = set(released_api.NAMES.read_text().splitlines())
    assert {"oxygraph serve --port", "POST /chat", "Config.set_server_port"} <= released
    assert released - set(await released_api.names()) == set()


def test_the_reference_has_every_public_name(package):
    shown = {found for _, found in shown_objects(package)}
    exported = [module[n] for module in (package, package["oxy"]) for n in module.members]
    exported = [found for found in exported if found.is_alias and not found.runtime]
    assert len(exported) > 40
    missing = [
        found.path for found in exported if found.final_target not in shown and not found.is_module
    ]
    assert sorted(missing) == []


def test_all_that_the_reference_shows_has_a_docstring(package):
    """A member that overrides a documented one, such as an event's `type`, needs none."""
    missing = []
    for path, found in shown_objects(package):
        missing += [] if found.has_docstring else [path]
        owners = [found, *found.mro()] if found.is_class else []
        names = {name for owner in owners for name in owner.members if not name.startswith("_")}
        for name in names - {"model_config", "model_fields", "type", "content"}:
            if not any(name in o.members and o.members[name].has_docstring for o in owners):
                missing.append(f"{path}.{name}")
    assert sorted(missing) == []


def test_fields_have_their_docstrings_as_descriptions():
    for name in dir(oxy):
        fields = getattr(oxy, name).model_fields
        assert [f"{name}.{key}" for key, field in fields.items() if not field.description] == []
    assert "60" in oxy.FunctionTool.model_fields["timeout"].description  # not the base's 3600
    assert "dollars" in Limits.model_json_schema()["properties"]["usd"]["description"]


def test_a_program_reads_no_source_for_those_descriptions():
    program = re.search(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[1]
    Path("program.py").write_text(
        f"{program}\nfrom oxygraph.support.documented import _docstrings\n"
        "assert _docstrings.cache_info().currsize == 0"
    )
    subprocess.run([sys.executable, "program.py"], check=True, env={"PYTHONPATH": str(ROOT)})


def test_the_site_has_every_page():
    navigation = str(tomllib.loads((ROOT / "zensical.toml").read_text())["project"]["nav"])
    pages = [*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")]
    assert [page.name for page in pages if f"'{page.relative_to(ROOT)}'" not in navigation] == []

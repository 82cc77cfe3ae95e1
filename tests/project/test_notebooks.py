"""Runs each notebook in a real kernel, and compares it with the outputs that it is stored with."""

import re
import shutil

import nbformat
import pytest
from nbclient import NotebookClient

from tests.support.paths import ROOT

FOLDER = ROOT / "notebooks"
IDS_AND_PORTS = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}|(?<=127\.0\.0\.1:)\d+")
HOME_OR_TEMPORARY_PATH = re.compile(r"/(home|Users|root|tmp|work|var)/|site-packages")


def shown(notebook):
    """For each cell, what it printed and the kinds of its other outputs. Times always differ."""
    cells = [cell.outputs for cell in notebook.cells if cell.cell_type == "code"]
    return [
        (
            IDS_AND_PORTS.sub("", "".join(output.get("text", "") for output in outputs)),
            [sorted(output.data) for output in outputs if "data" in output],
        )
        for outputs in cells
    ]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_runs_and_gives_its_stored_outputs(path, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    copy = shutil.copytree(FOLDER, tmp_path / "copy", ignore=shutil.ignore_patterns("cache_dir"))
    notebook = nbformat.read(path, as_version=4)
    stored = shown(notebook)

    NotebookClient(notebook, resources={"metadata": {"path": copy}}).execute()

    assert shown(notebook) == stored
    assert any("image/svg+xml" in kinds for _, outputs in stored for kinds in outputs)
    assert not HOME_OR_TEMPORARY_PATH.search(path.read_text())
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    links = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [link for link in links if not (FOLDER / link).exists()] == []

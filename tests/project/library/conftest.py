import os
import shutil
import site
import subprocess
import sys

import pytest
from uv import find_uv_bin

from tests.support.paths import ROOT


def run(*command, **options):
    result = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def make_environment(folder, *to_install):
    """A virtual environment with its own oxygraph. Other packages are borrowed, for speed."""
    run(find_uv_bin(), "venv", "--python", sys.executable, folder)
    run(find_uv_bin(), "pip", "install", "--python", folder, "--no-deps", *to_install)
    # A path in a .pth file does not bring the editable install along.
    (packages,) = folder.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    return folder


@pytest.fixture(autouse=True)
def no_source_on_the_path(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="session")
def windows_clone(tmp_path_factory):
    """The source as git checks it out on Windows: links are text files, and lines end in CRLF."""
    source, clone = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("clone")
    no_caches = shutil.ignore_patterns("__pycache__")
    for folder in ("oxygraph", "nodes", "graphs", "server"):
        shutil.copytree(ROOT / folder, source / folder, symlinks=True, ignore=no_caches)
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, source)
    git = ["git", "-C", source]
    run(*git, "init")
    run(*git, "add", ".")
    as_on_windows = ["-c", "core.symlinks=false", "-c", "core.autocrlf=true"]
    run(*git, *as_on_windows, "checkout-index", "--all", f"--prefix={clone}{os.sep}")
    assert (clone / "oxygraph/nodes").read_text() == "../nodes"
    return clone


@pytest.fixture(scope="session")
def installed(windows_clone, tmp_path_factory):
    """The `bin` folder of an environment that has the wheel, built from that clone."""
    return make_environment(tmp_path_factory.mktemp("venv"), windows_clone) / "bin"

import os
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import httpx
import pytest

from tests.support.paths import ROOT


def test_a_new_projects_own_test_passes(cli, monkeypatch):
    assert cli("init", "shop").status == 0
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # it must need none
    subprocess.run([sys.executable, "-m", "pytest"], cwd="shop", check=True)


def test_init_overwrites_nothing(cli):
    Path("mine").mkdir()
    Path("mine/app.py").write_text("my work")
    status, _, error = cli("init", "mine")
    assert status == 1 and "already has app.py" in error
    assert os.listdir("mine") == ["app.py"] and Path("mine/app.py").read_text() == "my work"

    status, _, error = cli("init", "mine/app.py/inside")
    assert status == 1 and "Not a directory" in error


def test_init_keeps_a_new_repositorys_gitignore(cli):
    Path(".gitignore").write_text("mine\n")
    assert cli("init", ".").status == 0
    assert Path(".gitignore").read_text() == "mine\n" and Path("test_app.py").exists()


def test_the_version_is_the_packages(cli, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli("--version")
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert capsys.readouterr().out == f"oxygraph {version}\n"


def test_reload_outlasts_a_mistake_and_keeps_its_address(cli, spawn):
    assert "cd 'my shop'" in cli("init", "my shop").out
    app = Path("my shop/app.py")
    source = app.read_text()
    server = spawn("serve", app, "--reload", "--port", 0, start_new_session=True)

    def answer():
        asked = {"query": "Where is order 7?"}
        return httpx.post(f"{server.url()}/chat", json=asked, trust_env=False, timeout=60).json()

    try:
        assert answer()["answer"] == "Order 7 is delivered."
        app.write_text(source + "(")
        server.expect(r"SyntaxError[\s\S]*Save a file to start it again")
        app.write_text(source.replace("delivered", "lost"))
        server.until(lambda: server.output.count("Serving ") == 2)
        assert answer()["answer"] == "Order 7 is lost."
    finally:
        os.killpg(server.pid, signal.SIGINT)  # as a terminal sends Ctrl-C
    assert server.wait() == 0
    with pytest.raises(httpx.ConnectError):
        answer()

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.paths import ROOT
from tests.support.services import free_port, is_listening, wait_until_up

SERVER = ["langgraph-cli[inmem]==0.4.40", "langgraph-api==0.16.7"]
OFFLINE = {"LANGGRAPH_CLI_NO_ANALYTICS": "1", "LANGGRAPH_NO_VERSION_CHECK": "1"}


@pytest.fixture(scope="session")
def environment(tmp_path_factory):
    """The server needs older libraries than we pin, though none below our floors."""
    uv, folder = Path(sys.executable).with_name("uv"), tmp_path_factory.mktemp("venv")
    subprocess.run([uv, "venv", "--python", sys.executable, folder], check=True)
    wanted = ["-r", ROOT / "pyproject.toml", "--extra", "otel", "--extra", "a2a", *SERVER]
    subprocess.run([uv, "pip", "install", "--python", folder, *wanted], check=True)
    return folder


@pytest.fixture
def langgraph_dev(environment):
    """`langgraph_dev()` serves the current folder, and gives the URL."""

    def serve():
        port = free_port()
        command = [environment / "bin/langgraph", "dev", "--allow-blocking", "--no-browser"]
        variables = os.environ | OFFLINE | {"PYTHONPATH": str(ROOT)}
        process = subprocess.Popen([*command, "--port", str(port)], env=variables)
        stack.enter_context(process)
        stack.callback(process.terminate)
        wait_until_up(process, lambda: is_listening(port))
        return f"http://127.0.0.1:{port}"

    with ExitStack() as stack:
        yield serve

import asyncio
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.sqlite_only

PROJECT = Path(__file__).parent / "js"


@pytest.fixture
def node():
    if not (shutil.which("node") and shutil.which("npm")):
        pytest.skip("Node.js is not installed, and the JavaScript SDK needs it.")
    if not (PROJECT / "node_modules").exists():
        flags = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run(["npm", "install", *flags], cwd=PROJECT, check=True)
    return "node"


async def test_the_use_stream_hook_runs_a_whole_chat(node, shop):
    command = [node, PROJECT / "use_stream.mjs", shop.url]
    # Its output is not captured here, so that pytest shows the step at which it stopped.
    await asyncio.to_thread(subprocess.run, command, check=True, timeout=40)
    assert shop.shipped == ["tea"]

import asyncio
import shutil
import subprocess
from pathlib import Path

import pytest

PROJECT = Path(__file__).parent / "js"


@pytest.fixture
def node():
    if not (shutil.which("node") and shutil.which("npm")):
        pytest.skip("Node.js is not installed, and the JavaScript SDK needs it.")
    if not (PROJECT / "node_modules/@langchain/react").exists():
        flags = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run(["npm", "install", *flags], cwd=PROJECT, check=True)
    return "node"


async def run(node, script, shop):
    """Its output is not captured here, so that pytest shows the step at which it stopped."""
    command = [node, PROJECT / script, shop.url]
    await asyncio.to_thread(subprocess.run, command, check=True, timeout=120)


@pytest.mark.sqlite_only
async def test_the_use_stream_hook_runs_a_whole_chat(node, shop):
    await run(node, "use_stream.mjs", shop)
    assert shop.shipped == ["tea"]


async def test_the_hook_of_langchain_react_runs_a_whole_chat(node, shop):
    await run(node, "react_hook.mjs", shop)
    assert sorted(shop.shipped) == ["a", "b", "tea"]

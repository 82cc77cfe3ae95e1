import os
from contextlib import AsyncExitStack

import pytest

from oxygraph import MAS, Config


@pytest.fixture(autouse=True)
def clean_room(tmp_path, monkeypatch):
    """Every test runs in an empty folder, with default settings and no keys."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("DEFAULT_LLM_", "LANGSMITH_", "OXYGRAPH_STORAGE", "OXYGRAPH_API_KEY")):
            monkeypatch.delenv(name)
    Config.reset()
    Config.set_server_auto_open_webpage(False)


@pytest.fixture
def storage_url(tmp_path):
    return f"sqlite:///{tmp_path}/test.db"


@pytest.fixture
async def start(storage_url):
    """`await start(*components, **fields)` gives a running MAS, closed after the test."""
    async with AsyncExitStack() as stack:

        async def start(*oxy_space, **fields):
            fields.setdefault("storage", storage_url)
            return await stack.enter_async_context(MAS(oxy_space=oxy_space, **fields))

        yield start

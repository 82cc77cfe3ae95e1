import socket
import subprocess
import sys
from pathlib import Path

import pytest

from oxygraph import OxyState

SERVERS = Path(__file__).parent / "servers"


class Service:
    """A script of `servers/` in its own process. Its port is held here, across restarts."""

    def __init__(self, script):
        self._script = str(SERVERS / script)
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.host = f"127.0.0.1:{self._socket.getsockname()[1]}"
        self.url = f"http://{self.host}"
        self.start()

    def start(self):
        descriptor = self._socket.fileno()
        command = [sys.executable, self._script, str(descriptor)]
        self.process = subprocess.Popen(command, pass_fds=[descriptor])

    def restart(self):
        self.process.kill()
        self.process.wait()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._socket.close()


@pytest.fixture(scope="session")
def web():
    with Service("web.py") as service:
        yield service


@pytest.fixture(scope="session")
def mcp_service():
    with Service("counter.py") as service:
        yield service


@pytest.fixture(scope="session")
def desk():
    with Service("desk.py") as service:
        yield service


@pytest.fixture
def stdio_params():
    return {"command": sys.executable, "args": [str(SERVERS / "counter.py")]}


@pytest.fixture
def refusing_url():
    """A port of our own on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


class Tools:
    """Calls the tools of a running system, and asserts how each call ended."""

    def __init__(self, mas):
        self.mas = mas

    async def respond(self, callee, /, **payload):
        return await self.mas.chat_with_agent({"callee": callee, **payload})

    async def output(self, callee, /, **payload):
        response = await self.respond(callee, **payload)
        assert response.state is OxyState.COMPLETED, response.output
        return response.output

    async def error(self, callee, /, **payload):
        response = await self.respond(callee, **payload)
        assert response.state is OxyState.FAILED, response.output
        return response.extra["error"]


@pytest.fixture
def running(start):
    async def running(*oxy_space):
        return Tools(await start(*oxy_space, storage="memory"))

    return running

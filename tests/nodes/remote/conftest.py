import asyncio
from contextlib import suppress
from functools import partial

import pytest

from oxygraph import oxy
from tests.support.far_fixture import far  # noqa: F401

KINDS = {
    "sse": lambda url, **fields: oxy.SSEOxyGent(name="far", server_url=url, **fields),
    "a2a": lambda url, **fields: oxy.A2AClientAgent(name="far", server_url=f"{url}/a2a", **fields),
}
KINDS["a2a-streaming"] = partial(KINDS["a2a"], streaming=True)


@pytest.fixture(params=KINDS)
def remote_agent(request):
    return KINDS[request.param]


class Wire:
    """A TCP relay whose connections can be cut."""

    def __init__(self, port):
        self.port = port
        self.writers = []
        self.swallows_reply_to = None  # part of one request, which arrives but gets no reply

    async def relay(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.writers += [writer, far_writer]
        is_doomed = False

        async def copy(source, sink):
            nonlocal is_doomed
            with suppress(OSError):
                while (data := await source.read(2**16)) and not (is_doomed and sink is writer):
                    if self.swallows_reply_to and self.swallows_reply_to in data:
                        is_doomed, self.swallows_reply_to = True, None
                    sink.write(data)
            sink.close()

        await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))

    def cut(self):
        while self.writers:
            self.writers.pop().transport.abort()


@pytest.fixture
async def wire(far):  # noqa: F811
    wire = Wire(int(far.url.rpartition(":")[2]))
    server = await asyncio.start_server(wire.relay, "127.0.0.1", 0)
    wire.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    yield wire
    server.close()
    wire.cut()

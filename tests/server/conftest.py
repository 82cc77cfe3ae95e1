"""Other folders can import these fixtures: `from tests.server.conftest import connect, serve`."""

from contextlib import AsyncExitStack

import httpx
import pytest


@pytest.fixture
def serve():
    """`await serve(mas, **options)` gives the URL of a live server, which stops with the MAS."""

    async def serve(mas, **options):
        return (await mas.start_web_service(port=0, wait=False, **options)).url

    return serve


@pytest.fixture
async def connect(start, serve):
    """`await connect(mas, **options)` gives an httpx client of a live server."""
    async with AsyncExitStack() as stack:

        async def connect(mas, **options):
            url = await serve(mas, **options)
            client = httpx.AsyncClient(base_url=url, timeout=60, trust_env=False, verify=False)
            return await stack.enter_async_context(client)

        yield connect

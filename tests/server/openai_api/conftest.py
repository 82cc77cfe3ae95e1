from contextlib import AsyncExitStack

import openai
import pytest


@pytest.fixture
async def sdk(start, serve):
    """`await sdk(*components)` gives the stock client of a server that has them, with its `mas`."""
    async with AsyncExitStack() as stack:

        async def sdk(*components, keys=("key",), **fields):
            mas = await start(*components, **fields)
            url = await serve(mas, api_keys=keys if isinstance(keys, dict) else [*keys])
            client = openai.AsyncOpenAI(base_url=f"{url}/v1", api_key="key")
            client.mas = mas
            return await stack.enter_async_context(client)

        yield sdk

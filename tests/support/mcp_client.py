"""The stock MCP client."""

from contextlib import asynccontextmanager

from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client


@asynccontextmanager
async def session_of(client, key=""):
    client.headers["X-Api-Key"] = key
    url = str(client.base_url.join("/mcp"))
    async with (
        streamable_http_client(url, http_client=client) as (read, write, _),
        ClientSession(read, write) as session,
    ):
        await session.initialize()
        yield session

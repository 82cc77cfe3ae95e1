"""An MCP server in a child process, which keeps its state between calls. This file is both ends."""

import asyncio
import sys

from oxygraph import MAS, oxy


def serve():
    from mcp.server.fastmcp import FastMCP

    server, basket = FastMCP("basket"), []

    @server.tool()
    def add_to_basket(item: str) -> str:
        """Add an item, and list the basket."""
        basket.append(item)
        return ", ".join(basket)

    server.run()


async def main():
    params = {"command": sys.executable, "args": [__file__, "serve"]}
    async with MAS(oxy_space=[oxy.StdioMCPClient(name="basket", params=params)]) as mas:
        for item in ("tea", "rice"):
            print(await mas.call("add_to_basket", {"item": item}))


if __name__ == "__main__":
    if sys.argv[1:] == ["serve"]:
        serve()
    else:
        asyncio.run(main())

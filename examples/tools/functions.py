"""An agent calls a Python function. The model sends text, and the function gets its own types."""

import asyncio

from pydantic import Field

from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM, tool_call

shop = oxy.FunctionHub(name="shop")


@shop.tool(description="Quote the price of a delivery.")
def quote(parcels: int = Field(description="How many parcels", gt=0), rush: bool = False) -> int:
    return parcels * (9 if rush else 4)


oxy_space = [
    ScriptedLLM(replies=[tool_call("quote", parcels="3", rush="false")]),
    shop,
    oxy.ReActAgent(name="clerk", tools=["shop"], trust_mode=True),
]


async def main():
    async with MAS(oxy_space=oxy_space) as mas:
        print(await mas.call("clerk", {"query": "What do three parcels cost?"}))


if __name__ == "__main__":
    asyncio.run(main())

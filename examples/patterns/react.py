"""ReActAgent: the model calls a sub-agent, which calls a tool."""

import asyncio

from examples.patterns._model import default_llm
from oxygraph import MAS, oxy
from oxygraph.testing import tool_call


def multiply(a: int, b: int) -> int:
    return a * b


oxy_space = [
    default_llm(
        tool_call("calculator", query="12 times 34"),
        tool_call("multiply", a=12, b=34),
        "408",
        "The hall has 408 seats.",
    ),
    oxy.FunctionTool(name="multiply", desc="Multiplies two integers.", func_process=multiply),
    oxy.ReActAgent(name="calculator", desc="Does arithmetic.", tools=["multiply"]),
    oxy.ReActAgent(name="master", is_master=True, sub_agents=["calculator"]),
]


async def main():
    async with MAS(oxy_space=oxy_space, storage="memory") as mas:
        response = await mas.chat_with_agent({"query": "How many seats are 12 rows of 34?"})
        print(response.output)


if __name__ == "__main__":
    asyncio.run(main())

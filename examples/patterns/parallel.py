"""ParallelAgent: two agents get the same question at once, and their answers are merged."""

import asyncio

from examples.patterns._model import default_llm
from oxygraph import MAS, oxy

oxy_space = [
    default_llm("It needs no server.", "It has one writer.", "Yes, until writes pile up."),
    oxy.ChatAgent(name="advocate", prompt="Give the best argument in favour."),
    oxy.ChatAgent(name="sceptic", prompt="Give the best argument against."),
    oxy.ParallelAgent(
        name="panel", is_master=True, permitted_tool_name_list=["advocate", "sceptic"]
    ),
]


async def main():
    async with MAS(oxy_space=oxy_space, storage="memory") as mas:
        response = await mas.chat_with_agent({"query": "Should we use SQLite?"})
        print(response.output)


if __name__ == "__main__":
    asyncio.run(main())

"""team_size: three copies of one agent answer at once, and their answers are merged."""

import asyncio

from examples.patterns._model import default_llm
from oxygraph import MAS, oxy

oxy_space = [
    default_llm("Crumb", "Early Rise", "Proof", "Early Rise, or else Crumb or Proof."),
    oxy.ChatAgent(name="namer", prompt="Suggest one name.", team_size=3),
]


async def main():
    async with MAS(oxy_space=oxy_space, storage="memory") as mas:
        response = await mas.chat_with_agent({"query": "Name my bakery."})
        print(response.output)


if __name__ == "__main__":
    asyncio.run(main())

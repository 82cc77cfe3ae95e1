"""Reflexion: a worker revises its answer until a critic is content."""

import asyncio

from examples.patterns._model import default_llm
from oxygraph import MAS, oxy

oxy_space = [
    default_llm(
        "It is a thing in databases.",
        '{"is_satisfactory": false, "improvement_suggestions": "Say what it is for."}',
        "A sorted copy of some columns, which finds rows without a scan.",
        '{"is_satisfactory": true, "evaluation_reason": "Clear and short."}',
    ),
    oxy.ChatAgent(name="worker_agent"),
    oxy.ChatAgent(name="reflexion_agent"),
    oxy.Reflexion(name="editor", is_master=True),
]


async def main():
    async with MAS(oxy_space=oxy_space, storage="memory") as mas:
        response = await mas.chat_with_agent({"query": "What is an index?"})
        print(response.output)


if __name__ == "__main__":
    asyncio.run(main())

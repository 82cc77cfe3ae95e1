"""ChatAgent: one model call a turn, with a memory of the conversation."""

import asyncio

from examples.patterns._model import default_llm
from oxygraph import MAS, oxy

oxy_space = [
    default_llm("Hello, Ada.", "You are Ada."),
    oxy.ChatAgent(name="host", prompt="Answer in one sentence."),
]


async def main():
    async with MAS(oxy_space=oxy_space, storage="memory") as mas:
        first = await mas.chat_with_agent({"query": "My name is Ada."})
        trace_id = first.oxy_request.current_trace_id
        second = await mas.chat_with_agent({"query": "Who am I?", "from_trace_id": trace_id})
        print(first.output, second.output, sep="\n")


if __name__ == "__main__":
    asyncio.run(main())

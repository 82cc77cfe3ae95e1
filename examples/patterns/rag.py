"""RAGAgent: a function finds the knowledge, and the model answers from it."""

import asyncio

from examples.patterns._model import default_llm
from oxygraph import MAS, oxy

NOTES = {"refund": "Refunds take 5 days.", "shipping": "Shipping is free."}


def retrieve(request):
    return "\n".join(note for topic, note in NOTES.items() if topic in request.get_query().lower())


oxy_space = [
    default_llm("Five days."),
    oxy.RAGAgent(
        name="help_desk",
        prompt="Answer from these notes alone:\n${knowledge}",
        func_retrieve_knowledge=retrieve,
    ),
]


async def main():
    async with MAS(oxy_space=oxy_space, storage="memory") as mas:
        response = await mas.chat_with_agent({"query": "How long does a refund take?"})
        print(response.output)


if __name__ == "__main__":
    asyncio.run(main())

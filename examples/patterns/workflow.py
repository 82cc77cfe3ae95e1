"""WorkflowAgent: a Python function decides what is called."""

import asyncio

from examples.patterns._model import default_llm
from oxygraph import MAS, oxy


async def write_and_translate(request):
    slogan = await request.call(callee="writer", arguments={"query": request.get_query()})
    french = await request.call(callee="translator", arguments={"query": slogan.output})
    return {"en": slogan.output, "fr": french.output}


oxy_space = [
    default_llm("Fresh every day.", "Frais chaque jour."),
    oxy.ChatAgent(name="writer", prompt="Write one short slogan."),
    oxy.ChatAgent(name="translator", prompt="Translate into French."),
    oxy.WorkflowAgent(
        name="studio",
        is_master=True,
        sub_agents=["writer", "translator"],
        func_workflow=write_and_translate,
    ),
]


async def main():
    async with MAS(oxy_space=oxy_space, storage="memory") as mas:
        response = await mas.chat_with_agent({"query": "A bakery."})
        print(response.output)


if __name__ == "__main__":
    asyncio.run(main())

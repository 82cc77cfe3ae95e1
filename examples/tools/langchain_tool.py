"""A LangChain tool, given to an agent."""

import asyncio

from langchain_core.tools import tool

from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM, tool_call


@tool
def count_words(text: str) -> int:
    """Count the words of a text."""
    return len(text.split())


oxy_space = [
    ScriptedLLM(replies=[tool_call("count_words", text="to be or not to be")]),
    oxy.LangChainTool(tool=count_words),
    oxy.ReActAgent(name="editor", tools=["count_words"], trust_mode=True),
]


async def main():
    async with MAS(oxy_space=oxy_space) as mas:
        print(await mas.call("editor", {"query": "How long is 'to be or not to be'?"}))


if __name__ == "__main__":
    asyncio.run(main())

"""A master calls an agent of another server, and shows that server's calls below its own."""

import asyncio

from oxygraph import MAS, Config, oxy, preset_tools
from oxygraph.testing import ScriptedLLM, tool_call

their_space = [
    ScriptedLLM(replies=[tool_call("calculate_expression", expression="2**10"), "1024"]),
    preset_tools.math_tools,
    oxy.ReActAgent(name="math_agent", desc="Does sums.", tools=["math_tools"]),
]


async def main():
    Config.set_server_auto_open_webpage(False)
    async with MAS(oxy_space=their_space, storage="memory") as theirs:
        service = await theirs.start_web_service(port=0, wait=False)
        our_space = [
            ScriptedLLM(replies=[tool_call("math_agent", query="2**10"), "It is 1024."]),
            oxy.ReActAgent(name="master", sub_agents=["math_agent"]),
            oxy.SSEOxyGent(name="math_agent", server_url=service.url),
        ]
        async with MAS(oxy_space=our_space) as ours:
            async for event in ours.stream({"query": "What is 2 to the 10th?"}):
                if event["type"] == "tool_call":
                    print(" > ".join(event["content"]["call_stack"]))
                elif event["type"] == "answer":
                    print(event["content"])


if __name__ == "__main__":
    asyncio.run(main())

"""An agent reads a skill's instructions only when a request calls for them."""

import asyncio
from pathlib import Path

from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM, tool_call

oxy_space = [
    ScriptedLLM(replies=[tool_call("read_skill", name="refunds"), "May I see your receipt?"]),
    oxy.SkillAgent(name="clerk", skills=[Path(__file__).parent / "skill_library"]),
]


async def main():
    async with MAS(oxy_space=oxy_space) as mas:
        print(await mas.call("clerk", {"query": "These shoes leak. I want my money back."}))


if __name__ == "__main__":
    asyncio.run(main())

"""PlanAndSolve: one agent plans, one executes, and one revises the plan after each step."""

import asyncio

from examples.patterns._model import default_llm
from oxygraph import MAS, oxy

oxy_space = [
    default_llm(
        '{"steps": ["Find the area of the floor", "Multiply it by the price"]}',
        "12 square metres",
        '{"action": {"steps": ["Multiply 12 by 20"]}}',
        "240",
        '{"action": {"response": "The tiles cost 240."}}',
    ),
    oxy.ChatAgent(name="planner_agent"),
    oxy.ChatAgent(name="executor_agent"),
    oxy.ChatAgent(name="replanner_agent"),
    oxy.PlanAndSolve(name="solver", is_master=True, enable_replanner=True),
]


async def main():
    async with MAS(oxy_space=oxy_space, storage="memory") as mas:
        response = await mas.chat_with_agent(
            {"query": "What do tiles for a 3 m by 4 m floor cost, at 20 a square metre?"}
        )
        print(response.output)


if __name__ == "__main__":
    asyncio.run(main())

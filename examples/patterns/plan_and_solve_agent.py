"""PlanAndSolveAgent: the agent's own model watches between steps, and writes the answer."""

import asyncio

from examples.patterns._model import default_llm
from oxygraph import MAS, oxy

PLANNER_PROMPT = """Plan the task as a JSON list of steps, leaving out what is done.
The last plan: ${past_plan}
Done: ${past_steps}"""

oxy_space = [
    default_llm(
        '["Find the area of the floor", "Multiply it by the price"]',
        "12 square metres",
        "continue",
        "240",
        "The tiles cost 240.",
    ),
    oxy.ChatAgent(name="planner_agent", prompt=PLANNER_PROMPT),
    oxy.ChatAgent(name="executor_agent"),
    oxy.PlanAndSolveAgent(name="solver", is_master=True),
]


async def main():
    async with MAS(oxy_space=oxy_space, storage="memory") as mas:
        response = await mas.chat_with_agent(
            {"query": "What do tiles for a 3 m by 4 m floor cost, at 20 a square metre?"}
        )
        print(response.output)


if __name__ == "__main__":
    asyncio.run(main())

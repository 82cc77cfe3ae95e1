"""MathReflexion: an expert solves, and a checker works through the solution."""

import asyncio

from examples.patterns._model import default_llm
from oxygraph import MAS, oxy

oxy_space = [
    default_llm(
        "x = 3",
        '{"is_satisfactory": false, "improvement_suggestions": "There is a negative root."}',
        "x = 3 or x = -3",
        '{"is_satisfactory": true, "evaluation_reason": "Both roots are there."}',
    ),
    oxy.ChatAgent(name="math_expert_agent"),
    oxy.ChatAgent(name="math_checker_agent"),
    oxy.MathReflexion(name="tutor", is_master=True),
]


async def main():
    async with MAS(oxy_space=oxy_space, storage="memory") as mas:
        response = await mas.chat_with_agent({"query": "Solve x^2 = 9."})
        print(response.output)


if __name__ == "__main__":
    asyncio.run(main())

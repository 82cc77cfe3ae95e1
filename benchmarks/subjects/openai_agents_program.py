"""openai-agents, with nothing stored and tracing off."""

import asyncio
from typing import Any

from agents import Agent, OpenAIChatCompletionsModel, Runner, function_tool, set_tracing_disabled
from openai import AsyncOpenAI

from benchmarks.subjects.driver import AIDES, URL, add, drive

set_tracing_disabled(True)
model = OpenAIChatCompletionsModel("m", AsyncOpenAI(base_url=URL, api_key="none"))


async def run(agent: Any, query: str) -> str:
    result = Runner.run_streamed(agent, query, max_turns=200)
    async for _ in result.stream_events():
        pass
    return str(result.final_output)


def aide(name: str) -> Any:
    agent = Agent(name=name, model=model, tools=[function_tool(add)])

    @function_tool(name_override=name)
    async def delegate(query: str) -> str:
        """Helps."""
        return await run(agent, query)

    return delegate


solo = Agent(name="solo", model=model, tools=[function_tool(add)])
boss = Agent(name="boss", model=model, tools=[aide(name) for name in AIDES])
asyncio.run(drive(lambda query: run(boss if query.startswith("fan") else solo, query)))

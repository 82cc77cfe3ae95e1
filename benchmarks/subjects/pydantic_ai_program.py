"""pydantic-ai, with nothing stored."""

import asyncio
from typing import Any

from pydantic_ai import Agent, Tool
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

from benchmarks.subjects.driver import AIDES, URL, add, drive

model = OpenAIChatModel("m", provider=OpenAIProvider(base_url=URL, api_key="none"))


async def consume(context: Any, events: Any) -> None:
    async for _ in events:
        pass


async def run(agent: Any, query: str) -> str:
    return str((await agent.run(query, event_stream_handler=consume)).output)


def aide(name: str) -> Any:
    agent = Agent(model, tools=[add], name=name)

    async def delegate(query: str) -> str:
        """Helps."""
        return await run(agent, query)

    return Tool(delegate, name=name)


solo = Agent(model, tools=[add], name="solo")
boss = Agent(model, tools=[aide(name) for name in AIDES], name="boss")
asyncio.run(drive(lambda query: run(boss if query.startswith("fan") else solo, query)))

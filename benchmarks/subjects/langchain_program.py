"""LangChain's `create_agent` on the stock SQLite saver."""

import asyncio
from typing import Any
from uuid import uuid4

from langchain.agents import create_agent
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from benchmarks.subjects.driver import AIDES, URL, add, drive

model = ChatOpenAI(model="m", base_url=URL, api_key="none", streaming=True)


def aide(name: str) -> Any:
    agent = create_agent(model, [add])

    @tool(name)
    async def delegate(query: str) -> str:
        """Helps."""
        return str((await agent.ainvoke({"messages": [query]}))["messages"][-1].text)

    return delegate


async def main() -> None:
    async with AsyncSqliteSaver.from_conn_string("checkpoints.db") as saver:
        solo = create_agent(model, [add], checkpointer=saver)
        boss = create_agent(model, [aide(name) for name in AIDES], checkpointer=saver)

        async def ask(query: str) -> str:
            agent = boss if query.startswith("fan") else solo
            config = {"configurable": {"thread_id": str(uuid4())}}
            stream = agent.astream({"messages": [query]}, config, stream_mode="messages")
            return "".join([chunk.text async for chunk, _ in stream if chunk.type != "tool"])

        await drive(ask)


asyncio.run(main())

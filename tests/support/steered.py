"""A turn that steers itself, and whose process is killed at the nth commit after that."""

import asyncio
import os
import signal
import sys

from oxygraph import MAS, OxyRequest
from oxygraph.storage.sqlite import SqliteDatabase
from oxygraph.testing import tool_call
from tests.support.agents import agent, tool


def oxy_space(on_search=None):
    async def search(request: OxyRequest) -> str:
        if on_search:
            await on_search(request)
        return "found"

    def reply(messages):
        said = " ".join(m["content"] for m in messages[1:])
        return f"Heard {said.count('Only 2025')}" if "found" in said else tool_call("search")

    return [*agent("finder", reply, tools=["search"]), tool(search)]


async def main(folder, commits):
    transact = SqliteDatabase._transact

    def counting(self, statements):
        nonlocal commits
        rows = transact(self, statements)
        if not (commits := commits - 1):
            os.kill(os.getpid(), signal.SIGKILL)
        return rows

    async def steer(request):
        await request.mas.steer("t", "Only 2025")
        SqliteDatabase._transact = counting

    async with MAS(oxy_space=oxy_space(steer), storage=f"sqlite:///{folder}/{commits}.db") as mas:
        await mas.chat_with_agent({"query": "Find", "current_trace_id": "t"})


if __name__ == "__main__":
    for commits in range(1, int(sys.argv[2]) + 1):
        if not (child := os.fork()):
            asyncio.run(main(sys.argv[1], commits))
            os._exit(0)
        os.waitpid(child, 0)

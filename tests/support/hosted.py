"""An agent that pays, as a node of each graph in `user_graphs`.

`python -m tests.support.hosted STORAGE` approves the graphs' payments. It kills itself once all
are made, before any agent has answered.
"""

import asyncio
import os
import signal
import sys

from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.types import Command

from oxygraph import MAS, OxyRequest, oxy
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.user_graphs import Desk, map_reduce, review, routing

APPROVE = {"decisions": [{"type": "approve"}]}
PAYMENTS = 4


def pay(what: str, request: OxyRequest):
    with open("payments.log", "a") as log:
        print(what, request.user, request.deps, file=log)
    request.shared_data[what] = request.shared_data.get(what, 0) + 1
    request.group_data.setdefault("paid", []).append(what)
    return "paid"


def model(messages):
    last = messages[-1]["content"]
    if last.endswith("paid"):
        return f"Paid for {messages[-3]['content']}."
    return "Paid." if last == "Shorter." else tool_call("pay", what=last)


def system(storage, replies=model):
    prompt = "You serve ${customer}, and write for ${audience}."
    space = [
        ScriptedLLM(replies=replies),
        oxy.FunctionTool(func_process=pay, needs_approval=True),
        oxy.ReActAgent(name="clerk", prompt=prompt, tools=["pay"]),
    ]
    return MAS(oxy_space=space, storage=storage).blocking()


def hosts(mas, saver):
    """Yields each graph, and the arguments that each of its runs gets."""
    for build in (routing, map_reduce, review):
        config = {"configurable": {"thread_id": build.__name__, "user": "acme", "deps": ["bank"]}}
        context = Desk("Oslo") if build is routing else None
        yield build(mas.graph()).compile(saver), {"config": config, "context": context}


async def approve_and_die(storage):
    arrived = []

    async def die(messages):
        arrived.append(messages)
        if len(arrived) == PAYMENTS:
            os.kill(os.getpid(), signal.SIGKILL)
        await asyncio.Future()

    async def approve(graph, arguments):
        asked = (await graph.aget_state(arguments["config"])).interrupts
        await graph.ainvoke(Command(resume={each.id: APPROVE for each in asked}), **arguments)

    async with AsyncSqliteSaver.from_conn_string("host.db") as saver:
        await asyncio.gather(*(approve(*host) for host in hosts(system(storage, die), saver)))


if __name__ == "__main__":
    asyncio.run(approve_and_die(sys.argv[1]))

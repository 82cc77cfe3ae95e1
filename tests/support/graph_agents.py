"""The graphs of `user_graphs` as agents, in a process that is killed.

As a program, it takes each through a pause, and kills itself once all of them are at work again.
"""

import asyncio
import os
import signal
import sys
from pathlib import Path

from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.types import interrupt

from oxygraph import MAS, oxy
from tests.support.user_graphs import Desk, map_reduce, review, routing

EFFECTS = Path("effects.log")
TURNS = {  # each agent's arguments, and the answer to its first question
    "desk": ({"query": "A refund", "customer": "Ann"}, "cash"),
    "survey": ({"topics": ["ice", "snow"]}, "deep"),
    "paper": ({"query": "Write", "audience": "cooks"}, "Shorter"),
}


def agents(before_ending):
    @tool
    async def work(label: str) -> str:
        """Has an effect."""
        with EFFECTS.open("a") as log:
            print(label, file=log)
        if label in ("cash", "deep", "Shorter"):
            await before_ending()
        return label.upper()

    async def refund(ticket):
        how = await work.ainvoke({"label": interrupt("How?")})
        return {"messages": [AIMessage(f"{how} for {ticket.customer}")]}

    async def research(item):
        label = interrupt("How much?") if item["query"] == "snow" else item["query"]
        return {"output": [await work.ainvoke({"label": label})]}

    async def write(article):
        await work.ainvoke({"label": f"notes{len(article.messages)}"})
        draft = await work.ainvoke({"label": article.messages[-1].text})
        return {"messages": [AIMessage(f"{draft} for {article.audience}")]}

    return [
        oxy.GraphAgent(
            name="desk", graph=routing(refund).compile(), func_context=lambda _: Desk("Oslo")
        ),
        oxy.GraphAgent(name="survey", graph=map_reduce(research).compile(), output_key="report"),
        oxy.GraphAgent(name="paper", graph=review(write).compile()),
    ]


async def main(storage):
    everyone = asyncio.Barrier(len(TURNS))

    async def die():
        await everyone.wait()
        os.kill(os.getpid(), signal.SIGKILL)

    async def turn(name, arguments, answer):
        paused = await mas.chat_with_agent({"callee": name, "current_trace_id": name, **arguments})
        await mas.resume(name, {paused.extra["interrupts"][0]["id"]: answer})

    async with MAS(oxy_space=agents(die), storage=storage) as mas:
        await asyncio.gather(*(turn(name, *given) for name, given in TURNS.items()))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))

"""Three graphs of the LangGraph notebook, each with an agent as a node, and each as an agent.

As a program, it approves every payment, and then hangs before any agent has answered.
"""

import asyncio
import operator
import sys
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, TypedDict

from langchain_core.messages import AnyMessage
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import END, START, StateGraph, add_messages
from langgraph.runtime import Runtime
from langgraph.types import Command, Send, interrupt
from pydantic import BaseModel

from oxygraph import MAS, Config, OxyRequest, oxy
from oxygraph.testing import ScriptedLLM, tool_call


class Ticket(BaseModel):
    messages: Annotated[list[AnyMessage], add_messages]
    customer: str
    closed_in: str = ""


@dataclass
class Desk:
    city: str


def routing(agent):
    def route(ticket: Ticket) -> Literal["billing", "close"]:
        return "billing" if "pay" in ticket.messages[-1].text.lower() else "close"

    def close(ticket: Ticket, runtime: Runtime[Desk]):
        return {"closed_in": runtime.context.city}

    builder = StateGraph(Ticket, context_schema=Desk).add_node("billing", agent).add_node(close)
    return builder.add_conditional_edges(START, route).add_edge("billing", "close")


class Order(TypedDict):
    customer: str
    items: list[str]
    output: Annotated[list[str], operator.add]
    receipt: str


def map_reduce(agent):
    def fan_out(order: Order):
        asked = [{"query": f"Pay for {x}", "customer": order["customer"]} for x in order["items"]]
        return [Send("buy", each) for each in asked]

    def combine(order: Order):
        return {"receipt": " ".join(order["output"])}

    builder = StateGraph(Order).add_node("buy", agent).add_node(combine)
    return builder.add_conditional_edges(START, fan_out, ["buy"]).add_edge("buy", "combine")


@dataclass
class Letter:
    messages: Annotated[list[AnyMessage], add_messages]
    customer: str
    is_sent: bool = False


def review(agent):
    def check(letter: Letter) -> Command[Literal["write", "__end__"]]:
        verdict = interrupt({"send?": letter.messages[-1].text})
        if verdict == "ok":
            return Command(update={"is_sent": True}, goto=END)
        return Command(update={"messages": [("user", verdict)]}, goto="write")

    builder = StateGraph(Letter).add_node("write", agent).add_node(check)
    return builder.add_edge(START, "write").add_edge("write", "check")


STYLES = {style.__name__: style for style in (routing, map_reduce, review)}
APPROVE = {"decisions": [{"type": "approve"}]}


def pay(item: str, request: OxyRequest) -> str:
    """Pays for an item."""
    with request.deps.open("a") as ledger:
        print(f"{request.user}: {item}", file=ledger)
    return f"Bought {item}."


def script(messages):
    last = messages[-1]["content"]
    if last.startswith("Pay for "):
        return tool_call("pay", item=last.removeprefix("Pay for "))
    return last.partition("result: ")[2]


@asynccontextmanager
async def opened(folder, **options):
    """Yields the three graphs with a checkpointer, and a system that has them as its agents."""
    staff = [
        ScriptedLLM(replies=script),
        oxy.FunctionTool(func_process=pay, needs_approval=True),
        oxy.ReActAgent(name="clerk", prompt="You buy things for ${customer}.", tools=["pay"]),
    ]
    ledger = Path(folder, "ledger.txt")
    async with (
        MAS(oxy_space=staff, storage=f"sqlite:///{folder}/staff.db", deps=ledger, **options) as mas,
        AsyncSqliteSaver.from_conn_string(f"{folder}/graphs.db") as saver,
    ):
        builders = {name: style(mas.graph("clerk")) for name, style in STYLES.items()}
        agents = [
            oxy.GraphAgent(
                name="routing",
                graph=builders["routing"].compile(),
                func_context=lambda request: Desk("Oslo"),
            ),
            oxy.GraphAgent(
                name="map_reduce", graph=builders["map_reduce"].compile(), output_key="receipt"
            ),
            oxy.GraphAgent(name="review", graph=builders["review"].compile()),
        ]
        async with MAS(oxy_space=agents, storage=f"sqlite:///{folder}/front.db") as front:
            yield {name: builder.compile(saver) for name, builder in builders.items()}, front


def settings(name):
    """What each run of one of the graphs gets beside its input."""
    config = {"configurable": {"thread_id": name, "user": "ann"}}
    return {"config": config, "context": Desk("Oslo") if name == "routing" else None}


async def main(folder):
    async def hang(request, call_next):
        if request.callee == "default_llm":
            print("waiting for the model", flush=True)
            await asyncio.sleep(600)
        return await call_next(request)

    async def approve_in_graph(name):
        asked = (await graphs[name].aget_state(settings(name)["config"])).interrupts
        answers = {question.id: APPROVE for question in asked}
        await graphs[name].ainvoke(Command(resume=answers), **settings(name))

    async def approve_in_agent(name):
        asked = (await front.trace(name)).interrupts
        await front.resume(name, {question["id"]: APPROVE for question in asked})

    Config.set_log_level("WARNING")
    async with opened(folder, node_middleware=[hang]) as (graphs, front):
        await asyncio.gather(*map(approve_in_graph, STYLES), *map(approve_in_agent, STYLES))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))

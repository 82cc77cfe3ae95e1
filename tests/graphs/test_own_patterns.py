"""A pattern with a graph of the user's own: what it streams, and when it counts as paused."""

import asyncio

from langgraph.graph import START, StateGraph
from langgraph.types import interrupt

from oxygraph import OxyState, oxy
from oxygraph.graphs.flow import BaseFlow
from oxygraph.graphs.state import AgentState
from oxygraph.testing import ScriptedLLM, tool_call


class Drafted(AgentState):
    draft: str


def pattern(*nodes, **fields):
    """An agent that runs these nodes side by side, and then answers."""

    class Pattern(BaseFlow):
        def build_graph(self):
            builder = StateGraph(Drafted)
            builder.add_node("reply", lambda state, runtime: self.answer(runtime.context, "Done."))
            for node in nodes:
                builder.add_node(node).add_edge(START, node.__name__)
            return builder.add_edge([node.__name__ for node in nodes], "reply")

    return Pattern(name="writer", **fields)


async def test_a_sub_agent_streams_its_messages_and_none_of_its_other_state(start):
    async def write(state):
        return {"draft": "for nobody's eyes"}

    llm = ScriptedLLM(replies=[tool_call("writer", query="Write."), "Written."])
    mas = await start(llm, pattern(write), oxy.ReActAgent(name="boss", sub_agents=["writer"]))
    stream = mas.graph("boss").astream(
        {"messages": [("user", "Go.")]}, stream_mode=["values", "updates"], subgraphs=True
    )
    nested = repr([data async for namespace, _, data in stream if namespace])
    assert "Done." in nested
    assert "nobody's eyes" not in nested


async def test_a_pause_in_a_try_that_failed_does_not_hold_up_the_next_try(start):
    has_asked, failures = asyncio.Event(), []

    async def ask(state):
        if not failures:
            has_asked.set()
            interrupt("May I?")

    async def fetch(state):
        if not failures:
            await has_asked.wait()
            failures.append(ConnectionError("The line is down."))
            raise failures[0]

    mas = await start(pattern(ask, fetch, retries=2, delay=0))
    response = await mas.chat_with_agent({"query": "Go."})
    assert (response.state, response.output) == (OxyState.COMPLETED, "Done.")

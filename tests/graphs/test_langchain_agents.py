"""The real graphs of `create_agent` and deepagents, as agents with their own state."""

import subprocess
import sys
from dataclasses import dataclass

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import (
    AgentState,
    HumanInTheLoopMiddleware,
    ModelCallLimitMiddleware,
    SummarizationMiddleware,
    TodoListMiddleware,
)
from langchain.agents.structured_output import ToolStrategy
from langchain.tools import ToolRuntime, tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from pydantic import BaseModel
from uv import find_uv_bin

from oxygraph import Limits, OxyState, oxy
from oxygraph.errors import InvalidRequest
from oxygraph.testing import Reply, ScriptedLLM, ScriptedServer, tool_call
from tests.support.serving import approving

DEEPAGENTS = ["deepagents==0.7.32", "wcmatch==13.0.2", "bracex==3.4"]
TODOS = [{"content": "Refund", "status": "in_progress"}]


@pytest.fixture
def create_deep_agent(tmp_path, monkeypatch):
    """Its Gemini client, which is not used here, needs an older tenacity than we pin."""
    install = [find_uv_bin(), "pip", "install", "--quiet", "--python", sys.executable, "--no-deps"]
    subprocess.run([*install, "--target", tmp_path / "packages", *DEEPAGENTS], check=True)
    monkeypatch.syspath_prepend(tmp_path / "packages")
    from deepagents import create_deep_agent

    return create_deep_agent


def calling(name, **arguments):
    return Reply(calls=[(name, arguments)])


def model_of(server):
    return ChatOpenAI(model="m", base_url=server.url, api_key="none")


class Order(AgentState):
    order: int


@dataclass
class Shopper:
    name: str


class Receipt(BaseModel):
    total: int


@tool
def refund(reason: str, runtime: ToolRuntime[Shopper]) -> str:
    """Refunds the order."""
    runtime.stream_writer("refunding")
    return f"Order {runtime.state['order']} of {runtime.context.name} is refunded."


async def test_create_agent_has_its_state_context_approvals_and_typed_answer(start):
    replies = [calling("write_todos", todos=TODOS), calling("refund", reason="late")]
    async with ScriptedServer([*replies, calling("Receipt", total=5)]) as server:
        middleware = [TodoListMiddleware(), HumanInTheLoopMiddleware({"refund": True})]
        graph = create_agent(
            model_of(server),
            [refund],
            middleware=[*middleware, ModelCallLimitMiddleware(thread_limit=3)],
            state_schema=Order,
            context_schema=Shopper,
            response_format=ToolStrategy(Receipt),
        )
        mas = await start(
            oxy.GraphAgent(name="shop", graph=graph, func_context=lambda r: Shopper(r.user))
        )
        turn = {"query": "Refund it", "order": 7, "current_trace_id": "t"}
        paused = await mas.chat_with_agent(turn, user="ann")
        done = await mas.resume("t", approving(paused.extra["interrupts"]))
        assert server.requests[-1]["messages"][-1]["content"] == "Order 7 of ann is refunded."
        assert done.output == '{"total":5}'
        state = {"order": 7, "todos": TODOS}
        assert done.extra["state"] == state | {"structured_response": Receipt(total=5)}
        trace = await mas.trace("t")
        assert [node.callee for node in trace.nodes[1:]] == ["m", "write_todos", "m", "refund", "m"]
        assert trace.find("refund")[0].input == {"reason": "late"}

        # The middleware's own count of the conversation's calls has lasted too.
        later = await mas.chat_with_agent({"query": "More", "from_trace_id": "t"}, user="ann")
    assert "thread limit (3/3)" in later.output and later.extra["state"] == state


@pytest.mark.sqlite_only
async def test_an_approval_takes_the_decisions_that_it_offers_and_no_other(start):
    twice = Reply(calls=[("refund", {"reason": "late"}), ("refund", {"reason": "torn"})])
    async with ScriptedServer([twice, "Done."]) as server:
        review = HumanInTheLoopMiddleware({"refund": {"allowed_decisions": ["reject", "respond"]}})
        graph = create_agent(model_of(server), [refund], middleware=[review])
        mas = await start(oxy.GraphAgent(name="shop", graph=graph))
        paused = await mas.chat_with_agent({"query": "Refund it", "current_trace_id": "t"})

        def decide(*decisions):
            return mas.resume("t", {paused.extra["interrupts"][0]["id"]: {"decisions": decisions}})

        by_hand = {"type": "respond", "message": "Paid in cash."}
        with pytest.raises(InvalidRequest, match="one decision for each"):
            await decide(by_hand)
        with pytest.raises(InvalidRequest, match="allows reject or respond, not approve"):
            await decide(by_hand, {"type": "approve"})
        assert (await decide(by_hand, {"type": "reject"})).output == "Done."
    assert server.requests[-1]["messages"][-2]["content"] == "Paid in cash."


async def test_a_summary_of_the_history_lasts_as_it_does_on_a_thread(start):
    def model(messages):
        return f"{len(messages)} messages"

    async with ScriptedServer(model) as server:
        llm = model_of(server)
        summary = SummarizationMiddleware(llm, trigger=("messages", 6), keep=("messages", 2))
        graph = create_agent(llm, middleware=[summary], checkpointer=InMemorySaver())
        mas = await start(oxy.GraphAgent(name="chat", graph=graph))
        for query in "abcdefg":
            await graph.ainvoke({"messages": [query]}, {"configurable": {"thread_id": "c"}})
        count = len(server.requests)
        for query in "abcdefg":
            await mas.chat_with_agent({"query": query, "from_group_id": "c"})
    sent = [request["messages"] for request in server.requests]
    assert count == 9 and sent[count:] == sent[:count]


async def test_a_deep_agent_keeps_its_files_and_delegates(start, create_deep_agent):
    replies = [
        calling("write_todos", todos=TODOS),
        calling("task", subagent_type="general-purpose", description="Write notes"),
        calling("write_file", file_path="/notes.md", content="Snow is cold."),
        "Written.",
        "The notes are ready.",
        calling("write_file", file_path="/more.md", content="Ice too."),
        calling("read_file", file_path="/notes.md"),
        "They say that snow is cold.",
        calling("ls", path="/"),
    ]
    asks = [
        tool_call("deep", query="Take notes"),
        "Done.",
        tool_call("deep", query="Read"),
        "Cold.",
    ]
    async with ScriptedServer(replies) as server:
        graph = create_deep_agent(
            model_of(server), middleware=[TodoListMiddleware()], interrupt_on={"write_file": True}
        )
        mas = await start(
            ScriptedLLM(replies=asks),
            oxy.ReActAgent(name="boss", sub_agents=["deep"]),
            oxy.GraphAgent(name="deep", desc="Researches", graph=graph),
            oxy.GraphAgent(name="idle", graph=graph, limits=Limits(tool_calls=0)),
        )
        paused = await mas.chat_with_agent({"query": "Go", "current_trace_id": "t"})
        assert paused.state is OxyState.PAUSED
        assert (await mas.resume("t", approving(paused.extra["interrupts"]))).output == "Done."
        trace = await mas.trace("t")
        state = trace.find("deep")[0].extra["state"]
        assert state["todos"] == TODOS and "Snow is cold." in str(state["files"]["/notes.md"])
        (task,) = trace.find("task")
        assert [node.callee for node in task.children] == ["m", "write_file", "m"]
        assert task.output == "Written."

        later = {"query": "Well?", "from_trace_id": "t", "current_trace_id": "u"}
        paused = await mas.chat_with_agent(later)
        assert (await mas.resume("u", approving(paused.extra["interrupts"]))).output == "Cold."
        assert "Snow is cold." in str(server.requests[-1]["messages"][-1]["content"])
        stopped = await mas.chat_with_agent({"query": "Look", "callee": "idle"})
    assert stopped.extra["limit"] == "tool_calls"

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.store.memory import InMemoryStore

from oxygraph import OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import Reply, ScriptedLLM, ScriptedServer, tool_call


def counting_graph():
    builder = StateGraph(MessagesState)
    builder.add_node("count", lambda state: {"messages": [("ai", str(len(state["messages"])))]})
    return builder.add_edge(START, "count").compile()


async def test_any_messages_graph_is_an_agent_with_a_memory(start):
    mas = await start(oxy.GraphAgent(name="counter", graph=counting_graph()))
    assert (await mas.chat_with_agent({"query": "a", "current_trace_id": "1"})).output == "1"
    assert (await mas.chat_with_agent({"query": "b", "from_trace_id": "1"})).output == "3"
    assert "graph" in dict(mas.graph().get_subgraphs())

    host = StateGraph(MessagesState).add_node("inner", mas.graph()).add_edge(START, "inner")
    assert (await host.compile().ainvoke({"messages": ["c"]}))["messages"][-1].content == "1"


async def test_create_agent_as_a_sub_agent_streams_and_pauses(start):
    effects = []

    @tool
    def look() -> str:
        """Looks."""
        effects.append("look")
        return "seen"

    @tool
    def pay() -> str:
        """Pays."""
        effects.append("pay")
        return "paid"

    replies = [Reply(calls=[("look", {})]), Reply(calls=[("pay", {})]), "All is paid."]
    async with ScriptedServer(replies) as server:
        model = ChatOpenAI(model="m", base_url=server.url, api_key="none")
        graph = create_agent(
            model, [look, pay], middleware=[HumanInTheLoopMiddleware({"pay": True})]
        )
        boss = ScriptedLLM(replies=[tool_call("payer", query="pay up"), "Done."])
        mas = await start(
            boss,
            oxy.ReActAgent(name="boss", sub_agents=["payer"]),
            oxy.GraphAgent(name="payer", desc="Pays", graph=graph),
        )
        assert "payer:graph:model" in mas.graph().get_graph(xray=True).nodes
        paused = await mas.chat_with_agent({"query": "go", "current_trace_id": "t"})
        assert paused.state is OxyState.PAUSED
        answers = {paused.extra["interrupts"][0]["id"]: {"decisions": [{"type": "approve"}]}}
        assert (await mas.resume("t", answers)).output == "Done."
    assert effects == ["look", "pay"]
    assert boss.requests[-1][-1]["content"] == "Tool [payer] execution result: All is paid."
    events = [event.data async for event in mas.manager.trace_events(await mas.manager.find("t"))]
    assert any(b'"type":"stream"' in event and b'"agent":"payer"' in event for event in events)


async def test_without_a_query_the_graph_gets_the_arguments_of_the_schema(start):
    builder = StateGraph(MessagesState).add_edge(START, "echo")
    builder.add_node("echo", lambda state: {"messages": [("ai", state["messages"][-1].content)]})
    schema = {"properties": {"city": {"type": "string"}}}
    mas = await start(oxy.GraphAgent(name="echo", graph=builder.compile(), input_schema=schema))
    assert await mas.call("echo", {"city": "Oslo"}) == '{"city":"Oslo"}'


async def test_a_graph_that_would_not_work_as_written_is_refused_at_start_up(start):
    builder = counting_graph().builder
    with pytest.raises(ConfigError, match="not compiled"):
        oxy.GraphAgent(name="counter", graph=builder)
    store = InMemoryStore()
    agent = oxy.GraphAgent(name="counter", graph=builder.compile(store=store))
    with pytest.raises(ConfigError, match=r"MAS\(store="):
        await start(agent)
    assert await (await start(agent, store=store)).call("counter", {"query": "a"}) == "1"

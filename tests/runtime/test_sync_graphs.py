"""An agent's graph from sync code, from other event loops, and in a notebook."""

import asyncio

import nbformat
import pytest
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command
from nbclient import NotebookClient

from oxygraph import MAS, oxy
from oxygraph.errors import InvalidRequest
from oxygraph.support import home_loop
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.shop import APPROVE
from tests.support.user_graphs import map_reduce

THREAD = {"configurable": {"thread_id": "t"}}


def ask(text):
    return {"messages": [("user", text)]}


def said(state):
    return state["messages"][-1].content


async def model(messages):
    last = messages[-1]["content"]
    if last == "hang":
        await asyncio.Future()
    return tool_call("pay") if last == "pay" else f"re: {last.split()[-1]}"


def system(storage="memory", **fields):
    space = [
        ScriptedLLM(replies=model),
        oxy.FunctionTool(name="pay", func_process=lambda: "paid", needs_approval=True),
        oxy.FunctionTool(name="look", func_process=lambda: "seen", is_permission_required=False),
        oxy.ReActAgent(name="bot", tools=["pay"], **fields),
    ]
    return MAS(oxy_space=space, storage=storage)


def test_the_sync_methods(storage_url):
    with system(storage_url).blocking() as mas:
        graph = mas.graph()
        assert graph.invoke(ask("pay"), THREAD)["__interrupt__"]
        assert graph.get_state(THREAD).next == ("act",)
        answer = graph.invoke(Command(resume=APPROVE), THREAD)["messages"][-1]
        graph.update_state(THREAD, {"messages": [AIMessage("edited", id=answer.id)]})
        history = [said(state.values) for state in graph.get_state_history(THREAD, limit=2)]
        assert history == ["edited", "re: paid"]
        assert [*map(said, graph.batch([ask("a"), ask("b")]))] == ["re: a", "re: b"]
        tokens = graph.stream(ask("hello"), stream_mode="messages")
        assert "".join(message.content for message, _ in tokens) == "re: hello"

        steps = graph.stream(ask("hang"), {"configurable": {"user": "ann"}}, stream_mode="tasks")
        assert next(steps)["name"] == "reason"
        steps.close()
        (left,) = mas.find_runs(user="ann")
        manager = mas.manager
        assert mas.run(lambda: ended(manager, left.trace_id)).state.name == "CANCELED"
    with pytest.raises(InvalidRequest, match="not running"):
        graph.invoke(ask("a"))


async def ended(manager, trace_id):
    return await manager.wait(await manager.find(trace_id))


async def test_a_blocking_system_serves_sync_and_async_hosts_beside_a_running_loop():
    class Tools(BaseCallbackHandler):
        def on_tool_end(self, output, **_):
            outputs.append(output)

    async def look(request):
        await request.call(callee="look", arguments={})

    outputs = []
    with system(func_process_input=look).blocking() as mas:
        builder = StateGraph(MessagesState).add_node("agent", mas.graph()).add_edge(START, "agent")
        graph = builder.compile(InMemorySaver())
        graph.invoke(ask("pay"), THREAD | {"callbacks": [Tools()]})
        assert outputs == ["seen"]
        assert graph.get_state(THREAD, subgraphs=True).tasks[0].state.next == ("act",)
        assert said(await graph.ainvoke(Command(resume=APPROVE), THREAD)) == "re: paid"
        tokens = graph.stream(ask("hello"), THREAD, stream_mode="messages", subgraphs=True)
        assert "".join(message.content for place, (message, _) in tokens if place) == "re: hello"
        await mas.graph().ainvoke(ask("a"), THREAD)
        assert said((await mas.graph().aget_state(THREAD)).values) == "re: a"


def test_a_graph_outlives_the_loop_that_started_its_system():
    mas = asyncio.run(system().__aenter__())
    graph = mas.graph()
    assert said(graph.invoke(ask("a"), THREAD)) == "re: a"
    assert len(asyncio.run(graph.ainvoke(ask("b"), THREAD))["messages"]) == 4
    asyncio.run(mas.close())


async def test_threads_may_use_an_async_system_unless_its_loop_waits_for_them(monkeypatch):
    async with system() as mas:
        graph, topics = map_reduce(mas.graph()).compile(), {"topics": ["a", "b"]}
        assert (await asyncio.to_thread(graph.invoke, topics))["report"] == "re: a re: b"
        monkeypatch.setattr(home_loop, "_SECONDS_UNTIL_STUCK", 0.05)
        with pytest.raises(InvalidRequest, match=r"blocking\(\)"):
            graph.invoke(topics)
        assert len(await mas.find_runs()) == 2


def test_a_notebook_may_run_its_cell_again_and_call_invoke(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    setup = """
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM
llm, made = ScriptedLLM(replies=["One.", "Two.", "Three.", "Four."]), []
space = [llm, oxy.ChatAgent(name="bot")]
"""
    create = "mas = await MAS.create(oxy_space=space); made.append(mas)"
    use = """
graph, config = mas.graph(), {"configurable": {"thread_id": str(len(made))}}
assert graph.invoke({"query": "a"}, config)["output"] == "One."
assert len(graph.get_state(config).values["messages"]) == 2
assert len(graph.batch([{"query": "b"}, {"query": "b"}])) == 2
host = StateGraph(MessagesState).add_node(graph).add_edge(START, "bot").compile(InMemorySaver())
assert host.invoke({"messages": ["c"]}, config)["messages"][-1].text == "Four."
assert [sent[-1]["content"] for sent in llm.requests] == ["a", "b", "b", "c"]
assert [each._is_running for each in made] == [False] * (len(made) - 1) + [True]
"""
    sources = [setup, create, create, use, create, use, "await mas.close()"]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)])
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()

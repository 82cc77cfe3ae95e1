"""The pictures that Jupyter gets for a MAS, a graph and a trace."""

from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter
from langgraph.graph import END, START, MessagesState, StateGraph

from oxygraph import MAS, oxy
from oxygraph.drawing import draw_graph
from oxygraph.testing import ScriptedLLM, tool_call

INERT = {"svg", "style", "g", "rect", "circle", "path", "text", "title"}


def picture(thing):
    """What a cell shows. It must be well-formed, and can neither run nor load anything."""
    markup = (
        thing if isinstance(thing, str) else DisplayFormatter().format(thing)[0]["image/svg+xml"]
    )
    root = ElementTree.fromstring(markup)
    for element in root.iter():
        assert element.tag.split("}")[1] in INERT
        assert not any(name.startswith("on") or "href" in name for name in element.attrib)
    assert "url(" not in markup and "@import" not in markup
    assert markup.count("://") == 1  # the namespace
    return root


def words(thing):
    return [element.text or "" for element in picture(thing).findall(".//{*}text")]


def tool(name, function=lambda: "ok"):
    return oxy.FunctionTool(name=name, func_process=function)


def jam():
    raise ValueError("The till is jammed")


async def trace_of(mas):
    response = await mas.chat_with_agent({"query": "Go"})
    return await mas.trace(response.oxy_request.current_trace_id)


@pytest.fixture
async def shop(start):
    return await start(
        ScriptedLLM(replies=[tool_call("cashier", query="Ring"), tool_call("till"), "No.", "No."]),
        oxy.ReActAgent(name="boss", sub_agents=["cashier"]),
        oxy.ReActAgent(name="cashier", tools=["till"]),
        tool("till", jam),
    )


async def test_a_mas_draws_its_organization(shop):
    assert words(shop) == ["boss", "cashier", "till"]
    assert "has not started" in words(MAS(storage="memory"))[0]


async def test_a_graph_draws_its_steps_and_those_of_its_sub_agents(shop):
    own, inner = ["start", "reason", "act", "conclude", "end"], ["reason", "act", "conclude"]
    assert sorted(words(shop.graph("boss"))) == sorted([*own, "cashier", *inner])


async def test_a_trace_draws_its_calls_states_and_tokens(shop):
    trace = await trace_of(shop)
    shown = words(trace)
    callees = [node.callee for node in trace.nodes]
    assert [word for word in shown if word in callees] == callees
    assert shown[0] == "Completed" and shown[1].startswith("7 calls")
    assert shown[shown.index("till") + 1] == "failed"
    assert f"{trace.usage['total_tokens']:,}" in shown


@pytest.mark.parametrize("labels", [None, {"critic": "review", END: "stop"}])
def test_any_graph_is_drawn_with_an_arrowhead_for_each_edge(labels):
    builder = StateGraph(MessagesState)
    builder.add_node("draft", lambda state: {}, destinations=labels or ("critic", END))
    builder.add_node("critic", lambda state: {})
    graph = builder.add_edge(START, "draft").add_edge("critic", "draft").compile().get_graph()
    paths = picture(draw_graph(graph)).findall(".//{*}path")
    heads = [path for path in paths if path.get("stroke") == "none"]
    assert len(heads) == len(graph.edges) == 4
    assert len(paths) - len(heads) == (4 if labels else 3)  # there and back is one line
    assert set((labels or {}).values()) <= set(words(draw_graph(graph)))


async def test_names_stay_text(start):
    agent, name = '<b onclick="x">&amp;', "</text><script>茶"
    llm = ScriptedLLM(replies=[tool_call(agent, query="Go"), tool_call(name), "Done.", "Done."])
    helper = oxy.ReActAgent(name=agent, tools=[name])
    mas = await start(llm, oxy.ReActAgent(name="boss", sub_agents=[agent]), helper, tool(name))
    assert {agent, name} <= set(words(mas)) & set(words(await trace_of(mas)))

    builder = StateGraph(MessagesState).add_node(name, lambda state: {}, destinations={END: "\0<"})
    graph = builder.add_edge(START, name).compile().get_graph()
    assert {name, r"\x00<"} <= set(words(draw_graph(graph)))


async def test_a_large_system_is_folded_but_a_failure_stays_in_sight(start):
    async def work(request):
        for number in range(70):
            await request.call(callee="till" if number == 35 else f"t{number}", arguments={})

    tools = [*(tool(f"t{number}") for number in range(70)), tool("till", jam)]
    names = [each.name for each in tools]
    mas = await start(oxy.WorkflowAgent(name="boss", tools=names, func_workflow=work), *tools)
    assert "+60 more tools" in words(mas)
    shown = words(await trace_of(mas))
    assert shown[shown.index("till") + 1] == "failed"
    assert sum(int(word.split()[0]) for word in shown if word.startswith("+")) == 71 - 50


async def test_a_workflow_shows_the_agents_that_its_code_may_call(start):
    mas = await start(
        ScriptedLLM(),
        oxy.ReActAgent(name="boss", sub_agents=["flow"]),
        oxy.WorkflowAgent(name="flow", sub_agents=["clerk", "poet"], func_workflow=str),
        oxy.ReActAgent(name="clerk", sub_agents=["poet"]),
        oxy.ChatAgent(name="poet"),
    )
    flow = mas.graph("flow")
    for graph in (flow, mas.graph(), draw_graph(mas.graph().get_graph(xray=True))):
        assert {"workflow", "clerk", "act", "poet", "chat"} <= {*words(graph)}
    edges = {(edge.source, edge.target) for edge in flow.get_graph().edges}
    assert {("workflow", "poet"), ("poet", "workflow"), ("workflow", END)} <= edges
    assert [name for name, _ in flow.get_subgraphs(recurse=True)] == ["clerk", "clerk|poet", "poet"]
    assert "clerk:reason" in (await flow.aget_graph(xray=1)).nodes
    assert "poet" in flow.get_graph(xray=True).draw_mermaid() and flow.get_graph().to_json()

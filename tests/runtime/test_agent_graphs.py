import asyncio
from unittest.mock import ANY

import pytest
from langchain_core.callbacks import BaseCallbackHandler, UsageMetadataCallbackHandler
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command, interrupt

from oxygraph import OxyGraphError, oxy
from oxygraph.testing import Reply, ScriptedLLM, tool_call

APPROVE = {"decisions": [{"type": "approve"}]}
THREAD = {"configurable": {"thread_id": "t"}}


def ask(text):
    return {"messages": [("user", text)]}


def model(messages):
    last = messages[-1]["content"]
    if last.startswith("Tool ["):
        return Reply(text=f"The result is {last.split()[-1]}", reasoning="hush")
    if last == "delegate":
        return "Let me see.\n" + tool_call("clerk", query="add")
    return tool_call("add", a=1, b=2) if last == "add" else f"re: {last}"


@pytest.fixture
def added():
    return []


@pytest.fixture
def system(start, added):
    def add(a: int, b: int):
        added.append(a + b)
        return a + b

    async def system(needs_approval=False, fields=None, **boss):
        return await start(
            ScriptedLLM(replies=model),
            oxy.FunctionTool(name="add", func_process=add, needs_approval=needs_approval),
            oxy.ReActAgent(name="boss", sub_agents=["clerk"], tools=["add"], **boss),
            oxy.ReActAgent(name="clerk", tools=["add"]),
            **fields or {},
        )

    return system


ADDING = [tool_call("add", a=1, b=2), "Tool [add] execution result: 3"]


def shown(mas):
    return [m["content"] for m in mas.oxy_name_to_oxy["default_llm"].requests[-1][1:]]


def host(node, checkpointer=None):
    builder = StateGraph(MessagesState)
    builder.add_node("agent", node)
    builder.add_node("sign", lambda state: {"messages": [AIMessage("signed")]})
    return builder.add_edge(START, "agent").add_edge("agent", "sign").compile(checkpointer)


async def test_the_graph_shows_its_steps_and_its_sub_agents(system):
    graph = (await system()).graph()
    assert isinstance(graph, CompiledStateGraph)
    assert {"reason", "act", "conclude", "clerk"} <= set(graph.get_graph().nodes)
    assert "clerk:reason" in graph.get_graph(xray=True).nodes
    assert [name for name, _ in graph.get_subgraphs()] == ["clerk"]


async def test_invoke_batch_state_and_history(system):
    mas = await system()
    graph = mas.graph()
    first = await graph.ainvoke(ask("add"), THREAD)
    assert list(first) == ["messages"]
    assert [m.type for m in first["messages"]] == ["human", "ai", "tool", "ai"]
    assert first["messages"][1].tool_calls[0]["args"] == {"a": 1, "b": 2}
    second = await graph.with_config(THREAD).ainvoke(ask("more"))
    assert shown(mas) == ["add", *ADDING, "The result is 3", "more"]
    assert (await graph.aget_state(THREAD)).values == second

    history = [state async for state in graph.aget_state_history(THREAD)]
    after_first = next(s for s in history if not s.next and s.values == first)
    fork = await graph.ainvoke(ask("other"), after_first.config)
    assert [m.content for m in fork["messages"][3:]] == ["The result is 3", "other", "re: other"]

    answers = await graph.abatch([ask("a"), ask("b")])
    assert [answer["messages"][-1].content for answer in answers] == ["re: a", "re: b"]
    with pytest.raises(OxyGraphError, match="ainvoke"):
        graph.invoke(ask("a"))
    with pytest.raises(OxyGraphError, match=r"blocking\(\)"):
        graph.get_state(THREAD)


async def test_an_edited_state_is_what_the_model_sees(system):
    mas = await system()
    graph = mas.graph()
    answer = (await graph.ainvoke(ask("one"), THREAD))["messages"][-1]
    await graph.aupdate_state(THREAD, {"messages": [AIMessage("edited", id=answer.id)]})
    await graph.ainvoke(ask("two"), THREAD)
    assert shown(mas) == ["one", "edited", "two"]


async def test_a_chat_and_a_graph_share_a_conversation(system):
    mas = await system()
    await mas.chat_with_agent({"query": "one", "group_id": "t"})
    answer = (await mas.graph().ainvoke(ask("two"), THREAD))["messages"][-1]
    await mas.chat_with_agent(
        {"query": "three", "from_trace_id": answer.response_metadata["trace_id"]}
    )
    assert shown(mas) == ["one", "re: one", "two", "re: two", "three"]


async def test_the_messages_stream_has_answers_and_no_raw_calls(system):
    graph = (await system()).graph()
    stream = graph.astream(ask("delegate"), stream_mode="messages", subgraphs=True)
    chunks = [(namespace, message) async for namespace, (message, _) in stream]
    own = [
        message for namespace, message in chunks if not namespace and isinstance(message, AIMessage)
    ]
    assert "".join(m.content for m in own).split() == ["Let", "me", "see.The", "result", "is", "3"]
    assert [call["name"] for m in own for call in m.tool_calls] == ["clerk"]
    nested = [m.content for ns, m in chunks if ns and isinstance(m, AIMessage)]
    assert "".join(nested) == "The result is 3"
    assert {namespace[0].split(":")[0] for namespace, _ in chunks if namespace} == {"clerk"}


async def test_without_subgraphs_a_sub_agent_s_messages_stay_out_of_the_stream(system):
    stream = (await system()).graph().astream(ask("delegate"), stream_mode="messages")
    speakers = {message.name async for message, _ in stream if isinstance(message, AIMessage)}
    assert "clerk" not in speakers and speakers


@pytest.mark.parametrize("mode", ["values", "updates", "tasks", "checkpoints", "debug"])
async def test_each_stream_mode_in_each_shape(system, mode):
    graph = (await system()).graph()
    bare = [chunk async for chunk in graph.astream(ask("add"), stream_mode=mode)]
    pairs = [chunk async for chunk in graph.astream(ask("add"), stream_mode=[mode])]
    parts = [chunk async for chunk in graph.astream(ask("add"), stream_mode=mode, version="v2")]
    assert len(bare) == len(pairs) == len(parts) >= 3
    assert all(isinstance(chunk, dict) for chunk in bare)
    assert {name for name, _ in pairs} == {part["type"] for part in parts} == {mode}


async def test_tools_reach_the_custom_stream_and_the_store(start):
    from langgraph.config import get_store, get_stream_writer

    async def keep():
        get_stream_writer()("keeping")
        await get_store().aput(("notes",), "k", {"v": 1})

    tool = oxy.FunctionTool(name="keep", func_process=keep)
    llm = ScriptedLLM(replies=[tool_call("keep"), "kept"])
    mas = await start(llm, tool, oxy.ReActAgent(name="bot", tools=["keep"]))
    assert [c async for c in mas.graph().astream(ask(""), stream_mode="custom")] == ["keeping"]
    assert (await mas.storage.store.aget(("notes",), "k")).value == {"v": 1}


async def test_hooks_apply_and_failures_raise(system, start):
    def shout(response):
        response.output = response.output.upper()

    graph = (await system(func_format_output=shout)).graph()
    assert [m.content for m in (await graph.ainvoke(ask("a"), THREAD))["messages"]] == [
        "a",
        "RE: A",
    ]
    assert (await graph.aget_state(THREAD)).values["messages"][-1].content == "RE: A"
    assert (await host(graph).ainvoke(ask("b")))["messages"][1].content == "RE: B"

    broken = await start(ScriptedLLM(replies=[Reply(status=401)]), oxy.ChatAgent(name="bot"))
    with pytest.raises(OxyGraphError, match="401"):
        await broken.graph().ainvoke(ask("a"))


@pytest.mark.parametrize("is_hosted", [False, True])
async def test_a_pause_deep_inside_is_resumed_by_a_command(system, added, is_hosted):
    def confirm(request):
        assert interrupt("start?") == "yes"

    graph = (await system(needs_approval=True, func_process_input=confirm)).graph()
    graph = host(graph, InMemorySaver()) if is_hosted else graph
    assert (await graph.ainvoke(ask("delegate"), THREAD))["__interrupt__"][0].value == "start?"
    (question,) = (await graph.ainvoke(Command(resume="yes"), THREAD))["__interrupt__"]
    assert question.value["action_requests"][0]["name"] == "add"
    state = await graph.aget_state(THREAD, subgraphs=True)
    assert state.interrupts == (question,)
    assert state.tasks[0].state.next == (("clerk",) if is_hosted else ("act",))
    done = await graph.ainvoke(Command(resume=APPROVE), THREAD)
    assert done["messages"][3].content == "The result is 3"
    assert added == [3]


async def test_a_breakpoint_pauses_until_the_graph_is_invoked_again(system, added):
    graph = (await system()).graph()
    await graph.ainvoke(ask("add"), THREAD, interrupt_before=["act"])
    assert ((await graph.aget_state(THREAD)).next, added) == (("act",), [])
    assert (await graph.ainvoke(None, THREAD))["messages"][-1].content == "The result is 3"


async def test_as_a_node_it_runs_under_the_host_s_checkpointer(system):
    mas = await system()
    saver = InMemorySaver()
    graph = host(mas.graph(), saver)
    assert "agent:clerk:reason" in graph.get_graph(xray=True).nodes
    await graph.ainvoke(ask("delegate"), THREAD)
    done = await graph.ainvoke(ask("delegate"), THREAD)
    assert [m.content for m in done["messages"] if m.type == "human"] == ["delegate"] * 2
    assert done["messages"][-2].content == "The result is 3"
    assert any(namespace.startswith("agent:") for namespace in saver.storage["t"])
    clerk_s_prompt = mas.oxy_name_to_oxy["default_llm"].requests[-3]
    assert [m["content"] for m in clerk_s_prompt[1:]] == ["add", *ADDING, "The result is 3", "add"]
    stream = graph.astream(ask("hello"), THREAD, stream_mode="messages", subgraphs=True)
    assert "".join([m.content async for ns, (m, _) in stream if ns]) == "re: hello"


async def test_a_node_may_call_it_several_times_with_one_input(system, added):
    graph = (await system()).graph()

    async def thrice(state):
        await asyncio.gather(graph.ainvoke(state), graph.ainvoke(state))
        return await graph.ainvoke(state)

    await host(thrice).ainvoke(ask("add"))
    assert added == [3, 3, 3]


async def test_any_checkpointer_and_store_can_be_given(system):
    saver, store = InMemorySaver(), InMemoryStore()
    mas = await system(fields={"checkpointer": saver, "store": store})
    await mas.chat_with_agent({"query": "delegate", "group_id": "g", "current_trace_id": "1"})
    await mas.chat_with_agent({"query": "more", "from_trace_id": "1"})
    assert shown(mas) == ["delegate", ANY, ANY, "The result is 3", "more"]
    assert saver.storage["g"][""]
    assert mas.graph().store is store


async def test_callbacks_see_nested_runs_under_the_components_names(system):
    class Tracer(BaseCallbackHandler):
        run_inline = True

        def __init__(self):
            self.paths = {}

        def note(self, serialized, _, *, run_id, parent_run_id, name=None, **__):
            self.paths[run_id] = [*self.paths.get(parent_run_id, ()), name]

        on_chain_start = on_tool_start = on_chat_model_start = note

    tracer = Tracer()
    graph = (await system()).graph()
    await graph.ainvoke(ask("delegate"), {"callbacks": [tracer]})
    assert ["boss", "reason", "default_llm"] in tracer.paths.values()
    assert ["boss", "clerk", "clerk graph", "act", "add"] in tracer.paths.values()
    events = [event async for event in graph.astream_events(ask("add"))]
    tokens = [e["data"]["chunk"].content for e in events if e["event"] == "on_chat_model_stream"]
    assert "".join(tokens) == "The result is 3"


@pytest.mark.filterwarnings("error:.*durability")
async def test_a_host_with_no_checkpointer_gets_schemas_and_token_counts(system):
    graph = (await system()).graph()
    assert "messages" in graph.get_input_jsonschema()["properties"]
    host = StateGraph(MessagesState).add_node(graph).add_edge(START, "boss").compile()
    counter = UsageMetadataCallbackHandler()
    result = await host.ainvoke(ask("delegate"), {"callbacks": [counter]})
    assert result["messages"][-1].content == "The result is 3"
    assert counter.usage_metadata["default_llm"]["total_tokens"] > 0

"""Which of 200 tools the model is told about."""

import re
import subprocess
import sys

import pytest
from langchain_core.embeddings import Embeddings

from benchmarks.recall import toolbox
from oxygraph import OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import Reply, ScriptedLLM, tool_call

both_protocols = pytest.mark.parametrize("protocol", ["text", "native"])


def model(*replies, protocol="text"):
    """A reply is text, or a call as `(name, arguments)`. With none, it always answers."""

    def scripted(reply):
        if isinstance(reply, str):
            return reply
        return Reply(calls=[reply]) if protocol == "native" else tool_call(reply[0], **reply[1])

    script = [*map(scripted, replies)] or (lambda messages: "Done.")
    return ScriptedLLM(replies=script, tool_calling=protocol)


def clerk(**fields):
    return oxy.ReActAgent(**{"name": "clerk", "tools": ["toolbox"], **fields})


def offered(llm, request=-1):
    if llm.tool_calling == "native":
        return [tool["function"]["name"] for tool in llm.tools[request]]
    return re.findall(r"^Tool: (.+)$", llm.requests[request][0]["content"], re.MULTILINE)


async def ask(mas, query, **payload):
    return await mas.chat_with_agent({"query": query, **payload})


async def callees(mas, response):
    trace = await mas.trace(response.oxy_request.current_trace_id)
    return [node.callee for node in trace.nodes if node.node_type == "tool"]


class Topics(Embeddings):
    """A scripted embedding model, to which a brolly is about rain."""

    def __init__(self):
        self.documents, self.queries, self.is_down = [], [], False

    def embed_documents(self, texts):
        self.documents += [] if self.is_down else texts
        return [self._vector(text) for text in texts]

    def embed_query(self, text):
        self.queries.append(text)
        return self._vector(text)

    def _vector(self, text):
        if self.is_down:
            raise ConnectionError("the embedding service is down")
        return [float(bool(re.search(r"\b(brolly|rain)\b", text))), 0.1]


keywords_and_embeddings = pytest.mark.parametrize(
    "embeddings", [None, Topics()], ids=["keywords", "embeddings"]
)


@both_protocols
async def test_an_agent_that_sets_neither_field_sees_all_its_tools(start, protocol):
    llm, embeddings = model(protocol=protocol), Topics()
    mas = await start(llm, toolbox(), clerk(), embeddings=embeddings)
    await ask(mas, "Send an email")
    assert len(offered(llm)) == 200
    assert embeddings.documents == embeddings.queries == []


@both_protocols
async def test_one_search_serves_every_round_of_a_turn(start, protocol):
    llm = model(("send_email", {}), "Sent.", protocol=protocol)
    mas = await start(llm, toolbox(), clerk(top_k_tools=3))
    response = await ask(mas, "Send an email to these recipients")
    assert response.output == "Sent."
    assert offered(llm, 0) == offered(llm, 1)
    assert (len(offered(llm)), offered(llm)[0]) == (3, "send_email")
    assert await callees(mas, response) == ["retrieve_tools", "send_email"]


@both_protocols
async def test_a_sourcing_agent_gains_what_it_searches_for(start, protocol):
    searches = [("retrieve_tools", {"query": q}) for q in ("xyzzy", "forecast", "refund payment")]
    llm = model(*searches, ("refundPayment", {}), protocol=protocol)
    agent = clerk(is_sourcing_tools=True, top_k_tools=1, trust_mode=True)
    response = await ask(await start(llm, toolbox(), agent), "Help")
    assert response.output == "done"  # trust_mode does not take a search's result for the answer
    assert "No tool matches" in llm.requests[1][-1]["content"]
    assert [offered(llm, number) for number in range(4)] == [
        ["retrieve_tools"],
        ["retrieve_tools"],
        ["retrieve_tools", "get_forecast"],
        ["retrieve_tools", "get_forecast", "refundPayment"],
    ]


async def test_keywords_match_stems_names_and_chinese(start):
    llm = model()
    mas = await start(llm, toolbox(), clerk(top_k_tools=1))
    for query, tools in {
        "forwarding": ["forward_email"],
        "blame": ["blameLine"],
        "ＵＮＳＵＢＳＣＲＩＢＥ": ["unsubscribe_sender"],
        "帮我查一下快递的物流": ["query_express"],
        "Lorem ipsum. " * 5000 + "Is this phishing?": ["report_phishing"],
        "the of ?!": [],
    }.items():
        assert (await ask(mas, query)).output == "Done."
        assert offered(llm) == tools, query[-30:]


@keywords_and_embeddings
async def test_a_follow_up_keeps_the_tools_of_the_question_before(start, embeddings):
    llm = model()
    mas = await start(llm, toolbox(), clerk(top_k_tools=2), embeddings=embeddings)
    first = await ask(mas, "Any chance of rain?")
    await ask(mas, "Yes, and email it.", from_trace_id=first.oxy_request.current_trace_id)
    assert offered(llm)[1] == "get_forecast"


@keywords_and_embeddings
async def test_only_permitted_tools_are_found_or_called(start, embeddings):
    llm = model("Done.", ("get_forecast", {}), "I cannot.")
    everything = clerk(name="everything", top_k_tools=2)
    limited = clerk(top_k_tools=2, except_tools=["get_forecast"])
    mas = await start(llm, toolbox(), everything, limited, embeddings=embeddings)
    await ask(mas, "weather forecast, chance of rain", callee="everything")
    assert offered(llm)[0] == "get_forecast"
    response = await ask(mas, "weather forecast, chance of rain", callee="clerk")
    assert len(offered(llm)) == 2 and "get_forecast" not in offered(llm)
    assert await callees(mas, response) == ["retrieve_tools"]
    assert "There is no tool 'get_forecast'" in llm.requests[-1][-1]["content"]


async def test_an_unknown_tool_does_not_bring_the_whole_list_into_the_prompt(start):
    llm = model(("qqq", {}), "Sorry.")
    await ask(await start(llm, toolbox(), clerk(top_k_tools=2)), "Send an email")
    assert len(llm.requests[-1][-1]["content"]) < 500


async def test_few_tools_need_no_search(start):
    llm = model()
    mas = await start(llm, toolbox(), clerk(tools=["send_email", "get_forecast"], top_k_tools=2))
    assert await callees(mas, await ask(mas, "xyzzy")) == []
    assert offered(llm) == ["send_email", "get_forecast"]


@pytest.mark.parametrize("retains", [False, True])
async def test_sub_agents_are_searched_unless_retained(start, retains):
    llm = model()
    poet = oxy.ChatAgent(name="poet", desc="Writes sonnets.")
    agent = clerk(top_k_tools=1, sub_agents=["poet"], is_retain_subagent_in_toolset=retains)
    mas = await start(llm, toolbox(), agent, poet)
    await ask(mas, "forecast", callee="clerk")
    assert offered(llm) == ["poet"] * retains + ["get_forecast"]
    await ask(mas, "a sonnet", callee="clerk")
    assert offered(llm) == ["poet"]


async def test_each_copy_in_a_team_retrieves(start):
    llm = model()
    await ask(await start(llm, toolbox(), clerk(top_k_tools=1, team_size=2)), "forecast")
    assert offered(llm, 0) == offered(llm, 1) == ["get_forecast"]


async def test_embeddings_find_by_meaning_and_each_tool_is_embedded_once(start):
    llm, embeddings = model(), Topics()
    agents = [clerk(name=name, top_k_tools=1) for name in ("one", "two")]
    mas = await start(llm, toolbox(), *agents, embeddings=embeddings)
    for agent in agents:
        await ask(mas, "Do I need my brolly?", callee=agent.name)
        assert offered(llm) == ["get_forecast"]
    assert len(embeddings.documents) == 200


async def test_an_embedding_outage_fails_the_turn_and_not_the_next(start):
    llm, embeddings = model(), Topics()
    mas = await start(llm, toolbox(), clerk(top_k_tools=1), embeddings=embeddings)
    embeddings.is_down = True
    failed = await ask(mas, "brolly")
    assert (failed.state, llm.requests) == (OxyState.FAILED, [])
    assert "could not be embedded" in failed.output and "service is down" in failed.output
    embeddings.is_down = False
    await ask(mas, "brolly")
    assert offered(llm) == ["get_forecast"]


@both_protocols
@pytest.mark.parametrize("is_sourcing", [False, True])
async def test_a_resumed_run_has_the_same_tools_without_a_search(start, protocol, is_sourcing):
    async def system(llm, embeddings):
        pay = oxy.FunctionTool(name="pay", func_process=lambda: "paid", needs_approval=True)
        agent = clerk(tools=["toolbox", "pay"], top_k_tools=1, is_sourcing_tools=is_sourcing)
        return await start(llm, toolbox(), pay, agent, embeddings=embeddings)

    search = [("retrieve_tools", {"query": "brolly"})] * is_sourcing
    before = model(*search, ("pay", {}), protocol=protocol)
    mas = await system(before, Topics())
    paused = await ask(mas, "brolly")
    await mas.close()

    after, embeddings = model(protocol=protocol), Topics()
    mas = await system(after, embeddings)
    answers = {paused.extra["interrupts"][0]["id"]: {"decisions": [{"type": "approve"}]}}
    response = await mas.resume(paused.oxy_request.current_trace_id, answers)
    assert response.output == "Done."
    assert offered(after) == offered(before) and "get_forecast" in offered(after)
    assert embeddings.documents == embeddings.queries == []


async def test_a_restart_can_edit_what_was_found_but_not_add_a_forbidden_tool(start):
    llm = model()
    mas = await start(llm, toolbox(), clerk(top_k_tools=1, except_tools=["read_file"]))
    first = await ask(mas, "forecast")
    trace = await mas.trace(first.oxy_request.current_trace_id)
    (search,) = trace.find("retrieve_tools")
    await mas.chat_with_agent(
        {"restart_node_id": search.node_id, "restart_node_output": "send_email\nread_file"}
    )
    assert offered(llm) == ["send_email"]


async def test_bad_settings_are_named(start):
    with pytest.raises(ConfigError, match="top_k_tools"):
        clerk(top_k_tools=0)
    with pytest.raises(ConfigError, match="must be a LangChain Embeddings"):
        await start(model(), toolbox(), clerk(top_k_tools=1), embeddings="all-MiniLM-L6-v2")
    twin = oxy.FunctionTool(name="retrieve_tools", func_process=lambda: "spanners")
    with pytest.raises(ConfigError, match="Rename that tool"):
        await start(model(), toolbox(), twin, clerk(tools=["toolbox", twin.name], top_k_tools=1))
    with pytest.raises(ConfigError, match="names its search"):
        await start(model(), toolbox(), clerk(top_k_tools=1, except_tools=["retrieve_tools"]))


def test_the_search_libraries_load_only_for_a_search():
    program = """
import asyncio, sys
from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM

async def main():
    tools = [oxy.FunctionTool(name=name, func_process=lambda: 1) for name in ("a", "b")]
    plain = oxy.ReActAgent(name="plain", tools=["a", "b"])
    searching = oxy.ReActAgent(name="searching", tools=["a", "b"], top_k_tools=1)
    space = [ScriptedLLM(replies=["Hi", "Hi"]), *tools, plain, searching]
    async with MAS(oxy_space=space, storage="memory") as mas:
        for name in ("plain", "searching"):
            await mas.call(name, {"query": "Hello"})
            print(sorted({"Stemmer"} & sys.modules.keys()))

asyncio.run(main())
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.splitlines() == ["[]", "['Stemmer']"]

"""`tool_calling="schema"`, on a server that gives only replies which fit the request's schema."""

import json

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oxygraph import oxy
from oxygraph.nodes.llms.schema_protocol import AnswerField
from oxygraph.testing import Reply, ScriptedLLM, tool_call
from tests.support.providers import Provider, Refusal, Said, model_on, nodes_in


def calls(name, **arguments):
    return {"tool_name": name, "tool_calls": [{"tool_name": name, "arguments": arguments}]}


def answer(text):
    return {"tool_name": "none", "answer": text}


def schema_in(body):
    return jsonschema.Draft202012Validator(body["response_format"]["json_schema"]["schema"])


async def test_calls_run_and_only_well_formed_ones_fit(serve, agent_on, kind):
    replies = iter([calls("add", a=1, b=2), answer('It is "3".')])

    def script(body):
        schema_in(body).validate(reply := next(replies))
        return json.dumps(reply)

    provider = await serve(Provider(script))
    async with agent_on(model_on(provider, kind, tool_calling="schema")) as system:
        assert (await system.ask()).output == 'It is "3".'
    assert system.ran == [("add", {"a": 1, "b": 2})]
    body = provider.taken[0]
    assert "tools" not in body and "Tool: add" in body["messages"][0]["content"]
    bad = [calls("add", a=1), calls("add", a="x", b=2), calls("wipe", all=True), calls("sum")]
    assert not any(map(schema_in(body).is_valid, bad))


async def test_the_answer_streams_without_its_json(served):
    text = 'A "long" answer,\nin 北京 🙂.'
    replies = [json.dumps(calls("wipe")), Reply(json.dumps(answer(text)), chunk_delay=0.01)]
    async with served(oxy.HttpLLM, replies, tool_calling="schema") as system:
        events = await system.events()
    deltas = [event["content"]["delta"] for event in events if event["type"] == "stream"]
    assert "".join(deltas) == events[-1]["content"] == text and len(deltas) > 1


async def test_a_cut_answer_is_not_taken_for_a_whole_one(serve, agent_on):
    cut = Said(json.dumps(answer("It is 125"))[:-4], finish_reason="length")
    provider = await serve(Provider([cut, json.dumps(answer("125"))]))
    async with agent_on(model_on(provider, tool_calling="schema")) as system:
        assert (await system.ask()).output == "125"


async def test_an_optional_flag_must_be_written_and_null_leaves_it_out(serve, start):
    schema = {"properties": {"done": {"type": "boolean"}}}
    provider = await serve(Provider([json.dumps(calls("tasks", done=None))]))
    tool = oxy.FunctionTool(name="tasks", input_schema=schema, func_process=lambda **given: given)
    agent = oxy.ReActAgent(name="agent", tools=["tasks"], trust_mode=True)
    mas = await start(model_on(provider, tool_calling="schema"), tool, agent)
    assert await mas.call("agent", {"query": "List them."}) == "{}"
    fits = schema_in(provider.taken[0]).is_valid
    assert fits(calls("tasks", done=None)) and not fits(calls("tasks"))


async def test_a_value_with_no_type_gets_them_all_as_llama_cpp_needs(serve, start):
    provider = await serve(Provider([json.dumps(answer("Hi."))]))
    agents = oxy.ReActAgent(name="agent", sub_agents=["aide"]), oxy.ChatAgent(name="aide")
    mas = await start(model_on(provider, tool_calling="schema"), *agents)
    await mas.call("agent", {"query": "Go."})
    (query,) = [node["query"] for node in nodes_in(provider.taken[0]) if "query" in node]
    assert {"string", "object"} < set(query["type"])


async def test_a_server_with_no_schemas_is_asked_without_one(serve, agent_on, kind):
    def script(body):
        if "response_format" in body:
            return Refusal("This response_format type is unavailable now")
        return "Plain words."

    provider = await serve(Provider(script))
    async with agent_on(model_on(provider, kind, tool_calling="schema")) as system:
        assert [(await system.ask()).output for _ in range(2)] == ["Plain words."] * 2
    assert len(provider.refused) == 1


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(), st.booleans(), st.integers(1, 7))
def test_any_answer_is_decoded_however_it_is_split(text, is_ascii, size):
    sent, field = json.dumps(answer(text), ensure_ascii=is_ascii), AnswerField()
    assert "".join(field.feed(sent[i : i + size]) for i in range(0, len(sent), size)) == text


@pytest.mark.parametrize(
    ("written", "result"),
    [("get", "mail.get"), ("mail_send", "mail.send"), ("chat", "chat.send"), ("send", "no tool")],
)
async def test_a_shortened_name_counts_if_it_can_mean_only_one_tool(start, written, result):
    names = ["mail.get", "mail.send", "chat.send"]
    tools = [oxy.FunctionTool(name=name, func_process=lambda n=name: n) for name in names]
    llm = ScriptedLLM(replies=[tool_call(written), "Done."])
    mas = await start(llm, *tools, oxy.ReActAgent(name="agent", tools=names))
    await mas.call("agent", {"query": "Go."})
    assert result in llm.requests[1][-1]["content"]

"""LangChainLLM, MockLLM, LocalLLM's start-up, and the scripted model and server."""

import json
import sys
from urllib.request import Request, urlopen

import pytest
from langchain_core.language_models import FakeListChatModel, FakeMessagesListChatModel
from langchain_core.messages import AIMessage

from oxygraph import MAS, OxyResponse, OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import Reply, ScriptedLLM, ScriptedServer, tool_call

ADDED = ("add", {"a": 1, "b": 2})


def wrapped(name, api_key, base_url, model_name, **fields):
    from langchain_openai import ChatOpenAI
    from openai import DefaultAsyncHttpxClient

    model = ChatOpenAI(
        api_key=api_key,
        base_url=base_url,
        model=model_name,
        stream_usage=True,
        http_async_client=DefaultAsyncHttpxClient(),
    )
    return oxy.LangChainLLM(name=name, model=model, **fields)


@pytest.mark.parametrize("stream", [True, False])
async def test_a_chat_model_calls_tools_natively(served, stream):
    replies = [Reply(calls=[ADDED, ("wipe", {}), ("save", "{oops")]), "It is 3."]
    async with served(wrapped, replies, llm_params={"stream": stream, "seed": 7}) as system:
        assert (await system.ask()).output == "It is 3."
    assert sorted(system.ran) == [ADDED, ("wipe", {})]
    assert len(system.server.requests[0]["tools"]) == 4
    assert system.server.requests[0]["seed"] == 7


async def test_a_chat_models_raw_tokens_stay_out_of_the_messages_stream(agent_on):
    model = FakeListChatModel(responses=[tool_call("add", a=1, b=2), "It is 3."])
    async with agent_on(oxy.LangChainLLM(name="llm", model=model, tool_calling="text")) as system:
        stream = system.mas.graph("agent").astream(
            {"messages": [("user", "Go.")]}, stream_mode="messages", subgraphs=True
        )
        said = [
            message async for _, (message, _) in stream if message.type not in ("human", "tool")
        ]
    assert "".join(message.text for message in said) == "It is 3."


async def test_a_chat_models_reasoning_blocks_and_usage():
    usage = {"input_tokens": 1, "output_tokens": 2, "total_tokens": 3}
    blocks = [{"type": "reasoning", "reasoning": "Hm."}, {"type": "text", "text": "Hi."}]
    model = FakeMessagesListChatModel(responses=[AIMessage(blocks, usage_metadata=usage)])
    async with MAS(oxy_space=[oxy.LangChainLLM(name="llm", model=model)], storage="memory") as mas:
        hello = [{"role": "user", "content": "Hello."}]
        reply = await mas.chat_with_agent({"callee": "llm", "messages": hello})
    assert (reply.output, reply.extra["reasoning"], reply.extra["usage"]) == ("Hi.", "Hm.", usage)


async def test_a_chat_model_without_tools_says_what_to_do(agent_on):
    llm = oxy.LangChainLLM(name="llm", model=FakeListChatModel(responses=["Hi."]))
    async with agent_on(llm) as system:
        assert 'tool_calling="text"' in (await system.ask()).extra["error"]


async def test_a_chat_models_key_stays_out_of_errors(served):
    async with served(wrapped, [Reply("Bad sk-secret", status=401)], api_key="sk-secret") as system:
        assert "Bad ***" in (await system.ask()).extra["error"]


async def test_mock_llm_asks_its_function(agent_on):
    def echo(request):
        return request.arguments["messages"][-1]["content"].upper()

    async with agent_on(oxy.MockLLM(name="llm", func_mock_process=echo)) as system:
        assert (await system.ask()).output == "GO."


async def test_the_system_prompt_can_move_into_the_first_message(agent_on):
    llm = ScriptedLLM(replies=["Hi."], is_disable_system_prompt=True)
    async with agent_on(llm) as system:
        await system.ask()
    ((message,),) = llm.requests
    assert message["role"] == "user"
    assert "wipe" in message["content"] and message["content"].endswith("Go.")


async def test_local_llm_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(ConfigError, match="'local' extra"):
        await MAS.create(oxy_space=[oxy.LocalLLM(name="llm", model_path=".")], storage="memory")


async def test_a_script_that_runs_out_says_so(agent_on, served):
    replies = [Reply(status=503), Reply("cut", cut=True), tool_call("wipe")]
    for start in (agent_on(ScriptedLLM(replies=replies)), served(oxy.HttpLLM, replies)):
        async with start as system:
            response = await system.ask()
        assert (response.state, system.ran) == (OxyState.FAILED, [("wipe", {})])
        assert "it has 3, and this is request 4" in response.extra["error"]


def test_the_scripted_server_answers_a_blocking_client():
    body = {"messages": [{"role": "user", "content": "Hello."}]}
    with ScriptedServer(lambda messages: messages[0]["content"].upper()) as server:
        request = Request(f"{server.url}/chat/completions", json.dumps(body).encode())
        with urlopen(request) as response:
            assert json.load(response)["choices"][0]["message"]["content"] == "HELLO."
    assert server.requests == [body]


async def test_a_model_with_its_own_execute_keeps_reasoning_out_of_the_answer(agent_on):
    class Own(oxy.BaseLLM):
        async def _execute(self, oxy_request):
            return OxyResponse(state=OxyState.COMPLETED, output="<think>Hm.</think>Kept.")

    async with agent_on(Own(name="llm")) as system:
        said = {event["type"]: event["content"] for event in await system.events()}
    assert (said["think"], said["answer"]) == ("Hm.", "Kept.")


def test_a_request_parameter_given_as_a_field_is_pointed_to_llm_params():
    with pytest.raises(ConfigError, match=r'llm_params=."temperature"'):
        oxy.HttpLLM(name="llm", temperature=0)

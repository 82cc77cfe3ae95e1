"""A library that has lost a private name which oxygraph uses causes an error that names both."""

import sys

import pytest
import uvicorn
from langchain_core.language_models import FakeListChatModel
from langchain_core.tools import BaseTool

from oxygraph import MAS, OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import ScriptedLLM, ScriptedServer
from tests.support.providers import Claude, Provider, model_on

HELLO = {"query": "Hi.", "messages": [{"role": "user", "content": "Hi."}]}


def remove(monkeypatch, kind, name):
    for base in kind.__mro__:
        if name in vars(base):
            monkeypatch.delattr(base, name)


async def failure_of(component):
    try:
        async with MAS(oxy_space=[component], storage="memory") as mas:
            response = await mas.chat_with_agent({"callee": component.name, **HELLO})
    except ConfigError as error:
        return str(error)
    assert response.state is OxyState.FAILED
    return response.extra["error"]


@pytest.mark.parametrize(
    ("provider", "package", "name"),
    [
        (Provider, "langchain-openai", "_get_request_payload"),
        (Provider, "langchain-openai", "_convert_chunk_to_generation_chunk"),
        (Provider, "langchain-openai", "_create_chat_result"),
        (Provider, "langchain-core", "_get_ls_params"),
        (Claude, "langchain-anthropic", "_make_message_chunk_from_anthropic_event"),
    ],
)
async def test_a_chat_model(monkeypatch, provider, package, name):
    async with provider(["Hi."]).serving() as server:
        llm = model_on(server, "LangChainLLM")
        remove(monkeypatch, type(llm.model), name)
        assert f"{package} has no {name}" in await failure_of(llm)


async def test_bedrock_s_cache_marks():
    kind = type("ChatBedrockConverse", (FakeListChatModel,), {"__module__": "langchain_aws"})
    llm = oxy.LangChainLLM(name="llm", model=kind(responses=["Hi."]), cache_prompts=True)
    assert "langchain-aws has no _apply_cache_points" in await failure_of(llm)


async def test_a_langchain_tool(monkeypatch):
    class Echo(BaseTool):
        def _run(self, query: str):
            return query

    tool = Echo(name="echo", description="Echoes.")
    remove(monkeypatch, Echo, "_arun")
    assert "langchain-core has no _arun" in await failure_of(oxy.LangChainTool(tool=tool))


@pytest.mark.parametrize("name", ["capture_signals", "startup", "main_loop"])
async def test_uvicorn(monkeypatch, name):
    remove(monkeypatch, uvicorn.Server, name)
    async with MAS(oxy_space=[ScriptedLLM(replies=[])], storage="memory") as mas:
        with pytest.raises(ConfigError, match=f"uvicorn has no {name}"):
            await mas.start_web_service(host="127.0.0.1", port=0, wait=False)


async def test_the_rules_for_proxies(monkeypatch):
    async with ScriptedServer([]) as server:
        monkeypatch.setenv("http_proxy", server.url)
        monkeypatch.setitem(sys.modules, "httpx2._utils", None)
        error = await failure_of(oxy.HttpLLM(name="llm", base_url=server.url))
    assert "httpx2 has no httpx2._utils" in error

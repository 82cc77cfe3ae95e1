from contextlib import AsyncExitStack, asynccontextmanager
from types import SimpleNamespace

import pytest

from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedServer

KEY = "sk-test-0123456789"


@pytest.fixture(params=["HttpLLM", "OpenAILLM"])
def remote(request):
    """Each class that speaks to an OpenAI-compatible server."""
    return getattr(oxy, request.param)


@pytest.fixture
def agent_on():
    """Starts a ReAct agent on a model, with tools that note their calls in `ran`."""

    @asynccontextmanager
    async def start(llm):
        ran = []
        hub = oxy.FunctionHub(name="tools")

        @hub.tool(description="Adds two numbers.")
        async def add(a: int, b: int):
            ran.append(("add", {"a": a, "b": b}))
            return a + b

        @hub.tool(description="Saves a text.")
        async def save(text: str):
            ran.append(("save", {"text": text}))
            return {"saved": text}

        @hub.tool(description="Ships an order.")
        async def ship(code: str, n: int, rush: bool):
            ran.append(("ship", {"code": code, "n": n, "rush": rush}))
            return "shipped"

        @hub.tool(description="Erases everything.")
        async def wipe():
            ran.append(("wipe", {}))
            return "wiped"

        agent = oxy.ReActAgent(name="agent", llm_model=llm.name, tools=["tools"])
        async with MAS(oxy_space=[llm, hub, agent], storage="memory") as mas:

            async def events():
                return [event async for event in mas.stream({"query": "Go."})]

            yield SimpleNamespace(
                mas=mas,
                ran=ran,
                events=events,
                ask=lambda: mas.chat_with_agent({"query": "Go."}),
            )

    return start


@pytest.fixture
def served(agent_on):
    """The same agent, on a model of the given class behind a scripted `server`."""

    @asynccontextmanager
    async def start(model_class, replies, **fields):
        async with ScriptedServer(replies) as server:
            defaults = {"api_key": KEY, "base_url": server.url, "model_name": "m", "delay": 0}
            llm = model_class(name="default_llm", **defaults | fields)
            async with agent_on(llm) as system:
                system.server, system.llm = server, llm
                yield system

    return start


@pytest.fixture(params=["HttpLLM", "OpenAILLM", "LangChainLLM"])
def kind(request):
    """The name of each class that must keep the providers' rules."""
    return request.param


@pytest.fixture
async def serve():
    """`await serve(provider)` starts a mock provider, and stops it after the test."""
    async with AsyncExitStack() as stack:
        yield lambda provider: stack.enter_async_context(provider.serving())

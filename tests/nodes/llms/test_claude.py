"""Claude's prompt cache, its schemas and its own tools, on every route to it."""

import json
import socket

import pytest
from pydantic import BaseModel

from oxygraph import oxy
from tests.support.providers import Claude, Provider, Refusal, Said, model_on, nodes_in

ADD = ("add", {"a": 1, "b": 2})
SONNET = "claude-sonnet-4-5"
SEARCH = {"type": "web_search_20250305", "name": "web_search"}
SEARCHED = [
    {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"query": "x"}},
    {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": []},
]
GATEWAYS = ["HttpLLM", "OpenAILLM", "LangChainLLM"]
NATIVE = ["ChatAnthropic", "LiteLLM"]


@pytest.fixture
def route(serve, monkeypatch):
    """Starts a provider and a model on it. A look-up of any other host fails the test."""
    resolve, others = socket.getaddrinfo, []

    def local_only(host, *args, **options):
        if host not in ("127.0.0.1", b"127.0.0.1", "localhost"):
            others.append(host)
            raise OSError("no network")
        return resolve(host, *args, **options)

    monkeypatch.setattr(socket, "getaddrinfo", local_only)

    async def start(kind, script, model_name=SONNET, **fields):
        provider = await serve((Claude if kind in NATIVE else Provider)(script))
        if kind != "LiteLLM":
            return provider, model_on(provider, kind, model_name=model_name, **fields)
        fields |= {"api_key": "sk-mock", "base_url": provider.url.removesuffix("/v1"), "delay": 0}
        name = f"anthropic/{model_name}"
        return provider, oxy.LiteLLM(
            name="default_llm", model_name=name, tool_calling="native", **fields
        )

    yield start
    assert others == []


def marks(value):
    return [node for node in nodes_in(value) if "cache_control" in node]


# The cache


@pytest.mark.parametrize("kind", GATEWAYS + NATIVE)
async def test_each_request_marks_its_system_prompt_its_end_and_the_last_one_s(
    route, agent_on, kind
):
    provider, llm = await route(kind, [Said(calls=[ADD] * 2)] * 3 + ["Three."])
    async with agent_on(llm) as system:
        assert (await system.ask()).output == "Three."
    ends = [len(body["messages"]) - 1 for body in provider.taken]
    for number, body in enumerate(provider.taken):
        assert marks(body.get("system") or body["messages"][0])
        assert all(marks(body["messages"][end]) for end in ends[: number + 1][-2:])
        assert len(marks(body)) <= 3
        # Claude answers 400 to a mark within a tool's result.
        results = [n for n in nodes_in(body) if "tool_call_id" in n or "tool_use_id" in n]
        assert marks([result["content"] for result in results]) == []


@pytest.mark.parametrize(
    ("fields", "is_marked"),
    [
        ({"model_name": "gpt-4o"}, False),
        ({"model_name": "smart", "cache_prompts": True}, True),
        ({"model_name": "us.anthropic.claude-opus-4"}, True),
        ({"cache_prompts": False}, False),
    ],
)
async def test_only_claude_gets_marks_unless_the_program_decides(
    route, agent_on, fields, is_marked
):
    provider, llm = await route("HttpLLM", ["Hi."], **fields)
    async with agent_on(llm) as system:
        await system.ask()
    assert bool(marks(provider.taken)) == is_marked


@pytest.mark.parametrize("is_bound", [True, False])
async def test_the_program_s_own_mark_is_the_only_one(route, agent_on, is_bound):
    own = {"cache_control": {"type": "ephemeral", "ttl": "1h"}}
    claude, llm = await route("ChatAnthropic", ["Hi."], llm_params={} if is_bound else own)
    llm.model = llm.model.bind(**own) if is_bound else llm.model
    async with agent_on(llm) as system:
        await system.ask()
    assert [node["cache_control"] for node in marks(claude.taken)] == [own["cache_control"]]


async def test_a_gateway_that_refuses_marks_is_sent_no_more(route, agent_on, kind):
    refusal = Refusal("messages.0.content.0.cache_control: Extra inputs are not permitted")
    provider, llm = await route(kind, lambda body: refusal if marks(body) else "Hi.")
    async with agent_on(llm) as system:
        assert [(await system.ask()).output for _ in range(2)] == ["Hi."] * 2
    assert len(provider.refused) == 1


async def test_a_mark_that_one_conversation_cannot_take_is_kept_for_the_others(route, agent_on):
    refusal = Refusal("messages.1: cache_control cannot be set for empty text blocks")
    provider, llm = await route("HttpLLM", [refusal, "Hi.", "Hi."])
    async with agent_on(llm) as system:
        assert [(await system.ask()).output for _ in range(2)] == ["Hi."] * 2
    assert [bool(marks(body)) for body in provider.taken] == [True, False, True]


async def test_a_tool_s_parameter_named_cache_control_is_no_mark(route, start):
    def upload(cache_control: str):
        """Uploads a file."""

    provider, llm = await route("HttpLLM", ["Hi."])
    tool = oxy.FunctionTool(name="upload", func_process=upload)
    mas = await start(llm, tool, oxy.ReActAgent(name="a", tools=["upload"]), storage="memory")
    await mas.call("a", {"query": "Go."})
    assert marks(provider.taken[0]["messages"])


# Schemas


class Prices(BaseModel):
    by_item: dict[str, float]


class Total(BaseModel):
    total: float


@pytest.mark.parametrize("kind", ["HttpLLM", *NATIVE])
async def test_a_dict_s_values_arrive(route, start, kind):
    def held_to_a_closed_schema(body):
        is_held = "output_config" in body or "output_format" in body or "response_format" in body
        return json.dumps({"by_item": {} if is_held else {"tea": 2.5}, "total": int(is_held)})

    _, llm = await route(kind, held_to_a_closed_schema)
    agents = [oxy.ChatAgent(name=shape.__name__, output_type=shape) for shape in (Prices, Total)]
    mas = await start(llm, *agents, storage="memory")
    assert await mas.call("Prices", {"query": "?"}) == Prices(by_item={"tea": 2.5})
    assert await mas.call("Total", {"query": "?"}) == Total(total=1)


# A provider's own tools


def tool_names(body):
    return [tool.get("function", tool).get("name") for tool in body["tools"]]


@pytest.mark.parametrize(
    ("kind", "place"),
    [
        *((kind, "llm_params") for kind in GATEWAYS + NATIVE),
        *(("HttpLLM", "extra_body"), ("LangChainLLM", "bind"), ("ChatAnthropic", "bind_tools")),
        ("ChatAnthropic", "model_kwargs"),
    ],
)
async def test_a_provider_s_tool_is_offered_beside_the_agent_s(route, agent_on, kind, place):
    own = {"tools": [SEARCH]}
    params = {"llm_params": own, "extra_body": {"extra_body": own}}.get(place, {})
    provider, llm = await route(kind, [Said(calls=[ADD]), "Three."], llm_params=params)
    if kind == "LangChainLLM":
        llm.model.use_responses_api = False  # else a tool that is no function selects that API
    if place == "model_kwargs":
        llm.model.model_kwargs = own
    elif place.startswith("bind"):
        bound = llm.model.bind(**own) if place == "bind" else llm.model.bind_tools([SEARCH])
        llm.model = bound.bind(stop=["END"])
    async with agent_on(llm) as system:
        assert (await system.ask()).output == "Three."
    for body in provider.taken:
        assert sorted(tool_names(body)) == ["add", "save", "ship", "web_search", "wipe"]
        assert SEARCH in body["tools"]
        assert ("END" in str(body)) == place.startswith("bind")


@pytest.mark.parametrize("kind", NATIVE)
async def test_a_call_that_the_provider_has_run_is_not_the_agent_s(route, agent_on, kind):
    claude, llm = await route(kind, [Said("Found.", more={"blocks": SEARCHED})])
    async with agent_on(llm) as system:
        assert ((await system.ask()).output, len(claude.taken)) == ("Found.", 1)


PAUSE = Said("It is ", finish_reason="pause_turn", more={"blocks": SEARCHED})


async def test_a_paused_turn_goes_on_from_where_it_was(route, agent_on):
    claude, llm = await route("ChatAnthropic", [PAUSE, Said(calls=[ADD]), PAUSE, PAUSE, "sunny."])
    claude.check = lambda body: None  # it knows only turns that were not paused
    async with agent_on(llm) as system:
        response = await system.ask()
    assert (response.output, system.ran) == ("It is It is sunny.", [ADD])
    assert response.extra["usage"]["output_tokens"] == 50
    paused = ["thinking", "redacted_thinking", "server_tool_use", "web_search_tool_result", "text"]
    sent = [claude.taken[1]["messages"][-1], claude.taken[2]["messages"][-2]]
    assert [[block["type"] for block in message["content"]] for message in sent] == [
        paused,
        [*paused, "thinking", "redacted_thinking", "tool_use"],
    ]


async def test_a_turn_that_only_pauses_fails(route, agent_on):
    _, llm = await route("ChatAnthropic", lambda body: PAUSE)
    async with agent_on(llm) as system:
        assert "paused 11 times" in (await system.ask()).extra["error"]


@pytest.mark.parametrize("broken", [PAUSE, Said("It is", finish_reason="never sent")])
async def test_litellm_asks_again_for_a_turn_that_paused_or_broke_off(route, agent_on, broken):
    claude, llm = await route("LiteLLM", [broken, "It is sunny."])
    async with agent_on(llm) as system:
        assert (await system.ask()).output == "It is sunny."
    assert claude.taken[0] == claude.taken[1]

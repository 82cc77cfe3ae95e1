"""`usd` is what would be billed."""

import json

import pytest
from aiohttp import web
from genai_prices import Usage, calc_price
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from openai import DefaultAsyncHttpxClient

from oxygraph import MAS, Limits, OxyResponse, OxyState, oxy
from tests.support.providers import Claude, Provider, Refusal, Said, model_on

HELLO = {"callee": "default_llm", "messages": [{"role": "user", "content": "Hello."}]}
COUNTS = {"prompt_tokens": 1000, "completion_tokens": 10, "total_tokens": 1010}
WRITES = {"ephemeral_5m_input_tokens": 1000, "ephemeral_1h_input_tokens": 2000}
# Sonnet's list prices: 100 tokens in, 10 out, and both kinds of writes.
WITH_WRITES = (100 * 3 + 10 * 15 + 1000 * 3.75 + 2000 * 6) / 1e6


async def usage_of(model, **payload):
    async with MAS(oxy_space=[model], storage="memory") as mas:
        response = await mas.chat_with_agent(HELLO | payload)
    assert response.state is OxyState.COMPLETED, response.output
    return response.extra["usage"]


def listed(model, provider=None, input_tokens=1000, output_tokens=10):
    usage = Usage(input_tokens=input_tokens, output_tokens=output_tokens)
    return pytest.approx(float(calc_price(usage, model, provider_id=provider).total_price))


def chat_openai(provider, model="gpt-4o"):
    client = DefaultAsyncHttpxClient()
    return ChatOpenAI(base_url=provider.url, model=model, api_key="k", http_async_client=client)


class CountsIfAsked(Provider):
    def respond(self, said, body, number):
        response = super().respond(said, body, number)
        if not self.will_count(body):
            response.text = response.text.replace('"usage"', '"unknown"')
        return response

    def will_count(self, body):
        return body.get("stream_options") == {"include_usage": True}


class NeverCounts(CountsIfAsked):
    def will_count(self, body):
        return False


class RefusesToCount(NeverCounts):
    def check(self, body):
        if "stream_options" in body:
            raise Refusal("Unrecognized request argument supplied: stream_options")


class ClaudeWithWrites(Claude):
    """As in Anthropic's API, a stream's last event has no breakdown of the cache writes."""

    def respond(self, said, body, number):
        usage = {"input_tokens": 100, "output_tokens": 10, "cache_creation_input_tokens": 3000}
        message = {"id": "r", "type": "message", "role": "assistant", "model": body["model"]}
        message |= {"content": [], "usage": usage | {"cache_creation": WRITES}}
        text, ending = {"type": "text", "text": said.text}, {"stop_reason": "end_turn"}
        if not body.get("stream"):
            return web.json_response(message | {"content": [text]} | ending)
        delta = {"type": "text_delta", "text": said.text}
        events = [
            {"type": "message_start", "message": message},
            {"type": "content_block_start", "index": 0, "content_block": text | {"text": ""}},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "message_delta", "delta": ending, "usage": usage},
            {"type": "message_stop"},
        ]
        stream = "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events)
        return web.Response(text=stream, content_type="text/event-stream")


@pytest.mark.parametrize("details", [None, {"reasoning_tokens": 1321}])
async def test_thinking_that_is_counted_apart_is_output(serve, kind, details):
    counts = {"prompt_tokens": 9, "completion_tokens": 664, "total_tokens": 1994}
    provider = await serve(Provider(["Hi."], counts | {"completion_tokens_details": details}))
    usage = await usage_of(model_on(provider, kind, model_name="gemini-2.5-pro"))
    assert (usage["output_tokens"], usage["reasoning_tokens"]) == (1985, 1321)
    assert usage["usd"] == listed("gemini-2.5-pro", None, 9, 1985)


@pytest.mark.parametrize("stream", [True, False])
async def test_claude_s_cache_writes_cost_by_how_long_they_last(serve, stream):
    claude = await serve(ClaudeWithWrites(["Hi."]))
    model = model_on(claude, model_name="claude-sonnet-4-5", llm_params={"stream": stream})
    assert (await usage_of(model))["usd"] == pytest.approx(WITH_WRITES)


@pytest.mark.parametrize(
    "price", [None, {"input": 3, "output": 15, "cache_write": 3.75, "cache_write_1h": 6}]
)
async def test_cache_writes_behind_a_gateway(serve, price):
    counts = {"prompt_tokens": 3100, "total_tokens": 3110, "cache_creation_input_tokens": 3000}
    counts["prompt_tokens_details"] = {"cache_creation_token_details": WRITES}
    gateway = await serve(Provider(["Hi."], counts))
    usage = await usage_of(model_on(gateway, model_name="claude-sonnet-4-5", price=price))
    assert usage["usd"] == pytest.approx(WITH_WRITES)


async def test_without_a_breakdown_the_request_s_mark_decides(serve):
    counts = {"prompt_tokens": 3000, "total_tokens": 3010}
    counts["prompt_tokens_details"] = {"cache_write_tokens": 3000}
    gateway = await serve(Provider(["Hi."], counts))
    params = {"cache_control": {"type": "ephemeral", "ttl": "1h"}}
    usage = await usage_of(model_on(gateway, model_name="claude-sonnet-4-5", llm_params=params))
    assert usage["usd"] == pytest.approx((3000 * 6 + 10 * 15) / 1e6)


BEDROCK = "us.anthropic.claude-sonnet-4-5-20250929-v1:0"


@pytest.mark.parametrize(
    ("name", "entry"),
    [
        (BEDROCK, (BEDROCK, "aws")),
        (f"bedrock/{BEDROCK}", (BEDROCK, "aws")),
        (f"bedrock/converse/{BEDROCK}", (BEDROCK, "aws")),
        ("openai/gpt-4o", ("gpt-4o",)),
        ("models/gemini-2.5-pro", ("gemini-2.5-pro",)),
    ],
)
async def test_a_name_with_its_provider_is_priced(serve, name, entry):
    provider = await serve(Provider(["Hi."], COUNTS))
    assert (await usage_of(model_on(provider, model_name=name)))["usd"] == listed(*entry)


async def test_a_call_is_priced_as_the_model_that_it_asked_for(serve, kind):
    provider = await serve(Provider(lambda _: "Hi.", COUNTS))
    dear = {"llm_params": {"model": "gpt-4o"}}
    for fields, payload in ((dear, {}), ({}, dear), ({"price": {"input": 0, "output": 0}}, dear)):
        model = model_on(provider, kind, model_name="gpt-4o-mini", **fields)
        assert (await usage_of(model, **payload))["usd"] == listed("gpt-4o")


async def test_an_alias_is_priced_as_the_model_that_answered(serve, kind):
    class Router(Provider):
        def respond(self, said, body, number):
            return super().respond(said, body | {"model": "gpt-4o-2024-08-06"}, number)

    router = await serve(Router(["Hi."], COUNTS))
    assert (await usage_of(model_on(router, kind, model_name="best")))["usd"] == listed("gpt-4o")


async def test_a_dollar_limit_refuses_a_call_for_a_model_with_no_price(serve, start):
    async def ask(request):
        arguments = {"messages": HELLO["messages"], "llm_params": {"model": "unheard-of"}}
        return (await request.call(callee="default_llm", arguments=arguments)).output

    provider = await serve(Provider(["Hi."]))
    agent = oxy.WorkflowAgent(name="agent", func_workflow=ask, limits=Limits(usd=1))
    mas = await start(model_on(provider, model_name="gpt-4o"), agent)
    assert "no known price" in (await mas.chat_with_agent({"query": "Go."})).output
    assert not provider.taken


async def test_chat_openai_asks_any_server_for_its_usage(serve):
    provider = await serve(CountsIfAsked(["Hi."], COUNTS))
    usage = await usage_of(oxy.LangChainLLM(name="default_llm", model=chat_openai(provider)))
    assert usage["usd"] == listed("gpt-4o") and "estimated_tokens" not in usage


async def test_a_server_that_refuses_to_count_still_answers(serve):
    provider = await serve(RefusesToCount(["Hi."]))
    usage = await usage_of(oxy.LangChainLLM(name="default_llm", model=chat_openai(provider)))
    assert usage["estimated_tokens"] == usage["total_tokens"] > 0


@pytest.mark.parametrize("limit", [{"tokens": 1000}, {"usd": 0.002}])
async def test_limits_fire_on_estimates(serve, start, kind, limit):
    provider = await serve(NeverCounts(lambda _: Said(calls=[("read", {})])))
    tool = oxy.FunctionTool(name="read", func_process=lambda: "word " * 400)
    agent = oxy.ReActAgent(name="agent", tools=["read"], limits=Limits(**limit))
    mas = await start(model_on(provider, kind, model_name="gpt-4o"), tool, agent)
    extra = (await mas.chat_with_agent({"query": "Go."})).extra
    assert [extra["limit"]] == [*limit] and len(provider.taken) < 5
    assert extra["usage"]["estimated_tokens"] == extra["usage"]["total_tokens"]


async def test_a_model_with_its_own_execute_is_estimated():
    class Own(oxy.BaseLLM):
        async def _execute(self, oxy_request):
            return OxyResponse(state=OxyState.COMPLETED, output="word " * 400)

    usage = await usage_of(Own(name="default_llm", price={"input": 0, "output": 1000}))
    assert usage["estimated_tokens"] > 500 and usage["usd"] == pytest.approx(0.5, rel=0.01)


async def test_a_model_inside_a_graph_is_estimated(serve, start):
    model = chat_openai(await serve(NeverCounts(["word " * 400])))

    async def answer(state):
        return {"messages": [await model.ainvoke(state["messages"])]}

    graph = StateGraph(MessagesState).add_node(answer).add_edge(START, "answer").compile()
    mas = await start(oxy.GraphAgent(name="agent", graph=graph))
    usage = (await mas.chat_with_agent({"query": "Go."})).extra["usage"]
    assert usage["estimated_tokens"] > 500 and usage["usd"] > 0.005

import subprocess
import sys

import pytest
from aiohttp import test_utils, web
from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from prometheus_client.parser import text_string_to_metric_families

from oxygraph import Config, oxy
from oxygraph.errors import CallFailed
from oxygraph.nodes.observing.telemetry import meters
from oxygraph.runtime.runs.chat import start_chat
from tests.support.cluster import app
from tests.support.cluster.processes import effects, until


async def scrape(client):
    families = text_string_to_metric_families((await client.get("/metrics")).text)
    return {
        (sample.name, *sample.labels.values()): sample.value
        for family in families
        for sample in family.samples
    }


@pytest.mark.parametrize("database_kind", ["sqlite"])
async def test_metrics_count_runs_calls_and_tokens(start, connect):
    meters.cache_clear()
    Config.set_telemetry_metrics(True)
    mas = await start(*app.components())
    usage = (await mas.chat_with_agent({"query": "do a b"})).extra["usage"]
    await mas.chat_with_agent({"callee": "pay", "label": "x"})
    samples = await scrape(await connect(mas))
    assert samples["oxygraph_runs_total", "clerk", "completed"] == 1
    assert samples["oxygraph_runs_total", "pay", "paused"] == 1
    assert samples["oxygraph_call_seconds_count", "tool", "effect", "completed"] == 2
    for kind in ("input", "output"):
        counted = samples["oxygraph_tokens_total", "clerk", kind, "default_llm"]
        assert counted == usage[f"{kind}_tokens"] > 0


@pytest.mark.parametrize("database_kind", ["sqlite"])
async def test_metrics_count_dollars_and_cached_tokens(start, connect):
    meters.cache_clear()
    Config.set_telemetry_metrics(True)
    counts = {"input_tokens": 10, "output_tokens": 2, "total_tokens": 12}
    reply = AIMessage("Hi.", usage_metadata=counts | {"input_token_details": {"cache_read": 4}})
    model = oxy.LangChainLLM(
        name="default_llm",
        model=FakeMessagesListChatModel(responses=[reply]),
        price={"input": 2, "output": 10, "cached": 1},
    )
    mas = await start(model, oxy.ChatAgent(name="bot"))
    await mas.chat_with_agent({"query": "Hi"})
    samples = await scrape(await connect(mas))
    assert samples["oxygraph_token_parts_total", "bot", "cached", "default_llm"] == 4
    assert samples["oxygraph_usd_total", "bot", "default_llm"] == pytest.approx(36e-6)


@pytest.mark.parametrize("database_kind", ["sqlite"])
async def test_a_run_that_is_left_to_another_process_is_not_counted(start):
    meters.cache_clear()
    Config.set_telemetry_metrics(True)
    Config.set_run_drain_seconds(0)
    mas = await start(*app.components())
    runs = [await start_chat(mas.manager, {"query": f"do hold-{n}"}) for n in range(2)]
    await until(lambda: len(effects()) == 2)
    await mas.cancel(runs[0].trace_id)
    await mas.close()
    count = meters().registry.get_sample_value
    assert count("oxygraph_runs_total", {"callee": "clerk", "state": "canceled"}) == 1
    labels = {"component": "effect", "category": "tool", "state": "released"}
    assert count("oxygraph_call_seconds_count", labels) == 1


async def test_the_queue_s_depth_is_behind_the_key_and_readiness_is_not(join, connect):
    mas = await join(works=False)
    client = await connect(mas, api_keys={"operator": "the-key"})
    for _ in range(3):
        await start_chat(mas.manager, {"query": "do a"})
    assert (await client.get("/ready")).status_code == 200
    assert (await client.get("/metrics")).status_code == 401
    client.headers["Authorization"] = "Bearer the-key"
    assert (await scrape(client))[("oxygraph_queue_depth",)] == 3
    await mas.manager.dispatcher.close()
    assert (await client.get("/ready")).status_code == 503


@pytest.fixture
def exporter(monkeypatch):
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(trace, "get_tracer", provider.get_tracer)  # the global one is set for good
    Config.set_telemetry_spans(True)
    return exporter


async def test_spans_form_the_call_tree_and_hold_no_content(start, exporter):
    def broken():
        raise ValueError("confidential")

    tool = oxy.FunctionTool(name="broken", func_process=broken, retries=1)
    mas = await start(*app.components(), tool, storage="memory")
    await mas.chat_with_agent({"query": "do confidential", "current_trace_id": "t"})
    with pytest.raises(CallFailed):
        await mas.call("broken")

    *steps, root, failed = spans = exporter.get_finished_spans()
    assert root.name == "invoke_agent clerk"
    assert root.attributes["oxygraph.trace_id"] == "t"
    assert [s.name for s in steps] == [
        "chat default_llm",
        "execute_tool effect",
        "chat default_llm",
    ]
    assert {step.parent.span_id for step in steps} == {root.context.span_id}
    assert steps[0].attributes["gen_ai.usage.input_tokens"] > 0
    assert failed.status.status_code is trace.StatusCode.ERROR
    assert failed.attributes["error.type"] == "ValueError"
    assert root.attributes["gen_ai.agent.name"] == "clerk"
    assert steps[1].attributes["gen_ai.tool.name"] == "effect"
    assert not any("error.type" in span.attributes for span in (*steps, root))
    assert not any("confidential" in span.to_json() for span in spans)


@pytest.mark.parametrize("database_kind", ["sqlite"])
async def test_a_model_s_span_follows_the_conventions(start, exporter):
    async def complete(request):
        usage = {"prompt_tokens": 10, "completion_tokens": 5, "prompt_cache_hit_tokens": 4}
        usage["completion_tokens_details"] = {"reasoning_tokens": 3}
        choice = {"message": {"content": "Hi."}, "finish_reason": "stop"}
        return web.json_response({"choices": [choice], "usage": usage})

    provider = web.Application()
    provider.router.add_post("/v1/chat/completions", complete)
    async with test_utils.TestServer(provider) as server:
        fields = {"model_name": "small-1", "api_key": "secret", "price": {"input": 0, "output": 0}}
        model = oxy.HttpLLM(name="default_llm", base_url=str(server.make_url("/v1")), **fields)
        lost = oxy.HttpLLM(name="lost", base_url=str(server.make_url("/v2")), **fields)
        mas = await start(model, lost)
        hello = {"messages": [{"role": "user", "content": "Hello"}]}
        await mas.call("default_llm", hello)
        with pytest.raises(CallFailed, match="HTTP 404"):
            await mas.call("lost", hello)
        port = server.port

    answered, failed = exporter.get_finished_spans()
    assert (answered.name, answered.kind) == ("chat small-1", trace.SpanKind.CLIENT)
    expected = {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "openai",
        "gen_ai.request.model": "small-1",
        "gen_ai.response.finish_reasons": ("stop",),
        "gen_ai.usage.input_tokens": 10,
        "gen_ai.usage.output_tokens": 5,
        "gen_ai.usage.cache_read.input_tokens": 4,
        "gen_ai.usage.reasoning.output_tokens": 3,
        "server.address": "127.0.0.1",
        "server.port": port,
    }
    assert {key: answered.attributes.get(key) for key in expected} == expected
    assert failed.attributes["error.type"] == "ModelError"
    assert "secret" not in answered.to_json() + failed.to_json()


def test_a_default_run_loads_none_of_it():
    script = """
import asyncio, sys
from oxygraph import MAS, oxy

async def main():
    async with MAS(oxy_space=[oxy.MockLLM(name="default_llm"), oxy.ChatAgent(name="bot")]) as mas:
        await mas.chat_with_agent({"query": "Hello"})

asyncio.run(main())
assert not {"prometheus_client", "psycopg", "procrastinate", "redis"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)

"""Prompts that outgrow the model's window."""

import asyncio
import json
import re
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from oxygraph import MAS, OxyState, oxy, prompts
from oxygraph.testing import tool_call
from tests.nodes.llms import long_job
from tests.support import providers
from tests.support.providers import Narrow, Provider, Said, model_on, tokens_in

FACTS = "FACT-7 FACT-14 FACT-21"
HAYSTACK = f"HEAD {'hay ' * 250_000}the needle is 4711 {'hay ' * 250_000}TAIL"


def is_summary(body):
    return prompts.SUMMARY_ORDER in body["messages"][-1]["content"]


def facts_in(body):
    return " ".join(dict.fromkeys(re.findall(r"FACT-\d+", json.dumps(body["messages"]))))


def call(body, name, **arguments):
    return Said(calls=[(name, arguments)]) if body.get("tools") else tool_call(name, **arguments)


def page_reader(pages=long_job.PAGES):
    """It knows only what it is shown."""

    def script(body):
        if is_summary(body):
            assert "tools" not in body and "Tool: " not in str(body)
            return f"Seen: {facts_in(body)}"
        last = re.search(r"Page (\d+)", body["messages"][-1]["content"])
        page = int(last[1]) if last else 0
        if page == pages:
            return facts_in(body) or "No facts."
        return call(body, "read_page", page=page + 1)

    return script


def assert_the_job_was_cheap(provider):
    assert Path("pages.log").read_text().split() == [*map(str, range(1, long_job.PAGES + 1))]
    assert len(provider.refused) <= 3
    assert len(provider.taken) + len(provider.refused) < 230
    summaries = [json.dumps(body) for body in provider.taken if is_summary(body)]
    assert len(set(summaries)) == len(summaries)


@pytest.mark.parametrize(
    ("tool_calling", "words", "count"),
    [
        ("text", "vLLM", tokens_in),
        ("native", "OpenAI", tokens_in),
        ("native", "Anthropic", lambda body: tokens_in(body) * 5 // 4),
    ],
)
async def test_a_long_job_keeps_its_first_facts(serve, start, tool_calling, words, count):
    provider = await serve(Narrow(page_reader(), words, count))
    mas = await start(*long_job.oxy_space(model_on(provider, tool_calling=tool_calling)))
    response = await mas.chat_with_agent({"query": "Read."})
    assert response.output == FACTS
    assert_the_job_was_cheap(provider)
    assert response.extra["usage"]["output_tokens"] == 10 * len(provider.taken)
    trace = await mas.trace(response.oxy_request.current_trace_id)
    summaries = [node for node in trace.nodes if "summary" in node.extra]
    assert len(summaries) == sum(map(is_summary, provider.taken))
    for earlier, later in pairwise(provider.taken):
        if not (is_summary(earlier) or is_summary(later)):
            assert later["messages"][: len(earlier["messages"])] == earlier["messages"]
            assert later["messages"][1]["content"].startswith("Read.")


@pytest.mark.parametrize("database_kind", ["sqlite", "postgres"])
async def test_a_long_job_survives_being_killed(serve, storage_url):
    provider = await serve(Narrow(page_reader(), "OpenAI"))
    # The first dies right after its first summary.
    for fatal_call in (19, 120, 10**6):
        command = (sys.executable, long_job.__file__, provider.url, storage_url, str(fatal_call))
        process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
        output, _ = await process.communicate()
        assert fatal_call != 19 or is_summary(provider.taken[-1])
    assert output.decode().strip() == FACTS
    assert_the_job_was_cheap(provider)


@pytest.mark.parametrize("words", providers.OVERFLOWS)
async def test_each_provider_s_overflow_teaches_the_window(serve, start, kind, words):
    provider = await serve(Narrow(page_reader(14), words))
    mas = await start(*long_job.oxy_space(model_on(provider, kind)))
    for _ in range(2):
        assert await mas.call("reader", {"query": "Read."}) == FACTS
    assert len(provider.refused) == 1


async def test_a_declared_window_needs_no_refusal(serve, start):
    provider = await serve(Narrow(page_reader(20)))
    mas = await start(*long_job.oxy_space(model_on(provider, context_window=8000)))
    assert (await mas.call("reader", {"query": "Read."}), provider.refused) == (FACTS, [])


async def test_nothing_changes_for_a_run_that_fits(serve):
    requests = []
    for window in (None, 8000):
        provider = await serve(Provider(page_reader(6)))
        llm = model_on(provider, context_window=window)
        async with MAS(oxy_space=long_job.oxy_space(llm), storage="memory") as mas:
            await mas.call("reader", {"query": "Read."})
            assert list(mas.oxy_name_to_oxy) == ["default_llm", "read_page", "reader"]
        requests.append(provider.taken)
    assert requests[0] == requests[1] and len(requests[0]) == 7


def haystack():
    return oxy.FunctionTool(name="dump", func_process=lambda: HAYSTACK)


@pytest.mark.parametrize("tool_calling", ["text", "native"])
async def test_a_huge_result_is_an_excerpt_that_can_be_searched(serve, start, tool_calling):
    def script(body):
        last = body["messages"][-1]["content"]
        if last == "Find it.":
            assert "read_long_result" not in str(body)
            return call(body, "dump")
        assert "read_long_result" in str([body["messages"][0], body.get("tools")])
        (result_id,) = re.findall(r'HEAD.*with id \\"(\w+)\\".*TAIL', json.dumps(body))
        if "[Characters" in last:
            return re.search(r"needle is (\d+)", last)[1]
        if place := re.search(r"\[At (\d+)\]", last):
            return call(body, "read_long_result", id=result_id, start=int(place[1]))
        return call(body, "read_long_result", id=result_id, search="NEEDLE")

    provider = await serve(Narrow(script))
    llm = model_on(provider, tool_calling=tool_calling)
    mas = await start(llm, haystack(), oxy.ReActAgent(name="agent", tools=["dump"]))
    response = await mas.chat_with_agent({"query": "Find it."})
    assert (response.output, len(provider.refused)) == ("4711", 1)
    trace = await mas.trace(response.oxy_request.current_trace_id)
    assert trace.find("dump")[0].output == HAYSTACK
    assert len(trace.find("read_long_result")) == 2


async def test_small_results_beside_a_huge_one_stay_whole(serve, start):
    calls = [("dump", {}), ("note", {}), ("dump", {})]
    provider = await serve(Narrow([Said(calls=calls), "Done."]))
    note = oxy.FunctionTool(name="note", func_process=lambda: "word " * 300)
    agent = oxy.ReActAgent(name="agent", tools=["dump", "note"])
    mas = await start(model_on(provider), haystack(), note, agent)
    assert await mas.call("agent", {"query": "Go."}) == "Done."
    assert "word " * 300 in [message["content"] for message in provider.taken[1]["messages"]]


@pytest.mark.parametrize(
    "agent",
    [
        lambda: oxy.RAGAgent(name="agent", func_retrieve_knowledge=lambda request: HAYSTACK),
        lambda: oxy.ParallelAgent(name="agent", tools=["dump"]),
        lambda: oxy.ChatAgent(name="agent", preceding_oxy=["dump"], prompt="${preceding_text}"),
    ],
)
async def test_other_patterns_get_excerpts_too(serve, start, agent):
    provider = await serve(Narrow(["Done."]))
    mas = await start(model_on(provider), haystack(), agent())
    assert await mas.call("agent", {"query": "Go."}) == "Done."
    assert re.search("HEAD.*characters are left out.*TAIL", json.dumps(provider.taken))


async def converse(mas, queries, trace_id=""):
    responses = []
    for query in queries:
        responses.append(await mas.chat_with_agent({"query": query, "from_trace_id": trace_id}))
        trace_id = responses[-1].oxy_request.current_trace_id
    return responses


async def relay(request):
    return (await request.call(callee="talker", arguments={"query": request.get_query()})).output


@pytest.mark.parametrize("master", ["talker", "relay"])
@pytest.mark.parametrize("agent", [oxy.ChatAgent, oxy.ReActAgent])
async def test_a_chat_of_long_turns_is_summarised_once(serve, agent, master):
    provider = await serve(Narrow(facts_in))
    trace_id = ""
    for first in (0, 12):  # the second half is in another process, as it were
        flow = oxy.WorkflowAgent(name="relay", sub_agents=["talker"], func_workflow=relay)
        agents = [flow, agent(name="talker")] if master == "relay" else [agent(name="talker")]
        async with MAS(oxy_space=[model_on(provider), *agents]) as mas:
            queries = [f"FACT-{n} {'word ' * 1000}" for n in range(first, first + 12)]
            *_, last = await converse(mas, queries, trace_id)
            trace_id = last.oxy_request.current_trace_id
    assert last.output.split() == [f"FACT-{n}" for n in range(24)]
    summarised = re.findall(r"FACT-(\d+) word", str([*filter(is_summary, provider.taken)]))
    assert len(summarised) == len(set(summarised))
    assert sum(map(is_summary, provider.taken)) <= 6 and len(provider.refused) == 2


@pytest.mark.parametrize("words", ["vLLM", "OpenAI"])
@pytest.mark.parametrize("agent", [oxy.ChatAgent, oxy.ReActAgent])
async def test_a_message_that_can_never_fit_spoils_no_later_turn(serve, start, agent, words):
    provider = await serve(Narrow(lambda body: f"Noted {facts_in(body)}", words))
    mas = await start(model_on(provider), agent(name="agent"))
    _, long, *later = await converse(mas, ["FACT-1", "word " * 20_000, "Hi.", "Hi."])
    assert long.state is OxyState.FAILED and "too long" in long.output and "Shorten" in long.output
    assert [response.output for response in later] == ["Noted FACT-1"] * 2
    assert len(provider.refused) <= 2


async def test_an_attachment_is_cut_to_the_window(serve, start):
    Path("long.txt").write_text("FIRST " + "word " * 9000)
    provider = await serve(Narrow(lambda body: "Read."))
    mas = await start(model_on(provider), oxy.ChatAgent(name="agent"))
    response = await mas.chat_with_agent({"query": "Read.", "attachments": ["long.txt"]})
    assert response.output == "Read."
    assert re.search("FIRST.*only the first", json.dumps(provider.taken))


@pytest.mark.parametrize(
    "useless",
    ["", tool_call("read_page", page=99), "ramble " * 9000, Said("Seen:", finish_reason="length")],
    ids=["none", "call", "long", "cut"],
)
async def test_a_useless_summary_is_asked_for_again_and_never_kept(serve, start, useless):
    summaries = [useless] * 4

    def script(body):
        return summaries.pop() if is_summary(body) and summaries else facts_in(body)

    provider = await serve(Narrow(script))
    mas = await start(model_on(provider, context_window=8000), oxy.ChatAgent(name="agent"))
    *_, failed, last = await converse(mas, [f"FACT-{n} {'word ' * 1000}" for n in range(7)])
    assert failed.state is OxyState.FAILED and "no usable summary in 3 tries" in failed.output
    assert last.output.split() == [f"FACT-{n}" for n in range(7)] and not summaries


def assert_prompts_only_grow(provider):
    for earlier, later in pairwise(provider.taken):
        if not (is_summary(earlier) or is_summary(later)):
            assert later["messages"][: len(earlier["messages"])] == earlier["messages"]


@pytest.mark.parametrize("master", ["talker", "relay"])
async def test_a_long_chat_on_a_huge_window_stays_within_a_budget(serve, start, master):
    def script(body):
        last = body["messages"][-1]["content"]
        return call(body, "look", n=last) if last.isdigit() else facts_in(body)

    provider = await serve(Provider(script))
    look = oxy.FunctionTool(name="look", func_process=lambda n: f"FACT-{n} {'word ' * 4000}")
    flow = oxy.WorkflowAgent(name="relay", sub_agents=["talker"], func_workflow=relay)
    agents = [flow] * (master == "relay") + [oxy.ReActAgent(name="talker", tools=["look"])]
    mas = await start(model_on(provider), look, *agents)
    *_, last = await converse(mas, map(str, range(16)))
    assert last.output.split() == [f"FACT-{n}" for n in range(16)]
    assert max(map(tokens_in, provider.taken)) < 40_000
    assert sum(map(is_summary, provider.taken)) == 2
    assert_prompts_only_grow(provider)


@pytest.mark.parametrize("tool_calling", ["text", "native"])
async def test_the_turn_after_a_long_job_goes_on_from_its_summary(serve, start, tool_calling):
    reader = page_reader(30)
    provider = await serve(
        Narrow(lambda b: facts_in(b) if b["messages"][-1]["content"] == "Again?" else reader(b))
    )
    llm = model_on(provider, tool_calling=tool_calling, context_window=8000)
    mas = await start(*long_job.oxy_space(llm))
    assert [r.output for r in await converse(mas, ["Read.", "Again?"])] == [FACTS] * 2
    assert any(map(is_summary, provider.taken)) and not is_summary(provider.taken[-2])
    assert_prompts_only_grow(provider)


async def test_a_later_turn_can_search_a_huge_result_of_an_earlier_one(serve, start):
    def script(body):
        last = body["messages"][-1]["content"]
        if last == "Needle?":
            (result_id,) = re.findall(r'with id \\"(\w+)', json.dumps(body))
            return call(body, "read_long_result", id=result_id, search="needle")
        return (
            call(body, "dump") if last == "Dump." else "".join(re.findall(r"is (4711)", last)) + "."
        )

    provider = await serve(Narrow(script))
    llm = model_on(provider, context_window=8000)
    mas = await start(llm, haystack(), oxy.ReActAgent(name="agent", tools=["dump"]))
    assert (await converse(mas, ["Dump.", "Needle?"]))[-1].output == "4711."
    assert provider.taken[2]["messages"][:-2] == provider.taken[1]["messages"]


async def test_ollama_is_asked_for_its_window(serve, start, kind):
    provider = await serve(providers.Ollama(page_reader(10)))
    mas = await start(*long_job.oxy_space(model_on(provider, kind)))
    assert await mas.call("reader", {"query": "Read."}) == FACTS
    assert max(map(tokens_in, provider.taken)) < 4096


async def test_a_first_prompt_that_ollama_has_cut_gives_no_answer(serve, start):
    provider = await serve(providers.Ollama(["A guess."]))
    mas = await start(model_on(provider), oxy.ChatAgent(name="agent"))
    response = await mas.chat_with_agent({"query": "word " * 9000})
    assert response.state is OxyState.FAILED and "too long" in response.output


async def test_an_ollama_that_does_not_tell_gets_one_warning(serve, start, caplog):
    provider = await serve(providers.Ollama(lambda body: "Hi."))
    provider.loaded = []
    await converse(await start(model_on(provider), oxy.ChatAgent(name="agent")), ["Hi."] * 2)
    assert caplog.text.count("Set context_window") == 1

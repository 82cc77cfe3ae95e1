"""Each provider's rules, on each model class."""

import asyncio
import json

import jsonschema
import pytest

from oxygraph import MAS, OxyState, oxy
from tests.support import providers
from tests.support.providers import Provider, Refusal, Said, calling, model_on

ADD = ("add", {"a": 1, "b": 2})
YES = {"decisions": [{"type": "approve"}]}
HELLO = {"callee": "default_llm", "messages": [{"role": "user", "content": "Hello."}]}
THINKERS = [
    providers.DeepSeek,
    providers.Kimi,
    providers.Gemini,
    providers.OpenRouter,
    providers.ClaudeBehindLiteLLM,
]


def space(*models, approved=False, **fields):
    def add(a: int, b: int):
        return a + b

    tool = oxy.FunctionTool(func_process=add, needs_approval=approved)
    return [*models, tool, oxy.ReActAgent(name="agent", tools=["add"], **fields)]


async def answer(oxy_space, paused):
    answers = {question["id"]: YES for question in paused.extra["interrupts"]}
    async with MAS(oxy_space=oxy_space) as mas:
        return await mas.resume(paused.oxy_request.current_trace_id, answers)


async def chat(oxy_space, **payload):
    async with MAS(oxy_space=oxy_space) as mas:
        return await mas.chat_with_agent({"query": "Go."} | payload)


# What must go back


async def assert_reasoning_outlives_a_pause_and_a_turn(provider, **model):
    provider.script = [Said("Adding.", [ADD, ADD]), "Three.", Said(calls=[ADD]), "Again three."]

    def system(approved):
        llm = model_on(provider, **model)
        return space(llm, approved=approved, is_discard_react_memory=False)

    first = await answer(system(True), await chat(system(True)))
    second = await chat(system(False), from_trace_id=first.oxy_request.current_trace_id)
    assert (first.output, second.output, provider.refused) == ("Three.", "Again three.", [])
    assert "Let me see" not in str(second.oxy_request.get_short_memory())


@pytest.mark.parametrize("stream", [True, False])
@pytest.mark.parametrize("provider", [*THINKERS, providers.Groq, providers.Mistral])
async def test_reasoning_goes_back_unchanged(serve, kind, provider, stream):
    provider = await serve(provider())
    params = {"stream": stream}
    await assert_reasoning_outlives_a_pause_and_a_turn(provider, kind=kind, llm_params=params)
    assert len(calling(provider.taken[-1])) == 2


async def test_claude_gets_its_thinking_blocks_back(serve):
    claude = await serve(providers.Claude())
    await assert_reasoning_outlives_a_pause_and_a_turn(claude)
    assert json.dumps(claude.taken[-1]).count('"signature"') == 2


@pytest.mark.parametrize("first", THINKERS)
async def test_another_model_gets_none_of_it(serve, kind, first):
    first, second = await serve(first([Said(calls=[ADD])])), await serve(providers.Groq(["Three."]))
    paused = await chat(space(model_on(first, kind), approved=True))
    done = await answer(space(model_on(second, kind, model_name="new"), approved=True), paused)
    assert (done.output, second.refused) == ("Three.", [])
    assert "extra_content" not in str(second.taken)


@pytest.mark.parametrize("second", [*THINKERS, providers.Mistral, providers.Claude])
async def test_a_model_takes_over_calls_that_it_did_not_make(serve, kind, second):
    unsigned = {"tool_calls": [{"index": 0, "id": "call_1", "function": {"name": "add"}}]}
    unsigned["tool_calls"][0]["function"]["arguments"] = json.dumps(ADD[1])
    first = await serve(Provider([Said(more=unsigned)]))
    second = await serve(second([Said(calls=[ADD]), Said(calls=[ADD]), "Three."]))
    paused = await chat(space(model_on(first), approved=True))
    done = await answer(space(model_on(second, kind, model_name="new")), paused)
    assert (done.output, len(second.refused)) == ("Three.", 1)


@pytest.mark.parametrize("strict", [providers.Groq, providers.Mistral])
async def test_a_server_that_refuses_its_own_reasoning_is_sent_none(serve, kind, strict):
    thought = Said(calls=[ADD], more={"reasoning_content": "Hm."})
    provider = await serve(strict([thought, thought, "Three."]))
    assert (await chat(space(model_on(provider, kind)))).output == "Three."
    assert len(provider.refused) == 1


# Requests


async def test_openai_s_parameters_are_learned_once(serve, kind):
    provider = await serve(providers.OpenAI(lambda body: "Hi."))
    llm = model_on(provider, kind, llm_params={"max_tokens": 50})
    async with MAS(oxy_space=space(llm)) as mas:
        at_once = [mas.call("agent", {"query": "Go."}) for _ in range(3)]
        assert await asyncio.gather(*at_once) == ["Hi."] * 3
        provider.refused.clear()
        await mas.call("agent", {"query": "Go."})
        await mas.chat_with_agent(HELLO)
    assert provider.refused == []
    assert {body["max_completion_tokens"] for body in provider.taken} == {50}
    assert "reasoning_effort" not in provider.taken[-1]  # with no tools, it may reason


@pytest.mark.parametrize("name", ["max_tokens", "max_completion_tokens"])
async def test_a_server_that_knows_only_max_tokens_gets_that(serve, kind, name):
    provider = await serve(providers.Mistral(["Hi."]))
    assert (await chat(space(model_on(provider, kind, llm_params={name: 50})))).output == "Hi."
    assert provider.taken[0]["max_tokens"] == 50


async def test_a_refusal_that_no_workaround_mends_ends_the_call(serve):
    provider = await serve(Provider(lambda body: Refusal("Conversation roles must alternate")))
    response = await chat(space(model_on(provider)))
    assert "must alternate" in response.extra["error"]
    assert len(provider.refused) == 1  # with no calls in it, the request cannot be changed


async def test_messages_are_in_the_order_that_templates_need(serve, kind):
    provider = await serve(providers.Gemma(["Hi."]))
    roles = ["assistant", "system", "user", "user", "assistant", "assistant"]
    memory = [{"role": role, "content": f"<{n}>"} for n, role in enumerate(roles)]
    assert (await chat(space(model_on(provider, kind)), short_memory=memory)).output == "Hi."
    assert provider.refused == []
    assert all(message["content"] in str(provider.taken) for message in memory)


async def test_a_template_that_cannot_hold_parallel_results_gets_them_as_text(serve, kind):
    provider = await serve(providers.Gemma([Said(calls=[ADD, ADD])] * 2 + ["Three."]))
    assert (await chat(space(model_on(provider, kind)))).output == "Three."
    assert len(provider.refused) == 1


async def test_a_closing_request_has_no_calls_and_no_tool_choice(serve, kind):
    provider = await serve(providers.DeepSeek([Said(calls=[ADD]), "Three."]))
    llm = model_on(provider, kind, llm_params={"tool_choice": "auto"})
    assert (await chat(space(llm, max_react_rounds=0))).output == "Three."
    assert (calling(provider.taken[1]), provider.refused) == ([], [])


TREE = {"type": "object", "properties": {"kids": {"type": "array"}, "next": {}}}
TREE["properties"]["next"] = {"$ref": "#/definitions/Tree", "description": "The next one."}
AWKWARD = {
    "type": "object",
    "properties": {
        "tags": {"anyOf": [{"type": "array"}, {"type": "null"}]},
        "pair": {"type": "array", "items": [{"type": "string"}, {"type": "integer"}]},
        "start": {"type": "string"},
        "end": {"$ref": "#/properties/start", "type": "string", "minLength": 2},
        "tree": {"$ref": "#/definitions/Tree"},
    },
    "definitions": {"Tree": TREE},
}


@pytest.mark.parametrize("provider", [providers.OpenAI, providers.Kimi])
async def test_schemas_are_portable_and_take_the_same_values(serve, kind, provider):
    provider = await serve(provider(["Hi."]))
    tool = oxy.FunctionTool(name="f", func_process=lambda **given: "", input_schema=AWKWARD)
    system = [model_on(provider, kind), tool, oxy.ReActAgent(name="agent", tools=["f"])]
    assert (await chat(system)).output == "Hi."
    sent = jsonschema.Draft202012Validator(provider.taken[0]["tools"][0]["function"]["parameters"])
    good = [{"tags": [1, "a"]}, {"pair": ["a", 1]}, {"end": "ab"}, {"tree": {"next": {"kids": []}}}]
    bad = [{"tags": 1}, {"pair": [1, 1]}, {"end": "a"}, {"tree": {"next": {"next": {"kids": 1}}}}]
    assert [sent.is_valid(value) for value in good + bad] == [True] * 4 + [False] * 4


# Endings


async def streamed(mas):
    """The text that a client shows in the end, and the last event."""
    text = ""
    async for event in mas.stream({"query": "Go."}):
        if event["type"] in ("stream", "stream_end"):
            text = "" if event["content"].get("discarded") else text + event["content"]["delta"]
    return text, event


@pytest.mark.parametrize("agent", [oxy.ChatAgent, oxy.ReActAgent])
@pytest.mark.parametrize(
    ("provider", "said", "cause"),
    [
        (Provider, Said("The total is 1", finish_reason="length"), "Raise max_tokens"),
        (Provider, Said("", finish_reason="length"), "Raise max_tokens"),
        (Provider, Said("First take", finish_reason="content_filter"), "content filter"),
        (Provider, Said(more={"refusal": "I cannot."}), "refused to answer. I cannot."),
        (providers.Claude, Said("1", finish_reason="max_tokens"), "cut off"),
        (providers.Claude, Said("1", finish_reason="model_context_window_exceeded"), "cut off"),
        (providers.Claude, Said("First take", finish_reason="refusal"), "refused"),
    ],
)
async def test_an_incomplete_reply_is_no_answer(serve, start, kind, agent, provider, said, cause):
    provider = await serve(provider(lambda body: said))
    mas = await start(model_on(provider, kind), agent(name="agent"))
    text, last = await streamed(mas)
    assert (text, last["state"]) == ("", "FAILED")
    assert cause in last["error"]
    trace = await mas.trace(last["current_trace_id"])
    assert trace.usage["output_tokens"] == 10 * len(provider.taken)


async def test_a_cut_answer_is_asked_for_again(serve, start, kind):
    provider = await serve(Provider([Said("The total is 1", finish_reason="length"), "125."]))
    assert (await streamed(await start(*space(model_on(provider, kind)))))[0] == "125."
    assert "briefly" in provider.taken[1]["messages"][-1]["content"]


async def test_a_cut_call_does_not_run_though_its_json_is_whole(serve, agent_on, kind):
    cut = Said(calls=[ADD, ("save", {"text": "hal"})], finish_reason="length")
    async with agent_on(model_on(await serve(Provider([cut, "Done."])), kind)) as system:
        assert (await system.ask()).output == "Done."
    assert system.ran == [ADD]


async def test_a_direct_call_gets_a_cut_reply_only_if_it_set_the_limit(serve, kind):
    provider = await serve(Provider([Said("Y", finish_reason="length")] * 2))
    asked = await chat([model_on(provider, kind)], **HELLO, llm_params={"max_tokens": 1})
    assert (asked.output, asked.extra["finish_reason"]) == ("Y", "length")
    unasked = await chat([model_on(provider, kind)], **HELLO)
    assert (unasked.state, unasked.extra["partial_output"]) == (OxyState.FAILED, "Y")


# Retries

QUOTA = {"code": "insufficient_quota", "message": "You exceeded your current quota."}
PER_MINUTE = QUOTA | {"message": f"{QUOTA['message']} See model-studio/error-code#token-limit"}


@pytest.mark.parametrize(
    ("refusal", "is_retried"),
    [
        (Refusal("Wait.", 429, {"retry-after-ms": "1", "retry-after": "3600"}), True),
        (Refusal("Wait.", 429, {"retry-after-ms": "3600000", "retry-after": "0"}), False),
        (Refusal("Down.", 500, {"x-should-retry": "false"}), False),
        (Refusal({"error": QUOTA}, 429), False),
        (Refusal({"error": PER_MINUTE}, 429), True),
    ],
)
async def test_only_what_can_pass_is_retried(serve, kind, refusal, is_retried):
    provider = await serve(Provider([refusal, "Hi."]))
    response = await chat(space(model_on(provider, kind, retries=3)))
    assert (response.state is OxyState.COMPLETED, len(provider.taken)) == (
        is_retried,
        1 + is_retried,
    )


@pytest.mark.parametrize(
    "broken",
    [
        Said("The", more={"error": {"type": "overloaded_error", "message": "Overloaded"}}),
        Said("The", finish_reason="never sent"),
    ],
)
async def test_claude_is_asked_again_when_its_stream_breaks_off(serve, broken):
    claude = await serve(providers.Claude([broken, "The total."]))
    assert (await chat(space(model_on(claude)))).output == "The total."


async def test_openrouter_s_error_shows_its_cause(serve, kind):
    error = {"message": "Provider returned error", "metadata": {"raw": '{"error": "No credit."}'}}
    provider = await serve(Provider([Refusal({"error": error})]))
    assert "No credit." in (await chat(space(model_on(provider, kind)))).extra["error"]


# Usage


@pytest.mark.parametrize(
    "cached", [{"prompt_tokens_details": {"cached_tokens": 4}}, {"prompt_cache_hit_tokens": 4}]
)
async def test_usage_has_its_parts_and_its_price(serve, kind, cached):
    counts = {"prompt_tokens": 10, "completion_tokens_details": {"reasoning_tokens": 3}} | cached
    provider = await serve(Provider([Said(calls=[ADD]), "Three."], counts))
    price = {"input": 2, "output": 10, "cached": 0.5}
    usage = (await chat(space(model_on(provider, kind, price=price)))).extra["usage"]
    assert (usage["cached_tokens"], usage["reasoning_tokens"]) == (8, 6)
    assert usage["usd"] == pytest.approx(2 * (6 * 2 + 4 * 0.5 + 10 * 10) / 1e6)


async def test_a_listed_model_needs_no_price(serve, kind):
    from genai_prices import Usage, calc_price

    provider = await serve(Provider(["Hi."], {"prompt_tokens": 1000}))
    usage = (await chat(space(model_on(provider, kind, model_name="gpt-4o")))).extra["usage"]
    listed = calc_price(Usage(input_tokens=1000, output_tokens=10), "gpt-4o").total_price
    assert usage["usd"] == pytest.approx(float(listed))


async def test_claude_s_cache_is_counted(serve):
    cache = {"cache_read_input_tokens": 50, "cache_creation_input_tokens": 20}
    claude = await serve(providers.Claude(["Hi."], cache))
    usage = (await chat(space(model_on(claude, model_name="claude-sonnet-4-5")))).extra["usage"]
    assert (usage["input_tokens"], usage["cached_tokens"]) == (170, 50)
    assert usage["usd"] == pytest.approx((100 * 3 + 50 * 0.3 + 20 * 3.75 + 10 * 15) / 1e6)


async def test_dollars_add_up_over_sub_agents_and_say_what_they_leave_out(serve, start):
    free = await serve(Provider([Said(calls=[("aide", {"query": "?"})] * 2), "Done."]))
    paid = await serve(Provider(lambda body: "Here."))
    mas = await start(
        model_on(free),
        model_on(paid, name="paid", price={"input": 0, "output": 1000}),
        oxy.ReActAgent(name="master", sub_agents=["aide"]),
        oxy.ChatAgent(name="aide", llm_model="paid"),
    )
    response = await mas.chat_with_agent({"query": "Go."})
    trace = await mas.trace(response.oxy_request.current_trace_id)
    unpriced = sum(node.usage["total_tokens"] for node in trace.find("default_llm"))
    assert response.extra["usage"] == trace.usage
    assert (trace.usage["usd"], trace.usage["unpriced_tokens"]) == (0.02, unpriced)
    assert trace.find("aide")[0].usage["usd"] == 0.01
    assert "at least $0.0200" in trace._repr_svg_()

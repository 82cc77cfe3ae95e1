"""What a provider's refusal leads to: a shorter prompt, a wait, or a workaround."""

import asyncio
import sys

import pytest
from pydantic import BaseModel

from oxygraph import MAS, OxyState, oxy
from oxygraph.nodes.calls import tries
from oxygraph.testing import ScriptedLLM
from tests.support.providers import ClaudeBehindLiteLLM, Provider, Refusal, Said, calling, model_on

HELLO = {"callee": "default_llm", "messages": [{"role": "user", "content": "Hello."}]}

# Overflows


@pytest.mark.parametrize(
    ("words", "window"),
    [
        ("The input (9000 tokens) is longer than the model's context length (4096 tokens).", 4096),
        ("Input length (9000 tokens) exceeds the maximum allowed length (4096 tokens).", 4096),
        ("Requested token count exceeds the model's maximum context length of 4096 tokens.", 4096),
        ("Input length (9000) exceeds model's maximum context length (4096).", 4096),
        (
            "tokens to keep from the initial prompt is greater than the context length",
            0,
        ),
        (
            "Trying to keep the first 9000 tokens when context the overflows. However, the model "
            "is loaded with context length of only 4096 tokens, which is not enough.",
            4096,
        ),
        ("invalid params, context window exceeds limit (2013)", 0),
        ("`inputs` tokens + `max_new_tokens` must be <= 4096. Given: 9000 `inputs` tokens", 4096),
        ("`inputs` must have less than 4096 tokens. Given: 9000", 4096),
        ("prompt too long; exceeded max context length by 120 tokens", 0),
        ("the input length exceeds the context length", 0),
        ("input length and `max_tokens` exceed context limit: 4000 + 1024 > 4096, decrease", 4096),
        ("Prompt contains 9000 tokens, too large for model with 4096 maximum context length", 4096),
        ("Current length is 9000 while limit is 4096", 4096),
        ("prompt token count of 9000 exceeds the limit of 4096", 4096),
    ],
)
async def test_an_overflow_is_known_by_its_words(serve, words, window):
    llm = model_on(await serve(Provider([Refusal(words)])))
    long = [{"role": "user", "content": "word " * 2000}]
    async with MAS(oxy_space=[llm], storage="memory") as mas:
        response = await mas.chat_with_agent(HELLO | {"messages": long})
        assert response.extra["error_kind"] == "too_long"
        assert llm._learned.window.tokens == window


@pytest.mark.parametrize(
    "words",
    [
        "Too many tokens, please wait before trying again.",
        "max_tokens: 90000 > 64000, which is the maximum allowed number of output tokens",
        "Invalid 'user': string too long. Expected a string with maximum length 64",
    ],
)
async def test_another_limit_is_no_overflow(serve, words):
    provider = await serve(Provider([Refusal(words)]))
    async with MAS(
        oxy_space=[model_on(provider), oxy.ChatAgent(name="a")], storage="memory"
    ) as mas:
        response = await mas.chat_with_agent({"query": "Go."})
    assert (words in response.extra["error"], "error_kind" in response.extra) == (True, False)


# Waits


@pytest.fixture
def waits(monkeypatch):
    """The seconds that the lifecycle has waited between attempts, which here take no time."""
    asked, sleep = [], asyncio.sleep

    async def skip(seconds, *args):
        if seconds >= 0.2 and sys._getframe(1).f_globals is vars(tries):
            asked.append(seconds)
            seconds = 0
        return await sleep(seconds, *args)

    monkeypatch.setattr(asyncio, "sleep", skip)
    return asked


RETRY_INFO = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "8s"}
BUSY = Refusal("Requests rate limit exceeded, please try again later.", 429)


@pytest.mark.parametrize(
    ("body", "seconds"),
    [
        ([{"error": {"code": 429, "message": "Quota exceeded.", "details": [RETRY_INFO]}}], 8),
        ("Rate limit reached. Please try again in 0m7.5s. Need more tokens?", 7.5),
        ("Rate limit reached. Please try again in 250ms.", 0.25),
        ("You have exceeded the rate limit. Please retry after 12 seconds.", 12),
    ],
)
async def test_a_wait_in_the_body_is_honoured(serve, agent_on, waits, kind, body, seconds):
    provider = await serve(Provider([Refusal(body, 429)] * 2 + ["Hi."]))
    async with agent_on(model_on(provider, kind, delay=1)) as system:
        assert (await system.ask()).output == "Hi."
    assert waits == [seconds] * 2


async def test_short_waits_that_keep_failing_grow(serve, agent_on, waits):
    provider = await serve(Provider([Refusal("Try again in 250ms.", 429)] * 6 + ["Hi."]))
    async with agent_on(model_on(provider, delay=1)) as system:
        assert (await system.ask()).output == "Hi."
    assert waits == [0.25, 0.25, 4, 8, 16, 32]


async def test_a_rate_limit_with_no_wait_is_tried_for_a_minute(serve, agent_on, waits, kind):
    provider = await serve(Provider(lambda body: BUSY))
    async with agent_on(model_on(provider, kind, delay=1)) as system:
        events = await system.events()
    assert (events[-1]["state"], waits[0] < 2, 60 < sum(waits) < 80) == ("FAILED", True, True)
    retries = [event["content"] for event in events if event["type"] == "retry"]
    assert [(each["attempt"], each["attempts"]) for each in retries] == [
        (n, 7) for n in range(2, 8)
    ]


@pytest.mark.parametrize(
    ("refusal", "fields", "attempts"),
    [
        (BUSY, {"retries": 2}, 2),
        (BUSY, {"fallbacks": ["spare"]}, 3),
        (Refusal("Down.", 503), {}, 3),
        (Refusal("Try again in 45s.", 429), {}, 3),
        (Refusal("Try again in 2h3m.", 429), {}, 1),
    ],
)
async def test_when_no_further_attempts_are_made(serve, start, waits, refusal, fields, attempts):
    provider = await serve(Provider(lambda body: refusal))
    spare = ScriptedLLM(name="spare", replies=["Hi."])
    mas = await start(model_on(provider, **fields), spare, storage="memory")
    await mas.chat_with_agent(HELLO)
    assert len(provider.taken) == attempts


# Endings


@pytest.mark.parametrize(
    "broken",
    [
        *(
            Said("The tot", finish_reason=reason)
            for reason in ("abort", "pause_turn", "unheard_of")
        ),
        Said("Saving.", [("save", {"text": "hal"})], finish_reason="abort"),
        Said("The tot", more={"provider_specific_fields": {"native_finish_reason": "ERROR"}}),
        Refusal({"error": {"message": "Failed to call a function.", "code": "tool_use_failed"}}),
    ],
)
async def test_a_reply_that_did_not_end_well_is_asked_for_again(serve, agent_on, kind, broken):
    provider = await serve(Provider([broken, "The total is 5.", *[broken] * 3]))
    async with agent_on(model_on(provider, kind)) as system:
        assert (await system.ask()).output == "The total is 5."
        assert ((await system.ask()).state, system.ran) == (OxyState.FAILED, [])


@pytest.mark.parametrize("stream", [True, False])
async def test_litellm_hides_no_bad_ending(serve, agent_on, stream):
    broken = [Said("The tot", finish_reason=reason) for reason in ("abort", "unheard_of")]
    unread = Refusal(
        {"error": {"message": "Failed to call a function.", "code": "tool_use_failed"}}
    )
    provider = await serve(Provider([*broken, unread, "The total is 5."]))
    fields = {"base_url": provider.url, "api_key": "sk-mock", "llm_params": {"stream": stream}}
    llm = oxy.LiteLLM(name="default_llm", model_name="openai/m", retries=4, delay=0, **fields)
    async with agent_on(llm) as system:
        assert (await system.ask()).output == "The total is 5."


# Workarounds


async def test_ollama_s_options_are_sent_as_its_openai_route_reads_them(serve, start, caplog):
    provider = await serve(Provider(["Hi."]))
    options = {"temperature": 0, "num_predict": 40, "num_ctx": 8192}
    llm = model_on(provider, llm_params={"options": options})
    llm.base_url = provider.url.replace("/v1", "/api/chat")
    await (await start(llm, storage="memory")).chat_with_agent(HELLO)
    assert (provider.taken[0]["temperature"], provider.taken[0]["max_tokens"]) == (0, 40)
    assert "does not take the option 'num_ctx'" in caplog.text


class Tree(BaseModel):
    kids: list["Tree"] = []


class Leaf(BaseModel):
    kids: list[int] = []


@pytest.mark.parametrize(
    "words",
    [
        "The compiled grammar is too large, which would cause performance issues.",
        "Circular reference detected: Tree -> Tree",
        "Grammar error: Unimplemented keys",
        "Invalid schema for response_format 'answer'",
    ],
)
async def test_a_refused_schema_is_left_out_and_others_are_still_sent(serve, start, kind, words):
    def reply(body):
        return Refusal(words) if "Tree" in str(body.get("response_format")) else '{"kids": []}'

    provider = await serve(Provider(reply))
    agents = [oxy.ChatAgent(name=shape.__name__, output_type=shape) for shape in (Tree, Leaf)]
    mas = await start(model_on(provider, kind), *agents, storage="memory")
    for shape in (Tree, Tree, Leaf):
        assert await mas.call(shape.__name__, {"query": "Go."}) == shape()
    assert ["response_format" in body for body in provider.taken] == [True, False, False, True]


async def test_a_workaround_that_did_not_help_is_not_kept(serve, start):
    provider = await serve(Provider([Refusal("Grammar error")] * 2 + ["{}"]))
    mas = await start(model_on(provider), oxy.ChatAgent(name="a", output_type=Leaf))
    states = [(await mas.chat_with_agent({"query": "Go."})).state for _ in range(2)]
    assert states == [OxyState.FAILED, OxyState.COMPLETED]
    assert ["response_format" in body for body in provider.taken] == [True, False, True]


async def test_a_stale_signature_costs_only_the_rounds_that_were_sent_with_it(
    serve, agent_on, kind
):
    add = Said(calls=[("add", {"a": 1, "b": 2})])
    stale = Refusal("messages.1.content.0: Invalid `signature` in `thinking` block")
    provider = await serve(ClaudeBehindLiteLLM([add, stale, add, "Three.", add, "Three."]))
    async with agent_on(model_on(provider, kind)) as system:
        assert [(await system.ask()).output for _ in range(2)] == ["Three."] * 2
    assert [len(calling(body)) for body in provider.taken] == [0, 1, 0, 1, 0, 1]


@pytest.mark.parametrize("known", ["max_tokens", "max_completion_tokens"])
async def test_a_request_with_both_token_limits_spoils_no_other(serve, start, remote, known):
    def reply(body):
        names = body.keys() & {"max_tokens", "max_completion_tokens"}
        if len(names) == 2:
            return Refusal(
                "Setting 'max_tokens' and 'max_completion_tokens' together is not supported."
            )
        return str(body[known]) if known in names else Refusal(f"Unsupported parameter: {names}")

    provider = await serve(Provider(reply))
    llm = model_on(provider, remote.__name__, llm_params={known: 50})
    mas = await start(llm, storage="memory")
    (other,) = {"max_tokens", "max_completion_tokens"} - {known}
    assert (await mas.chat_with_agent(HELLO | {"llm_params": {other: 20}})).output == "20"
    provider.refused.clear()
    assert ((await mas.chat_with_agent(HELLO)).output, provider.refused) == ("50", [])

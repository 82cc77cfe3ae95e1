"""What a provider's refusal leads to: a shorter prompt, a wait, or a workaround."""

import pytest

from oxygraph import MAS, oxy
from tests.models.providers import Provider, Refusal, model_on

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

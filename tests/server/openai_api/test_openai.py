import openai
import pytest

from oxygraph import oxy
from oxygraph.testing import Reply, ScriptedLLM, tool_call
from tests.support.serving import Gate, calling, echo, payment, workflow

HI = [{"role": "user", "content": "hi"}]


async def deltas(client, model="bot"):
    stream = await client.chat.completions.create(model=model, messages=HI, stream=True)
    return [text async for chunk in stream if (text := chunk.choices[0].delta.content)]


@pytest.mark.sqlite_only
async def test_agents_are_listed_as_models(sdk):
    client = await sdk(*echo(), oxy.ChatAgent(name="天气", is_master=True))
    assert [model.id async for model in client.models.list()] == ["天气", "bot"]
    assert (await client.models.retrieve("天气")).id == "天气"
    with pytest.raises(openai.AuthenticationError) as raised:
        await client.with_options(api_key="wrong").models.list()
    assert raised.value.type == "invalid_request_error"


async def test_the_earlier_messages_are_the_agents_memory(sdk):
    llm, bot = echo()
    client = await sdk(llm, bot)
    history = [
        {"role": "user", "content": "one"},
        {"role": "assistant", "content": "re: one"},
    ]
    completion = await client.chat.completions.create(
        model="bot",
        messages=[
            {"role": "developer", "content": "Be brief"},
            *history,
            {"role": "user", "content": [{"type": "text", "text": "two"}]},
        ],
    )
    assert completion.choices[0].message.content == "re: two"
    system, *turns = llm.requests[0]
    assert system["role"] == "system" and system["content"].endswith("Be brief")
    assert turns == [*history, {"role": "user", "content": "two"}]
    usage = completion.usage
    assert usage.total_tokens == usage.prompt_tokens + usage.completion_tokens > 0


async def test_a_client_that_offers_its_own_tools_gets_an_answer_in_text(sdk):
    llm, bot = echo()
    client = await sdk(llm, bot)
    call = {"id": "c", "type": "function", "function": {"name": "clock", "arguments": "{}"}}
    completion = await client.chat.completions.create(
        model="bot",
        messages=[
            {"role": "user", "content": "Time?"},
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "tool_call_id": "c", "content": "12:00"},
            {"role": "assistant", "content": "Noon."},
            {"role": "user", "content": "hi", "name": "ann"},
        ],
        tools=[{"type": "function", "function": {"name": "clock"}}],
        tool_choice="auto",
        parallel_tool_calls=True,
        user="ann",
        reasoning_effort="low",
        extra_body={"chat_id": "7"},
    )
    (choice,) = completion.choices
    assert (choice.message.content, choice.finish_reason) == ("re: hi", "stop")
    asked, called, returned, *rest = (message["content"] for message in llm.requests[0][1:])
    assert (asked, rest) == ("Time?", ["Noon.", "hi"])
    assert "clock" in called and "12:00" in returned


@pytest.mark.sqlite_only
async def test_sampling_settings_reach_the_model(sdk):
    llm = oxy.MockLLM(
        name="default_llm", func_mock_process=lambda r: str(r.arguments["llm_params"])
    )
    client = await sdk(llm, oxy.ChatAgent(name="bot"))
    completion = await client.chat.completions.create(model="bot", messages=HI, temperature=0.5)
    assert completion.choices[0].message.content == "{'temperature': 0.5}"


async def test_only_the_called_agents_text_is_streamed(sdk):
    script = [tool_call("bot", query="inner"), Reply("The outer answer", chunk_delay=0.02)]
    boss = oxy.ReActAgent(name="boss", sub_agents=["bot"], llm_model="big")
    client = await sdk(*echo(), ScriptedLLM(name="big", replies=script), boss)
    async with client.chat.completions.stream(
        model="boss", messages=HI, stream_options={"include_usage": True}
    ) as stream:
        pieces = [event.delta async for event in stream if event.type == "content.delta"]
        final = await stream.get_final_completion()
    assert "".join(pieces) == final.choices[0].message.content == "The outer answer"
    assert len([piece for piece in pieces if piece]) > 1
    assert final.choices[0].finish_reason == "stop"
    assert final.usage.total_tokens > 0


@pytest.mark.sqlite_only
async def test_an_answer_that_is_not_the_models_text_is_sent_whole(sdk):
    def redact(response):
        response.output = "redacted"
        return response

    async def think_first(request):
        await request.call(callee="default_llm", arguments={"messages": HI})
        return {"n": 1}

    hooked = oxy.ChatAgent(name="hooked", func_format_output=redact)
    client = await sdk(echo()[0], hooked, workflow(think_first, llm_model="default_llm"))
    assert await deltas(client, "hooked") == ["redacted"]
    assert await deltas(client) == ['{"n":1}']


@pytest.mark.sqlite_only
async def test_a_reply_that_starts_over_follows_a_blank_line(sdk):
    llm = ScriptedLLM(replies=[Reply("Half", cut=True), "A whole reply"])
    client = await sdk(llm, oxy.ChatAgent(name="bot"))
    assert "".join(await deltas(client)) == "Half\n\nA whole reply"


async def test_a_failed_or_paused_run_is_an_error_that_is_not_sent_again(sdk):
    llm = ScriptedLLM(name="broken", replies=lambda _: Reply("Bad key", status=401))
    failing = oxy.ChatAgent(name="failing", llm_model="broken")
    client = await sdk(*calling(payment([]), amount=5), llm, failing)
    with pytest.raises(openai.InternalServerError, match="Bad key"):
        await client.chat.completions.create(model="failing", messages=HI)
    assert len(llm.requests) == 1
    with pytest.raises(openai.APIError, match="Bad key"):
        await deltas(client, "failing")
    with pytest.raises(openai.ConflictError, match="/resume"):
        await client.chat.completions.create(model="bot", messages=HI)


@pytest.mark.sqlite_only
async def test_what_an_agent_cannot_honour_is_refused_by_name(sdk):
    client = await sdk(*echo())
    with pytest.raises(openai.NotFoundError, match="no agent 'default_llm'"):
        await client.chat.completions.create(model="default_llm", messages=HI)
    image = {"type": "image_url", "image_url": {"url": "photo.png"}}
    for field, value in [
        ("n", 2),
        ("tool_choice", "required"),
        ("response_format", {"type": "json_object"}),
        ("messages", []),
        ("messages", [{"role": "assistant", "content": "hi"}]),
        ("messages", [{"role": "user", "content": [image]}]),
    ]:
        with pytest.raises(openai.UnprocessableEntityError, match=f"body.{field}"):
            await client.chat.completions.create(**{"model": "bot", "messages": HI, field: value})


async def test_closing_the_stream_stops_the_run(sdk):
    gate = Gate()
    client = await sdk(*calling(gate.tool))
    async with await client.chat.completions.create(model="bot", messages=HI, stream=True):
        await gate.reached.wait()
    await gate.left.wait()
    assert not gate.opened.is_set()

"""An OpenAI client sends only what was said, and the agent still has what its tools returned."""

from itertools import count

import openai
import pytest

from oxygraph import oxy
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.serving import approving


def clerk(messages):
    last = messages[-1]["content"]
    if last == "Fail":
        return tool_call("find")
    if last.startswith("Tool") and messages[-3]["content"] == "Fail":
        raise RuntimeError("The model is down.")
    if last == "Find":
        return f"One moment.\n{tool_call('find')}"
    return "Found." if last.startswith("Tool") else f"re: {last}"


class Chat:
    def __init__(self, client, *messages, **fields):
        self.client, self.messages, self.fields = client, [*messages], fields

    async def say(self, text):
        self.messages.append({"role": "user", "content": text})
        reply = await self.client.chat.completions.create(
            model="clerk", messages=self.messages, **self.fields
        )
        if self.fields.get("stream"):
            answer = "".join([chunk.choices[0].delta.content or "" async for chunk in reply])
        else:
            answer = reply.choices[0].message.content
        self.messages.append({"role": "assistant", "content": answer})


@pytest.fixture
async def shop(start, serve):
    numbers, llm = count(1), ScriptedLLM(replies=clerk)
    find = oxy.FunctionTool(name="find", func_process=lambda: f"order-{next(numbers)}")
    url = await serve(await start(llm, find, oxy.ReActAgent(name="clerk", tools=["find"])))
    async with openai.AsyncOpenAI(base_url=f"{url}/v1", api_key="none") as client:
        yield client, llm


@pytest.mark.parametrize("stream", [False, True])
async def test_each_prompt_begins_with_the_last_one_and_its_tool_results(shop, stream):
    client, llm = shop
    chat = Chat(client, {"role": "system", "content": "It is noon."}, stream=stream)
    for text in ("Hello", "Find", "Nice?", "Cancel it"):
        await chat.say(text)
    for before, after in zip(llm.requests, llm.requests[1:], strict=False):
        assert after[: len(before)] == before
    assert "order-1" in str(llm.requests[-1])

    # The client asks for another last answer, with a new system message.
    chat.messages[0]["content"] = "It is night."
    del chat.messages[-2:]
    await chat.say("Keep it")
    shown = str(llm.requests[-1])
    assert "order-1" in shown and "night" in shown
    assert "noon" not in shown and "Cancel it" not in shown


async def test_chats_that_read_alike_never_get_each_other_s_results(shop):
    client, llm = shop
    chats = [Chat(client, user="ann"), Chat(client, user="bob"), Chat(client), Chat(client)]
    for chat in chats:
        await chat.say("Find")
    for chat, own in zip(chats, ([1], [2], [], []), strict=True):
        await chat.say("Cancel it")
        assert [n for n in range(1, 5) if f"order-{n}" in str(llm.requests[-1])] == own
        assert llm.requests[-1][-2]["content"] == "Found."


async def test_the_calls_of_a_failed_turn_are_remembered_and_an_edited_answer_counts(shop):
    client, llm = shop
    chat = Chat(client)
    with pytest.raises(openai.InternalServerError):
        await chat.say("Fail")
    await chat.say("Well?")
    chat.messages[-1]["content"] = "Edited."
    await chat.say("So?")
    shown = str(llm.requests[-1])
    assert "order-1" in shown and "Edited." in shown and "re: Well?" not in shown


@pytest.mark.sqlite_only
async def test_a_system_message_and_twelve_turns_all_count(shop):
    client, llm = shop
    turns = [{"role": role, "content": f"{n}"} for n in range(12) for role in ("user", "assistant")]
    await Chat(client, {"role": "system", "content": "No nuts."}, *turns).say("A dish?")
    assert "No nuts." in llm.requests[0][0]["content"] and llm.requests[0][1:-1] == turns


async def test_an_answer_that_came_after_a_pause_counts_once(start, serve):
    llm = ScriptedLLM(replies=clerk)
    find = oxy.FunctionTool(name="find", func_process=lambda: "order-1", needs_approval=True)
    mas = await start(llm, find, oxy.ReActAgent(name="clerk", tools=["find"]))
    async with openai.AsyncOpenAI(base_url=f"{await serve(mas)}/v1", api_key="none") as client:
        chat = Chat(client)
        with pytest.raises(openai.ConflictError) as paused:
            await chat.say("Find")
        trace_id = paused.value.response.headers["x-trace-id"]
        done = await mas.resume(trace_id, approving((await mas.trace(trace_id)).interrupts))
        chat.messages.append({"role": "assistant", "content": done.output})
        await chat.say("Thanks")
    assert str(llm.requests[-1]).count("Found.") == 1 and "order-1" in str(llm.requests[-1])

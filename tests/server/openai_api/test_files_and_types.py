"""Files and typed answers, on both of OpenAI's routes."""

import base64
from typing import Literal

import openai
import pytest
from pydantic import BaseModel, Field, PositiveInt, conlist, create_model

from oxygraph import Config, oxy
from oxygraph.errors import Blocked
from oxygraph.nodes.files.delivery import deliver
from oxygraph.testing import ScriptedLLM
from tests.support.serving import echo, workflow

pytestmark = pytest.mark.sqlite_only

KEYS = {"ann": "key", "bob": "key-of-bob"}
MENU = {
    "filename": "menu.txt",
    "file_data": f"data:text/plain;base64,{base64.b64encode(b'Soup: 4, secret').decode()}",
}


def said(*parts):
    return [{"role": "user", "content": [*parts]}]


async def by_completion(client, file, *later):
    asked = said({"type": "text", "text": "Price?"}, {"type": "file", "file": file})
    return await client.chat.completions.create(model="bot", messages=[*asked, *later])


async def by_response(client, file, *later):
    asked = said({"type": "input_text", "text": "Price?"}, {"type": "input_file", **file})
    return await client.responses.create(model="bot", input=[*asked, *later])


@pytest.mark.parametrize("send", [by_completion, by_response])
async def test_a_file_part_is_an_attachment_of_its_senders(sdk, send):
    llm = ScriptedLLM(replies=lambda _: "Four.")
    guards = [lambda text, request: text.replace("secret", "***")]
    client = await sdk(llm, oxy.ChatAgent(name="bot", input_guards=guards), keys=KEYS)
    await send(client, MENU)
    asked = llm.requests[-1][-1]
    assert "Soup: 4, ***" in asked["content"]
    later = {"role": "assistant", "content": "Four."}, {"role": "user", "content": "Sure?"}
    await send(client, MENU, *later)
    assert llm.requests[-1][1] == asked

    Config.set_server_max_body_bytes(1000)
    stored = await client.files.create(file=("b.txt", b"Tea: 2" + b"." * 1000), purpose="user_data")
    assert await client.files.wait_for_processing(stored.id) == stored
    await send(client, {"file_id": stored.id})
    assert "Tea: 2" in llm.requests[-1][-1]["content"]
    bob = client.with_options(api_key=KEYS["bob"], max_retries=0)
    with pytest.raises(openai.NotFoundError):
        await bob.files.retrieve(stored.id)
    for file, cause in [
        ({"file_id": stored.id}, "not a file of yours"),
        ({"file_data": "/etc/hosts.txt"}, "not base64"),
        ({"filename": "a.txt"}, "either file_data or file_id"),
    ]:
        with pytest.raises(openai.UnprocessableEntityError, match=cause):
            await send(bob, file, *later)
    other = await client.files.create(file=("c.txt", b"Jam"), purpose="assistants")
    assert [file async for file in client.files.list(limit=1)] == [other, stored]
    assert (await client.files.list(purpose="assistants")).data == [other]
    assert not (await bob.files.list()).data
    with pytest.raises(openai.NotFoundError):
        await bob.files.delete(stored.id)
    assert (await client.files.delete(stored.id)).deleted
    assert (await client.files.list()).data == [other]
    with pytest.raises(openai.NotFoundError):
        await client.files.content(stored.id)
    await client.files.create(file=("d.txt", b"Ham"), purpose="user_data")
    async for file in client.files.list(limit=1):
        await client.files.delete(file.id)
    assert not (await client.files.list()).data
    reply = await send(client, {"filename": "a.bin", "file_data": "AAEC/w=="})
    (unread,) = (reply.choices[0].message if send is by_completion else reply).unread_files
    assert unread["file_name"] == "a.bin"
    Config.set_quota_upload_bytes(10)
    with pytest.raises(openai.RateLimitError, match="quota"):
        await send(bob, MENU)


async def test_a_response_cites_its_delivered_files(sdk):
    async def report(request):
        await deliver(request, "report.md", b"# Sales")
        return "Done."

    client = await sdk(workflow(report), keys=KEYS)
    async with client.responses.stream(model="bot", input="Go") as stream:
        streamed = await stream.get_final_response()
    for response in (streamed, await client.responses.retrieve(streamed.id)):
        (cited,) = response.output[0].content[0].annotations
        assert (response.output_text, cited.filename) == ("Done.", "report.md")
        assert (await client.files.content(cited.file_id)).content == b"# Sales"


class Stop(BaseModel):
    city: str = Field(validation_alias="cityName", description="Where")
    next: "Stop | None" = None


class Trip(BaseModel):
    first: Stop = Field(description="The start")
    mode: Literal["rail", "air"] = Field(serialization_alias="by")
    nights: list[int] = []


async def test_parse_gives_the_agents_own_type_and_refuses_another(sdk):
    def guard(text, request):
        if text == "Rob":
            raise Blocked("Not that.")

    written = '{"first": {"cityName": "Rome", "next": {"cityName": "Pisa"}}, "mode": "rail"}'
    trip, llm = Trip.model_validate_json(written), ScriptedLLM(replies=lambda _: f"So: {written}")
    typed = oxy.ChatAgent(name="typed", output_type=Trip, input_guards=[guard])
    client = await sdk(llm, typed, echo()[1])

    def both(query, kind=Trip, model="typed"):
        messages = [{"role": "user", "content": query}]
        completion = {"model": model, "messages": messages, "response_format": kind}
        return completion, {"model": model, "input": query, "text_format": kind}

    async def answers(query):
        completion, response = both(query)
        async with client.chat.completions.stream(**completion) as stream:
            chats = [await stream.get_final_completion()]
        chats.append(await client.chat.completions.parse(**completion))
        async with client.responses.stream(**response) as stream:
            responses = [await stream.get_final_response()]
        responses.append(await client.responses.parse(**response))
        return [c.choices[0].message for c in chats] + [r.output[0].content[0] for r in responses]

    assert [answer.parsed for answer in await answers("Plan")] == [trip] * 4
    assert [answer.refusal for answer in await answers("Rob")] == ["Not that."] * 4
    assert [message.blocked for message in (await answers("Rob"))[:2]] == ["input"] * 2

    asked = len(llm.requests)
    for kind, model, cause in [
        (Stop, "typed", "the answer has the fields"),
        (create_model("T", __base__=Trip, nights=list[str]), "typed", r"nights.\* may be of the"),
        (create_model("T", __base__=Trip, mode=Literal["air"]), "typed", "mode may be"),
        (create_model("T", __base__=Trip, nights=list[PositiveInt]), "typed", "exclusiveMinimum"),
        (create_model("T", __base__=Trip, nights=conlist(int, max_length=2)), "typed", "maxItems"),
        (Trip, "bot", "give the agent that type"),
    ]:
        completion, response = both("Plan", kind, model)
        with pytest.raises(openai.UnprocessableEntityError, match=cause):
            await client.chat.completions.parse(**completion)
        with pytest.raises(openai.UnprocessableEntityError, match=cause):
            await client.responses.parse(**response)
    assert len(llm.requests) == asked

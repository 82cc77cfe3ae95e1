import json
from dataclasses import dataclass
from datetime import date
from enum import Enum, StrEnum
from typing import Annotated, NotRequired, TypedDict

import pydantic
import pytest
from langgraph.types import interrupt
from pydantic import BaseModel, Field

from oxygraph import OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import ScriptedServer, tool_call
from tests.support.agents import agent, prompts_of, tool
from tests.support.mcp_client import session_of

GOOD, BAD = '{"total": 5, "due": "2030-01-02"}', '{"total": -5, "due": "2030-01-02"}'
DUE = date(2030, 1, 2)


class Invoice(BaseModel):
    total: int = Field(gt=0)
    due: date


@dataclass
class Bill:
    total: int
    due: date


class Row(TypedDict):
    total: int
    due: date
    note: NotRequired[str]


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("kind", "reply", "expected"),
    [
        (Invoice, f"Here it is:\n```json\n{GOOD}\n```", Invoice(total=5, due=DUE)),
        (Bill, GOOD, Bill(5, DUE)),
        (Row, GOOD, {"total": 5, "due": DUE}),
        (list[Row], f"[{GOOD}]", [{"total": 5, "due": DUE}]),
        (list[Invoice], f'{{"items": [{GOOD}]}}', [Invoice(total=5, due=DUE)]),
    ],
)
@pytest.mark.parametrize("pattern", [oxy.ChatAgent, oxy.ReActAgent])
async def test_the_output_is_an_instance(start, pattern, kind, reply, expected):
    mas = await start(*agent("reader", [reply], pattern, output_type=kind), storage="memory")
    assert await mas.call("reader", {"query": "Read it."}) == expected


async def test_an_invalid_reply_goes_back_with_its_errors_and_reaches_no_stream(start):
    def look_up():
        return "the total is 5"

    replies = [tool_call("look_up"), BAD, GOOD]
    mas = await start(*agent("a", replies, output_type=Invoice, tools=["look_up"]), tool(look_up))
    events = [event async for event in mas.stream({"query": "Read it."})]
    assert events[-1]["content"] == {"total": 5, "due": "2030-01-02"}
    assert "stream" not in {event["type"] for event in events}
    repair = str(prompts_of(mas, "a")[-1])
    assert "total: Input should be greater than 0" in repair and "the total is 5" in repair


async def test_a_reply_that_never_validates_fails_the_run(start):
    mas = await start(*agent("a", lambda _: BAD, oxy.ChatAgent, output_type=Invoice))
    response = await mas.chat_with_agent({"query": "Read it.", "group_id": "g"})
    assert (response.state, len(prompts_of(mas, "a"))) == (OxyState.FAILED, 3)
    state = await mas.graph().aget_state({"configurable": {"thread_id": "g"}})
    assert ": -5" not in response.output + str(state.values)


async def test_a_caller_gets_the_instance_after_a_resume_even_of_a_local_class(start):
    class Local(BaseModel):
        total: int

    async def work(request):
        read = (await request.call(callee="reader")).output
        interrupt("Pay it?")
        return {"total": read.total * 2}

    def system():
        own = {"func_workflow": work, "sub_agents": ["reader"], "output_type": Local}
        return [oxy.WorkflowAgent(name="payer", **own), *agent("reader", [GOOD], output_type=Local)]

    paused = await (await start(*system())).chat_with_agent({"query": "", "current_trace_id": "t"})
    done = await (await start(*system())).resume("t", {paused.extra["interrupts"][0]["id"]: "y"})
    stored = await (await start(*system())).resume("t")
    assert done.output == stored.output == Local(total=10)


@pytest.mark.sqlite_only
async def test_a_workflow_that_returns_something_else_fails(start):
    own = {"func_workflow": lambda request: {"total": 5}, "output_type": Invoice}
    response = await (await start(oxy.Workflow(name="w", **own))).chat_with_agent({"query": ""})
    assert (response.state, "due: Field required" in response.output) == (OxyState.FAILED, True)


@pytest.mark.sqlite_only
async def test_a_provider_is_given_the_schema_and_http_gets_json(start, connect):
    with ScriptedServer([GOOD]) as server:
        model = oxy.HttpLLM(name="default_llm", base_url=server.url, model_name="m")
        client = await connect(await start(model, oxy.ChatAgent(name="a", output_type=Bill)))
        reply = await client.post("/chat", json={"query": "Read it."})
    assert reply.json()["answer"] == {"total": 5, "due": "2030-01-02"}
    schema = server.requests[0]["response_format"]["json_schema"]["schema"]
    assert schema["required"] == ["total", "due"]


@pytest.mark.sqlite_only
async def test_a_type_with_no_schema_is_refused_at_the_start(start):
    with pytest.raises(ConfigError, match="output_type of 'a' must be"):
        await start(*agent("a", [], output_type=ScriptedServer))


@pytest.mark.sqlite_only
async def test_an_mcp_client_gets_structured_content(start, connect):
    mas = await start(*agent("a", [f"[{GOOD}]"], output_type=list[Invoice]), enable_mcp_server=True)
    async with session_of(await connect(mas)) as session:
        result = await session.call_tool("a", {"query": "Read it."})
    assert result.structuredContent == {"items": [{"total": 5, "due": "2030-01-02"}]}


class Place(BaseModel):
    city: str | None = None
    year: int | None = Field(default=None, alias="inYear")


class Tour(BaseModel):
    type: str = "walk"
    stops: list[Place] = []
    costs: dict[str, float] = {}


class Cart(BaseModel):
    items: list[str]


Mood = Enum("Mood", {"SAD": "sad", "GLAD": "glad"})
Level = StrEnum("Level", {"ONE": "1", "TWO": "2"})
GRAZ, IN_GRAZ = Place(city="Graz"), '{"city": "Graz"}'


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("kind", "reply", "expected"),
    [
        (Place, f'{{"type": "object", "properties": {IN_GRAZ}}}', GRAZ),
        (Place, f"{IN_GRAZ} and not {{}}", GRAZ),
        (Place, '{"year": 1999, "more": 1}', Place(inYear=1999)),
        (Place, f"{IN_GRAZ}, I repeat, {IN_GRAZ}, by source [1]", GRAZ),
        (Place, "{}", Place()),
        (Tour, '{"type": "object", "properties": {"costs": {"a": 1}}}', Tour(costs={"a": 1})),
        (Tour, f'{{"stops": [{{"properties": {IN_GRAZ}}}]}}', Tour(stops=[GRAZ])),
        (Mood, '"sad"', Mood.SAD),
        (Mood, "sad", Mood.SAD),
        (Mood, '```json\n"sad"\n```', Mood.SAD),
        (Level, '{"items": "2"}', Level.TWO),
        (Place | None, "null", None),
        (Place | None, IN_GRAZ, GRAZ),
        (Cart | None, '{"items": ["tea"]}', Cart(items=["tea"])),
        (int, "42", 42),
        (bool, "false", False),
    ],
)
async def test_a_reply_with_one_meaning_is_taken_at_once(start, kind, reply, expected):
    mas = await start(*agent("a", [reply], oxy.ChatAgent, output_type=kind))
    response = await mas.chat_with_agent({"query": "Read it."})
    assert (response.state, response.output) == (OxyState.COMPLETED, expected)


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("kind", "wrong", "right", "correction"),
    [
        (Place, f'{{"place": {IN_GRAZ}}}', IN_GRAZ, '["place"] has none of the fields'),
        (Place, json.dumps(Place.model_json_schema()), IN_GRAZ, "city: Input should be"),
        (Tour, '{"stops": [{"town": "Graz"}]}', f'{{"stops": [{IN_GRAZ}]}}', '["town"] has none'),
        (list[Place], '[{"town": "Graz"}]', f"[{IN_GRAZ}]", '["town"] has none'),
        (Place | None, '{"items": {"town": "Graz"}}', IN_GRAZ, '["town"] has none'),
        (Place, '{"City": "Graz", "year": null}', IN_GRAZ, '"City" must be spelt "city"'),
        (Place, '{"town": "Graz", "city": null}', IN_GRAZ, '["town"] has none'),
        (Place, f'{IN_GRAZ}, or else {{"city": null}}', IN_GRAZ, "several JSON values"),
        (list[int], "They are [4, 5], by source [1].", "[4, 5]", "several JSON values"),
        (Mood, "I feel blue.", '"sad"', "under the key \"items\"; value: Input should be 'sad'"),
    ],
)
async def test_a_reply_that_would_lose_its_values_is_corrected(
    start, kind, wrong, right, correction
):
    mas = await start(*agent("a", [wrong, right], oxy.ChatAgent, output_type=kind))
    response = await mas.chat_with_agent({"query": "Read it."})
    assert response.output == pydantic.TypeAdapter(kind).validate_json(right)
    assert correction in str(prompts_of(mas, "a")[-1]).replace("\\", "")


async def test_an_empty_answer_is_asked_for_again_and_is_never_the_answer(start):
    mas = await start(*agent("a", ["<think>Hm.</think>", "Hello.", "", " "], oxy.ChatAgent))
    assert (await mas.chat_with_agent({"query": "Hi."})).output == "Hello."
    assert "was empty" in prompts_of(mas, "a")[-1][-1]["content"]
    assert (await mas.chat_with_agent({"query": "Hi."})).state is OxyState.FAILED


class Trip(BaseModel):
    origin: str = Field(alias="from")


@pydantic.dataclasses.dataclass
class Ride:
    origin: str = Field(alias="from")


@dataclass
class Walk:
    origin: str = Field(alias="from")


@dataclass
class Hike:
    origin: Annotated[str, Field(alias="from")]


class Flight(BaseModel):
    origin: str = Field(serialization_alias="from")


@pytest.mark.sqlite_only
@pytest.mark.parametrize("kind", [Trip, Ride, Walk, Hike, Flight])
async def test_every_json_form_of_the_answer_has_the_aliases(start, connect, kind):
    reader = agent("a", lambda _: '{"origin": "Graz"}', output_type=kind)
    mas = await start(*reader, enable_mcp_server=True)
    client, query = await connect(mas), {"query": "Read it."}
    chat = {"model": "a", "messages": [{"role": "user", "content": "Read it."}]}
    completion = (await client.post("/v1/chat/completions", json=chat)).json()
    async with session_of(client) as session:
        result = await session.call_tool("a", query)
    forms = [
        (await client.post("/chat", json=query)).json()["answer"],
        [event async for event in mas.stream(query)][-1]["content"],
        json.loads(completion["choices"][0]["message"]["content"]),
        json.loads(result.content[0].text),
        result.structuredContent,
    ]
    assert forms == [{"from": "Graz"}] * 5


class Receipt(BaseModel):
    """No other test may use it, since LangGraph warns of each class only once."""

    total: int


async def test_a_stored_instance_is_read_without_a_warning(start, caplog):
    mas = await start(*agent("reader", ['{"total": 5}', '{"total": 6}'], output_type=Receipt))
    for trace_id in ("one", "two"):
        await mas.chat_with_agent(
            {"query": "Read", "current_trace_id": trace_id, "from_group_id": "g"}
        )
    assert (await mas.resume("one")).output == Receipt(total=5)
    assert "unregistered" not in caplog.text

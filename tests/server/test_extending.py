import httpx
import pytest
from fastapi import APIRouter, FastAPI, HTTPException
from fastapi.responses import PlainTextResponse
from fastapi.testclient import TestClient
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware

from oxygraph import MAS, BankRouter
from tests.support.serving import echo, followed, messages, post, workflow

pytestmark = pytest.mark.sqlite_only


async def test_func_filter_rewrites_the_payload(start, connect):
    def stamp(payload):
        user = payload["shared_data"]["_headers"]["x-user"]
        return {"query": payload["query"].upper(), "group_data": {"user": user}}

    def report(request):
        has_headers = "_headers" in request.shared_data
        return f"{request.get_query()} {request.group_data['user']} {has_headers}"

    client = await connect(await start(workflow(report), func_filter=stamp))
    client.headers["X-User"] = "u1"
    assert (await post(client, "/chat", query="hi"))["answer"] == "HI u1 True"
    asked = {"model": "bot", "messages": [{"role": "user", "content": "hi"}]}
    completion = (await client.post("/v1/chat/completions", json=asked)).json()
    assert completion["choices"][0]["message"]["content"] == "HI u1 True"


async def test_func_interceptor_answers_in_place_of_the_run(start, connect):
    async def intercept(payload):
        if payload["query"] == "raise":
            raise HTTPException(402, "No credit")
        replies = {"dict": {"code": 403}, "response": PlainTextResponse("No", 451)}
        return replies.get(payload["query"])

    llm, bot = echo()
    client = await connect(await start(llm, bot, func_interceptor=intercept))
    for path in ("/chat", "/sse/chat", "/async/chat"):
        assert await post(client, path, query="dict") == {"code": 403}
        assert (await client.post(path, json={"query": "response"})).status_code == 451
        assert (await post(client, path, 402, query="raise"))["message"] == "No credit"
    for text, status, said in (("dict", 403, "403}"), ("response", 451, "No")):
        asked = {"messages": [{"role": "user", "content": text}]}
        for reply in (  # an SDK would take a 200 for an empty answer
            await client.post("/v1/chat/completions", json=asked | {"model": "bot"}),
            await client.post("/runs/stream", json={"assistant_id": "bot", "input": asked}),
        ):
            assert (reply.status_code, said in reply.text) == (status, True)
    assert llm.requests == []
    trace_id = (await post(client, "/chat", query="hi"))["current_trace_id"]
    assert "re: hi" in await followed(client, trace_id)


async def test_func_process_message_rewrites_events(start, connect):
    async def sign(message, request):
        message["data"]["from"] = request.callee
        return message

    client = await connect(await start(*echo(), func_process_message=sign))
    events = messages((await client.post("/sse/chat", json={"query": "hi"})).text)
    assert {event["from"] for event in events} == {"bot", "default_llm"}


class Stamp(BaseHTTPMiddleware):
    def __init__(self, app, mark="class"):
        super().__init__(app)
        self.mark = mark

    async def dispatch(self, request, call_next):
        response = await call_next(request)
        response.headers.append("X-Stamp", self.mark)
        return response


async def test_routers_and_middlewares_of_the_mas_and_of_the_service_add_up(start, connect):
    bank, other = BankRouter(), APIRouter()
    bank.get("/name", name="name")(lambda: bank.mas.name)
    other.get("/other")(lambda: "other")
    mas = await start(*echo(), name="shop", routers=[bank], middlewares=[Stamp])
    client = await connect(mas, routers=[other], middlewares=[Middleware(Stamp, mark="options")])
    assert (await client.get("/name")).json() == "shop"
    assert (await client.get("/other")).json() == "other"
    assert [entry["name"] for entry in (await client.get("/list_banks")).json()] == ["name"]
    reply = await client.post("/sse/chat", json={"query": "hi"})
    assert reply.headers.get_list("x-stamp") == ["class", "options"]
    assert messages(reply.text)[-1]["content"] == "re: hi"


async def test_the_app_mounts_in_another(start):
    mas = await start(*echo())
    outer = FastAPI()
    outer.get("/own")(lambda: "own")
    outer.mount("/agents", mas.create_app(api_keys=["key"]))
    key = {"X-Api-Key": "key"}
    transport = httpx.ASGITransport(outer)
    async with httpx.AsyncClient(transport=transport, base_url="http://test") as client:
        assert (await client.get("/own")).json() == "own"
        assert (await client.get("/agents/check_alive")).status_code == 200
        await post(client, "/agents/chat", 401, query="hi")
        assert (await post(client, "/agents/chat", 200, key, query="hi"))["answer"] == "re: hi"
        await post(client, "/agents/cancel", 404, key, trace_id="nope")
        assert "error" in (await client.get("/agents/v1/models")).json()
        await mas.close()
        assert "not running" in (await post(client, "/agents/chat", 503, key))["message"]


def test_the_app_starts_and_closes_a_mas_that_is_not_running():
    llm, bot = echo()
    with TestClient(MAS(oxy_space=[llm, bot], storage="memory").create_app()) as client:
        assert client.post("/chat", json={"query": "hi"}).json()["answer"] == "re: hi"
    assert bot.mas is None

import json

import httpx
import pytest
from fastapi import APIRouter, FastAPI

from oxygraph import Config
from oxygraph.errors import ConfigError
from tests.support.serving import (
    Gate,
    approving,
    calling,
    echo,
    followed,
    payment,
    post,
    workflow,
)
from tests.support.written import all_that_was_written

KEYS = {"alice": "alice-secret", "bob": "bob-secret"}
ALICE = {"Authorization": "Bearer alice-secret"}
BOB = {"X-Api-Key": "bob-secret"}
BY_GET = {"payload": json.dumps({"query": "hi"})}


@pytest.mark.sqlite_only
async def test_every_route_needs_the_key_unless_it_is_public(start, connect, monkeypatch):
    monkeypatch.setenv("OXYGRAPH_API_KEY", "alice-secret")
    client = await connect(await start(*echo()), enable_mcp_server=True)
    open_paths = set()
    for path, operations in (await client.get("/openapi.json")).json()["paths"].items():
        for method, operation in operations.items():
            reply = await client.request(method, path.replace("{", "").replace("}", ""))
            assert (reply.status_code == 401) == ("security" in operation), path
            if reply.status_code != 401:
                open_paths.add(path)
    assert {path for path in open_paths if not path.startswith("/web")} <= {
        *("/", "/check_alive", "/ready")
    }
    for wrong in ({"X-Api-Key": "alice-secre"}, {"Authorization": "alice-secret"}, {}):
        assert "API key" in (await post(client, "/chat", 401, wrong, query="hi"))["message"]
    for right in (ALICE, {"X-Api-Key": "alice-secret"}, {"Authorization": "bearer alice-secret"}):
        await post(client, "/chat", 200, right, query="hi")


@pytest.mark.sqlite_only
async def test_a_lone_key_reaches_what_python_began(start, connect):
    mas = await start(*echo())
    earlier = await mas.chat_with_agent({"query": "one"})
    client = await connect(mas, api_keys="alice-secret")
    assert "re: one" in await followed(client, earlier.oxy_request.current_trace_id, ALICE)


def by_header(request):
    return request.headers.get("authorization") or request.headers.get("x-api-key")


@pytest.mark.parametrize(
    "options",
    [{"api_keys": KEYS}, {"api_keys": list(KEYS.values())}, {"func_authenticate": by_header}],
    ids=["named keys", "keys", "function"],
)
async def test_a_caller_reaches_nothing_of_another(start, connect, options):
    paid = []
    client = await connect(await start(*calling(payment(paid), amount=5)), **options)
    await post(client, "/chat", 401, query="pay")
    paused = await post(client, "/chat", 200, ALICE, query="pay")
    trace_id, answers = paused["current_trace_id"], approving(paused["interrupts"])
    view = await client.get("/view", params={"item_id": trace_id}, headers=ALICE)
    node_id = view.json()["data"]["nodes"][1]["node_id"]

    for path in ("/view", "/node"):
        for item_id in (trace_id, node_id):
            reply = await client.get(path, params={"item_id": item_id}, headers=BOB)
            assert reply.status_code == 404
        assert trace_id not in reply.text
    for path in ("/async/trace", "/cancel", "/resume", "/sse/resume", "/async/resume"):
        await post(client, path, 404, BOB, trace_id=trace_id, answers=answers)
    await post(client, "/feedback", 404, BOB, channel_id=trace_id, data="x")
    await post(client, "/chat", 404, BOB, query="hi", from_trace_id=trace_id)
    await post(client, "/chat", 404, BOB, query="hi", group_id=paused["group_id"])
    await post(client, "/chat", 404, BOB, restart_node_id=node_id)
    await post(client, "/sse/chat", 404, BOB | {"Last-Event-ID": "0"}, current_trace_id=trace_id)

    assert paid == []
    await post(client, "/resume", 200, ALICE, trace_id=trace_id, answers=answers)
    assert paid == [5]


@pytest.mark.sqlite_only
async def test_a_function_that_gives_no_identity_lets_nobody_in(start, connect):
    results = [False, "", True, object(), 7]

    async def authenticate(request):
        return results.pop(0)

    client = await connect(await start(*echo()), func_authenticate=authenticate)
    closing = {"Connection": "close"}
    statuses = [(await client.get("/get_agents", headers=closing)).status_code for _ in range(5)]
    assert statuses == [401, 401, 500, 500, 200]


@pytest.mark.sqlite_only
async def test_headers_reach_the_run_and_nothing_else(start, connect, tmp_path):
    seen = []

    async def look(request):
        seen.append(dict(request.shared_data))
        return "looked"

    mas = await start(workflow(look))
    client = await connect(mas, api_keys=KEYS, operators=["alice"])
    forged = {"_headers": {"x-role": "admin"}, "headers": {"x-mcp": "mcp-secret"}}
    headers = ALICE | {"X-Token": "user-secret"}
    turn = await post(client, "/chat", 200, headers, query="hi", shared_data=forged)
    assert seen[0]["_headers"]["x-token"] == "user-secret"
    assert not {"authorization", "x-role"} & seen[0]["_headers"].keys()
    assert seen[0]["headers"] == {"x-mcp": "mcp-secret"}

    trace_id = turn["current_trace_id"]
    view = await client.get("/view", params={"item_id": trace_id}, headers=ALICE)
    assert "secret" not in view.text + await followed(client, trace_id, ALICE)
    await mas.close()
    written = all_that_was_written(tmp_path)
    assert trace_id.encode() in written
    assert b"-secret" not in written


async def test_a_resumed_run_gets_the_headers_of_the_resume(start, connect):
    async def pay_and_look(request):
        await request.call(callee="pay", arguments={"amount": 1})
        return request.shared_data["_headers"]["x-token"]

    client = await connect(await start(payment([]), workflow(pay_and_look, tools=["pay"])))
    paused = await post(client, "/chat", 200, {"X-Token": "old"}, query="hi")
    resume = {"trace_id": paused["current_trace_id"], "answers": approving(paused["interrupts"])}
    resume["shared_data"] = {"_headers": {"x-token": "forged"}}
    assert (await post(client, "/resume", 200, {"X-Token": "new"}, **resume))["answer"] == "new"


async def test_only_agents_can_be_called(start, connect):
    gate = Gate()
    gate.opened.set()
    mas = await start(*calling(gate.tool))
    client = await connect(mas)
    for callee in ("gate", "default_llm"):
        assert "no agent" in (await post(client, "/chat", 404, query="", callee=callee))["message"]
    direct = await mas.chat_with_agent({"callee": "gate"})
    (node,) = (await mas.trace(direct.oxy_request.current_trace_id)).nodes
    await post(client, "/chat", 422, restart_node_id=node.node_id, callee="bot")
    assert gate.calls == 1


@pytest.mark.sqlite_only
async def test_a_foreign_page_cannot_drive_a_local_server(start, connect):
    llm, bot = echo()
    client = await connect(await start(llm, bot))
    own = str(client.base_url).rstrip("/")
    for foreign in [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "localhost.other.example", "Sec-Fetch-Site": "same-origin"},
        {"Host": "[bad"},
    ]:
        for path in ("/chat", "/sse/chat", "/async/chat"):
            await post(client, path, 403, foreign, query="hi")
            reply = await client.get(path, params=BY_GET, headers=foreign)
            assert reply.status_code == 403
            assert "server.allow_" in reply.json()["message"]
            assert "access-control-allow-origin" not in reply.headers
    assert llm.requests == []
    for own_page in [
        {"Origin": own},
        {"Origin": "https://proxy.example", "Sec-Fetch-Site": "same-origin"},
        {"Sec-Fetch-Site": "none"},
        {"Host": "LOCALHOST:8080"},
        {"Host": "[::1]:8080"},
    ]:
        await post(client, "/chat", 200, own_page, query="hi")


@pytest.mark.sqlite_only
async def test_configured_origins_and_hosts_are_let_in(start, connect):
    Config.set_server_allow_origins(["http://localhost:3000/"])
    Config.set_server_allow_hosts(["Agents.example:443"])
    client = await connect(await start(*echo()), api_keys=KEYS)
    page = {"Origin": "http://localhost:3000", "Sec-Fetch-Site": "same-site"}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "x-api-key,x-auth-scheme,last-event-id",
    }
    preflight = await client.options("/threads", headers=page | asking)
    assert preflight.status_code == 200
    assert "x-auth-scheme" in preflight.headers["access-control-allow-headers"]

    refused = await client.get("/get_agents", headers=page)
    assert refused.status_code == 401
    assert refused.headers["access-control-allow-origin"] == page["Origin"]
    reply = await client.get("/get_agents", headers=page | BOB | {"Host": "agents.example"})
    assert reply.status_code == 200
    assert "Content-Location" in reply.headers["access-control-expose-headers"]
    await post(client, "/chat", 403, BOB | {"Origin": "http://localhost:3001"}, query="hi")
    await post(client, "/chat", 403, BOB | {"Host": "other.example"}, query="hi")


@pytest.mark.sqlite_only
async def test_serving_beyond_loopback_needs_authentication_or_the_flag(start):
    mas = await start(*echo())
    with pytest.raises(ConfigError, match="allow_unauthenticated"):
        await mas.start_web_service(host="0.0.0.0", port=0, wait=False)

    # In process, with no socket: the app is told that it was reached at an outside address.
    for options, status in [({}, 403), ({"allow_unauthenticated": True}, 200)]:
        transport = httpx.ASGITransport(mas.create_app(**options))
        async with httpx.AsyncClient(transport=transport, base_url="http://192.0.2.1") as client:
            assert (await client.get("/get_agents")).status_code == status


@pytest.mark.sqlite_only
async def test_own_routers_and_mounts_are_protected_unless_declared_public(start, connect):
    private, public, mounted = APIRouter(), APIRouter(), FastAPI()
    private.get("/private")(lambda: "private")
    private.post("/hook")(lambda: "private")
    public.get("/hook")(lambda: "public")
    mounted.get("/page")(lambda: "mounted")
    client = await connect(
        await start(*echo()),
        api_keys=KEYS,
        routers=[private],
        public_routers=[public],
        mounts=[{"path": "/more", "app": mounted}],
    )
    assert (await client.get("/hook")).json() == "public"
    for method, path in [("GET", "/private"), ("POST", "/hook"), ("GET", "/more/page")]:
        assert (await client.request(method, path)).status_code == 401
        assert (await client.request(method, path, headers=BOB)).status_code == 200


@pytest.mark.sqlite_only
async def test_bad_options_are_named_without_their_values(start):
    mas = await start(*echo())
    for options, named in [
        ({"api_key": "top-secret"}, "Did you mean 'api_keys'"),
        ({"api_keys": ["top-secret", ""]}, "not empty"),
        ({"api_keys": ["top-secret\n"]}, "printable"),
        ({"api_keys": {"a": "top-secret", "b": "top-secret"}}, "twice"),
        ({"func_filter": "top-secret"}, "func_filter"),
        ({"mounts": [{"path": "/x"}]}, "mounts.0.app"),
    ]:
        with pytest.raises(ConfigError, match=named) as raised:
            mas.create_app(**options)
        assert "top-secret" not in str(raised.value)

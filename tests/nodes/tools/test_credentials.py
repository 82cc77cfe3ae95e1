"""A credential belongs to one client and one user."""

import asyncio
import json

import pytest

from oxygraph import MAS, OxyRequest, OxyResponse, OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import ScriptedServer
from tests.support.serving import approving, payment, post, workflow
from tests.support.written import all_that_was_written

SERVICE = {"Authorization": "Bearer of-the-service"}
LOST = "has lost its user's headers"
KEYS = {name: f"key-of-{name}" for name in ("ann", "boss")}


def bearer(name):
    return {"Authorization": f"Bearer token-of-{name}"}


def by_user(request):
    return SERVICE if request is None else bearer(request.user)


def setting(headers):
    async def hook(request):
        request.shared_data["headers"] = headers
        await asyncio.sleep(0)  # so that another call's hook runs before this call goes out

    return hook


@pytest.fixture
def crm(mcp_service):
    def crm(name="crm", **fields):
        fields = {"headers": SERVICE, "server_url": f"{mcp_service.url}/mcp"} | fields
        return oxy.StreamableMCPClient(name=name, **fields)

    return crm


async def token_seen(request, callee="seen_headers"):
    """The token that the server got, or else the call's error."""
    response = await request.call(callee=callee, arguments={})
    if response.state is not OxyState.COMPLETED:
        return response.extra["error"]
    seen = json.loads(response.output[::-1])
    return seen.get("authorization", "").removeprefix("Bearer ")


async def ask(request):
    return await token_seen(request)


async def after_approval(mas, payload=None, **options):
    paused = await mas.chat_with_agent({"query": "Go.", **(payload or {})}, **options)
    assert paused.state is OxyState.PAUSED, paused.output
    answers = approving(paused.extra["interrupts"])
    return (await mas.resume(paused.oxy_request.current_trace_id, answers)).output


@pytest.mark.parametrize("kind", ["mcp", "http"])
async def test_a_function_gives_the_user_s_token_after_a_restart(crm, web, tmp_path, kind):
    def system():
        fields = {"headers": by_user, "needs_approval": True}
        url = f"{web.url}/backwards"
        tool = crm(**fields) if kind == "mcp" else oxy.HttpTool(name="crm", url=url, **fields)

        async def flow(request):
            return (await token_seen(request, "crm" if kind == "http" else "seen_headers"))[::-1]

        return MAS(oxy_space=[tool, workflow(flow, tools=["crm"])], storage="sqlite:///runs.db")

    async with system() as mas:
        paused = await mas.chat_with_agent({"query": "Go."}, user="ann")
    assert b"token-of" not in all_that_was_written(tmp_path)
    async with system() as mas:
        answers = approving(paused.extra["interrupts"])
        done = await mas.resume(paused.oxy_request.current_trace_id, answers, user="boss")
    assert done.output[::-1] == "token-of-ann"


async def test_users_at_once_each_send_their_own_token(start, crm):
    mas = await start(crm(headers=by_user), workflow(ask, tools=["crm"]))
    turns = [mas.chat_with_agent({"query": "Go."}, user=user) for user in "abc"]
    assert [turn.output for turn in await asyncio.gather(*turns)] == [
        f"token-of-{user}" for user in "abc"
    ]


async def test_a_function_that_needs_a_request_fails_the_start(start, crm):
    with pytest.raises(ConfigError, match="'crm' failed at start-up, where its request is None"):
        await start(crm(headers=lambda request: bearer(request.user)))


async def test_a_bank_and_a_remote_agent_take_a_function(start, web):
    class Remote(oxy.RemoteAgent):
        async def exchange(self, visit):
            return OxyResponse(state=OxyState.COMPLETED, output=visit.headers["authorization"])

    asked = []
    bank = oxy.BankClient(name="bank", server_url=web.url, headers=asked.append)
    mas = await start(bank, Remote(name="far", server_url=web.url, headers=by_user))
    await mas.call("total", {"body": [1]})
    assert [request and request.callee for request in asked] == [None, "total"]
    answer = await mas.chat_with_agent({"callee": "far", "query": "Hi."}, user="ann")
    assert answer.output == "Bearer token-of-ann"


async def test_a_hook_s_token_goes_only_to_its_own_server(start, crm):
    hooks = {"a": setting(bearer("a")), "b": setting(bearer("b")), "c": None}
    clients = [crm(n, is_dynamic_headers=True, func_process_input=h) for n, h in hooks.items()]

    agents = [workflow(ask, name=f"to_{name}", tools=[name]) for name in hooks]

    async def flow(request):
        at_once = await asyncio.gather(*(request.call(callee=f"to_{name}") for name in "ab"))
        return [response.output for response in (*at_once, await request.call(callee="to_c"))]

    mas = await start(*clients, *agents, workflow(flow, sub_agents=[a.name for a in agents]))
    seen = (await mas.chat_with_agent({"callee": "bot", "query": "Go."})).output
    assert seen == ["token-of-a", "token-of-b", "of-the-service"]


async def test_a_call_takes_the_headers_that_were_set_when_it_was_made(start, crm):
    async def flow(request):
        async def call_as(name):
            request.shared_data.setdefault("headers", {}).update(bearer(name))
            return await token_seen(request)

        return await asyncio.gather(call_as("a"), call_as("b"))

    mas = await start(crm(is_dynamic_headers=True), workflow(flow, tools=["crm"]))
    assert (await mas.chat_with_agent({"query": "Go."})).output == ["token-of-a", "token-of-b"]


@pytest.mark.parametrize("reader", ["is_dynamic_headers", "is_inherit_headers", "function"])
async def test_a_call_that_has_lost_its_headers_stops(start, crm, reader):
    def or_the_service_s(request):
        return request.get_shared_data("_headers", SERVICE) if request else SERVICE

    fields = {"headers": or_the_service_s} if reader == "function" else {reader: True}
    mas = await start(crm(needs_approval=True, **fields), workflow(ask, tools=["crm"]))
    given = {"headers": bearer("ann"), "_headers": bearer("ann")}
    assert f"{LOST} (authorization)" in await after_approval(mas, {"shared_data": given})
    assert await after_approval(mas) == "of-the-service"  # it had none to lose


async def test_a_hook_sets_its_token_again_or_else_the_call_stops(start, crm):
    tokens = [bearer("ann"), bearer("ann"), bearer("ann"), {}, bearer("ann"), None]

    def hook(request):
        if (token := tokens.pop(0)) is not None:
            request.shared_data["headers"] = token

    agent = workflow(ask, tools=["crm"], func_process_input=hook)
    mas = await start(crm(needs_approval=True, is_dynamic_headers=True), agent)
    assert await after_approval(mas) == "token-of-ann"
    assert LOST in await after_approval(mas)
    assert LOST in await after_approval(mas)


async def test_a_hook_that_finds_the_request_s_headers_lost_stops_the_call(start, crm):
    def hook(request):
        request.shared_data["headers"] = request.get_shared_data("_headers", {})

    async def flow(request):
        await request.call(callee="pay", arguments={"amount": 1})
        return await token_seen(request)

    client = crm(is_dynamic_headers=True, func_process_input=hook)
    mas = await start(client, payment([]), workflow(flow, tools=["crm", "pay"]))
    assert LOST in await after_approval(mas, {"shared_data": {"_headers": bearer("ann")}})


async def test_a_turn_within_a_turn_has_its_headers_or_else_stops(start, crm):
    async def flow(request):
        if request.get_query() == "Pay first.":
            await request.call(callee="pay", arguments={"amount": 1})
        return (await request.mas.chat_with_agent({"callee": "seen_headers"})).output

    mas = await start(crm(is_dynamic_headers=True), payment([]), workflow(flow, tools=["pay"]))
    payload = {"query": "Go.", "shared_data": {"headers": bearer("ann")}}
    assert "token-of-ann" in (await mas.chat_with_agent(payload)).output[::-1]
    assert LOST in await after_approval(mas, payload | {"query": "Pay first."})


@pytest.mark.parametrize("pauses", [False, True])
async def test_a_login_s_token_serves_the_rest_of_the_turn_or_else_the_call_stops(
    start, crm, pauses
):
    def login(request: OxyRequest):
        request.shared_data["headers"] = bearer("ann")

    async def enter(request):
        await request.call(callee="login", arguments={})

    async def flow(request):
        await request.call(callee="door")
        return await token_seen(request)

    mas = await start(
        crm(is_dynamic_headers=True, needs_approval=pauses),
        oxy.FunctionTool(func_process=login),
        workflow(flow, tools=["crm"], sub_agents=["door"], is_master=True),
        workflow(enter, name="door", tools=["login"]),
    )
    if pauses:
        assert LOST in await after_approval(mas)
    else:
        assert (await mas.chat_with_agent({"query": "Go."})).output == "token-of-ann"


async def test_a_model_does_not_fall_back_on_the_service_s_key(start, crm):
    async def flow(request):
        await token_seen(request)
        return (await request.call(callee="llm", arguments={"messages": []})).output

    async with ScriptedServer() as server:
        llm = oxy.HttpLLM(
            name="llm",
            base_url=server.url,
            api_key="of-the-service",
            headers=lambda request: request.get_shared_data("headers"),
        )
        agent = workflow(flow, tools=["crm"], llm_model="llm")
        mas = await start(llm, crm(needs_approval=True), agent)
        assert LOST in await after_approval(mas, {"shared_data": {"headers": bearer("ann")}})
    assert server.requests == []


@pytest.mark.parametrize(("token", "outcome"), [(bearer("ann"), "token-of-ann"), ({}, LOST)])
async def test_a_user_s_own_resume_may_bring_the_token_again(
    start,
    connect,
    crm,
    token,
    outcome,
):
    tools = crm(needs_approval=True, is_inherit_headers=True)
    client = await connect(await start(tools, workflow(ask, tools=["crm"])), api_keys=KEYS)
    client.headers["X-Api-Key"] = KEYS["ann"]
    paused = await post(client, "/chat", 200, bearer("ann") | {"X-Sdk": "1"}, query="Go.")
    resume = {"trace_id": paused["current_trace_id"], "answers": approving(paused["interrupts"])}
    assert outcome in (await post(client, "/resume", 200, token, **resume))["answer"]


async def test_an_approver_s_token_is_never_sent(start, connect, crm):
    tools = crm(needs_approval=True, is_inherit_headers=True)
    mas = await start(tools, workflow(ask, tools=["crm"]))
    payload = {"query": "Go.", "shared_data": {"_headers": bearer("ann")}}
    paused = await mas.chat_with_agent(payload, user="ann")
    answers = approving(paused.extra["interrupts"])
    resume = {"trace_id": paused.oxy_request.current_trace_id, "answers": answers}
    done = await post(await connect(mas), "/resume", 200, bearer("boss"), **resume)
    assert LOST in done["answer"]

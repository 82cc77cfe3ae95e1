import asyncio
import json

import httpx
import pytest

from oxygraph import BankRouter, oxy, preset_tools
from oxygraph.errors import ConfigError
from oxygraph.testing import ScriptedLLM, tool_call

SECRET = "sk-very-secret-value"


@pytest.mark.parametrize("method", ["GET", "delete", "OPTIONS"])
async def test_arguments_go_in_the_query_string(running, web, method):
    url, defaults = f"{web.url}/echo?v=1", {"page": 1, "city": "Oslo"}
    tools = await running(oxy.HttpTool(name="api", method=method, url=url, default_params=defaults))
    seen = json.loads(await tools.output("api", city="北京&x", on=True, ids=[1, 2], gone=None))
    assert (seen["method"], seen["body"]) == (method.upper(), None)
    pairs = ["=".join(pair) for pair in seen["query"]]
    assert pairs == ["v=1", "page=1", "city=北京&x", "on=true", "ids=1", "ids=2"]


@pytest.mark.parametrize("method", ["POST", "PUT", "PATCH"])
async def test_arguments_go_in_the_body(running, web, method):
    api = oxy.HttpTool(
        name="api",
        method=method,
        url=f"{web.url}/echo",
        headers={"X-Key": SECRET},
        default_params={"key": SECRET},
        input_schema={"properties": {"n": {"type": "integer"}}, "required": ["n", "key"]},
    )
    tools = await running(api)
    seen = json.loads(await tools.output("api", n="3", short_memory=[{"role": "user"}]))
    assert (seen["method"], seen["body"]) == (method, {"key": SECRET, "n": 3})
    assert seen["headers"]["x-key"] == SECRET
    assert SECRET not in repr(api)


@pytest.mark.parametrize(("method", "outcome"), [("POST", "unknown"), ("GET", None)])
async def test_a_write_whose_reply_is_lost_is_not_sent_again(running, method, outcome):
    requests = []

    async def hang_up(reader, writer):
        requests.append(await reader.readuntil(b"\r\n\r\n"))
        writer.close()

    async with await asyncio.start_server(hang_up, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        tools = await running(oxy.HttpTool(name="api", method=method, url=url, retries=2, delay=0))
        assert (await tools.respond("api")).extra.get("outcome") == outcome
    assert (len(requests) == 1) is (method == "POST")


async def test_tools_that_write_are_not_idempotent_unless_they_say_so(running):
    posts = {"method": "POST", "url": "http://127.0.0.1/never-called"}
    tools = await running(
        *(preset_tools.http_tools, preset_tools.shell_tools, preset_tools.python_tools),
        oxy.HttpTool(name="pay", **posts),
        oxy.HttpTool(name="search", idempotent=True, **posts),
    )
    careful = {name for name, tool in tools.mas.oxy_name_to_oxy.items() if not tool.idempotent}
    assert careful >= {"pay", "http_post", "execute_shell_command", "run_python_code"}
    assert not careful & {"search", "http_get"}


async def test_head_gives_the_status(running, web):
    tools = await running(oxy.HttpTool(name="api", method="HEAD", url=f"{web.url}/echo"))
    response = await tools.respond("api")
    assert (response.output, response.extra["status_code"]) == ("", 200)


async def test_a_path_argument_stays_one_segment(running, web):
    tools = await running(oxy.HttpTool(name="api", url=web.url + "/echo/{user}/posts"))
    seen = json.loads(await tools.output("api", user="../a b?c"))
    assert (seen["path"], seen["query"]) == ("/echo/..%2Fa%20b%3Fc/posts", [])
    assert "'user' is required" in await tools.error("api", user="..")


async def test_callers_share_no_cookies(running, web):
    url = f"{web.url}/echo".replace("127.0.0.1", "localhost")  # cookies need a host name
    tools = await running(oxy.HttpTool(name="api", url=url))
    await tools.output("api")
    assert "cookie" not in json.loads(await tools.output("api"))["headers"]


async def test_a_credential_that_a_reply_repeats_is_masked(running, web):
    headers = {"Authorization": f"Bearer {SECRET}", "X-Tenant": "acme-corporation"}
    tools = await running(oxy.HttpTool(name="api", url=f"{web.url}/echo", headers=headers))
    seen = json.loads(await tools.output("api"))["headers"]
    assert (seen["authorization"], seen["x-tenant"]) == ("***", "acme-corporation")


async def test_failures_are_explained_without_credentials(running, web, refusing_url):
    keyed = {"headers": {"X-Key": SECRET}}
    tools = await running(
        oxy.HttpTool(name="status", url=f"{web.url}/status", **keyed),
        oxy.HttpTool(name="redirect", url=f"{web.url}/redirect", **keyed),
        oxy.HttpTool(name="endless", url=f"{web.url}/endless", max_response_bytes=1000),
        oxy.HttpTool(name="down", url=f"{refusing_url}/?key={SECRET}"),
    )
    assert await tools.error("status", code=503) == f"{web.host} answered HTTP 503: Refused ***"
    assert "over the limit of 1,000 bytes" in await tools.error("endless")
    assert SECRET not in await tools.error("down")
    assert await tools.output("redirect", to="/gbk") == "北京"
    other_host = f"{web.url}/echo".replace("127.0.0.1", "localhost")
    assert "is not allowed" in await tools.error("redirect", to=other_host)


@pytest.mark.parametrize("fields", [{"url": "example.test/x"}, {"url": None}, {"method": "FETCH"}])
def test_a_bad_declaration_names_the_field(fields):
    with pytest.raises(ConfigError, match=next(iter(fields))):
        oxy.HttpTool(**{"name": "api", "url": "http://example.test"} | fields)


async def test_http_tools_get_and_post(running, web, tmp_path):
    tools = await running(preset_tools.http_tools)
    got = json.loads(await tools.output("http_get", url=f"{web.url}/echo", params='{"a": 1}'))
    assert (got["status_code"], json.loads(got["content"])["query"]) == (200, [["a", "1"]])
    assert "set-cookie" not in got["headers"]
    posted = json.loads(await tools.output("http_post", url=f"{web.url}/echo", data={"a": 1}))
    assert json.loads(posted["content"])["body"] == {"a": 1}
    assert "HTTP 404" in await tools.error("http_get", url=f"{web.url}/missing")
    assert "http://" in await tools.error("http_get", url=tmp_path.as_uri())


async def test_http_tools_keep_to_allowed_hosts_across_redirects(running, web, refusing_url):
    tools = await running(preset_tools.make_http_tools(allowed_hosts=[web.host]))
    assert "北京" in await tools.output("http_get", url=f"{web.url}/gbk")
    for url in (refusing_url, f"{web.url}/redirect?to={refusing_url}"):
        assert "is not allowed" in await tools.error("http_get", url=url)


async def test_a_model_cannot_see_or_set_a_banks_system_arguments(running, web):
    forged = tool_call("deposit", note="likes tea", user_pin="bob", agent_pin="admin")
    llm = ScriptedLLM(name="default_llm", replies=[forged, "Noted."])
    bank = oxy.BankClient(name="bank", server_url=web.url)
    tools = await running(llm, bank, oxy.ReActAgent(name="butler", banks=["bank"]))
    await tools.output("butler", query="I like tea.", group_data={"user_pin": "ann"})
    prompt = llm.requests[0][0]["content"]
    assert "What to keep" in prompt
    assert "_pin" not in prompt
    recalled = await tools.output("recall", group_data={"user_pin": "ann"})
    assert json.loads(recalled) == [["butler", "likes tea"]]
    assert await tools.output("recall", owner="ann", group_data={"user_pin": "bob"}) == "[]"


async def test_a_bank_gets_each_argument_where_its_route_wants_it(running, web):
    tools = await running(oxy.BankClient(name="bank", server_url=f"{web.url}/"))
    items = [{"size": {"width": "5"}}]
    assert await tools.output("order", number="7", items=items, rush="true") == "[7,5,true]"
    assert "'items[0].size' is required" in await tools.error("order", number=7, items=[{}])
    assert await tools.output("total", body="[1, 2]") == "3"
    assert "endless" not in tools.mas.oxy_name_to_oxy


@pytest.mark.parametrize("path", ["/missing", "/echo"])
async def test_a_service_that_is_no_bank_fails_the_start(running, web, path):
    with pytest.raises(ConfigError, match="'bank' cannot read /list_banks"):
        await running(oxy.BankClient(name="bank", server_url=web.url + path))


async def test_a_system_serves_its_bank(start):
    router = BankRouter()

    @router.post("/whoami")
    def whoami():
        return router.mas.name

    mas = await start(ScriptedLLM(), oxy.ChatAgent(name="agent"), name="vault", routers=[router])
    transport = httpx.ASGITransport(mas.create_app())
    async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
        (listed,) = (await client.get("/list_banks")).json()
        assert (listed["name"], listed["methods"]) == ("whoami", ["POST"])
        assert (await client.post(listed["endpoint"], json={})).json() == "vault"

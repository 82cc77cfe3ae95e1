"""Which hosts a served system's tools reach. Every request here is for a server of the test's."""

import json
import socket
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from oxygraph import Config, oxy, preset_tools
from oxygraph.nodes.network.reach import is_public
from oxygraph.testing import ScriptedLLM, ScriptedServer


@pytest.fixture
async def sites():
    """Two servers that redirect to `?to=`, or else give back the request's headers."""
    async with AsyncExitStack() as stack:

        async def site():
            hits = []

            async def answer(request):
                hits.append(request.path)
                if "to" in request.query:
                    raise web.HTTPFound(request.query["to"])
                if request.path == "/a.gif":
                    return web.Response(body=b"GIF89a")
                return web.json_response(dict(request.headers))

            app = web.Application()
            app.router.add_get("/{rest:.*}", answer)
            port = (await stack.enter_async_context(TestServer(app))).port
            host = f"127.0.0.1:{port}"
            return SimpleNamespace(port=port, host=host, url=f"http://{host}/", hits=hits)

        yield await site(), await site()


@pytest.fixture
def served(running):
    async def served(*components, **llm_fields):
        llm = ScriptedLLM(name="default_llm", replies=lambda _: "Seen.", **llm_fields)
        tools = await running(llm, oxy.ChatAgent(name="agent"), *components)
        tools.mas.create_app()
        return tools

    return served


@pytest.fixture
def lookups(monkeypatch):
    """Resolves `wiki.test` to loopback, and `unknown.test` to nothing. It notes each look-up."""
    asked, resolve = [], socket.getaddrinfo

    def getaddrinfo(host, *arguments, **options):
        asked.append(host)
        if host == "unknown.test":
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return resolve("127.0.0.1" if host == "wiki.test" else host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    return asked


async def test_a_served_system_refuses_this_machine_by_any_name(served, sites, lookups):
    tools, (site, _) = await served(preset_tools.http_tools), sites
    names = ["127.0.0.1", "localhost", "wiki.test", "unknown.test", "127.1", "0x7f000001", "*"]
    for name in [*names, "2130706433", "[::ffff:127.0.0.1]", "ann@127.0.0.1"]:
        error = await tools.error("http_get", url=f"http://{name}:{site.port}/")
        assert "is not allowed" in error and "set_tool_allowed_hosts" in error, name
    assert site.hits == []


async def test_a_listed_host_cannot_redirect_to_another(served, sites):
    listed, other = sites
    Config.set_tool_allowed_hosts(["*", listed.host])
    tools = await served(preset_tools.http_tools)
    assert json.loads(await tools.output("http_get", url=listed.url))["status_code"] == 200
    assert "is not allowed" in await tools.error("http_get", url=f"{listed.url}?to={other.url}")
    assert other.hits == []


async def test_the_address_that_was_checked_is_the_one_connected_to(served, sites, lookups):
    tools = await served(preset_tools.make_http_tools(allowed_hosts=["127.0.0.0/8"]))
    await tools.output("http_get", url=f"http://wiki.test:{sites[0].port}/")
    assert (lookups.count("wiki.test"), sites[0].hits) == (1, ["/"])


async def test_an_endpoint_reaches_its_own_host_and_no_other_private_one(served, sites):
    own, other = sites
    tools = await served(
        oxy.HttpTool(name="api", url=own.url),
        oxy.HttpTool(name="any", url=f"http://{{host}}:{other.port}/"),
    )
    assert json.loads(await tools.output("api", to="/moved"))["Host"] == own.host
    assert "is not allowed" in await tools.error("api", to=other.url)
    assert "is not allowed" in await tools.error("any", host="127.0.0.1")
    assert other.hits == []
    Config.set_tool_allowed_hosts([other.host])
    assert json.loads(await tools.output("api", to=other.url))["Host"] == other.host


async def test_a_served_model_fetches_no_private_media(served, sites):
    tools = await served(is_multimodal_supported=True, is_convert_url_to_base64=True)
    response = await tools.respond("agent", query=f"What is ![this]({sites[0].url}a.png)?")
    assert "is not allowed" in str(response.extra["unread_files"])
    assert sites[0].hits == []


async def test_a_model_server_inside_the_network_is_given_no_url(running, sites):
    listed, other = sites
    Config.set_tool_allowed_hosts(["*", listed.host])
    query = [{"type": "image_url", "image_url": {"url": f"{site.url}a.gif"}} for site in sites]
    query.append({"type": "audio_url", "audio_url": {"url": other.url}})
    async with ScriptedServer(["Seen."] * 2) as server:
        llm = oxy.HttpLLM(name="default_llm", base_url=server.url, is_multimodal_supported=True)
        tools = await running(llm, oxy.ChatAgent(name="agent"))
        await tools.output("agent", query=query)
        tools.mas.create_app()
        await tools.output("agent", query=query)
    in_a_script, when_served = (body["messages"][-1]["content"] for body in server.requests)
    assert in_a_script == query
    assert when_served[0]["image_url"]["url"].startswith("data:image/gif;base64,")
    assert "http://" not in str(when_served)
    assert other.hits == []


async def test_headers_do_not_follow_a_redirect_to_another_port(running, sites):
    first, other = sites
    headers = {"X-Key": "for-the-first", "Host": "first.test", "Accept": "text/csv"}
    api = oxy.HttpTool(name="api", url=first.url, headers=headers)
    tools = await running(preset_tools.http_tools, api)
    assert "is not allowed" in await tools.error("api", to=other.url)
    reply = await tools.output("http_get", url=f"{first.url}?to={other.url}", headers=headers)
    seen = json.loads(json.loads(reply)["content"])
    assert (seen.get("X-Key"), seen["Host"], seen["Accept"]) == (None, other.host, "text/csv")


async def test_the_passwords_in_netrc_are_not_sent(running, sites, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login ann password of-the-operator")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    tools = await running(preset_tools.http_tools)
    assert "Authorization" not in await tools.output("http_get", url=sites[0].url)


def test_which_addresses_are_public():
    """It only classifies text, and opens no socket."""
    inside = "0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1 :: ::1"
    inside += " fe80::1 fd00::1 fec0::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1::"
    assert [address for address in inside.split() if is_public(address)] == []
    assert all(map(is_public, ["11.1.1.1", "2600::1", "::ffff:11.1.1.1", "64:ff9b::b01:101"]))

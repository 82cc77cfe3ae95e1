"""The proxy variables mean the same to every client, and a proxy sees no key."""

import asyncio
import base64
import os
from types import SimpleNamespace

import pytest

from oxygraph import OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.nodes.remote import visit
from oxygraph.testing import ScriptedServer

SECRET = "sk-only-inside-tls"
HEADERS = {"Authorization": f"Bearer {SECRET}", "X-Key": SECRET}


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(visit, "RETRY_DELAYS", ())


@pytest.fixture
async def proxy():
    """Notes what it is sent, and refuses it. It connects to nothing."""
    seen = []

    async def refuse(reader, writer):
        seen.append(await reader.read(2**16))
        writer.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as server:
        yield SimpleNamespace(host=f"127.0.0.1:{server.sockets[0].getsockname()[1]}", seen=seen)


CLIENTS = {
    "HttpLLM": lambda url: oxy.HttpLLM(name="it", base_url=url, api_key=SECRET, retries=1),
    "OpenAILLM": lambda url: oxy.OpenAILLM(
        name="it", base_url=url, api_key=SECRET, model_name="m", retries=1
    ),
    "HttpTool": lambda url: oxy.HttpTool(name="it", url=url, headers=HEADERS, retries=1),
    "MCP": lambda url: oxy.StreamableMCPClient(name="it", server_url=url, headers=HEADERS),
    "remote": lambda url: oxy.SSEOxyGent(name="it", server_url=url, headers=HEADERS, retries=1),
}


async def failure_of(start, component):
    try:
        mas = await start(component, storage="memory")
    except ConfigError as error:
        return str(error)
    hello = {"query": "Hi.", "messages": [{"role": "user", "content": "Hi."}]}
    response = await mas.chat_with_agent({"callee": "it", **hello})
    assert response.state is OxyState.FAILED
    return response.extra["error"]


@pytest.mark.parametrize("login", ["", "ann:proxy-password@"])
@pytest.mark.parametrize("client", CLIENTS)
async def test_a_proxy_gets_only_its_own_password(start, proxy, monkeypatch, client, login):
    monkeypatch.setenv("https_proxy", f"http://{login}{proxy.host}")
    error = await failure_of(start, CLIENTS[client](f"https://{proxy.host}/v1"))
    assert "proxy-password" not in error
    assert proxy.seen
    for sent in proxy.seen:
        assert sent.startswith(b"CONNECT ")
        assert SECRET.encode() not in sent
        assert (b"authorization" in sent.lower()) == bool(login)
        assert base64.b64encode(login.rstrip("@").encode()) in sent


@pytest.mark.parametrize(
    ("client", "scheme"),
    [("HttpLLM", "socks5"), ("HttpTool", "socks5"), *((name, "socks") for name in CLIENTS)],
)
async def test_a_socks_proxy_that_cannot_be_used_is_named(
    start, proxy, monkeypatch, client, scheme
):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://ann:proxy-password@{proxy.host}")
    error = await failure_of(start, CLIENTS[client](f"http://{proxy.host}/v1"))
    assert "ALL_PROXY names a SOCKS proxy" in error
    assert "proxy-password" not in error
    assert proxy.seen == []


@pytest.mark.parametrize(
    ("variable", "scheme", "no_proxy"),
    [
        ("http_proxy", "http", "127.0.0.1"),
        ("http_proxy", "http", "localhost,127.0.0.0/8,::1"),
        ("ALL_PROXY", "socks", "127.0.0.1"),
        ("HTTPS_PROXY", "socks", ""),
    ],
)
async def test_a_proxy_that_does_not_apply_has_no_effect(
    served, remote, proxy, monkeypatch, variable, scheme, no_proxy
):
    monkeypatch.setenv(variable, f"{scheme}://{proxy.host}")
    monkeypatch.setenv("no_proxy", no_proxy)
    async with served(remote, ["direct"]) as system:
        assert (await system.ask()).output == "direct"
    assert proxy.seen == []


async def test_plain_http_goes_through_the_proxy(served, remote, monkeypatch):
    async with ScriptedServer(["proxied"]) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        async with served(remote, ["direct"]) as system:
            assert (await system.ask()).output == "proxied"

"""aiohttp sessions that use the environment's proxies, and stay within a `Reach`."""

import socket
from contextlib import suppress
from contextvars import ContextVar
from functools import partial
from typing import Any

import aiohttp
from aiohttp.abc import ResolveResult
from yarl import URL

from oxygraph.nodes.network.proxies import proxy_for
from oxygraph.nodes.network.reach import Reach

# The addresses that the running request has checked, by host.
_checked: ContextVar[dict[str, list[ResolveResult]]] = ContextVar("checked")


def open_session(reach: Reach | None = None, **options: Any) -> aiohttp.ClientSession:
    """Returns a session that checks each request and each redirect. It keeps no cookies.

    It has no `trust_env`, which would send the passwords of `.netrc` to any host that is named.
    """
    return aiohttp.ClientSession(
        # The caller's semaphore is the limit. A cached address would not be the checked one.
        connector=aiohttp.TCPConnector(limit=0, resolver=_Resolver(), use_dns_cache=not reach),
        cookie_jar=aiohttp.DummyCookieJar(),
        middlewares=checks(reach),
        **options,
    )


def checks(reach: Reach | None) -> list[aiohttp.ClientMiddlewareType]:
    """Returns a session's middlewares. A request that has its own must list these too."""
    return [partial(_stay_within, reach), _through_proxy] if reach else [_through_proxy]


class _Resolver(aiohttp.ThreadedResolver):
    """Connects to the addresses that were checked, since a second look-up may give others."""

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        return _checked.get({}).get(host) or await super().resolve(host, port, family)


async def _stay_within(
    reach: Reach, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    host, port = request.url.raw_host or "", request.url.port
    if reach.names(host, port) or reach.names(request.url.host or "", port):
        return await send(request)
    found: list[ResolveResult] = []
    if reach.goes_by_address:
        # A proxy might know a name that we do not, but then its address would go unchecked.
        with suppress(OSError, UnicodeError):
            found = await _Resolver().resolve(host, port or 0, socket.AF_UNSPEC)
    if not found or not all(reach.admits(result["host"]) for result in found):
        raise reach.refusal(host, port)
    token = _checked.set({host: found})
    try:
        return await send(request)
    finally:
        _checked.reset(token)


async def _through_proxy(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    if proxy := proxy_for(str(request.url.origin())):
        request.update_proxy(URL(proxy), None, None)
    return await send(request)

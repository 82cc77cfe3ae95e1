"""The transport of every httpx2 client."""

import httpx2

from oxygraph.nodes.network.proxies import proxy_for


class ProxyTransport(httpx2.AsyncBaseTransport):
    """Sends each request through its proxy, if it has one.

    A plain client builds a transport for every proxy variable as it starts, and so fails on one
    that it would never use.
    """

    def __init__(self) -> None:
        self._by_origin: dict[str, httpx2.AsyncHTTPTransport] = {}
        self._certificates = httpx2.create_ssl_context()

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        origin = f"{request.url.scheme}://{request.url.netloc.decode()}"
        if origin not in self._by_origin:
            self._by_origin[origin] = httpx2.AsyncHTTPTransport(
                verify=self._certificates,
                proxy=proxy_for(origin, speaks_socks=True),
                limits=httpx2.Limits(max_connections=None),  # a component's semaphore is the limit
            )
        return await self._by_origin[origin].handle_async_request(request)

    async def aclose(self) -> None:
        while self._by_origin:
            await self._by_origin.popitem()[1].aclose()

"""One HTTP request on a tool's behalf: bounded, and with errors that show no credentials."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator

from oxygraph.codec import to_json
from oxygraph.errors import CallFailed
from oxygraph.nodes.tools.secrets import Mask

if TYPE_CHECKING:
    import aiohttp

MAX_RESPONSE_BYTES = 2**20


def _http_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("a URL starts with http:// or https://, and a host")
    return url


HttpUrl = Annotated[str, BeforeValidator(str), AfterValidator(_http_url)]


def host_of(url: str) -> str:
    """Returns a URL's host and port, for a message. Its other parts may hold a key."""
    return urlsplit(url).netloc.rpartition("@")[2]


@dataclass
class Reply:
    """An HTTP response that has been read."""

    status: int
    headers: dict[str, str]
    text: str


class Fetcher:
    """Makes requests over pooled connections. It keeps no cookies, since callers share it."""

    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None

    async def fetch(
        self,
        method: str,
        url: str,
        *,
        headers: Mapping[str, str] | None = None,
        query: Mapping[str, object] | None = None,
        body: object = None,
        hosts: Collection[str] | None = None,
        max_bytes: int = MAX_RESPONSE_BYTES,
    ) -> Reply:
        """Sends a request and reads its response, or raises `CallFailed`, also for an error status.

        With `hosts`, neither the request nor a redirect may go to any other host.
        """
        import aiohttp

        try:
            host = host_of(_http_url(url))
        except ValueError as error:
            raise CallFailed(f"Cannot use that address: {error}.") from None
        mask = Mask.of_request(url, headers or {})
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),  # the tool's semaphore is the limit
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(sock_connect=30),
                trust_env=True,
            )
        payload = aiohttp.BytesPayload(to_json(body), content_type="application/json")
        try:
            async with self._session.request(
                method,
                url,
                headers=headers,
                params=_query_pairs(query or {}),
                data=None if body is None else payload,
                middlewares=() if hosts is None else (partial(stay_within, hosts),),
            ) as response:
                content = await _read(response, max_bytes + 1)
        except aiohttp.TooManyRedirects:
            raise CallFailed(f"{host} redirects too many times.") from None
        except (aiohttp.ClientError, ValueError) as error:
            reason = error.message if isinstance(error, aiohttp.ClientResponseError) else error
            raise CallFailed(mask(f"The request to {host} failed: {reason}")) from None
        text = _decode(content, response)
        if response.status >= 400:
            raise CallFailed(f"{host} answered HTTP {response.status}: {mask(text)[:1000]}")
        if len(content) > max_bytes:
            raise CallFailed(f"The response from {host} is over the limit of {max_bytes:,} bytes.")
        return Reply(response.status, {str(k): v for k, v in response.headers.items()}, text)

    async def aclose(self) -> None:
        """Closes its connections."""
        session, self._session = self._session, None
        if session is not None:
            await session.close()


async def stay_within(
    hosts: Collection[str], request: "aiohttp.ClientRequest", send: "aiohttp.ClientHandlerType"
) -> "aiohttp.ClientResponse":
    """An aiohttp middleware that refuses any request, or redirect, to a host that is not listed."""
    host, port = request.url.host, request.url.port
    if host not in hosts and f"{host}:{port}" not in hosts:
        raise CallFailed(f"{host}:{port} is not allowed. This tool may reach: {', '.join(hosts)}.")
    return await send(request)


async def _read(response: "aiohttp.ClientResponse", limit: int) -> bytes:
    content = bytearray()
    while len(content) < limit and (chunk := await response.content.read(limit - len(content))):
        content += chunk
    return bytes(content)


def _decode(content: bytes, response: "aiohttp.ClientResponse") -> str:
    return content.decode(response.get_encoding() if response.charset else "utf-8-sig", "replace")


def _query_pairs(query: Mapping[str, object]) -> list[tuple[str, str]]:
    """A list repeats its name, None is left out, and what is not text goes as JSON."""
    return [
        (name, item if isinstance(item, str) else to_json(item).decode().strip('"'))
        for name, value in query.items()
        for item in (value if isinstance(value, list | tuple) else [value])
        if item is not None
    ]

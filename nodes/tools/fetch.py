"""One HTTP request on a tool's behalf: bounded, and with errors that show no credentials."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator

from oxygraph.errors import CallFailed, OutcomeUnknown
from oxygraph.nodes.network.reach import Reach
from oxygraph.nodes.tools.secrets import PLAIN_HEADERS, Mask
from oxygraph.support.codec import to_json

if TYPE_CHECKING:
    import aiohttp

MAX_RESPONSE_BYTES = 2**20
READING_METHODS = ("GET", "HEAD", "OPTIONS")
_UPGRADE = (("http", 80), ("https", 443))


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
        # A connection that one reach has allowed must not serve another.
        self._sessions: dict[Reach | None, aiohttp.ClientSession] = {}

    async def fetch(
        self,
        method: str,
        url: str,
        *,
        headers: Mapping[str, str] | None = None,
        query: Mapping[str, object] | None = None,
        body: object = None,
        reach: Reach | None = None,
        is_bound: bool = False,
        max_bytes: int = MAX_RESPONSE_BYTES,
    ) -> Reply:
        """Sends a request and reads its response, or raises `CallFailed`, also for an error status.

        Neither the request nor a redirect leaves `reach`. The headers go only to the URL's own
        server: a redirect to another is followed without them, or refused if `is_bound`.
        """
        import aiohttp

        from oxygraph.nodes.network.sessions import checks, open_session

        try:
            host = host_of(_http_url(url))
        except ValueError as error:
            raise CallFailed(f"Cannot use that address: {error}.") from None
        mask = Mask.of_request(url, headers or {})
        if reach not in self._sessions:
            timeout = aiohttp.ClientTimeout(sock_connect=30)
            self._sessions[reach] = open_session(reach, timeout=timeout)
        private = [name for name in headers or () if name.lower() not in PLAIN_HEADERS]
        payload = aiohttp.BytesPayload(to_json(body), content_type="application/json")
        try:
            async with self._sessions[reach].request(
                method,
                url,
                headers=headers,
                params=_query_pairs(query or {}),
                data=None if body is None else payload,
                middlewares=(partial(_keep_at_home, url, private, is_bound), *checks(reach)),
            ) as response:
                content = await _read(response, max_bytes + 1)
        except aiohttp.TooManyRedirects:
            raise CallFailed(f"{host} redirects too many times.") from None
        except (aiohttp.ClientError, ValueError) as error:
            reason = error.message if isinstance(error, aiohttp.ClientResponseError) else error
            unconnected = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)
            was_sent = not isinstance(error, (ValueError, *unconnected))
            failure = OutcomeUnknown if was_sent and method not in READING_METHODS else CallFailed
            raise failure(mask(f"The request to {host} failed: {reason}")) from None
        text = _decode(content, response)
        if response.status >= 400:
            raise CallFailed(f"{host} answered HTTP {response.status}: {mask(text)[:1000]}")
        if len(content) > max_bytes:
            raise CallFailed(f"The response from {host} is over the limit of {max_bytes:,} bytes.")
        return Reply(response.status, {str(k): v for k, v in response.headers.items()}, text)

    async def aclose(self) -> None:
        """Closes its connections."""
        while self._sessions:
            await self._sessions.popitem()[1].close()


async def _keep_at_home(
    home: str,
    headers: list[str],
    is_bound: bool,
    request: "aiohttp.ClientRequest",
    send: "aiohttp.ClientHandlerType",
) -> "aiohttp.ClientResponse":
    """An aiohttp middleware that keeps headers from another host, another port and plain HTTP."""
    from yarl import URL

    first, url = URL(home), request.url
    was, now = (first.scheme, first.port), (url.scheme, url.port)
    if url.raw_host != first.raw_host or (was != now and (was, now) != _UPGRADE):
        if is_bound:
            raise CallFailed(
                f"A redirect to {url.origin()} is not allowed, since the tool's headers are only "
                f"for {first.origin()}."
            )
        for name in headers:
            request.headers.popall(name, None)
        request.headers["Host"] = url.host_port_subcomponent or ""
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

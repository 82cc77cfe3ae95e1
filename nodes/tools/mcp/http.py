"""Reaches an MCP server over HTTP, so that one refused request does not end the session.

Left to itself, the MCP SDK raises a POST's HTTP error in the task group that all of a session's
calls share. Only this module imports langchain-mcp-adapters, and only this package httpx: the SDK
takes no other client, and brings that one along.
"""

import asyncio
import re
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Any, Literal

import httpx
import orjson
from langchain_mcp_adapters.sessions import create_session
from mcp import ClientSession, ErrorData, McpError

from oxygraph.errors import CallFailed
from oxygraph.nodes.llms.errors import retry_after_in
from oxygraph.nodes.network.proxies import proxy_for
from oxygraph.nodes.tools.fetch import host_of
from oxygraph.nodes.tools.mcp.offer import NotSignedIn
from oxygraph.nodes.tools.mcp.revisions import revision_error
from oxygraph.nodes.tools.mcp.signing_in import SigningIn
from oxygraph.nodes.tools.mcp.transport import Listener, Refusal, first_error
from oxygraph.nodes.tools.secrets import Mask
from oxygraph.storage.documents import Documents

_NEEDED = ("notifications/initialized", "tools/list")  # a session is of no use without these
_CHALLENGE = re.compile(r'(?:error_description|error)="([^"]+)"')
_ADVICE = "oxygraph.advice"  # in the extensions of a response that stands for a failed sign-in


class Http:
    """Reaches an MCP server over SSE or streamable HTTP."""

    def __init__(
        self,
        kind: Literal["sse", "streamable_http"],
        url: str,
        headers: dict[str, str],
        auth: httpx.Auth | None,
        refreshes: Documents | None,
    ) -> None:
        self.mask = Mask.of_request(url, headers)
        self.tokens = Mask.of_credentials(headers)
        self.links_questions = kind == "streamable_http"
        self._kind, self._url, self._headers = kind, url, headers
        self._auth = SigningIn(auth, self.mask, self.tokens, refreshes) if auth else None

    @asynccontextmanager
    async def open(self, listener: Listener) -> AsyncIterator[ClientSession]:
        """Yields a session. An HTTP error that ends it is raised without its URL."""

        def client(**_: object) -> httpx.AsyncClient:
            return _SessionClient(
                listener,
                is_sse=self._kind == "sse",
                auth=self._auth,
                headers=httpx.Headers(self._headers, encoding="utf-8"),
                timeout=httpx.Timeout(30, read=None),  # each call has its tool's timeout
                transport=httpx.AsyncHTTPTransport(
                    proxy=proxy_for(self._url, speaks_socks=True),
                    limits=httpx.Limits(max_connections=None),
                    verify=_certificates(),
                ),
            )

        connection: Any = {"transport": self._kind, "url": self._url}
        connection["session_kwargs"] = listener.session_options
        try:
            async with create_session(connection | {"httpx_client_factory": client}) as session:
                yield session
        except Exception as error:
            if isinstance(cause := first_error(error), httpx.HTTPStatusError):
                raise _refusal(cause.response).error() from None
            raise

    def explain(self, reason: str) -> str:
        """Adds the server's host to an error's text."""
        return f"{reason} Its server is {host_of(self._url)}."


class _SessionClient(httpx.AsyncClient):
    """Reports a refused call to the session, and shows the SDK an accepted one in its place."""

    def __init__(self, listener: Listener, is_sse: bool, **options: Any) -> None:
        super().__init__(**options)
        self._listener = listener
        self._is_sse = is_sse

    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        if request.method == "DELETE":  # a silent server must not hold up the session's closing
            request.extensions["timeout"] = httpx.Timeout(1).as_dict()
        try:
            response = await super().send(request, **options)
        except NotSignedIn as error:
            if request.method != "POST":
                raise
            response = httpx.Response(401, request=request, extensions={_ADVICE: str(error)})
        if request.method != "POST":
            return response
        if response.is_error and "action" in orjson.loads(request.content).get("result", ()):
            return await self._after_refused_answer(request, response, options)
        if response.is_error and orjson.loads(request.content).get("method") == "initialize":
            return await self._after_refused_start(request, response, options)
        # A 404 says that the server has forgotten the session, which concerns every call.
        if response.is_error and response.status_code != httpx.codes.NOT_FOUND:
            response = await self._after_refusal(request, response, options)
        # The SDK only logs these two failures, and the call would wait for its timeout.
        if self._is_sse and response.is_error:
            self._listener.on_loss(CallFailed(f"HTTP {response.status_code}"))
        elif isinstance(response.stream, httpx.AsyncByteStream):
            response.stream = _WatchedStream(response.stream, request, self._listener)
        return response

    async def _after_refusal(
        self, request: httpx.Request, response: httpx.Response, options: dict[str, Any]
    ) -> httpx.Response:
        message = orjson.loads(request.content)
        method = message.get("method")
        if method in _NEEDED:
            response = await self._retried(request, response, options)
            if not response.is_error or response.status_code == httpx.codes.NOT_FOUND:
                return response
            self._listener.on_loss(_refusal(response).error())
        elif method and "id" in message:  # the calling task retries it, so a timeout can stop that
            self._listener.on_refusal(message["id"], _refusal(response))
        await response.aclose()
        return httpx.Response(httpx.codes.ACCEPTED, request=request)

    async def _after_refused_start(
        self, request: httpx.Request, response: httpx.Response, options: dict[str, Any]
    ) -> httpx.Response:
        """Ends the session, with what the server has against this client's revision, if that."""
        response = await self._retried(request, response, options)
        if response.is_error:
            error = _refusal(response).error()
            with suppress(ValueError, LookupError, TypeError, httpx.HTTPError):
                said = ErrorData.model_validate(orjson.loads(await response.aread())["error"])
                error = revision_error(McpError(said)) or error
            self._listener.on_loss(error)
        return response

    async def _after_refused_answer(
        self, request: httpx.Request, response: httpx.Response, options: dict[str, Any]
    ) -> httpx.Response:
        """Ends the session, in which the call that has asked would otherwise wait for ever."""
        response = await self._retried(request, response, options)
        await response.aclose()
        if response.is_error:
            self._listener.on_loss(CallFailed(f"An answer was refused with {_refusal(response)}"))
        return httpx.Response(httpx.codes.ACCEPTED, request=request)

    async def _retried(
        self, request: httpx.Request, response: httpx.Response, options: dict[str, Any]
    ) -> httpx.Response:
        refusals = 0
        while (delay := _refusal(response).delay(refusals)) is not None:
            refusals += 1
            await response.aclose()
            await asyncio.sleep(delay)
            response = await super().send(request, **options)
        return response


class _WatchedStream(httpx.AsyncByteStream):
    """The reply to one request. The SDK tells neither that it broke, nor which questions it had."""

    def __init__(
        self, stream: httpx.AsyncByteStream, request: httpx.Request, listener: Listener
    ) -> None:
        self._stream, self._request, self._listener = stream, request, listener

    async def __aiter__(self) -> AsyncIterator[bytes]:
        begun: list[bytes] = []  # the pieces of a line that has not ended yet
        try:
            async for chunk in self._stream:
                *ends, rest = chunk.split(b"\n")
                for end in ends:
                    self._note_question(b"".join([*begun, end]))
                    begun.clear()
                begun.append(rest)
                yield chunk
        except httpx.TransportError as error:
            self._listener.on_loss(error)
            raise

    def _note_question(self, line: bytes) -> None:
        if line.startswith(b"data:") and b"elicitation" in line:
            with suppress(orjson.JSONDecodeError):
                match orjson.loads(line.removeprefix(b"data:")):
                    case {"method": "elicitation/create", "id": int(id) | str(id)}:
                        self._listener.on_link(id, orjson.loads(self._request.content).get("id"))

    async def aclose(self) -> None:
        await self._stream.aclose()


def _refusal(response: httpx.Response) -> Refusal:
    return Refusal(response.status_code, retry_after_in(response.headers), _advice(response))


def _advice(response: httpx.Response) -> str:
    """Says why a server has not let a request in, and what to do about it."""
    if response.status_code not in (httpx.codes.UNAUTHORIZED, httpx.codes.FORBIDDEN):
        return ""
    if _ADVICE in response.extensions:
        return str(response.extensions[_ADVICE])
    challenge = response.headers.get("www-authenticate", "")
    said = "".join(f" It says: {text[:200]}." for text in _CHALLENGE.findall(challenge)[-1:])
    if "authorization" in response.request.headers:
        return (
            f"The server did not accept the credentials that were sent.{said} Check that the token "
            "in `headers` or `auth` is for this server, has not expired, and has enough scopes."
        )
    fix = 'Give the client its key, as in headers={"Authorization": "Bearer ..."}, or an `auth`.'
    if "resource_metadata" in challenge:
        fix = "It uses OAuth: give the client auth=OAuthClientProvider(...), or a token in headers."
    return f"The server wants credentials, and no Authorization header was sent. {fix}"


@cache
def _certificates() -> ssl.SSLContext:
    """Loads the certificates once, since that takes longer than the rest of a short session."""
    return httpx.create_ssl_context()

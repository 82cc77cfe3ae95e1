"""`HttpLLM`: any OpenAI-compatible server, at the least cost per call and per token."""

from typing import Any

from pydantic import PrivateAttr

from oxygraph.nodes.llms.completions import CompletionReader
from oxygraph.nodes.llms.errors import refusal
from oxygraph.nodes.llms.exchange import Prompt, Reply
from oxygraph.nodes.llms.live import LiveText
from oxygraph.nodes.llms.pacing import READ_BUFFER_BYTES, Pacer
from oxygraph.nodes.llms.remote import RemoteLLM
from oxygraph.nodes.network.proxies import UnusableProxy, proxy_for
from oxygraph.support.codec import to_json

_CONNECT_SECONDS = 30
_MAX_ERROR_BYTES = 2**16


class HttpLLM(RemoteLLM):
    """A model behind any OpenAI-compatible API, Ollama or Gemini. It uses the least CPU."""

    _session: Any = PrivateAttr(None)
    _pacer: Pacer = PrivateAttr()

    async def cleanup(self) -> None:
        session, self._session = self._session, None
        if session is not None:
            await session.close()

    def _open(self) -> Any:
        import aiohttp

        # With trust_env, aiohttp would read the variables and .netrc in a thread on every call.
        try:
            proxy = proxy_for(self._url.geturl())
        except UnusableProxy as error:
            raise self._unreachable(error, transient=False) from None
        self._pacer = Pacer()  # like the session, it belongs to one event loop
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),  # the semaphore is the limit
            cookie_jar=aiohttp.DummyCookieJar(),  # callers share the session
            timeout=aiohttp.ClientTimeout(total=None, sock_connect=_CONNECT_SECONDS),
            proxy=proxy,
            read_bufsize=READ_BUFFER_BYTES,
        )
        return self._session

    async def _post(self, prompt: Prompt, headers: dict[str, str], live: LiveText) -> Reply:
        import aiohttp

        session = self._session or self._open()
        # Not the session's headers: aiohttp sends those to a proxy too, outside TLS.
        key = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        headers = {"Content-Type": "application/json"} | key | headers
        body = to_json(self._body(prompt))
        try:
            async with session.post(
                self._url.geturl(), data=body, headers=headers, allow_redirects=False
            ) as response:
                if response.status >= 300:
                    detail = bytearray()
                    while piece := await response.content.read(_MAX_ERROR_BYTES - len(detail)):
                        detail += piece
                    raise refusal(self.name, response.status, response.headers, bytes(detail))
                with self._pacer.reading(response) as pieces:
                    reader = CompletionReader(self.name, live.feed)
                    return await reader.read(pieces, response.content.at_eof)
        except aiohttp.ClientHttpProxyError as error:
            # The error's text has the proxy's URL and password.
            cause = ConnectionError(f"the proxy answered HTTP {error.status}")
            raise self._unreachable(cause, transient=error.status >= 500) from None
        except aiohttp.ClientError as error:
            is_lasting = isinstance(error, aiohttp.ClientSSLError | aiohttp.InvalidURL)
            raise self._unreachable(error, transient=not is_lasting) from None

"""`HttpLLM`: any OpenAI-compatible server, at the least cost per call and per token."""

import asyncio
import time
from collections.abc import AsyncIterator
from typing import Any
from urllib.request import getproxies, proxy_bypass

from pydantic import PrivateAttr

from oxygraph.codec import to_json
from oxygraph.nodes.llms.completions import CompletionReader
from oxygraph.nodes.llms.errors import refusal
from oxygraph.nodes.llms.exchange import Prompt, Reply
from oxygraph.nodes.llms.live import LiveText
from oxygraph.nodes.llms.remote import RemoteLLM

_CONNECT_SECONDS = 30
_MAX_ERROR_BYTES = 2**16
_UNDELAYED_READS = 32  # most tool calls end within these
_SMALL_READ_BYTES = 2048
_QUICK_SECONDS = 0.002
_BATCH_SECONDS = 0.01


class HttpLLM(RemoteLLM):
    """A model behind any OpenAI-compatible API, Ollama or Gemini. It uses the least CPU."""

    _session: Any = PrivateAttr(None)

    async def cleanup(self) -> None:
        session, self._session = self._session, None
        if session is not None:
            await session.close()

    def _open(self) -> Any:
        import aiohttp

        # With trust_env, aiohttp would read the variables and .netrc in a thread on every call.
        proxies = {} if proxy_bypass(self._url.netloc.rpartition("@")[2]) else getproxies()
        proxy = proxies.get(self._url.scheme) or proxies.get("all")
        headers = {"Content-Type": "application/json"}
        if self._key:
            headers["Authorization"] = f"Bearer {self._key}"
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),  # the semaphore is the limit
            cookie_jar=aiohttp.DummyCookieJar(),  # callers share the session
            timeout=aiohttp.ClientTimeout(total=None, sock_connect=_CONNECT_SECONDS),
            proxy=f"http://{proxy}" if proxy and "://" not in proxy else proxy,
            headers=headers,
        )
        return self._session

    async def _post(self, prompt: Prompt, headers: dict[str, str], live: LiveText) -> Reply:
        import aiohttp

        session = self._session or self._open()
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
                reader = CompletionReader(self.name, live.feed)
                return await reader.read(_in_batches(response))
        except aiohttp.ClientHttpProxyError as error:  # its text has the proxy's URL and password
            cause = ConnectionError(f"the proxy answered HTTP {error.status}")
            raise self._unreachable(cause, transient=error.status >= 500) from None
        except aiohttp.ClientError as error:
            is_lasting = isinstance(error, aiohttp.ClientSSLError | aiohttp.InvalidURL)
            raise self._unreachable(error, transient=not is_lasting) from None


async def _in_batches(response: Any) -> AsyncIterator[bytes]:
    """The body. A fast model's chunks gather in the socket, as waking for each costs the most."""
    quick_reads, asked = 0, 0.0
    while data := await response.content.readany():
        is_quick = len(data) < _SMALL_READ_BYTES and time.monotonic() - asked < _QUICK_SECONDS
        yield data
        quick_reads += is_quick
        # There is no connection once the whole body has arrived.
        transport = is_quick and response.connection and response.connection.transport
        if transport and quick_reads > _UNDELAYED_READS:
            transport.pause_reading()
            await asyncio.sleep(_BATCH_SECONDS)
            transport.resume_reading()
        asked = time.monotonic()

"""`OpenAILLM`: langchain-openai and the official SDK."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl

from pydantic import PrivateAttr, SecretStr

from oxygraph.nodes.llms.completions import CompletionReader
from oxygraph.nodes.llms.errors import ModelError, refusal
from oxygraph.nodes.llms.exchange import Prompt, Reply
from oxygraph.nodes.llms.langchain import ask_chat_model
from oxygraph.nodes.llms.live import LiveText
from oxygraph.nodes.llms.remote import ROUTE, RemoteLLM
from oxygraph.nodes.network.proxies import UnusableProxy

_SDK_OPTIONS = ("extra_query", "timeout")


class OpenAILLM(RemoteLLM):
    """A model behind an OpenAI-compatible API, called through langchain-openai and OpenAI's SDK."""

    use_responses_api: bool = False
    """Whether to use OpenAI's Responses API in place of Chat Completions."""

    _chat: Any = PrivateAttr(None)

    async def init(self) -> None:
        await super().init()
        self._chat = await asyncio.to_thread(self._chat_model)  # the import takes a second

    async def cleanup(self) -> None:
        chat, self._chat = self._chat, None
        if chat is not None:
            await chat.root_async_client.close()

    def _chat_model(self) -> object:
        from langchain_openai import ChatOpenAI
        from openai import DefaultAsyncHttpxClient, DefaultHttpxClient

        from oxygraph.nodes.network.transport import ProxyTransport

        return ChatOpenAI(
            model=self._model,
            base_url=self._url._replace(path=self._url.path.removesuffix(ROUTE), query="").geturl(),
            default_query=dict(parse_qsl(self._url.query)),
            # With no key the SDK would send OPENAI_API_KEY, to whichever server this is.
            api_key=SecretStr(self._key or "keyless"),
            max_retries=0,  # the lifecycle retries
            use_responses_api=self.use_responses_api,
            require_finish_signal=True,
            stream_chunk_timeout=None,
            # The default client is shared by the process, and outlives its event loop.
            http_async_client=DefaultAsyncHttpxClient(
                transport=ProxyTransport(), follow_redirects=False
            ),
            # This one is never used, but the default one fails on a proxy that it does not know.
            http_client=DefaultHttpxClient(trust_env=False),
            openai_proxy=None,
        )

    async def _post(self, prompt: Prompt, headers: dict[str, str], live: LiveText) -> Reply:
        params = dict(prompt.params)
        headers = headers | params.pop("extra_headers", {})
        if self.use_responses_api:
            asked = replace(prompt, params=params | {"extra_headers": headers})
            return await ask_chat_model(self.name, self._chat, asked, live)
        options = {key: params.pop(key) for key in _SDK_OPTIONS if key in params}
        body = self._body(replace(prompt, params=params))
        return await self._complete(body, options | {"extra_headers": headers}, live)

    async def _complete(
        self, body: dict[str, Any], options: Mapping[str, object], live: LiveText
    ) -> Reply:
        """Reads the bytes of the chat model's client: its own chunks drop `reasoning_content`."""
        import httpx2
        import openai

        named = {key: body.pop(key) for key in ("model", "messages", "stream") if key in body}
        create = self._chat.async_client.with_streaming_response.create
        try:
            async with create(**named, extra_body=body, **options) as response:
                return await CompletionReader(self.name, live.feed).read(response.iter_bytes())
        except openai.APIStatusError as error:
            sent = error.response
            raise refusal(self.name, sent.status_code, sent.headers, sent.content) from None
        except (openai.APIConnectionError, httpx2.RequestError) as error:
            cause = error.__cause__ or error
            raise self._unreachable(cause, transient=not isinstance(cause, UnusableProxy)) from None
        except openai.OpenAIError as error:
            raise ModelError(f"The model {self.name!r} failed: {error}") from None

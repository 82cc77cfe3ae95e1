"""`LiteLLM`: any provider that the LiteLLM library knows."""

import asyncio
import os
from collections.abc import AsyncIterator
from importlib import import_module
from typing import Any

import orjson
from pydantic import Field

from oxygraph.errors import needs_extra
from oxygraph.nodes.llms.base import BaseLLM
from oxygraph.nodes.llms.completions import CompletionReader
from oxygraph.nodes.llms.endpoint import Server
from oxygraph.nodes.llms.errors import ModelError, refusal
from oxygraph.nodes.llms.exchange import Prompt, Reply
from oxygraph.nodes.llms.live import LiveText
from oxygraph.support.codec import to_json

_ALWAYS_GIVE_ENDINGS = {"anthropic", "bedrock", "gemini", "vertex_ai", "vertex_ai_beta"}


class LiteLLM(BaseLLM):
    """Calls `litellm.acompletion`, with `llm_params` as further arguments."""

    model_name: str
    """The provider and the model, such as "anthropic/claude-sonnet-4-5"."""
    api_key: str | None = Field(default=None, repr=False, exclude=True)
    """Without it, LiteLLM reads the provider's usual environment variable."""
    base_url: str | None = Field(default=None, repr=False)
    """The server, if it is not the provider's own."""
    drop_params: bool = True
    """Whether parameters that the provider does not take are left out."""

    async def init(self) -> None:
        # Without these, litellm downloads its lists of prices and of Anthropic's headers.
        for shipped_list in ("MODEL_COST_MAP", "ANTHROPIC_BETA_HEADERS"):
            os.environ.setdefault(f"LITELLM_LOCAL_{shipped_list}", "True")
        with needs_extra("litellm", "LiteLLM"):
            # This import takes seconds.
            litellm: Any = await asyncio.to_thread(import_module, "litellm")
        litellm.suppress_debug_info = True  # a banner on stdout for each error

    def _describe_server(self) -> Server:
        *prefix, model = self.model_name.split("/", 1)
        return Server(model, self.base_url or "", self.api_key or "", provider="".join(prefix))

    async def generate(self, prompt: Prompt, live: LiveText) -> Reply:
        litellm = import_module("litellm")
        reader = CompletionReader(self.name, live.feed)
        arguments = self._arguments(prompt)
        try:
            completion = await litellm.acompletion(**arguments)
            if not arguments["stream"]:
                reader.take(completion.model_dump(exclude_none=True))
                return reader.reply()
            reply = await reader.read(_as_events(completion))
        except tuple(litellm.LITELLM_EXCEPTION_TYPES) as error:
            headers = getattr(error, "litellm_response_headers", None) or {}
            # Its message may lack the provider's code, which is in the error that it has replaced.
            body = {"message": str(error), "code": getattr(error.__context__, "body", None)}
            failure = refusal(self.name, error.status_code, headers, to_json(body))
            raise failure.without([self.api_key or ""]) from None
        # LiteLLM reports `stop` for a reason that it does not know, and for a stream with none.
        received = completion.received_finish_reason or completion.intermittent_finish_reason
        if not received and completion.custom_llm_provider in _ALWAYS_GIVE_ENDINGS:
            raise ModelError.cut_off(self.name)
        if received and reply.finish_reason == "stop":
            reply.finish_reason = received
        return reply

    def _arguments(self, prompt: Prompt) -> dict[str, object]:
        arguments = {"model": self.model_name, "api_key": self.api_key, "api_base": self.base_url}
        own: dict[str, object] = {"stream": True, "max_retries": 0, "drop_params": self.drop_params}
        own |= arguments | prompt.params
        if own["stream"]:
            own.setdefault("stream_options", {"include_usage": True})
        # LiteLLM may change what it is given, and later rounds share these.
        own |= orjson.loads(to_json({"messages": prompt.messages, "tools": prompt.tools or None}))
        return {name: value for name, value in own.items() if value is not None}


async def _as_events(chunks: Any) -> AsyncIterator[bytes]:
    async for chunk in chunks:
        yield b"data: " + to_json(chunk.model_dump(exclude_none=True)) + b"\n\n"

"""What all models share: the request, the reply, streaming and the retry policy."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt

from oxygraph.codec import clean_text
from oxygraph.config import settings
from oxygraph.errors import CallFailed, ConfigError, InvalidRequest
from oxygraph.nodes.llms.live import LiveText, send_reasoning
from oxygraph.nodes.llms.media import Media, has_media
from oxygraph.nodes.llms.reasoning import split_reasoning
from oxygraph.nodes.oxy import Handler, Middleware, Oxy
from oxygraph.schemas import Message, OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.messages import ChatMessage

MAX_RETRY_DELAY = 60.0

_MESSAGE = (dict, Message)
_COMMON_PARAMS = {"temperature", "max_tokens", "top_p", "stop", "stream", "seed"}
_MAX_ERROR_LENGTH = 1000
_MIN_SECRET_LENGTH = 5  # masking a placeholder such as "x" would garble the message
_STATUS_HINTS = {401: " (check api_key)", 404: " (check base_url and model_name)"}


class ModelError(CallFailed):
    """A model could not answer. Only a transient fault is tried again."""

    def __init__(
        self, message: str, *, transient: bool = False, retry_after: float | None = None
    ) -> None:
        super().__init__(message)
        self.transient = transient
        self.retry_after = retry_after

    @classmethod
    def from_status(
        cls, name: str, status: int, detail: str, retry_after: float | None = None
    ) -> Self:
        hint = _STATUS_HINTS.get(status, "")
        return cls(
            f"The model {name!r} answered HTTP {status}{hint}: {detail or 'no message'}",
            transient=is_transient(status),
            retry_after=retry_after,
        )

    @classmethod
    def cut_off(cls, name: str) -> Self:
        return cls(f"The reply of the model {name!r} stopped before its end.", transient=True)

    def without(self, secrets: Iterable[str]) -> Self:
        """This error, shortened, with these texts masked: providers echo the keys they refuse."""
        message = str(self)
        for secret in sorted(secrets, key=len, reverse=True):
            if len(secret) >= _MIN_SECRET_LENGTH:
                message = message.replace(secret, "***")
        if len(message) > _MAX_ERROR_LENGTH:
            message = message[:_MAX_ERROR_LENGTH] + "…"
        return type(self)(message, transient=self.transient, retry_after=self.retry_after)


def is_transient(status: int) -> bool:
    return status in (408, 409, 425, 429) or (status >= 500 and status != 501)


def token_usage(asked: int, said: int, total: int = 0) -> dict[str, int]:
    return {"input_tokens": asked, "output_tokens": said, "total_tokens": total or asked + said}


@dataclass(slots=True)
class Prompt:
    """What a model is asked, in OpenAI's shapes."""

    messages: list[ChatMessage]
    tools: list[dict[str, Any]]
    params: dict[str, Any]
    request: OxyRequest


@dataclass(slots=True)
class Reply:
    """What a model said."""

    text: str = ""
    reasoning: str = ""
    # Each is {"id", "name", "arguments"}, with the arguments as the JSON text that was sent.
    tool_calls: list[dict[str, str]] = field(default_factory=list)
    finish_reason: str = "stop"
    # {"input_tokens", "output_tokens", "total_tokens"}, if the model counted.
    usage: dict[str, int] = field(default_factory=dict)


class BaseLLM(Oxy):
    """A model, called with `{"messages": [...]}`. A subclass implements `generate`."""

    category: str = "llm"
    semaphore: PositiveInt = Field(default_factory=lambda: settings.llm.semaphore)
    timeout: PositiveFloat = Field(default_factory=lambda: settings.llm.timeout)
    retries: int = Field(3, ge=0)

    llm_params: dict[str, Any] = Field(default_factory=dict)
    tool_calling: Literal["text", "native"] = "text"
    is_send_think: bool = True
    is_multimodal_supported: bool = False
    is_disable_system_prompt: bool = False

    # Whether a content part's URL goes to a provider, and is not fetched by this process.
    takes_urls: ClassVar[bool] = True

    def __init__(self, **fields: Any) -> None:
        for name in (fields.keys() & _COMMON_PARAMS) - type(self).model_fields.keys():
            if self.model_config.get("extra") == "forbid":
                raise ConfigError(
                    f"{type(self).__name__} {fields.get('name', '')!r} has no field {name!r}. "
                    f'Write llm_params={{"{name}": ...}}.'
                )
        super().__init__(**fields)

    async def generate(self, prompt: Prompt, live: LiveText) -> Reply:
        """Asks the model once, passing each piece of text to `live.feed` as it arrives."""
        raise NotImplementedError(f"{type(self).__name__} must implement generate or _execute.")

    async def _execute(self, oxy_request: OxyRequest) -> OxyResponse:
        prompt = self._prompt(oxy_request)
        async with LiveText(oxy_request, prompt.messages) as live:
            if has_media(prompt.messages):
                media = Media(oxy_request, self.is_multimodal_supported, self.takes_urls)
                prompt.messages = await media.fill_in(prompt.messages)
            reply = await self.generate(prompt, live)
            thought, text = split_reasoning(clean_text(reply.text))
            reasoning = clean_text(reply.reasoning) + thought
            if reasoning and self.is_send_think:
                send_reasoning(oxy_request, reasoning)
            await live.finish(text, reply.usage)
        extra: dict[str, Any] = {"usage": reply.usage, "finish_reason": reply.finish_reason}
        if reply.tool_calls:
            last = reply.tool_calls[-1]
            if reply.finish_reason == "length" and not last["arguments"].strip():
                last["arguments"] = "{"  # cut off, which must not read as a call with none
            extra["tool_calls"] = reply.tool_calls
        if reasoning:
            extra["reasoning"] = reasoning
        return OxyResponse(state=OxyState.COMPLETED, output=text, extra=extra)

    def guards(self) -> list[Middleware]:
        answers_by_itself = self.func_execute or type(self)._execute is not BaseLLM._execute
        return [self._without_reasoning] if answers_by_itself else []

    async def _without_reasoning(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        """For a model written in OxyGent's way, whose text has not come through `generate`."""
        response = await call_next(request)
        if isinstance(response.output, str) and "reasoning" not in response.extra:
            reasoning, response.output = split_reasoning(response.output)
            if reasoning:
                response.extra["reasoning"] = reasoning
                if self.is_send_think:
                    send_reasoning(request, reasoning)
        return response

    def _prompt(self, request: OxyRequest) -> Prompt:
        given = request.arguments.get("messages")
        if not isinstance(given, list) or not all(isinstance(m, _MESSAGE) for m in given):
            raise InvalidRequest(
                f'The model {self.name!r} takes {{"messages": [{{"role": ..., "content": ...}}]}}.'
            )
        messages = [m if isinstance(m, dict) else m.to_dict() for m in given]
        if self.is_disable_system_prompt:
            messages = _without_system_role(messages)
        defaults = settings.llm.model_extra or {}
        params = defaults | self.llm_params | (request.arguments.get("llm_params") or {})
        return Prompt(messages, request.arguments.get("tools") or [], params, request)

    def retry_delay(self, error: Exception, failures: int) -> float | None:
        if isinstance(error, ModelError) and error.transient:
            if error.retry_after is not None:
                return error.retry_after if error.retry_after <= MAX_RETRY_DELAY else None
        elif not isinstance(error, TimeoutError | ConnectionError):
            return None
        backoff: float = self.delay * 2 ** (failures - 1)
        return min(backoff, MAX_RETRY_DELAY) * random.uniform(0.5, 1)


def _without_system_role(messages: list[ChatMessage]) -> list[ChatMessage]:
    """Moves the system prompt to the head of the first other message."""
    system = "\n\n".join(m["content"] for m in messages if m.get("role") == "system")
    first, *rest = [m for m in messages if m.get("role") != "system"] or [{"role": "user"}]
    content = first.get("content") or ""
    if system and isinstance(content, list):
        content = [{"type": "text", "text": system}, *content]
    elif system:
        content = f"{system}\n\n{content}"
    return [first | {"content": content}, *rest]

"""What all models share: one attempt at a call, from the request to the response."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, cast

from pydantic import BaseModel, Field, PositiveFloat, PositiveInt

from oxygraph.config import settings
from oxygraph.errors import ConfigError, InvalidRequest
from oxygraph.nodes.llms import claude, schema_protocol
from oxygraph.nodes.llms.echo import with_own_echoes
from oxygraph.nodes.llms.endings import ending, ending_error
from oxygraph.nodes.llms.endpoint import Endpoint, Server
from oxygraph.nodes.llms.errors import ModelError
from oxygraph.nodes.llms.exchange import Prompt, Reply
from oxygraph.nodes.llms.fallback import fall_back
from oxygraph.nodes.llms.live import LiveText, send_reasoning, take_back
from oxygraph.nodes.llms.media import Media, has_media
from oxygraph.nodes.llms.media_fields import MediaFields
from oxygraph.nodes.llms.memo import Memo, Unchanging
from oxygraph.nodes.llms.prices import Price
from oxygraph.nodes.llms.reasoning import split_reasoning
from oxygraph.nodes.llms.shapes import in_strict_order, without_system_role
from oxygraph.nodes.llms.tool_specs import portable_tools, with_provider_tools
from oxygraph.nodes.llms.window import size_of, size_of_reply
from oxygraph.nodes.observing.usage import estimated_usage, token_usage, with_cache_lifetime
from oxygraph.nodes.oxy import Handler, Middleware, Oxy
from oxygraph.nodes.policies.sandbox import current_sandbox
from oxygraph.schemas import Message, OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.messages import ChatMessage
from oxygraph.support.codec import as_list, clean_text, to_text
from oxygraph.support.digests import digest
from oxygraph.support.documented import validated_as

__all__ = ["BaseLLM", "ModelError", "Prompt", "Reply", "token_usage"]

MAX_RETRY_DELAY = 60.0
_RATE_LIMIT_ATTEMPTS = 7  # waits that double from one second then outlast a limit per minute
_TRUSTED_WAITS = 2

_Shaped = tuple[list[ChatMessage], int, int]

_MESSAGE = (dict, Message)
_COMMON_PARAMS = {"temperature", "max_tokens", "top_p", "stop", "stream", "seed"}
_TOOL_PARAMS = ("tool_choice", "parallel_tool_calls")


def _default_attempts() -> int:
    return settings.oxy.retries if "retries" in settings.oxy.model_fields_set else 3


class BaseLLM(Oxy, MediaFields):
    """The base class of models. Call one with `{"messages": [...]}`; its output is the text.

    To write your own model, subclass this and implement `generate`.
    """

    category: str = "llm"
    semaphore: PositiveInt = Field(default_factory=lambda: settings.llm.semaphore)
    """How many calls of this model may run at once. The default is 16, from `Config`."""
    timeout: PositiveFloat = Field(default_factory=lambda: settings.llm.timeout)
    """How many seconds one attempt may take. The default is 300, from `Config`."""
    retries: int = Field(default_factory=_default_attempts, ge=0)
    """How many attempts a call gets, including the first. The default is 3.

    The wait between attempts starts at `delay` and doubles. Unless you set this field or
    `fallbacks`, a rate limit gets up to 7 attempts, over about a minute. A `LangChainLLM`'s model
    repeats failed requests by itself, so unless you set this field, only a rate limit or a reply
    that broke off is tried again.
    """

    llm_params: dict[str, Any] = Field(default_factory=dict)
    """Request parameters, such as `temperature`.

    They override those of `Config.set_llm_config`. A call's own `llm_params` argument overrides
    both.
    """
    tool_calling: Literal["text", "native", "schema"] = "text"
    """How the model calls tools.

    With `text` it writes calls as JSON in its reply. With `native` it uses the API's `tools`. With
    `schema` the server holds its reply to a JSON Schema, which suits small models.
    """
    context_window: PositiveInt | None = None
    """The most tokens that the model can read. If unset, it is learned from the first overflow."""
    fallbacks: list[str] = []
    """The names of other models to ask, in order, when this one has used up its attempts."""
    price: Annotated[Price | Mapping[str, float], validated_as(Price)] | None = None
    """US dollars for a million tokens: `{"input": ..., "output": ..., "cached": ...}`.

    The default is the model's list price, if one is known.
    """
    cache_prompts: bool | None = None
    """Whether prompts get the `cache_control` marks without which Claude caches nothing.

    By default they do if the model's name or provider is Anthropic's. Set it to True for Claude
    under another name, as behind a gateway.
    """
    is_send_think: bool = True
    """Whether the model's reasoning is sent as a `think` event."""
    is_disable_system_prompt: bool = False
    """Whether to move the system prompt into the first user message."""

    takes_urls: ClassVar[bool] = True
    """Whether a URL in a message is passed to the provider, and not fetched by this process."""

    if not TYPE_CHECKING:  # type checkers make the signature from the fields

        def __init__(self, **fields: Any) -> None:
            for name in (fields.keys() & _COMMON_PARAMS) - type(self).__pydantic_fields__.keys():
                if self.model_config.get("extra") == "forbid":
                    raise ConfigError(
                        f"{type(self).__name__} {fields.get('name', '')!r} has no field {name!r}. "
                        f'Write llm_params={{"{name}": ...}}.'
                    )
            super().__init__(**fields)

    # What a subclass implements

    async def generate(self, prompt: Prompt, live: LiveText) -> Reply:
        """Asks the model once, passing each piece of text to `live.feed` as it arrives."""
        raise NotImplementedError(f"{type(self).__name__} must implement generate or _execute.")

    def _describe_server(self) -> Server:
        return Server()

    # Start-up

    @cached_property
    def _learned(self) -> Endpoint:
        return Endpoint(self.name, self._describe_server(), self.context_window)

    @cached_property
    def _echo_signer(self) -> str:
        """Marks this model's echoes. After a deploy, its name may stand for another model."""
        server = self._learned.server
        return digest(self.name, server.host, server.model)[:12]

    def callee_names(self) -> dict[str, list[str]]:
        return {"fallbacks": self.fallbacks} | super().callee_names()

    def link(self, callees: dict[str, Oxy]) -> None:
        for name in self.fallbacks:
            if name not in callees or callees[name].category != "llm":
                raise ConfigError(f"fallbacks of {self.name!r} names {name!r}, which is no model.")
        for cached in ("_learned", "_echo_signer"):  # an earlier start may have had other settings
            vars(self).pop(cached, None)
        super().link(callees)

    def work_middleware(self) -> list[Middleware]:
        guards: list[Middleware] = [partial(fall_back, self.fallbacks)] if self.fallbacks else []
        answers_by_itself = self.func_execute or type(self)._execute is not BaseLLM._execute
        return [*guards, self._around_own_execute] if answers_by_itself else guards

    # One attempt

    async def _execute(self, oxy_request: OxyRequest) -> OxyResponse:
        prompt, size = self._prompt(oxy_request)
        is_held = bool(prompt.tools) and self.tool_calling == "schema"
        async with LiveText(oxy_request, prompt.messages, is_json=is_held) as live:
            if size is None:
                prompt = await self._reshaped(prompt, is_held)
                size = size_of(prompt.messages)
            files = prompt.files
            prompt.tools = prompt.tools and portable_tools(prompt.tools)
            size += size_of([], prompt.tools)
            if schema := oxy_request.arguments.get("output_schema"):
                prompt = schema_protocol.with_format(prompt, "answer", schema)
            has_our_schema = is_held or bool(schema)
            prompt = self._for_provider(with_provider_tools(prompt), has_our_schema)
            reply = await self._learned.ask(partial(self._send, live), prompt, size, has_our_schema)
            reply.finish_reason = ending(reply.finish_reason or "stop")
            usage = await self._billed(reply, prompt, size)
            thought, text = split_reasoning(clean_text(reply.text))
            text = clean_text(schema_protocol.unwrapped(text)) if is_held else text
            extra = self._response_extra(reply, usage, clean_text(reply.reasoning) + thought)
            if files:
                extra["files"] = files
            if "reasoning" in extra and self.is_send_think:
                send_reasoning(oxy_request, extra["reasoning"])
            if error := ending_error(self.name, reply.finish_reason, text, oxy_request):
                take_back(oxy_request)
                error.extra = {**error.extra, "usage": usage, "finish_reason": reply.finish_reason}
                raise error
            await live.finish(text, reply)
        return OxyResponse(state=OxyState.COMPLETED, output=text, extra=extra)

    def _for_provider(self, prompt: Prompt, has_our_schema: bool) -> Prompt:
        """Decides on the cache marks, and on whether the server gets our schema."""
        model = self._model_for(prompt.request.arguments)
        is_claude = claude.is_claude(model, self._learned.server.provider)
        prompt.marks_cache = is_claude if self.cache_prompts is None else self.cache_prompts
        may_be_closed = has_our_schema and (is_claude or prompt.marks_cache)
        if may_be_closed and claude.has_free_keys(prompt.params["response_format"]):
            prompt.params["response_format"] = None  # the prompt describes the schema too
        return prompt

    async def _send(self, live: LiveText, prompt: Prompt) -> Reply:
        marked = claude.with_cache_marks(prompt) if prompt.marks_cache else prompt
        return await self.generate(marked, live)

    def _prompt(self, request: OxyRequest) -> tuple[Prompt, int | None]:
        """Returns the prompt, and the size of its messages if they can be sent as they are."""
        given = request.arguments.get("messages")
        tools, params = request.arguments.get("tools") or [], self._merged_params(request.arguments)
        is_held = bool(tools) and self.tool_calling == "schema"
        if not params.get("tools") and (not tools or is_held):
            params = {key: value for key, value in params.items() if key not in _TOOL_PARAMS}
        is_reshaped = is_held or self.is_disable_system_prompt or self.is_convert_url_to_base64
        if isinstance(given, list) and not is_reshaped:
            signer = self._echo_signer
            if type(given) is Unchanging and (agent := request.frame.parent):
                messages, size, needs_more = agent.state(_ShapingMemos)[signer](given)
            else:
                messages, size, needs_more = _shaped(signer, given)
            if not needs_more:
                return Prompt(messages.copy(), tools, params, request), size
        if not isinstance(given, list) or not all(isinstance(m, _MESSAGE) for m in given):
            raise InvalidRequest(
                f'The model {self.name!r} takes {{"messages": [{{"role": ..., "content": ...}}]}}.'
            )
        messages = [m if isinstance(m, dict) else m.to_dict() for m in given]
        return Prompt(with_own_echoes(messages, self._echo_signer), tools, params, request), None

    def _merged_params(self, arguments: dict[str, Any]) -> dict[str, object]:
        defaults = settings.llm.model_extra or {}
        return defaults | self.llm_params | (arguments.get("llm_params") or {})

    async def _reshaped(self, prompt: Prompt, is_held: bool) -> Prompt:
        """Returns the prompt with its files, in a shape that every server takes."""
        if self.is_convert_url_to_base64 or has_media(prompt.messages):
            media = Media(prompt.request, self, self.takes_urls, self.described_server.host)
            if room := self._learned.window.room(prompt.params):
                media.size_room = room - size_of(prompt.messages, prompt.tools)
            prompt = replace(
                prompt, messages=await media.fill_in(prompt.messages), files=media.outcomes
            )
        if is_held:
            prompt = schema_protocol.held_to_schema(prompt)
        messages = in_strict_order(prompt.messages)
        if self.is_disable_system_prompt:
            messages = without_system_role(messages)
        return replace(prompt, messages=messages)

    async def _billed(self, reply: Reply, prompt: Prompt, size: int) -> dict[str, Any]:
        """Returns the reply's usage and cost. A missing count is estimated, so that limits hold."""
        if any(reply.usage.values()):
            usage = with_cache_lifetime(reply.usage, prompt.params, prompt.messages, prompt.tools)
        else:
            usage = estimated_usage(
                size, size_of_reply(reply.reasoning + reply.text, reply.tool_calls)
            )
        return usage | await self._cost(usage, prompt.request.arguments, reply.model)

    async def _usage_if_cut_off(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Returns the estimated cost of a prompt, which is due even if its reply is stopped."""
        size = size_of(_as_dicts(arguments.get("messages")), arguments.get("tools"))
        usage = estimated_usage(size, 0)
        return usage | await self._cost(usage, arguments)

    async def _cost(
        self, usage: dict[str, int], arguments: dict[str, Any], answered: str = ""
    ) -> dict[str, float]:
        """Returns `{"usd": ...}` if known. A list price beats `price` if another model is asked."""
        asked, price = self._model_for(arguments), cast(Price | None, self.price)
        usd = None
        if (prices := self._learned.prices) and not (price and asked == self._model_for({})):
            usd = await prices.usd(usage, answered, asked)
        if usd is None and price:
            usd = price.usd(usage)
        return {} if usd is None else {"usd": usd}

    def _model_for(self, arguments: dict[str, Any]) -> str:
        """The model that a call with these arguments asks for."""
        params: dict[str, Any] = self._merged_params(arguments)
        named = (params.get("extra_body") or {}).get("model") or params.get("model")
        return str(named or self._learned.server.model)

    def _response_extra(self, reply: Reply, usage: object, reasoning: str) -> dict[str, Any]:
        extra: dict[str, object] = {"usage": usage, "finish_reason": reply.finish_reason}
        if reply.tool_calls:
            last = reply.tool_calls[-1]
            if reply.finish_reason == "length" and not last["arguments"].strip():
                last["arguments"] = "{"  # cut off, which must not read as a call with none
            extra["tool_calls"] = reply.tool_calls
            if reply.echo:
                extra["echo"] = reply.echo | {"model": self._echo_signer}
        if reasoning:
            extra["reasoning"] = reasoning
        return extra

    async def _get_messages(self, oxy_request: OxyRequest) -> list[ChatMessage]:
        """Returns the messages as they are sent, with their files.

        A subclass's `_execute` uses it.
        """
        prompt, size = self._prompt(oxy_request)
        return [*(prompt if size is not None else await self._reshaped(prompt, False)).messages]

    def _build_payload(self, oxy_request: OxyRequest, payload: dict[str, Any]) -> dict[str, Any]:
        """Adds the configured parameters to a request's body. A subclass's `_execute` uses it."""
        payload.update(self._merged_params(oxy_request.arguments))
        return payload

    async def _around_own_execute(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        """Middleware for a model that overrides `_execute`, as in OxyGent, and not `generate`."""
        messages = request.arguments.get("messages")
        if isinstance(messages, list) and all(isinstance(m, dict) for m in messages):
            request.arguments["messages"] = with_own_echoes(messages, self._echo_signer)
        response = await call_next(request)
        if isinstance(response.output, str) and "reasoning" not in response.extra:
            reasoning, response.output = split_reasoning(response.output)
            if reasoning:
                response.extra["reasoning"] = reasoning
                if self.is_send_think:
                    send_reasoning(request, reasoning)
        if isinstance(usage := response.extra.get("usage"), BaseModel):  # OxyGent's TokenUsage
            usage = response.extra["usage"] = usage.model_dump(mode="json")
        if not usage and response.state is OxyState.COMPLETED:
            said = response.extra.get("reasoning", "") + to_text(response.output)
            usage = response.extra["usage"] = estimated_usage(
                size_of(_as_dicts(messages), request.arguments.get("tools")),
                size_of_reply(said, response.extra.get("tool_calls")),
            )
        if isinstance(usage, dict) and "usd" not in usage:
            usage |= await self._cost(usage, request.arguments)
        return response

    def attempts_after(self, error: Exception) -> int:
        is_chosen = "retries" in self.model_fields_set | settings.oxy.model_fields_set
        if is_chosen or self.fallbacks or not isinstance(error, ModelError) or error.status != 429:
            return self.retries
        waits_in_a_minute = math.ceil(MAX_RETRY_DELAY / (error.retry_after or 1))
        return max(self.retries, min(1 + waits_in_a_minute, _RATE_LIMIT_ATTEMPTS))

    def retry_delay(self, error: Exception, failures: int) -> float | None:
        backoff: float = min(self.delay * 2 ** (failures - 1), MAX_RETRY_DELAY)
        if isinstance(error, ModelError) and error.transient:
            if (stated := error.retry_after) is not None:
                # Short waits that keep failing must not use up the attempts within seconds.
                least = backoff if failures > _TRUSTED_WAITS else 0
                return max(stated, least) if stated <= MAX_RETRY_DELAY else None
        elif not isinstance(error, TimeoutError | ConnectionError):
            return None
        is_rate_limit = isinstance(error, ModelError) and error.status == 429
        jitter = random.uniform(1, 1.25) if is_rate_limit else random.uniform(0.5, 1)
        return backoff * jitter

    @property
    def described_server(self) -> Server:
        """The provider, address and model name, as far as they are known."""
        return self._learned.server

    # What an agent uses

    def has_price(self, arguments: dict[str, Any]) -> bool:
        """Returns whether the cost of a call with these arguments is known."""
        if (sandbox := current_sandbox.get()) and sandbox.is_offline:
            return True  # the model was not started, and the tape has each call's cost
        prices = self._learned.prices
        return bool(self.price or (prices and prices.has(self._model_for(arguments))))

    def room_for_prompt(self, arguments: dict[str, Any]) -> int | None:
        """Returns how many estimated tokens a prompt may have, or None if no limit is known."""
        return self._learned.window.room(self._merged_params(arguments))

    def can_never_read(self, size: int) -> bool:
        """Returns whether a prompt of this many estimated tokens exceeds `context_window`."""
        return self._learned.window.is_exceeded_by(size)


def _as_dicts(messages: object) -> list[ChatMessage]:
    return [m if isinstance(m, dict) else {"content": to_text(m)} for m in as_list(messages)]


def _shaped(signer: str, given: list[Any], is_whole: bool = True) -> _Shaped:
    """Returns the messages as they are sent, their size, and 1 if they need `_reshaped` instead."""
    if {*map(type, given)} - {dict} or has_media(given):
        return [], 0, 1
    messages = in_strict_order(with_own_echoes(given, signer), is_whole)
    return messages, size_of(messages), 0


class _ShapingMemos(dict[str, Memo[Any, _Shaped]]):
    """Caches `_shaped` over the rounds of one call of an agent, for each model by its signer."""

    def __missing__(self, signer: str) -> Memo[Any, _Shaped]:
        whole = partial(_shaped, signer)
        memo = self[signer] = Memo(whole, _precedes_a_reply, partial(whole, is_whole=False))
        return memo


def _precedes_a_reply(last: object, rest: Sequence[object]) -> bool:
    """Returns whether a prompt can be cut here without changing what `in_strict_order` does."""
    roles = [m.get("role") if type(m) is dict else None for m in (last, *rest)]
    return roles[0] != "assistant" == roles[1] and "system" not in roles

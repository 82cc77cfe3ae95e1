"""`LangChainLLM`: any LangChain chat model."""

from contextlib import aclosing
from typing import Any, Literal

from langchain_core.exceptions import ContextOverflowError, ModelRateLimitError
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, convert_to_messages
from langchain_core.messages.ai import add_ai_message_chunks, add_usage
from langchain_core.runnables import Runnable, RunnableBinding, RunnableConfig
from langgraph.errors import GraphBubbleUp
from pydantic import Field, SecretStr

from oxygraph.errors import ConfigError, describe
from oxygraph.nodes.llms import claude, ollama
from oxygraph.nodes.llms.anthropic_tap import counting_cache_writes
from oxygraph.nodes.llms.base import BaseLLM
from oxygraph.nodes.llms.completions import CompletionReader
from oxygraph.nodes.llms.endings import PAUSED, ending
from oxygraph.nodes.llms.endpoint import Server
from oxygraph.nodes.llms.errors import ContextOverflow, ModelError, failure_in_reply, refusal
from oxygraph.nodes.llms.exchange import Prompt, Reply
from oxygraph.nodes.llms.live import LiveText
from oxygraph.nodes.llms.native_calls import NativeCalls
from oxygraph.nodes.llms.openai_tap import tapped
from oxygraph.nodes.llms.tool_specs import joined_tools
from oxygraph.nodes.observing.usage import from_langchain, model_named_in
from oxygraph.support.codec import plain, to_json
from oxygraph.support.private_names import private_attribute
from oxygraph.support.tables import class_names

# The engine reports the call to callbacks itself. Raw tokens must not reach the `messages` stream.
_UNOBSERVED: RunnableConfig = {"callbacks": []}
_MODEL_FIELDS = ("model_name", "model", "model_id")
_URL_FIELDS = ("api_base", "openai_api_base", "azure_endpoint", "anthropic_api_url", "base_url")
_ENDING_KEYS = ("finish_reason", "stop_reason", "done_reason", "stopReason", "status")
_ALWAYS_GIVE_ENDINGS = {"anthropic", "openai"}  # other integrations may never give a reason
_BEDROCK_CONVERSE = "langchain_aws.ChatBedrockConverse"
_MAX_CONTINUATIONS = 10


class LangChainLLM(BaseLLM):
    """Any LangChain chat model as a model. `llm_params` are passed to it as keyword arguments."""

    model: Runnable = Field(repr=False, exclude=True)  # type: ignore[type-arg]
    """The LangChain chat model."""
    tool_calling: Literal["text", "native", "schema"] = "native"
    """How the model calls tools: `native`, `text` or `schema`, as for `BaseLLM`."""

    def _describe_server(self) -> Server:
        fields = vars(_unbound(self.model))
        model, url = (
            next((fields[name] for name in names if isinstance(fields.get(name), str)), "")
            for names in (_MODEL_FIELDS, _URL_FIELDS)
        )
        if "num_ctx" in fields:  # ChatOllama
            url = f"{(url or ollama.default_url()).rstrip('/')}/api/chat"
        provider = _provider_of(_unbound(self.model))
        model = vars(self.model).get("kwargs", {}).get("model", model)  # as `bind` sets it
        return Server(model, url, api=provider, provider=provider)

    def _for_provider(self, prompt: Prompt, has_our_schema: bool) -> Prompt:
        prompt = super()._for_provider(prompt, has_our_schema)
        if prompt.marks_cache and claude.has_cache_mark(_own_params(self.model)):
            prompt.marks_cache = False
        return prompt

    async def generate(self, prompt: Prompt, live: LiveText) -> Reply:
        try:
            return await ask_chat_model(self.name, self.model, prompt, live)
        except ModelError as error:
            fields = vars(_unbound(self.model)).values()
            keys = [field.get_secret_value() for field in fields if isinstance(field, SecretStr)]
            raise error.without(keys) from None

    def retry_delay(self, error: Exception, failures: int) -> float | None:
        """The model repeats failed requests itself, though too briefly for a rate limit."""
        is_left_to_us = isinstance(error, ModelError) and error.status in (200, 429)
        is_ours = is_left_to_us or "retries" in self.model_fields_set
        return super().retry_delay(error, failures) if is_ours else None


def _provider_of(model: Any) -> str:
    """LangChain tells a chat model's provider only in the parameters that it gives to tracers."""
    if "langchain_core.BaseChatModel" not in class_names(type(model)):
        return ""
    params = private_attribute(model, "_get_ls_params", "langchain-core")()
    return str(params.get("ls_provider", ""))


def _unbound(model: Any) -> Any:
    return _unbound(model.bound) if "bound" in vars(model) else model


def _own_params(model: Any) -> dict[str, Any]:
    """The request parameters that a model was made with, or that were bound to it."""
    fields = vars(model)
    if "bound" in fields:
        return _own_params(model.bound) | dict(fields.get("kwargs") or {})
    return dict(fields.get("model_kwargs") or {})


def _with_tools(name: str, model: Any, tools: list[dict[str, Any]]) -> Any:
    """Adds tools to a model. `bind_tools` alone would drop all that was bound to it before."""
    # It would also turn a provider's own tool, if it does not know it, into a function.
    functions = [tool for tool in tools if "function" in tool or "type" not in tool]
    others = [tool for tool in tools if tool not in functions]
    try:
        bound = model.bind_tools(functions)
    except (AttributeError, NotImplementedError):
        raise ConfigError(
            f'The model of {name!r} cannot bind tools. Pass tool_calling="text".'
        ) from None
    if not (isinstance(bound, RunnableBinding) and "tools" in bound.kwargs):
        return model.bind_tools(tools) if others else bound
    offered = joined_tools(_own_params(model).get("tools"), [*others, *bound.kwargs["tools"]])
    base = model if isinstance(model, RunnableBinding) else bound
    return base.bind(**{**bound.kwargs, "tools": offered})


async def ask_chat_model(name: str, model: Any, prompt: Prompt, live: LiveText) -> Reply:
    """Asks a LangChain chat model for one reply, and passes its text to `live` as it arrives."""
    params = dict(prompt.params)
    is_streamed = params.pop("stream", True)
    for refused in ("response_format", "stream_options"):
        if params.get(refused, 0) is None:
            del params[refused]
    wire = CompletionReader(name, lambda text: None)
    cache_writes: dict[str, int] = {}
    model = counting_cache_writes(tapped(model, prompt, wire.take), cache_writes)
    if prompt.marks_cache and _BEDROCK_CONVERSE in class_names(type(_unbound(model))):
        # It places the marks by itself. A release without this method would not take the option.
        private_attribute(_unbound(model), "_apply_cache_points", "langchain-aws")
        params |= claude.CACHE_MARK
    if prompt.tools:
        model = _with_tools(name, model, prompt.tools)
    elif params.get("tools"):
        params["tools"] = joined_tools(_own_params(model).get("tools"), params["tools"])
    parts: list[BaseMessage] = []
    try:
        messages = convert_to_messages(map(claude.marked_for_langchain, prompt.messages))
        for _ in range(1 + _MAX_CONTINUATIONS):
            asked = [*messages, *parts]
            if is_streamed:
                async with aclosing(model.astream(asked, _UNOBSERVED, **params)) as stream:
                    async for part in stream:
                        parts.append(part)
                        if text := part.text:
                            live.feed(str(text))
            else:
                parts.append(await model.ainvoke(asked, _UNOBSERVED, **params))
            if wire.has_read or _last_ending(parts) != PAUSED:
                break
            parts = [_paused_turn(parts)]
        else:
            raise ModelError(
                f"The model {name!r} paused {1 + _MAX_CONTINUATIONS} times in one reply. Limit how "
                "often it may use its provider's tools, as with max_uses."
            )
    except (GraphBubbleUp, ModelError):
        raise
    except Exception as error:
        raise _model_error(name, error, has_begun=bool(parts)) from None
    reply = _joined(parts)
    if "cache_write_tokens" in reply.usage:
        reply.usage |= cache_writes
    if wire.has_read:  # the model's own text and calls win: a subclass may have mended them
        sent = wire.reply()
        sent.text, sent.tool_calls = reply.text or sent.text, sent.tool_calls or reply.tool_calls
        sent.reasoning, sent.usage = sent.reasoning or reply.reasoning, sent.usage or reply.usage
        return sent
    providers = {part.response_metadata.get("model_provider") for part in parts}
    if is_streamed and not reply.finish_reason and providers & _ALWAYS_GIVE_ENDINGS:
        raise ModelError.cut_off(name)
    reply.finish_reason = reply.finish_reason or "stop"
    return reply


def _model_error(name: str, error: Exception, has_begun: bool) -> ModelError:
    status, body = getattr(error, "status_code", None), getattr(error, "body", None)
    if isinstance(error, ModelRateLimitError):
        status = status or 429
    if isinstance(status, int) and status != 200:
        headers = getattr(getattr(error, "response", None), "headers", {})
        found = refusal(name, status, headers, to_json(body or str(error)))
    elif body:
        found = failure_in_reply(name, body)
    else:
        is_passing = isinstance(error, ConnectionError | TimeoutError)
        found = ModelError(
            f"The model {name!r} failed: {describe(error)}",
            transient=getattr(error, "is_retryable", is_passing),
            status=200 if has_begun else None,
        ).or_overflow(str(error))
    if isinstance(error, ContextOverflowError) and not isinstance(found, ContextOverflow):
        return ContextOverflow(str(found))
    return found


def _joined(parts: list[BaseMessage]) -> Reply:
    """Adding chunks with `+` would parse the partial arguments again at each one."""
    reply = Reply(text="".join(part.text for part in parts), finish_reason=_last_ending(parts))
    reply.reasoning = "".join(map(_reasoning, parts))
    calls, usage = NativeCalls(), None
    for part in parts:
        if isinstance(part, AIMessageChunk):
            for chunk in part.tool_call_chunks:
                calls.add(chunk.get("index"), chunk.get("id"), chunk.get("name"), chunk.get("args"))
        elif isinstance(part, AIMessage):
            whole: list[Any] = [*part.tool_calls, *part.invalid_tool_calls]
            for index, call in enumerate(whole):
                calls.add(index, call.get("id"), call.get("name"), call.get("args"))
        if counted := getattr(part, "usage_metadata", None):
            usage = add_usage(usage, counted)
        reply.model = reply.model or model_named_in(part)
    if declined := "".join(map(_refusal, parts)):
        reply.text, reply.finish_reason = declined, "refusal"
    reply.tool_calls = calls.whole()
    if reply.tool_calls:
        reply.echo = _echo(parts)
    if usage:
        reply.usage = from_langchain(usage)
    return reply


def _paused_turn(parts: list[BaseMessage]) -> AIMessage:
    """The reply so far, which the model is sent to go on from. It has no finish reason yet."""
    messages, usage = _whole_messages(parts), None
    for message in messages:
        usage = add_usage(usage, getattr(message, "usage_metadata", None))
    about = messages[-1].response_metadata
    return AIMessage(
        [block for message in messages for block in _blocks_or_text(message)],
        response_metadata={key: value for key, value in about.items() if key not in _ENDING_KEYS},
        usage_metadata=usage,
    )


def _whole_messages(parts: list[BaseMessage]) -> list[BaseMessage]:
    """The paused turn, if any, and the message that the last request gave."""
    chunks = [part for part in parts if isinstance(part, AIMessageChunk)]
    whole = [part for part in parts if not isinstance(part, AIMessageChunk)]
    return [*whole, add_ai_message_chunks(*chunks)] if chunks else whole


def _blocks_or_text(message: BaseMessage) -> list[dict[str, Any]]:
    text = str(message.text)
    return _blocks(message) or ([{"type": "text", "text": text}] if text else [])


def _last_ending(parts: list[BaseMessage]) -> str:
    return next(filter(None, map(_ending_of, reversed(parts))), "")


def _ending_of(part: BaseMessage) -> str:
    about = part.response_metadata
    reasons = [(about.get("incomplete_details") or {}).get("reason"), *map(about.get, _ENDING_KEYS)]
    return next((ending(str(reason)) for reason in reasons if reason), "")


def _blocks(part: BaseMessage) -> list[dict[str, Any]]:
    return [b for b in part.content if isinstance(b, dict)] if type(part.content) is list else []


def _refusal(part: BaseMessage) -> str:
    in_blocks = "".join(block.get("refusal") or "" for block in _blocks(part))
    return in_blocks or str(part.additional_kwargs.get("refusal") or "")


def _reasoning(part: BaseMessage) -> str:
    if isinstance(part.content, str):
        return str(part.additional_kwargs.get("reasoning_content") or "")
    return "".join(b.get("reasoning", "") for b in part.content_blocks if b["type"] == "reasoning")


def _echo(parts: list[BaseMessage]) -> dict[str, object]:
    """What the integration keeps on its message, since it looks there for what to send back."""
    *paused, whole = _whole_messages(parts)
    own = whole.additional_kwargs
    fields = {key: own[key] for key in own.keys() - {"tool_calls", "function_call"} if own[key]}
    # These blocks are made again from the calls, whose ids and arguments may have been mended.
    blocks = [b for part in (*paused, whole) for b in _blocks(part) if b.get("type") != "tool_use"]
    if any(block.get("type") != "text" or "extras" in block for block in blocks):
        about = whole.response_metadata
        marks = {key: about[key] for key in ("model_provider", "output_version") if key in about}
        fields |= {"content": blocks, "response_metadata": marks}
    return {"fields": plain(fields)} if fields else {}

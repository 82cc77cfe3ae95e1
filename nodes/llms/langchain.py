"""`LangChainLLM`: any LangChain chat model."""

from contextlib import aclosing
from typing import Any, Literal

from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, convert_to_messages
from langchain_core.messages.ai import add_usage
from langchain_core.runnables import Runnable, RunnableConfig
from langgraph.errors import GraphBubbleUp
from pydantic import Field, SecretStr

from oxygraph.errors import ConfigError, describe
from oxygraph.nodes.llms.base import BaseLLM, ModelError, Prompt, Reply, token_usage
from oxygraph.nodes.llms.live import LiveText
from oxygraph.nodes.llms.native_calls import NativeCalls

# The engine reports the call to callbacks itself. Raw tokens must not reach the `messages` stream.
_UNOBSERVED: RunnableConfig = {"callbacks": []}


class LangChainLLM(BaseLLM):
    """Calls `model`, passing `llm_params` as keyword arguments."""

    model: Runnable = Field(repr=False, exclude=True)  # type: ignore[type-arg]
    tool_calling: Literal["text", "native"] = "native"
    retries: int = Field(1, ge=0)  # chat models retry by themselves

    async def generate(self, prompt: Prompt, live: LiveText) -> Reply:
        try:
            return await ask_chat_model(self.name, self.model, prompt, live)
        except ModelError as error:
            fields = vars(getattr(self.model, "bound", self.model)).values()
            keys = [field.get_secret_value() for field in fields if isinstance(field, SecretStr)]
            raise error.without(keys) from None


async def ask_chat_model(name: str, model: Any, prompt: Prompt, live: LiveText) -> Reply:
    params = dict(prompt.params)
    is_streamed = params.pop("stream", True)
    if prompt.tools:
        try:
            model = model.bind_tools(prompt.tools)
        except (AttributeError, NotImplementedError):
            raise ConfigError(
                f'The model of {name!r} cannot bind tools. Pass tool_calling="text".'
            ) from None
    parts: list[BaseMessage] = []
    try:
        messages = convert_to_messages(prompt.messages)
        if is_streamed:
            async with aclosing(model.astream(messages, _UNOBSERVED, **params)) as stream:
                async for part in stream:
                    parts.append(part)
                    if text := part.text:
                        live.feed(str(text))
        else:
            parts.append(await model.ainvoke(messages, _UNOBSERVED, **params))
    except GraphBubbleUp:
        raise
    except Exception as error:
        if isinstance(status := getattr(error, "status_code", None), int):
            raise ModelError.from_status(name, status, str(error)) from None
        is_passing = isinstance(error, ConnectionError | TimeoutError)
        raise ModelError(
            f"The model {name!r} failed: {describe(error)}",
            transient=getattr(error, "is_retryable", is_passing),
        ) from None
    return _joined(parts)


def _joined(parts: list[BaseMessage]) -> Reply:
    """Adding chunks with `+` would parse the partial arguments again at each one."""
    reply = Reply(text="".join(part.text for part in parts))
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
        ending = part.response_metadata
        if reason := ending.get("finish_reason") or ending.get("stop_reason"):
            reason = str(reason).lower()
            reply.finish_reason = "length" if reason == "max_tokens" else reason
    reply.tool_calls = calls.whole()
    if usage:
        reply.usage = token_usage(usage["input_tokens"], usage["output_tokens"])
    return reply


def _reasoning(part: BaseMessage) -> str:
    if isinstance(part.content, str):
        return str(part.additional_kwargs.get("reasoning_content") or "")
    return "".join(b.get("reasoning", "") for b in part.content_blocks if b["type"] == "reasoning")

"""Keeps what `ChatOpenAI` and its subclasses drop between LangChain's messages and the wire.

They lose reasoning and signatures in both directions, and offer no public hook. So three private
methods are wrapped, on a copy of the model made for one call.
"""

from collections.abc import Callable
from typing import Any

from langchain_core.runnables.base import RunnableBindingBase

from oxygraph.nodes.llms.claude import CACHE_CONTROL
from oxygraph.nodes.llms.echo import call_echo, message_echo
from oxygraph.nodes.llms.exchange import LENGTH_PARAMS, Prompt
from oxygraph.support.private_names import private_attribute
from oxygraph.support.tables import class_names

_WRAPPED = ("_get_request_payload", "_convert_chunk_to_generation_chunk", "_create_chat_result")


def tapped(model: Any, prompt: Prompt, on_chunk: Callable[[dict[str, Any]], None]) -> Any:
    """A copy of the model that passes on each raw chunk. Any other kind is returned as it is."""
    if isinstance(model, RunnableBindingBase):
        return model.model_copy(update={"bound": tapped(model.bound, prompt, on_chunk)})
    if "langchain_openai.BaseChatOpenAI" not in class_names(type(model)):
        return model
    own_payload, own_chunk, own_result = (
        private_attribute(model, name, "langchain-openai") for name in _WRAPPED
    )

    def payload(*args: Any, **params: Any) -> dict[str, Any]:
        body: dict[str, object] = own_payload(*args, **params)
        if "messages" in body:  # else it is for the Responses API, whose content is kept whole
            _restore(body, prompt, model.max_tokens)
            # By itself it asks for a stream's usage only at OpenAI's own address.
            is_open = model.stream_usage is None and "stream_options" not in prompt.params
            if body.get("stream") and is_open:
                body.setdefault("stream_options", {"include_usage": True})
            elif prompt.params.get("stream_options", 0) is None:
                body.pop("stream_options", None)
        return body

    def chunk(raw: dict[str, Any], *args: Any, **options: Any) -> Any:
        on_chunk(raw)
        return own_chunk(raw, *args, **options)

    def result(raw: Any, *args: Any, **options: Any) -> Any:
        on_chunk(raw if isinstance(raw, dict) else raw.model_dump(warnings=False))
        return own_result(raw, *args, **options)

    return model.model_copy(update=dict(zip(_WRAPPED, (payload, chunk, result), strict=True)))


def _restore(body: dict[str, Any], prompt: Prompt, own_max_tokens: int | None) -> None:
    if len(body["messages"]) == len(prompt.messages):
        for sent, given in zip(body["messages"], prompt.messages, strict=True):
            if CACHE_CONTROL in given:
                sent[CACHE_CONTROL] = given[CACHE_CONTROL]
            if calls := given.get("tool_calls"):
                sent |= message_echo(given)
                for sent_call, call in zip(sent["tool_calls"], calls, strict=False):
                    sent_call |= call_echo(call)
    # None marks the name that the server has refused.
    for refused, other in (LENGTH_PARAMS, LENGTH_PARAMS[::-1]):
        if prompt.params.get(refused, 0) is None:
            limit = body.pop(refused, None) or prompt.params.get(other) or own_max_tokens
            body |= {other: limit} if limit else {}
    if isinstance(body.get("response_format"), dict):  # else the SDK would insist on parsing it
        held = {"response_format": body.pop("response_format")}
        body["extra_body"] = held | (body.get("extra_body") or {})

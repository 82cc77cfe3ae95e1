"""Keeps the count of one-hour cache writes, which `ChatAnthropic` drops from a streamed reply.

Only the stream's first event has it, and there is no public hook. So a private method is wrapped,
on a copy of the model made for one call.
"""

from typing import Any

from langchain_core.runnables.base import RunnableBindingBase

from oxygraph.support.private_names import private_attribute
from oxygraph.support.tables import class_names

_WRAPPED = "_make_message_chunk_from_anthropic_event"


def counting_cache_writes(model: Any, counts: dict[str, int]) -> Any:
    """A copy of the model that adds that count to `counts`. Any other kind is returned as it is."""
    if isinstance(model, RunnableBindingBase):
        return model.model_copy(update={"bound": counting_cache_writes(model.bound, counts)})
    if "langchain_anthropic.ChatAnthropic" not in class_names(type(model)):
        return model
    own_chunk = private_attribute(model, _WRAPPED, "langchain-anthropic")

    def chunk(event: Any, **options: Any) -> Any:
        if event.type == "message_start":
            writes = getattr(event.message.usage, "cache_creation", None)
            if writes is not None:
                counts["cache_write_1h_tokens"] = writes.ephemeral_1h_input_tokens or 0
        return own_chunk(event, **options)

    return model.model_copy(update={_WRAPPED: chunk})

"""OxyGent's types that the engine has no use for, but programs build and read."""

from enum import Enum, StrEnum, auto
from typing import Any, Self
from uuid import uuid4

from pydantic import BaseModel, Field, NonNegativeInt, model_validator

from oxygraph.schemas.messages import ChatMessage, Message
from oxygraph.schemas.request import OxyResponse, output_text
from oxygraph.support.codec import to_text

__all__ = [
    "Color",
    "EstimationMethod",
    "ExecResult",
    "Memory",
    "Observation",
    "SSEMessage",
    "TokenUsage",
]


class Color(Enum):
    """A colour for `Config.set_log_color_…`, or for `extra={"color": ...}` of a log call."""

    DEFAULT = auto()
    BLACK = auto()
    RED = auto()
    GREEN = auto()
    YELLOW = auto()
    BLUE = auto()
    MAGENTA = auto()
    CYAN = auto()
    WHITE = auto()


class Memory(BaseModel):
    """Collects the messages for a direct call to a model."""

    messages: list[Message] = []
    """Oldest first."""
    max_messages: int = 50
    """About how many `to_dict_list` gives."""

    def add_message(self, message: Message) -> None:
        """Appends one."""
        self.add_messages([message])

    def add_messages(self, messages: list[Message]) -> None:
        """Appends several."""
        self.messages += messages

    def clear(self) -> None:
        """Forgets all."""
        self.messages = []

    def get_recent_messages(self, n: int) -> list[Message]:
        """The last `n`."""
        return self.messages[max(len(self.messages) - n, 0) :]

    def to_dict_list(self, short_memory_size: int | None = None) -> list[ChatMessage]:
        """The system message, the last `short_memory_size` exchanges, and the open question."""
        exchanges = self.max_messages // 2 if short_memory_size is None else short_memory_size
        kept = self.messages
        if len(kept) > 2 * (exchanges + 1):
            system = [first for first in kept[:1] if first.role == "system"]
            kept = system + self.get_recent_messages(2 * exchanges + 1)
        return [message.to_dict() for message in kept]


class ExecResult(BaseModel):
    """What one tool gave."""

    executor: str
    """The tool's name."""
    oxy_response: OxyResponse
    """How its call ended."""


class Observation(BaseModel):
    """The results of one round of tool calls."""

    exec_results: list[ExecResult] = []
    """In the order of the calls."""

    def add_exec_result(self, exec_result: ExecResult) -> None:
        """Appends one."""
        self.exec_results.append(exec_result)

    def to_str(self, is_prefix_included: bool = True) -> str:
        """The results as a `ReActAgent` shows them to its model."""
        form = "Tool [{}] execution result: {}" if is_prefix_included else "{1}"
        return "\n\n".join(
            form.format(result.executor, output_text(result.oxy_response.output))
            for result in self.exec_results
        )


class EstimationMethod(StrEnum):
    """Who counted the tokens: the provider, a tokenizer or a rule of thumb."""

    EXACT = "exact"
    TIKTOKEN = "tiktoken"
    APPROXIMATE = "approximate"


class TokenUsage(BaseModel):
    """OxyGent's record of a model call's tokens.

    A model's own `_execute` may put one in `extra["usage"]`, where it becomes a dict.
    """

    input_tokens: NonNegativeInt = 0
    """The prompt's."""
    output_tokens: NonNegativeInt = 0
    """The reply's."""
    total_tokens: NonNegativeInt = 0
    """By default, the sum of the two."""
    cached_input_tokens: NonNegativeInt = 0
    """Those of the prompt that were read from the provider's cache."""
    cache_creation_input_tokens: NonNegativeInt = 0
    """Those of the prompt that were written to it."""
    reasoning_tokens: NonNegativeInt = 0
    """Those of the reply that were reasoning."""
    model_name: str = ""
    """The provider's name for the model."""
    estimation_method: EstimationMethod = EstimationMethod.EXACT
    """Who counted."""

    @model_validator(mode="after")
    def _add_up(self) -> Self:
        self.total_tokens = self.total_tokens or self.input_tokens + self.output_tokens
        return self


class SSEMessage(BaseModel):
    """One frame, for a program's own event stream."""

    id: str = Field(default_factory=lambda: uuid4().hex)
    """What a client sends back as `Last-Event-ID`."""
    event: str = "message"
    """The frame's type."""
    data: Any = ""
    """Text, or a value to send as JSON."""
    retry: int = 3000
    """Milliseconds that a client waits before it connects again."""

    def to_sse(self) -> dict[str, Any]:
        """The frame as `EventSourceResponse` takes it."""
        return dict(self) | {"data": to_text(self.data)}

"""Chat messages, a parsed model reply, and the HTTP envelope."""

from enum import Enum
from typing import Any, Literal, Self

from pydantic import BaseModel

ChatMessage = dict[str, Any]
"""A message as OpenAI's API spells it: `{"role": ..., "content": ...}`."""


class LLMState(Enum):
    TOOL_CALL = "tool_call"
    ANSWER = "answer"
    ERROR_PARSE = "error_parse"
    ERROR_CALL = "error_call"


class LLMResponse(BaseModel):
    """What a parser made of a model's reply.

    For TOOL_CALL, `output` is `{"tool_name", "arguments"}` or a list of those. For ANSWER it is
    the answer, and for an error it is the text that goes back to the model.
    """

    state: LLMState
    output: Any
    ori_response: str = ""


class Message(BaseModel):
    """Builds chat messages for a direct call to a model."""

    role: Literal["system", "user", "assistant", "tool"]
    content: str | list[Any] | None = None
    tool_calls: list[dict[str, Any]] | None = None
    name: str | None = None
    tool_call_id: str | None = None

    @classmethod
    def system_message(cls, content: str) -> Self:
        return cls(role="system", content=content)

    @classmethod
    def user_message(cls, content: str | list[Any]) -> Self:
        return cls(role="user", content=content)

    @classmethod
    def assistant_message(cls, content: str | None = None) -> Self:
        return cls(role="assistant", content=content)

    @classmethod
    def tool_message(cls, content: str, name: str, tool_call_id: str) -> Self:
        return cls(role="tool", content=content, name=name, tool_call_id=tool_call_id)

    @classmethod
    def dict_list_to_messages(cls, messages: list[ChatMessage]) -> list[Self]:
        return [cls(**message) for message in messages]

    @classmethod
    def from_tool_calls(cls, tool_calls: list[Any], content: str = "", **fields: Any) -> Self:
        """An assistant's message with the calls that OpenAI's SDK has returned."""
        calls = [{"type": "function"} | call.model_dump(exclude_none=True) for call in tool_calls]
        return cls(role="assistant", content=content, tool_calls=calls, **fields)

    def __add__(self, other: "Message | list[Message]") -> "list[Message]":
        return [self, other] if isinstance(other, Message) else [self] + other  # noqa: RUF005

    def __radd__(self, other: "list[Message]") -> "list[Message]":
        return other + [self]  # noqa: RUF005

    def to_dict(self) -> ChatMessage:
        return self.model_dump(exclude_none=True)


class WebResponse(BaseModel):
    """The envelope of the chat routes."""

    code: int = 200
    message: str = "SUCCESS"
    data: Any = {}

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump()


def joined_text(query: Any) -> Any:
    """Content parts that are all text, as one string. Any other query stays as it is."""
    is_all_text = isinstance(query, list) and all(
        isinstance(part, dict) and part.get("type") == "text" and isinstance(part.get("text"), str)
        for part in query
    )
    return "\n".join(part["text"] for part in query) if is_all_text and query else query

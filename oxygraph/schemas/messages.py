"""Chat messages, a parsed model reply, and the HTTP envelope."""

from enum import Enum
from typing import Any, Literal, Self

from pydantic import BaseModel

from oxygraph.support.documented import Documented

ChatMessage = dict[str, Any]
"""A message as OpenAI's API spells it: `{"role": ..., "content": ...}`."""

Turn = list[ChatMessage]
"""One exchange in an agent's memory: a query, the steps that were taken, and the answer."""


class LLMState(Enum):
    """What a model's reply turned out to be."""

    TOOL_CALL = "tool_call"
    """One or more calls."""
    ANSWER = "answer"
    """The answer."""
    ERROR_PARSE = "error_parse"
    """A reply that could not be read."""
    ERROR_CALL = "error_call"
    """A call that cannot be made."""


class LLMResponse(Documented, BaseModel):
    """What a parser has read from a model's reply."""

    state: LLMState
    """Whether the reply is a call, an answer or a mistake."""
    output: Any
    """For a call, `{"tool_name", "arguments"}` or a list of those. For an answer, the answer.

    For a mistake, it is the text that goes back to the model.
    """
    ori_response: str = ""
    """The reply as the model wrote it."""


class Message(Documented, BaseModel):
    """A chat message, for a direct call to a model."""

    role: Literal["system", "user", "assistant", "tool"]
    """Who speaks."""
    content: str | list[Any] | None = None
    """The text, or a list of content parts."""
    tool_calls: list[dict[str, Any]] | None = None
    """The calls that an assistant's message makes."""
    name: str | None = None
    """In a tool's message, the tool's name."""
    tool_call_id: str | None = None
    """In a tool's message, the id of the call that it answers."""

    @classmethod
    def system_message(cls, content: str) -> Self:
        """Makes a system prompt."""
        return cls(role="system", content=content)

    @classmethod
    def user_message(cls, content: str | list[Any]) -> Self:
        """Makes a user's message."""
        return cls(role="user", content=content)

    @classmethod
    def assistant_message(cls, content: str | None = None) -> Self:
        """Makes a model's message."""
        return cls(role="assistant", content=content)

    @classmethod
    def tool_message(cls, content: str, name: str, tool_call_id: str) -> Self:
        """Makes a tool's result."""
        return cls(role="tool", content=content, name=name, tool_call_id=tool_call_id)

    @classmethod
    def dict_list_to_messages(cls, messages: list[ChatMessage]) -> list[Self]:
        """Makes messages from dicts in OpenAI's format."""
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
        """Returns the message in OpenAI's format."""
        return self.model_dump(exclude_none=True)


class WebResponse(Documented, BaseModel):
    """The body of a reply from the chat routes."""

    code: int = 200
    """The status, as an HTTP code."""
    message: str = "SUCCESS"
    """`SUCCESS`, or what went wrong."""
    data: Any = {}
    """The result."""

    def to_dict(self) -> dict[str, Any]:
        """Returns the body as a dict."""
        return self.model_dump()


def joined_text(query: Any) -> Any:
    """Content parts that are all text, as one string. Any other query stays as it is."""
    is_all_text = isinstance(query, list) and all(
        isinstance(part, dict) and part.get("type") == "text" and isinstance(part.get("text"), str)
        for part in query
    )
    return "\n".join(part["text"] for part in query) if is_all_text and query else query

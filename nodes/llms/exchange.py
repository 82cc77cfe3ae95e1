"""What a model is asked, and what it says."""

from dataclasses import dataclass, field
from typing import Any

from oxygraph.schemas import OxyRequest
from oxygraph.schemas.messages import ChatMessage

LENGTH_PARAMS = ("max_tokens", "max_completion_tokens")
"""The two names under which a request limits the length of its reply."""


@dataclass(slots=True)
class Prompt:
    """What a model is asked, in the format of OpenAI's Chat Completions API."""

    messages: list[ChatMessage]
    """The conversation so far."""
    tools: list[dict[str, Any]]
    """The tools to offer natively. It is empty unless `tool_calling` is `native`."""
    params: dict[str, Any]
    """Request parameters, such as `temperature`."""
    request: OxyRequest
    """The request of this call."""
    files: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By name, what is missing of each attachment in the messages, if anything."""
    marks_cache: bool = False
    """Whether the messages get Claude's `cache_control` marks as they are sent."""


@dataclass(slots=True)
class Reply:
    """What a model said."""

    text: str = ""
    """The reply's text."""
    reasoning: str = ""
    """The model's reasoning, if the provider gives it apart from the text."""
    tool_calls: list[dict[str, str]] = field(default_factory=list)
    """Each is `{"id", "name", "arguments"}`, with the arguments as the JSON text that was sent."""
    finish_reason: str = "stop"
    """Why it ended: `stop`, `tool_calls`, or `length` if it was cut.

    `content_filter` and `refusal` fail the call. After an unknown reason it is tried again.
    """
    usage: dict[str, int] = field(default_factory=dict)
    """The tokens, as `token_usage` gives them, if the model counted."""
    echo: dict[str, Any] = field(default_factory=dict)
    """What the provider wants back with these calls, such as its signed reasoning."""
    model: str = ""
    """The model that answered, if the server names it. The call is priced by it."""
    fingerprint: str = ""
    """The server's `system_fingerprint`."""

"""What a model is asked, and what it says."""

from dataclasses import dataclass, field
from typing import Any

from oxygraph.schemas import OxyRequest
from oxygraph.schemas.messages import ChatMessage

_CUT = ("max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded")
_FILTERED = ("safety", "recitation", "prohibited_content", "blocklist", "spii", "sensitive")
_ENDINGS = {
    **dict.fromkeys((*_CUT, "incomplete"), "length"),
    **dict.fromkeys((*_FILTERED, "content_filtered", "guardrail_intervened"), "content_filter"),
    "completed": "stop",
}


def ending(reason: str) -> str:
    """A provider's finish reason, under OpenAI's name if it means a cut or filtered reply."""
    reason = reason.lower().partition(":")[0]  # Gemini adds the filter's name
    return _ENDINGS.get(reason, reason)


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
    """Why it ended. `length` means it was cut; `content_filter` and `refusal` fail the call."""
    usage: dict[str, int] = field(default_factory=dict)
    """The tokens, as `token_usage` gives them, if the model counted."""
    echo: dict[str, Any] = field(default_factory=dict)
    """What the provider wants back with these calls, such as its signed reasoning."""
    model: str = ""
    """The model that answered, if the server names it. The call is priced by it."""
    fingerprint: str = ""
    """The server's `system_fingerprint`."""

"""`Question`: one request of an agent to its model, before it is fitted to the window."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from oxygraph.nodes.context import Shown
from oxygraph.schemas.messages import ChatMessage


@dataclass(slots=True)
class Question:
    """What an agent wants to ask its model."""

    messages: list[ChatMessage]
    arguments: dict[str, Any]  # the model call's other arguments, such as `tools`
    shown: Shown  # which part of the reply is streamed to the user
    note: str = ""  # text to add after the prompt's last message
    may_call: bool = False  # whether the reply may hold tool calls
    may_answer: bool = False  # whether the reply may be the agent's answer, even if not streamed
    reminders: tuple[str, ...] = ()  # texts to add, each only if the fitted prompt lacks it
    offer_reader: Callable[[dict[str, Any]], dict[str, Any]] | None = None

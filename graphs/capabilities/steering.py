"""Steering: what the user says during a turn joins it before the model's next call."""

from collections.abc import Sequence
from dataclasses import dataclass

from langchain_core.messages import AnyMessage, HumanMessage

from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.protocols import is_steering, transcript
from oxygraph.graphs.state import STEERING, turn_steps
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.messages import ChatMessage


@dataclass
class Steering(Capability):
    """Adds the messages of `mas.steer` to the steps of the turn."""

    model: str

    async def interject(self, request: OxyRequest) -> list[AnyMessage]:
        return [
            HumanMessage(message.text, id=message.id, additional_kwargs={STEERING: True})
            for message in await request.frame.take_steering(self.model)
        ]


def steering_in(messages: Sequence[AnyMessage]) -> list[ChatMessage]:
    """Returns what the user has added to the turn in progress, for a prompt with no other steps."""
    return [*filter(is_steering, transcript(turn_steps(messages)))]

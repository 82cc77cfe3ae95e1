"""The types that programs pass around."""

from oxygraph.schemas.messages import LLMResponse, LLMState, Message, WebResponse
from oxygraph.schemas.request import OxyOutput, OxyRequest, OxyResponse, OxyState

__all__ = [
    "LLMResponse",
    "LLMState",
    "Message",
    "OxyOutput",
    "OxyRequest",
    "OxyResponse",
    "OxyState",
    "WebResponse",
]

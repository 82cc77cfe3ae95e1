"""The types that programs pass around."""

from typing import TYPE_CHECKING

from oxygraph.compat import names_from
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

if TYPE_CHECKING:
    from oxygraph.compat.schemas import Color as Color
    from oxygraph.compat.schemas import EstimationMethod as EstimationMethod
    from oxygraph.compat.schemas import ExecResult as ExecResult
    from oxygraph.compat.schemas import Memory as Memory
    from oxygraph.compat.schemas import Observation as Observation
    from oxygraph.compat.schemas import SSEMessage as SSEMessage
    from oxygraph.compat.schemas import TokenUsage as TokenUsage
else:
    _OXYGENT_ONLY = ("Color", "EstimationMethod", "ExecResult", "Memory", "Observation")
    __getattr__ = names_from("schemas", (*_OXYGENT_ONLY, "SSEMessage", "TokenUsage"), __name__)

"""The types that programs pass around."""

from typing import TYPE_CHECKING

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

    def __getattr__(name: str) -> object:
        """Finds the types that only OxyGent's programs use, such as `Memory`."""
        if name[:1].isupper():  # Python asks for each submodule here before it imports it
            import oxygraph.compat.schemas as oxygent

            if name in oxygent.__all__:
                return getattr(oxygent, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

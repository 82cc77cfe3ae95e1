"""What calls need of the run that they belong to."""

from typing import TYPE_CHECKING, Any, Protocol

from langgraph.runtime import RunControl

from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.oxy import Handler, Oxy
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.messages import ChatMessage

if TYPE_CHECKING:
    from oxygraph.nodes.calls.call import Call
    from oxygraph.nodes.calls.data import RunData

Turn = list[ChatMessage]


class RunContext(Protocol):
    """The runtime's `Attempt` is the one implementation."""

    journal: Journal
    data: "RunData"
    control: RunControl
    memory: dict[str, list[Turn]]
    context: Any  # the `context=` of a LangGraph caller
    user: str
    is_over: bool
    mismatch: BaseException | None  # set once code has departed from its journal

    @property
    def is_cancelled(self) -> bool: ...
    @property
    def will_resume(self) -> bool:
        """Whether this attempt is being stopped for a later one, as by a shutdown or a takeover."""

    @property
    def stop(self) -> BaseException | None:
        """What to raise in place of anything new, if the attempt may not go on."""

    def find(self, name: str, caller: Oxy | None) -> tuple[Oxy, Handler]: ...
    def permits(self, caller: Oxy, callee: Oxy) -> bool: ...
    def emit(self, request: OxyRequest, data: Any, event: str) -> None: ...
    def entering(self, call: "Call") -> None: ...
    def cancel(self) -> None: ...
    def answer_from_host(self, question_id: str) -> None:
        """Puts into the journal what a user's graph around this run was resumed with, if any."""

    async def check_fence(self) -> None: ...
    async def listen(self, channel_id: str) -> None: ...

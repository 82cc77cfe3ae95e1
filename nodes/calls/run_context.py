"""What calls need of the run that they belong to."""

from typing import TYPE_CHECKING, Any, Protocol

from langgraph.runtime import RunControl

from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.oxy import Handler, Oxy
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.messages import Turn

if TYPE_CHECKING:
    from oxygraph.nodes.calls.call import Call
    from oxygraph.nodes.calls.data import RunData
    from oxygraph.nodes.policies.trust import Trust


class RunContext(Protocol):
    """What a call needs of its run. The runtime's `Attempt` is the only implementation."""

    journal: Journal
    data: "RunData"
    control: RunControl
    memory: dict[str, list[Turn]]
    context: Any  # the `context=` of a LangGraph caller
    user: str
    trust: "Trust"
    is_over: bool
    mismatch: BaseException | None  # set once code has departed from its journal
    refused_answers: dict[str, str]  # why each does not fit its question, by the question's id

    @property
    def is_cancelled(self) -> bool:
        """Whether someone has asked to cancel the run."""

    @property
    def will_resume(self) -> bool:
        """Whether this attempt is being stopped for a later one, as by a shutdown or a takeover."""

    @property
    def stop(self) -> BaseException | None:
        """What to raise in place of anything new, if the attempt may not go on."""

    def find(self, name: str, caller: Oxy | None) -> tuple[Oxy, Handler]:
        """Returns the component that a caller knows by a name, and its lifecycle."""

    def permits(self, caller: Oxy, callee: Oxy) -> bool:
        """Returns whether one component may call another."""

    def frame_apart(self) -> object:
        """Returns a frame whose calls leave nothing in this trace."""

    def emit(self, request: OxyRequest, data: object, event: str) -> None:
        """Adds an event to the run's stream."""

    def entering(self, call: "Call") -> None:
        """Is told of each call before it starts. It raises if the run cannot go on."""

    def cancel(self) -> None:
        """Cancels the run."""

    def answer_from_host(self, question_id: str) -> None:
        """Puts into the journal what a user's graph around this run was resumed with, if any."""

    async def check_fence(self) -> None:
        """Raises `Superseded` if another process has taken the run over."""

    async def listen(self, channel_id: str) -> None:
        """Directs the feedback that is posted to a channel to this run."""

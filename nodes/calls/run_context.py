"""What the engine needs of the run that a call belongs to."""

from typing import TYPE_CHECKING, Protocol

from langgraph.runtime import RunControl

from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.context import Run
from oxygraph.nodes.oxy import Handler, Oxy

if TYPE_CHECKING:
    from oxygraph.nodes.calls.call import Call
    from oxygraph.nodes.calls.data import RunData
    from oxygraph.nodes.calls.unwinding import Unwinding


class RunContext(Run, Protocol):
    """A run with the members that only the engine may use. `Attempt` is the only implementation."""

    journal: Journal
    data: "RunData"
    control: RunControl
    is_over: bool
    is_hosted: bool  # the run is a node of a user's own graph
    mismatch: BaseException | None  # set once code has departed from its journal
    unwinding: "Unwinding | None"  # set if the attempt only cancels a paused trace
    refused_answers: dict[str, str]  # why each does not fit its question, by the question's id

    @property
    def is_cancelled(self) -> bool:
        """Whether someone has asked to cancel the run."""

    @property
    def stop(self) -> BaseException | None:
        """What to raise in place of anything new, if the attempt may not go on."""

    def find(self, name: str, caller: Oxy | None) -> tuple[Oxy, Handler]:
        """Returns the component that a caller knows by a name, and its lifecycle."""

    def permits(self, caller: Oxy, callee: Oxy) -> bool:
        """Returns whether one component may call another."""

    def entering(self, call: "Call") -> None:
        """Runs before each call starts, and raises if the run cannot go on."""

    def answer_from_host(self, question_id: str) -> None:
        """Puts into the journal what a user's graph around this run was resumed with, if any."""

    async def check_fence(self) -> None:
        """Raises `Superseded` if another process has taken the run over."""

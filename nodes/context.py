"""`CallContext`: what middleware, models, tools and graphs may know and do during one call.

It is the type of `request.frame`. The engine in `nodes/calls/` implements it, and keeps to itself
how calls are journalled and replayed.
"""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeVar

from oxygraph.nodes.feedback import ask_for_feedback
from oxygraph.nodes.waits import Duration, event_value, sleep_value
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.schemas.messages import Turn

if TYPE_CHECKING:
    from oxygraph.nodes.calls.approvals import Approvals
    from oxygraph.nodes.calls.headers import CallHeaders
    from oxygraph.nodes.calls.own_graph import OwnGraph
    from oxygraph.nodes.calls.recording import Recorder
    from oxygraph.nodes.calls.relayed import Relayed
    from oxygraph.nodes.limits import Ceiling
    from oxygraph.nodes.oxy import Oxy
    from oxygraph.nodes.policies.guards import OutputCheck
    from oxygraph.nodes.policies.trust import Trust
    from oxygraph.nodes.workspace.state import Workspace
    from oxygraph.storage.calls import CallRecord
    from oxygraph.storage.steering import Message

T = TypeVar("T")

Shown = Literal["all", "prose", "none"]
"""How much of a model's reply is streamed: all, the prose around tool calls, or none."""

Role = Literal["call", "prompt", "answer", "fallback", "handoff"]
"""Why a call is made.

- "call": for none of the reasons below.
- "prompt": an agent asks its model, and asks again if the prompt is too long or the reply is cut.
- "answer": the same, and the reply may become the agent's answer.
- "fallback": a model has failed, and asks another model in its place.
- "handoff": an agent lets another agent answer in its place.

In the last three, the callee's output must pass the caller's output guards.
"""

_LIVE_TEXT = ("stream", "stream_end", "think")


class Run(Protocol):
    """What any code may know of the run that its call belongs to."""

    trust: "Trust"
    """Whose turn this is, and how far the turn is trusted."""
    context: Any
    """The `context=` that a LangGraph caller has passed."""
    memory: dict[str, list[Turn]]
    """What sub-agents remember of earlier turns, by caller and callee."""

    @property
    def workspace(self) -> "Workspace":
        """The conversation's files."""

    @property
    def will_resume(self) -> bool:
        """Whether this attempt is being stopped for a later one, as by a shutdown or a takeover."""

    def frame_apart(self) -> object:
        """Returns a frame whose calls leave nothing in this trace."""

    def emit(self, request: OxyRequest, data: object, event: str) -> None:
        """Adds an event to the run's stream. `CallContext.emit` applies the guards first."""

    def cancel(self) -> None:
        """Cancels the run."""

    async def listen(self, channel_id: str) -> None:
        """Directs the feedback that is posted to a channel to this run."""


class CallContext(ABC):
    """One call of a component, as the code around and inside that component sees it."""

    # Which call this is

    oxy: "Oxy"
    """The component that is called."""
    request: OxyRequest
    """The call's request, as the input hooks have left it."""
    parent: "CallContext | None"
    """The call that made this one, or None for the run's first call."""
    role: Role = "call"
    """Why the caller made this call."""
    run: Run
    """The run that this call belongs to."""
    record: "CallRecord"
    """What the trace holds of this call. Only `recorder` changes it."""

    # What it inherits from its caller

    budgets: "tuple[Ceiling, ...]"
    """The `Limits` of the agents that this call works for, and of its user, with what is used."""
    headers: "CallHeaders"
    """The HTTP headers that this call finds in `shared_data`."""
    output_check: "OutputCheck | None" = None
    """The guards that this call's output must pass."""
    is_withheld: bool
    """Whether a caller has output guards, so that no event may show this call's text."""
    shown: Shown
    """How much of its reply a model may stream."""

    # Its services

    recorder: "Recorder"
    """Writes the call's input and output into the trace."""
    approvals: "Approvals"
    """Asks a person whether the call may run."""
    graph: "OwnGraph"
    """Runs an agent's graph so that its nodes can be replayed."""

    _states: dict[type, Any]

    def state(self, kind: type[T]) -> T:
        """Returns this call's instance of a class, which is made on first use.

        A feature keeps here what it must remember during one call. The instance is not stored, so
        a call that goes on after a pause or a crash gets a new one.
        """
        if kind not in self._states:
            self._states[kind] = kind()
        state: T = self._states[kind]
        return state

    @property
    def root(self) -> "CallContext":
        """The run's first call."""
        return self.parent.root if self.parent else self

    @property
    def speaker(self) -> "CallContext":
        """This call, or for a fallback the model call that it stands in for."""
        return self.parent.speaker if self.role == "fallback" and self.parent else self

    @property
    def is_agents_prompt(self) -> bool:
        """Whether an agent has asked its model, and will deal with an overflow or a cut reply."""
        return self.speaker.role in ("prompt", "answer")

    @property
    def withholds(self) -> bool:
        """Whether this call or a caller has output guards, which hide its callees' text."""
        return self.is_withheld or self.output_check is not None

    def emit(self, data: object, event: str = "message") -> None:
        """Sends an event, unless this call sends none or an output guard withholds its text."""
        if not self.request.is_send_message:
            return
        if not (self.withholds and isinstance(data, dict) and data.get("type") in _LIVE_TEXT):
            self.run.emit(self.request, data, event)

    async def feedback(self, channel_id: str) -> AsyncIterator[object]:
        """Yields each piece of feedback on a channel. The run pauses until the next one comes."""
        await self.run.listen(channel_id)
        while (data := ask_for_feedback(channel_id)) not in ("", None):
            yield data

    # Making calls

    @abstractmethod
    async def step(
        self,
        callee: str,
        arguments: Mapping[str, object],
        shown: Shown = "all",
        *,
        role: Role = "call",
        label: bytes = b"",
        is_placeless: bool = False,
    ) -> OxyResponse:
        """Makes the call that is a graph node's work. A failure is returned as a response.

        Replay knows the call by the node's place in the graph, whatever its arguments are. A call
        that a node makes only in some attempts needs a `label`, to be told from the node's others.
        A call that `is_placeless` is known by its callee alone, and is retried if it failed.
        """

    @abstractmethod
    async def call(self, request: OxyRequest) -> OxyResponse:
        """Makes a call for a user's code. Replay knows it by its position in that code."""

    @abstractmethod
    def call_async(self, request: OxyRequest) -> None:
        """Starts a call for a user's code, and does not wait for it."""

    # What outlasts a pause or a crash

    async def sleep(self, duration: Duration) -> None:
        """Pauses the run for a while."""
        await self.wait(sleep_value(duration))

    async def wait_for(self, name: str, timeout: Duration | None, from_users: bool) -> object:
        """Pauses the run until an event comes, and returns its data."""
        return await self.wait(event_value(name, timeout, from_users))

    @abstractmethod
    async def wait(self, value: dict[str, Any]) -> object:
        """Pauses the run until a wait has ended. Replay knows it by its position in the code."""

    @property
    @abstractmethod
    def relayed(self) -> "Relayed":
        """Asks the questions that another system has, in the middle of a tool's work."""

    @property
    @abstractmethod
    def idempotency_key(self) -> str:
        """A name for this call's effect, which stays the same whenever the call runs again."""

    @property
    @abstractmethod
    def try_number(self) -> int:
        """A number that is 0 in the first try of the call's work, and grows with each retry."""

    @property
    @abstractmethod
    def seconds_worked(self) -> float:
        """The number that `note_seconds` was last given, in this attempt or an earlier one."""

    @abstractmethod
    def patched(self, name: str) -> bool:
        """Returns False if the trace had passed this place before the code asked here."""

    @abstractmethod
    async def take_steering(self, model: str) -> "list[Message]":
        """Returns the user's new messages for a node that is about to ask a model, each once."""

    @property
    @abstractmethod
    def is_counted(self) -> bool:
        """Whether `note_counted` has been called, in this attempt or an earlier one."""

    @abstractmethod
    def note_counted(self) -> None:
        """Stores that this call has been counted towards its user's daily limits."""

    @abstractmethod
    def note_file(self, file_name: str, name: str, *, is_for_user: bool) -> None:
        """Stores that this try of the call has made a file, in place of any of that `file_name`."""

    @abstractmethod
    def note_seconds(self, seconds: float) -> None:
        """Stores how long this call has worked."""

    @abstractmethod
    async def store_result(self, response: OxyResponse) -> None:
        """Commits the response as the result that a replay of this call returns."""

    @abstractmethod
    def save_callee(self, record: "CallRecord") -> None:
        """Stores the record of a call that runs outside the lifecycle, as it starts or ends."""

    @abstractmethod
    async def commit_callee(self, record: "CallRecord") -> None:
        """Commits the start of such a call, and raises if another attempt has taken over."""

    @abstractmethod
    def running_call(self) -> tuple[str, str] | None:
        """Returns the trace id and the key of the call whose code is running, in any trace."""

    @abstractmethod
    def calls_by(self, node_id: str) -> "Sequence[CallRecord]":
        """Returns the records of the calls that one call of this trace has made so far."""

    def calls_below(self, node_id: str) -> "Iterator[CallRecord]":
        """Yields the records of `calls_by`, and of all the calls below those."""
        for record in self.calls_by(node_id):
            yield record
            yield from self.calls_below(record.node_id)

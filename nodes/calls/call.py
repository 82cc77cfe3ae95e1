"""One call in a run: its identity, its record, and the calls that it makes."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol, TypeVar, cast

from langchain_core.messages import AnyMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import var_child_runnable_config
from langgraph.config import get_config
from langgraph.errors import GraphBubbleUp, GraphDrained, GraphInterrupt

from oxygraph.errors import NotFound
from oxygraph.nodes.calls import from_code
from oxygraph.nodes.calls.block import HOOKS, WORK, Block
from oxygraph.nodes.calls.branches import Branch, current_branch
from oxygraph.nodes.calls.headers import CallHeaders
from oxygraph.nodes.calls.journal import Step
from oxygraph.nodes.calls.matching import describe_step
from oxygraph.nodes.calls.recording import Recorder
from oxygraph.nodes.calls.run_context import RunContext
from oxygraph.nodes.calls.scratchpad import answer_or_pause, journalled
from oxygraph.nodes.feedback import ask_for_feedback
from oxygraph.nodes.limits import Budget
from oxygraph.nodes.observing.reporting import without_memory
from oxygraph.nodes.oxy import Handler, Oxy
from oxygraph.nodes.policies.guards import OutputCheck
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.request import failure
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.packing import pack, unpack
from oxygraph.support.digests import digest, node_id_of

T = TypeVar("T")

MAX_CALL_DEPTH = 64
_LIVE_TEXT = ("stream", "stream_end", "think")

# How much of a model's reply is answer text: all, the prose around tool calls, or none.
Shown = Literal["all", "prose", "none"]


class Thread(Protocol):
    """The conversation whose root graph a call runs."""

    first_step: int  # LangGraph's step counter when the trace began
    is_shared: bool  # whether all agents see all of its messages
    messages: list[AnyMessage]
    earlier: list[AnyMessage]  # all but the query
    query: Any

    async def run(self, request: OxyRequest, values: dict[str, Any]) -> list[AnyMessage]:
        """Runs the called agent's graph on its conversation's thread."""


def _has_swallowed_a_cancel() -> bool:
    """Returns whether the running task was cancelled and went on, as after a bare `except`.

    A call that cleans up after a cancel does not count, because it has its own task.
    """
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0


@dataclass(slots=True)
class Progress:
    """What a call has done in its current try. A retry goes back to an earlier copy."""

    has_begun_tries: bool = False
    work_runs: int = 0  # above 1 if middleware calls `call_next` again
    graph_runs: int = 0
    steps: Counter[str] = field(default_factory=Counter)  # how often each identity has been used

    def copy(self) -> "Progress":
        """Returns an independent copy."""
        return replace(self, steps=self.steps.copy())


class Call:
    """One call of a component: its place in the run, and its record. It is `OxyRequest.frame`."""

    oxy: Oxy
    record: CallRecord
    knows_placeless_steps = True
    runs_once = False  # whether only a person may repeat it, if its outcome is unknown
    ends_its_run = False  # whether its result can wait for the run's, which is committed next
    rest_of_lifecycle: Handler | None = None  # set if the component overrides `execute`

    def __init__(
        self, run: RunContext, parent: "Call | None", key: str, request: OxyRequest
    ) -> None:
        """Takes `request` over, and fills in its place in the run. Raises `NotFound`."""
        self.run = run
        self.parent = parent
        self.request = request
        self.oxy, self.lifecycle = run.find(request.callee, parent.oxy if parent else None)
        self.key = key
        self.headers: CallHeaders = run.data.open_headers(key, parent.headers if parent else None)
        self.budgets: tuple[Budget, ...] = parent.budgets if parent else ()
        self.output_check: OutputCheck | None = None  # what its answer or its reply must pass
        self.is_withheld: bool = bool(parent and parent.withholds)
        self.is_handoff = False
        self.shown: Shown = "none" if self.is_withheld else "all"
        self.streamed = ""  # the text that a model call has sent to listeners, in any attempt
        self.withdrawals = 0  # how often it has taken that text back
        self.stands_in = False  # whether it is a fallback, which streams in its caller's name
        self.context: Any = None  # for an agent: what it has done to fit its model's window
        self.thread: Thread | None = None  # set for the root call of an agent
        self.first_step: int | None = None  # set while the call's own graph runs
        self.home: int | str | None = None  # the namespace that its caller keeps for its graph
        self.progress = Progress()
        self._kept: dict[str, Any] = {}
        self._blocks: dict[tuple[int, str], Block] = {}

        place: dict[str, object] = {
            "frame": self,
            "callee": self.oxy.name,
            "callee_category": self.oxy.category,
            "node_id": node_id_of(request.current_trace_id, key),
            "call_stack": [*request.call_stack, self.oxy.name],
        }
        if parent:
            place["caller"] = parent.oxy.name
            place["caller_category"] = parent.oxy.category
            place["father_node_id"] = parent.record.node_id
        vars(request).update(place)
        self.record = run.journal.records.get(key) or CallRecord(
            *(request.node_id, request.current_trace_id, key, request.father_node_id),
            *(self.oxy.category, request.call_stack, self.oxy.is_save_data),
            state=OxyState.CREATED,
            started=time.time(),
        )
        caller = parent.recorder if parent else None
        self.recorder: Recorder = Recorder(self.oxy, self.record, run.journal, caller)

    @property
    def speaker(self) -> "Call":
        """The call in whose name this one's text is streamed."""
        return self.parent.speaker if self.stands_in and self.parent else self

    @property
    def withholds(self) -> bool:
        """Whether it is under an output guard, so that events may not show its callees' text."""
        return self.is_withheld or self.output_check is not None

    @property
    def is_finished(self) -> bool:
        """Whether the journal has this call's result, so that it can be replayed."""
        return bool(self.record.finished and self.record.result)

    @property
    def idempotency_key(self) -> str:
        """Names this call's effect. A copy of a call that has begun has the original's key."""
        journal = self.run.journal
        trace_id = journal.first_ran_in.get(self.key, journal.trace_id)
        # The time tells apart two traces with one id, as after a conversation is deleted.
        return digest(trace_id, self.key, f"{self.record.started:.3f}")

    def kept(self, name: str, make: Callable[[], T]) -> T:
        """What `make` first gave under this name. It lives for as long as the call does."""
        if name not in self._kept:
            self._kept[name] = make()
        return cast(T, self._kept[name])

    # Running this call

    async def execute(self, caller: Branch | None = None) -> OxyResponse:
        """Runs the lifecycle, and commits the result before anyone can act on it."""
        run, record = self.run, self.record
        run.entering(self)
        if self.is_finished:
            return self.stored_response()
        if self.key not in run.journal.records:
            run.journal.add(record)
        record.state = OxyState.RUNNING
        node = var_child_runnable_config.get()  # none for a root call with nothing but its graph
        config = var_child_runnable_config.set(node and self.config_for(node))
        try:
            async with self._block(run.journal.tries(self.key).opened, HOOKS, caller):
                response = await self.lifecycle(self.request)
        except (GraphBubbleUp, asyncio.CancelledError) as stop:
            record.state = OxyState.PAUSED if isinstance(stop, GraphBubbleUp) else OxyState.CANCELED
            self.headers.take_note()
            if self.recorder.steps:
                self.record_output(OxyResponse(state=record.state, output=None))
            if record.state is OxyState.CANCELED and not run.will_resume:
                run.journal.abandon(record)
            run.journal.save(record)
            raise
        finally:
            var_child_runnable_config.reset(config)
        if response.state is OxyState.FAILED and run.is_over and (ending := run.stop):
            raise ending  # the end of its attempt has failed it, which a later one must not replay
        response.extra |= self.recorder.remarks
        if self.parent:
            self.headers.hand_back(self.parent.headers)
        if record.state is not response.state:  # the lifecycle was cut short, or overruled
            self.record_output(response)
        record.finished = time.time()
        self._save_response(response)
        if not self.ends_its_run:
            await run.journal.commit_result()
        if run.is_cancelled and self.parent and _has_swallowed_a_cancel():
            raise asyncio.CancelledError
        if response.oxy_request is None:
            response.oxy_request = self.request
        return response

    def config_for(self, config: RunnableConfig) -> RunnableConfig:
        """The config under which its code runs in a LangGraph node."""
        return journalled(config)

    def work_block(self) -> Block:
        """One try of what the component does."""
        self.headers.begin_work()
        generation = self.run.journal.tries(self.key).generation
        block = self._block(generation, WORK, current_branch.get())
        block.home = None if generation else self.home
        return block

    @contextmanager
    def running_graph(self, first_step: int) -> Iterator[None]:
        """Around its own graph. `first_step` is where LangGraph's step counter stood before it."""
        branch = self._branch()
        self.first_step, branch.runs_own_graph = first_step, True
        try:
            yield
        finally:
            self.first_step, branch.runs_own_graph = None, False
            if self.thread:
                self.run.data.graph_step = None

    @property
    def position(self) -> str:
        """Where in its own graph the running node is. It is the same in every attempt."""
        if self.first_step is None:
            return ""
        metadata = get_config()["metadata"]
        return f"{metadata['langgraph_step'] - self.first_step}{metadata['langgraph_path']}"

    @property
    def has_interrupted_node(self) -> bool:
        """Whether a node has paused in this try, even with no question, as at a breakpoint."""
        current = self.run.journal.tries(self.key).generation
        blocks = (block for (generation, _), block in self._blocks.items() if generation == current)
        nodes = (block for block in blocks if block.is_node)
        return any(isinstance(pause, GraphInterrupt) for node in nodes for pause in node.pauses)

    def node_block(self) -> Block:
        """One task of its own graph."""
        generation = self.run.journal.tries(self.key).generation
        block = self._block(generation, self.position, current_branch.get())
        block.home = 0
        if caller := block.root.caller:
            block.root.changed |= caller.changed
        if self.thread:
            self.run.data.graph_step = get_config()["metadata"]["langgraph_step"]
        return block

    def _block(self, generation: int, name: str, caller: Branch | None) -> Block:
        """A block that is entered again, as by a middleware that calls twice, keeps its place."""
        if (block := self._blocks.get((generation, name))) is None:
            block = Block(self.run, self.oxy, (self.key, generation, name), caller)
            self._blocks[generation, name] = block
        return block

    async def work_apart(self, work: Handler, request: OxyRequest) -> OxyResponse:
        """Runs work that a later attempt may skip."""
        return await work(request)

    def before_graph(self, reruns_from_start: bool) -> None:
        """Runs before an agent's graph. Only `Version1Call` does anything here."""

    def after_graph(self) -> None:
        """Runs after an agent's graph. Only `Version1Call` does anything here."""

    def begin_tries(self) -> tuple[int, Callable[[int], None]]:
        """How often its work has failed so far, and a function that begins the next try."""
        is_first, self.progress.has_begun_tries = not self.progress.has_begun_tries, True
        before = self.progress.copy()

        def try_again(failures: int) -> None:
            self.progress = before.copy()  # so its steps get the same keys, and are replayed
            self.run.journal.retry(self.record, failures)

        return self.run.journal.tries(self.key).failures if is_first else 0, try_again

    # Its record

    async def store_response(self, response: OxyResponse) -> None:
        """Saves the response in the journal, and waits for the commit."""
        self._save_response(response)
        await self.run.journal.commit_result()

    def _save_response(self, response: OxyResponse) -> None:
        self.run.data.settle()
        self.recorder.save_response(response)

    def stored_response(self) -> OxyResponse:
        """Returns the response that the journal holds for this call."""
        return self.recorder.stored_response(self.request)

    def record_input(self, request: OxyRequest) -> None:
        """Writes the arguments into the call's record, for the trace."""
        self.recorder.record_input(request)

    def record_output(self, response: OxyResponse) -> None:
        """Writes the state and the output into the call's record, for the trace."""
        self.recorder.record_output(self.request, response)

    # Its approval

    @property
    def was_put_up_for_approval(self) -> bool:
        """Whether the current try has already asked a person for approval."""
        journal = self.run.journal
        return (self.key, journal.tries(self.key).opened) in journal.approvals

    def seek_approval(self, question: object) -> tuple[Any, Any, str]:
        """The question as it was first shown, its answer and who gave it. Until then, it pauses.

        It belongs to the call, so it stands whatever a deploy does to the hooks around it.
        """
        journal = self.run.journal
        opened = journal.tries(self.key).opened
        if not self.was_put_up_for_approval:
            id = digest(journal.trace_id, self.key, str(opened))
            journal.note("approval", self.key, opened, id, pack(question))
        return self._decision(opened)

    @property
    def _renewal(self) -> str:
        return f"{self.run.journal.tries(self.key).opened} again"

    @property
    def was_put_up_for_renewal(self) -> bool:
        """Whether the current try has asked a person if the call may run again."""
        return (self.key, self._renewal) in self.run.journal.approvals

    @property
    def needs_renewal(self) -> bool:
        """Whether running now would repeat its work, or reuse an approval, with nobody asked."""
        journal = self.run.journal
        if self.record.result and not self.progress.work_runs:  # `remember` replays its result
            return False
        was_asked = (self.key, journal.tries(self.key).opened) in journal.approvals
        was_asked |= self.was_put_up_for_renewal
        return self.key in journal.spent or (journal.has_open_start(self.key) and not was_asked)

    def seek_renewal(self, question: object = None) -> tuple[Any, Any, str]:
        """Like `seek_approval`, for leave to run again. With no question, the last is replayed."""
        journal = self.run.journal
        if question:
            earlier_id, _ = journal.approvals.get((self.key, self._renewal), ("", b""))
            id = digest(journal.trace_id, self.key, self._renewal, earlier_id)
            journal.note("approval", self.key, self._renewal, id, pack(question))
        return self._decision(self._renewal)

    def _decision(self, occasion: int | str) -> tuple[Any, Any, str]:
        journal = self.run.journal
        id, packed = journal.approvals[self.key, occasion]
        question = unpack(packed)
        answer = answer_or_pause(self._branch(), id, question)
        return question, answer, journal.answered.get(id, ("",))[0]

    # Making further calls

    async def step(
        self,
        callee: str,
        arguments: Mapping[str, object],
        shown: Shown = "all",
        *,
        label: bytes = b"",
        stands_in: bool = False,
        is_placeless: bool = False,
        is_handoff: bool = False,
        may_answer: bool = False,
    ) -> OxyResponse:
        """A call that is a graph node's work. Its place in the graph is its identity.

        A call that a node makes only in some attempts needs a `label`, to be told from the others.
        One that `is_placeless` is known by its callee alone. If it failed, a retry tries it again.
        If its reply `may_answer` for this call, this call's output guards check that reply.
        """
        request = self.request.model_copy(update={"callee": callee, "arguments": arguments})
        position = "" if is_placeless and self.knows_placeless_steps else self.position
        child = self.child(self._counted(position, callee, label), request)
        if not isinstance(child, Call):
            return child
        branch, journal = self._branch(), self.run.journal
        child.shown = "none" if child.is_withheld else shown
        child.stands_in, child.is_handoff = stands_in, is_handoff
        child.output_check = self.output_check if may_answer or stands_in or is_handoff else None
        if child.oxy.delegates:
            child.home = branch.block.name_subgraph(branch)
        if is_placeless and journal.is_to_be_retried(child.key, self.key):
            journal.reopen(child.record)
        self.run.data.leave(branch)
        response = await child.execute(branch)
        self.run.data.arrive(branch, child.key)
        return response

    def _counted(self, position: str, callee: str, label: bytes) -> str:
        identity = digest(self.key, position, callee, label)
        self.progress.steps[identity] += 1
        return digest(identity, str(self.progress.steps[identity]))

    async def call(self, request: OxyRequest) -> OxyResponse:
        """A call from a user's code. Its branch and its position there are its identity."""
        response = await from_code.begin(self, self._branch(), request)
        for budget in self.budgets:  # code that ignores failures would otherwise never end
            if budget.reached and response.state is OxyState.FAILED:
                raise budget.failure()
        return response

    def call_async(self, request: OxyRequest) -> None:
        """Starts a call on a new branch, and does not wait for it."""
        branch = self._branch().fork("call_async")
        branch.block.start(from_code.begin(self, branch, request))

    def _branch(self) -> Branch:
        """The running one. Code that has lost it, as in a thread of its own, counts as a hook."""
        branch = current_branch.get()
        if branch and branch.block.run is self.run:
            return branch
        return self._block(self.run.journal.tries(self.key).opened, HOOKS, None).root

    def take_step(self, branch: Branch, request: OxyRequest) -> Step:
        """The journal's step for a call from a user's code."""
        try:
            is_shown = self.run.find(request.callee, self.oxy)[0].is_save_data
        except NotFound:
            is_shown = False
        arguments = without_memory(request.arguments)
        asked = describe_step("call", request.callee, arguments, is_shown)
        return branch.block.matcher.take(branch, asked)

    async def run_apart(self, child: "Call", branch: Branch) -> OxyResponse:
        """Makes a call from a user's code, unless the process is shutting down."""
        if self.oxy.delegates and self.run.control.drain_requested:
            branch.halt(drained := GraphDrained("shutdown"))
            raise drained
        return await child.execute(branch)

    def child(self, key: str, request: OxyRequest) -> "Call | OxyResponse":
        """The call to run, or the response that refuses it."""
        key = self.run.journal.former_keys.get(key, key)
        try:
            child = type(self)(self.run, self, key, request)
        except NotFound as error:
            record = self.run.journal.records.get(key)
            if record and record.finished and record.result:  # a deploy has removed its callee
                return record.stored_response()
            return failure(str(error))
        if len(request.call_stack) > MAX_CALL_DEPTH:
            return failure(
                f"Calls are nested more than {MAX_CALL_DEPTH} deep at {request.callee!r}."
            )
        if not child.is_finished and not self.run.permits(self.oxy, child.oxy):
            refusal = (
                f"{self.oxy.name!r} is not permitted to call {request.callee!r}. "
                "List it in tools, sub_agents or permitted_tool_name_list."
            )
            return OxyResponse(state=OxyState.SKIPPED, output=refusal, oxy_request=request)
        return child

    # What else `OxyRequest` offers

    @property
    def master_request(self) -> OxyRequest:
        """The request of the run's first call."""
        return self.parent.master_request if self.parent else self.request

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

    async def stop_run(self) -> None:
        """Cancels the whole run. It never returns."""
        self.run.cancel()
        await asyncio.Future()  # the cancellation arrives here

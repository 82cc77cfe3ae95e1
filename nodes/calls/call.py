"""`Call`: runs one call of a component, or replays the call if the journal has its result.

A call has a key that is the same in every attempt, and the journal holds its record under that key.
Code outside the engine sees a call only as a `CallContext`.
"""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from langchain_core.runnables.config import var_child_runnable_config
from langgraph.errors import GraphBubbleUp

from oxygraph.errors import NotFound
from oxygraph.nodes.calls import from_code, waiting
from oxygraph.nodes.calls.approvals import Approvals
from oxygraph.nodes.calls.block import HOOKS, WORK, Block
from oxygraph.nodes.calls.branches import Branch, current_branch
from oxygraph.nodes.calls.journal import BEGAN, ENDED, FAILED_TRY, Tries
from oxygraph.nodes.calls.own_graph import OwnGraph
from oxygraph.nodes.calls.patches import is_patched
from oxygraph.nodes.calls.recording import Recorder
from oxygraph.nodes.calls.relayed import Relayed
from oxygraph.nodes.calls.run_context import RunContext
from oxygraph.nodes.calls.scratchpad import journalled
from oxygraph.nodes.calls.steering import take_steering
from oxygraph.nodes.context import CallContext, Role, Shown
from oxygraph.nodes.files.delivery import name_files
from oxygraph.schemas import OxyOutput, OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.request import failure
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.steering import Message
from oxygraph.support.digests import digest, node_id_of

MAX_CALL_DEPTH = 64
_RAN_AGAIN = "The call was cut off, as by a crash, and its outcome is unknown. It ran again."


@dataclass(slots=True)
class Progress:
    """What a call has done in its current try. A retry goes back to an earlier copy."""

    has_begun_tries: bool = False
    work_runs: int = 0  # above 1 if middleware calls `call_next` again
    graph_runs: int = 0
    steps: dict[str, int] = field(default_factory=dict)  # how many steps have had each identity

    def copy(self) -> "Progress":
        """Returns an independent copy."""
        return replace(self, steps=self.steps.copy())


class Call(CallContext):
    """One call of a component: its key, its record, and the blocks in which its code runs."""

    run: RunContext
    parent: "Call | None"
    home: int | str | None = None  # the namespace that its caller has reserved for its graph

    def __init__(
        self, run: RunContext, parent: "Call | None", key: str, request: OxyRequest
    ) -> None:
        """Takes `request` over, and fills in its place in the run. Raises `NotFound`."""
        self.run, self.parent, self.key, self.request = run, parent, key, request
        self.oxy, self.lifecycle = run.find(request.callee, parent.oxy if parent else None)
        self._place_request()
        self.record = run.journal.records.get(key) or CallRecord(
            *(request.node_id, request.current_trace_id, key, request.father_node_id),
            *(self.oxy.category, request.call_stack, self.oxy.is_save_data),
            state=OxyState.CREATED,
            started=time.time(),
        )
        self.headers = run.data.open_headers(key, parent.headers if parent else None)
        self.budgets = parent.budgets if parent else ()
        self.is_withheld = parent.withholds if parent else False
        self.shown = "none" if self.is_withheld else "all"
        self.recorder = Recorder(self.oxy, self.record, run.journal)
        self.approvals, self.graph = Approvals(self), OwnGraph(self)
        self.progress = Progress()
        self._blocks: dict[tuple[int, str], Block] = {}
        self._states = {}

    def _place_request(self) -> None:
        request, parent = self.request, self.parent
        place: dict[str, object] = {
            "frame": self,
            "callee": self.oxy.name,
            "callee_category": self.oxy.category,
            "node_id": node_id_of(request.current_trace_id, self.key),
            "call_stack": [*request.call_stack, self.oxy.name],
        }
        if parent:
            place["caller"] = parent.oxy.name
            place["caller_category"] = parent.oxy.category
            place["father_node_id"] = parent.record.node_id
        vars(request).update(place)

    @property
    def is_finished(self) -> bool:
        """Whether the journal has this call's result, so that the call is replayed."""
        return bool(self.record.finished and self.record.result)

    @property
    def tries(self) -> Tries:
        """What the journal knows of this call's retries."""
        return self.run.journal.tries(self.key)

    # Running this call

    async def execute(self, caller: Branch | None = None, *, commits: bool = True) -> OxyResponse:
        """Runs the lifecycle, and commits the result before anyone can act on it.

        With `commits=False`, the result is left for the run's last commit, which must come next.
        """
        run, record = self.run, self.record
        run.entering(self)
        if self.is_finished:
            return self.recorder.stored_response(self.request)
        if self.key not in run.journal.records:
            run.journal.add(record)
        record.state = OxyState.RUNNING
        node = var_child_runnable_config.get()  # None for a root call that runs only its graph
        config = var_child_runnable_config.set(node and journalled(node))
        try:
            async with self.block(self.tries.opened, HOOKS, caller):
                response = await self.lifecycle(self.request)
                files = run.journal.output_files.get(self.key)
                if files or isinstance(response.output, OxyOutput):
                    await name_files(self, response, dict(files.values()) if files else {})
        except (GraphBubbleUp, asyncio.CancelledError) as stop:
            self.save_stop(is_pause=isinstance(stop, GraphBubbleUp) and not run.unwinding)
            raise
        finally:
            var_child_runnable_config.reset(config)
        if response.state is OxyState.FAILED and run.is_over and (ending := run.stop):
            raise ending  # only the attempt's end has failed the call, so nothing may replay that
        self._save_end(response)
        if commits:
            await run.journal.commit_result()
        if run.is_cancelled and self.parent and _has_swallowed_a_cancel():
            raise asyncio.CancelledError
        if response.oxy_request is None:
            response.oxy_request = self.request
        return response

    def save_stop(self, is_pause: bool) -> None:
        """Records that the call has paused, or has been cancelled."""
        self.record.state = state = OxyState.PAUSED if is_pause else OxyState.CANCELED
        self.headers.take_note()
        if self.recorder.steps:
            self.recorder.record_output(self.request, OxyResponse(state=state, output=None))
        if not (is_pause or self.run.will_resume):
            self.run.journal.abandon(self.record)
        self.run.journal.save(self.record)

    def _save_end(self, response: OxyResponse) -> None:
        if response.state is OxyState.FAILED and self.run.journal.has_open_start(self.key):
            self.recorder.keep_work()
        response.extra.update(self.recorder.remarks)
        if self.parent:
            self.headers.hand_back(self.parent.headers)
        if self.record.state is not response.state:  # a layer has skipped or overruled the record
            self.recorder.record_output(self.request, response)
        self.record.finished = time.time()
        self.run.data.settle()
        self.recorder.save_response(response)

    def block(self, generation: int, name: str, caller: Branch | None) -> Block:
        """Returns one of this call's blocks. Middleware that calls twice gets the same block."""
        if (block := self._blocks.get((generation, name))) is None:
            block = Block(self.run, self.oxy, (self.key, generation, name), caller)
            self._blocks[generation, name] = block
        return block

    def work_block(self) -> Block:
        """Returns the block for the current try of the component's work."""
        self.headers.begin_work()
        generation = self.tries.generation
        block = self.block(generation, WORK, current_branch.get())
        if self.oxy.relies_on_checkpoints and generation == self.tries.opened:
            block.graph_try = 0  # a call that is reopened goes on from its graph's checkpoints
        block.home = None if block.graph_try else self.home
        return block

    def branch(self) -> Branch:
        """Returns the running branch. Code that has none, as in a new thread, counts as a hook."""
        branch = current_branch.get()
        if branch and branch.block.run is self.run:
            return branch
        return self.block(self.tries.opened, HOOKS, None).root

    def begin_tries(self) -> tuple[int, Callable[[int], None]]:
        """Returns how often the work has failed so far, and a function that begins the next try."""
        is_first, self.progress.has_begun_tries = not self.progress.has_begun_tries, True
        before = self.progress.copy()

        def try_again(failures: int) -> None:
            self.progress = before.copy()  # so the steps get the same keys, and are replayed
            self.run.journal.retry(self.record, failures)

        return self.tries.failures if is_first else 0, try_again

    # Making calls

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
        identity = digest(self.key, "" if is_placeless else self.graph.position, callee, label)
        count = self.progress.steps[identity] = self.progress.steps.get(identity, 0) + 1
        request = self.request.model_copy(update={"callee": callee, "arguments": arguments})
        child = self.child(digest(identity, str(count)), request)
        if not isinstance(child, Call):
            return child
        branch, journal = self.branch(), self.run.journal
        child.role, child.shown = role, "none" if child.is_withheld else shown
        if role in ("answer", "fallback", "handoff"):
            child.output_check = self.output_check
        if child.oxy.delegates:
            child.home = branch.block.name_subgraph(branch)
        if is_placeless and journal.is_to_be_retried(child.key, self.key):
            journal.reopen(child.record)
        self.run.data.leave(branch)
        response = await child.execute(branch)
        self.run.data.arrive(branch, child.key)
        return response

    def record_of_step(self, callee: str) -> CallRecord | None:
        """Returns what the journal has of the running node's first `step` to a callee."""
        key = digest(digest(self.key, self.graph.position, callee, b""), "1")
        return self.run.journal.records.get(self.run.journal.former_keys.get(key, key))

    async def call(self, request: OxyRequest) -> OxyResponse:
        response = await from_code.begin(self, self.branch(), request)
        for budget in self.budgets:  # code that ignores failures would otherwise never end
            if budget.reached and response.state is OxyState.FAILED:
                raise budget.failure()
        return response

    def call_async(self, request: OxyRequest) -> None:
        branch = self.branch().fork("call_async")
        branch.block.start(from_code.begin(self, branch, request))

    async def wait(self, value: dict[str, Any]) -> object:
        return await waiting.wait(self.branch(), value)

    def child(self, key: str, request: OxyRequest) -> "Call | OxyResponse":
        """Returns the call to run under a key, or else the response that refuses it."""
        key = self.run.journal.former_keys.get(key, key)
        try:
            child = Call(self.run, self, key, request)
        except NotFound as error:
            record = self.run.journal.records.get(key)
            if record and record.finished and record.result:  # a deploy has removed the callee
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

    # What the context reads from the journal, and writes there

    @property
    def relayed(self) -> Relayed:
        return Relayed(self)

    @property
    def idempotency_key(self) -> str:
        return self.run.journal.idempotency_key(self.record)

    @property
    def try_number(self) -> int:
        return self.tries.generation

    @property
    def seconds_worked(self) -> float:
        return self.run.journal.seconds.get(self.key, 0.0)

    def patched(self, name: str) -> bool:
        return is_patched(self.branch(), name)

    async def take_steering(self, model: str) -> list[Message]:
        return await take_steering(self, model)

    @property
    def is_counted(self) -> bool:
        return self.key in self.run.journal.counted

    def note_counted(self) -> None:
        self.run.journal.note("counted", self.key)

    def note_file(self, file_name: str, name: str, *, is_for_user: bool) -> None:
        self.run.journal.note("output_file", self.key, digest(file_name), name, is_for_user)

    def note_seconds(self, seconds: float) -> None:
        self.run.journal.note("seconds", self.key, seconds)

    async def store_result(self, response: OxyResponse) -> None:
        self.run.data.settle()
        self.recorder.save_response(response)
        await self.run.journal.commit_result()

    def save_callee(self, record: CallRecord) -> None:
        journal, key = self.run.journal, record.call_key
        if record.finished:  # it will be replayed, so its changes to the data go first
            self.run.data.settle()
        if key not in journal.records:
            journal.add(record)
        if record.node_type == "tool" and record.state is OxyState.RUNNING:
            if journal.has_open_start(key):
                journal.note(FAILED_TRY, key, _RAN_AGAIN)
            else:
                journal.note(BEGAN, key)
        elif record.state is not OxyState.CANCELED and journal.has_open_start(key):
            journal.note(ENDED, key)  # after a success too, since no undo applies to it
        journal.save(record)

    async def commit_callee(self, record: CallRecord) -> None:
        await self.run.journal.commit()
        if record.node_type == "tool":
            await self.run.journal.sync()
        await self.run.check_fence()

    def running_call(self) -> tuple[str, str] | None:
        branch = current_branch.get()
        return (branch.block.journal.trace_id, branch.block.place[0]) if branch else None

    def calls_by(self, node_id: str) -> Sequence[CallRecord]:
        return self.run.journal.children(node_id)


def call_of(request: OxyRequest) -> Call:
    """Returns a request's frame with the members that only the engine may use."""
    return request.frame  # type: ignore[return-value]


def _has_swallowed_a_cancel() -> bool:
    """Returns whether the running task was cancelled and went on, as after a bare `except`.

    A call that cleans up after a cancel does not count, because that call has its own task.
    """
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0

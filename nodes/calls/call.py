"""One call in a run: its identity, its record, and the calls that it makes."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, Protocol

from langgraph.config import get_config
from langgraph.errors import GraphBubbleUp, GraphDrained, GraphInterrupt
from langgraph.runtime import RunControl

from oxygraph.codec import to_json
from oxygraph.errors import Conflict, NotFound
from oxygraph.nodes.calls.feedback import ask_for_feedback
from oxygraph.nodes.calls.isolation import isolated
from oxygraph.nodes.calls.journal import Journal, digest, node_id_of
from oxygraph.nodes.calls.replay import ReplayOrder
from oxygraph.nodes.calls.scopes import DataScopes, Lineage, running_call
from oxygraph.nodes.oxy import Handler, Oxy
from oxygraph.nodes.reporting import without_memory
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.messages import ChatMessage
from oxygraph.storage.calls import CallRecord, compact_input
from oxygraph.storage.packing import pack, response_fields, response_from, storable, unpack

MAX_CALL_DEPTH = 64

# How much of a model's reply is answer text: all, the prose around tool calls, or none.
Shown = Literal["all", "prose", "none"]
Turn = list[ChatMessage]


class Run(Protocol):
    """What calls need of the run that they belong to."""

    journal: Journal
    scopes: DataScopes
    control: RunControl
    memory: dict[str, list[Turn]]
    context: Any  # the `context=` of a LangGraph caller
    is_over: bool

    @property
    def is_cancelled(self) -> bool: ...
    @property
    def will_resume(self) -> bool: ...
    def find(self, name: str, caller: Oxy | None) -> tuple[Oxy, Handler]: ...
    def permits(self, caller: Oxy, callee: Oxy) -> bool: ...
    def emit(self, request: OxyRequest, data: Any, event: str) -> None: ...
    def entering(self, call: "Call") -> None: ...
    def cancel(self) -> None: ...
    async def commit(self) -> None: ...
    async def listen(self, channel_id: str) -> None: ...


def failure(cause: str, friendly_text: str | None = None) -> OxyResponse:
    return OxyResponse(state=OxyState.FAILED, output=friendly_text or cause, extra={"error": cause})


def _has_swallowed_a_cancel() -> bool:
    """As a bare `except` does. A call that cleans up after a cancel has a task of its own."""
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0


class Call:
    oxy: Oxy
    record: CallRecord

    def __init__(
        self, run: Run, parent: "Call | None", key: str, request: OxyRequest, shown: Shown = "all"
    ) -> None:
        """Takes `request` over, and fills in its place in the run. Raises `NotFound`."""
        self.run = run
        self.parent = parent
        self.request = request
        self.shown = shown
        self.oxy, self._lifecycle = run.find(request.callee, parent.oxy if parent else None)
        self.key = key
        self.streamed = ""  # the text that a model call has sent to listeners, in any attempt
        self.withdrawals = 0  # how often it has taken that text back
        self.stands_in = False  # whether it is a fallback, which streams in its caller's name
        self.context: Any = None  # for an agent: what it has done to fit its model's window
        self.thread: Any = None  # for the root call: the conversation that its graph runs on
        self.first_step: int | None = None  # set while the call's own graph runs
        self._lineage: Lineage = (*parent._lineage, key) if parent else (key,)
        self._data_before = run.scopes.last_saved
        self._has_answered = False
        self.seen: Counter[str] = Counter()
        self._spawned: set[asyncio.Task[OxyResponse]] = set()
        self._pauses: list[GraphBubbleUp] = []
        self._last_prompt: tuple[str, dict[str, Any]] = ("", {})

        place: dict[str, Any] = {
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

    @property
    def speaker(self) -> "Call":
        """The call in whose name this one's text is streamed."""
        return self.parent.speaker if self.stands_in and self.parent else self

    # Running this call

    async def execute(self) -> OxyResponse:
        """Runs the lifecycle, and commits the result before anyone can act on it."""
        token = running_call.set(self._lineage)
        try:
            return await self._execute()
        finally:
            running_call.reset(token)

    async def _execute(self) -> OxyResponse:
        run, record = self.run, self.record
        run.entering(self)
        if record.finished and record.result:
            run.scopes.apply(record.data_patch, record.finished)
            return self.stored_response()
        if self.key not in run.journal.records:
            run.journal.add(record)
        if record.result is None:  # else the work is done, and its changes are saved
            self._note_data()
        record.state = OxyState.RUNNING
        try:
            async with self.settled():
                response = await self._lifecycle(self.request)
        except (GraphBubbleUp, asyncio.CancelledError) as stop:
            record.state = OxyState.PAUSED if isinstance(stop, GraphBubbleUp) else OxyState.CANCELED
            run.journal.save(record)
            raise
        if record.state is not response.state:  # the lifecycle was cut short, or overruled
            self.record_output(response)
        record.finished = time.time()
        await self.store_response(response)
        if run.is_cancelled and self.parent and _has_swallowed_a_cancel():
            raise asyncio.CancelledError
        response.oxy_request = response.oxy_request or self.request
        return response

    async def store_response(self, response: OxyResponse) -> None:
        self._note_data()
        self.record.result = pack(response_fields(response))
        self.run.journal.save(self.record)
        await self.run.commit()

    def _note_data(self) -> None:
        self.record.data_patch = self.run.scopes.patch_since(self._data_before, self._lineage)

    def save_graph_changes(self) -> None:
        """In a graph's last step. A resume that finds that step done runs none of its code."""
        self._has_answered = True
        if patch := self.run.scopes.patch_since(self._data_before, self._lineage):
            # Not in `data_patch`: the caller replays that, even if the step must run again.
            self.record.result = pack([patch, time.time()])
            self.run.journal.save(self.record)

    def restore_graph_changes(self) -> None:
        """After the graph, in case it had ended in an earlier attempt."""
        if self.record.result and not self._has_answered:
            self.run.scopes.apply(*unpack(self.record.result))

    def stored_response(self) -> OxyResponse:
        response = response_from(unpack(self.record.result or b""))
        response.oxy_request = self.request
        return response

    def record_input(self, arguments: dict[str, Any]) -> None:
        record, parent = self.record, self.parent
        if not record.is_saved:  # an agent's query is needed until the turn enters its memory
            arguments = {"query": arguments.get("query")} if self.oxy.delegates else {}
        is_prompt = record.node_type == "llm" and record.is_saved
        if record.input is None and is_prompt and parent:
            record.input = compact_input(arguments, *parent._last_prompt)
            copied = {k: list(v) for k, v in arguments.items() if isinstance(v, list)}
            parent._last_prompt = (self.key, copied)
        elif record.input is None or not is_prompt:  # later prompts may be stored against this one
            record.input = compact_input(without_memory(arguments), "", {})
        self.run.journal.save(record)

    def record_output(self, response: OxyResponse) -> None:
        self.record.state = response.state
        self.record.output = to_json({"output": response.output, "extra": response.extra})

    @asynccontextmanager
    async def settled(self) -> AsyncIterator[None]:
        """Waits for the calls that the block started, and raises their pauses as one.

        A pause is raised even if the block caught it, or left it behind in `asyncio.gather`.
        """
        try:
            try:
                yield
            except GraphBubbleUp as pause:
                self._pauses.append(pause)
            except Exception:
                await self._join_spawned()
                if not self._pauses:
                    raise
            await self._join_spawned()
        finally:
            for task in self._spawned:
                task.cancel()
        if self._pauses:
            asked = {
                question.id: replace(question, value=storable(question.value))
                for pause in self._pauses
                if isinstance(pause, GraphInterrupt)
                for question in pause.args[0]
            }
            raise GraphInterrupt(tuple(asked.values())) if asked else self._pauses[0]

    async def _join_spawned(self) -> None:
        while self._spawned:
            await asyncio.wait(self._spawned)

    # Making further calls

    async def step(
        self,
        callee: str,
        arguments: dict[str, Any],
        shown: Shown = "all",
        *,
        label: bytes = b"",
        stands_in: bool = False,
    ) -> OxyResponse:
        """A call that is a graph node's work. Its place in the graph is its identity.

        A call that a node makes only in some attempts needs a `label`, to be told from the others.
        """
        request = self.request.model_copy(update={"callee": callee, "arguments": arguments})
        child = self._child(request, label, shown)
        if not isinstance(child, Call):
            return child
        child.stands_in = stands_in
        return await child.execute()

    def spawn(self, request: OxyRequest) -> asyncio.Task[OxyResponse]:
        """A call from a user's code, which may start its calls in any order.

        Its identity is its callee and its arguments.
        """
        if self.run.is_over:
            raise Conflict(
                f"{request.callee!r} was called after its run had stopped. "
                "Await the call before returning, or start a run with mas.call."
            )
        child = self._child(request, to_json(request.arguments, sort_keys=True))
        task = asyncio.create_task(self._run_apart(child))
        self._spawned.add(task)
        task.add_done_callback(self._forget)
        return task

    @cached_property
    def _replay_order(self) -> ReplayOrder | None:
        """None if the order cannot matter."""
        earlier = self.run.journal.children(self.record.node_id)
        return ReplayOrder() if any(record.data_patch for record in earlier) else None

    def _forget(self, task: asyncio.Task[OxyResponse]) -> None:
        self._spawned.discard(task)
        if not task.cancelled():
            task.exception()  # a pause that nobody awaits is raised by `settled`

    async def _run_apart(self, child: "Call | OxyResponse") -> OxyResponse:
        if not isinstance(child, Call):
            return child
        if child.record.finished:
            if self._replay_order:
                await self._replay_order.wait_for_turn(child.record.finished)
            return await child.execute()
        # Nothing new begins after a pause, but a call that was waiting may have its answer now.
        is_waiting = child.record.state is OxyState.PAUSED and self.record.state is OxyState.RUNNING
        if self._pauses and not is_waiting:
            raise self._pauses[0]
        try:
            if self.oxy.delegates and self.run.control.drain_requested:
                raise GraphDrained("shutdown")
            name, node_id = child.oxy.name, child.record.node_id
            return await isolated(name, node_id, child.execute, is_leaf=not child.oxy.delegates)
        except GraphBubbleUp as pause:
            self._pauses.append(pause)
            raise

    def _child(
        self, request: OxyRequest, arguments: bytes, shown: Shown = "all"
    ) -> "Call | OxyResponse":
        """The call to run, or the response that refuses it."""
        identity = digest(self.key, self._position(), request.callee, arguments)
        self.seen[identity] += 1
        try:
            child = Call(self.run, self, digest(identity, str(self.seen[identity])), request, shown)
        except NotFound as error:
            return failure(str(error))
        if len(request.call_stack) > MAX_CALL_DEPTH:
            return failure(
                f"Calls are nested more than {MAX_CALL_DEPTH} deep at {request.callee!r}."
            )
        if not self.run.permits(self.oxy, child.oxy):
            refusal = (
                f"{self.oxy.name!r} is not permitted to call {request.callee!r}. "
                "List it in tools, sub_agents or permitted_tool_name_list."
            )
            return OxyResponse(state=OxyState.SKIPPED, output=refusal, oxy_request=request)
        return child

    def _position(self) -> str:
        if self.first_step is None:
            return ""
        metadata = get_config()["metadata"]
        return f"{metadata['langgraph_step'] - self.first_step}{metadata['langgraph_path']}"

    # What `OxyRequest` offers

    @property
    def master_request(self) -> OxyRequest:
        return self.parent.master_request if self.parent else self.request

    def emit(self, data: Any, event: str = "message") -> None:
        self.run.emit(self.request, data, event)

    async def feedback(self, channel_id: str) -> AsyncIterator[Any]:
        await self.run.listen(channel_id)
        while (data := ask_for_feedback(channel_id)) not in ("", None):
            yield data

    async def stop_run(self) -> None:
        self.run.cancel()
        await asyncio.Future()  # the cancellation arrives here

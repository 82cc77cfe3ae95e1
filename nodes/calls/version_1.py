"""Goes on with a trace that began under format 1, by the rules that it began with.

There, a call from a user's code is known by its callee and its arguments, and runs in a graph of
its own, whose checkpoints hold its answers. A record holds what its call changed in the data.
"""

import dataclasses
from collections.abc import Awaitable, Callable
from functools import cache, cached_property, partial
from itertools import count
from typing import Any, TypeVar

from langchain_core.runnables import RunnableConfig
from langgraph.config import get_config
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import interrupt

from oxygraph.nodes.calls.block import Block, safe_name
from oxygraph.nodes.calls.branches import Branch
from oxygraph.nodes.calls.call import Call
from oxygraph.nodes.calls.journal import Step
from oxygraph.nodes.calls.merging import MISSING
from oxygraph.nodes.calls.order import ReplayOrder
from oxygraph.nodes.calls.task_graph import task_graph
from oxygraph.nodes.oxy import Handler
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.packing import unpack
from oxygraph.support.codec import to_json
from oxygraph.support.langgraph_internals import SCRATCHPAD

T = TypeVar("T")


class Version1Call(Call):
    """A call in a trace that was stored in format 1. The calls that it makes are too."""

    knows_placeless_steps = False

    # Questions are LangGraph's own

    def config_for(self, config: RunnableConfig) -> RunnableConfig:
        return config

    @property
    def was_put_up_for_approval(self) -> bool:
        answers = get_config()["configurable"][SCRATCHPAD].resume
        is_decision = bool(answers) and isinstance(answers[0], dict) and "decisions" in answers[0]
        return is_decision and answers[0]["decisions"][:1] not in ([], [{"type": "approve"}])

    def seek_approval(self, question: object) -> tuple[Any, Any, str]:
        return question, interrupt(question), ""

    async def work_apart(self, work: Handler, request: OxyRequest) -> OxyResponse:
        if self.oxy.category == "llm":
            return await work(request)
        body = partial(work, request)
        return await _isolated(self.oxy.name, f"{request.node_id}-work", body, is_leaf=True)

    def begin_tries(self) -> tuple[int, Callable[[int], None]]:
        _, try_again = super().begin_tries()
        if self.oxy.delegates or self.oxy.category == "llm":
            return 0, try_again
        scratchpad = get_config()["configurable"][SCRATCHPAD]
        position = scratchpad.interrupt_counter()

        def rewind_answers() -> None:
            object.__setattr__(scratchpad, "interrupt_counter", count(position).__next__)

        def rewind_and_try_again(failures: int) -> None:
            rewind_answers()
            try_again(failures)

        rewind_answers()  # reading the counter has advanced it
        return 0, rewind_and_try_again

    # Calls are known by their arguments

    def take_step(self, branch: Branch, request: OxyRequest) -> Step:
        arguments = to_json(request.arguments, sort_keys=True)
        key = self._counted(self.position, request.callee, arguments)
        record = self.run.journal.records.get(key)
        is_known = record and (record.finished or record.state is OxyState.PAUSED)
        if stop := self.run.stop or (not is_known and (branch.pause or branch.block.stop)):
            raise stop
        self.run.data.leave(branch)
        self._order_once(branch.block)
        branch.block.matcher.order.made(key)
        return Step("call", request.callee, "", "", key)

    def _order_once(self, block: Block) -> None:
        """Each replay restores the data as that call left it, so their order matters."""
        self.progress.steps["ordered"] += 1
        earlier = self.run.journal.children(self.record.node_id)
        if self.progress.steps["ordered"] == 1 and any(record.data_patch for record in earlier):
            made = [(r.started, False, r.call_key) for r in earlier]
            ended = [(r.finished, True, r.call_key) for r in earlier if r.finished]
            block.matcher.order = ReplayOrder(made + ended)

    async def run_apart(self, child: Call, branch: Branch) -> OxyResponse:
        body = partial(super().run_apart, child, branch)
        name, node_id = child.oxy.name, child.record.node_id
        return await _isolated(name, node_id, body, is_leaf=not child.oxy.delegates)

    # Changes to the data move from the records into the journal, as they are replayed

    def stored_response(self) -> OxyResponse:
        self._move_changes(self.record)
        return super().stored_response()

    def before_graph(self, reruns_from_start: bool) -> None:
        if not reruns_from_start:  # the steps that a resume skips made these changes
            done = self.run.journal.children(self.record.node_id)
            for record in sorted(done, key=lambda record: record.finished or record.started):
                self._move_changes(record)

    def after_graph(self) -> None:
        """A graph's last step kept its changes in `result`, for a resume that finds it done."""
        if self.record.result:
            if not any(block.is_node for block in self._blocks.values()):
                self._apply(*unpack(self.record.result))
            self.record.result = None
            self.run.journal.save(self.record)

    @cached_property
    def _newest(self) -> dict[str, tuple[float, bytes | None]]:
        return self.parent._newest if isinstance(self.parent, Version1Call) else {}

    def _move_changes(self, record: CallRecord) -> None:
        if patch := record.data_patch:
            self._apply(patch, record.finished or record.started)
            record.data_patch = None
            self.run.journal.save(record)

    def _apply(self, patch: bytes, saved_at: float) -> None:
        """Parallel calls are replayed in any order, so the value that was saved last wins."""
        for name, packed in unpack(patch).items():
            if name not in self._newest or self._newest[name][0] <= saved_at:
                self._newest[name] = (saved_at, packed)
            _, packed = self._newest[name]
            self.run.data.restore(name, MISSING if packed is None else unpack(packed))


@cache
def _nested_graph() -> CompiledStateGraph[Any, Any]:
    return task_graph(None)


async def _isolated(
    name: str, task_id: str, body: Callable[[], Awaitable[T]], *, is_leaf: bool
) -> T:
    results: list[T] = []

    async def run() -> None:
        results.append(await body())

    parent = get_config()["configurable"]
    # A leaf has nothing to save unless it pauses. Without a thread, LangGraph would warn.
    saves_at_exit = is_leaf and parent.get("thread_id")
    scratchpad = dataclasses.replace(parent[SCRATCHPAD], subgraph_counter=lambda: 0)
    # A task that finished in an earlier attempt runs nothing, so a retry moves on to the next.
    for attempt in count():
        namespace = f"{parent['checkpoint_ns']}|{safe_name(name)}:{task_id}-{attempt}"
        configurable = parent | {"checkpoint_ns": namespace, SCRATCHPAD: scratchpad}
        await _nested_graph().ainvoke(
            {"kept": None},
            {"configurable": configurable, "run_name": name},
            context=run,
            durability="exit" if saves_at_exit else None,
        )
        if results:
            break
    return results[0]

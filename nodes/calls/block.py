"""A block: one stretch of a call's code. It is the hooks, a try of the work, or a graph's node.

Invariants:

1. A block's `place` is the same in every attempt, so the block finds its tracks in the journal.
2. A block outlives the calls that its code starts. It waits for them, or cancels them if it is
   cancelled itself.
3. A pause in any branch is raised at the block's end, even if the code caught that pause.
4. When a block ends, its branches' changes to the data are in the journal.
"""

import asyncio
import re
import sys
from collections.abc import Coroutine
from contextvars import Token, copy_context
from dataclasses import replace
from functools import cached_property
from types import TracebackType
from typing import Any, TypeVar

from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphBubbleUp, GraphDrained, GraphInterrupt

from oxygraph.nodes.calls.branches import Branch, current_branch
from oxygraph.nodes.calls.holding import Holder
from oxygraph.nodes.calls.journal import Kind, Place
from oxygraph.nodes.calls.matching import Matcher
from oxygraph.nodes.calls.run_context import RunContext
from oxygraph.nodes.calls.typed_answers import asked_again
from oxygraph.nodes.calls.unwinding import end_block, with_causes
from oxygraph.nodes.oxy import Oxy
from oxygraph.storage.packing import has_users_checkpointer, storable
from oxygraph.support.digests import digest
from oxygraph.support.langgraph_internals import SCRATCHPAD, safe_name

T = TypeVar("T")

HOOKS, WORK = "hooks", "work"
_TASK_IDS = re.compile(r":[0-9a-f-]{36}")


def is_journalled(config: RunnableConfig) -> bool:
    """Returns whether a node's config is that of a call's code, and not of a user's own graph."""
    return hasattr(config["configurable"][SCRATCHPAD], "is_journalled")


class Block:
    """The context in which one stretch of code runs. It raises all of that code's pauses as one."""

    def __init__(self, run: RunContext, oxy: Oxy, place: Place, caller: Branch | None) -> None:
        self.run = run
        self.journal = run.journal
        self.oxy = oxy
        self.place = place
        self.is_node = place[2] not in (HOOKS, WORK)
        self.tracks = run.journal.tracks.get(place) or {}
        self.home: int | str | None = None  # the namespace of its first subgraph, if that is fixed
        self.graph_try = place[1]  # the generation after which its subgraphs are named
        self.pauses: list[BaseException] = []
        self.stop: BaseException | None = None  # once set, nothing new begins in it
        self.is_open = False
        self.with_data: set[Branch] = set()  # the branches that have views of the data
        self.root = Branch(self, ".", None, caller)
        self.tasks: dict[Any, Branch] = {}  # the tasks of its code that have not ended
        self.handled_outside = sys.exception()  # as when the event loop runs within an `except`
        # The keys of the calls made in an `except` or a `finally`, each with what was handled.
        self.handler_calls: list[tuple[str, BaseException]] = []
        self.calls_under_way = 0  # of those that its code has made
        self._holder: Holder | None = None
        self._running: set[asyncio.Task[Any]] = set()
        self._foreign_nodes: dict[str, Branch] = {}  # the nodes of users' own graphs
        self._tokens: list[Token[Branch | None]] = []

    @cached_property
    def matcher(self) -> Matcher:
        """Compares this block's steps with those in the journal."""
        return Matcher(self)

    @property
    def holder(self) -> Holder:
        """Holds its pauses back, once the trace has a wait."""
        self._holder = self._holder or Holder(self)
        return self._holder

    def notify(self) -> None:
        """Says that one of its tasks or calls has ended."""
        if self._holder:
            self._holder.notify()

    def note(self, kind: Kind, branch: Branch, *fields: object) -> None:
        """Adds an entry to one of its branches' tracks."""
        call_key, generation, name = self.place
        self.journal.note(kind, call_key, generation, name, branch.id, *fields)
        self.tracks = self.journal.tracks[self.place]

    def start(self, coroutine: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Starts a task of the engine's own, which is not counted among the code's forks."""
        context = copy_context()
        context.run(current_branch.set, None)
        task = asyncio.get_running_loop().create_task(coroutine, context=context)
        self._running.add(task)
        task.add_done_callback(self._forget)
        return task

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled():
            task.exception()  # a pause that nobody awaits is raised at the block's end

    async def __aenter__(self) -> None:
        self.is_open, self.stop, self.pauses, self.root.pause = True, None, [], None
        self._holder, self.tasks[asyncio.current_task()] = None, self.root
        if self.journal.importer:
            self.journal.importer.open_block(self)
        self._tokens.append(current_branch.set(self.root))

    async def __aexit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        error = asked_again(self.run, error) or error
        if self.handler_calls:
            self._note_cleanups(error)
        if self.run.unwinding:
            error = await end_block(self, error)
        if isinstance(error, GraphBubbleUp):
            self.pauses.append(error)
        is_cut_short = error is not None and not isinstance(error, Exception)
        try:
            if self.journal.waits and not is_cut_short and (len(self.tasks) > 1 or self._running):
                await self.holder.finish()
            if self.pauses:
                self.stop = self.pauses[0]
            if self._running and not is_cut_short:
                self.matcher.order.release()
                while self._running:
                    await asyncio.wait(self._running)
        finally:
            self._close(has_failed=error is not None)
        if self.pauses and not is_cut_short:
            pause = self.run.mismatch or self._shutdown() or _as_one(self.pauses)
            caller = None if self.is_node else self.root.caller  # LangGraph handles a node's
            if caller and not (caller.live_calls and isinstance(pause, GraphInterrupt)):
                caller.halt(pause)
            raise pause

    def _shutdown(self) -> BaseException | None:
        """A task that a shutdown has stopped must go on with the next process, not after a wait."""
        drained = (pause for pause in self.pauses if isinstance(pause, GraphDrained))
        return next(drained, None) if self.journal.waits else None

    def _note_cleanups(self, error: BaseException | None) -> None:
        """Journals which calls the code has made while it handled the error that ends it."""
        calls, self.handler_calls = self.handler_calls, []
        causes = [] if isinstance(error, GraphBubbleUp) else [*with_causes(error)]
        for call_key, handled in calls:
            if any(handled is cause for cause in causes):
                self.journal.note("cleanup", call_key)

    def _close(self, has_failed: bool) -> None:
        self.tasks.clear()
        for task in self._running:
            task.cancel()
        for branch in list(self.with_data):
            self.run.data.leave(branch)
        self.with_data.clear()
        if self.journal.importer:
            self.journal.importer.close_block(self)
        self.run.data.settle()
        self.journal.save_entries()
        if self.pauses or has_failed:  # a task that it leaves would run beside the next try
            self.stop = self.pauses[0] if self.pauses else asyncio.CancelledError()
        self.is_open = False
        current_branch.reset(self._tokens.pop())

    # Graphs that its code runs

    def name_subgraph(self, branch: Branch) -> int | str:
        """Returns the namespace of a branch's next subgraph.

        LangGraph's own numbers follow the order in which subgraphs start, which depends on timing.
        """
        number, branch.subgraphs = branch.subgraphs, branch.subgraphs + 1
        if branch is self.root and not number and self.home is not None:
            return self.home
        call_key, _, name = self.place
        # A node that is tried again has a new namespace already, unless its graph goes on.
        tried = "" if self.is_node else str(self.graph_try)
        return f"{safe_name(self.oxy.name)}:{digest(call_key, tried, name, branch.id, str(number))}"

    def branch_in(self, config: RunnableConfig, outer: Branch) -> Branch:
        """Returns a runnable's branch. A node of a user's graph has one named after its place."""
        configurable, metadata = config.get("configurable", {}), config.get("metadata", {})
        if SCRATCHPAD not in configurable or is_journalled(config):
            return outer
        # Task ids are left out, since a crash may lose the checkpoint that they are made from.
        namespace = _TASK_IDS.sub("", configurable.get("checkpoint_ns", ""))
        place = digest(
            namespace, f"{metadata.get('langgraph_step')}{metadata.get('langgraph_path')}"
        )
        if outer.node.id.endswith(place):
            return outer
        id = f"{outer.node.id}@{place}"
        if id not in self._foreign_nodes:
            self._foreign_nodes[id] = Branch(self, id, None, outer)
        return self._foreign_nodes[id]


def _as_one(pauses: list[BaseException]) -> BaseException:
    is_limited = has_users_checkpointer()
    asked = {
        question.id: replace(question, value=storable(question.value)) if is_limited else question
        for pause in pauses
        if isinstance(pause, GraphInterrupt)
        for question in pause.args[0]
    }
    return GraphInterrupt(tuple(asked.values())) if asked else pauses[0]

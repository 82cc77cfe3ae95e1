"""Branches: the lines of a call's code that run side by side, each with a name that lasts.

A branch is an asyncio task. Its id is its parent's, its coroutine's name, and how many tasks of
that name the parent has started. None of these depends on timing, so the id is the same in every
attempt. A task factory sees each task start; it passes all others on untouched.
"""

import asyncio
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context, ContextVar
from typing import TYPE_CHECKING, Any

from langchain_core.runnables.config import var_child_runnable_config
from langgraph.errors import GraphInterrupt

from oxygraph.nodes.calls.journal import FORK, Track
from oxygraph.nodes.calls.unwinding import is_handling_a_cancel

if TYPE_CHECKING:
    from oxygraph.nodes.calls.block import Block
    from oxygraph.nodes.calls.views import View

current_branch: ContextVar["Branch | None"] = ContextVar("current_branch", default=None)


class Branch:
    """One task of a block's code, and where that task stands in its track."""

    # Most branches end as they began, so their starting values are the class's.
    position = 0  # how many steps it has taken
    last_step = ""  # the id of the step whose result it got last
    displaces: str | None = None  # the branch whose stored step was due when this new one began
    pause: BaseException | None = None  # once set, what it does is no longer recorded
    live_calls = 0  # how many calls of its code are under way, whose pauses `from_code` handles
    cleans_up = False  # it was started by code that handles the cancel of a paused trace
    subgraphs = 0  # how many graphs it has run
    helper: object = None  # the task that LangChain last began for it, and which it awaits
    runs_own_graph = False  # whose nodes are blocks, so that its tasks need no branches

    def __init__(
        self, block: "Block", id: str, parent: "Branch | None", caller: "Branch | None"
    ) -> None:
        self.block = block
        self.parent = parent  # the branch of the same block that started it
        self.caller = caller  # its parent, or the branch that the block's code was called from
        self.forks: dict[str, int] = {}  # how many tasks it has started, by name
        self.tools: dict[str, int] = {}  # how many LangChain tools it has called, by place
        self.views: dict[str, View] = {}
        self.changed: set[str] = set()  # entries of the data that it has changed since a retry
        self.take_over(id)

    @property
    def node(self) -> "Branch":
        """The first branch of its graph node."""
        branch = self
        while branch.parent:
            branch = branch.parent
        return branch

    def take_over(self, id: str) -> None:
        """Gives this branch an id, and with it what the journal holds under that id."""
        self.id = id
        track = self.block.tracks.get(id)
        self.unforked = set(track.children) if track else set()  # stored children, not started yet

    @property
    def track(self) -> Track | None:
        """What the journal holds for this branch, or None if it is new."""
        return self.block.tracks.get(self.id)

    @property
    def expected(self) -> str | None:
        """The branch in which the journal has more for this one to do: itself, or a child."""
        track = self.track
        if track and self.position < len(track.steps):
            return self.id
        return min(self.unforked, default=None)

    @property
    def is_replaying(self) -> bool:
        """Whether an earlier attempt is known to have got past this point."""
        return any(branch.expected for branch in self.and_parents())

    @property
    def is_stopped(self) -> bool:
        """Whether it is unwinding, or was left behind. A later attempt will not do the same."""
        block = self.block
        return bool(self.pause or (block.stop and not block.is_open) or block.run.will_resume)

    def and_parents(self) -> Iterator["Branch"]:
        """Yields this branch, and then each branch that it was forked from."""
        branch: Branch | None = self
        while branch:
            yield branch
            branch = branch.parent

    def comes_from(self, task: object) -> bool:
        """Returns whether a task runs this branch, or one that has led to it."""
        branch: Branch | None = self
        while branch and task is not branch.helper and branch.block.tasks.get(task) is not branch:
            branch = branch.caller
        return branch is not None

    def fork(self, name: str) -> "Branch":
        """Makes a child branch, whose id is the same in every attempt."""
        number = self.forks[name] = self.forks.get(name, 0) + 1
        child = Branch(self.block, f"{self.id}{FORK}{name}#{number}", self, self)
        child.pause, child.displaces, child.changed = self.pause, self.displaces, set(self.changed)
        if (track := self.track) and number > track.forks.get(name, 0):
            child.displaces = child.displaces or self.expected
        self.unforked.discard(child.id)
        if self.block.run.unwinding:
            child.cleans_up = self.cleans_up or is_handling_a_cancel()
        return child

    def end(self, task: "asyncio.Future[Any]") -> None:
        """Cleans up when the branch's task has ended."""
        self.block.run.data.leave(self)
        self.block.tasks.pop(task, None)
        self.block.notify()
        if (self.pause or self.block.stop) and not task.cancelled():
            task.exception()  # the block raises this pause, so asyncio need not warn of it

    def halt(self, pause: BaseException) -> None:
        """Stops this branch and its parents, so that the handlers a pause passes change nothing."""
        self.block.pauses.append(pause)
        if self.block.run.unwinding and isinstance(pause, GraphInterrupt):
            return  # the code gets a cancel, whose handlers may act
        for branch in self.and_parents():
            branch.pause = branch.pause or pause


class _Forking:
    """A task factory that gives each task of a call's code a branch."""

    def __init__(self, earlier: Any) -> None:
        self.earlier = earlier
        self.users = 0

    def __call__(
        self, loop: asyncio.AbstractEventLoop, coroutine: Coroutine[Any, Any, Any], **options: Any
    ) -> "asyncio.Future[Any]":
        context: Context | None = options.get("context")
        parent = current_branch.get() if context is None else context.get(current_branch)
        if parent is None or parent.runs_own_graph or parent.block.journal.is_detached:
            return self._create(loop, coroutine, options)
        branch = _branch_for(coroutine, parent, context)
        if context is not None:
            with suppress(RuntimeError):
                # The context is the running task's, so both are one branch.
                context.run(current_branch.set, branch)
        token = current_branch.set(branch)
        try:
            task = self._create(loop, coroutine, options)
        finally:
            current_branch.reset(token)
        if branch is not parent:
            branch.block.tasks[task] = branch
            task.add_done_callback(branch.end)
        else:
            earlier, branch.helper = branch.helper, task
            task.add_done_callback(lambda _: setattr(branch, "helper", earlier))
        return task

    def _create(self, loop: Any, coroutine: Any, options: dict[str, Any]) -> "asyncio.Future[Any]":
        if self.earlier:
            return self.earlier(loop, coroutine, **options)  # type: ignore[no-any-return]
        return asyncio.Task(coroutine, loop=loop, **options)


def _branch_for(coroutine: Any, parent: Branch, context: Context | None) -> Branch:
    config = context.get(var_child_runnable_config) if context is not None else None
    if config is None or config is var_child_runnable_config.get():
        return parent.fork(getattr(coroutine, "__name__", ""))
    # LangChain starts a task only to give a runnable its config, and awaits it at once.
    return parent.block.branch_in(config, parent)


@contextmanager
def watching_tasks() -> Iterator[None]:
    """Puts the task factory in front of the running loop's, until the last such block has ended."""
    loop = asyncio.get_running_loop()
    factory: Any = loop.get_task_factory()
    if not isinstance(factory, _Forking):
        factory = _Forking(factory)
        loop.set_task_factory(factory)
    factory.users += 1
    earlier = factory.earlier
    try:
        yield
    finally:
        factory.users -= 1
        if not factory.users and factory is loop.get_task_factory():
            loop.set_task_factory(earlier)

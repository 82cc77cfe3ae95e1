"""Cancels a paused trace as if it were running, so that its code's `finally` blocks run.

The code is replayed up to where it paused, and gets `CancelledError` there in place of the pause.
Between two blocks the engine still passes a pause, which waits for the blocks beside it.

Invariants:

1. No unfinished call runs, except the workflows, the agents around them, and calls that clean up.
2. A call cleans up if its code, or the code that started its task, is handling the cancel.
"""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from langgraph.errors import GraphInterrupt

from oxygraph.nodes.calls.order import PATIENCE_SECONDS

if TYPE_CHECKING:
    from oxygraph.nodes.calls.block import Block
    from oxygraph.nodes.calls.branches import Branch
    from oxygraph.nodes.calls.call import Call


class Unwinding:
    """Which calls may run in an attempt that only cancels a paused trace."""

    def __init__(self, replayed: set[str]) -> None:
        self._replayed = replayed  # the keys of the unfinished workflows and of their callers
        self.cleanups: set[str] = set()

    def note_step(self, branch: "Branch", call_key: str) -> None:
        """Admits a call that code is about to make, if that cleans up."""
        if branch.cleans_up or is_handling_a_cancel():
            self.cleanups.add(call_key)

    def admit(self, call: "Call") -> None:
        """Raises a pause in place of a call that may not run."""
        if call.parent and call.parent.key in self.cleanups:
            self.cleanups.add(call.key)
        if not (call.is_finished or call.key in self._replayed or call.key in self.cleanups):
            raise GraphInterrupt(())


def is_handling_a_cancel() -> bool:
    """Returns whether the running code is in an `except` or a `finally` that a cancel led to."""
    return any(isinstance(each, asyncio.CancelledError) for each in with_causes(sys.exception()))


def with_causes(error: BaseException | None) -> Iterator[BaseException]:
    """Yields an exception, the one that was being handled when it was raised, and so on."""
    while error is not None:
        yield error
        error = error.__context__


def as_code_gets_it(branch: "Branch", pause: BaseException) -> BaseException:
    """Returns the pause, or the cancel that stands for it."""
    return asyncio.CancelledError() if branch.block.run.unwinding else pause


@contextmanager
def pause_as_cancel(branch: "Branch") -> Iterator[None]:
    """Surrounds what a user's code awaits."""
    try:
        yield
    except GraphInterrupt as pause:
        raise as_code_gets_it(branch, pause) from None


async def end_block(block: "Block", error: BaseException | None) -> BaseException | None:
    """Lets a block's other tasks clean up too. Returns its error, without the stand-in cancel."""
    task = asyncio.current_task()
    if task is None or task.cancelling() or not block.pauses:
        return error
    while others := [each for each in block.tasks if each is not task and not each.done()]:
        done, _ = await asyncio.wait(others, timeout=PATIENCE_SECONDS)
        if not (done or block.calls_under_way):  # they await something that may never come
            for each in others:
                each.cancel()
            await asyncio.wait(others, timeout=PATIENCE_SECONDS)
            break
    return None if isinstance(error, asyncio.CancelledError) else error

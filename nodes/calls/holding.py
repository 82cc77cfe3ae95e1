"""Holds a block's pauses back until all of its tasks wait, in a trace that sleeps or awaits events.

An approval's pause stops the tasks beside it at once. A wait must not: the task that sends the
reminder would be stopped by the approval that it is about. So here a pause first only suspends its
task, as any await does, and code may race it or cancel it.

Invariants:

1. The held pauses are raised together, once no call is under way and no task can go on.
2. Waits end one at a time, in the order in which their times and their events came. So a race has
   the same winner however late the run is woken.
3. A wait that the code leaves behind when it returns does not pause the run.
"""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.calls.asyncio_limits import check_no_limit
from oxygraph.nodes.calls.branches import Branch
from oxygraph.nodes.calls.order import PATIENCE_SECONDS
from oxygraph.nodes.calls.wait_endings import end_earliest

if TYPE_CHECKING:
    from oxygraph.nodes.calls.block import Block

_SECONDS_BETWEEN_LOOKS = 0.1  # for an event or a deadline, while other tasks keep the run going
_TICKS_TO_SETTLE = 20  # a result needs a few rounds of the loop to pass each `gather` above it


@dataclass(slots=True, eq=False)
class _Held:
    branch: Branch
    pause: BaseException
    wait_id: str  # "" for the pause of a call
    released: asyncio.Future[None] = field(default_factory=asyncio.Future)


class Holder:
    """The pauses that one block holds back."""

    def __init__(self, block: "Block") -> None:
        self._block = block
        self._held: list[_Held] = []
        self._news = asyncio.Event()
        self._watcher: asyncio.Task[None] | None = None
        self.code_has_ended = self._is_finished = False

    async def hold(self, branch: Branch, pause: BaseException, wait_id: str = "") -> None:
        """Returns if the wait has ended in this attempt. Otherwise it raises the pause."""
        block, held = self._block, _Held(branch, pause, wait_id)
        if self._is_finished or branch.pause:
            self._let_go([held])
            return await held.released
        self._held.append(held)
        self.notify()
        if not self._watcher or self._watcher.done():
            self._watcher = block.start(self._watch())
        try:
            await held.released
        except asyncio.CancelledError:
            if block.pauses:  # as when a TaskGroup cancels this task for a question beside it
                branch.halt(pause)
            raise
        finally:
            self._held.remove(held)
            self.notify()

    def notify(self) -> None:
        """Says that a call or a task of the block has ended or paused."""
        self._news.set()

    async def finish(self) -> None:
        """When the block's code has returned or raised, lets its other tasks reach their waits."""
        self.code_has_ended = True
        self.notify()
        if not self._watcher or self._watcher.done():
            self._watcher = self._block.start(self._watch())
        await asyncio.wait([self._watcher])
        self._is_finished = True

    @property
    def _open(self) -> list[_Held]:
        return [held for held in self._held if not held.released.done()]

    @property
    def _is_pausing(self) -> bool:
        return bool(self._block.pauses) or any(not held.wait_id for held in self._open)

    async def _watch(self) -> None:
        try:
            if await self._until_all_wait():
                self._let_go(self._open)
        except Exception as error:  # the events could not be read
            for held in self._open:
                held.released.set_exception(error)
        except asyncio.CancelledError:
            for held in self._open:
                held.released.cancel()
            raise

    async def _until_all_wait(self) -> bool:
        """Returns False if nothing is held any longer."""
        block, last_news = self._block, time.monotonic()
        while True:
            if await self._settle():
                last_news = time.monotonic()
            if not (self._open or self.code_has_ended):
                return False
            if self.code_has_ended and not self._is_pausing and not block.calls_under_way:
                return True
            is_replaying = block.matcher.order.is_holding  # the code may yet cancel a wait
            has_ended = not is_replaying and await end_earliest(block.run, self._waits, self._end)
            if has_ended or self._news.is_set():
                self.notify()
                continue
            # A task that awaits neither a call nor a wait may be about to go on, or never will.
            is_patient = time.monotonic() - last_news < PATIENCE_SECONDS
            if not (block.calls_under_way or is_replaying or (is_patient and self._has_others())):
                if not self._refuse_limited():
                    return True
                continue
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_BETWEEN_LOOKS):
                    await self._news.wait()

    async def _settle(self) -> bool:
        """Lets the tasks act on the news, and returns whether there was any."""
        had_news = self._news.is_set()
        while self._news.is_set():
            self._news.clear()
            for _ in range(_TICKS_TO_SETTLE):
                await asyncio.sleep(0)
        return had_news

    def _waits(self) -> list[str]:
        return [held.wait_id for held in self._open if held.wait_id]

    def _end(self, wait_id: str) -> None:
        next(held for held in self._open if held.wait_id == wait_id).released.set_result(None)

    def _has_others(self) -> bool:
        """Whether a task is neither held, nor the parent of others."""
        branches = set(self._block.tasks.values())
        others = branches - {each.parent for each in branches} - {h.branch for h in self._held}
        return bool(others - {self._block.root} if self.code_has_ended else others)

    def _refuse_limited(self) -> bool:
        """Fails the first pause that has one of asyncio's limits around it, if any has."""
        for held in self._open:
            try:
                check_no_limit(held.branch)
            except InvalidRequest as error:
                held.released.set_exception(error)
                self.notify()
                return True
        return False

    def _let_go(self, pauses: list[_Held]) -> None:
        is_needed = self._is_pausing or not self.code_has_ended
        for held in pauses:
            if is_needed or not held.wait_id:
                held.branch.halt(held.pause)
                held.released.set_exception(held.pause)
            else:
                held.released.cancel()

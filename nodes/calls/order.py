"""Hands replayed results back in the order in which they first came.

No call's identity depends on this order. Some code's choices do: a race that takes the first
result, or workers that share a queue.

A result is held back until every step and result that first came before it has come again. If the
next of those does not come within `PATIENCE_SECONDS`, all results are released, so the order can
delay a run but never block it.
"""

import asyncio
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from oxygraph.nodes.calls.journal import Journal, Step

PATIENCE_SECONDS = 1.0


class Event(NamedTuple):
    """A step was taken, or its result came."""

    time: float
    is_result: bool
    step_id: str


def events_of(journal: Journal, step: Step) -> list[Event]:
    """Returns when a step was taken, and when the code got its result if it did."""
    taken, record = Event(step.made, False, step.id), journal.records.get(step.id)
    if record and record.finished and not step.was_dropped:
        return [taken, Event(max(record.finished, step.made), True, step.id)]
    if step.id in journal.waits and step.id in journal.answered and not step.was_dropped:
        return [taken, Event(max(journal.answered[step.id][1], step.made), True, step.id)]
    return [taken]


class ReplayOrder:
    """Makes replayed calls return in the order in which they first finished."""

    def __init__(self, events: Iterable[Event]) -> None:
        self._due = deque(sorted(events))
        self._made: set[str] = set()
        self._waiting: dict[str, asyncio.Future[None]] = {}
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_holding(self) -> bool:
        """Whether a result waits for its turn."""
        return bool(self._waiting)

    def made(self, step_id: str) -> None:
        """Notes that a step has been started. It is safe to call from a tool's thread."""
        if self._due:
            self._made.add(step_id)
            self._advance_soon()

    async def wait_for_turn(self, step_id: str) -> None:
        """Returns when a step's result is due. A new result is due after all replayed ones."""
        if self._due:
            turn = self._waiting[step_id] = asyncio.get_running_loop().create_future()
            turn.get_loop().call_soon(self._advance)  # not now, or this task would jump the queue
            await turn

    def release(self) -> None:
        """Stops holding results back."""
        self._due.clear()
        self._advance_soon()

    def _advance_soon(self) -> None:
        for turn in list(self._waiting.values())[:1]:
            turn.get_loop().call_soon_threadsafe(self._advance)

    def _advance(self) -> None:
        due, before = self._due, len(self._due)
        while due and due[0].step_id in (self._waiting if due[0].is_result else self._made):
            if (event := due.popleft()).is_result:
                self._let_go(event.step_id)
        if not due:
            for step_id in list(self._waiting):
                self._let_go(step_id)
        if self._timer and (len(due) < before or not self._waiting):
            self._timer.cancel()
            self._timer = None
        if self._waiting and not self._timer:
            self._timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self.release)

    def _let_go(self, step_id: str) -> None:
        if not (turn := self._waiting.pop(step_id)).done():
            turn.set_result(None)

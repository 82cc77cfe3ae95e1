"""Hands replayed results back in the order in which they first came.

No call's identity depends on this. It serves code whose own choices do: a race that takes the first
result, or workers that share a queue. So it gives way if the code is slow to come back.
"""

import asyncio
from collections import deque
from typing import TYPE_CHECKING

from oxygraph.nodes.calls.journal import Journal, Step, Track

if TYPE_CHECKING:
    from oxygraph.nodes.calls.spares import Spares

PATIENCE_SECONDS = 1.0

Event = tuple[float, bool, str]  # its time; whether a result came, or a step was made; the step


class ReplayOrder:
    """Makes replayed calls return in the order in which they first finished."""

    def __init__(self, events: list[Event]) -> None:
        self._due = deque((is_result, id) for _, is_result, id in sorted(events))
        self._made: set[str] = set()
        self._waiting: dict[str, asyncio.Future[None]] = {}
        self._timer: asyncio.TimerHandle | None = None

    @classmethod
    def of(
        cls, journal: Journal, tracks: dict[str, Track], spares: "Spares | None"
    ) -> "ReplayOrder":
        """An empty one if a single branch took all the steps."""
        steps = [(id, step) for id, track in tracks.items() for step in track.steps]
        limit = float("inf")
        if spares and not steps:  # a retry goes the same way only until the first failure
            steps = list(spares.unclaimed.values())
            ends = (journal.records.get(step.id) for _, step in steps if step.kind == "call")
            again = [
                r for r in ends if r and (not r.finished or spares.is_to_be_retried(r.call_key))
            ]
            limit = min((record.finished or record.started for record in again), default=limit)
        if len({id for id, _ in steps}) < 2:
            return cls([])
        return cls([e for _, step in steps for e in _events(journal, step) if e[0] < limit])

    def made(self, step_id: str) -> None:
        """Notes that a step has been started. It is safe to call from a tool's thread."""
        if self._due:
            self._made.add(step_id)
            for turn in list(self._waiting.values())[:1]:
                turn.get_loop().call_soon_threadsafe(self._advance)

    async def wait_for_turn(self, step_id: str) -> None:
        """A result that is new comes after all that are replayed."""
        if self._due:
            turn = self._waiting[step_id] = asyncio.get_running_loop().create_future()
            turn.get_loop().call_soon(self._advance)  # later, so that it wakes in its turn too
            await turn

    def release(self) -> None:
        """Stops holding results back."""
        self._due.clear()
        for turn in list(self._waiting.values())[:1]:
            turn.get_loop().call_soon_threadsafe(self._advance)

    def _advance(self) -> None:
        due, before = self._due, len(self._due)
        while due and due[0][1] in (self._waiting if due[0][0] else self._made):
            is_result, step_id = due.popleft()
            if is_result:
                self._let_go(step_id)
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


def _events(journal: Journal, step: Step) -> list[Event]:
    record = journal.records.get(step.id)
    if record and record.finished and not step.was_dropped:
        return [(step.made, False, step.id), (max(record.finished, step.made), True, step.id)]
    return [(step.made, False, step.id)]

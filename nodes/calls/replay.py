"""Replays gathered calls in the order in which they once finished.

Each replay restores the data as that call left it. In any other order, one branch's code would
find another's later changes, and calls that it builds from them would be taken for new ones.
"""

import asyncio
import heapq
from itertools import count

# Turns of the event loop in which a branch can get from one result to its next call.
_TURNS_TO_NEXT_CALL = 8


class ReplayOrder:
    def __init__(self) -> None:
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._usher: asyncio.Task[None] | None = None

    async def wait_for_turn(self, finished: float) -> None:
        """It never waits for a call that has not been made, since that may not come again."""
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (finished, next(self._arrivals), turn))
        if self._usher is None or self._usher.done():
            self._usher = asyncio.create_task(self._admit_all())
        await turn

    async def _admit_all(self) -> None:
        while self._waiting:
            for _ in range(_TURNS_TO_NEXT_CALL):
                await asyncio.sleep(0)
            turn = heapq.heappop(self._waiting)[-1]
            if not turn.cancelled():
                turn.set_result(None)

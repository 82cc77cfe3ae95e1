"""A semaphore that serves users in turn, so that one user's burst delays only that user."""

import asyncio
from collections import deque


class Slots:
    """Lets so many in at once. A free slot goes to the user who has gone longest without one."""

    def __init__(self, count: int) -> None:
        self._free = count
        self._lines: dict[str, deque[asyncio.Future[None]]] = {}  # in the order of their turns

    def locked(self) -> bool:
        """Returns whether `acquire` would wait."""
        return not self._free

    async def acquire(self, user: str) -> None:
        """Takes a slot, after the user's earlier waiters and at most one of each other user's."""
        if self._free:
            self._free -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._lines.setdefault(user, deque()).append(turn)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # the slot came too late
                self.release()
            raise

    def release(self) -> None:
        """Gives a slot back."""
        while self._lines:
            user = next(iter(self._lines))
            line = self._lines.pop(user)
            while line and line[0].cancelled():
                line.popleft()
            if line:
                line.popleft().set_result(None)
                if line:
                    self._lines[user] = line
                return
        self._free += 1

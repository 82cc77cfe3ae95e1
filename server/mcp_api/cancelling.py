"""Finds the run that a cancel notification means. Another process may have begun it."""

import asyncio

from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.turns import abandon
from oxygraph.storage.runs import RunRecord
from oxygraph.support.digests import digest

# A notification comes on a connection of its own, and so may overtake its call.
_SECONDS_BETWEEN_LOOKS = (0.05, 0.15, 0.3, 0.5, 0)


class OpenCalls:
    """The calls of one client. Request ids are unique only within its session id."""

    def __init__(self, manager: RunManager, owner: str | None, session_id: str) -> None:
        self._manager = manager
        self._session_id = session_id
        self._runs = manager.storage.documents("mcp_call", owner or "")

    async def add(self, request_id: int | str, run: RunRecord) -> None:
        """Notes the call's run. The note goes with the thread, unless `remove` comes first."""
        if self._session_id:
            await self._runs.put(self._key(request_id), run.run_id, run.thread_id)

    async def remove(self, request_id: int | str) -> None:
        """Forgets a call that has ended."""
        if self._session_id:
            await self._runs.delete(self._key(request_id))

    async def cancel(self, request_id: int | str) -> None:
        """Cancels the call's run, if it has one that goes on."""
        for seconds in _SECONDS_BETWEEN_LOOKS if self._session_id else ():
            run_id = await self._runs.get(self._key(request_id))
            if run := run_id and await self._manager.storage.runs.get(run_id):
                return await abandon(self._manager, run)
            await asyncio.sleep(seconds)
        return None

    def _key(self, request_id: int | str) -> str:
        return digest(self._session_id, repr(request_id))

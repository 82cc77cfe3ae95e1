"""At a server's start, resumes what dead processes left."""

import asyncio
import logging

from starlette.types import ASGIApp, Receive, Scope, Send

from oxygraph.errors import InvalidRequest, StorageError
from oxygraph.runtime.runs.approvals import add_older_pauses
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.dependencies import System
from oxygraph.server.errors import problem
from oxygraph.server.options import ServerOptions
from oxygraph.server.security.sole_key import follow_sole_key
from oxygraph.server.upkeep.timers import start_timers

logger = logging.getLogger("oxygraph")


def running_manager(mas: System) -> RunManager | None:
    """Returns the system's run manager, or None if the system has not started."""
    try:
        return mas.manager
    except InvalidRequest:
        return None


class Recovery:
    """Resumes the runs that dead processes left.

    A mounted app gets no start-up event, so this begins when the MAS opens, if it is not open yet.
    """

    def __init__(self, mas: System, options: ServerOptions) -> None:
        self._mas = mas
        self._options = options
        self._manager: RunManager | None = None
        self._task: asyncio.Task[None] | None = None
        mas.when_open.append(self.begin)

    def begin(self) -> asyncio.Task[None] | None:
        """Starts recovery once, and returns its task, or None if the MAS is not running."""
        manager = running_manager(self._mas)
        if manager is not self._manager:
            self._task = None
            if manager:
                self._task = asyncio.get_running_loop().create_task(
                    _recover(manager, self._options)
                )
                self._mas.resources.push_async_callback(asyncio.wait, [self._task])
            self._manager = manager
        return self._task

    async def finish(self) -> bool:
        """Waits for recovery to end. Returns False if the MAS is not running."""
        if (task := self.begin()) and not task.done():
            await asyncio.wait([task])
        return task is not None

    def middleware(self, app: ASGIApp) -> ASGIApp:
        """Wraps an app so that requests wait until recovery has finished."""

        async def after_recovery(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["type"] == "http" and not await self.finish():
                reason = "The MAS is not running. Keep it open for as long as the app serves."
                return await problem(503, reason, scope=scope)(scope, receive, send)
            return await app(scope, receive, send)

        return after_recovery


async def _recover(manager: RunManager, options: ServerOptions) -> None:
    try:
        await follow_sole_key(manager.storage, options)  # first, since a run knows its owner
        await add_older_pauses(manager.storage)
        if runs := await manager.recover():
            logger.info("Resuming %d unfinished runs.", len(runs))
    except StorageError as error:
        logger.error("Unfinished runs could not be resumed: %s", error)
    if not manager.dispatcher.is_closing:
        start_timers(manager)

"""Passes a run's chat events through `func_process_message`, in order, on the way to its log."""

import asyncio
import logging
from collections import deque
from typing import Any

from oxygraph.config import settings
from oxygraph.errors import describe
from oxygraph.nodes.calls.call import call_of
from oxygraph.nodes.functions import call_hook
from oxygraph.nodes.observing.reporting import preview
from oxygraph.nodes.oxy import Hook
from oxygraph.runtime.attempt.events import EventLog
from oxygraph.schemas import OxyRequest
from oxygraph.support.codec import plain
from oxygraph.support.replaced import warn_replaced

logger = logging.getLogger("oxygraph")


class Outbox:
    """Passes a run's events to its log, through `func_process_message` if there is one."""

    def __init__(self, log: EventLog, rewrite: Hook | None) -> None:
        self._log = log
        self._rewrite = rewrite
        self._waiting: deque[tuple[OxyRequest, Any, str, bool]] = deque()
        self._pump: asyncio.Task[None] | None = None

    def send(self, request: OxyRequest, data: object, event: str, is_visible: bool = True) -> None:
        """Logs an event at once, or queues it for the hook."""
        if settings.message.is_show_in_terminal:
            logger.info("%s: %s", event, preview(data, 2000))
        if self._rewrite is None:
            self._append(event, data, is_visible)
            return
        self._waiting.append((request, plain(data), event, is_visible))
        if self._pump is None or self._pump.done():
            self._pump = asyncio.create_task(self._rewrite_all(self._rewrite))

    def _append(self, event: str, data: object, is_visible: bool) -> None:
        """Logs an event, after removing OxyGent's marks `_is_send` and `_is_stored` from it."""
        if isinstance(data, dict) and ("_is_send" in data or "_is_stored" in data):
            data = dict(data)
            if data.pop("_is_stored", None) is not None:
                warn_replaced({"_is_stored": "an event is stored exactly if it is sent"})
            if not data.pop("_is_send", True):
                return
        self._log.append(event, data, is_visible=is_visible)

    async def drain(self) -> None:
        """Waits until the hook has seen every queued event."""
        if self._pump:
            await self._pump

    async def _rewrite_all(self, rewrite: Hook) -> None:
        while self._waiting:
            request, data, event, is_visible = self._waiting.popleft()
            if request.frame:  # the hook may block the loop, and a crash in it must lose no result
                await call_of(request).run.journal.results_committed()
            message = {"id": str(self._log.next_id), "event": event, "data": data}
            try:
                message = await call_hook(rewrite, message, request) or message
                self._append(message["event"], message["data"], is_visible)
            except Exception as error:  # the hook may be there to redact, so nothing goes out
                logger.error("func_process_message dropped an event: %s", describe(error))

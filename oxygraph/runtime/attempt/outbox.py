"""Passes a run's chat events through `func_process_message`, in order, on the way to its log."""

import asyncio
import logging
from collections import deque
from typing import Any

from oxygraph.codec import plain
from oxygraph.config import settings
from oxygraph.errors import describe
from oxygraph.nodes.functions import call_hook
from oxygraph.nodes.oxy import Hook
from oxygraph.nodes.reporting import preview
from oxygraph.runtime.attempt.events import EventLog
from oxygraph.schemas import OxyRequest

logger = logging.getLogger("oxygraph")


class Outbox:
    def __init__(self, log: EventLog, rewrite: Hook | None) -> None:
        self._log = log
        self._rewrite = rewrite
        self._waiting: deque[tuple[OxyRequest, Any, str, bool]] = deque()
        self._pump: asyncio.Task[None] | None = None

    def send(self, request: OxyRequest, data: Any, event: str, is_visible: bool = True) -> None:
        if settings.message.is_show_in_terminal:
            logger.info("%s: %s", event, preview(data, 2000))
        if self._rewrite is None:
            self._log.append(event, data, is_visible=is_visible)
            return
        self._waiting.append((request, plain(data), event, is_visible))
        if self._pump is None or self._pump.done():
            self._pump = asyncio.create_task(self._rewrite_all(self._rewrite))

    async def drain(self) -> None:
        if self._pump:
            await self._pump

    async def _rewrite_all(self, rewrite: Hook) -> None:
        while self._waiting:
            request, data, event, is_visible = self._waiting.popleft()
            message = {"id": str(self._log.next_id), "event": event, "data": data}
            try:
                message = await call_hook(rewrite, message, request) or message
                self._log.append(message["event"], message["data"], is_visible=is_visible)
            except Exception as error:  # the hook may be there to redact, so nothing goes out
                logger.error("func_process_message dropped an event: %s", describe(error))

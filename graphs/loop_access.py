"""How a thread of a user's graph waits for the event loop, even if the loop is waiting for it."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress

from oxygraph.nodes.context import CallContext

_PATIENCE = 0.1  # seconds


class LoopAccess:
    """The loop of a `GraphAgent`'s call."""

    def __init__(self, call: CallContext) -> None:
        self._call = call
        self.loop = asyncio.get_running_loop()
        self._has_moved = threading.Event()  # since the loop was last found to be held
        self._has_moved.set()

    @property
    def is_running_here(self) -> bool:
        """Whether the running code is on the loop."""
        with suppress(RuntimeError):
            return asyncio.get_running_loop() is self.loop
        return False

    def soon(self, function: Callable[..., object], *arguments: object) -> None:
        """Calls a function on the loop, and does not wait. Such calls keep their order."""
        if self.is_running_here:
            function(*arguments)
        else:
            with suppress(RuntimeError):  # the thread has outlived the loop
                self.loop.call_soon_threadsafe(function, *arguments)

    def wait_for(self, start: "Callable[[], asyncio.Future[None]]") -> bool:
        """Has the loop start some work, and blocks this thread until that ends or raises.

        Returns False early if the code that started this thread holds the loop, as a sync `batch`
        in an async node does. The work then follows when the loop is free.
        """
        ended = Future[None]()
        self.loop.call_soon_threadsafe(_run, start, ended)
        while not wait([ended], _PATIENCE if self._has_moved.is_set() else 0).done:
            if self._is_held():
                return False
            wait([ended], _PATIENCE)
        ended.result()
        return True

    def _is_held(self) -> bool:
        task = asyncio.current_task(self.loop)
        if not (task and self._call.graph.is_within(task)):
            return False
        if not self._has_moved.is_set():
            return True
        self.loop.call_soon_threadsafe((has_moved := threading.Event()).set)
        if has_moved.wait(_PATIENCE):
            return False
        self._has_moved = has_moved
        return True


def _run(start: "Callable[[], asyncio.Future[None]]", ended: Future[None]) -> None:
    def pass_on(work: "asyncio.Future[None]") -> None:
        if error := asyncio.CancelledError() if work.cancelled() else work.exception():
            ended.set_exception(error)
        else:
            ended.set_result(None)

    try:
        start().add_done_callback(pass_on)
    except Exception as error:
        ended.set_exception(error)

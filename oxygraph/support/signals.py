"""Handles signals on the event loop for a while, on any system and without losing a handler."""

import asyncio
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


@contextmanager
def on_signals(callback: Callable[[], object], *numbers: signal.Signals) -> Iterator[None]:
    """Calls back on the event loop, and afterwards restores the handlers that were there."""
    loop = asyncio.get_running_loop()
    with ExitStack() as handlers:
        if threading.current_thread() is threading.main_thread():  # signals come to no other
            for number in numbers:
                earlier = signal.signal(number, lambda *_: loop.call_soon_threadsafe(callback))
                handlers.callback(signal.signal, number, earlier)
        yield

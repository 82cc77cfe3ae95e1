"""Calls users' functions, which may be sync or async."""

import asyncio
import inspect
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from functools import partial
from typing import Any

MAX_THREADS = 256  # for each component

# The pool has no limit of its own, or one component's hung threads could fill it for all others.
_threads = ThreadPoolExecutor(max_workers=sys.maxsize, thread_name_prefix="oxygraph-tool")


@dataclass(slots=True)
class ThreadUse:
    """One try's use of its component's threads.

    A thread cannot be stopped, so it holds its slot until it ends, even if its call has given up.
    """

    slots: asyncio.Semaphore
    is_waiting: bool = False
    has_run: bool = False

    @property
    def never_started(self) -> bool:
        """Whether the try has only waited for a slot."""
        return self.is_waiting and not self.has_run


thread_use: ContextVar[ThreadUse | None] = ContextVar("thread_use", default=None)


async def call_hook(hook: Callable[..., object], /, *args: object) -> Any:
    """Calls a quick function on the event loop."""
    result = hook(*args)
    return await result if inspect.isawaitable(result) else result


async def call_off_loop(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Calls a function that may block: a sync one runs in a thread, with the caller's context."""
    bound = partial(function, *args, **kwargs)
    use = thread_use.get() or ThreadUse(asyncio.Semaphore())
    try:
        if inspect.iscoroutinefunction(function):
            use.has_run = True
            return await bound()
        result = await _in_thread(use, bound)
        return await result if inspect.isawaitable(result) else result
    except SystemExit as error:  # as from argparse; it would stop the loop, and every run
        raise RuntimeError(f"The function called sys.exit({error.code!r})") from error


async def _in_thread(use: ThreadUse, function: Callable[[], Any]) -> Any:
    use.is_waiting = True
    await use.slots.acquire()
    use.has_run = True
    loop = asyncio.get_running_loop()

    def release_later(_: object) -> None:
        with suppress(RuntimeError):  # the thread has outlived the loop
            loop.call_soon_threadsafe(use.slots.release)

    work = None
    try:
        work = _threads.submit(_run, copy_context(), function)
        return await asyncio.wrap_future(work)
    finally:
        if work is None or work.done():
            use.slots.release()
        else:
            work.add_done_callback(release_later)


def _run(context: Any, function: Callable[[], Any]) -> Any:
    try:
        return context.run(function)
    except StopIteration as error:  # a future cannot carry it, and would never finish
        raise RuntimeError("The function raised StopIteration") from error

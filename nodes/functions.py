"""Calls users' functions, which may be sync or async."""

import asyncio
import inspect
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Any

# asyncio's own pool has as few as 5 threads, which would queue parallel tools. These start lazily.
_threads = ThreadPoolExecutor(max_workers=256, thread_name_prefix="oxygraph-tool")


async def call_hook(hook: Callable[..., object], /, *args: object) -> Any:
    """Calls a quick function on the event loop."""
    result = hook(*args)
    return await result if inspect.isawaitable(result) else result


async def call_off_loop(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Calls a function that may block: a sync one runs in a thread, with the caller's context."""
    bound = partial(function, *args, **kwargs)
    try:
        if inspect.iscoroutinefunction(function):
            return await bound()
        loop = asyncio.get_running_loop()
        result = await loop.run_in_executor(_threads, _run, copy_context(), bound)
        return await result if inspect.isawaitable(result) else result
    except SystemExit as error:  # as from argparse; it would stop the loop, and every run
        raise RuntimeError(f"The function called sys.exit({error.code!r})") from error


def _run(context: Any, function: Callable[[], Any]) -> Any:
    try:
        return context.run(function)
    except StopIteration as error:  # a future cannot carry it, and would never finish
        raise RuntimeError("The function raised StopIteration") from error

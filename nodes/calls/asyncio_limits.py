"""Finds asyncio's time limits around a pause. They end with the process, so they would never fire.

asyncio keeps no list of a task's limits, so they are looked for in its suspended coroutines.
"""

import asyncio
import gc
from collections.abc import Iterator
from typing import Any

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.calls.branches import Branch

_WITH_TIMEOUT = {asyncio.wait_for.__code__: "wait_for", asyncio.wait.__code__: "wait"}


def check_no_limit(branch: Branch) -> None:
    """Raises `InvalidRequest` if a block's own code has put a time limit around this branch."""
    around = set(branch.and_parents())
    for task, owner in list(branch.block.tasks.items()):
        if owner in around and (name := _limit_in(task)):
            raise InvalidRequest(
                f"asyncio.{name} cannot limit a pause, since a paused run holds no process. Use "
                "request.wait_for(name, timeout=...) for an event, or the tool's approval_timeout "
                "for an approval, or race the pause against request.sleep. To limit a call's "
                "work, set its component's timeout."
            )


def _limit_in(task: "asyncio.Task[Any]") -> str:
    found, is_ours = "", False
    for coroutine in _awaited_by(task):
        frame = coroutine.cr_frame
        module = frame.f_globals.get("__name__", "")
        if not module.startswith("asyncio."):  # asyncio's limits belong to whoever awaits them
            is_ours = module.startswith(("oxygraph.", "langgraph."))
        if module == "oxygraph.nodes.calls.tries":  # what came before is outside the block
            found = ""
        elif is_ours:
            continue
        elif frame.f_code in _WITH_TIMEOUT and frame.f_locals.get("timeout") is not None:
            found = found or f"{_WITH_TIMEOUT[frame.f_code]}(..., timeout)"
        elif _is_in_timeout(coroutine):
            found = found or "timeout"
    return found


def _awaited_by(task: "asyncio.Task[Any]") -> Iterator[Any]:
    coroutine: Any = task.get_coro()
    while getattr(coroutine, "cr_frame", None):
        yield coroutine
        coroutine = coroutine.cr_await


def _is_in_timeout(coroutine: Any) -> bool:
    """Within `async with`, the coroutine holds the context's `__aexit__`, bound or beside it."""
    held = gc.get_referents(coroutine)
    exit = asyncio.Timeout.__aexit__
    bound = [each.__self__ for each in held if type(each).__name__ == "method"]
    beside = held if any(each is exit for each in held) else []
    return any(
        type(each) is asyncio.Timeout and each.when() is not None for each in (*bound, *beside)
    )

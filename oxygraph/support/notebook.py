"""What differs in a notebook: a cell may be run again, and its code runs within an event loop."""

import asyncio
import sys
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, NamedTuple

from oxygraph.support.private_names import private_attribute


class CellRun(NamedTuple):
    """One run of a notebook's cell."""

    cell: str  # its id, or its code if the front end sends no id
    id: str


def running_cell() -> CellRun | None:
    """Returns the run of the cell that is executing, or None outside a notebook."""
    ipython = sys.modules.get("IPython")
    request = getattr(ipython and ipython.get_ipython(), "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId") or request.get("content", {}).get("code")
    return CellRun(cell, request["header"]["msg_id"]) if cell else None


def run_loop_until(future: Future[Any], loop: asyncio.BaseEventLoop) -> None:
    """Runs the loop's other tasks from within sync code that it is running, until `future` is done.

    nest_asyncio does the same, but patches asyncio for the whole process.
    """
    run_once, ready = (private_attribute(loop, name, "Python") for name in ("_run_once", "_ready"))
    leave, enter = (
        private_attribute(asyncio.tasks, name, "Python") for name in ("_leave_task", "_enter_task")
    )
    task, due = asyncio.current_task(), len(ready)
    future.add_done_callback(lambda _: _wake(loop))
    if task:
        leave(loop, task)
    try:
        while not future.done():
            run_once()
    finally:
        if task:
            enter(loop, task)
        for _ in range(due):  # the round that we are within has counted its callbacks already
            _wake(loop)


def _wake(loop: asyncio.AbstractEventLoop) -> None:
    with suppress(RuntimeError):  # the loop has closed
        loop.call_soon_threadsafe(lambda: None)

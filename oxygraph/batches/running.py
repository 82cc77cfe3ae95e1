"""Many queries, a few at a time, under a progress bar."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sized
from contextlib import nullcontext
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from oxygraph.config import settings
from oxygraph.errors import InvalidRequest, OxyGraphError
from oxygraph.logs import logger, quiet_terminal
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.outcomes import error_of

T = TypeVar("T")


async def run_batch(
    manager: RunManager, querys: Iterable[object], return_trace_id: bool, concurrency: int
) -> list[object]:
    """Runs the queries, and returns for each its output or its exception, in order."""
    if isinstance(querys, str | bytes | Mapping) or not isinstance(querys, Iterable):
        raise InvalidRequest(f"querys must be a list of queries, not a {type(querys).__name__}.")
    results: dict[int, object] = {}

    async def run(numbered: tuple[int, Any]) -> bool:
        index, query = numbered
        payload = query if isinstance(query, dict) else {"query": query}
        trace_id, output = await _turn(manager, payload)
        results[index] = {"output": output, "trace_id": trace_id} if return_trace_id else output
        return not isinstance(output, OxyGraphError)

    total = len(querys) if isinstance(querys, Sized) else None
    if unanswered := await work_through(enumerate(querys), run, concurrency, total):
        logger.warning("%d of %d queries failed or paused.", unanswered, len(results))
    return [results[index] for index in range(len(results))]


async def _turn(manager: RunManager, payload: Mapping[str, object]) -> tuple[str, object]:
    run = None
    try:
        run = await start_chat(manager, payload)
        response = await manager.wait(run)
        return run.trace_id, error_of(response, run.trace_id) or response.output
    except OxyGraphError as error:
        return run.trace_id if run else "", error
    except asyncio.CancelledError:  # giving up on the batch stops its work
        if run and not manager.dispatcher.is_closing:
            await manager.cancel(run)
        raise


def check_count(name: str, value: object) -> None:
    """Raises `InvalidRequest` unless the argument of that name is a whole number from 1 up."""
    if not isinstance(value, int) or value < 1:
        raise InvalidRequest(f"{name} must be a whole number from 1 up, not {value!r}.")


async def work_through(
    items: Iterable[T],
    work: Callable[[T], Awaitable[bool]],
    concurrency: int,
    total: int | None,
    shortfall: str = "failed or paused",
    *,
    is_shown: bool = True,
) -> int:
    """Runs `work` on each item, a few at a time, and returns how often it gave False.

    An item is taken only when there is room for it. `shortfall` labels that count beside the bar.
    """
    check_count("concurrency", concurrency)
    waiting, unanswered = iter(items), 0
    progress = _progress_bar()
    bar = progress.add_task("", total=total)

    async def worker() -> None:
        nonlocal unanswered
        for item in waiting:
            if not await work(item):
                unanswered += 1
                progress.update(bar, description=f"[red]{unanswered} {shortfall}")
            progress.advance(bar)

    with quiet_terminal(), progress if is_shown else nullcontext():
        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(min(concurrency, settings.run.max_active)):
                    workers.create_task(worker())
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
    return unanswered


def _progress_bar() -> Progress:
    console = Console(stderr=True, force_jupyter=False)  # a notebook would need ipywidgets
    return Progress(
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(elapsed_when_finished=True),
        "{task.description}",
        console=console,
        redirect_stdout=False,  # redirecting would move the program's own output to stderr
    )

"""Retries all the failures that match a filter. One that is refused does not stop the others."""

from oxygraph.errors import Conflict
from oxygraph.runtime.runs.holds import is_copied
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.retrying import last_try
from oxygraph.storage.database import Database
from oxygraph.storage.run_search import Standing, standings
from oxygraph.storage.runs import RunFilter, RunRecord

_ALL = 2**31


async def open_failures(database: Database, wanted: RunFilter) -> list[Standing]:
    """The matching turns that have no retry, oldest first.

    They are read at once, so a retry that fails in its turn is not among them.
    """
    found = await standings(database, wanted, _ALL)
    return [run for run in reversed(found) if not run.retried_as]


async def begin_retry(manager: RunManager, trace_id: str) -> RunRecord:
    """Starts the retry of one listed failure, and returns the run to wait for."""
    run = await manager.find(trace_id)
    if (tried := await last_try(manager, run)) is not run:  # since the list was read
        return tried
    if await is_copied(manager.storage, run):
        raise Conflict(
            "This failure came with a copy of a conversation, so retrying both would do its work "
            "twice. To retry the copy, name it."
        )
    return await manager.retry(run)

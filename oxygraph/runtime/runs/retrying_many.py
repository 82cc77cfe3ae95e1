"""Retries all the failures that match a filter. One that is refused does not stop the others."""

from dataclasses import replace

from oxygraph.errors import Conflict, InvalidRequest, OxyGraphError
from oxygraph.runtime.runs.holds import is_copied
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.retrying import last_try
from oxygraph.schemas import OxyState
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


async def begin_retries(manager: RunManager, wanted: RunFilter) -> dict[str, dict[str, str]]:
    """Starts the retries that a remote caller asks for, and waits for none.

    `started` has the retries' ids and `refused` the reasons, each by the failed turn's id.
    """
    started, refused = {}, {}
    failed = replace(wanted, states=[OxyState.FAILED])
    for failure in await open_failures(manager.storage.database, failed):
        trace_id = failure.trace_id
        try:
            if failure.agent not in manager.registry.agents:
                raise InvalidRequest("Only the trace of an agent can be retried here.")
            started[trace_id] = (await begin_retry(manager, trace_id)).trace_id
        except OxyGraphError as refusal:
            refused[trace_id] = str(refusal)
    return {"started": started, "refused": refused}

"""Retries all the failures that match a filter. One that is refused does not stop the others."""

from dataclasses import replace
from typing import NamedTuple

from oxygraph.errors import Conflict, InvalidRequest, OxyGraphError
from oxygraph.runtime.runs.holds import is_copied
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.retrying import last_try
from oxygraph.schemas import OxyState
from oxygraph.storage.database import Database
from oxygraph.storage.run_search import Standing, standings
from oxygraph.storage.runs import RunFilter, RunRecord
from oxygraph.support.faults import Fault, with_faults

_ALL = 2**31


class Retries(NamedTuple):
    """The retries' ids and the refusals, each by the failed turn's id."""

    started: dict[str, str]
    refused: dict[str, OxyGraphError]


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
        refusal = Conflict(
            "This failure came with a copy of a conversation, so retrying both would do its work "
            "twice. To retry the copy, name it."
        )
        raise with_faults(refusal, [Fault("copied")])
    return await manager.retry(run)


async def begin_retries(manager: RunManager, wanted: RunFilter) -> Retries:
    """Starts the retries that a remote caller asks for, and waits for none."""
    started: dict[str, str] = {}
    refused: dict[str, OxyGraphError] = {}
    failed = replace(wanted, states=[OxyState.FAILED])
    for failure in await open_failures(manager.storage.database, failed):
        trace_id = failure.trace_id
        try:
            if failure.agent not in manager.registry.agents:
                raise InvalidRequest("Only the trace of an agent can be retried here.")
            started[trace_id] = (await begin_retry(manager, trace_id)).trace_id
        except OxyGraphError as refusal:
            refused[trace_id] = refusal
    return Retries(started, refused)

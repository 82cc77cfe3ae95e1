"""Retries many failed turns, a few at a time, and waits for them."""

from oxygraph.batches.running import work_through
from oxygraph.errors import OxyGraphError
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.retrying_many import begin_retry, open_failures
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.storage.runs import RunFilter


async def retry_failures(
    manager: RunManager, wanted: RunFilter, concurrency: int
) -> dict[str, OxyResponse | OxyGraphError]:
    """Returns by each failed turn's id, oldest first, its retry's response or the refusal."""
    failures = [run.trace_id for run in await open_failures(manager.storage.database, wanted)]
    outcomes: dict[str, OxyResponse | OxyGraphError] = {}

    async def retry(trace_id: str) -> bool:
        try:
            response = outcomes[trace_id] = await manager.wait(await begin_retry(manager, trace_id))
        except OxyGraphError as refusal:
            outcomes[trace_id] = refusal
            return False
        return response.state is not OxyState.FAILED

    await work_through(failures, retry, concurrency, len(failures), is_shown=False)
    return {trace_id: outcomes[trace_id] for trace_id in failures}

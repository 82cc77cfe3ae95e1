"""Runs a file of queries so that, however it is stopped, it can go on.

A query's trace id is `BATCH-KEY`. The key comes from the query, so the results file says which are
done, and the storage holds the progress of those that were under way. The batch's id lasts as long
as its results file: deleting that starts afresh.
"""

import asyncio
from collections import Counter
from typing import Any
from uuid import uuid4

from oxygraph.batches.queries import Query
from oxygraph.batches.running import work_through
from oxygraph.cli.results import Results
from oxygraph.errors import Conflict, InvalidRequest, NotFound
from oxygraph.nodes.observing.usage import add_up, usage_text
from oxygraph.nodes.waits import only_waits, still_waiting
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.retrying import last_try
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.support.codec import to_json
from oxygraph.support.digests import digest
from oxygraph.support.notices import tell


async def run_file(
    manager: RunManager,
    queries: list[Query],
    results: Results,
    *,
    agent: str | None,
    concurrency: int,
    retry_failed: bool,
) -> bool:
    """Runs the queries that have no result yet, and returns whether all have completed."""
    callee = {"callee": manager.registry.agent(agent).name} if agent else {}
    keys = _keys([callee | query.payload for query in queries])
    batch_id = await _batch_id(manager, results)
    wanted, ended, reopened = set(keys), {}, set()
    for trace_id, state in results.states().items():
        key = trace_id.rpartition("-")[2]
        # A pause may have been answered since.
        if key in wanted and (state == "PAUSED" or (retry_failed and state == "FAILED")):
            reopened.add(trace_id)
        elif key in wanted:
            ended[key] = state
    results.begin(without=reopened)
    if ended:
        tell(f"{len(ended)} of {len(queries)} queries are in {results.path} already.")

    usages, waiting_turns = [], []

    async def run(index: int) -> bool:
        trace_id = f"{batch_id}-{keys[index]}"
        payload = callee | queries[index].payload | {"current_trace_id": trace_id}
        trace_id, response = await _turn(manager, payload, retry_failed)
        usages.append(response.extra.get("usage"))
        if only_waits(response.extra.get("interrupts", [])):
            waiting_turns.append(trace_id)
        state = ended[keys[index]] = response.state.name
        results.add(index + 1, queries[index], _output_of(response, trace_id), state, trace_id)
        return response.state is OxyState.COMPLETED

    waiting = [index for index, key in enumerate(keys) if key not in ended]
    try:
        if waiting:
            await work_through(waiting, run, concurrency, len(waiting))
    except asyncio.CancelledError:  # the runs are left as they are, to be resumed
        tell(f"Stopped after {len(ended)} of {len(queries)}. Run the same command to go on.")
        raise
    counts = Counter(ended.values())
    summary = ", ".join(f"{count} {state.lower()}" for state, count in counts.most_common())
    tell(f"{summary}. The results are in {results.path}")
    if usage := add_up(usages):
        tell(f"These {len(usages)} used {usage_text(usage)}")
    if counts["FAILED"]:
        tell("To run the failed queries again, add --retry-failed.")
    if waiting_turns:
        tell(f"{len(waiting_turns)} wait for a time or an event. Run this again after that.")
    if counts["PAUSED"] > len(waiting_turns):
        tell("Answer each pause with `oxygraph chat APP --resume TRACE_ID`, then run this again.")
    return counts["COMPLETED"] == len(queries)


def _keys(payloads: list[dict[str, Any]]) -> list[str]:
    """Returns a key for each query, from its content, so that rows may move between runs."""
    seen: Counter[str] = Counter()
    keys = []
    for payload in payloads:
        content = digest(to_json(payload, sort_keys=True))
        seen[content] += 1
        keys.append(digest(content, str(seen[content])))
    return keys


async def _batch_id(manager: RunManager, results: Results) -> str:
    batches, name = manager.storage.documents("batch"), digest(str(results.path))
    batch_id: str | None = await batches.get(name) if results.path.exists() else None
    if batch_id is None:
        batch_id = uuid4().hex[:8]
        await batches.put(name, batch_id)
    return batch_id


def _output_of(response: OxyResponse, trace_id: str) -> object:
    """Returns a query's output, or for a paused run a note on how to resume it."""
    if response.state is OxyState.PAUSED and only_waits(response.extra["interrupts"]):
        return still_waiting(trace_id, response.extra["interrupts"])
    if response.state is OxyState.PAUSED:
        return f"The run has paused for an answer. Resume the trace {trace_id}."
    return response.output


async def _turn(
    manager: RunManager, payload: dict[str, Any], retry_failed: bool
) -> tuple[str, OxyResponse]:
    """Starts the query's trace, or takes it up where an earlier process left it.

    Returns the id of that trace, or of its last retry, and the response.
    """
    trace_id = payload["current_trace_id"]
    run = await manager.storage.runs.latest(trace_id)
    try:
        if run is None:
            run = await start_chat(manager, payload)
        elif (run := await last_try(manager, run)).is_active:
            await manager.dispatcher.adopt(run)  # unless a live process has it
        elif retry_failed and run.state is OxyState.FAILED:
            trace_id = run.trace_id
            run = await manager.retry(run)
    except (Conflict, InvalidRequest, NotFound) as error:
        return trace_id, OxyResponse(state=OxyState.FAILED, output=str(error))
    return run.trace_id, await manager.wait(run)

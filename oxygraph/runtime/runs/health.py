"""What an operator asks of a server or a worker: is it ready, and what has it done?"""

import asyncio
from contextlib import suppress

from oxygraph.errors import StorageError
from oxygraph.nodes.telemetry import meters
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyState
from oxygraph.storage.database import Row

METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_SECONDS_TO_ANSWER = 2


async def why_not_ready(manager: RunManager) -> str | None:
    """The reason is for anyone to read, so it tells nothing of the database."""
    if manager.dispatcher.is_closing:
        return "The process is shutting down."
    if await _ask(manager, "SELECT 1") is None:
        return "The database does not answer."
    return None


async def metrics(manager: RunManager) -> bytes:
    """In Prometheus's text format. Without the database, the queue's figures are left out."""
    from prometheus_client import CollectorRegistry, Gauge, generate_latest

    now = CollectorRegistry()
    figures = {("runs_held", "Runs that this process holds."): len(manager.dispatcher.jobs)}
    rows = await _ask(
        manager, "SELECT state, count(*) FROM oxy_runs WHERE state < 3 GROUP BY state"
    )
    if rows is not None:
        counts = {OxyState(state): count for state, count in rows}
        figures["queue_depth", "Runs that wait, in all processes."] = counts.get(
            OxyState.CREATED, 0
        )
        figures["runs_active", "Runs under way, in all processes."] = counts.get(
            OxyState.RUNNING, 0
        )
    for (name, meaning), value in figures.items():
        Gauge(f"oxygraph_{name}", meaning, registry=now).set(value)
    return generate_latest(now) + generate_latest(meters().registry)


async def _ask(manager: RunManager, sql: str) -> list[Row] | None:
    with suppress(StorageError, TimeoutError):
        return await asyncio.wait_for(manager.storage.database.fetch(sql), _SECONDS_TO_ANSWER)
    return None

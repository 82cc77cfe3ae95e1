"""The readiness check and the metrics of a server or a worker."""

import asyncio
from contextlib import suppress

from oxygraph.errors import StorageError
from oxygraph.nodes.observing.telemetry import meters
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyState

METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_SECONDS_TO_ANSWER = 2


async def why_not_ready(manager: RunManager) -> str | None:
    """Returns why this process cannot take runs, or None if it can.

    Anyone may read the reason, so it gives no details of the database.
    """
    if manager.dispatcher.is_closing:
        return "The process is shutting down."
    with suppress(StorageError, TimeoutError):
        await asyncio.wait_for(manager.storage.database.probe(), _SECONDS_TO_ANSWER)
        return "The end of a run cannot be stored." if manager.dispatcher.endings else None
    return "The database takes no writes."


async def metrics(manager: RunManager) -> bytes:
    """Returns the metrics in Prometheus's text format.

    If the database does not answer, the queue's figures are left out.
    """
    from prometheus_client import CollectorRegistry, Gauge, generate_latest

    now = CollectorRegistry()
    figures = {("runs_held", "Runs that this process holds."): len(manager.dispatcher.jobs)}
    with suppress(StorageError, TimeoutError):
        counts = await asyncio.wait_for(manager.storage.runs.count_active(), _SECONDS_TO_ANSWER)
        figures["queue_depth", "Runs that wait, in all processes."] = counts[OxyState.CREATED]
        figures["runs_active", "Runs under way, in all processes."] = counts[OxyState.RUNNING]
    for (name, meaning), value in figures.items():
        Gauge(f"oxygraph_{name}", meaning, registry=now).set(value)
    return generate_latest(now) + generate_latest(meters().registry)

"""Stores that a run has a webhook, so that any process can deliver it."""

import time

from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.scheduler import WEBHOOK, Scheduler, timers_of
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.timers import Timer

_SECONDS_BETWEEN_LOOKS = 5  # at a run whose end this process may not live to see


async def add_webhook(manager: RunManager, run: RunRecord, url: str) -> None:
    """Stores a run's webhook. A run has at most one, so adding it again changes nothing."""
    body = {"url": url, "failures": 0}
    timer = Timer(WEBHOOK, run.run_id, run.owner, run.thread_id, next_look_at(run), body)
    await timers_of(manager).add(timer)
    if scheduler := Scheduler.of(manager):
        scheduler.hurry_after(run, timer)


def next_look_at(run: RunRecord) -> float:
    """Returns the time at which to check again whether an active run has ended."""
    return max(run.created, time.time()) + _SECONDS_BETWEEN_LOOKS

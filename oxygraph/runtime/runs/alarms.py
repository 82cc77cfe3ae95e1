"""The timer that wakes a waiting trace. It is written in the commit of the pause, so none is lost.

A trace has one, under its own id, from its first wait until a run of it ends with no wait open. So
the timer also outlasts a process that dies while it wakes the trace.
"""

import time
from collections.abc import Container
from typing import Any

from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.waits import EXPIRES, deadline_of
from oxygraph.runtime.startup.services import Services
from oxygraph.storage.packing import unpack
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.timers import WAKE, Timer, TimerTable

_NEVER = 1e12  # a time, since a conversation whose timer has none may be pruned


def alarm_for(run: RunRecord, timer_id: str, due: float, **body: object) -> Timer:
    """Returns a timer that makes a process look at the run's trace."""
    kind, about = WAKE + run.spec["callee"], {"trace_id": run.trace_id, **body}
    return Timer(kind, timer_id, run.owner, run.thread_id, due, about)


def set_alarm(
    services: Services, run: RunRecord, journal: Journal, interrupts: list[dict[str, Any]]
) -> bool:
    """Enqueues the trace's timer as the run's end leaves it. Returns whether it has one."""
    if not (own := timed_ids(journal)) or run.spec["is_hosted"] or run.spec.get("is_isolated"):
        return False
    timers = TimerTable(services.storage.database, services.mas.name)
    if not (deadlines := _deadlines(interrupts, own)):
        timers.delete_later(alarm_for(run, run.trace_id, 0))
        return False
    due = min(_NEVER, *(_when_to_wake(run, deadline) for deadline in deadlines))
    timers.put_later(alarm_for(run, run.trace_id, due, run_id=run.run_id, due_at=due))
    return True


def _when_to_wake(run: RunRecord, deadline: float) -> float:
    """Backs off from a deadline that a whole run has not acted on, as when clocks differ."""
    if not run.segment or deadline > run.created:
        return deadline
    now = time.time()
    return now + max(1, now - deadline)


def timed_ids(journal: Journal) -> set[str]:
    """Returns the ids of the trace's own waits, and of its approvals that can run out."""
    approvals = (id for id, packed in journal.approvals.values() if EXPIRES in unpack(packed))
    return {*journal.waits, *approvals}


def _deadlines(interrupts: list[dict[str, Any]], own: Container[str]) -> list[float]:
    return [deadline_of(each["value"]) for each in interrupts if each["id"] in own]

"""Starts the scheduler that fires crons and delivers webhooks."""

from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.scheduler import CRON, Scheduler
from oxygraph.storage.timers import Timer


def start_timers(manager: RunManager) -> None:
    """Makes this process act on the timers that are due, until its MAS closes."""
    Scheduler.start(manager, _act)


async def _act(manager: RunManager, timer: Timer) -> None:
    # Imported late, so that a worker with no timers does not load the web framework.
    from oxygraph.server.agent_api.crons.firing import fire
    from oxygraph.server.agent_api.webhooks.delivery import deliver

    await (fire if timer.kind == CRON else deliver)(manager, timer)

"""Makes the scheduler fire crons and deliver webhooks too."""

from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.scheduler import CRON, Scheduler
from oxygraph.storage.timers import Timer


def start_timers(manager: RunManager) -> None:
    """Makes this process act on the crons and webhooks that are due, until its MAS closes."""
    Scheduler.start(manager).serve(_act)


async def _act(manager: RunManager, timer: Timer) -> None:
    # Imported late, so that a worker with no timers does not load the web framework.
    from oxygraph.server.agent_api.crons.firing import fire
    from oxygraph.server.agent_api.webhooks.delivery import deliver

    await (fire if timer.kind == CRON else deliver)(manager, timer)

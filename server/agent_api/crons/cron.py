"""A cron as it is stored, and the times at which it fires."""

import time
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Self
from zoneinfo import ZoneInfo

from oxygraph.errors import InvalidRequest
from oxygraph.runtime.scheduler import CRON
from oxygraph.storage.timers import Timer


@dataclass
class Cron:
    """A schedule, and the run that it starts."""

    cron_id: str
    owner: str
    thread_id: str | None
    """None gives each run a thread of its own."""
    schedule: str = ""
    timezone: str | None = None
    end_time: float | None = None
    enabled: bool = True
    on_run_completed: str | None = None
    payload: dict[str, Any] = field(default_factory=dict)
    """The run's fields, as the client gave them."""
    spec: dict[str, Any] = field(default_factory=dict)
    """The stored `RunSpec`, as the server's hooks and the agent's guards left it."""
    due: float | None = None
    """The time of its next firing."""
    created: float = field(default_factory=time.time)
    updated: float = field(default_factory=time.time)

    @classmethod
    def of(cls, timer: Timer) -> Self:
        """The cron that a timer holds. Its owner is the row's, which a server may hand on."""
        return replace(cls(**timer.body), owner=timer.owner)

    def timer(self, held_until: float = 0) -> Timer:
        """The timer that holds this cron."""
        body = dict(vars(self))
        return Timer(CRON, self.cron_id, self.owner, self.thread_id, self.due, body, held_until)

    def reschedule(self) -> None:
        """Sets `due` to the first firing from now on. Raises if the schedule cannot be read."""
        following = _following(self.schedule, datetime.now(_zone(self.timezone)))
        has_ended = following is None or (self.end_time is not None and following > self.end_time)
        self.due = following if self.enabled and not has_ended else None


def _following(schedule: str, now: datetime) -> float | None:
    from cronsim import CronSim, CronSimError

    try:
        times = (moment.timestamp() for moment in CronSim(schedule, now))
        # In the hour that is repeated when summer time ends, a later hour may be an earlier time.
        return next((seconds for seconds in times if seconds > now.timestamp()), None)
    except (CronSimError, ValueError) as error:
        raise InvalidRequest(
            f"schedule: {error}. Give minute, hour, day, month and weekday, as in '0 9 * * 1-5'."
        ) from None


def _zone(name: str | None) -> ZoneInfo:
    try:
        return ZoneInfo(name or "UTC")
    except (LookupError, ValueError, OSError):
        raise InvalidRequest(
            f"timezone: there is no {name!r}. Give an IANA name, such as 'Asia/Shanghai'."
        ) from None

"""How many unfinished runs a process may hold, and how much of them and of a day a user has."""

from collections.abc import Iterable
from dataclasses import dataclass

from oxygraph.config import settings
from oxygraph.errors import Overloaded
from oxygraph.runtime.spec import RunSpec
from oxygraph.runtime.startup.services import Services
from oxygraph.storage.runs import RunRecord, RunTable


@dataclass(frozen=True, slots=True)
class Share:
    """The quota that applies to a user's new run. Delayed and due runs are counted apart."""

    run: RunRecord
    most: int
    held: frozenset[str]
    """The ids of the user's runs of that kind in this process. Some may not be stored yet."""

    async def check(self, runs: RunTable) -> None:
        """Raises `Overloaded` if the user has used it up, in all processes together."""
        self.check_count(self.held.union(await runs.unfinished(self.run.owner, self.run.is_early)))

    def check_count(self, run_ids: frozenset[str]) -> None:
        """Raises `Overloaded` if these runs leave no room for another."""
        if (count := len(run_ids)) >= self.most:
            kind = "delayed runs" if self.run.is_early else "runs active or waiting"
            raise Overloaded(
                f"You have {count} {kind}, which is your share. Wait for one to end, or cancel one."
            )


def share_for(
    run: RunRecord, held: Iterable[RunRecord], capacity: int, is_users: bool
) -> Share | None:
    """Raises `Overloaded` if there is no room for the run. Returns a user's share, to be checked.

    Delayed runs have their own capacity. A user may hold no more runs than there are free places,
    so one user can never fill the process.
    """
    is_early = run.is_early
    alike = [other for other in held if other.is_early == is_early]
    if (free := capacity - len(alike)) <= 0:
        kind = "delayed" if is_early else "active or waiting"
        raise Overloaded(f"{len(alike)} runs are {kind}. Try again later.")
    if not is_users:
        return None
    quota = settings.quota.delayed_runs if is_early else settings.quota.runs
    own = frozenset(other.run_id for other in alike if other.owner == run.owner)
    share = Share(run, min(quota, free), own)
    share.check_count(own)
    return share


async def check_daily_use(services: Services, spec: RunSpec, owner: str) -> None:
    """Raises `DailyLimitReached` if the user of a turn has used up one of the daily limits."""
    if daily := services.mas.daily_limits:
        await daily.check(spec.trust(owner, services.mas.audience))

"""Counts of the turns that have ended, and how long they took, from the runs' plain columns."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from typing import Self

from oxygraph.schemas import OxyState
from oxygraph.storage.database import Database
from oxygraph.storage.runs import RunFilter

DAY = 86_400

_FAILED, _CANCELED = OxyState.FAILED.value, OxyState.CANCELED.value
_ENDED = f"{OxyState.COMPLETED.value}, {_FAILED}, {OxyState.SKIPPED.value}, {_CANCELED}"
# A stopped turn has no duration that says anything, and the pauses between runs are left out.
_SECONDS = f"""CASE WHEN state = {_CANCELED} THEN NULL WHEN segment = 0 THEN updated - created
    ELSE (SELECT sum(p.updated - p.created) FROM oxy_runs p WHERE p.trace_id = r.trace_id) END"""
_HAS_FAILED = f"CASE WHEN state = {_FAILED} OR error IS NOT NULL THEN 1 END"  # or an undo has


@dataclass(slots=True)
class Totals:
    """What some ended turns add up to."""

    turns: int = 0
    failures: int = 0
    timed: int = 0  # how many of the turns `seconds` covers
    seconds: float = 0.0

    def __iadd__(self, other: Self) -> Self:
        self.turns += other.turns
        self.failures += other.failures
        self.timed += other.timed
        self.seconds += other.seconds
        return self


async def totals_of_days(
    database: Database, wanted: RunFilter, midnights: list[float]
) -> AsyncIterator[tuple[float, str, str, Totals]]:
    """Yields a midnight, an agent, an owner, and the totals of their turns that ended that day."""
    for midnight in midnights:
        day = replace(wanted, changed_since=midnight, changed_before=midnight + DAY)
        where, params = day.where(with_states=False)
        rows = await database.fetch(
            "SELECT agent, owner, count(*), count(has_failed), count(seconds), sum(seconds) FROM "
            f"(SELECT agent, owner, {_HAS_FAILED} AS has_failed, {_SECONDS} AS seconds "
            f"FROM oxy_runs r WHERE state IN ({_ENDED}) AND state >= 3 AND is_last = 1 AND {where} "
            # The limit keeps both databases from working `seconds` out once for each use.
            f"LIMIT {2**62}) AS ended GROUP BY agent, owner",
            params,
        )
        for agent, owner, turns, failures, timed, seconds in rows:
            yield midnight, agent, owner, Totals(turns, failures, timed, seconds or 0.0)
        await asyncio.sleep(0)  # SQLite reads on the event loop, which other requests need too

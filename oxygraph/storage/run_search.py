"""Lists where traces stand, from the plain columns of their last runs. It unpacks nothing."""

from collections.abc import Collection
from typing import NamedTuple

import orjson

from oxygraph.schemas import OxyState
from oxygraph.storage.database import Database
from oxygraph.storage.runs import RunFilter


class Standing(NamedTuple):
    """A trace's last run, and the trace that retries it, if one does."""

    trace_id: str
    thread_id: str
    owner: str
    agent: str
    state: int
    error: str | None
    started: float
    updated: float
    retry_of: str | None
    retried_as: str | None
    loose_ends: str | None

    def callees(self, key: str) -> list[str]:
        """The callees of the calls that one key of the response's `extra` names."""
        return list(orjson.loads(self.loose_ends or "{}").get(key, ()))


_STARTED = "(SELECT created FROM oxy_runs f WHERE f.run_id = r.trace_id)"
_RETRIED_AS = (
    "(SELECT trace_id FROM oxy_runs t WHERE t.retry_of = r.trace_id ORDER BY created DESC LIMIT 1)"
)
_FIELDS = (
    f"trace_id, thread_id, owner, agent, state, error, {_STARTED}, r.updated, retry_of, "
    f"{_RETRIED_AS}, loose_ends"
)
_CANCELED = OxyState.CANCELED  # such a run has an error only if an undo has failed
_ORDER = "ORDER BY updated DESC, run_id"


async def standings(
    database: Database, wanted: RunFilter, limit: int, offset: int = 0
) -> list[Standing]:
    """One page of the traces that match, most recently changed first."""
    where, params = wanted.where(with_states=False)
    # Each ended state is one ordered range of the index oxy_runs_ended. Active runs are few.
    ranges = [
        f"state = {state.value} AND state {'< 3' if state.value < 3 else '>= 3'}"
        for state in OxyState
        if wanted.states is None or state in wanted.states
    ] or ["FALSE"]
    if wanted.states and OxyState.FAILED in wanted.states and _CANCELED not in wanted.states:
        ranges.append(f"state = {_CANCELED.value} AND state >= 3 AND error IS NOT NULL")
    newest = " UNION ALL ".join(
        f"SELECT * FROM (SELECT run_id, updated FROM oxy_runs WHERE {each} AND is_last = 1 "
        f"AND {where} {_ORDER} LIMIT ?) AS part"
        for each in ranges
    )
    rows = await database.fetch(
        f"SELECT {_FIELDS} FROM ({newest} {_ORDER} LIMIT ? OFFSET ?) AS page "
        "CROSS JOIN oxy_runs r WHERE r.run_id = page.run_id ORDER BY page.updated DESC, r.run_id",
        [*[*params, limit + offset] * len(ranges), limit, offset],
    )
    return [Standing(*row) for row in rows]


async def standings_of(database: Database, trace_ids: Collection[str]) -> list[Standing]:
    """Where those of the traces stand that exist, in no order."""
    rows = await database.fetch(
        f"SELECT {_FIELDS} FROM oxy_runs r WHERE is_last = 1 "
        f"AND trace_id IN ({', '.join('?' * len(trace_ids)) or 'NULL'})",
        [*trace_ids],
    )
    return [Standing(*row) for row in rows]

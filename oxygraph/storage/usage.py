"""Sums of tokens and dollars. Whole days come from `oxy_usage`, parts of days from the calls."""

from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any

from oxygraph.storage.calls import COSTS
from oxygraph.storage.database import Database, Row

GROUPS = {"user": "owner", "agent": "agent", "model": "model", "day": "day"}
"""What usage can be grouped by, and the column of `oxy_usage` that holds it."""

_DAY = 86_400
_FIELDS = (*COSTS, "unpriced_tokens")
# Spelt as the partial index spells it.
_IS_PAID = "coalesce(c.input_tokens, c.total_tokens, c.usd) IS NOT NULL"
_OF_CALLS = ", ".join(
    [*(f"sum(c.{name})" for name in COSTS), "sum(CASE WHEN c.usd IS NULL THEN c.total_tokens END)"]
)
_OWNER = "(SELECT owner FROM oxy_runs WHERE run_id = c.trace_id)"
_GROUP_OF_CALL = {
    "user": f"coalesce({_OWNER}, '')",
    "agent": "coalesce((SELECT caller FROM oxy_calls f "
    "WHERE f.node_id = c.father_node_id AND f.node_type = 'llm'), c.caller)",
    "model": "c.callee",
    "day": "CAST('' AS TEXT)",
}

Sums = list[tuple[str, dict[str, Any]]]
"""Names, each with a usage. A name may come several times."""


async def usage_of_traces(database: Database, trace_ids: Collection[str]) -> Sums:
    """What each of these traces has spent so far. One that has spent nothing is left out."""
    rows = await database.fetch(
        f"SELECT trace_id, {_OF_CALLS} FROM oxy_calls c WHERE node_type = 'llm' "
        f"AND trace_id IN ({', '.join('?' * len(trace_ids)) or 'NULL'}) GROUP BY trace_id",
        [*trace_ids],
    )
    return [(row[0], _usage(row)) for row in rows]


async def usage_by(
    database: Database, group: str, owner: str | None, since: float | None, until: float | None
) -> Sums:
    """The usage of the model calls that started from `since` on, and before `until`."""
    await database.commit()  # `fetch` cannot know that a waiting call's row changes oxy_usage
    bounds = [moment for moment in (since, until) if moment is not None]
    start, end = since or 0.0, float("inf") if until is None else until
    conditions: list[tuple[str, object]] = [
        ("owner = ?", owner),
        ("day >= ?", None if since is None else _day(since)),
        ("day <= ?", None if until is None else _day(until)),
    ]
    sums: Sums = []
    for midnight in {moment // _DAY * _DAY for moment in bounds}:
        is_cut = "SELECT 1 FROM oxy_usage WHERE day = ? AND (earliest < ? OR latest >= ?) LIMIT 1"
        if await database.fetch(is_cut, (day := _day(midnight), start, end)):
            conditions.append(("day <> ?", day))
            part = (max(start, midnight), min(end, midnight + _DAY))
            rows = await _of_calls(database, group, owner, *part)
            sums += [(day if group == "day" else row[0], _usage(row)) for row in rows]
    given = [(condition, value) for condition, value in conditions if value is not None]
    rows = await database.fetch(
        f"SELECT {GROUPS[group]}, {', '.join(f'sum({name})' for name in _FIELDS)} FROM oxy_usage "
        f"WHERE {' AND '.join(condition for condition, _ in given) or 'TRUE'} GROUP BY 1",
        [value for _, value in given],
    )
    return sums + [(row[0], _usage(row)) for row in rows]


async def _of_calls(
    database: Database, group: str, owner: str | None, start: float, end: float
) -> list[Row]:
    is_owners = "" if owner is None else f"AND {_OWNER} = ?"
    return await database.fetch(
        f"SELECT {_GROUP_OF_CALL[group]}, {_OF_CALLS} FROM oxy_calls c WHERE {_IS_PAID} "
        f"AND started >= ? AND started < ? {is_owners} GROUP BY 1",
        (start, end) if owner is None else (start, end, owner),
    )


def _day(moment: float) -> str:
    return datetime.fromtimestamp(moment // 1, UTC).date().isoformat()


def _usage(row: Row) -> dict[str, Any]:
    """As in a response: without any price there is no `usd`, and so no `unpriced_tokens`."""
    known = {name: n for name, n in zip(_FIELDS, row[1:], strict=True) if n is not None}
    if "usd" not in known or not known.get("unpriced_tokens"):
        known.pop("unpriced_tokens", None)
    return {name: n if name == "usd" else int(n) for name, n in known.items()}

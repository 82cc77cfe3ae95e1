"""The operator's view: where turns stand, and what they have cost."""

from collections import defaultdict
from dataclasses import asdict, dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any, Literal, cast

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.observing.usage import add_up
from oxygraph.schemas import OxyState
from oxygraph.schemas.events import Usage
from oxygraph.storage.database import Database
from oxygraph.storage.run_search import Standing, standings
from oxygraph.storage.runs import RunFilter
from oxygraph.storage.usage import GROUPS, usage_by, usage_of_traces

MAX_RUNS = 1000
_LAST_MOMENT = datetime(9999, 1, 1, tzinfo=UTC).timestamp()

Moment = datetime | date | timedelta
"""A time; a day, which begins at midnight in UTC; or how long ago."""
Grouping = Literal["user", "agent", "model", "day"]


@dataclass(frozen=True, slots=True)
class RunSummary:
    """Where one turn stands, as `MAS.find_runs` lists it."""

    trace_id: str
    """The turn's id."""
    group_id: str
    """The conversation's id."""
    user: str
    """Whose turn it is, or "" if it is the program's own."""
    agent: str
    """The name of the component that was called."""
    state: OxyState
    """Where the turn stands now."""
    error: str | None
    """If it or an undo has failed, the first 1,000 characters of the causes."""
    usage: Usage
    """The tokens and dollars of its model calls so far."""
    started: datetime
    """When it was accepted, or for a delayed turn when it is to begin."""
    updated: datetime
    """When it last started, paused or ended."""
    retry_of: str | None
    """The id of the turn that this one retries."""
    retried_as: str | None
    """The id of the turn that retries this one."""
    unknown_outcomes: list[str]
    """The tools whose calls may or may not have taken effect."""
    failed_undos: list[str]
    """The tools whose calls could not be undone. A retry tries that again."""
    held_undos: list[str]
    """The tools whose calls stand until a retry goes on, or a cancel undoes them."""

    def to_dict(self) -> dict[str, Any]:
        """Returns the fields as JSON's types: the state by its name, and the times in ISO 8601."""
        times = {"started": self.started.isoformat(), "updated": self.updated.isoformat()}
        return asdict(self) | times | {"state": self.state.name}


def run_filter(
    state: OxyState | str | None, user: str | None, since: Moment | None, until: Moment | None
) -> RunFilter:
    """Checks what a caller asks for."""
    if isinstance(state, str):
        state = OxyState.__members__.get(state.upper(), state)
    if not isinstance(state, OxyState | None):
        raise InvalidRequest(f"state is {state!r}. Use one of {', '.join(OxyState.__members__)}.")
    if not isinstance(user, str | None):
        raise InvalidRequest(f"user is {user!r}. Give a user's name, as text.")
    states = None if state is None else [state]
    return RunFilter(user, None, states, _seconds("since", since), _seconds("until", until))


def _seconds(name: str, moment: Moment | None) -> float | None:
    try:
        if isinstance(moment, timedelta) and moment >= timedelta():
            moment = datetime.now(UTC) - moment
        elif isinstance(moment, date) and not isinstance(moment, datetime):
            moment = datetime(moment.year, moment.month, moment.day, tzinfo=UTC)
        if isinstance(moment, datetime):
            return min(max(moment.timestamp(), 0.0), _LAST_MOMENT)
    except (OverflowError, ValueError):  # it is at the very edge of the calendar
        return _LAST_MOMENT if isinstance(moment, date) and moment.year > 1970 else 0.0
    if moment is None:
        return None
    raise InvalidRequest(
        f"{name} is {moment!r}. Give a datetime, a date, or how long ago as a positive timedelta."
    )


async def find_runs(
    database: Database, wanted: RunFilter, limit: int, offset: int
) -> list[RunSummary]:
    """Returns one page of the turns that match, most recently changed first."""
    are_whole = isinstance(limit, int) and isinstance(offset, int)
    if not (are_whole and 0 <= limit <= MAX_RUNS and 0 <= offset < 2**31):
        raise InvalidRequest(
            f"limit must be a whole number from 0 to {MAX_RUNS:,}, and offset one from 0 on. "
            "Read more runs in pages."
        )
    return await summaries_of(database, await standings(database, wanted, int(limit), int(offset)))


async def summaries_of(database: Database, page: list[Standing]) -> list[RunSummary]:
    """Returns those turns, each with what it has spent."""
    spent = dict(await usage_of_traces(database, [run.trace_id for run in page]))
    return [
        RunSummary(
            trace_id=run.trace_id,
            group_id=run.thread_id,
            user=run.owner,
            agent=run.agent,
            state=OxyState(run.state),
            error=run.error,
            usage=cast(Usage, add_up([spent.get(run.trace_id)])),
            started=datetime.fromtimestamp(run.started, UTC),
            updated=datetime.fromtimestamp(run.updated, UTC),
            retry_of=run.retry_of,
            retried_as=run.retried_as,
            unknown_outcomes=run.callees("unknown_outcomes"),
            failed_undos=run.callees("failed_undos"),
            held_undos=[] if run.retried_as else run.callees("held_undos"),
        )
        for run in page
    ]


async def total_usage_by(database: Database, by: str, wanted: RunFilter) -> dict[str, Usage]:
    """Returns the usage of each user, agent, model or day that has any, in the order of names."""
    if not isinstance(by, str) or by not in GROUPS:
        raise InvalidRequest(f"by is {by!r}. Use one of {', '.join(map(repr, GROUPS))}.")
    parts: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
    period = (wanted.changed_since, wanted.changed_before)
    for name, usage in await usage_by(database, by, wanted.owner, *period):
        parts[name].append(usage)
    return {name: cast(Usage, add_up(parts[name])) for name in sorted(parts)}

"""The operators' screens: everyone's turns, and what they add up to. No route is open to users."""

import time
from collections import defaultdict
from dataclasses import asdict, replace
from datetime import UTC, datetime
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query

from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.overview import RunSummary, run_filter, summaries_of, total_usage_by
from oxygraph.runtime.runs.retrying_many import begin_retries, open_failures
from oxygraph.runtime.threads.transcript import Turn
from oxygraph.schemas import OxyState
from oxygraph.schemas.attachments import split_attachments
from oxygraph.server.dependencies import Manager
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.storage.run_search import Standing, standings, standings_of
from oxygraph.storage.run_totals import DAY, Totals, totals_of_days
from oxygraph.storage.runs import RunFilter
from oxygraph.storage.threads import TITLE_LENGTH
from oxygraph.support.codec import to_text
from oxygraph.support.faults import faults_of

PAGE = 25

router = APIRouter()

_NO_NUL = r"^[^\x00]*$"  # PostgreSQL takes none
Text = Annotated[str | None, Query(max_length=1000, pattern=_NO_NUL)]
Seconds = Annotated[float | None, Query(allow_inf_nan=False)]


async def _wanted(
    user: Text = None,
    agent: Text = None,
    cause: Text = None,
    since: Seconds = None,
    until: Seconds = None,
) -> RunFilter:
    return RunFilter(user, None, None, since, until, agent, cause)


Wanted = Annotated[RunFilter, Depends(_wanted)]


@router.get("/runs")
async def list_turns(
    manager: Manager,
    wanted: Wanted,
    state: str | None = None,
    page: Annotated[int, Query(ge=1, lt=2**31 // PAGE)] = 1,
) -> JsonReply:
    """Returns a page of turns. For failures, `unretried` counts all that have no retry."""
    database, now = manager.storage.database, time.time()
    wanted.states = run_filter(state, None, None, None).states
    found = await standings(database, wanted, PAGE + 1, (page - 1) * PAGE)
    runs = await _rows(manager, found[:PAGE])  # first, so a retry that shows as failed is counted
    unretried = await open_failures(database, wanted) if wanted.states == [OxyState.FAILED] else []
    counts = {"has_more": len(found) > PAGE, "unretried": len(unretried)}
    return envelope({"runs": runs, "now": now} | counts)


@router.get("/runs/again")
async def reread_turns(
    manager: Manager, trace_id: Annotated[list[str], Query(max_length=PAGE)]
) -> JsonReply:
    """Returns where some listed turns stand now. One that has been deleted is left out."""
    found = await standings_of(manager.storage.database, [*filter(str.isprintable, trace_id)])
    return envelope({"runs": await _rows(manager, found)})


@router.post("/runs/retry")
async def retry_turns(manager: Manager, wanted: Wanted) -> JsonReply:
    """As POST /retry_failed, with the filters of the list. A refusal also has its `faults`."""
    started, refused = await begin_retries(manager, wanted)
    reasons = {
        id: {"message": str(error), "faults": [fault._asdict() for fault in faults_of(error)]}
        for id, error in refused.items()
    }
    return envelope({"started": started, "refused": reasons})


@router.get("/totals")
async def read_totals(
    manager: Manager, days: Annotated[int, Query(ge=1, le=366)], user: Text = None
) -> JsonReply:
    """Returns the turns, failures, seconds and usage of the last days, by day, agent and user."""
    database, today = manager.storage.database, time.time() // DAY * DAY
    midnights = [today - ago * DAY for ago in reversed(range(days))]
    names = {day: datetime.fromtimestamp(day, UTC).date().isoformat() for day in midnights}
    wanted = RunFilter(owner=user)
    totals = {by: defaultdict[str, Totals](Totals) for by in ("day", "agent", "user")}
    totals["day"].update({name: Totals() for name in names.values()})
    async for midnight, agent, owner, part in totals_of_days(database, wanted, midnights):
        totals["day"][names[midnight]] += part
        totals["agent"][agent] += part
        totals["user"][owner] += part
    period = replace(wanted, changed_since=midnights[0], changed_before=today + DAY)
    groups = {}
    for by, ended in totals.items():
        usage = await total_usage_by(database, by, period)
        groups[by] = [
            {"name": name, "usage": usage.get(name, {})} | asdict(ended[name])
            for name in sorted({*ended, *usage})
        ]
    return envelope(groups)


async def _rows(manager: RunManager, found: list[Standing]) -> list[dict[str, Any]]:
    database = manager.storage.database
    retries = await standings_of(database, [run.retried_as for run in found if run.retried_as])
    states = {retry.trace_id: OxyState(retry.state).name for retry in retries}
    return [
        run.to_dict() | {"retry_state": states.get(run.retried_as or "")} | about
        for run in await summaries_of(database, found)
        if (about := await _about(manager, run))
    ]


async def _about(manager: RunManager, run: RunSummary) -> dict[str, Any] | None:
    """Returns what only a turn's input tells, or None if the turn has just been deleted."""
    first = await manager.storage.runs.get(run.trace_id)
    if first is None:
        return None
    query, _ = split_attachments(Turn([first], "").query)
    is_open = run.state is OxyState.FAILED and not run.retried_as and not first.spec["is_hosted"]
    may_retry = run.agent in manager.registry.agents and (is_open or bool(run.failed_undos))
    return {"query": to_text(query)[:TITLE_LENGTH], "may_retry": may_retry}

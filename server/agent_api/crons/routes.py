"""Creating, finding, changing and deleting crons."""

import time
from typing import Annotated, Any, Literal, cast

from fastapi import APIRouter, Body, Depends

from oxygraph.config import settings
from oxygraph.errors import NotFound, Overloaded
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.scheduler import CRON, Scheduler, timers_of
from oxygraph.runtime.spec import new_id
from oxygraph.server.agent_api import shapes
from oxygraph.server.agent_api.crons.cron import Cron
from oxygraph.server.agent_api.crons.editing import CronChanges, NewCron, apply_changes
from oxygraph.server.agent_api.fields import (
    Id,
    Json,
    Limit,
    Offset,
    PathId,
    Payload,
    SortOrder,
    check_choices,
    contains,
    selected,
    timestamp,
)
from oxygraph.server.agent_api.launch import Launch, Launcher
from oxygraph.server.agent_api.outcome import NOTES
from oxygraph.server.agent_api.snapshots import OwnThread
from oxygraph.server.dependencies import Manager, Owner, Reach
from oxygraph.server.responses import JsonReply

router = APIRouter(tags=["LangGraph: crons"])


class CronQuery(Payload):
    """Which of the caller's crons to find."""

    assistant_id: Id | None = None
    thread_id: Id | None = None
    enabled: bool | None = None
    metadata: Json = {}


class CronSearch(CronQuery):
    """A search for crons, with its order and its page."""

    limit: Limit = 10
    offset: Offset = 0
    sort_by: Literal[
        "cron_id",
        "assistant_id",
        "thread_id",
        "created_at",
        "updated_at",
        "next_run_date",
        "end_time",
    ] = "created_at"
    sort_order: SortOrder = "desc"
    select: list[str] = []


async def _find_cron(cron_id: PathId, manager: Manager, owner: Owner) -> Cron:
    timer = await timers_of(manager).get(CRON, cron_id)
    if timer is None or manager.reach(owner) not in (None, timer.owner):
        raise NotFound(f"There is no cron {cron_id!r}.")
    return Cron.of(timer)


OwnCron = Annotated[Cron, Depends(_find_cron)]


@router.post("/runs/crons", response_model=shapes.Cron)
async def create_cron(body: NewCron, launcher: Launch, owner: Owner) -> JsonReply:
    """Creates a cron. Each of its runs gets a new thread."""
    cron = Cron(new_id(), owner or "", None, on_run_completed="delete")
    return await _create(cron, body, launcher)


@router.post("/threads/{thread_id}/runs/crons", response_model=shapes.Cron)
async def create_thread_cron(thread: OwnThread, body: NewCron, launcher: Launch) -> JsonReply:
    """Creates a cron whose runs are on this thread. It is deleted with the thread."""
    return await _create(Cron(new_id(), thread.owner, thread.thread_id), body, launcher)


@router.post("/runs/crons/search", response_model=list[shapes.Cron])
async def search_crons(
    body: Annotated[CronSearch, Body(default_factory=CronSearch)], manager: Manager, reach: Reach
) -> JsonReply:
    """Finds the caller's crons, newest first unless `sort_by` says otherwise."""
    check_choices("select", body.select, shapes.Cron.__annotations__)
    views = [cast(dict[str, Any], _view(cron)) for cron in await _matching(manager, reach, body)]
    views.sort(key=lambda view: view[body.sort_by] or "", reverse=body.sort_order == "desc")
    page = views[body.offset : body.offset + body.limit]
    return JsonReply([selected(view, body.select) for view in page])


@router.post("/runs/crons/count")
async def count_crons(
    body: Annotated[CronQuery, Body(default_factory=CronQuery)], manager: Manager, reach: Reach
) -> int:
    """Counts the caller's crons that match."""
    return len(await _matching(manager, reach, body))


@router.get("/runs/crons/{cron_id}", response_model=shapes.Cron)
async def get_cron(cron: OwnCron) -> JsonReply:
    """Returns one of the caller's crons."""
    return JsonReply(_view(cron))


@router.patch("/runs/crons/{cron_id}", response_model=shapes.Cron)
async def update_cron(cron: OwnCron, body: CronChanges, launcher: Launch) -> JsonReply:
    """Changes a cron. Metadata is merged, and other fields are replaced."""
    await apply_changes(cron, body, launcher)
    await timers_of(launcher.manager).replace(cron.timer())
    if scheduler := Scheduler.of(launcher.manager):
        scheduler.wake()
    return JsonReply(_view(cron))


@router.delete("/runs/crons/{cron_id}", status_code=204)
async def delete_cron(cron: OwnCron, manager: Manager) -> None:
    """Deletes a cron. Runs that it has started go on."""
    await timers_of(manager).delete(cron.timer())


async def delete_crons_of(manager: RunManager, owner: str | None, assistant_id: str) -> None:
    """Deletes the caller's crons that run this assistant."""
    for cron in await _matching(manager, owner, CronQuery(assistant_id=assistant_id)):
        await timers_of(manager).delete(cron.timer())


async def _create(cron: Cron, body: NewCron, launcher: Launcher) -> JsonReply:
    await apply_changes(cron, body, launcher)
    timers, most = timers_of(launcher.manager), settings.quota.crons
    if not launcher.manager.audience.is_user(cron.owner):
        await timers.add(cron.timer())
    elif not await timers.add_within(cron.timer(), most):
        raise Overloaded(f"A user may have {most} crons. Delete one first.")
    if scheduler := Scheduler.of(launcher.manager):
        scheduler.wake()
    return JsonReply(_view(cron))


async def _matching(manager: RunManager, owner: str | None, query: CronQuery) -> list[Cron]:
    """Returns the crons that match. An agent's name stands for every assistant of its graph."""
    return [
        cron
        for cron in map(Cron.of, await timers_of(manager).of_owner(CRON, owner))
        if query.assistant_id in (None, _assistant_id(cron), cron.spec["callee"])
        and query.thread_id in (None, cron.thread_id)
        and query.enabled in (None, cron.enabled)
        and contains(cron.payload["metadata"], query.metadata)
    ]


def _assistant_id(cron: Cron) -> str:
    return str(cron.spec["notes"][NOTES]["assistant_id"])


def _view(cron: Cron) -> shapes.Cron:
    return {
        "cron_id": cron.cron_id,
        "assistant_id": _assistant_id(cron),
        "thread_id": cron.thread_id,
        "user_id": cron.owner or None,
        "schedule": cron.schedule,
        "timezone": cron.timezone,
        "enabled": cron.enabled,
        "on_run_completed": cron.on_run_completed,
        "payload": cron.payload,
        "metadata": cron.payload["metadata"],
        "next_run_date": None if cron.due is None else timestamp(cron.due),
        "end_time": None if cron.end_time is None else timestamp(cron.end_time),
        "created_at": timestamp(cron.created),
        "updated_at": timestamp(cron.updated),
        "now": timestamp(time.time()),
    }

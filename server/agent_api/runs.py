"""Runs, on a thread or without one."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Depends, Header, Query
from pydantic import Field, model_validator
from pydantic.alias_generators import to_snake

from oxygraph.errors import Conflict, InvalidRequest, NotFound, OxyGraphError
from oxygraph.runtime.runs.holds import is_held
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.threads.multitask import delete_turn, roll_back
from oxygraph.schemas import OxyState
from oxygraph.server.agent_api.fields import (
    MAX_PAGE,
    Id,
    Limit,
    Offset,
    PathId,
    Payload,
    QueryList,
    check_choices,
    query_list,
    selected,
)
from oxygraph.server.agent_api.following import Follower, ResultReply, read_position, run_path
from oxygraph.server.agent_api.launch import Launch, Launcher
from oxygraph.server.agent_api.outcome import STATUSES, run_view
from oxygraph.server.agent_api.parts import recorded_modes
from oxygraph.server.agent_api.run_request import NewRun
from oxygraph.server.agent_api.shapes import Run, RunStatus
from oxygraph.server.agent_api.snapshots import OwnThread
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import STREAMS, EventStream, JsonReply
from oxygraph.storage.runs import RunRecord

router = APIRouter(tags=["LangGraph: runs"])

MAX_BATCH = 100
_THREAD = "/threads/{thread_id}/runs"
_RUN = "/threads/{thread_id}/runs/{run_id}"

CancelAction = Literal["interrupt", "rollback"]
Values = dict[str, Any]


class BatchedRun(NewRun):
    """One run of a batch, with its thread."""

    thread_id: Id | None = None

    @model_validator(mode="before")
    @classmethod
    def _accept_camel_case(cls, given: Any) -> Any:
        """The JavaScript SDK passes its caller's options on as they are, even an abort signal."""
        if not isinstance(given, dict):
            return given
        return {to_snake(key): value for key, value in given.items() if key != "signal"}


class Cancellation(Payload):
    """Which runs to cancel."""

    thread_id: Id | None = None
    run_ids: Annotated[list[Id], Field(max_length=MAX_PAGE)] | None = None
    status: Literal["pending", "running", "all"] | None = None


async def _find_own_run(run_id: PathId, manager: Manager, owner: Owner) -> RunRecord:
    run = await manager.storage.runs.get(run_id)
    if run is None or manager.reach(owner) not in (None, run.owner):
        raise NotFound(f"There is no run {run_id!r}.")
    return run


async def _find_run(thread_id: PathId, run_id: PathId, manager: Manager, owner: Owner) -> RunRecord:
    run = await _find_own_run(run_id, manager, owner)
    if run.thread_id != thread_id:
        raise NotFound(f"There is no run {run_id!r} on the thread {thread_id!r}.")
    return run


OwnRun = Annotated[RunRecord, Depends(_find_run)]


# Starting


async def _start(
    launcher: Launcher, body: NewRun, thread_id: str | None, *, is_streamed: bool = True
) -> Follower:
    plan = await launcher.plan(body, thread_id, is_streamed=is_streamed)
    run = await launcher.start(plan)
    return Follower(launcher.manager, run, body.on_disconnect == "cancel", plan.is_temporary)


def _created(run: RunRecord) -> JsonReply:
    return JsonReply(run_view(run), headers={"Content-Location": run_path(run)})


@router.post(_THREAD, response_model=Run)
async def create_run(thread_id: PathId, body: NewRun, launcher: Launch) -> JsonReply:
    """Starts a run on a thread, and returns at once."""
    return _created((await _start(launcher, body, thread_id)).run)


@router.post(f"{_THREAD}/stream", response_class=EventStream, responses=STREAMS)
async def stream_run(thread_id: PathId, body: NewRun, launcher: Launch) -> EventStream:
    """Starts a run on a thread, and streams it."""
    return (await _start(launcher, body, thread_id)).stream()


@router.post(f"{_THREAD}/wait", response_model=Values)
async def wait_for_run(thread_id: PathId, body: NewRun, launcher: Launch) -> ResultReply:
    """Starts a run on a thread, and returns its final state."""
    return ResultReply(await _start(launcher, body, thread_id, is_streamed=False))


@router.post("/runs", response_model=Run)
async def create_stateless_run(body: NewRun, launcher: Launch) -> JsonReply:
    """Starts a run with no thread, and returns at once."""
    return _created((await _start(launcher, body, None)).run)


@router.post("/runs/stream", response_class=EventStream, responses=STREAMS)
async def stream_stateless_run(body: NewRun, launcher: Launch) -> EventStream:
    """Starts a run with no thread, and streams it."""
    return (await _start(launcher, body, None)).stream()


@router.post("/runs/wait", response_model=Values)
async def wait_for_stateless_run(body: NewRun, launcher: Launch) -> ResultReply:
    """Starts a run with no thread, and returns its final state."""
    return ResultReply(await _start(launcher, body, None, is_streamed=False))


@router.post("/runs/batch", response_model=list[Run])
async def create_run_batch(
    bodies: Annotated[list[BatchedRun], Body(max_length=MAX_BATCH)], launcher: Launch
) -> JsonReply:
    """Starts several runs, if all are valid. If one cannot start, those before it are cancelled."""
    plans = [await launcher.plan(body, body.thread_id) for body in bodies]
    runs: list[RunRecord] = []
    try:
        for plan in plans:
            runs.append(await launcher.start(plan))
    except OxyGraphError:
        for run in reversed(runs):
            await launcher.manager.cancel(run, wait=False)
        raise
    return JsonReply([run_view(run) for run in runs])


# Reading and following


@router.get(_THREAD, response_model=list[Run])
async def list_runs(
    thread: OwnThread,
    manager: Manager,
    select: QueryList,
    limit: Annotated[Limit, Query()] = 10,
    offset: Annotated[Offset, Query()] = 0,
    status: RunStatus | None = None,
) -> JsonReply:
    """Lists a thread's runs, newest first."""
    select = query_list("select", select)
    check_choices("select", select, Run.__annotations__)
    states = [state for state, shown in STATUSES.items() if status in (None, shown)]
    runs = await manager.storage.runs.of_thread(thread.thread_id, limit, offset, states)
    return JsonReply([selected(run_view(run), select) for run in runs])


@router.get(_RUN, response_model=Run)
async def get_run(run: OwnRun) -> JsonReply:
    """Returns one run."""
    return JsonReply(run_view(run))


@router.get(f"{_RUN}/join", response_model=Values)
async def join_run(
    run: OwnRun, manager: Manager, cancel_on_disconnect: bool = False
) -> ResultReply:
    """Waits for a run, and returns its final state."""
    return ResultReply(Follower(manager, run, cancel_on_disconnect))


@router.get(f"{_RUN}/stream", response_class=EventStream, responses=STREAMS)
async def join_run_stream(
    run: OwnRun,
    manager: Manager,
    stream_mode: QueryList,
    cancel_on_disconnect: bool = False,
    last_event_id: Annotated[str, Header()] = "",
) -> EventStream:
    """Replays the run from `Last-Event-ID`, or else from its start, and then follows it."""
    modes = query_list("stream_mode", stream_mode)
    check_choices("stream_mode, among those of the run", modes, recorded_modes(run))
    return Follower(manager, run, cancel_on_disconnect).stream(modes, read_position(last_event_id))


@router.get("/runs/{run_id}/stream", response_class=EventStream, responses=STREAMS)
async def join_stateless_run_stream(
    run: Annotated[RunRecord, Depends(_find_own_run)],
    manager: Manager,
    stream_mode: QueryList,
    cancel_on_disconnect: bool = False,
    last_event_id: Annotated[str, Header()] = "",
) -> EventStream:
    """Streams a run that was started with no thread."""
    return await join_run_stream(run, manager, stream_mode, cancel_on_disconnect, last_event_id)


# Stopping


@router.post(f"{_RUN}/cancel", status_code=204)
async def cancel_run(
    run: OwnRun, manager: Manager, wait: bool = False, action: CancelAction = "interrupt"
) -> None:
    """Cancels a run. A paused one's questions are dropped. A rollback always waits."""
    if not (run.is_active or await is_held(manager.storage, run)):
        last = await manager.storage.runs.last_changed(run.thread_id)
        if run.state is not OxyState.PAUSED or not last or last.run_id != run.run_id:
            raise Conflict(f"The run {run.run_id!r} has ended already.")
    await _cancel(manager, run, action, wait)


@router.post("/runs/cancel", status_code=204)
async def cancel_runs(
    body: Cancellation, manager: Manager, owner: Owner, action: CancelAction = "interrupt"
) -> None:
    """Cancels the caller's waiting and running runs that match all that is given."""
    if body.run_ids is None and not body.status and not body.thread_id:
        raise InvalidRequest("Choose the runs to cancel by thread_id, run_ids or status.")
    for run in reversed(await manager.storage.runs.active(body.thread_id)):
        is_named = body.run_ids is None or run.run_id in body.run_ids
        has_status = body.status in (None, "all", STATUSES[run.state])
        if is_named and has_status and manager.reach(owner) in (None, run.owner):
            await _cancel(manager, run, action, wait=False)


@router.delete(_RUN, status_code=204)
async def delete_run(run: OwnRun, manager: Manager) -> None:
    """Deletes the turn that a run belongs to."""
    await delete_turn(manager, run)


async def _cancel(manager: RunManager, run: RunRecord, action: CancelAction, wait: bool) -> None:
    await (roll_back(manager, run) if action == "rollback" else manager.cancel(run, wait=wait))

"""A thread's state: now, at a checkpoint, through its history, and changed by hand."""

from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request

from oxygraph.errors import Conflict, Forbidden
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.sight import Sight
from oxygraph.server.agent_api.fields import (
    CheckpointAddress,
    Id,
    Json,
    Limit,
    PathId,
    Payload,
    QueryList,
    check_choices,
    query_list,
)
from oxygraph.server.agent_api.shapes import StateUpdated, ThreadState
from oxygraph.server.agent_api.snapshots import (
    OwnThread,
    address,
    current_state,
    read_snapshot,
    sight_of,
    state_view,
    thread_graph,
    with_open_interrupts,
)
from oxygraph.server.agent_api.updates import read_changes, write_step
from oxygraph.server.dependencies import Manager, Reach
from oxygraph.server.responses import JsonReply
from oxygraph.server.security.boundary import as_history
from oxygraph.storage.threads import ThreadRecord

router = APIRouter(prefix="/threads/{thread_id}", tags=["LangGraph: state"])


class StateQuery(Payload):
    """Which checkpoint's state to read, and how much of it."""

    checkpoint: CheckpointAddress = CheckpointAddress()
    subgraphs: bool = False
    select: list[str] = []


class StateChange(Payload):
    """A change to a thread's state."""

    values: dict[str, Any] | None = None
    as_node: str | None = None
    checkpoint: CheckpointAddress = CheckpointAddress()
    checkpoint_id: Id | None = None


class CheckpointConfig(Payload):
    """A checkpoint's address, wrapped as in a LangGraph config."""

    configurable: CheckpointAddress


class HistoryQuery(Payload):
    """Which of a thread's checkpoints to list."""

    limit: Limit = 10
    before: Id | CheckpointAddress | CheckpointConfig | None = None
    metadata: Json = {}
    checkpoint: CheckpointAddress = CheckpointAddress()
    select: list[str] = []

    @property
    def before_id(self) -> str | None:
        """The id of the checkpoint that `before` names, in any of its forms."""
        given = self.before
        given = given.configurable if isinstance(given, CheckpointConfig) else given
        return given.checkpoint_id if isinstance(given, CheckpointAddress) else given


@router.get("/state", response_model=ThreadState)
async def get_state(
    thread: OwnThread, manager: Manager, reach: Reach, select: QueryList, subgraphs: bool = False
) -> JsonReply:
    """Returns a thread's latest state."""
    query = StateQuery(subgraphs=subgraphs, select=query_list("select", select))
    return await _read(manager, thread, reach, query)


@router.get("/state/{checkpoint_id}", response_model=ThreadState)
async def get_state_by_checkpoint_id(
    thread: OwnThread,
    checkpoint_id: PathId,
    manager: Manager,
    reach: Reach,
    select: QueryList,
    subgraphs: bool = False,
) -> JsonReply:
    """Returns a thread's state at a checkpoint."""
    query = StateQuery(subgraphs=subgraphs, select=query_list("select", select))
    query.checkpoint = CheckpointAddress(checkpoint_id=checkpoint_id)
    return await _read(manager, thread, reach, query)


@router.post("/state/checkpoint", response_model=ThreadState)
async def get_state_at_checkpoint(
    thread: OwnThread, body: StateQuery, manager: Manager, reach: Reach
) -> JsonReply:
    """Returns the state at a checkpoint, which may be a subgraph's."""
    return await _read(manager, thread, reach, body)


@router.post("/state")
async def update_state(
    thread: OwnThread, body: StateChange, manager: Manager, request: Request
) -> StateUpdated:
    """Changes the state of a thread that has no active run."""
    body.checkpoint.check(thread.thread_id, is_written=True)
    if await manager.storage.runs.active(thread.thread_id):
        raise Conflict(f"The thread {thread.thread_id!r} is busy. Wait for its run, or cancel it.")
    graph = thread_graph(manager, thread)
    checkpoint_id = body.checkpoint.checkpoint_id or body.checkpoint_id
    base = await read_snapshot(graph, address(thread.thread_id, checkpoint_id))
    last = await manager.storage.runs.last_changed(thread.thread_id)
    is_asking = last and last.interrupts and checkpoint_id in (None, last.checkpoint_id)
    if is_asking and not body.as_node:
        # A new checkpoint would have none of the steps that wait, so their answers would be lost.
        raise Conflict(
            f"The thread {thread.thread_id!r} waits for an answer. Give that, or cancel its run, "
            "or send the message as a new run's input. To change a call, answer with an edit."
        )
    if body.values and "messages" in body.values:
        messages = read_changes("values", body.values["messages"])
        body.values["messages"] = as_history(request, messages)
    written = await write_step(manager, thread, base, [(body.values, body.as_node)])
    await manager.storage.threads.update(thread.thread_id, {})
    return {
        "checkpoint": written,
        "configurable": written,
        "checkpoint_id": written["checkpoint_id"],
    }


@router.post("/history", response_model=list[ThreadState])
async def get_history(
    thread: OwnThread,
    body: Annotated[HistoryQuery, Body(default_factory=HistoryQuery)],
    manager: Manager,
    reach: Reach,
) -> JsonReply:
    """Lists a thread's states at its checkpoints, newest first."""
    _check_select(body.select)
    place = body.checkpoint
    sight = _sight_at(place, manager, thread, reach)
    history = thread_graph(manager, thread).aget_state_history(
        address(thread.thread_id, place.checkpoint_id, place.checkpoint_ns),
        filter=body.metadata or None,
        before=address(thread.thread_id, body.before_id) if body.before_id else None,
        limit=body.limit,
    )
    states = [sight.step(state_view(snapshot)) async for snapshot in history]
    if states and not (body.before or body.metadata or place.checkpoint_id or place.checkpoint_ns):
        last = await manager.storage.runs.last_changed(thread.thread_id)
        states[0] = with_open_interrupts(states[0], last)
    return JsonReply([_selected(state, body.select) for state in states])


async def _read(
    manager: RunManager, thread: ThreadRecord, reach: str | None, query: StateQuery
) -> JsonReply:
    _check_select(query.select)
    place = query.checkpoint
    sight = _sight_at(place, manager, thread, reach)
    if place.checkpoint_id or place.checkpoint_ns:
        config = address(thread.thread_id, place.checkpoint_id, place.checkpoint_ns)
        graph = thread_graph(manager, thread)
        state = sight.step(
            state_view(await read_snapshot(graph, config, subgraphs=query.subgraphs))
        )
    else:
        state = await current_state(manager, thread, reach, subgraphs=query.subgraphs)
    return JsonReply(_selected(state, query.select))


def _sight_at(
    place: CheckpointAddress, manager: RunManager, thread: ThreadRecord, reach: str | None
) -> Sight:
    place.check(thread.thread_id)
    sight = sight_of(manager, thread, reach)
    if place.checkpoint_ns and sight.hides_subgraphs:
        raise Forbidden("A user may not read a subgraph's state, which no output guard has passed.")
    return sight


def _check_select(select: list[str]) -> None:
    whole = [name for name in select if not name.startswith("values.")]
    check_choices("select", whole, ThreadState.__annotations__)


def _selected(state: Mapping[str, Any], select: list[str]) -> Mapping[str, object]:
    """Returns the keys of a state that `select` names. `values.KEY` picks one of the values."""
    names = set(select)
    picked = {key: value for key, value in state.items() if key in names or not names}
    if any(name.startswith("values.") for name in names):
        values = {k: v for k, v in state["values"].items() if f"values.{k}" in names}
        picked.setdefault("values", values)
    return picked

"""Threads: the conversations of every dialect."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from itertools import count
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Header, Response
from pydantic import Field

from oxygraph.errors import Conflict, NotFound
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.spec import new_id
from oxygraph.runtime.threads.copying import copy_conversation
from oxygraph.runtime.threads.retention import delete_conversation
from oxygraph.server.agent_api.fields import (
    MAX_PAGE,
    Id,
    IfExists,
    Json,
    Limit,
    Offset,
    Payload,
    SortOrder,
    Unsupported,
    check_choices,
    contains,
    selected,
    timestamp,
)
from oxygraph.server.agent_api.shapes import Thread
from oxygraph.server.agent_api.snapshots import (
    OwnThread,
    address,
    current_state,
    find_thread,
    sight_of,
    thread_graph,
    thread_metadata,
)
from oxygraph.server.agent_api.updates import write_step
from oxygraph.server.dependencies import Manager, Owner, Reach
from oxygraph.server.responses import JsonReply
from oxygraph.storage.threads import Order, Status, ThreadFilter, ThreadRecord
from oxygraph.support.codec import plain

router = APIRouter(prefix="/threads", tags=["LangGraph: threads"])

_ORDERS: dict[str, Order] = {
    "thread_id": "thread_id",
    "status": "status",
    "created_at": "created",
    "updated_at": "updated",
    "state_updated_at": "updated",
}
_FIRST_PAGE = 100


class NodeUpdate(Payload):
    """A change of state, written as if a node had made it."""

    values: dict[str, Any] | None = None
    as_node: str
    command: Unsupported = None


class Superstep(Payload):
    """The changes of one step, with which a new thread begins."""

    updates: list[NodeUpdate] = Field(min_length=1)


class NewThread(Payload):
    """A request to create a thread."""

    thread_id: Id = Field(default_factory=new_id)
    metadata: Json = {}
    if_exists: IfExists = "raise"
    supersteps: list[Superstep] = Field(default=[], max_length=MAX_PAGE)
    ttl: Unsupported = None


class ThreadChanges(Payload):
    """The fields of a thread that a request changes."""

    metadata: Json = {}
    ttl: Unsupported = None


class ThreadQuery(Payload):
    """Which threads to count or find."""

    metadata: Json = {}
    values: dict[str, Any] = {}
    status: Status | None = None
    ids: Annotated[list[Id], Field(max_length=MAX_PAGE)] | None = None

    @property
    def is_for_sql_alone(self) -> bool:
        """Whether the database can answer it without reading metadata or state."""
        return not self.metadata and not self.values


class ThreadSearch(ThreadQuery):
    """A search for threads, with its order and its page."""

    limit: Limit = 10
    offset: Offset = 0
    sort_by: Literal["thread_id", "status", "created_at", "updated_at", "state_updated_at"] = (
        "created_at"
    )
    sort_order: SortOrder = "desc"
    select: list[str] = []
    extract: Unsupported = None


class Pruning(Payload):
    """Which threads to prune."""

    thread_ids: list[Id] = Field(max_length=MAX_PAGE)
    strategy: Literal["delete"] = "delete"


@router.post("", response_model=Thread)
async def create_thread(
    body: Annotated[NewThread, Body(default_factory=NewThread)], manager: Manager, owner: Owner
) -> JsonReply:
    """Creates a thread."""
    threads = manager.storage.threads
    if await threads.create(body.thread_id, owner or "", body.metadata):
        if body.supersteps:
            await _seed(manager, await find_thread(body.thread_id, manager, owner), body.supersteps)
    elif body.if_exists == "raise" or not await threads.count(
        ThreadFilter(manager.reach(owner), ids=[body.thread_id])
    ):
        raise Conflict(f"The thread {body.thread_id!r} exists already.")
    return await _reply(manager, body.thread_id, manager.reach(owner))


@router.post("/search", response_model=list[Thread])
async def search_threads(
    body: Annotated[ThreadSearch, Body(default_factory=ThreadSearch)],
    manager: Manager,
    reach: Reach,
) -> JsonReply:
    """Finds the caller's threads."""
    check_choices("select", body.select, Thread.__annotations__)
    order, descending = _ORDERS[body.sort_by], body.sort_order == "desc"
    if body.is_for_sql_alone:
        wanted = ThreadFilter(reach, body.status, body.ids)
        threads = manager.storage.threads
        found = await threads.search(wanted, body.limit, body.offset, order, descending)
    else:
        found = []
        async for match in matching_threads(manager, reach, body, order, descending):
            found.append(match)
            if len(found) == body.offset + body.limit:
                break
        found = found[body.offset :]
    return JsonReply([await _view(manager, *match, reach, body.select) for match in found])


@router.post("/count")
async def count_threads(
    body: Annotated[ThreadQuery, Body(default_factory=ThreadQuery)], manager: Manager, reach: Reach
) -> int:
    """Counts the caller's threads that match."""
    if body.is_for_sql_alone:
        return await manager.storage.threads.count(ThreadFilter(reach, body.status, body.ids))
    return sum([1 async for _ in matching_threads(manager, reach, body)])


@router.post("/prune")
async def prune_threads(body: Pruning, manager: Manager, reach: Reach) -> dict[str, int]:
    """Deletes the threads that are named, and says how many there were."""
    found = await manager.storage.threads.search(ThreadFilter(reach, ids=body.thread_ids), MAX_PAGE)
    for thread, _ in found:
        await delete_conversation(manager, thread.thread_id)
    return {"pruned_count": len(found)}


@router.get("/{thread_id}", response_model=Thread)
async def get_thread(thread: OwnThread, manager: Manager, reach: Reach) -> JsonReply:
    """Returns one thread."""
    return await _reply(manager, thread.thread_id, reach)


@router.patch(
    "/{thread_id}", response_model=Thread, responses={204: {"description": "With return=minimal"}}
)
async def update_thread(
    thread: OwnThread,
    body: ThreadChanges,
    manager: Manager,
    reach: Reach,
    prefer: Annotated[str, Header()] = "",
) -> Response:
    """Changes a thread's metadata."""
    await manager.storage.threads.update(thread.thread_id, body.metadata)
    if "return=minimal" in prefer:
        return Response(status_code=204)
    return await _reply(manager, thread.thread_id, reach)


@router.delete("/{thread_id}", status_code=204)
async def delete_thread(thread: OwnThread, manager: Manager) -> None:
    """Deletes a thread, with all that is stored of it."""
    await delete_conversation(manager, thread.thread_id)


@router.post("/{thread_id}/copy", response_model=Thread)
async def copy_thread(thread: OwnThread, manager: Manager, reach: Reach) -> JsonReply:
    """Copies a thread, and returns the copy."""
    return await _reply(manager, await copy_conversation(manager, thread), reach)


async def matching_threads(
    manager: RunManager,
    owner: str | None,
    query: ThreadQuery,
    order: Order = "created",
    descending: bool = True,
) -> AsyncIterator[tuple[ThreadRecord, Status]]:
    """Yields the caller's threads that match, each with its status.

    Metadata and values are compared here, since no SQL for JSON suits both databases. Each page is
    twice as large as the last, so that skipping to its offset takes linear time in all.
    """
    wanted, offset = ThreadFilter(owner, query.status, query.ids), 0
    for size in (_FIRST_PAGE << doublings for doublings in count()):
        page = await manager.storage.threads.search(wanted, size, offset, order, descending)
        for thread, status in page:
            if await _matches(manager, thread, query, owner):
                yield thread, status
            await asyncio.sleep(0)  # SQLite answers without waiting, and would hold the event loop
        if len(page) < size:
            return
        offset += size


async def _matches(
    manager: RunManager, thread: ThreadRecord, query: ThreadQuery, reach: str | None
) -> bool:
    if not contains(thread_metadata(thread.agent, thread.metadata), query.metadata):
        return False
    if not query.values:
        return True
    state = await thread_graph(manager, thread).aget_state(address(thread.thread_id))
    return contains(plain(sight_of(manager, thread, reach).state(state.values)), query.values)


async def _seed(manager: RunManager, thread: ThreadRecord, supersteps: list[Superstep]) -> None:
    try:
        graph = thread_graph(manager, thread)
        for step in supersteps:
            base = await graph.aget_state(address(thread.thread_id))
            await write_step(manager, thread, base, [(u.values, u.as_node) for u in step.updates])
    except BaseException:
        await delete_conversation(manager, thread.thread_id)
        raise


async def _reply(manager: RunManager, thread_id: str, reach: str | None) -> JsonReply:
    for match in await manager.storage.threads.search(ThreadFilter(ids=[thread_id]), 1):
        return JsonReply(await _view(manager, *match, reach))
    raise NotFound(f"The thread {thread_id!r} has been deleted.")


async def _view(
    manager: RunManager,
    thread: ThreadRecord,
    status: Status,
    reach: str | None,
    select: Sequence[str] = (),
) -> Mapping[str, object]:
    view: Thread = {
        "thread_id": thread.thread_id,
        "created_at": timestamp(thread.created),
        "updated_at": timestamp(thread.updated),
        "metadata": thread_metadata(thread.agent, thread.metadata),
        "status": status,
    }
    if not select or not view.keys() >= set(select):
        state = await current_state(manager, thread, reach)
        view["values"] = state["values"]
        view["state_updated_at"] = state["created_at"] or view["created_at"]
        view["interrupts"] = {t["id"]: t["interrupts"] for t in state["tasks"] if t["interrupts"]}
    return selected(view, select)

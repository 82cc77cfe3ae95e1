"""A thread as a client sees it: its record, its graph and its state."""

from typing import Annotated, Any

from fastapi import Depends
from langchain_core.runnables import RunnableConfig
from langgraph.types import PregelTask, StateSnapshot

from oxygraph.errors import NotFound, describe
from oxygraph.graphs.flow import Compiled
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.sight import Sight
from oxygraph.server.agent_api.catalog import built_in_id
from oxygraph.server.agent_api.fields import PathId
from oxygraph.server.agent_api.shapes import Checkpoint, Interrupt, Task, ThreadState
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.threads import ThreadRecord


async def find_thread(thread_id: PathId, manager: Manager, owner: Owner) -> ThreadRecord:
    """Returns one of the caller's threads, or raises `NotFound`."""
    thread = await manager.storage.threads.get(thread_id)
    if thread is None or manager.reach(owner) not in (None, thread.owner):
        raise NotFound(f"There is no thread {thread_id!r}.")
    return thread


OwnThread = Annotated[ThreadRecord, Depends(find_thread)]


def thread_metadata(agent: str, stored: dict[str, Any]) -> dict[str, object]:
    """Chat UIs list threads by graph or assistant, so a thread of the chat routes gets both."""
    return {"graph_id": agent, "assistant_id": built_in_id(agent)} | stored if agent else stored


def graph_of(manager: RunManager, *names: object) -> Compiled:
    """Returns the graph of the first name that is an agent's, or else the master's.

    Any agent's graph can read a thread's messages.
    """
    agents = manager.registry.agents
    known = (name for name in names if isinstance(name, str) and name in agents)
    return manager.registry.agent(next(known, None)).compiled


def thread_graph(manager: RunManager, thread: ThreadRecord) -> Compiled:
    """Returns the graph of a thread's agent."""
    return graph_of(manager, thread.agent, thread.metadata.get("graph_id"))


def address(thread_id: str, checkpoint_id: str | None = None, ns: str = "") -> RunnableConfig:
    """Returns the config that names a thread's checkpoint, by default the latest."""
    place = {"thread_id": thread_id, "checkpoint_ns": ns}
    return {"configurable": place | {"checkpoint_id": checkpoint_id} if checkpoint_id else place}


async def read_snapshot(
    graph: Compiled, config: RunnableConfig, *, subgraphs: bool = False
) -> StateSnapshot:
    """Returns the state at a checkpoint, or raises `NotFound`."""
    snapshot = await graph.aget_state(config, subgraphs=subgraphs)
    checkpoint_id = config["configurable"].get("checkpoint_id")
    if checkpoint_id and snapshot.created_at is None:
        raise NotFound(f"The thread has no checkpoint {checkpoint_id!r}.")
    return snapshot


def sight_of(manager: RunManager, thread: ThreadRecord, reach: str | None) -> Sight:
    """Returns what a caller is shown of a thread's state. An operator is shown all of it."""
    if reach is None:
        return Sight()
    agents = manager.registry.agents
    return Sight(agents.get(thread.agent) or manager.registry.agent(), is_user=True)


async def current_state(
    manager: RunManager, thread: ThreadRecord, reach: str | None, *, subgraphs: bool = False
) -> ThreadState:
    """Returns a thread's latest state, with the questions that are still open."""
    graph = thread_graph(manager, thread)
    snapshot = await graph.aget_state(address(thread.thread_id), subgraphs=subgraphs)
    last = await manager.storage.runs.last_changed(thread.thread_id)
    return with_open_interrupts(sight_of(manager, thread, reach).step(state_view(snapshot)), last)


def with_open_interrupts(head: ThreadState, run: RunRecord | None) -> ThreadState:
    """Shows just what can be answered now, which the thread's last run knows best.

    A checkpoint keeps a pause that was cancelled, and lacks one that came from an agent's hooks.
    """
    waiting = run.interrupts if run else []
    unplaced = {asked["id"]: Interrupt(id=asked["id"], value=asked["value"]) for asked in waiting}
    head["interrupts"] = list(unplaced.values())
    for task in head["tasks"]:
        task["interrupts"] = [i for i in task["interrupts"] if unplaced.pop(i["id"], None)]
    if run and unplaced:
        hooks = _task_view(PregelTask(run.run_id, run.spec["callee"], ()))
        hooks["interrupts"] = list(unplaced.values())
        head["tasks"].append(hooks)
        head["next"].append(hooks["name"])
    return head


def state_view(snapshot: StateSnapshot) -> ThreadState:
    """Returns a state snapshot in the API's format."""
    tasks, parent = [_task_view(task) for task in snapshot.tasks], snapshot.parent_config
    return {
        "values": snapshot.values,
        "next": list(snapshot.next),
        "tasks": tasks,
        "interrupts": [interrupt for task in tasks for interrupt in task["interrupts"]],
        "metadata": dict(snapshot.metadata or {}),
        "created_at": snapshot.created_at,
        "checkpoint": checkpoint_view(snapshot.config),
        "parent_checkpoint": checkpoint_view(parent) if parent else None,
        "checkpoint_id": snapshot.config["configurable"].get("checkpoint_id"),
        "parent_checkpoint_id": parent["configurable"].get("checkpoint_id") if parent else None,
    }


def checkpoint_view(config: RunnableConfig) -> Checkpoint:
    """Returns a checkpoint's address in the API's format."""
    place = config["configurable"]
    return {
        "thread_id": place["thread_id"],
        "checkpoint_ns": place.get("checkpoint_ns", ""),
        "checkpoint_id": place.get("checkpoint_id"),
        "checkpoint_map": place.get("checkpoint_map", {}),
    }


def _task_view(task: PregelTask) -> Task:
    error, inner = task.error, task.state
    return {
        "id": task.id,
        "name": task.name,
        "path": list(task.path),
        "error": describe(error) if isinstance(error, BaseException) else error,
        "interrupts": [{"id": asked.id, "value": asked.value} for asked in task.interrupts],
        "checkpoint": checkpoint_view(inner) if isinstance(inner, dict) else None,
        "state": state_view(inner) if isinstance(inner, StateSnapshot) else None,
        "result": task.result,
    }

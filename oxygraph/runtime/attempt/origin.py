"""Where in its thread a run begins: at the head, on a branch, or where an earlier attempt was."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, cast

from langchain_core.runnables import RunnableConfig
from langgraph.types import StateSnapshot

from oxygraph.errors import Conflict, NotFound
from oxygraph.graphs.flow import Compiled
from oxygraph.nodes.calls.undone import NOT_UNDONE, UNDONE, has_mark, names_of
from oxygraph.runtime.spec import RunSpec
from oxygraph.storage.backend import Storage
from oxygraph.storage.runs import RunRecord

_STEP_OF_EMPTY_THREAD = -2


@dataclass(slots=True)
class Start:
    """The checkpoint from which a run begins, and how it relates to the thread's head."""

    state: StateSnapshot | None  # None for a turn that has nothing before it
    is_own: bool  # whether an earlier attempt or run of the same trace left that state
    head_id: str | None  # the thread's newest checkpoint
    previous_trace_id: str
    first_step: int  # LangGraph's step counter when the trace began

    @property
    def checkpoint_id(self) -> str | None:
        """The id of that checkpoint, if there is one."""
        return self.state and _checkpoint_id(self.state)


def thread_config(run: RunRecord, checkpoint_id: str | None = None) -> RunnableConfig:
    """Returns the config of a run's thread. Checkpoints written with it carry the run's ids."""
    configurable = {"thread_id": run.thread_id, "checkpoint_ns": ""}
    if checkpoint_id:
        configurable["checkpoint_id"] = checkpoint_id
    ids = {"trace_id": run.trace_id, "run_id": run.run_id}
    return {"configurable": configurable, "metadata": ids}


async def find_start(storage: Storage, graph: Compiled, run: RunRecord, spec: RunSpec) -> Start:
    """A trace's first attempt saves its `origin`, so that later ones find the same start."""
    head = await graph.aget_state(thread_config(run))
    if run.origin is None:
        run.origin = await _find_origin(storage, graph, spec, head)
    own = await _own_state(graph, run, spec, head) if run.segment or run.attempt > 1 else None
    state = own or await _state_at(graph, run, run.origin["checkpoint_id"], head)
    if "step" not in run.origin:
        metadata = _metadata(state or head)
        run.origin.setdefault("trace_id", metadata.get("trace_id", "") if state else "")
        if state and state.next and spec.graph and spec.graph.input is None:
            run.origin |= await _fork(storage, graph, state)
        run.origin["step"] = metadata.get("step", _STEP_OF_EMPTY_THREAD)
        storage.runs.note_position(run)
    origin = run.origin
    return Start(state, own is not None, _checkpoint_id(head), origin["trace_id"], origin["step"])


async def _find_origin(
    storage: Storage, graph: Compiled, spec: RunSpec, head: StateSnapshot
) -> dict[str, Any]:
    if spec.graph:
        return {"checkpoint_id": spec.graph.checkpoint_id or _checkpoint_id(head)}
    parent = spec.from_trace_id and await storage.runs.latest(spec.from_trace_id)
    if not parent:
        return {"checkpoint_id": None}
    return {"checkpoint_id": await _end_of(storage, graph, parent), "trace_id": parent.trace_id}


async def _end_of(storage: Storage, graph: Compiled, run: RunRecord) -> str | None:
    """Where a run left its thread. One whose process was killed has had no time to note that."""
    if run.checkpoint_id and not run.is_active:
        return run.checkpoint_id
    if last := await last_state(graph, run):
        return _checkpoint_id(last)
    if run.origin:
        return cast(str | None, run.origin["checkpoint_id"])
    before = run.spec["from_trace_id"] and await storage.runs.latest(run.spec["from_trace_id"])
    return await _end_of(storage, graph, before) if before else None


async def _fork(storage: Storage, graph: Compiled, state: StateSnapshot) -> dict[str, Any]:
    """Time travel goes on in the middle of a turn, so it follows what that turn followed."""
    while not _metadata(state).get("trace_id") and state.parent_config:  # an edit of the state
        state = await graph.aget_state(state.parent_config)
    trace_id = _metadata(state).get("trace_id")
    original = trace_id and await storage.runs.get(trace_id)
    if not original or not original.origin:
        return {}
    made = datetime.fromisoformat(str(state.created_at)).timestamp()
    before = [r for r in await storage.calls.of_trace(original.trace_id) if r.started <= made]
    if undone := names_of(record for record in before if has_mark(record, UNDONE, NOT_UNDONE)):
        raise Conflict(
            f"Going on from this checkpoint would rely on {undone}, which has since been undone. "
            f"Retry the turn {original.trace_id!r}, or go on from a checkpoint before that call."
        )
    return {"trace_id": original.origin["trace_id"], "forked": [trace_id, _metadata(state)["step"]]}


async def _state_at(
    graph: Compiled, run: RunRecord, checkpoint_id: str | None, head: StateSnapshot
) -> StateSnapshot | None:
    if checkpoint_id is None:
        return None
    if checkpoint_id == _checkpoint_id(head):
        return head
    state = await graph.aget_state(thread_config(run, checkpoint_id))
    if state.created_at is None:
        raise NotFound(f"The conversation has no checkpoint {checkpoint_id!r}.")
    return state


async def _own_state(
    graph: Compiled, run: RunRecord, spec: RunSpec, head: StateSnapshot
) -> StateSnapshot | None:
    """The last checkpoint of an earlier attempt or run of this trace."""
    mine = {"trace_id": run.trace_id}
    was_edited_in_pause = spec.graph and run.segment and _metadata(head).get("source") == "update"
    if mine.items() <= _metadata(head).items() or was_edited_in_pause:
        return head
    return await last_state(graph, run)


async def last_state(graph: Compiled, run: RunRecord) -> StateSnapshot | None:
    """Returns the last checkpoint that a run's trace has written, if any."""
    history = graph.aget_state_history(
        thread_config(run), filter={"trace_id": run.trace_id}, limit=1
    )
    return next(iter([state async for state in history]), None)


def _metadata(state: StateSnapshot) -> dict[str, Any]:
    return cast(dict[str, Any], state.metadata or {})


def _checkpoint_id(state: StateSnapshot) -> str | None:
    checkpoint_id: str | None = state.config["configurable"].get("checkpoint_id")
    return checkpoint_id

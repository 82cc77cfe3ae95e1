"""The replies, as the OpenAPI page shows them. No key is required where `select` can omit it."""

from typing import Any, Literal

from typing_extensions import TypedDict

from oxygraph.runtime.threads.multitask import Strategy
from oxygraph.storage.threads import Status

RunStatus = Literal["pending", "running", "error", "success", "timeout", "interrupted"]


class Health(TypedDict):
    """The reply of `/ok`."""

    ok: bool


class Info(TypedDict):
    """The server's versions and features."""

    version: str
    langgraph_py_version: str
    flags: dict[str, bool]


class Assistant(TypedDict, total=False):
    """An agent's graph, with a saved config and context."""

    assistant_id: str
    graph_id: str
    name: str
    description: str | None
    config: dict[str, Any]
    context: dict[str, Any]
    metadata: dict[str, Any]
    version: int
    created_at: str
    updated_at: str


class GraphSchemas(TypedDict):
    """The JSON Schemas of a graph."""

    graph_id: str
    input_schema: dict[str, Any] | None
    output_schema: dict[str, Any] | None
    state_schema: dict[str, Any] | None
    config_schema: dict[str, Any] | None
    context_schema: dict[str, Any] | None


class Interrupt(TypedDict):
    """A question that a paused run waits on."""

    id: str
    value: Any


class Thread(TypedDict, total=False):
    """A conversation, with its current state."""

    thread_id: str
    created_at: str
    updated_at: str
    metadata: dict[str, Any]
    state_updated_at: str
    status: Status
    values: dict[str, Any]
    interrupts: dict[str, list[Interrupt]]  # by task


class Checkpoint(TypedDict):
    """The address of a checkpoint."""

    thread_id: str
    checkpoint_ns: str
    checkpoint_id: str | None
    checkpoint_map: dict[str, str]


class Task(TypedDict):
    """A node that is due to run at a checkpoint."""

    id: str
    name: str
    path: list[Any]
    error: str | None
    interrupts: list[Interrupt]
    checkpoint: Checkpoint | None
    state: "ThreadState | None"
    result: Any


class ThreadState(TypedDict, total=False):
    """A thread's state at one checkpoint."""

    values: dict[str, Any]
    next: list[str]
    tasks: list[Task]
    interrupts: list[Interrupt]
    metadata: dict[str, Any]
    created_at: str | None
    checkpoint: Checkpoint
    parent_checkpoint: Checkpoint | None
    checkpoint_id: str | None
    parent_checkpoint_id: str | None


class StateUpdated(TypedDict):
    """The checkpoint that a change of state has written."""

    checkpoint: Checkpoint
    configurable: Checkpoint  # the same, where the JavaScript SDK looks
    checkpoint_id: str | None


class Run(TypedDict, total=False):
    """One execution of a graph."""

    run_id: str
    thread_id: str
    assistant_id: str
    created_at: str
    updated_at: str
    status: RunStatus
    metadata: dict[str, Any]
    kwargs: dict[str, Any]
    multitask_strategy: Strategy
    cancel_reason: str | None


class Cron(TypedDict, total=False):
    """A schedule on which runs start."""

    cron_id: str
    assistant_id: str
    thread_id: str | None
    user_id: str | None
    schedule: str
    timezone: str | None
    enabled: bool
    on_run_completed: str | None
    payload: dict[str, Any]
    metadata: dict[str, Any]
    next_run_date: str | None
    end_time: str | None
    created_at: str
    updated_at: str
    now: str


class StoreItem(TypedDict, total=False):
    """One value in the store."""

    namespace: list[str]
    key: str
    value: dict[str, Any]
    created_at: str
    updated_at: str
    score: float | None


class StoreItems(TypedDict):
    """The items that a search has found."""

    items: list[StoreItem]


class Namespaces(TypedDict):
    """The namespaces that a search has found."""

    namespaces: list[list[str]]

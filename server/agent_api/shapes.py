"""The replies, as the OpenAPI page shows them. No key is required where `select` can omit it."""

from typing import Any, Literal

from typing_extensions import TypedDict

from oxygraph.runtime.threads.multitask import Strategy
from oxygraph.storage.threads import Status

RunStatus = Literal["pending", "running", "error", "success", "timeout", "interrupted"]


class Health(TypedDict):
    ok: bool


class Info(TypedDict):
    version: str
    langgraph_py_version: str
    flags: dict[str, bool]


class Assistant(TypedDict, total=False):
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
    graph_id: str
    input_schema: dict[str, Any] | None
    output_schema: dict[str, Any] | None
    state_schema: dict[str, Any] | None
    config_schema: dict[str, Any] | None
    context_schema: dict[str, Any] | None


class Interrupt(TypedDict):
    id: str
    value: Any


class Thread(TypedDict, total=False):
    thread_id: str
    created_at: str
    updated_at: str
    metadata: dict[str, Any]
    state_updated_at: str
    status: Status
    values: dict[str, Any]
    interrupts: dict[str, list[Interrupt]]  # by task


class Checkpoint(TypedDict):
    thread_id: str
    checkpoint_ns: str
    checkpoint_id: str | None
    checkpoint_map: dict[str, str]


class Task(TypedDict):
    id: str
    name: str
    path: list[Any]
    error: str | None
    interrupts: list[Interrupt]
    checkpoint: Checkpoint | None
    state: "ThreadState | None"
    result: Any


class ThreadState(TypedDict, total=False):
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
    checkpoint: Checkpoint
    configurable: Checkpoint  # the same, where the JavaScript SDK looks
    checkpoint_id: str | None


class Run(TypedDict, total=False):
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
    namespace: list[str]
    key: str
    value: dict[str, Any]
    created_at: str
    updated_at: str
    score: float | None


class StoreItems(TypedDict):
    items: list[StoreItem]


class Namespaces(TypedDict):
    namespaces: list[list[str]]

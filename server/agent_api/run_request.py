"""The body of a request for a run."""

from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from oxygraph.runtime.threads.multitask import Strategy
from oxygraph.server.agent_api.fields import CheckpointAddress, Id, Json, Payload, Unsupported
from oxygraph.server.agent_api.run_config import GraphConfig

_MAX_DELAY_SECONDS = 366 * 86_400

StreamMode = Literal[
    "values",
    "updates",
    "messages",
    "messages-tuple",
    "custom",
    "tasks",
    "checkpoints",
    "debug",
    "tools",
]


class RunCommand(Payload):
    """A LangGraph `Command`, with which a run resumes or redirects a graph."""

    resume: Any = None
    update: dict[str, Any] = {}
    goto: str | list[str] = Field(default=[], description="Names of nodes. A Send is refused.")
    graph: Unsupported = None


class NewRun(Payload):
    """A request to start a run."""

    assistant_id: Annotated[str, Field(pattern=r"^[^\x00]+$")]
    input: dict[str, Any] = {}
    command: RunCommand = RunCommand()
    metadata: Json = {}
    config: GraphConfig = GraphConfig()
    context: dict[str, Any] = Field(default={}, description="Becomes the run's shared_data")
    checkpoint: CheckpointAddress = CheckpointAddress()
    checkpoint_id: Id | None = None
    stream_mode: list[StreamMode] = []
    stream_subgraphs: bool = False
    stream_resumable: bool = Field(default=True, description="Every stream is resumable")
    strict_resume: bool = Field(default=True, description="Every resume is strict")
    interrupt_before: Literal["*"] | list[str] = []
    interrupt_after: Literal["*"] | list[str] = []
    durability: Literal["sync", "async", "exit"] | None = None
    checkpoint_during: bool = True
    multitask_strategy: Strategy = "enqueue"
    if_not_exists: Literal["create", "reject"] = "reject"
    on_disconnect: Literal["cancel", "continue"] = "continue"
    on_completion: Literal["delete", "keep"] | None = None
    webhook: str | None = Field(
        default=None, max_length=2000, description="Is told when the run ends"
    )
    after_seconds: float = Field(default=0, ge=0, le=_MAX_DELAY_SECONDS)
    feedback_keys: Unsupported = None
    langsmith_tracer: Unsupported = None

    @field_validator(
        "stream_mode", mode="before", json_schema_input_type=StreamMode | list[StreamMode]
    )
    @classmethod
    def _accept_one_mode(cls, modes: Any) -> Any:
        return [modes] if isinstance(modes, str) else modes

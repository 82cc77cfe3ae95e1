"""What a run is asked to do: the stored part, and the part that lives in one process."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any
from uuid import uuid4

from langchain_core.runnables import RunnableConfig
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from oxygraph.errors import InvalidRequest, describe
from oxygraph.nodes.calls.branches import current_branch
from oxygraph.nodes.calls.data import RunData
from oxygraph.nodes.calls.headers import INHERITED, header_names, without_headers
from oxygraph.nodes.policies.sandbox import Sandbox, current_sandbox
from oxygraph.nodes.policies.trust import Audience, Trust, current_trust
from oxygraph.support.deps import given_deps

Chunk = tuple[tuple[str, ...], str, Any]  # LangGraph's (namespace, mode, data)


def new_id() -> str:
    """Returns a random UUID."""
    return str(uuid4())


@dataclass(slots=True)
class GraphCall:
    """A run in LangGraph's terms, from `mas.graph(...)` or the LangGraph server API."""

    input: dict[str, Any] | None = None  # None goes on from the checkpoint
    command: dict[str, Any] | None = None  # `update` and `goto`; answers are in the spec
    checkpoint_id: str | None = None  # where to start, if not at the thread's end
    stream_modes: list[str] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)  # for `astream`, such as `subgraphs`
    config: RunnableConfig = field(default_factory=RunnableConfig)
    context: Any = None
    omits_state: bool = False  # from its `checkpoints` and `tasks`, since `values` has it


@dataclass(slots=True)
class RunSpec:
    """What a run is asked to do. It is stored, so that any process can execute the run."""

    callee: str
    arguments: dict[str, Any] = field(default_factory=dict)
    request_id: str = field(default_factory=new_id)
    from_trace_id: str = ""
    shared_data: dict[str, Any] = field(default_factory=dict)
    group_data: dict[str, Any] = field(default_factory=dict)
    header_names: dict[str, list[str]] = field(default_factory=dict)  # of all it has been given
    graph: GraphCall | None = None
    answers: dict[str, Any] = field(default_factory=dict)  # by interrupt id
    answered_by: str = ""  # the identity of who gave them
    woken_in: int = 0  # the trace's last segment that a timer or an event has begun
    blocked: str | None = None  # the message of an input guard that has blocked the query
    restart: dict[str, Any] | None = None  # {"node_id", "trace_id", "call_key"}, maybe an edit
    switches: dict[str, bool] = field(default_factory=dict)  # the first request's `is_…` fields
    organization: str = ""  # which changes had been made to the MAS when the trace began
    is_hosted: bool = False  # only the user's own graph can resume it
    is_isolated: bool = False  # the run is an eval's, and may run only in that eval's sandbox
    acts_for: str = ""  # whose turn started this one, if this one has no owner of its own
    is_for_operator: bool = False  # its identity was a named operator's when the trace began
    is_served: bool = False
    is_overtaken: bool = False  # the run only undoes, and a later turn has come since
    # In every idempotency key. It tells apart two traces with one id, as after a deletion.
    nonce: str = ""
    inherited: list[str] = field(default_factory=list)  # in a copy: the original's interrupt ids
    format: int = 2  # the stored format in which the trace began; see `attempt/upgrade.py`
    notes: dict[str, Any] = field(default_factory=dict)  # the submitter's own; stored, not read

    def record_trust(self, owner: str, audience: Audience) -> None:
        """Fixes whose turn this is. One that starts within another acts for the same person."""
        outer = current_trust()
        self.acts_for = "" if owner else outer.user
        self.is_for_operator = not (audience.is_user(owner) if owner else outer.is_user)
        self.is_served = audience.is_served or outer.is_served
        branch = current_branch.get()
        if (
            branch
            and owner in ("", outer.user)
            and (held := branch.block.run.data.running_headers())
        ):
            self.shared_data = held.values | self.shared_data
            self.header_names = header_names({}, self.header_names, held.absent)

    def trust(self, owner: str, audience: Audience) -> Trust:
        """Returns what `record_trust` has fixed."""
        user = owner or self.acts_for
        is_served = self.is_served or audience.is_served
        return Trust(user, bool(user) and not self.is_for_operator, is_served)

    def stored(self) -> dict[str, Any]:
        """Returns the fields to store, without the HTTP headers."""
        fields = {name: getattr(self, name) for name in self.__slots__}
        graph = self.graph and {name: getattr(self.graph, name) for name in self.graph.__slots__}
        return fields | {
            "shared_data": without_headers(self.shared_data),
            "header_names": header_names(self.shared_data, self.header_names),
            "graph": graph,
        }

    @classmethod
    def from_stored(cls, fields: dict[str, Any]) -> "RunSpec":
        """A field that the run lacks gets its default, and one that we lack is passed over."""
        spec = cls(**_known(cls, {"format": 1} | fields))
        spec.graph = fields.get("graph") and GraphCall(**_known(GraphCall, fields["graph"]))
        return spec


def given_by(shared_data: dict[str, Any], caller: str | None, owner: str) -> dict[str, Any]:
    """Returns what a request may add to someone's turn. Nobody else's credentials act in it."""
    is_others = INHERITED in shared_data and (caller or "") != owner
    return without_headers(shared_data) if is_others else shared_data


def _known(kind: type[GraphCall | RunSpec], fields: Mapping[str, object]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name in kind.__slots__}


@dataclass(slots=True)
class Local:
    """What a run has only if it runs in the process that submitted it."""

    spec: RunSpec | None = None  # with the caller's own objects, and its headers
    config: RunnableConfig = field(default_factory=RunnableConfig)  # with callbacks
    context: Any = None
    sink: Callable[[Chunk], None] | None = None  # gets the graph's chunks in place of the event log
    is_hosted: bool = False  # the graph is a node of a user's graph, under its checkpointer
    opens_thread: bool = False  # the thread's id was made for this run, and it is not delayed
    is_owed: bool = False  # its query has been accepted already, so no quota refuses it
    known_turns: int | None = None  # it is refused if its thread has more
    sandbox: Sandbox | None = field(default_factory=current_sandbox.get)
    deps: object = field(default_factory=given_deps.get)
    data: RunData | None = None  # set by the attempt, for a caller that hands the data on

    @property
    def is_isolated(self) -> bool:
        """Whether the run works on its own copy of `global_data`, as an eval's does."""
        return self.sandbox is not None and self.sandbox.is_isolated


def _none_as(default: Callable[[], object]) -> BeforeValidator:
    return BeforeValidator(lambda value: default() if value is None else value)


def _fit_for_a_path(text: str) -> str:
    if "/" in text or not text.isprintable():
        raise ValueError('it may hold no "/" and no control character')
    return text


Id = Annotated[str, Field(max_length=200), AfterValidator(_fit_for_a_path), _none_as(str)]
Data = Annotated[dict[str, Any], _none_as(dict)]


class EditedCall(BaseModel):
    """A native tool call that a model is taken to have made."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    name: str = Field(min_length=1)
    arguments: dict[str, Any] = {}


class Edit(BaseModel):
    """What a restart's call is taken to have given. Here, None and "" are outputs too."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    output: Any
    tool_calls: list[EditedCall] = []


class ChatPayload(BaseModel):
    """The body of a chat. Keys other than these become the callee's arguments."""

    model_config = ConfigDict(extra="allow", hide_input_in_errors=True)

    callee: Id = ""
    from_trace_id: Id = ""
    from_group_id: Id = ""  # goes on from that conversation's last turn, or begins it
    known_turns: int | None = Field(default=None, ge=0, lt=2**31)  # with more, the turn is refused
    current_trace_id: Id = ""
    group_id: Id = ""
    request_id: Id = ""
    shared_data: Data = {}
    group_data: Data = {}
    restart_node_id: Id = ""
    restart_node_output: Any = None
    restart_node_edit: Edit | None = None
    is_send_message: bool | None = None
    is_save_history: bool | None = None

    @classmethod
    def read(cls, payload: object) -> "ChatPayload":
        """Validates a payload, or raises `InvalidRequest`."""
        if not isinstance(payload, dict):
            raise InvalidRequest('The payload must be an object, such as {"query": "Hello"}.')
        try:
            return cls.model_validate(payload)
        except ValidationError as error:
            raise InvalidRequest(f"Bad payload. {describe(error)}") from None

    @property
    def switches(self) -> dict[str, bool]:
        """The fields of the first request that the payload turns on or off."""
        return self.model_dump(include={"is_send_message", "is_save_history"}, exclude_none=True)

    @property
    def arguments(self) -> dict[str, Any]:
        """The payload's other keys, which become the callee's arguments."""
        return dict(self.model_extra or {})

"""The request that every component receives, and the response that it returns."""

from collections.abc import AsyncIterator
from copy import deepcopy
from enum import Enum
from typing import TYPE_CHECKING, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from oxygraph.codec import to_text
from oxygraph.compat import load
from oxygraph.config import settings
from oxygraph.errors import InvalidRequest, suggest
from oxygraph.replaced import warn_replaced
from oxygraph.schemas.engine_types import MAS, UNSET, Call
from oxygraph.schemas.messages import ChatMessage

if TYPE_CHECKING:
    from langgraph.store.base import BaseStore


class OxyState(Enum):
    CREATED = 1
    RUNNING = 2
    COMPLETED = 3
    FAILED = 4
    PAUSED = 5
    SKIPPED = 6
    CANCELED = 7


class OxyRequest(BaseModel):
    """One call of one component: its arguments, its place in the run, and the data scopes."""

    model_config = ConfigDict(extra="forbid")

    arguments: dict[str, Any] = {}
    caller: str = "user"
    callee: str = ""
    caller_category: str = "user"
    callee_category: str = ""
    call_stack: list[str] = ["user"]
    node_id: str = ""
    father_node_id: str = ""
    request_id: str = ""
    current_trace_id: str = ""
    from_trace_id: str = ""
    group_id: str = ""
    # Left out of the repr, since it may hold the HTTP request's headers.
    shared_data: dict[str, Any] = Field({}, repr=False)
    group_data: dict[str, Any] = Field({}, repr=False)
    is_send_message: bool = Field(default_factory=lambda: settings.oxy_request.is_send_message)
    """If not, this call and those below it add no event to the run's stream."""
    is_save_history: bool = Field(default_factory=lambda: settings.oxy_request.is_save_history)
    """If not, this call and those below it stay out of the agents' short memories."""
    mas: MAS = Field(UNSET, exclude=True, repr=False)
    frame: Call = Field(UNSET, exclude=True, repr=False)

    @model_validator(mode="before")
    @classmethod
    def _accept_oxygent_fields(cls, fields: Any) -> Any:
        return cls._without_bookkeeping(fields)

    @classmethod
    def _without_bookkeeping(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and not fields.keys() <= cls.model_fields.keys():
            return load("fields").for_request(fields)
        return fields

    @property
    def session_name(self) -> str:
        """The pair of caller and callee, for which a short memory is kept."""
        return f"{self.caller}__{self.callee}"

    @property
    def _frame(self) -> Call:
        if self.frame is None:
            raise InvalidRequest("This request belongs to no run. Start one with mas.call(...).")
        return self.frame

    @property
    def user(self) -> str:
        """Whose turn this is: the name of an API key, or what `func_authenticate` gave. Else ""."""
        return self._frame.run.user if self.frame is not None else ""

    @property
    def deps(self) -> Any:
        """What was passed as `MAS(deps=...)`, such as a database pool. It is never stored."""
        return self.mas.deps

    @property
    def store(self) -> "BaseStore":
        """LangGraph's store, for what should outlast a conversation."""
        return self.mas.storage.store

    def clone_with(self, **changes: Any) -> Self:
        """A copy with its own arguments. It shares the run, `shared_data` and `group_data`."""
        changes = self._without_bookkeeping(changes)
        for name in changes.keys() - type(self).model_fields.keys():
            raise InvalidRequest(f"OxyRequest has no field {name!r}. {suggest(name, vars(self))}")
        arguments = changes.get("arguments", self.arguments)
        if isinstance(arguments, str):
            raise InvalidRequest('arguments must be a dict, such as {"query": "..."}.')
        return self.model_copy(update=changes | {"arguments": dict(arguments)})

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self.clone_with(arguments=deepcopy(self.arguments, memo))

    async def call(self, **changes: Any) -> "OxyResponse":
        """Calls `callee` with `arguments` (default: this call's own), through its lifecycle."""
        return await self._frame.call(self.clone_with(**changes))

    async def start(self) -> "OxyResponse":
        """Runs `callee` with this request: in its run if it has one, else in a new run of `mas`."""
        if self.mas is None:
            raise InvalidRequest("This request has no MAS. Call its set_mas(mas) first.")
        response: OxyResponse = await self.get_oxy(self.callee or self.mas.master_agent_name)(self)
        return response

    async def call_async(self, **changes: Any) -> None:
        """Starts a call and goes on. The current call waits for it before it ends."""
        self._frame.call_async(self.clone_with(**changes))

    async def send_message(
        self, message: Any = None, event: str | None = None, id: Any = None, retry: Any = None
    ) -> None:
        """Adds an event to the run's stream, by custom `{"type": ..., "content": ...}`."""
        if id is not None or retry is not None:
            warn_replaced({"send_message(id=, retry=)": "events are numbered by the run's log"})
        if self.is_send_message:
            self._frame.emit(message, event or "message")

    async def break_task(self) -> None:
        """Cancels the whole run."""
        await self._frame.stop_run()

    def get_feedback_stream(self, channel_id: str | None = None) -> AsyncIterator[Any]:
        """What people post to `/feedback`, until empty data. The run pauses while it waits."""
        return self._frame.feedback(channel_id or self.current_trace_id)

    def set_mas(self, mas: MAS) -> None:
        """Names the MAS in which `start` runs it."""
        self.mas = mas

    def get_request_id(self) -> str:
        """The client's id for this turn."""
        return self.request_id

    def set_request_id(self, request_id: str) -> None:
        """Sets the id that the events of this call, and of those below it, carry."""
        self.request_id = request_id

    def get_group_id(self) -> str:
        """The conversation's id."""
        return self.group_id

    def set_group_id(self, group_id: str) -> None:
        """Chooses the conversation, before `start`. A run cannot move to another."""
        if self.frame is None:
            self.group_id = group_id
        else:
            warn_replaced({"set_group_id inside a run": "put group_id in the payload"})

    def get_oxy(self, oxy_name: str) -> Any:
        return self.mas.oxy_name_to_oxy[oxy_name]

    def has_oxy(self, oxy_name: str) -> bool:
        return oxy_name in self.mas.oxy_name_to_oxy

    def _level(self, master_level: bool) -> dict[str, Any]:
        is_nested = self.frame is not None and self.father_node_id
        return (self._frame.master_request if master_level and is_nested else self).arguments

    def get_query(self, master_level: bool = False) -> Any:
        """This call's query, or with `master_level` the one that the user sent."""
        return self._level(master_level).get("query", "")

    def set_query(self, query: Any, master_level: bool = False) -> None:
        self._level(master_level)["query"] = query

    def get_short_memory(self, master_level: bool = False) -> list[ChatMessage]:
        """Earlier turns between this caller and callee, or between the user and the master."""
        return list(self._level(master_level).get("short_memory", ()))

    def set_short_memory(self, short_memory: list[ChatMessage], master_level: bool = False) -> None:
        self._level(master_level)["short_memory"] = short_memory

    def has_short_memory(self, master_level: bool = False) -> bool:
        return "short_memory" in self._level(master_level)

    def get_arguments(self, key: str | None = None, default: Any = None) -> Any:
        return _read(self.arguments, key, default)

    def set_arguments(self, key: str, value: Any) -> None:
        self.arguments[key] = value

    def has_arguments(self, key: str) -> bool:
        return key in self.arguments

    def get_shared_data(self, key: str | None = None, default: Any = None) -> Any:
        return _read(self.shared_data, key, default)

    def set_shared_data(self, key: str, value: Any) -> None:
        self.shared_data[key] = value

    def has_shared_data(self, key: str) -> bool:
        return key in self.shared_data

    def get_group_data(self, key: str | None = None, default: Any = None) -> Any:
        return _read(self.group_data, key, default)

    def set_group_data(self, key: str, value: Any) -> None:
        self.group_data[key] = value

    def has_group_data(self, key: str) -> bool:
        return key in self.group_data

    def get_global_data(self, key: str | None = None, default: Any = None) -> Any:
        return _read(self.mas.global_data, key, default)

    def set_global_data(self, key: str, value: Any) -> None:
        self.mas.global_data[key] = value

    def has_global_data(self, key: str) -> bool:
        return key in self.mas.global_data


def _read(data: dict[str, Any], key: str | None, default: Any) -> Any:
    return data if key is None else data.get(key, default)


class OxyOutput(BaseModel):
    """An output with attachments. Models read `result`; clients get both."""

    result: Any
    attachments: list[Any] = []


class OxyResponse(BaseModel):
    """How a call ended. A failed one has its cause in `extra["error"]`."""

    state: OxyState
    output: Any = None
    extra: dict[str, Any] = {}
    oxy_request: OxyRequest | None = Field(None, repr=False)


def output_text(output: Any) -> str:
    """An output as a model reads it."""
    return to_text(output.result if isinstance(output, OxyOutput) else output)


def remarks(response: OxyResponse) -> dict[str, Any]:
    """The part of `extra` that a remote caller gets: who has answered, and what went wrong."""
    return {
        k: response.extra[k]
        for k in ("agent", "blocked", "limit", "rejected")
        if k in response.extra
    }

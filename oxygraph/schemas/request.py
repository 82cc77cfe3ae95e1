"""The request that every component receives, and the response that it returns."""

import asyncio
from collections.abc import AsyncIterator
from copy import deepcopy
from datetime import datetime, timedelta
from enum import Enum
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from oxygraph.config import settings
from oxygraph.errors import InvalidRequest, suggest
from oxygraph.schemas.attachments import files_in
from oxygraph.schemas.engine_types import MAS, UNSET, CallContext
from oxygraph.schemas.messages import ChatMessage
from oxygraph.support.codec import to_text
from oxygraph.support.counts import as_count
from oxygraph.support.deps import given_deps
from oxygraph.support.documented import Documented, validated_as
from oxygraph.support.replaced import warn_replaced
from oxygraph.support.replaced_fields import without_request_fields

if TYPE_CHECKING:
    from langgraph.store.base import BaseStore


class OxyState(Enum):
    """Where a call or a run stands."""

    CREATED = 1
    """It is accepted, and has not started."""
    RUNNING = 2
    """It is under way."""
    COMPLETED = 3
    """It has ended with an output."""
    FAILED = 4
    """It has ended with an error."""
    PAUSED = 5
    """It waits for an answer, such as an approval, or for a time or an event."""
    SKIPPED = 6
    """It did not run: it was not permitted, or was intercepted, blocked or rejected."""
    CANCELED = 7
    """It was stopped."""


class OxyRequest(Documented, BaseModel):
    """One call of one component: its arguments, its place in the run, and its shared data."""

    model_config = ConfigDict(extra="forbid")

    arguments: dict[str, Any] = {}
    """The call's arguments. For an agent, `query` is what it is asked."""
    caller: str = "user"
    """The name of the component that made the call, or `user`."""
    callee: str = ""
    """The name of the component that is called."""
    caller_category: str = "user"
    """The caller's `category`, or `user`."""
    callee_category: str = ""
    """The callee's `category`."""
    call_stack: list[str] = ["user"]
    """The names of all callers, from `user` down to the callee."""
    node_id: str = ""
    """The id of this call. It stays the same after a pause, a crash or a retry."""
    father_node_id: str = ""
    """The id of the call that made this one."""
    request_id: str = ""
    """The client's id for this turn."""
    current_trace_id: str = ""
    """The id of this turn. Pass it to `mas.resume` or `mas.trace`, or as `from_trace_id`."""
    from_trace_id: str = ""
    """The id of the turn that this one continues from."""
    group_id: str = ""
    """The id of the conversation."""
    shared_data: dict[str, Any] = Field(default={}, repr=False)
    """Data that all calls of this turn share.

    It is left out of the repr, because it may hold the HTTP request's headers.
    """
    group_data: dict[str, Any] = Field(default={}, repr=False)
    """Data that all calls of this turn share, and that later turns of the conversation inherit."""
    is_send_message: bool = Field(default_factory=lambda: settings.oxy_request.is_send_message)
    """Whether this call, and those below it, add events to the run's stream."""
    is_save_history: bool = Field(default_factory=lambda: settings.oxy_request.is_save_history)
    """Whether this call, and those below it, enter the agents' short memories."""
    mas: MAS = Field(default=UNSET, exclude=True, repr=False)
    """The system that the call runs in."""
    frame: CallContext = Field(default=UNSET, exclude=True, repr=False)
    """The running call, for the library's own components. Programs do not need it."""

    @model_validator(mode="before")
    @classmethod
    def _accept_oxygent_fields(cls, fields: Any) -> Any:
        return cls._without_bookkeeping(fields)

    @classmethod
    def _without_bookkeeping(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and not fields.keys() <= cls.__pydantic_fields__.keys():
            return without_request_fields(fields)
        return fields

    @property
    def session_name(self) -> str:
        """The caller's and callee's names. A short memory is kept for each such pair."""
        return f"{self.caller}__{self.callee}"

    @property
    def _frame(self) -> CallContext:
        if self.frame is None:
            raise InvalidRequest("This request belongs to no run. Start one with mas.call(...).")
        return self.frame

    @property
    def user(self) -> str:
        """Whose turn this is: an API key's name, or what `func_authenticate` returned, or ""."""
        if self.frame is None:  # a response's request has left its run, and keeps only the name
            return str(vars(self).get("_user", ""))
        return self.frame.run.trust.user

    @property
    def idempotency_key(self) -> str:
        """A key to send with this call's effect, so that the other side applies it only once.

        It is the same each time that the call runs again, after a crash or in a retry.
        """
        return self.frame.idempotency_key if self.frame is not None else self.node_id

    @property
    def deps(self) -> Any:
        """The `deps` of the MAS or of a graph's config, such as a database pool. Never stored."""
        return self.mas.deps if (given := given_deps.get()) is None else given

    @property
    def store(self) -> "BaseStore":
        """LangGraph's store, for data that should outlast a conversation."""
        return self.mas.storage.store

    def clone_with(self, **changes: Any) -> Self:
        """Returns a copy with its own arguments.

        It shares the run, `shared_data` and `group_data`.
        """
        changes = self._without_bookkeeping(changes)
        for name in changes.keys() - type(self).__pydantic_fields__.keys():
            raise InvalidRequest(f"OxyRequest has no field {name!r}. {suggest(name, vars(self))}")
        arguments = changes.get("arguments", self.arguments)
        if isinstance(arguments, str):
            raise InvalidRequest('arguments must be a dict, such as {"query": "..."}.')
        return self.model_copy(update=changes | {"arguments": dict(arguments)})

    def stored_form(self) -> Self:
        """The request without its run, for a result that holds a whole response."""
        return self.model_copy(update={"mas": None, "frame": None, "shared_data": {}})

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self.clone_with(arguments=deepcopy(self.arguments, memo))

    async def call(self, **changes: Any) -> "OxyResponse":
        """Calls another component: `await request.call(callee="name", arguments={...})`.

        Without `arguments`, it passes this call's own. A failure is returned as a response, not
        raised.
        """
        return await self._frame.call(self.clone_with(**changes))

    async def start(self) -> "OxyResponse":
        """Calls `callee` with this request: within its run if it has one, or else as a new run."""
        if self.mas is None:
            raise InvalidRequest("This request has no MAS. Call its set_mas(mas) first.")
        response: OxyResponse = await self.get_oxy(self.callee or self.mas.master_agent_name)(self)
        return response

    async def call_async(self, **changes: Any) -> None:
        """Starts a call without waiting for it. The current call ends only after that one has."""
        self._frame.call_async(self.clone_with(**changes))

    async def send_message(
        self, message: Any = None, event: str | None = None, id: Any = None, retry: Any = None
    ) -> None:
        """Adds your own event to the run's stream, usually `{"type": ..., "content": ...}`."""
        if id is not None or retry is not None:
            warn_replaced({"send_message(id=, retry=)": "events are numbered by the run's log"})
        if self.is_send_message:
            self._frame.emit(message, event or "message")

    def patched(self, name: str) -> bool:
        """Guards a step that a deploy adds: `if request.patched("fraud-check"): ...`.

        It is False in a trace that had passed this place before the deploy, and True otherwise.
        Every replay gets the same answer.
        """
        return self.frame.patched(name) if self.frame is not None else True

    async def sleep(self, duration: float | timedelta | datetime) -> None:
        """Waits for some seconds, or until a time. Meanwhile the run holds no process.

        The end is fixed when the code first gets here.
        """
        await self._frame.sleep(duration)

    async def wait_for(
        self,
        name: str,
        *,
        timeout: float | timedelta | datetime | None = None,
        from_users: bool = False,
    ) -> Any:
        """Waits for an event that `mas.send_event` sends to this turn, and returns its data.

        It raises `TimeoutError` if none has come within `timeout`. With `from_users`, the turn's
        own user may send the event too, and not only the program and its operators.
        """
        return await self._frame.wait_for(name, timeout, from_users)

    async def break_task(self) -> None:
        """Cancels the whole run."""
        self._frame.run.cancel()
        await asyncio.Future()  # the cancellation arrives here

    def get_feedback_stream(self, channel_id: str | None = None) -> AsyncIterator[Any]:
        """Yields what people post to `/feedback`, until a post is empty. The run pauses to wait."""
        return self._frame.feedback(channel_id or self.current_trace_id)

    def set_mas(self, mas: MAS) -> None:
        """Sets the MAS in which `start` runs this request."""
        self.mas = mas

    def get_request_id(self) -> str:
        """Returns the client's id for this turn."""
        return self.request_id

    def set_request_id(self, request_id: str) -> None:
        """Sets the id that the events of this call, and of those below it, carry."""
        self.request_id = request_id

    def get_group_id(self) -> str:
        """Returns the conversation's id."""
        return self.group_id

    def set_group_id(self, group_id: str) -> None:
        """Chooses the conversation, before `start`. A run cannot move to another."""
        if self.frame is None:
            self.group_id = group_id
        else:
            warn_replaced({"set_group_id inside a run": "put group_id in the payload"})

    def get_oxy(self, oxy_name: str) -> Any:
        """Returns the component with that name."""
        return self.mas.oxy_name_to_oxy[oxy_name]

    def has_oxy(self, oxy_name: str) -> bool:
        """Returns whether the system has a component with that name."""
        return oxy_name in self.mas.oxy_name_to_oxy

    def _level(self, master_level: bool) -> dict[str, Any]:
        is_nested = self.frame is not None and self.father_node_id
        return (self.frame.root.request if master_level and is_nested else self).arguments

    def get_query(self, master_level: bool = False) -> Any:
        """Returns this call's query, or with `master_level` the one that the user sent."""
        return self._level(master_level).get("query", "")

    def set_query(self, query: Any, master_level: bool = False) -> None:
        """Replaces this call's query, or with `master_level` the one that the user sent."""
        self._level(master_level)["query"] = query

    def get_short_memory(self, master_level: bool = False) -> list[ChatMessage]:
        """Returns this caller's earlier turns with the callee, or the user's with the master."""
        return list(self._level(master_level).get("short_memory", ()))

    def set_short_memory(self, short_memory: list[ChatMessage], master_level: bool = False) -> None:
        """Replaces the earlier turns that this call, or the master's, is shown."""
        self._level(master_level)["short_memory"] = short_memory

    def has_short_memory(self, master_level: bool = False) -> bool:
        """Returns whether this call, or the master's, has been given earlier turns."""
        return "short_memory" in self._level(master_level)

    def get_arguments(self, key: str | None = None, default: Any = None) -> Any:
        """Returns one argument, or without a key all of them."""
        return _read(self.arguments, key, default)

    def set_arguments(self, key: str, value: Any) -> None:
        """Sets one argument."""
        self.arguments[key] = value

    def has_arguments(self, key: str) -> bool:
        """Returns whether the call has that argument."""
        return key in self.arguments

    def get_shared_data(self, key: str | None = None, default: Any = None) -> Any:
        """Returns one value of `shared_data`, or without a key all of it."""
        return _read(self.shared_data, key, default)

    def set_shared_data(self, key: str, value: Any) -> None:
        """Sets a value that all calls of this turn see."""
        self.shared_data[key] = value

    def has_shared_data(self, key: str) -> bool:
        """Returns whether `shared_data` has that key."""
        return key in self.shared_data

    def get_group_data(self, key: str | None = None, default: Any = None) -> Any:
        """Returns one value of `group_data`, or without a key all of it."""
        return _read(self.group_data, key, default)

    def set_group_data(self, key: str, value: Any) -> None:
        """Sets a value that this turn and later turns of the conversation see."""
        self.group_data[key] = value

    def has_group_data(self, key: str) -> bool:
        """Returns whether `group_data` has that key."""
        return key in self.group_data

    def get_global_data(self, key: str | None = None, default: Any = None) -> Any:
        """Returns one value of the system's `global_data`, or without a key all of it."""
        value = _read(self.mas.global_data, key, default)
        return value if key is None else as_count(key, value)

    def set_global_data(self, key: str, value: Any) -> None:
        """Sets a value that every run sees. It is stored when this run ends."""
        self.mas.global_data[key] = value

    def has_global_data(self, key: str) -> bool:
        """Returns whether `global_data` has that key."""
        return key in self.mas.global_data


def _read(data: dict[str, Any], key: str | None, default: Any) -> Any:
    return data if key is None else data.get(key, default)


class OxyOutput(Documented, BaseModel):
    """An output that has attachments. A model reads `result`, and clients get both."""

    result: Any
    """The output itself."""
    attachments: list[Any] = []
    """The files or images that go with it."""


class OxyResponse(Documented, BaseModel):
    """The outcome of a call."""

    state: OxyState
    """How the call ended, or that it has paused."""
    output: Any = None
    """What the call returned. For a failed call, it is the error's text."""
    extra: dict[str, Any] = {}
    """Details, such as `usage`, a failed call's `error`, or a paused run's `interrupts`.

    A turn's response also has its `user`, if it has one, and a retry's has `retry_of`.
    """
    oxy_request: Annotated[OxyRequest, validated_as(OxyRequest | None)] = Field(
        default=UNSET, repr=False
    )
    """The call's request, which has the turn's ids. The lifecycle fills it in."""


def failure(cause: str, friendly_text: str | None = None) -> OxyResponse:
    """Makes a `FAILED` response."""
    return OxyResponse(state=OxyState.FAILED, output=friendly_text or cause, extra={"error": cause})


def output_text(output: Any) -> str:
    """Returns an output as the text that a model reads."""
    return to_text(output.result if isinstance(output, OxyOutput) else output)


def public_extra(response: OxyResponse) -> dict[str, Any]:
    """Returns the part of `extra` that remote callers get: who answered, and what went wrong."""
    keys = "agent blocked limit rejected refused_answers unused_edit unread_files unknown_outcomes"
    keys += " undone failed_undos held_undos retry_of next_trace_id resets_at undelivered_files"
    keys += " files" if files_in(response.extra) else ""
    return {key: response.extra[key] for key in keys.split() if key in response.extra}

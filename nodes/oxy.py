"""`Oxy`: what every model, tool and agent is."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, ClassVar, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    PrivateAttr,
    ValidationError,
)

from oxygraph.compat import load
from oxygraph.config import settings
from oxygraph.errors import ConfigError, InvalidRequest, describe, suggest
from oxygraph.nodes import reporting
from oxygraph.nodes.functions import call_hook
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.schemas.engine_types import MAS, UNSET

Handler = Callable[[OxyRequest], Awaitable[OxyResponse]]
Middleware = Callable[[OxyRequest, Handler], Awaitable[OxyResponse]]
Hook = Callable[..., Any]
T = TypeVar("T", OxyRequest, OxyResponse)

# What a request that was made by hand brings to the run that it starts.
_PAYLOAD_FIELDS = (
    *("shared_data", "group_data", "from_trace_id", "group_id", "request_id"),
    *("is_send_message", "is_save_history"),
)


class Oxy(BaseModel):
    """A named component with one lifecycle. A subclass implements `_execute`.

    The stages below run in the order in which they are written. A subclass may override any of
    them, and calls `super()` to keep what it does.
    """

    model_config = ConfigDict(
        extra="forbid",
        arbitrary_types_allowed=True,
        hide_input_in_errors=True,
        protected_namespaces=(),
        defer_build=True,  # a program pays only for the classes that it uses
    )

    name: str = Field(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]+$")
    desc: str = ""
    category: str = "tool"
    input_schema: dict[str, Any] = {}

    semaphore: PositiveInt = Field(default_factory=lambda: settings.oxy.semaphore)
    timeout: PositiveFloat = Field(default_factory=lambda: settings.oxy.timeout)
    retries: int = Field(default_factory=lambda: settings.oxy.retries, ge=0)  # attempts in all
    delay: float = Field(default_factory=lambda: settings.oxy.delay, ge=0)
    friendly_error_text: str | None = None

    is_permission_required: bool = False
    permitted_tool_name_list: list[str] = []
    permitted_oxy: list[str] = []
    preceding_oxy: list[str] = []
    preceding_placeholder: str = "preceding_text"

    is_save_data: bool = True
    is_send_tool_call: bool = True
    is_send_observation: bool = True
    is_send_answer: bool = True
    is_detailed_tool_call: bool = Field(default_factory=lambda: settings.log.is_detailed_tool_call)
    """Whether the log quotes the arguments of its calls."""
    is_detailed_observation: bool = Field(
        default_factory=lambda: settings.log.is_detailed_observation
    )
    """Whether the log quotes their outputs."""

    func_process_input: Hook | None = Field(None, repr=False)
    func_format_input: Hook | None = Field(None, repr=False)
    func_interceptor: Hook | None = Field(None, repr=False)
    func_execute: Hook | None = Field(None, repr=False)
    func_process_output: Hook | None = Field(None, repr=False)
    func_format_output: Hook | None = Field(None, repr=False)
    node_middleware: list[Middleware] = Field([], repr=False)

    mas: MAS = Field(UNSET, exclude=True, repr=False)

    # Whether the call's work is done by other calls, as an agent's is.
    delegates: ClassVar[bool] = False
    # If not, it is a member that only its owner knows, as "owner.name".
    is_listed: ClassVar[bool] = True
    _callees: dict[str, "Oxy"] = PrivateAttr(default_factory=dict)

    def __init__(self, **fields: Any) -> None:
        owner = f"{type(self).__name__} {fields.get('name', '')!r}"
        known = type(self).model_fields
        if not fields.keys() <= known.keys() or any(value is None for value in fields.values()):
            fields = load("fields").for_component(type(self), fields)
        if self.model_config.get("extra") == "forbid":
            for field in fields.keys() - known.keys():
                raise ConfigError(f"{owner} has no field {field!r}. {suggest(field, known)}")
        try:
            super().__init__(**fields)
        except ValidationError as error:
            raise ConfigError(f"{owner}: {describe(error)}") from None

    @property
    def class_name(self) -> str:
        """The name of its class."""
        return type(self).__name__

    @property
    def desc_for_llm(self) -> str:
        """How a prompt describes it."""
        return str(load("fields").describe_for_model(self))

    # Start-up and shutdown

    def set_mas(self, mas: MAS) -> None:
        """Sets `mas`, as a MAS does for each component that it starts."""
        self.mas = mas

    async def init(self) -> None:
        """Opens what the component needs. Components start concurrently, with `mas` set."""

    async def cleanup(self) -> None:
        """Closes what `init` opened. It also runs after an `init` that failed halfway."""

    def members(self) -> list["Oxy"]:
        """Further components to register, asked for after `init`: a hub's tools, say."""
        return []

    def callee_names(self) -> dict[str, list[str]]:
        """By field, the names below this component in the organization. It may call them."""
        return {"permitted_tool_name_list": self.permitted_tool_name_list}

    def excluded_names(self) -> list[str]:
        """Tools to leave out of those that `callee_names` gives."""
        return []

    def other_names(self) -> dict[str, list[str]]:
        """By field, further names that must exist and that it may call."""
        return {"permitted_oxy": self.permitted_oxy, "preceding_oxy": self.preceding_oxy}

    def risk_when_served(self) -> str | None:
        """A warning for the operator, if strangers should not talk to a system that has this."""
        return None

    def remote_organization(self) -> list[dict[str, Any]]:
        """The tree below this component that another system runs."""
        return []

    def link(self, callees: dict[str, "Oxy"]) -> None:
        """Receives what `callee_names` resolved to. Callees are linked before their callers."""
        self._callees = callees

    @property
    def callees(self) -> dict[str, "Oxy"]:
        """The tools and agents below this component, by the names that it knows them by."""
        return self._callees

    def add_permitted_tool(self, tool_name: str) -> None:
        if tool_name not in self.permitted_tool_name_list:
            self.permitted_tool_name_list.append(tool_name)

    def add_permitted_tools(self, tool_names: Iterable[str]) -> None:
        for tool_name in tool_names:
            self.add_permitted_tool(tool_name)

    async def __call__(self, oxy_request: OxyRequest) -> OxyResponse:
        """Runs the lifecycle: inside the request's run if it has one, else in a new run."""
        if oxy_request.frame is not None:
            return await oxy_request.call(callee=self.name)
        if self.mas is None:
            raise InvalidRequest(f"{self.name!r} is not running. Put it in a MAS's oxy_space.")
        payload = {field: getattr(oxy_request, field) for field in _PAYLOAD_FIELDS}
        response: OxyResponse = await self.mas.chat_with_agent(
            oxy_request.arguments | payload | {"callee": self.name}
        )
        return response

    async def execute(self, oxy_request: OxyRequest) -> OxyResponse:
        """Runs the lifecycle. An override stands around all of it, and goes on with `super()`."""
        call = oxy_request.frame
        if call is not None and call.oxy is self and call.rest_of_lifecycle:
            return await call.rest_of_lifecycle(oxy_request)
        return await self(oxy_request)

    # The lifecycle

    async def _pre_process(self, oxy_request: OxyRequest) -> OxyRequest:
        return await self._apply("func_process_input", oxy_request)

    async def _pre_log(self, oxy_request: OxyRequest) -> None:
        reporting.log_start(oxy_request)

    async def _pre_save_data(self, oxy_request: OxyRequest) -> None:
        oxy_request.frame.record_input(oxy_request.arguments)

    async def _format_input(self, oxy_request: OxyRequest) -> OxyRequest:
        return await self._apply("func_format_input", oxy_request)

    async def _pre_send_message(self, oxy_request: OxyRequest) -> None:
        if self.is_send_tool_call:
            reporting.send_tool_call(oxy_request)

    async def _before_execute(self, oxy_request: OxyRequest) -> OxyRequest:
        return oxy_request

    async def _execute(self, oxy_request: OxyRequest) -> OxyResponse:
        raise ConfigError(f"{self.name!r} does nothing: implement _execute or pass func_execute.")

    async def _after_execute(self, oxy_response: OxyResponse) -> OxyResponse:
        return oxy_response

    async def _post_process(self, oxy_response: OxyResponse) -> OxyResponse:
        return await self._apply("func_process_output", oxy_response)

    async def _post_log(self, oxy_response: OxyResponse) -> None:
        reporting.log_end(oxy_response)

    async def _post_save_data(self, oxy_response: OxyResponse) -> None:
        reporting.request_of(oxy_response).frame.record_output(oxy_response)

    async def _format_output(self, oxy_response: OxyResponse) -> OxyResponse:
        return await self._apply("func_format_output", oxy_response)

    async def _post_send_message(self, oxy_response: OxyResponse) -> None:
        if self.is_send_observation:
            reporting.send_observation(oxy_response)

    # What kinds of component vary

    def gates(self) -> list[Middleware]:
        """Middleware that comes before every stage, so before anything is logged or stored."""
        return []

    def revived(self, response: OxyResponse) -> OxyResponse:
        """A response that comes from storage, with the types that it first had."""
        return response

    def guards(self) -> list[Middleware]:
        """Middleware that stands between `_before_execute` and the attempts."""
        return []

    def attempt(self) -> Handler:
        """What one attempt runs."""
        return self._execute

    def retry_delay(self, error: Exception, failures: int) -> float | None:
        """Seconds to wait before another attempt, or None if one would not help."""
        return self.delay

    async def _apply(self, hook_name: str, value: T) -> T:
        hook = getattr(self, hook_name)
        if hook is None:
            return value
        result = await call_hook(hook, value)
        if result is None:  # the hook changed its argument in place
            return value
        if not isinstance(result, type(value)):
            raise ConfigError(
                f"{hook_name} of {self.name!r} must return the {type(value).__name__} that it was "
                f"given, not {type(result).__name__}."
            )
        return result

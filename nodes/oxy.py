"""`Oxy`, the base class of every model, tool and agent."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    PrivateAttr,
    ValidationError,
)

from oxygraph.config import settings
from oxygraph.errors import ConfigError, InvalidRequest, describe, suggest
from oxygraph.nodes.functions import call_hook
from oxygraph.nodes.observing import reporting
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.schemas.engine_types import MAS, UNSET
from oxygraph.schemas.hooks import (
    Handler,
    Interceptor,
    Middleware,
    RequestFunction,
    RequestHook,
    ResponseHook,
)
from oxygraph.support.documented import Documented
from oxygraph.support.replaced_fields import without_component_fields

__all__ = ["Handler", "Hook", "Middleware", "Oxy"]

Hook = Callable[..., Any]
T = TypeVar("T", OxyRequest, OxyResponse)

# What a request that was made by hand brings to the run that it starts.
_PAYLOAD_FIELDS = (
    *("shared_data", "group_data", "from_trace_id", "group_id", "request_id"),
    *("is_send_message", "is_save_history"),
)


class RestOfLifecycle:
    """What `super().execute` runs, during a call of a component that overrides `execute`."""

    handler: Handler | None = None


class Oxy(Documented, BaseModel):
    """The base class of every component: a model, a tool or an agent, with a name.

    Every call to a component goes through the same lifecycle. To write your own component, subclass
    this and implement `_execute`. A subclass may also override any stage from `_pre_process` to
    `_post_send_message`, and call `super()` to keep what it does. The stages run in the order in
    which this class defines them.
    """

    model_config = ConfigDict(
        extra="forbid",
        arbitrary_types_allowed=True,
        hide_input_in_errors=True,
        protected_namespaces=(),
        defer_build=True,  # a program pays only for the classes that it uses
    )

    name: str = Field(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]+$")
    """The name by which agents and `request.call` refer to it. It is unique within a MAS."""
    desc: str = ""
    """What it does. A model reads this to decide whether to call it."""
    category: str = "tool"
    """The kind of component, as traces and events show it: `llm`, `tool` or `agent`."""
    input_schema: dict[str, Any] = {}
    """The JSON Schema of its arguments, which a calling model is shown."""

    semaphore: PositiveInt = Field(default_factory=lambda: settings.oxy.semaphore)
    """How many calls of it may run at once. The default is 1024, from `Config`."""
    timeout: PositiveFloat = Field(default_factory=lambda: settings.oxy.timeout)
    """How many seconds one attempt may take. The default is 3600, from `Config`."""
    retries: int = Field(default_factory=lambda: settings.oxy.retries, ge=0)
    """How many attempts a call gets, including the first. The default is 1, from `Config`.

    Raise it for a tool only if the tool is safe to repeat.
    """
    delay: float = Field(default_factory=lambda: settings.oxy.delay, ge=0)
    """How many seconds to wait between attempts. The default is 1, from `Config`."""
    friendly_error_text: str | None = None
    """The output of a failed call, in place of the cause. `extra["error"]` still has the cause."""

    is_permission_required: bool = False
    """Whether only the components that list this one may call it."""
    permitted_tool_name_list: list[str] = []
    """The names of components that it may call. They appear below it in the organization."""
    permitted_oxy: list[str] = []
    """The names of more components that it may call. A model is not told about these."""
    preceding_oxy: list[str] = []
    """The names of components to call first, with the same arguments, on each call of this one."""
    preceding_placeholder: str = "preceding_text"
    """The argument that receives the outputs of `preceding_oxy`, for use in a prompt."""

    is_save_data: bool = True
    """Whether its calls appear in traces, and their data in the log."""
    is_send_tool_call: bool = True
    """Whether a `tool_call` event is sent when a call of it starts."""
    is_send_observation: bool = True
    """Whether an `observation` event is sent when a call of it ends."""
    is_send_answer: bool = True
    """Whether a run that the user addressed to it ends with an `answer` event."""
    is_detailed_tool_call: bool = Field(default_factory=lambda: settings.log.is_detailed_tool_call)
    """Whether the log quotes the arguments of its calls."""
    is_detailed_observation: bool = Field(
        default_factory=lambda: settings.log.is_detailed_observation
    )
    """Whether the log quotes the outputs of its calls."""

    func_process_input: RequestHook | None = Field(default=None, repr=False)
    """A hook that may change the request, before it is logged and recorded."""
    func_format_input: RequestHook | None = Field(default=None, repr=False)
    """A hook that may change the request after it is recorded, so the trace keeps the original."""
    func_interceptor: Interceptor | None = Field(default=None, repr=False)
    """A hook that may refuse a call. If it returns text, the call is `SKIPPED` with that output."""
    func_execute: RequestFunction | None = Field(default=None, repr=False)
    """A function that does the component's work, in place of `_execute`."""
    func_process_output: ResponseHook | None = Field(default=None, repr=False)
    """A hook that may change the response, before it is logged and recorded."""
    func_format_output: ResponseHook | None = Field(default=None, repr=False)
    """A hook that may change the response after it is recorded, so only the caller sees the
    change.
    """
    node_middleware: list[Middleware] = Field(default=[], repr=False)
    """Functions that wrap each call of it. The first is outermost, inside those of the MAS."""

    mas: MAS = Field(default=UNSET, exclude=True, repr=False)
    """The system that it runs in. The MAS sets this when it starts."""

    delegates: ClassVar[bool] = False
    """Whether it does its work by calling other components, as an agent does."""
    relies_on_checkpoints: ClassVar[bool] = False
    """Whether its steps are not journalled, so that a retried turn must go on with its graph."""
    is_listed: ClassVar[bool] = True
    """Whether it is registered under its own name. If not, only its owner knows it."""
    takes_attachment_names: ClassVar[bool] = False
    """Whether a model's argument that names an attachment stays that name, and is no path."""
    _callees: dict[str, "Oxy"] = PrivateAttr(default_factory=dict)

    if not TYPE_CHECKING:  # type checkers make the signature from the fields

        def __init__(self, **fields: Any) -> None:
            owner = f"{type(self).__name__} {fields.get('name', '')!r}"
            known = type(self).__pydantic_fields__
            if not fields.keys() <= known.keys() or any(value is None for value in fields.values()):
                fields = without_component_fields(type(self), fields)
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
        from oxygraph.nodes.llms.tool_specs import text_spec

        return text_spec(self.name, self.desc, {"properties": {}} | self.visible_schema())

    def visible_schema(self) -> dict[str, Any]:
        """Returns the schema of the arguments that a model is shown."""
        return self.input_schema

    # Start-up and shutdown

    def set_mas(self, mas: MAS) -> None:
        """Sets `mas`, as a MAS does for each component that it starts."""
        self.mas = mas

    async def init(self) -> None:
        """Opens what the component needs. Components start concurrently, with `mas` set."""

    async def cleanup(self) -> None:
        """Closes what `init` opened. It also runs after an `init` that failed halfway."""

    def _copied_from(self, original: Self) -> None:
        """Runs on a copy that is to work in the place of `original`, which the program holds."""

    def _forget_use(self) -> None:
        """Runs when a notebook's cell has made its system anew."""

    def members(self) -> list["Oxy"]:
        """Returns more components to register, such as a hub's tools. It is called after `init`."""
        return []

    def stand_in(self) -> "Oxy":
        """Returns what is registered under its name: itself, or a team of its copies."""
        return self

    def callee_names(self) -> dict[str, list[str]]:
        """Returns the names of the components that it calls, grouped by the field that lists them.

        They are checked at start-up, and appear below it in the organization.
        """
        return {"permitted_tool_name_list": self.permitted_tool_name_list}

    def excluded_names(self) -> list[str]:
        """Returns the names of tools to leave out of `callee_names`."""
        return []

    def other_names(self) -> dict[str, list[str]]:
        """Returns names that it may call but that are not below it, grouped by field."""
        return {"permitted_oxy": self.permitted_oxy, "preceding_oxy": self.preceding_oxy}

    def remote_organization(self) -> list[dict[str, Any]]:
        """Returns the tree of components below it that run in another system."""
        return []

    def link(self, callees: dict[str, "Oxy"]) -> None:
        """Receives the components that `callee_names` named. Callees are linked before callers."""
        self._callees = callees

    @property
    def callees(self) -> dict[str, "Oxy"]:
        """The tools and agents below this component, by the names that it knows them by."""
        return self._callees

    def add_permitted_tool(self, tool_name: str) -> None:
        """Allows it to call one more component."""
        if tool_name not in self.permitted_tool_name_list:
            self.permitted_tool_name_list.append(tool_name)

    def add_permitted_tools(self, tool_names: Iterable[str]) -> None:
        """Allows it to call more components."""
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
        """Runs one call through the lifecycle.

        Override it, with `super()`, to wrap the whole call.
        """
        call = oxy_request.frame
        if call is not None and call.oxy is self and (rest := call.state(RestOfLifecycle).handler):
            return await rest(oxy_request)
        return await self(oxy_request)

    # The lifecycle

    async def _pre_process(self, oxy_request: OxyRequest) -> OxyRequest:
        return await self._apply("func_process_input", oxy_request)

    async def _pre_log(self, oxy_request: OxyRequest) -> None:
        reporting.log_start(oxy_request)

    async def _pre_save_data(self, oxy_request: OxyRequest) -> None:
        oxy_request.frame.recorder.record_input(oxy_request)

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
        request = reporting.request_of(oxy_response)
        request.frame.recorder.record_output(request, oxy_response)

    async def _format_output(self, oxy_response: OxyResponse) -> OxyResponse:
        return await self._apply("func_format_output", oxy_response)

    async def _post_send_message(self, oxy_response: OxyResponse) -> None:
        if self.is_send_observation:
            reporting.send_observation(oxy_response)

    # What kinds of component vary

    @property
    def runs_users_code(self) -> bool:
        """Whether a call passes through a hook, a middleware or a subclass of the user's."""
        hooks = [getattr(self, field) for field in _HOOKS]
        is_built_in = type(self).__module__.startswith("oxygraph.")
        return any((*hooks, *self.node_middleware, *self.mas.node_middleware)) or not is_built_in

    def gates(self) -> list[Middleware]:
        """Returns middleware that runs before anything is logged or stored, such as guards."""
        return []

    def limiting_middleware(self) -> list[Middleware]:
        """Returns middleware that runs around the input hooks, the preceding calls and the work."""
        return []

    def revived(self, response: OxyResponse) -> OxyResponse:
        """Restores the Python types of a response that was read back from storage."""
        return response

    def work_middleware(self) -> list[Middleware]:
        """Returns middleware that runs around all tries of the work, such as a tool's approval."""
        return []

    def attempt(self) -> Handler:
        """Returns the function that one attempt runs."""
        return self._execute

    def attempts_after(self, error: Exception) -> int:
        """Returns how many attempts a call gets in all, if its latest has raised this error."""
        return self.retries

    def retry_delay(self, error: Exception, failures: int) -> float | None:
        """Returns the seconds to wait before another attempt, or None if one would not help."""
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


_HOOKS = [field for field in Oxy.__pydantic_fields__ if field.startswith("func_")]

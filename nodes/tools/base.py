"""What all tools share: checked arguments, system arguments and approvals."""

import logging
from datetime import timedelta
from functools import partial
from typing import Annotated, Any, NamedTuple, NoReturn, Self

from pydantic import BeforeValidator, Field, PositiveFloat, PositiveInt, model_validator

from oxygraph.config import settings
from oxygraph.errors import CallFailed, ConfigError, InvalidRequest, suggest
from oxygraph.nodes.functions import call_hook
from oxygraph.nodes.oxy import Handler, Middleware, Oxy
from oxygraph.nodes.tools.approval import Review
from oxygraph.nodes.tools.arguments import coerce_arguments
from oxygraph.nodes.tools.schema import Schema, standard, unlisted
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.schemas.hooks import ApprovalRule
from oxygraph.support.faults import Fault, with_faults

logger = logging.getLogger("oxygraph")

SYSTEM_ARGUMENT = "SystemArg."


def _seconds(duration: object) -> object:
    return duration.total_seconds() if isinstance(duration, timedelta) else duration


class BaseTool(Oxy):
    """The base class of tools. A call's arguments are converted and checked by `input_schema`."""

    is_permission_required: bool = True
    semaphore: PositiveInt = Field(default_factory=lambda: settings.tool.semaphore)
    """How many calls of this tool may run at once. The default is 1024, from `Config`."""
    timeout: PositiveFloat = Field(default_factory=lambda: settings.tool.timeout)
    """How many seconds one attempt may take. The default is 60, from `Config`."""
    needs_approval: bool | ApprovalRule = False
    """Whether the run pauses until a person approves the call.

    It may be a function of the request, which sees the checked arguments.
    """
    approvers: list[Annotated[str, Field(min_length=1)]] = []
    """The users who may approve or reject a call. If it is empty, the turn's own user decides."""
    approval_timeout: Annotated[float, Field(gt=0, le=1e10), BeforeValidator(_seconds)] | None = (
        None
    )
    """How long a call may wait for a decision before it is rejected: seconds, or a timedelta."""
    idempotent: bool = True
    """Whether a call whose outcome is unknown, as after a crash, may simply run again.

    If not, or if the call needed approval, the run pauses until a person says whether to.
    """
    undo: str | None = None
    """The tool that undoes a finished call of this one, if the turn fails or is cancelled.

    That tool gets the call's arguments that it names, and as `result` what the call returned.
    """

    @model_validator(mode="after")
    def _approvers_mean_approval(self) -> Self:
        if self.approvers and self.needs_approval is False:
            if "needs_approval" in self.model_fields_set:
                raise ValueError("it has approvers, but needs_approval=False. Drop one of them")
            self.needs_approval = True
        return self

    @model_validator(mode="after")
    def _a_timeout_means_approval(self) -> Self:
        """A hub's is for those of its tools that ask, and `idempotent=False` asks after a crash."""
        may_ask = self.needs_approval or not self.idempotent or isinstance(self, ToolProvider)
        if self.approval_timeout and not may_ask:
            if "needs_approval" in self.model_fields_set:
                raise ValueError("it has approval_timeout, but needs_approval=False. Drop one")
            self.needs_approval = True
        return self

    def presume_idempotent(self, is_idempotent: bool) -> Self:
        """Changes the default of `idempotent`. A value that is set here or on a hub still wins."""
        if "idempotent" not in self.model_fields_set:
            vars(self)["idempotent"] = is_idempotent
        return self

    def other_names(self) -> dict[str, list[str]]:
        return super().other_names() | {"undo": [self.undo] if isinstance(self.undo, str) else []}

    def visible_schema(self) -> Schema:
        """The schema that a model is shown, without the arguments that the system fills in."""
        schema = standard(self.input_schema)
        hidden = {*self._system_arguments(), *self._preceding_argument()}
        if hidden.isdisjoint(properties := schema.get("properties", {})):
            return schema
        return schema | {
            "properties": {name: node for name, node in properties.items() if name not in hidden},
            "required": [name for name in schema.get("required", ()) if name not in hidden],
        }

    def unknown_arguments(self, arguments: dict[str, Any]) -> list[str]:
        """Returns the argument names that the tool does not take."""
        return unlisted(standard(self.input_schema), arguments)

    def check_arguments(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Returns the arguments converted to the schema's types, or raises `InvalidRequest`."""
        if self.input_schema.get("additionalProperties") is not False:
            return coerce_arguments(self.input_schema, arguments)
        taken, kept = self._split(arguments)
        return coerce_arguments(self.input_schema, taken) | kept

    def outgoing(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Returns the arguments to send to another system, without the context that agents add."""
        asked = standard(self.input_schema).get("properties", {})
        context = self.unknown_arguments({self.preceding_placeholder: None})
        context += [name for name in ("short_memory", "master_short_memory") if name not in asked]
        return {name: value for name, value in arguments.items() if name not in context}

    def _split(self, arguments: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
        """What the tool takes, and the preceding text if it does not, which hooks may read."""
        unknown = set(self.unknown_arguments(arguments))
        taken = {name: value for name, value in arguments.items() if name not in unknown}
        return taken, {name: arguments[name] for name in unknown & {self.preceding_placeholder}}

    def _preceding_argument(self) -> list[str]:
        return [self.preceding_placeholder] if self.preceding_oxy else []

    def _system_arguments(self) -> dict[str, str]:
        """Maps each argument that the system fills in to its source, such as `user_pin`."""
        return {
            name: text.removeprefix(SYSTEM_ARGUMENT).strip()
            for name, node in standard(self.input_schema).get("properties", {}).items()
            if isinstance(node, dict)
            and (text := str(node.get("description"))).startswith(SYSTEM_ARGUMENT)
        }

    def check_edit(self, edited: dict[str, Any], shown: dict[str, Any]) -> None:
        """Raises `InvalidRequest` if the tool would not take the arguments that a person wrote."""
        for name in self.unknown_arguments({k: v for k, v in edited.items() if k not in shown}):
            valid = self.visible_schema().get("properties", ())
            error = InvalidRequest(f"It takes no argument {name!r}. {suggest(name, valid)}")
            raise with_faults(error, [Fault("additionalProperties", [name], [*valid])])
        self.check_arguments(edited | {k: shown[k] for k in self._system_arguments() if k in shown})

    def work_middleware(self) -> list[Middleware]:
        return [partial(self._checked_and_approved, self._system_arguments())]

    async def _checked_and_approved(
        self, sources: dict[str, str], request: OxyRequest, call_next: Handler
    ) -> OxyResponse:
        filled = {name: _system_value(source, request) for name, source in sources.items()}
        request.arguments = self.check_arguments(request.arguments | filled)
        # Nobody is asked about a bad call. A decision stands even if a deploy asks for none.
        approvals = request.frame.approvals
        rule = approvals.was_asked or self.needs_approval
        needs_approval = bool(await call_hook(rule, request) if callable(rule) else rule)
        approvals.runs_once |= needs_approval or not self.idempotent or approvals.was_asked_to_renew
        if approvals.runs_once:
            review = Review(
                request, self.approvers, self.check_arguments, filled, self.approval_timeout
            )
            if rejection := review.rejection(needs_approval):
                return rejection
        return await call_next(request)


class UsersTools(NamedTuple):
    """What a provider offers to one user."""

    client: "ToolProvider"  # a started copy, which has that user's tools
    fingerprint: str  # equal for users who are offered the same
    failure: str  # why the tools could not be listed, if they could not


class ToolProvider(BaseTool):
    """The base class of hubs and clients. Their tools inherit their fields and hooks."""

    needs_approval: bool | list[str] | ApprovalRule = False  # type: ignore[assignment]
    """Which of its tools need a person's approval: all, those in a list, or as a function says."""
    undo: dict[str, str] = {}  # type: ignore[assignment]
    """By the names of some of its tools, the tool that undoes each."""

    def tools(self) -> list[BaseTool]:
        """Returns the tools on offer. It is called after `init`."""
        raise NotImplementedError

    def note_for_model(self) -> str:
        """Returns text for the system prompt of an agent that has its tools."""
        return ""

    @property
    def is_personal(self) -> bool:
        """Whether each user has their own tools, which `for_user` gives as their turn begins."""
        return False

    async def for_user(self, request: OxyRequest) -> UsersTools:
        """Returns what it offers to a turn's user."""
        raise NotImplementedError

    def members(self) -> list[Oxy]:
        tools = self.tools()
        names = [tool.name for tool in tools]
        approved = self.needs_approval
        if not isinstance(approved, list):
            approved = names if approved else []
        for field, named in (("needs_approval", approved), ("undo", self.undo)):
            for name in set(named).difference(names):
                problem = f"{field} of {self.name!r} names {name!r}, which is not one of its tools."
                if not self.is_personal:
                    raise ConfigError(f"{problem} {suggest(name, names)}")
                if names:  # another user may have it
                    logger.warning("%s %s", problem, suggest(name, names))
        members = [self._adopt(tool, tool.name in approved) for tool in tools]
        for member in members:
            if undo := self.undo.get(member.name, member.undo):
                # Another hub may have a tool of the same name.
                member.undo = f"{self.name}.{undo}" if undo in names else undo
        return [*members]

    def _adopt(self, tool: BaseTool, needs_approval: bool) -> BaseTool:
        own = tool.model_fields_set | {"name", "desc", "input_schema", "mas"}
        inherited = {field: getattr(self, field) for field in Oxy.__pydantic_fields__.keys() - own}
        rule = self.needs_approval if callable(self.needs_approval) else needs_approval
        inherited["needs_approval"] = _either(rule, tool.needs_approval)
        inherited["approval_timeout"] = tool.approval_timeout or self.approval_timeout
        inherited["approvers"] = tool.approvers or self.approvers
        if "idempotent" not in own:  # a value that was set wins over the default of either
            is_set = "idempotent" in self.model_fields_set
            inherited["idempotent"] = self.idempotent and (is_set or tool.idempotent)
        return tool.model_copy(update=inherited)

    def work_middleware(self) -> list[Middleware]:
        return [self._refuse]

    async def _refuse(self, request: OxyRequest, call_next: Handler) -> NoReturn:
        names = ", ".join(tool.name for tool in self.tools())
        if self.is_personal and not names:
            raise CallFailed(self.note_for_model() or f"{self.name!r} has no tool for this user.")
        raise CallFailed(f"{self.name!r} is a set of tools. Call one of them: {names}.")


def _system_value(source: str, request: OxyRequest) -> object:
    """Only the program and its operators can write `group_data`."""
    if source == "agent_pin":
        return request.caller
    return request.get_group_data(source, request.user if source == "user_pin" else "")


def _either(one: bool | ApprovalRule, other: bool | ApprovalRule) -> bool | ApprovalRule:
    """A call needs approval if its hub or its tool says so."""
    if not (callable(one) and callable(other)):
        return one is True or other is True or one or other

    async def either(request: OxyRequest) -> bool:
        return bool(await call_hook(one, request) or await call_hook(other, request))

    return either

"""What all tools share: checked arguments and approvals."""

from typing import Any, NoReturn

from pydantic import Field, PositiveFloat, PositiveInt

from oxygraph.config import settings
from oxygraph.errors import CallFailed, ConfigError, suggest
from oxygraph.nodes.oxy import Handler, Middleware, Oxy
from oxygraph.nodes.tools.approval import require_approval
from oxygraph.nodes.tools.arguments import coerce_arguments
from oxygraph.schemas import OxyRequest, OxyResponse


class BaseTool(Oxy):
    """A component that a model may call. Its arguments are checked against `input_schema`."""

    is_permission_required: bool = True
    semaphore: PositiveInt = Field(default_factory=lambda: settings.tool.semaphore)
    timeout: PositiveFloat = Field(default_factory=lambda: settings.tool.timeout)
    needs_approval: bool = False

    def check_arguments(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """The arguments in the types that the schema asks for. Raises `InvalidRequest`."""
        return coerce_arguments(self.input_schema, arguments)

    def guards(self) -> list[Middleware]:
        if self.needs_approval:  # nobody is asked about a bad call, and an edit is checked too
            return [self._checked, require_approval, self._checked]
        return [self._checked]

    async def _checked(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        request.arguments = self.check_arguments(request.arguments)
        return await call_next(request)


class ToolProvider(BaseTool):
    """A hub or a client. Its tools register under their own names and inherit its settings."""

    needs_approval: bool | list[str] = False  # type: ignore[assignment]

    def tools(self) -> list[BaseTool]:
        """The tools on offer once `init` has run, with only their own fields set."""
        raise NotImplementedError

    def members(self) -> list[Oxy]:
        tools = self.tools()
        names = [tool.name for tool in tools]
        approved = self.needs_approval
        if isinstance(approved, bool):
            approved = names if approved else []
        for name in set(approved).difference(names):
            raise ConfigError(
                f"needs_approval of {self.name!r} names {name!r}, which is not one of its tools. "
                + suggest(name, names)
            )
        return [self._adopt(tool, tool.name in approved) for tool in tools]

    def _adopt(self, tool: BaseTool, needs_approval: bool) -> BaseTool:
        own = tool.model_fields_set | {"name", "desc", "input_schema", "mas"}
        inherited = {field: getattr(self, field) for field in Oxy.model_fields.keys() - own}
        inherited["needs_approval"] = needs_approval or tool.needs_approval
        return tool.model_copy(update=inherited)

    def guards(self) -> list[Middleware]:
        return [self._refuse]

    async def _refuse(self, request: OxyRequest, call_next: Handler) -> NoReturn:
        names = ", ".join(tool.name for tool in self.tools())
        raise CallFailed(f"{self.name!r} is a set of tools. Call one of them: {names}.")

"""Python functions as tools."""

import inspect
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, overload

from pydantic import Field, PydanticUserError

from oxygraph.errors import ConfigError, describe
from oxygraph.nodes.functions import call_off_loop
from oxygraph.nodes.tools.arguments import coerce_arguments
from oxygraph.nodes.tools.base import BaseTool, ToolProvider
from oxygraph.nodes.tools.coercion import coerce
from oxygraph.nodes.tools.iterators import reading_its_result
from oxygraph.nodes.tools.schema import standard, unlisted
from oxygraph.nodes.tools.signature import Signature, without_partial
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.hooks import ApprovalRule

F = TypeVar("F", bound=Callable[..., Any])


class FunctionTool(BaseTool):
    """A Python function as a tool. The function's signature gives the schema of its arguments.

    `name` and `desc` default to the function's name and docstring.
    """

    func_process: Callable[..., Any] = Field(repr=False)
    """The function, sync or async. A sync one runs in a thread.

    A parameter annotated `OxyRequest` receives the call's request, and is hidden from the model.
    So are the arguments that a `functools.partial` has bound, which no caller can change.
    """

    if TYPE_CHECKING:  # type checkers make the signature from the fields
        name: str = ""
    else:

        def __init__(self, **fields: Any) -> None:
            if inspect.isroutine(function := without_partial(fields.get("func_process"))):
                fields = {
                    "name": function.__name__,
                    "desc": inspect.getdoc(function) or "",
                } | fields
            if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
                raise ConfigError(
                    f"The tool {fields.get('name')!r} yields, but must return its result. "
                    "To report progress, use the request's send_message."
                )
            super().__init__(**fields)
            derived = self._signature.schema
            self.input_schema = self.input_schema or derived

    @cached_property
    def _signature(self) -> Signature:
        try:
            return Signature(self.func_process)
        except NameError as error:
            raise ConfigError(
                f"An annotation of the tool {self.name!r} cannot be resolved: {error}. "
                "Define or import it at the top level of the module, above the function."
            ) from None
        except (PydanticUserError, TypeError, ValueError) as error:
            raise ConfigError(
                f"Cannot read the parameters of the tool {self.name!r}. {describe(error)}"
            ) from None

    def unknown_arguments(self, arguments: dict[str, Any]) -> list[str]:
        unknown = super().unknown_arguments(arguments)
        hidden = {*self._signature.injected, *self._signature.fixed}
        return [name for name in arguments if name in hidden or name in unknown]

    def check_arguments(self, arguments: dict[str, Any]) -> dict[str, Any]:
        if self.input_schema == self._signature.schema and self._signature.fits(arguments):
            return arguments
        taken, kept = self._split(arguments)
        if self.input_schema != self._signature.schema:  # the user gave one
            taken = coerce_arguments(self.input_schema, taken)
        taken = coerce(standard(self._signature.schema), taken)
        self._signature.validate(self._for_function(taken))
        if self._signature.injected:  # the function can read the rest from its request
            kept = {name: arguments[name] for name in self.unknown_arguments(arguments)}
        return taken | kept

    def _for_function(self, arguments: dict[str, Any]) -> dict[str, object]:
        if arguments.keys() <= self._signature.schema["properties"].keys():
            return arguments
        others = {*unlisted(self._signature.schema, arguments), *self._signature.injected}
        others |= self._signature.fixed
        return {name: value for name, value in arguments.items() if name not in others}

    async def _execute(self, oxy_request: OxyRequest) -> OxyResponse:
        bound = self._signature.bind(self._for_function(oxy_request.arguments), oxy_request)
        function = reading_its_result(self.func_process)
        output = await call_off_loop(function, *bound.args, **bound.kwargs)
        if isinstance(output, OxyResponse):
            return output
        return OxyResponse(state=OxyState.COMPLETED, output=output)


class FunctionHub(ToolProvider):
    """A named set of functions. Each becomes a tool under the function's name.

    An agent that lists the hub in `tools` gets them all. They inherit the hub's fields and hooks.
    """

    function_tools: dict[str, FunctionTool] = Field(default={}, repr=False, exclude=True)
    """The tools that `tool` has added, by name."""

    @overload
    def tool(self, description: F, /) -> F: ...
    @overload
    def tool(
        self,
        description: str | None = None,
        *,
        name: str = ...,
        needs_approval: bool | ApprovalRule = ...,
        approvers: list[str] = ...,
        idempotent: bool = ...,
        undo: str = ...,
        timeout: float = ...,
        retries: int = ...,
        **fields: Any,
    ) -> Callable[[F], F]: ...
    def tool(self, description: Any = None, **fields: Any) -> Any:
        """A decorator that adds a function as a tool, and returns the function unchanged.

        Write `@hub.tool`, or `@hub.tool(description=...)` with any fields of `FunctionTool`. The
        description defaults to the function's docstring.
        """
        if callable(description):
            return self.tool()(description)
        if description is not None:
            fields["desc"] = description

        def add(function: F) -> F:
            tool = FunctionTool(func_process=function, **fields)
            self.function_tools[tool.name] = tool  # a rerun notebook cell replaces its tool
            return function

        return add

    def tools(self) -> list[BaseTool]:
        return list(self.function_tools.values())

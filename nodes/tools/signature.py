"""A Python function's parameters, as a schema to show and as a way to call it."""

import inspect
from collections.abc import Callable, Mapping
from functools import partial
from inspect import Parameter
from types import SimpleNamespace, UnionType
from typing import Annotated, Any, ClassVar, Union, get_args, get_origin, get_type_hints

from pydantic import ConfigDict, Field, ValidationError, create_model
from pydantic.fields import FieldInfo
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, JsonSchemaWarningKind

from oxygraph.nodes.tools.arguments import refusal_from
from oxygraph.nodes.tools.schema import Schema
from oxygraph.schemas import OxyRequest


class Signature:
    """A function's parameters: their JSON Schema, and a way to bind arguments to them.

    It holds no state of a call, so any number of systems and event loops may share one.
    """

    def __init__(self, function: Callable[..., object]) -> None:
        function, self.fixed = _flattened(function)  # the names that `partial` has bound
        self._signature = inspect.signature(function)
        self.injected: list[str] = []  # the parameters that receive the OxyRequest
        # Fields get neutral names, since a parameter may be called `schema` or `_id`.
        self._parameters: dict[str, Parameter] = {}
        self._rest: str | None = None
        fields: dict[str, Any] = {}
        for parameter in self._signature.parameters.values():
            if parameter.kind is Parameter.VAR_KEYWORD:
                self._rest = parameter.name
            elif parameter.kind is Parameter.VAR_POSITIONAL or parameter.name in self.fixed:
                continue
            elif _is_request(annotation := _resolve(parameter, function)):
                self.injected.append(parameter.name)
            else:
                field = f"parameter_{len(fields)}"
                fields[field] = _field(parameter, annotation)
                self._parameters[field] = parameter
        config = ConfigDict(arbitrary_types_allowed=True, extra="allow" if self._rest else "forbid")
        self._model = create_model("Arguments", __config__=config, **fields)
        self.schema: Schema = self._model.model_json_schema(schema_generator=SchemaForModels)

    def fits(self, arguments: Mapping[str, object]) -> bool:
        """Whether the arguments need no conversion, as is usual."""
        try:
            self._model.model_validate(arguments, strict=True, extra="forbid")
        except ValidationError:
            return False
        return True

    def validate(self, arguments: Mapping[str, object]) -> Any:
        """Validates arguments against the function's parameters, or raises `InvalidRequest`."""
        try:
            return self._model.model_validate(arguments)
        except ValidationError as error:
            raise refusal_from(error) from None

    def bind(self, arguments: Mapping[str, object], request: OxyRequest) -> inspect.BoundArguments:
        """The arguments as the objects that the annotations name."""
        valid = self.validate(arguments)
        given = valid.model_fields_set
        named: dict[str, object] = dict.fromkeys(self.injected, request)
        for field, parameter in self._parameters.items():
            if field in given or not _has_plain_default(parameter):
                named[parameter.name] = getattr(valid, field)
        if self._rest:
            named[self._rest] = valid.model_extra
        bound = inspect.BoundArguments(self._signature, named)
        bound.apply_defaults()
        return bound


class SchemaForModels(GenerateJsonSchema):
    """Leaves out titles, which cost tokens and say nothing, and allows any Python type."""

    ignored_warning_kinds: ClassVar[set[JsonSchemaWarningKind]] = {  # type: ignore[misc]
        "skipped-choice",
        "non-serializable-default",
    }

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def handle_invalid_for_json_schema(self, schema: object, error_info: str) -> JsonSchemaValue:
        return {}

    def generate(self, schema: Any, mode: Any = "validation") -> JsonSchemaValue:
        generated = super().generate(schema, mode)
        generated.pop("title", None)
        return generated

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value


def without_partial(function: object) -> Any:
    """The function whose name and docstring a `partial` stands for."""
    return without_partial(function.func) if isinstance(function, partial) else function


def _flattened(function: Any) -> tuple[Callable[..., Any], set[str]]:
    """Returns the function, and the names that `partial` has bound.

    It makes a new `partial`: after `update_wrapper`, one's signature would still list those names.
    """
    if not isinstance(function, partial):
        return function, set()
    inner, fixed = _flattened(function.func)
    bound = inspect.signature(inner).bind_partial(*function.args).arguments
    return partial(inner, *function.args, **function.keywords), {*fixed, *bound, *function.keywords}


def _has_plain_default(parameter: Parameter) -> bool:
    return parameter.default is not Parameter.empty and not isinstance(parameter.default, FieldInfo)


def _field(parameter: Parameter, annotation: Any) -> object:
    notes = get_args(annotation)[1:] if get_origin(annotation) is Annotated else ()
    texts = [note for note in notes if isinstance(note, str)]
    described: dict[str, object] = {"description": texts[-1]} if texts else {}
    aliased = Annotated[annotation, Field(alias=parameter.name, **described)]
    return aliased if parameter.default is Parameter.empty else (aliased, parameter.default)


def _resolve(parameter: Parameter, function: Callable[..., Any]) -> object:
    """Evaluates one annotation alone, since the return type may exist only for a type checker."""
    if parameter.annotation is Parameter.empty:
        return Any
    function = inspect.unwrap(without_partial(function))
    names = getattr(function, "__globals__", None) or vars(inspect.getmodule(function) or object)
    holder = SimpleNamespace(__annotations__={"it": parameter.annotation})
    return get_type_hints(holder, {"OxyRequest": OxyRequest, **names}, include_extras=True)["it"]


def _is_request(annotation: object) -> bool:
    if get_origin(annotation) in (Annotated, Union, UnionType):
        return any(_is_request(part) for part in get_args(annotation))
    return annotation is OxyRequest

"""Gives pydantic fields their docstrings as descriptions, at no cost until one is asked for.

pydantic's own `use_attribute_docstrings` parses a class's source file while the class is being
defined, which every program would pay for at start-up. Code that runs at start-up reads
`__pydantic_fields__`, since it is `model_fields` that looks the docstrings up.
"""

import ast
import inspect
import textwrap
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, cast

from pydantic import BaseModel, GetJsonSchemaHandler, GetPydanticSchema
from pydantic.fields import FieldInfo
from pydantic.json_schema import JsonSchemaValue


@cache
def _docstrings(kind: type) -> dict[str, str]:
    """The docstrings under the fields that a class itself declares."""
    try:
        (definition,) = ast.parse(textwrap.dedent(inspect.getsource(kind))).body
    except (OSError, TypeError, SyntaxError):  # it has no readable source, as in a REPL
        return {}
    found = {}
    for statements in pairwise(getattr(definition, "body", ())):
        match statements:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = inspect.cleandoc(text)
    return found


class _DescribedFields:
    def __get__(self, instance: object, model: type[BaseModel]) -> dict[str, FieldInfo]:
        fields = model.__pydantic_fields__
        for base in model.__mro__:  # a field that is redeclared keeps its base's docstring
            if issubclass(base, BaseModel) and base is not BaseModel:
                docstrings = _docstrings(cast(type, base))
                for name in docstrings.keys() & fields.keys():
                    fields[name].description = fields[name].description or docstrings[name]
        return fields


class Documented:
    """A mixin for pydantic models. `model_fields` and the JSON Schema get their descriptions."""

    __slots__ = ()

    if not TYPE_CHECKING:
        model_fields = _DescribedFields()

        @classmethod
        def __get_pydantic_json_schema__(
            cls, core_schema: Any, handler: GetJsonSchemaHandler
        ) -> JsonSchemaValue:
            schema = handler(core_schema)
            properties = handler.resolve_ref_schema(schema).get("properties", {})
            for name, field in cls.model_fields.items():
                if name in properties and field.description:
                    properties[name].setdefault("description", field.description)
            return schema


def validated_as(kind: object) -> GetPydanticSchema:
    """Returns `Annotated` metadata that has a field validated as `kind`, whatever its type says."""
    return GetPydanticSchema(lambda _, handler: handler(kind))

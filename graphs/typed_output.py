"""`output_type`: the schema that a model is given, and the instance that its reply becomes."""

import sys
from types import UnionType
from typing import Any, Union, cast, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import PydanticUserError, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from oxygraph import prompts
from oxygraph.codec import to_json, to_text
from oxygraph.errors import ConfigError, describe
from oxygraph.nodes.llms.json_text import json_values
from oxygraph.nodes.llms.tool_specs import portable
from oxygraph.nodes.tools.schema import Schema

MAX_REPAIRS = 2
ITEMS = "items"  # providers hold a reply only to an object, so any other type is put under this key


class Invalid(ValueError):
    """A reply does not fit `output_type`. The message tells the model why."""


class OutputType:
    """An agent's `output_type`, with its JSON Schema and its validator."""

    def __init__(self, kind: Any, agent: str) -> None:
        try:
            self._adapter = TypeAdapter(_as_pydantic_reads(kind))
            schema = self._adapter.json_schema()
        except (PydanticUserError, TypeError) as error:
            raise ConfigError(
                f"output_type of {agent!r} must be a pydantic model, a dataclass, a TypedDict or a "
                f"list of them. {str(error).splitlines()[0]}"
            ) from None
        definitions: Schema = {}
        schema = portable(schema, definitions, for_grammar=True)
        self.is_wrapped = schema.get("type") != "object"
        if self.is_wrapped:
            schema = {"type": "object", "properties": {ITEMS: schema}, "required": [ITEMS]}
        self.schema = schema | ({"$defs": definitions} if definitions else {})
        self.instruction = f"{prompts.OUTPUT_FORMAT}\n{to_text(self.schema)}"

    def read(self, output: object) -> Any:
        """The instance in a reply's text, or in what a workflow has returned."""
        if not isinstance(output, str):
            try:
                return self._adapter.validate_python(output, by_name=True)
            except ValidationError as error:
                raise Invalid(describe(error)) from None
        problems = []
        for value in json_values(output):
            if self.is_wrapped and isinstance(value, dict) and ITEMS in value:
                value = value[ITEMS]
            try:  # as JSON, so that a strict model takes a date as text
                return self._adapter.validate_json(to_json(value), by_name=True)
            except ValidationError as error:
                problems.append(describe(error))
        raise Invalid(problems[0] if problems else "it holds no complete JSON.")

    def as_json(self, instance: object) -> dict[str, object]:
        """The instance in the shape of `schema`."""
        value = self._adapter.dump_python(instance, mode="json", by_alias=True, warnings=False)
        return {ITEMS: value} if self.is_wrapped else dict(value)


def _as_pydantic_reads(kind: Any) -> Any:
    """Returns the type in a form that pydantic accepts.

    Before Python 3.12, pydantic refuses a `typing.TypedDict`, so it gets an equal one.
    """
    if is_typeddict(kind) and sys.version_info < (3, 12):
        hints = get_type_hints(kind, include_extras=True)
        fields = {name: _as_pydantic_reads(hint) for name, hint in hints.items()}
        twin = cast(Any, TypedDict)(kind.__name__, fields, total=kind.__total__)
        twin.__required_keys__ = kind.__required_keys__
        return twin
    arguments = get_args(kind)
    changed = tuple(map(_as_pydantic_reads, arguments))
    if changed == arguments:
        return kind
    origin: Any = get_origin(kind)
    return (Union if origin is UnionType else origin)[changed]

"""`OutputType`: the JSON Schema of a type, and the reading of a reply as an instance of it."""

import json
import re
import sys
from contextlib import suppress
from enum import Enum
from functools import partial
from types import UnionType
from typing import Any, Union, cast, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import PydanticUserError, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from oxygraph import prompts
from oxygraph.errors import ConfigError, describe
from oxygraph.nodes.llms.json_text import MAX_NESTING, json_values
from oxygraph.nodes.llms.tool_specs import portable
from oxygraph.nodes.tools.schema import Schema, alternatives
from oxygraph.support.codec import to_json, to_text

ITEMS = "items"  # providers hold a reply only to an object, so any other type is put under this key

_FENCED = re.compile(r"```(?:json)?(.*)```", re.S)
_SCHEMA_KEYS = {"type", "properties", "required", "title", "description", "additionalProperties"}


class Invalid(ValueError):
    """A reply does not fit `output_type`. The message tells the model why."""


class OutputType:
    """An agent's `output_type`, with its JSON Schema and its validator."""

    def __init__(self, kind: Any, agent: str) -> None:
        try:
            self._adapter = TypeAdapter(_as_pydantic_reads(kind))
            schema = self._adapter.json_schema()
            by_name = self._adapter.json_schema(by_alias=False)
            self._known_keys, self._aliases = _merged(by_name, schema), _aliases(by_name, schema)
            dumped = self._adapter.json_schema(mode="serialization")
        except (PydanticUserError, TypeError) as error:
            raise ConfigError(
                f"output_type of {agent!r} must be a pydantic model, a dataclass, a TypedDict or a "
                f"list of them. {str(error).splitlines()[0]}"
            ) from None
        self.is_wrapped = portable(schema, {}, for_grammar=True).get("type") != "object"
        self.schema = self._as_object(schema)
        """The schema that a model writes to."""
        self.answer_schema = self._as_object(dumped)
        """The schema that clients read by. A serialization alias or a computed field changes it."""
        self.instruction = f"{prompts.OUTPUT_FORMAT}\n{to_text(self.schema)}"

    def _as_object(self, schema: Schema) -> Schema:
        definitions: Schema = {}
        schema = portable(schema, definitions, for_grammar=True)
        if self.is_wrapped:
            schema = {"type": "object", "properties": {ITEMS: schema}, "required": [ITEMS]}
        return schema | ({"$defs": definitions} if definitions else {})

    def read(self, output: object) -> Any:
        """The instance in a reply's text, or in what a workflow has returned."""
        if not isinstance(output, str) or isinstance(output, Enum):
            try:
                return self._adapter.validate_python(self._with_its_fields(output), by_name=True)
            except ValidationError as error:
                raise Invalid(describe(error)) from None
        values, problems = json_values(output), []
        if not values:
            problems.append("it holds no complete JSON.")
        for value in self._candidates(output, values):
            try:
                instance = self._from_json(value)
            except (ValidationError, Invalid) as error:
                problems.append(str(error) if isinstance(error, Invalid) else describe(error))
            else:
                self._refuse_rivals(instance, values)
                return instance
        if self.is_wrapped and not any(isinstance(v, list) or _has_items(v) for v in values):
            raise Invalid(f'it needs the answer under the key "{ITEMS}"; {problems[-1]}')
        raise Invalid(problems[0])

    def _from_json(self, value: object) -> Any:
        """It is validated as JSON, so that a strict model takes a date as text."""
        return self._adapter.validate_json(to_json(self._with_its_fields(value)), by_name=True)

    def _refuse_rivals(self, instance: object, values: list[Any]) -> None:
        """Of two values that fit, either may be the answer and the other an example."""
        rivals = [value for value in values if value and type(value) is type(values[0])]
        if len(rivals) > 1 and any(self._is_another_answer(each, instance) for each in rivals):
            raise Invalid("it holds several JSON values that fit. Write the answer alone.")

    def _is_another_answer(self, value: object, instance: object) -> bool:
        try:
            return to_json(self._from_json(self._unwrapped(value))) != to_json(instance)
        except (ValidationError, Invalid):
            return False

    def _unwrapped(self, value: Any) -> object:
        return value[ITEMS] if self.is_wrapped and _has_items(value) else value

    def _candidates(self, text: str, values: list[Any]) -> list[object]:
        """What a reply may mean, likeliest first. The key `items` may have been left out."""
        if not self.is_wrapped:
            # An empty object fits a type whose fields all have defaults, so it must stand alone.
            return [value for value in values if value] or values
        found = [self._unwrapped(value) for value in values]
        found += filter(_has_items, values)  # the type may have a field of that name
        bare = (fenced[1] if (fenced := _FENCED.fullmatch(text.strip())) else text).strip()
        if bare and not bare.startswith(("{", "[")):
            with suppress(ValueError):
                found.insert(0, json.loads(bare))
            found.append(bare)
        return found

    def _with_its_fields(self, value: object) -> object:
        return _with_its_fields(value, self._known_keys, self._known_keys)

    def values_of(self, instance: object) -> object:
        """The instance as JSON values, from whose text `read` makes it again."""
        values = self._adapter.dump_python(instance, mode="json", round_trip=True, warnings=False)
        return {ITEMS: values} if self.is_wrapped else values

    def as_json(self, instance: object) -> dict[str, object]:
        """The instance in the shape of `answer_schema`."""
        value = self._adapter.dump_python(instance, mode="json", by_alias=True, warnings=False)
        return {ITEMS: value} if self.is_wrapped else dict(value)

    def as_read(self, output: object) -> object:
        """An output as JSON values that the type itself validates. Raises `Invalid`."""
        dump = partial(self._adapter.dump_python, mode="json", round_trip=True, warnings=False)
        return _renamed(dump(self.read(output), by_alias=False), self._aliases)


def _aliases(by_name: Schema, by_alias: Schema) -> dict[frozenset[str], dict[str, str]]:
    """Returns the key that each field is read from, by the names of all its object's fields."""
    found = {}
    objects = ([schema, *schema.get("$defs", {}).values()] for schema in (by_name, by_alias))
    for one, other in zip(*objects, strict=False):
        names, keys = [*one.get("properties", ())], [*other.get("properties", ())]
        if names != keys:
            found[frozenset(names)] = dict(zip(names, keys, strict=False))
    return found


def _renamed(value: Any, aliases: dict[frozenset[str], dict[str, str]]) -> object:
    if aliases and isinstance(value, list):
        return [_renamed(item, aliases) for item in value]
    if aliases and isinstance(value, dict):
        keys = aliases.get(frozenset(value), {})
        return {keys.get(name, name): _renamed(item, aliases) for name, item in value.items()}
    return value


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str | list | dict) and not value)


def _has_items(value: object) -> bool:
    return isinstance(value, dict) and ITEMS in value


def _merged(by_name: Any, by_alias: Any) -> Any:
    """Joins two schemas of one type, so that each object lists its fields under both names."""
    if isinstance(by_name, dict) and isinstance(by_alias, dict):
        return by_name | {key: _merged(by_name.get(key), node) for key, node in by_alias.items()}
    return by_alias


def _with_its_fields(value: Any, node: object, root: Schema, depth: int = 0) -> Any:
    """Checks that each object in a value has a field of its type, and returns the value.

    Pydantic ignores unknown keys, so it would read any object as one with all its defaults. Values
    that a model has written into a copy of the schema, under `properties`, are taken out of it.
    """
    if not (type(value) in (dict, list) and value) or depth > MAX_NESTING:
        return value
    kind = "array" if isinstance(value, list) else "object"
    forms = [form for form in alternatives(node, root) if form.get("type", kind) == kind]

    def checked(inner: object, nodes: list[object]) -> Any:
        return _with_its_fields(inner, {"anyOf": nodes}, root, depth + 1)

    if isinstance(value, list):
        items = [form.get("items") for form in forms]
        return [checked(item, items) for item in value]
    fields = {name for form in forms for name in form.get("properties", ())}
    if fields and all(form.get("properties") for form in forms):
        inner = value.get("properties")
        is_in_schema = isinstance(inner, dict) and value.keys() <= _SCHEMA_KEYS | {"$defs"}
        if is_in_schema and "properties" not in fields and not fields.isdisjoint(inner):
            value = inner
        takes_any = any(f.get("additionalProperties") for f in forms)
        if not takes_any:
            _refuse_misspelt_keys(value, fields)
        filled = [key for key, item in value.items() if not _is_blank(item)] or [*value]
        if fields.isdisjoint(filled) and not takes_any and not all("required" in f for f in forms):
            raise Invalid(
                f"the object with the keys {to_text(filled)} has none of the fields that the "
                "schema gives it. Write those fields as its keys."
            )
    return {key: checked(item, _nodes_of(key, forms)) for key, item in value.items()}


def _refuse_misspelt_keys(value: dict[Any, object], fields: set[str]) -> None:
    """A key such as `City` for `city` would be ignored, and the field would get its default."""

    def letters(key: object) -> str:
        return re.sub(r"[\s_-]", "", str(key)).casefold()

    given = {letters(key) for key in value if key in fields}
    absent = {letters(name): name for name in sorted(fields) if letters(name) not in given}
    for key in value:
        if name := absent.get(letters(key)):
            raise Invalid(f"the key {json.dumps(str(key))} must be spelt {json.dumps(name)}.")


def _nodes_of(key: object, forms: list[Schema]) -> list[object]:
    """The schemas that an object's member may have."""
    nodes = (f.get("properties", {}).get(key, f.get("additionalProperties")) for f in forms)
    return [node for node in nodes if node not in (None, False)]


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

"""Reads JSON schemas as people write them: with Python's type names, or with no types at all."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import orjson

from oxygraph.support.codec import as_list, to_json

Schema = dict[str, Any]

_JSON_TYPES = ("string", "integer", "number", "boolean", "array", "object", "null")
_TYPE_NAMES = {name: name for name in _JSON_TYPES} | {
    "str": "string",
    "int": "integer",
    "float": "number",
    "bool": "boolean",
    "list": "array",
    "tuple": "array",
    "set": "array",
    "dict": "object",
    "none": "null",
}
_HOLDS_SCHEMAS = {"items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf"}
_NAMES_SCHEMAS = {"properties", "patternProperties", "$defs", "definitions"}


def standard(schema: Schema) -> Schema:
    """The schema in standard JSON Schema. The result is cached and shared: do not change it."""
    return _parsed(to_json(schema))


@lru_cache(maxsize=2048)
def _parsed(source: bytes) -> Schema:
    schema: Schema = _mend(orjson.loads(source))
    return schema


def _mend(node: object) -> Any:
    if isinstance(node, list):
        return [_mend(item) for item in node]
    if isinstance(node, bool):
        return node
    if not isinstance(node, dict):  # {"properties": {"n": "int"}}
        return _mend({"type": node})
    mended: Schema = {}
    for key, value in node.items():
        if key == "type":
            if types := _json_types(value, nullable=node.get("nullable") is True):
                mended[key] = types[0] if len(types) == 1 else types
        elif key in _HOLDS_SCHEMAS:
            mended[key] = _mend(value)
        elif key in _NAMES_SCHEMAS:
            if isinstance(value, dict):
                mended[key] = {name: _mend(item) for name, item in value.items()}
        elif key not in ("required", "enum") or isinstance(value, list):
            mended[key] = value
    return mended


def _json_types(written: object, *, nullable: bool) -> list[str]:
    """`"List[str]"` is an array. A name that we do not know allows any type."""
    names = [*as_list(written), *(["null"] if nullable else [])]
    types = [_TYPE_NAMES.get(str(name).partition("[")[0].lower(), "") for name in names]
    return list(dict.fromkeys(types)) if written and all(types) else []


def alternatives(node: object, root: Schema, seen: tuple[str, ...] = ()) -> Iterator[Schema]:
    """The forms that a value may take, each with references followed and at most one type."""
    if not isinstance(node, dict):
        yield {}
    elif isinstance(reference := node.get("$ref"), str):
        target = {} if reference in seen else follow(reference, root)
        yield from alternatives(_merge(target, _without(node, "$ref")), root, (*seen, reference))
    elif "allOf" in node:
        merged = _without(node, "allOf")
        for part in as_list(node["allOf"]):
            forms = list(alternatives(part, root, seen))
            merged = _merge(merged, forms[0] if len(forms) == 1 else {"anyOf": forms})
        yield from alternatives(merged, root, seen)
    elif union := next((key for key in ("anyOf", "oneOf") if key in node), None):
        for branch in as_list(node[union]):
            yield from alternatives(_merge(_without(node, union), branch), root, seen)
    elif isinstance(node.get("type"), list):
        yield from (node | {"type": name} for name in node["type"])
    else:
        yield node


def _without(node: Schema, key: str) -> Schema:
    return {name: value for name, value in node.items() if name != key}


def _merge(first: object, second: object) -> Schema:
    first, second = (part if isinstance(part, dict) else {} for part in (first, second))
    merged: Schema = first | second
    if "properties" in first and "properties" in second:
        merged["properties"] = first["properties"] | second["properties"]
    if "required" in first and "required" in second:
        merged["required"] = first["required"] + second["required"]
    return merged


def follow(reference: str, root: Schema) -> object:
    """What a `$ref` points to. One that leads nowhere gives a schema that allows anything."""
    origin, *steps = reference.split("/")
    node: Any = root if origin == "#" else {}
    for step in steps:
        if isinstance(node, list):
            node = {str(index): item for index, item in enumerate(node)}
        node = node.get(step.replace("~1", "/").replace("~0", "~")) if type(node) is dict else {}
    return node


def unlisted(schema: Schema, names: Iterable[str]) -> list[str]:
    """Returns the names that an object's schema does not take. An open one takes them all."""
    others = [name for name in names if name not in schema.get("properties", ())]
    forms = list(alternatives(schema, schema)) if others else []
    return [name for name in others if not any(_takes(form, name) for form in forms)]


def _takes(form: Schema, name: str) -> bool:
    if name in form.get("properties", ()) or name in form.get("required", ()):
        return True
    if "patternProperties" in form:  # left to validation
        return True
    return form.get("additionalProperties", "properties" not in form) is not False

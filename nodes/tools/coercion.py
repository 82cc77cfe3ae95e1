"""Converts values to the types that a schema asks for, wherever that loses nothing.

A value that cannot be converted is left as it is, for validation to report.
"""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import orjson

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.tools.schema import Schema, alternatives
from oxygraph.support.codec import MAX_DEPTH, to_json

_NO: Any = object()  # "there is no such conversion"
_WHOLE = re.compile(r"([+-]?[0-9]{1,1000})(?:\.0*)?")
_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_CLASSES: dict[str, type | tuple[type, ...]] = {
    "string": str,
    "integer": int,
    "number": (int, float),
    "boolean": bool,
    "array": list,
    "object": dict,
    "null": type(None),
}


def coerce(schema: Schema, arguments: Mapping[str, object]) -> dict[str, Any]:
    """Converts `arguments` by a schema that has been through `standard`."""
    return dict(_coerce(arguments, schema, schema, 0))


def _coerce(value: object, node: object, root: Schema, depth: int) -> Any:
    if depth > MAX_DEPTH:
        raise InvalidRequest(f"The arguments are nested more than {MAX_DEPTH} levels deep.")
    forms = list(alternatives(node, root))
    if not any(_fits(value, form) for form in forms):
        value = _convert(value, forms)
    fitting = [form for form in forms if _fits(value, form)]
    if fitting and isinstance(value, dict):
        form = max(fitting, key=lambda form: _likeness(value, form))
        return _coerce_object(value, form, root, depth + 1)
    if len(fitting) == 1 and isinstance(value, list):
        return _coerce_array(value, fitting[0], root, depth + 1)
    return value


def _coerce_object(
    value: Mapping[str, object], form: Schema, root: Schema, depth: int
) -> dict[str, object]:
    properties = form.get("properties", {})
    coerced = {}
    for name, item in value.items():
        node = properties.get(name, form.get("additionalProperties"))
        if not isinstance(node, dict):
            coerced[name] = item
        elif not _stands_for_default(item, node, root) or name in form.get("required", ()):
            coerced[name] = _coerce(item, node, root, depth)
    return coerced


def _coerce_array(value: list[Any], form: Schema, root: Schema, depth: int) -> list[object]:
    rest = form.get("items")
    first = rest if isinstance(rest, list) else form.get("prefixItems", [])
    if not first and not rest:
        return value
    return [
        _coerce(item, first[index] if index < len(first) else rest, root, depth)
        for index, item in enumerate(value)
    ]


def _is_blank(value: object) -> bool:
    """Whether this is what a parser makes of an empty XML element."""
    return value is None or (isinstance(value, str) and not value.strip())


def _stands_for_default(value: object, node: Schema, root: Schema) -> bool:
    return _is_blank(value) and not any(_fits(value, form) for form in alternatives(node, root))


def _choices(form: Schema) -> list[object] | None:
    return [form["const"]] if "const" in form else form.get("enum")


def _fits(value: object, form: Schema) -> bool:
    if (choices := _choices(form)) is not None:
        return isinstance(value, tuple(map(type, choices))) and value in choices
    if "type" not in form:
        return True
    if isinstance(value, bool):  # Python counts booleans among the integers
        return bool(form["type"] == "boolean")
    return isinstance(value, _CLASSES[form["type"]])


def _likeness(value: Mapping[str, object], form: Schema) -> tuple[bool, bool, int]:
    """Ranks the objects of a union: by their tags, then by the names that they share."""
    properties = form.get("properties", {})
    shared = {name: properties[name] for name in value if isinstance(properties.get(name), dict)}
    tags_agree = all(_fits(value[name], node) for name, node in shared.items() if _choices(node))
    return tags_agree, all(name in value for name in form.get("required", ())), len(shared)


def _convert(value: object, forms: list[Schema]) -> object:
    for form in sorted(forms, key=lambda form: form.get("type") != "null"):
        if (choices := _choices(form)) is not None:
            converted = _to_choice(value, choices)
        else:
            converted = _CONVERTERS[form["type"]](value)
        if converted is not _NO:
            return converted
    return value


def _to_choice(value: object, choices: Sequence[object]) -> object:
    candidates = [convert(value) for convert in _CONVERTERS.values()]
    written = {to_json(candidate) for candidate in candidates if candidate is not _NO}
    return next((choice for choice in choices if to_json(choice) in written), _NO)


def _to_string(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return str(value)
    return "" if value is None else _NO


def _to_integer(value: object) -> object:
    if isinstance(value, str) and (match := _WHOLE.fullmatch(value.strip())):
        return int(match[1])
    return int(value) if isinstance(value, float) and value.is_integer() else _NO


def _to_number(value: object) -> object:
    if not isinstance(value, str):
        return _NO
    if "." not in value and (whole := _to_integer(value)) is not _NO:
        return whole
    try:
        number = float(value)
    except ValueError:
        return _NO
    return number if math.isfinite(number) else _NO


def _to_boolean(value: object) -> object:
    return _TRUTH.get(str(value).strip().lower(), _NO) if isinstance(value, str | int) else _NO


def _to_null(value: object) -> object:
    is_null = isinstance(value, str) and value.strip().lower() in ("", "null", "none")
    return None if is_null else _NO


def _parse(value: object, wanted: type) -> object:
    if _is_blank(value):
        return wanted()
    try:
        parsed = orjson.loads(value) if isinstance(value, str) else _NO
    except orjson.JSONDecodeError:
        return _NO
    return parsed if isinstance(parsed, wanted) else _NO


_CONVERTERS: dict[str, Callable[[Any], Any]] = {
    "string": _to_string,
    "integer": _to_integer,
    "number": _to_number,
    "boolean": _to_boolean,
    "array": lambda value: list(value) if isinstance(value, tuple) else _parse(value, list),
    "object": lambda value: _parse(value, dict),
    "null": _to_null,
}

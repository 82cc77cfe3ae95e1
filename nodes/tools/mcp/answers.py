"""The answer to a server's question, in MCP's own shape: `{"action", "content"}`."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from typing import Annotated, Any

from pydantic import AfterValidator, TypeAdapter

from oxygraph.errors import InvalidRequest, suggest
from oxygraph.nodes.tools.arguments import coerce_arguments
from oxygraph.nodes.tools.schema import Schema
from oxygraph.support.codec import as_list

ACTIONS = ("accept", "decline", "cancel")
_DAY = r"\d{4}-\d\d-\d\d"
# MCP's formats, which a JSON Schema validator passes over: a pattern, a parser and an example.
_FORMATS: dict[str, tuple[str, Callable[[str], object], str]] = {
    "email": (r"[^@]+@[^@\s]+", str, "ann@example.com"),
    "uri": (r"[A-Za-z][\w+.-]*:\S+", str, "https://example.com"),
    "date": (_DAY, date.fromisoformat, "2030-12-31"),
    "date-time": (rf"{_DAY}[T ].+", datetime.fromisoformat, "2030-12-31T18:00:00Z"),
}


def response_schema(form: Schema | None) -> Schema:
    """Returns the JSON Schema of the answers to a question that has this form, or none."""
    properties = {"action": {"type": "string", "enum": [*ACTIONS]}}
    if form is None:
        return {"type": "object", "properties": properties, "required": ["action"]}
    shared = {key: form[key] for key in ("$defs", "definitions") if key in form}  # for its `$ref`s
    whole = {"type": "object", "properties": properties | {"content": form}, "required": ["action"]}
    return whole | shared


def checker(schema: Schema) -> TypeAdapter[Any]:
    """Returns what checks an answer against its `response_schema`."""
    return TypeAdapter(Annotated[Any, AfterValidator(partial(_checked, schema))])


def _checked(schema: Schema, answer: object) -> dict[str, Any]:
    if not isinstance(answer, dict) or answer.get("action") not in ACTIONS:
        raise ValueError(
            'Answer with {"action": "accept", "content": {...}}, or with the action "decline" or '
            '"cancel".'
        )
    if unknown := answer.keys() - {"action", "content"}:
        raise ValueError(f'An answer has no {min(unknown)!r}. Put its fields under "content".')
    form, content = schema["properties"].get("content"), answer.get("content") or {}
    if answer["action"] != "accept" or (form is None and not content):
        return {"action": answer["action"]}
    if form is None or not isinstance(content, dict):
        raise ValueError('"content" must be an object.' if form else 'Leave "content" out.')
    fields = form.get("properties") or {}
    for name, value in content.items():
        if name not in fields:
            raise ValueError(f"The form has no field {name!r}. {suggest(name, fields)}")
        if any(isinstance(item, dict | list) for item in as_list(value)):
            raise ValueError(f"{name!r} must be a text, a number, a boolean or a list of texts.")
        field = fields[name]
        if isinstance(value, str) and isinstance(field, dict) and value != field.get("default"):
            _check_format(name, value, str(field.get("format")))
    try:
        given = {name: value for name, value in content.items() if value is not None}
        return {"action": "accept", "content": coerce_arguments(form, given)}
    except InvalidRequest as error:
        raise ValueError(str(error).removeprefix("Invalid arguments. ")) from None


def _check_format(name: str, text: str, kind: str) -> None:
    if kind in _FORMATS:
        pattern, parse, example = _FORMATS[kind]
        with suppress(ValueError):
            if re.fullmatch(pattern, text) and parse(text):
                return
        raise ValueError(f"{name!r} must have the format {kind}, as in {example}.")

"""Turns any Python value into JSON or text, for models, clients and call records."""

import dataclasses
import math
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, time
from enum import Enum
from functools import lru_cache
from typing import Any

import orjson
from pydantic import BaseModel, PydanticUserError, TypeAdapter
from pydantic.fields import FieldInfo

from oxygraph.support.tables import reader_of
from oxygraph.support.unstored import Unstored

MAX_DEPTH = 100
_STRUCTURES = (dict, list, tuple, set, frozenset, deque, Mapping, BaseModel)
_OPTIONS = orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_PASSTHROUGH_DATACLASS  # orjson knows no aliases
_INT64 = range(-(2**63), 2**64)
_LINE_BREAKS = [(chr(code).encode(), b"\\u%04x" % code) for code in (0x85, 0x2028, 0x2029)]


def as_list(value: object) -> list[Any]:
    """A list as it is, and any other value as a list of one."""
    return value if isinstance(value, list) else [value]


def clean_text(text: str) -> str:
    """Replaces lone surrogates, which no encoding can carry, with U+FFFD."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def plain(value: object, _path: tuple[int, ...] = ()) -> Any:
    """The nearest value that JSON can hold. What has no such form becomes its `str`."""
    if isinstance(value, Enum):
        return plain(value.value, _path)
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return clean_text(value)
    if isinstance(value, int):
        return value if int(value) in _INT64 else str(value)
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else str(value)
    if id(value) in _path or len(_path) >= MAX_DEPTH:
        return "…"
    path = (*_path, id(value))
    if isinstance(value, Mapping) and (type(value) is dict or not reader_of(type(value))):
        return {clean_text(str(key)): plain(item, path) for key, item in value.items()}
    if isinstance(value, list | tuple) and not hasattr(value, "_fields"):
        return [plain(item, path) for item in value]
    return plain(_unwrap(value), path)


def _unwrap(value: object) -> object:
    if isinstance(value, Unstored):
        return value.unstored_json
    if isinstance(value, BaseModel):
        return _model_fields(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        if serializer := _serializer_of(type(value)):
            return serializer.to_python(value, by_alias=True)
        names = (field.name for field in dataclasses.fields(value) if field.name[0] != "_")
        return {name: getattr(value, name) for name in names if hasattr(value, name)}
    if read := reader_of(type(value)):
        return read(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, tuple | deque):
        return list(value)
    if isinstance(value, set | frozenset):
        return sorted(value, key=repr)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes | bytearray):
        return f"<{len(value)} bytes>"
    return str(value)


@lru_cache(maxsize=256)
def _serializer_of(kind: Any) -> Any:
    """Pydantic's serializer for a dataclass that may have aliases, or else None."""
    if serializer := vars(kind).get("__pydantic_serializer__"):
        return serializer
    if hasattr(kind, "__pydantic_config__") or any(
        isinstance(field.default, FieldInfo) or "alias=" in str(field.type)
        for field in dataclasses.fields(kind)
    ):
        with suppress(PydanticUserError):
            adapter = TypeAdapter(kind)
            return adapter.serializer if adapter.pydantic_complete else None
    return None


def _model_fields(model: BaseModel) -> object:
    """A model's content, under the keys of its schema."""
    try:
        return model.model_dump(by_alias=True)
    except TypeError:  # it has models in a set or as keys, where no dict can take their place
        fields = type(model).model_fields.items()
        return {f.serialization_alias or k: getattr(model, k) for k, f in fields if not f.exclude}


def to_json(value: object, *, sort_keys: bool = False) -> bytes:
    """Compact UTF-8 JSON. Never fails: see `plain`."""
    option = _OPTIONS | (orjson.OPT_SORT_KEYS if sort_keys else 0)
    try:
        return orjson.dumps(value, default=_unwrap, option=option)
    except TypeError:  # huge integers, surrogates, odd keys or cycles: the slow path mends them
        return orjson.dumps(plain(value), option=option)


def is_same_json(one: object, other: object) -> bool:
    """Whether two values read the same as JSON, in which 1, 1.0 and true all differ."""
    return to_json(one, sort_keys=True) == to_json(other, sort_keys=True)


def to_kept_json(value: object) -> bytes:
    """`to_json` for bytes that stay in memory. orjson's own buffer is many times as large."""
    return bytes(memoryview(to_json(value)))


def escape_line_breaks(json: bytes) -> bytes:
    """Escapes the three line breaks that JSON allows in a string, for a stream of lines.

    Readers that use `str.splitlines`, such as httpx, would cut the JSON at each of them.
    """
    if not json.isascii():
        for character, escape in _LINE_BREAKS:
            json = json.replace(character, escape)
    return json


def to_json_line(value: object) -> bytes:
    """JSON that every reader takes for one line. It has no newline at its end."""
    return escape_line_breaks(to_json(value))


def to_text(value: object) -> str:
    """A value as a model or a person reads it: text as it is, structures and tables as JSON."""
    if isinstance(value, str):
        return clean_text(value)
    if isinstance(value, _STRUCTURES) or dataclasses.is_dataclass(type(value)):
        json = to_json(value)
        if b"null" in json and b'inf"' in (exact := to_json(plain(value))):  # JSON has no infinity
            json = exact
        return json.decode()
    if isinstance(value, Unstored):
        return to_text(value.unstored_json)
    if read := reader_of(type(value)):
        return to_text(read(value))
    return clean_text(str(value))


def value_of(line: str) -> object:
    """Reads a person's answer: text, unless it is plainly JSON. Digits may be a code, and stay."""
    if line.startswith(("{", "[", '"')) or line in ("true", "false"):
        with suppress(orjson.JSONDecodeError):
            return orjson.loads(line)
    return line

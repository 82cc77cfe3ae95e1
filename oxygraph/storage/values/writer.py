"""Turns a value into MessagePack."""

from collections.abc import Mapping
from enum import Enum
from typing import Any

import ormsgpack
from langchain_core.messages import AIMessage
from ormsgpack import Ext
from pydantic import BaseModel

from oxygraph.storage.values import codes, tables
from oxygraph.storage.values.classes import name_of
from oxygraph.storage.values.objects import Layout, attributes_of, layout_of
from oxygraph.storage.values.standard import ARGUMENTS
from oxygraph.support.codec import plain
from oxygraph.support.langgraph_internals import DeltaSnapshot
from oxygraph.support.unstored import Unstored

MAX_DEPTH = 150
_ONLY_JSON_TYPES = (
    ormsgpack.OPT_PASSTHROUGH_BIG_INT
    | ormsgpack.OPT_PASSTHROUGH_DATACLASS
    | ormsgpack.OPT_PASSTHROUGH_DATETIME
    | ormsgpack.OPT_PASSTHROUGH_ENUM
    | ormsgpack.OPT_PASSTHROUGH_SUBCLASS
    | ormsgpack.OPT_PASSTHROUGH_TUPLE
    | ormsgpack.OPT_PASSTHROUGH_UUID
)
_AS_THEY_ARE = frozenset({type(None), bool, float, bytes})
_MESSAGE_TEXT = type(AIMessage("").text)  # a subclass of str, which graphs put in their state
_INT64 = range(-(2**63), 2**64)
# The packages whose objects, such as sets and messages, are containers of a program's values.
_CONTAINERS = frozenset({"builtins", "collections", "langgraph", "langchain_core", "oxygraph"})


class CannotStore(TypeError):
    """Its message is the type of the part that cannot be stored."""


class Writer:
    """Writes one value.

    If it `may_lose` parts, an `Unstored` takes the place of each item of a container that cannot be
    stored. A program's own object is stored whole or not at all.
    """

    def __init__(self, may_lose: bool) -> None:
        self._may_lose = may_lose
        self._path: list[int] = []

    def write(self, value: object) -> bytes:
        """Raises `CannotStore`."""
        try:
            return ormsgpack.packb(value, default=self._prepared, option=_ONLY_JSON_TYPES)
        except TypeError:  # a key that is no text, a lone surrogate, a cycle or a lost part
            return ormsgpack.packb(self._prepared(value))

    def _prepared(self, value: Any) -> Any:
        """The value in types that MessagePack has."""
        kind = type(value)
        if kind is str:
            return value if value.isascii() else _text(value)
        if kind is _MESSAGE_TEXT:
            return _text(str(value))
        if kind in _AS_THEY_ARE or (kind is int and value in _INT64):
            return value
        path = self._path
        depth = len(path)
        try:
            if id(value) in path or depth > MAX_DEPTH:
                raise CannotStore(f"{_type_name(value)} that holds itself or is nested too deeply")
            path.append(id(value))
            if kind is Unstored and value.unstored_packed is not None:
                return value.unstored_packed
            if hasattr(kind, "stored_form"):  # the engine's own, which hold what must not be stored
                kind = type(value := value.stored_form())
            if kind is list:
                return [*map(self._prepared, value)]
            if kind is dict and all(type(key) is str and _text(key) is key for key in value):
                return dict(zip(value, map(self._prepared, value.values()), strict=False))
            code, parts = self._taken_apart(value)
            return Ext(code, ormsgpack.packb(parts))
        except CannotStore as error:
            if not self._may_lose:
                raise
            return _stand_in(str(error), plain(value))
        finally:
            del path[depth:]

    def _taken_apart(self, value: Any) -> tuple[int, Any]:
        kind, prepared = type(value), self._prepared
        if kind is tuple:
            return codes.TUPLE, [*map(prepared, value)]
        if kind is int:
            return codes.INTEGER, value.to_bytes(value.bit_length() // 8 + 1, signed=True)
        if kind in ARGUMENTS:
            return codes.CALL, [kind.__module__, kind.__name__, prepared(ARGUMENTS[kind](value))]
        if kind is DeltaSnapshot:
            return codes.DELTA_SNAPSHOT, prepared(value.value)
        if kind is Unstored:
            return codes.UNSTORED, _described(value)
        if isinstance(value, Enum):
            is_named = value.name in kind.__members__  # a combination of flags is not
            return codes.ENUM, [*name_of(kind), value.name if is_named else [prepared(value.value)]]
        may_lose = self._may_lose
        if kind.__module__.partition(".")[0] not in _CONTAINERS:
            self._may_lose = False
        try:
            return self._object(value)
        except CannotStore as error:
            own = _type_name(value)
            raise CannotStore(own if str(error) == own else f"{own} with a {error}") from None
        finally:
            self._may_lose = may_lose

    def _object(self, value: Any) -> tuple[int, Any]:
        kind = type(value)
        if kind.__module__.partition(".")[0] in tables.LIBRARIES:
            if parts := tables.take_apart(value):
                return codes.TABLE, self._prepared(parts)
        elif layout := layout_of(kind):
            if isinstance(value, BaseModel):
                return codes.MODEL, [*name_of(kind), *self._model(value, layout)]
            content = self._prepared(layout.native.read(value))
            attributes = self._attributes(attributes_of(value, layout), layout.fields)
            return codes.OBJECT, [*name_of(kind), content, attributes]
        raise CannotStore(_type_name(value))

    def _model(self, model: BaseModel, layout: Layout) -> list[object]:
        attributes, given = model.__dict__, model.__pydantic_fields_set__
        if layout.cached or model.__pydantic_root_model__:
            left_out = {*layout.cached, "__pydantic_private__"}
            attributes = {name: item for name, item in attributes.items() if name not in left_out}
        set_bits = sum(1 << n for n, name in enumerate(attributes) if name in given)
        parts = [self._attributes(attributes, layout.fields), self._prepared(set_bits)]
        extra, private = model.__pydantic_extra__, model.__pydantic_private__
        if extra or private:
            parts += [self._prepared(extra), private and self._attributes(private, frozenset())]
        return parts

    def _attributes(self, given: Mapping[str, object], fields: frozenset[str] | None) -> object:
        """An attribute that is no declared field, such as an ORM's session, may be lost alone."""
        attributes = {}
        for name, item in given.items():
            try:
                attributes[name] = self._prepared(item)
            except CannotStore as error:
                if fields is None or name in fields:
                    raise
                attributes[name] = _stand_in(str(error), None)
        return attributes


def _text(text: str) -> object:
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:
            return Ext(codes.TEXT, ormsgpack.packb(text.encode(errors="surrogatepass")))
    return text


def _type_name(value: object) -> str:
    kind = type(value)
    return f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")


def _described(lost: Unstored) -> list[object]:
    return [lost.unstored_type, lost.unstored_json, lost.unstored_source]


def _stand_in(type_name: str, json: object) -> Ext:
    return Ext(codes.UNSTORED, ormsgpack.packb([type_name, json, ""]))

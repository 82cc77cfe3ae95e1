"""Turns MessagePack into a value. It reads LangGraph's encoding too, which formats 1 to 3 have."""

from enum import Enum
from typing import Any

import ormsgpack
from pydantic import BaseModel, Secret, SecretBytes, SecretStr

from oxygraph.storage.values import codes, tables
from oxygraph.storage.values.classes import (
    ClassPath,
    NoSuchClass,
    find_by_bare_name,
    find_class,
    label,
)
from oxygraph.storage.values.objects import build_model, build_object, layout_of
from oxygraph.storage.values.standard import constructor_of
from oxygraph.support.codec import plain
from oxygraph.support.langgraph_internals import DeltaSnapshot
from oxygraph.support.unstored import Unstored

_CALLS = (codes.CALL_WITH_ONE, codes.CALL, codes.CALL_WITH_KEYWORDS, codes.METHOD)


class Reader:
    """Reads one value. `source` says where that came from, for the error of a lost part."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._classes: dict[tuple[str, str], type] = {}

    def read(self, data: bytes) -> Any:
        """Raises `ValueError` for bytes that no writer has made."""
        return ormsgpack.unpackb(data, ext_hook=self._extension, option=ormsgpack.OPT_NON_STR_KEYS)

    def _extension(self, code: int, data: bytes) -> object:
        parts = self.read(data)
        match code:
            case codes.TUPLE:
                return tuple(parts)
            case codes.INTEGER:
                return int.from_bytes(parts, signed=True)
            case codes.TEXT:
                return parts.decode(errors="surrogatepass")
            case codes.DELTA_SNAPSHOT:
                return DeltaSnapshot(parts)
            case codes.UNSTORED:
                return Unstored(parts[0], parts[1], parts[2] or self._source)
            case codes.RAW_ARRAY:
                return tables.put_together("numpy.raw", *parts)
        try:
            return tables.put_together(*parts) if code == codes.TABLE else self._named(code, *parts)
        except (LookupError, ImportError, TypeError, ValueError):
            # The bytes are kept, so storing the stand-in again loses nothing.
            name = parts[0] if code == codes.TABLE else label(*parts[:2])
            json = plain(_state_in(code, parts))
            return Unstored(name, json, self._source, ormsgpack.Ext(code, data))

    def _named(self, code: int, module: str, path: ClassPath, *state: Any) -> object:
        if code in _CALLS and (make := constructor_of(module, str(path))):
            if code == codes.CALL_WITH_KEYWORDS:
                return make(**state[0])
            return make(*state[0]) if code == codes.CALL else make(state[0])
        if (key := (module, str(path))) not in self._classes:
            self._classes[key] = (
                find_by_bare_name(*key) if code < codes.TUPLE else find_class(module, path)
            )
        cls = self._classes[key]
        if code == codes.MODEL:
            return build_model(cls, *state)
        if code == codes.OBJECT:
            return build_object(cls, *state)
        if code == codes.ENUM and issubclass(cls, Enum):
            return cls.__members__[state[0]] if isinstance(state[0], str) else cls(*state[0])
        return _from_earlier_format(code, cls, state[0])


def _state_in(code: int, parts: list[Any]) -> object:
    """The part of a stored object that comes closest to its JSON."""
    if code == codes.OBJECT:
        return parts[3] or next(iter(parts[2]), None)
    return None if code == codes.TABLE else parts[2]


def _from_earlier_format(code: int, cls: type, state: Any) -> object:
    """LangGraph would call whatever the row names. This builds only the kinds that it writes."""
    if code == codes.CALL_WITH_ONE and issubclass(cls, Enum | Secret | SecretStr | SecretBytes):
        return cls(state)
    if layout_of(cls) is None:
        raise NoSuchClass(cls.__name__)
    if code == codes.DUMPED_MODEL and issubclass(cls, BaseModel):
        try:  # the row has a dump, in which only validation can find the nested models
            return cls.model_validate(state, by_name=True)
        except ValueError:
            return cls.model_construct(**state)
    if code == codes.DUMPED_V1_MODEL and cls.__class__.__module__.startswith("pydantic.v1"):
        return cls(**state)
    if code == codes.CALL_WITH_KEYWORDS:
        if issubclass(cls, tuple):
            return build_object(cls, [[*state.values()]], {})
        return build_object(cls, [], state)
    raise NoSuchClass(cls.__name__)

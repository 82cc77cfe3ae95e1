"""Takes an object apart into its state, and puts it together without running its class's code."""

import dataclasses
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from decimal import Decimal
from functools import cached_property
from types import MemberDescriptorType, SimpleNamespace
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic_core import PydanticUndefined

from oxygraph.storage.values.classes import NoSuchClass
from oxygraph.storage.values.standard import ARGUMENTS
from oxygraph.support.tables import once_per_class
from oxygraph.support.unstored import Unstored

_FACTORIES = {
    cls.__name__: cls for cls in (list, dict, set, tuple, int, float, str, bool, Counter, deque)
} | {"Decimal": Decimal}
_MISSING_FACTORY = Unstored("function", None, "the default_factory of a stored defaultdict")


class Native(NamedTuple):
    """How to read the content that a built-in type holds, and to make an instance with it."""

    read: Callable[[Any], list[Any]]
    make: Callable[..., Any]


def _immutable(base: Any, read: Callable[[Any], list[Any]]) -> Native:
    return Native(read, base.__new__)


def _filled(base: Any, read: Callable[[Any], list[Any]]) -> Native:
    def make(cls: type, *content: object) -> object:
        base.__init__(value := base.__new__(cls), *content)
        return value

    return Native(read, make)


def _pairs(items: Iterable[tuple[object, object]]) -> list[object]:
    return [[*pair] for pair in items]


def _ordered_dict(cls: Any, pairs: list[Any]) -> object:
    value = OrderedDict.__new__(cls)
    for key, item in pairs:  # its constructor would call a subclass's __setitem__
        OrderedDict.__setitem__(value, key, item)
    return value


def _factory_name(factory: Any) -> str | None:
    return factory and next((name for name, cls in _FACTORIES.items() if cls is factory), "?")


def _defaultdict(cls: Any, factory: str | None, pairs: list[Any]) -> object:
    value = defaultdict.__new__(cls)
    value.default_factory = None if factory is None else _FACTORIES.get(factory, _MISSING_FACTORY)
    dict.update(value, pairs)
    return value


def _clock(value: datetime | time) -> list[Any]:
    zone: tzinfo | None = value.tzinfo
    if zone is not None and not (type(zone) in ARGUMENTS and getattr(zone, "key", True)):
        offset = value.utcoffset()  # another library's zone: the same moment, at a fixed offset
        zone = None if offset is None else timezone(offset)
    return [value.fold, value.hour, value.minute, value.second, value.microsecond, zone]


_NATIVE: dict[type, Native] = {
    object: _immutable(object, lambda value: []),
    SimpleNamespace: _immutable(SimpleNamespace, lambda value: []),
    str: _immutable(str, lambda value: [str.__str__(value)]),
    int: _immutable(int, lambda value: [int.__int__(value)]),
    float: _immutable(float, lambda value: [float.__float__(value)]),
    bytes: _immutable(bytes, lambda value: [bytes.__bytes__(value)]),
    Decimal: _immutable(Decimal, lambda value: [Decimal.__str__(value)]),
    tuple: _immutable(tuple, lambda value: [[*tuple.__iter__(value)]]),
    frozenset: _immutable(frozenset, lambda value: [[*value]]),
    list: _filled(list, lambda value: [[*list.__iter__(value)]]),
    set: _filled(set, lambda value: [[*value]]),
    deque: _filled(deque, lambda value: [[*value], value.maxlen]),
    dict: _filled(dict, lambda value: [_pairs(dict.items(value))]),
    OrderedDict: Native(lambda value: [_pairs(OrderedDict.items(value))], _ordered_dict),
    defaultdict: Native(
        lambda value: [_factory_name(value.default_factory), _pairs(dict.items(value))],
        _defaultdict,
    ),
    date: _immutable(date, lambda value: [value.year, value.month, value.day]),
    timedelta: _immutable(timedelta, lambda value: [value.days, value.seconds, value.microseconds]),
    time: Native(_clock, lambda cls, fold, *rest: time.__new__(cls, *rest, fold=fold)),
    datetime: Native(
        lambda value: [value.year, value.month, value.day, *_clock(value)],
        lambda cls, y, m, d, fold, *rest: datetime.__new__(cls, y, m, d, *rest, fold=fold),
    ),
}
_SAMPLES: dict[type, tuple[int, ...]] = {date: (1, 1, 1), datetime: (1, 1, 1)}


class Layout(NamedTuple):
    """Where the instances of a class keep their state."""

    native: Native
    slots: dict[str, Any]
    fields: frozenset[str] | None  # if the class declares them; other attributes are incidental
    cached: frozenset[str]  # attributes that are computed again when they are read


@once_per_class
def layout_of(cls: type) -> Layout | None:
    """Returns None unless the class's instances are values whose whole state can be seen.

    A value's class says when two are equal. An object without that, such as a client or a lock, is
    itself and has no copy. One that acts when it is called or dropped is refused as well, because
    stored data could make it act.
    """
    members = {name: member for each in cls.__mro__[::-1] for name, member in vars(each).items()}
    is_value = members["__eq__"] is not vars(object)["__eq__"] or dataclasses.is_dataclass(cls)
    if not is_value or "__call__" in members or "__del__" in members:
        return None
    base: Any = next(each for each in cls.__mro__ if each in _NATIVE)
    try:
        base.__new__(cls, *_SAMPLES.get(base, ()))  # refused if an extension type has more state
    except TypeError:
        return None
    slots = {
        name: member
        for name, member in members.items()
        if isinstance(member, MemberDescriptorType) and "__slots__" in vars(member.__objclass__)
    }
    fields = None
    if issubclass(cls, BaseModel):
        fields = frozenset(cls.__pydantic_fields__)
    elif dataclasses.is_dataclass(cls):
        fields = frozenset(field.name for field in dataclasses.fields(cls))
    cached = (name for name, member in members.items() if isinstance(member, cached_property))
    return Layout(_NATIVE[base], slots, fields, frozenset(cached))


def attributes_of(value: object, layout: Layout) -> dict[str, Any]:
    """Returns what the object has in its `__dict__` and its slots."""
    attributes = {k: v for k, v in _dict_of(value).items() if k not in layout.cached}
    attributes.pop("__orig_class__", None)  # only the alias that a generic class was called by
    for name, slot in layout.slots.items():
        try:
            attributes[name] = slot.__get__(value)
        except AttributeError:
            continue
    return attributes


def _dict_of(value: object) -> dict[str, Any]:
    try:
        attributes: dict[str, Any] = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return {}
    return attributes


def build_object(cls: type, content: list[Any], attributes: dict[str, Any]) -> object:
    """Makes an instance with that state. A field that a deploy has added gets its default."""
    if (layout := layout_of(cls)) is None:
        raise NoSuchClass(cls.__name__)
    if issubclass(cls, tuple) and hasattr(cls, "_fields"):
        defaults = getattr(cls, "_field_defaults", {})
        content = [content[0] + [defaults[name] for name in cls._fields[len(content[0]) :]]]
    value = layout.native.make(cls, *content)
    for field in dataclasses.fields(cls) if dataclasses.is_dataclass(cls) else ():
        if field.name not in attributes:
            if field.default_factory is not dataclasses.MISSING:
                attributes[field.name] = field.default_factory()
            elif field.default is not dataclasses.MISSING:
                attributes[field.name] = field.default
            elif field.init:
                raise NoSuchClass(cls.__name__)
    for name, item in attributes.items():
        if name in layout.slots:
            layout.slots[name].__set__(value, item)
        else:
            _dict_of(value)[name] = item
    return value


def build_model(
    cls: type,
    attributes: dict[str, Any],
    set_bits: int,
    extra: dict[str, Any] | None = None,
    private: dict[str, Any] | None = None,
) -> object:
    """The same for a pydantic model. `set_bits` has a bit for each attribute in `fields_set`."""
    if not issubclass(cls, BaseModel) or layout_of(cls) is None:
        raise NoSuchClass(cls.__name__)
    fields_set = {name for n, name in enumerate(attributes) if set_bits >> n & 1} | {*(extra or ())}
    if not attributes.keys() >= cls.__pydantic_fields__.keys():
        for name, field in cls.__pydantic_fields__.items():
            if name not in attributes:
                if field.is_required():
                    raise NoSuchClass(cls.__name__)
                attributes[name] = field.get_default(
                    call_default_factory=True, validated_data=attributes
                )
    for name, declared in cls.__private_attributes__.items():
        private = private or {}
        is_lost = type(private.get(name)) is Unstored and declared.default_factory  # such as a lock
        has_default = declared.default_factory or declared.default is not PydanticUndefined
        if is_lost or (name not in private and has_default):
            private[name] = declared.get_default(call_default_factory=True)
    if extra is None and cls.model_config.get("extra") == "allow":
        extra = {}
    model = object.__new__(cls)
    state: dict[str, object] = {"__dict__": attributes, "__pydantic_fields_set__": fields_set}
    if not cls.__pydantic_root_model__:
        state |= {"__pydantic_extra__": extra, "__pydantic_private__": private}
    elif private:
        state |= {"__pydantic_private__": private}
    for name, part in state.items():
        object.__setattr__(model, name, part)
    return model

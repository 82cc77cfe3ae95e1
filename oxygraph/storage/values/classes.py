"""Names classes for storage, and finds them again among those that the program has loaded."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from oxygraph.support.langgraph_internals import SAFE_MSGPACK_TYPES
from oxygraph.support.tables import once_per_class

# LangGraph's list has the standard library's value types, and LangChain's messages and documents.
_MAY_IMPORT = {module for module, _ in SAFE_MSGPACK_TYPES} - {"pathlib._local"}
_MAIN = "__main__"

ClassPath = str | list[Any]
"""A class's name in its module. For one that has none, as in a function, see `name_of`."""


class NoSuchClass(LookupError):
    """The class is not loaded, or stored data may not build it."""


@once_per_class
def name_of(cls: type) -> tuple[str, ClassPath]:
    """Returns the class's module, and how to find the class.

    A class that its module does not hold is found as a subclass of its base, by name and fields.
    """
    module = f"{_MAIN}:{_script()}" if cls.__module__ == _MAIN else cls.__module__
    if _attribute(cls.__module__, cls.__qualname__) is cls or cls.__base__ is None:
        return module, cls.__qualname__
    # A factory's classes share one name, so only the variables that hold them tell them apart.
    variables = getattr(sys.modules.get(cls.__module__), "__dict__", {})
    held_as = (name for name, value in list(variables.items()) if value is cls and name[0] != "_")
    if name := next(held_as, None):
        return module, name
    return module, [cls.__qualname__, _fields_of(cls), *name_of(cls.__base__)]


def label(module: str, path: ClassPath) -> str:
    """Returns a stored class's name, for an error."""
    return f"{module.partition(':')[0]}.{path if isinstance(path, str) else path[0]}"


def find_class(module: str, path: ClassPath) -> type:
    """The reverse of `name_of`. Of several classes with that name and those fields, the newest."""
    modules = [*_aliases(module)]
    name = path if isinstance(path, str) else path[0]
    candidates = [_attribute(each, name) for each in modules]
    if not isinstance(path, str):
        _, fields, *base_name = path
        base = find_class(*base_name)
        subclasses: list[type] = type.__subclasses__(base)
        named = [c for c in subclasses[::-1] if c.__qualname__ == name and c.__module__ in modules]
        candidates = [*(c for c in named if _fields_of(c) == fields), *named, *candidates]
        if name.endswith("]"):  # a generic model, whose instances equal those of its origin
            candidates.append(base)
    for candidate in candidates:
        if isinstance(candidate, type):
            return candidate
    raise NoSuchClass(label(module, path))


def find_by_bare_name(module: str, name: str) -> type:
    """Formats 1 to 3 name a class alone, even if it is within a function or another class."""
    with suppress(NoSuchClass):
        return find_class(module, name)
    waiting: list[type] = [object]
    while waiting:
        if (cls := waiting.pop()).__name__ == name and cls.__module__ == module:
            return cls
        below: list[type] = type.__subclasses__(cls)
        waiting += (each for each in below if each.__base__ is cls)
    return find_class(module, name.partition("[")[0])


def _aliases(module: str) -> Iterator[str]:
    """One file is `__main__` in `python app.py`, and `app` in `oxygraph worker app.py`."""
    name, _, script = module.partition(":")
    if name in _MAY_IMPORT and name not in sys.modules:
        import_module(name)
    yield from (script, f"{script}_app", name) if script and script != _script() else (name,)
    if name not in sys.modules and name.removesuffix("_app") == _script():
        yield _MAIN


@lru_cache(maxsize=1)
def _script() -> str:
    main = sys.modules[_MAIN]
    spec = getattr(main, "__spec__", None)
    return spec.name if spec else Path(getattr(main, "__file__", "")).stem


def _attribute(module: str, qualname: str) -> object:
    """Reads no attribute with `getattr`, through which a module may import another."""
    found: object = sys.modules.get(module)
    for name in qualname.split("."):
        found = getattr(found, "__dict__", {}).get(name)
    return found


def _fields_of(cls: type) -> str:
    if issubclass(cls, Enum):
        return " ".join(cls.__members__)
    places = ("__pydantic_fields__", "__dataclass_fields__", "_fields")
    return " ".join(name for place in places for name in getattr(cls, place, ()))

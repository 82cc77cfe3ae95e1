"""Reads the generators, cursors, queries and other lazy values in a tool's result."""

import dataclasses
import inspect
import sqlite3
from collections.abc import (
    AsyncIterable,
    AsyncIterator,
    Callable,
    Iterable,
    Iterator,
    MappingView,
    Sized,
)
from copy import copy
from itertools import islice
from typing import Any

from pydantic import BaseModel

from oxygraph.errors import CallFailed
from oxygraph.nodes.functions import call_off_loop
from oxygraph.nodes.oxy import Handler
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.support.codec import MAX_DEPTH
from oxygraph.support.tables import class_names, once_per_class, records

MAX_ITEMS = 100_000

_SCALARS = frozenset((str, int, float, bool, type(None)))
_TEXT = ("__str__", "__repr__")
# How each library's query is run, for at most so many rows.
_QUERIES: dict[str, Callable[[Any, int], Iterable[object]]] = {
    "django.QuerySet": lambda query, limit: query[:limit],
    "django.RawQuerySet": lambda query, _: query.iterator(),
    "sqlalchemy.Query": lambda query, limit: query[:limit],
    "polars.LazyFrame": lambda query, limit: query.head(limit).collect().to_dicts(),
    "pyarrow.RecordBatchReader": lambda batches, _: (r for b in batches for r in b.to_pylist()),
}


async def read_lazy_result(request: OxyRequest, call_next: Handler) -> OxyResponse:
    """Middleware that puts a list in the place of each lazy value in a tool's result."""
    response = await call_next(request)
    if isinstance(response, OxyResponse) and type(response.output) not in _SCALARS:
        response.output = await _read_all(response.output)
    return response


def reading_its_result(function: Callable[..., Any]) -> Callable[..., Any]:
    """Makes a sync function read its own lazy values, since a cursor works only in its thread."""
    if inspect.iscoroutinefunction(function):
        return function
    return lambda *args, **kwargs: _read_all_sync(function(*args, **kwargs))


def _read_all_sync(value: object) -> Any:
    return _replaced(value, lambda lazy: lazy if _is_async(lazy) else _read_all_sync(_read(lazy)))


async def _read_all(value: object) -> Any:
    found: dict[int, Any] = {}
    _replaced(value, lambda lazy: found.setdefault(id(lazy), lazy))
    lists = {key: await _read_all(await _read_off_loop(lazy)) for key, lazy in found.items()}
    return _replaced(value, lambda lazy: lists[id(lazy)]) if lists else value


async def _read_off_loop(lazy: Any) -> Any:
    if isinstance(lazy, sqlite3.Cursor):  # an async tool made it, so it belongs to this thread
        return _read(lazy)
    if not _is_async(lazy):
        return await call_off_loop(_read, lazy)
    items = []
    async for item in lazy:
        items.append(item)
        if len(items) > MAX_ITEMS:
            break
    return _finished(lazy, items)


def _read(lazy: Any) -> list[Any]:
    run = next((_QUERIES[name] for name in class_names(type(lazy)) if name in _QUERIES), None)
    return _finished(lazy, list(islice(run(lazy, MAX_ITEMS + 1) if run else lazy, MAX_ITEMS + 1)))


def _finished(lazy: Any, items: list[Any]) -> list[Any]:
    """Refuses too many items, and gives a cursor's bare tuples the names of their columns."""
    if len(items) > MAX_ITEMS:
        raise CallFailed(
            f"The tool returned a {type(lazy).__name__} of more than {MAX_ITEMS:,} items. "
            "Make it return fewer, or a list."
        )
    if items and type(items[0]) is tuple and hasattr(lazy, "fetchall"):
        columns = getattr(lazy, "description", None)
        return records((column[0] for column in columns), items) if columns else items
    return items


def _is_async(lazy: object) -> bool:
    return isinstance(lazy, AsyncIterable) and not isinstance(lazy, Iterable)


@once_per_class
def _is_lazy(kind: type) -> bool:
    if issubclass(kind, Iterator | AsyncIterator | MappingView | range):
        return True
    if not _QUERIES.keys().isdisjoint(class_names(kind)):
        return True
    if issubclass(kind, Sized) or not issubclass(kind, Iterable | AsyncIterable):
        return False
    # A cursor, or an object such as a pager, whose text would be only its address.
    has_text = any(getattr(kind, name) is not getattr(object, name) for name in _TEXT)
    return hasattr(kind, "fetchall") or not has_text


def _replaced(value: Any, replace: Callable[[Any], object], path: tuple[int, ...] = ()) -> Any:
    """The value with `replace(lazy)` for each lazy value in it. Only what changes is copied."""
    if _is_lazy(type(value)):
        return replace(value)
    if id(value) in path or len(path) >= MAX_DEPTH:
        return value
    path = (*path, id(value))
    changed = {
        key: new
        for key, part in _parts(value)
        if type(part) not in _SCALARS and (new := _replaced(part, replace, path)) is not part
    }
    return _with_parts(value, changed) if changed else value


def _parts(value: Any) -> Iterable[tuple[Any, object]]:
    if isinstance(value, dict):
        return value.items()
    if isinstance(value, list | tuple):
        return enumerate(value)
    if isinstance(value, OxyResponse):
        return [("output", value.output)]
    if isinstance(value, BaseModel):
        return vars(value).items()
    if dataclasses.is_dataclass(type(value)):
        return ((f.name, getattr(value, f.name, None)) for f in dataclasses.fields(value))
    return ()


def _with_parts(value: Any, changed: dict[Any, object]) -> object:
    if isinstance(value, tuple):
        parts = (changed.get(index, part) for index, part in enumerate(value))
        return getattr(value, "_make", tuple)(parts)
    value = copy(value)
    for key, part in changed.items():
        if isinstance(value, dict | list):
            value[key] = part
        else:
            object.__setattr__(value, key, part)  # it may be frozen
    return value

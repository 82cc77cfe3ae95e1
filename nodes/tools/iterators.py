"""Turns the generators and other lazy values that a tool returns into lists."""

from collections import deque
from collections.abc import AsyncIterator, Iterator, MappingView
from itertools import islice
from typing import Any

from oxygraph.errors import CallFailed
from oxygraph.nodes.functions import call_off_loop

MAX_ITEMS = 100_000
_MAX_DEPTH = 4

_LAZY = (Iterator, AsyncIterator, MappingView, range, deque)
_SCALARS = frozenset((str, int, float, bool, type(None)))


async def with_items(value: Any, depth: int = _MAX_DEPTH) -> Any:
    """Returns the value with a list for each lazy value in it. If it has none, it is not copied."""
    if type(value) in _SCALARS or not depth:
        return value
    if isinstance(value, _LAZY):
        value = await _listed(value)
    if type(value) not in (dict, list, tuple):
        return value
    changed = {}
    for key, item in value.items() if type(value) is dict else enumerate(value):
        if type(item) not in _SCALARS and (new := await with_items(item, depth - 1)) is not item:
            changed[key] = new
    if not changed:
        return value
    if type(value) is dict:
        return value | changed
    return type(value)(changed.get(index, item) for index, item in enumerate(value))


async def _listed(lazy: Any) -> list[object]:
    items: list[object] = []
    if isinstance(lazy, AsyncIterator):
        async for item in lazy:
            items.append(item)
            if len(items) > MAX_ITEMS:
                break
    else:  # a sync iterator may block, as a sync tool may
        items = await call_off_loop(list, islice(lazy, MAX_ITEMS + 1))
    if len(items) > MAX_ITEMS:
        raise CallFailed(
            f"The tool returned a {type(lazy).__name__} of more than {MAX_ITEMS:,} items. "
            "Make it return a list."
        )
    return items

"""Tunes Python's garbage collector for a process that does nothing but execute runs."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEW_OBJECTS_PER_COLLECTION = 10_000


@contextmanager
def rarer_collections() -> Iterator[None]:
    """Within it, the collector waits for more new objects before it runs.

    A run holds about a thousand objects until it ends. At Python's default, a burst of runs sets
    off one pass over the whole heap after another, and each pass stalls every stream.
    A program that has chosen a higher threshold, or 0 for no collections, keeps it.
    """
    earlier = gc.get_threshold()
    if 0 < earlier[0] < _NEW_OBJECTS_PER_COLLECTION:
        gc.set_threshold(_NEW_OBJECTS_PER_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*earlier)

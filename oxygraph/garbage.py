"""Makes Python's garbage collector run less often while oxygraph loads, and while a MAS is open."""

import gc
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_PYTHONS_THRESHOLD = 700 if sys.version_info < (3, 13) else 2000
_OUR_THRESHOLD = 10_001  # not round, so that it is told from one that a program has set

_lock = threading.RLock()
_users = 0


@contextmanager
def rarer_collections() -> Iterator[None]:
    """Within it, the collector waits for more new objects before it runs.

    A run holds about a thousand objects until it ends. At Python's default, they are soon taken for
    old ones, so that a burst of runs sets off one pass over the whole heap after another, and each
    pass stalls every stream. A program that has set a threshold of its own keeps it.
    """
    global _users
    with _lock:
        _users += 1
        _replace_threshold(_PYTHONS_THRESHOLD, _OUR_THRESHOLD)
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                _replace_threshold(_OUR_THRESHOLD, _PYTHONS_THRESHOLD)


def _replace_threshold(old: int, new: int) -> None:
    if gc.get_threshold()[0] == old:
        gc.set_threshold(new)

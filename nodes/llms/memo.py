"""`Memo`: converts a list that grows, at the cost of its new part.

Each round of an agent repeats the prompt of the round before. Converting all of it anew would make
a turn's cost grow with the square of its rounds.
"""

from collections.abc import Callable
from operator import add, iadd
from typing import Any, Generic, TypeVar, cast
from weakref import WeakKeyDictionary

from oxygraph.schemas.messages import ChatMessage

Kept = TypeVar("Kept")
Item = TypeVar("Item")
Result = TypeVar("Result", bound=tuple[Any, ...])

MIN_LENGTH = 8
"""A shorter list is converted whole, which costs less than remembering it."""
_RECENT = 48  # how far back from a list's end a place to cut is looked for

_kept: WeakKeyDictionary[object, dict[str, Any]] = WeakKeyDictionary()


def kept_with(call: object, name: str, make: Callable[[], Kept]) -> Kept:
    """What `make` first gave for this call and name. It lives for as long as the call does."""
    kept = _kept.setdefault(call, {})
    return cast(Kept, kept.get(name) or kept.setdefault(name, make()))


class Unchanging(list[ChatMessage]):
    """A prompt whose messages nobody changes in place, so that a `Memo` may rely on them."""


class Memo(Generic[Item, Result]):
    """Gives what `convert` gives for a list: a tuple of lists and numbers.

    `can_cut(last, rest)` says whether the results for the items up to `last` and for the `rest`
    add up to that for the whole list. Items, given or returned, must not be changed in place.
    """

    def __init__(
        self,
        convert: Callable[[list[Item]], Result],
        can_cut: Callable[[Item, list[Item]], bool] = lambda last, rest: True,
    ) -> None:
        self._convert = convert
        self._can_cut = can_cut
        self._beginning: list[Item] = []
        self._result: tuple[Any, ...] = ()  # for that beginning

    def __call__(self, items: list[Item]) -> Result:
        if len(items) < MIN_LENGTH:
            return self._convert(items)
        known = len(self._beginning)
        is_grown = 0 < known < len(items) and begins_with(items, self._beginning)
        if not (is_grown and self._can_cut(items[known - 1], items[known:])):
            self._beginning, self._result, known = [], (), 0
        cuts = range(len(items) - 1, max(known, len(items) - _RECENT), -1)
        if cut := next((n for n in cuts if self._can_cut(items[n - 1], items[n:])), 0):
            more = self._convert(items[known:cut])
            self._result = tuple(map(iadd, self._result, more)) if known else more
            # The last few may be equal to the given ones but not the same, which compares slower.
            recent = max(known - _RECENT, 0)
            self._beginning[recent:] = items[recent:cut]
        rest = self._convert(items[len(self._beginning) :])
        return cast(Result, tuple(map(add, self._result, rest))) if self._beginning else rest


def begins_with(items: list[Item], beginning: list[Item]) -> bool:
    """Where both hold the same objects, only pointers are read. A slice would touch each object."""
    length = len(beginning)
    beginning += items[length:]
    try:
        return beginning == items
    finally:
        del beginning[length:]

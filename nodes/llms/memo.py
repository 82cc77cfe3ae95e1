"""`Memo`: converts a list that grows, at the cost of its new part.

Each round of an agent repeats the prompt of the round before. Converting all of it anew would make
a turn's cost grow with the square of its rounds.
"""

from collections.abc import Callable
from operator import add
from typing import Any, Generic, TypeVar

from oxygraph.schemas.messages import ChatMessage

Item = TypeVar("Item")
Result = TypeVar("Result", bound=tuple[Any, ...])

MIN_LENGTH = 2
"""The cached result is dropped if its list had fewer items than this."""


class Unchanging(list[ChatMessage]):
    """A prompt whose messages nobody changes in place, so that a `Memo` may rely on them."""


class Memo(Generic[Item, Result]):
    """Caches `convert(items)`, a tuple of lists and numbers, and extends it as the list grows.

    `can_cut(last, rest)` says whether the result for the items up to `last`, and what
    `convert_rest` gives for the `rest`, add up to the result for the whole list. Nothing that is
    given or returned may be changed in place.
    """

    def __init__(
        self,
        convert: Callable[[list[Item]], Result],
        can_cut: Callable[[Item, list[Item]], bool] = lambda last, rest: True,
        convert_rest: Callable[[list[Item]], Result] | None = None,
    ) -> None:
        self._convert = convert
        self._can_cut = can_cut
        self._convert_rest = convert_rest or convert
        self._items: list[Item] = []
        self._result: Any = ()  # for those items

    def __call__(self, items: list[Item]) -> Result:
        known = self._items
        rest = items[len(known) :]
        is_grown = rest and len(known) >= MIN_LENGTH and begins_with(items, known)
        if is_grown and self._can_cut(known[-1], rest):
            self._result = tuple(map(add, self._result, self._convert_rest(rest)))
        else:
            self._result = self._convert(items)
        self._items = items.copy()  # these very objects, since equal ones compare slower
        result: Result = self._result
        return result


def begins_with(items: list[Item], beginning: list[Item]) -> bool:
    """Returns whether a list starts with the items of another."""
    return items[: len(beginning)] == beginning

"""Carries what replayed code has newly done to its copy of a value over to the value itself."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from oxygraph.codec import to_json
from oxygraph.counts import Count

MISSING: Any = object()


def is_equal(one: object, other: object) -> bool:
    """Returns whether two values have the same JSON."""
    if one is MISSING or other is MISSING:
        return one is other
    return to_json(one, sort_keys=True) == to_json(other, sort_keys=True)


def merged(found: object, left: Any, mine: Any, now: Any) -> Any:
    """The code once `found` a value and `left` another. This time it has made `mine` of the first.

    `now` is the value as it stands, which holds the old change and maybe other branches' too.
    """
    if is_equal(mine, left) or is_equal(mine, found):
        return now
    if isinstance(mine, dict) and isinstance(now, dict):
        found, left = (each if isinstance(each, dict) else {} for each in (found, left))
        values = {
            key: merged(*(each.get(key, MISSING) for each in (found, left, mine, now)))
            for key in now | mine
        }
        return {key: value for key, value in values.items() if value is not MISSING}
    if isinstance(mine, list | set) and isinstance(now, type(mine)):
        found, left = (each if isinstance(each, list | set) else () for each in (found, left))
        items = _merged_items(list(found), list(left), list(mine), list(now))
        return items if isinstance(mine, list) else set(items)
    if all(type(each) in (int, float, Count) for each in (left, mine, now)) and now != left:
        return now + mine - left
    return mine


def _merged_items(
    found: Sequence[object], left: Sequence[object], mine: list[Any], now: Sequence[object]
) -> list[object]:
    in_found, in_left, in_mine = (Counter(map(to_json, each)) for each in (found, left, mine))
    if is_equal(now, left) and not in_left - in_found - in_mine:
        return mine  # nothing is lost by that, and it keeps a new order
    removed, known = (in_found & in_left) - in_mine, in_found | in_left
    return _without(now, removed) + _without(mine, known)


def _without(items: Sequence[object], unwanted: Counter[bytes]) -> list[object]:
    kept = []
    for item in items:
        key = to_json(item)
        unwanted[key] -= 1
        if unwanted[key] < 0:
            kept.append(item)
    return kept


def refill(target: object, content: object) -> object:
    """`target` with that content, since code may hold on to it. Else the content itself."""
    if isinstance(target, list) and isinstance(content, list):
        target[:] = content
    elif isinstance(target, dict) and isinstance(content, dict):
        inner = {key: refill(target.get(key), value) for key, value in content.items()}
        target.clear()
        dict.update(target, inner)
    elif isinstance(target, set) and isinstance(content, set):
        target &= content
        target |= content
    else:
        return content
    return target

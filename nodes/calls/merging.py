"""Merges a change that replayed code has made to its copy of a value into the live value.

Dicts are merged by key, lists and sets by item, and numbers by their difference. For any other
value, the new change wins. Values are compared by their JSON, and a merge changes no argument.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from oxygraph.support.codec import to_json
from oxygraph.support.counts import Count

MISSING: Any = object()


def is_equal(one: object, other: object) -> bool:
    """Returns whether two values have the same JSON."""
    if one is MISSING or other is MISSING:
        return one is other
    return to_json(one, sort_keys=True) == to_json(other, sort_keys=True)


def merged(base: object, theirs: Any, ours: Any, live: Any) -> Any:
    """A three-way merge, which returns `live` with the change that is new in `ours`.

    `base` is the value that the first attempt read, `theirs` what that attempt wrote, and `ours`
    what this attempt wrote. `live` is the current value: `theirs`, plus other branches' changes.
    """
    if is_equal(ours, theirs) or is_equal(ours, base):
        return live
    if isinstance(ours, dict) and isinstance(live, dict):
        base, theirs = (each if isinstance(each, dict) else {} for each in (base, theirs))
        values = {
            key: merged(*(each.get(key, MISSING) for each in (base, theirs, ours, live)))
            for key in live | ours
        }
        return {key: value for key, value in values.items() if value is not MISSING}
    if isinstance(ours, list | set) and isinstance(live, type(ours)):
        base, theirs = (each if isinstance(each, list | set) else () for each in (base, theirs))
        items = _merged_items(list(base), list(theirs), list(ours), list(live))
        return items if isinstance(ours, list) else set(items)
    if all(type(each) in (int, float, Count) for each in (theirs, ours, live)) and live != theirs:
        return live + ours - theirs
    return ours


def _merged_items(
    base: Sequence[object], theirs: Sequence[object], ours: list[Any], live: Sequence[object]
) -> list[object]:
    in_base, in_theirs, in_ours = (Counter(map(to_json, each)) for each in (base, theirs, ours))
    if is_equal(live, theirs) and not in_theirs - in_base - in_ours:
        return ours  # which has all that `theirs` added, and may have a new order
    removed, known = (in_base & in_theirs) - in_ours, in_base | in_theirs
    return _without(live, removed) + _without(ours, known)


def _without(items: Sequence[object], unwanted: Counter[bytes]) -> list[object]:
    """Returns the items, less as many of each as `unwanted` counts."""
    kept = []
    for item in items:
        key = to_json(item)
        unwanted[key] -= 1
        if unwanted[key] < 0:
            kept.append(item)
    return kept


def refill(target: object, content: object) -> object:
    """Puts `content` into the container `target` in place, since code may hold a reference to it.

    Returns `target`, or `content` if the two are not containers of one kind.
    """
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

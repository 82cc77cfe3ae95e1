"""Compares the calls that a model made with those that a case allows.

A case's `calls` is a list of `{tool: {argument: [allowed values]}}`, as in the Berkeley Function
Calling Leaderboard. The allowed value "" means that the argument may be left out.
"""

import re
from itertools import permutations
from typing import Any

Call = tuple[str, dict[str, Any]]
Allowed = dict[str, list[Any]]


def fault_in(made: list[Call], expected: list[dict[str, Allowed]]) -> str | None:
    """The kind of mistake in the calls, or None if they are right in some order."""
    wanted = [next(iter(call.items())) for call in expected]
    if not wanted:
        return "called a tool where none fits" if made else None
    if not made:
        return "answered without a call"
    if len(made) != len(wanted):
        return "too many calls" if len(made) > len(wanted) else "too few calls"
    if sorted(name for name, _ in made) != sorted(name for name, _ in wanted):
        return "wrong tool"
    for order in permutations(made):
        pairs = zip(order, wanted, strict=True)
        if all(a == b and _fits(given, allowed) for (a, given), (b, allowed) in pairs):
            return None
    return "wrong arguments"


def _fits(given: dict[str, Any], allowed: Allowed) -> bool:
    return given.keys() <= allowed.keys() and all(
        any(_equal(given[name], value) for value in values) if name in given else "" in values
        for name, values in allowed.items()
    )


def _equal(given: Any, allowed: Any) -> bool:
    if isinstance(given, str) and isinstance(allowed, str):
        return _plain(given) == _plain(allowed)
    if isinstance(given, list) and isinstance(allowed, list):
        return len(given) == len(allowed) and all(map(_equal, given, allowed))
    if isinstance(given, dict) and isinstance(allowed, dict):
        return _fits(given, {k: v if isinstance(v, list) else [v] for k, v in allowed.items()})
    return isinstance(given, bool) == isinstance(allowed, bool) and bool(given == allowed)


def _plain(text: str) -> str:
    """The leaderboard ignores letter case, spaces and these marks."""
    return re.sub(r"[ ,./\-_*^]", "", text).lower()

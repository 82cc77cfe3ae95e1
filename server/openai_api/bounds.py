"""Whether every value of one JSON Schema keeps within the bounds of another."""

import math
from typing import TypeGuard

from oxygraph.nodes.tools.schema import Schema

# Each bound, with the type that it applies to, and the sign that makes it a lower one.
_SIZES = {"minLength": ("string", 1), "maxLength": ("string", -1)}
_SIZES |= {"minItems": ("array", 1), "maxItems": ("array", -1)}
_SIZES |= {"minProperties": ("object", 1), "maxProperties": ("object", -1)}
_ENDS = {1: ("minimum", "exclusiveMinimum"), -1: ("maximum", "exclusiveMaximum")}


def unmet_bound(ours: Schema, theirs: Schema) -> str | None:
    """Returns a keyword of theirs that a value of ours may break, if there is one."""
    for key in ("pattern", "format", "multipleOf"):
        if theirs.get(key) and ours.get(key) != theirs[key]:
            return key
    for key, (kind, sign) in _SIZES.items():
        size, limit = ours.get(key, 0 if sign > 0 else math.inf), theirs.get(key)
        if ours.get("type") == kind and _is_number(limit) and sign * size < sign * limit:
            return key
    for sign in _ENDS if ours.get("type") in ("integer", "number") else ():
        is_whole = ours["type"] == "integer"
        own = max([(-math.inf, False), *_ends(ours, sign, is_whole).values()])
        for key, wanted in _ends(theirs, sign, is_whole).items():
            if own < wanted:
                return key
    return None


def _ends(schema: Schema, sign: int, is_whole: bool) -> dict[str, tuple[float, bool]]:
    """Returns the bounds on one side, as lower ones that say whether they are exclusive."""
    ends: dict[str, tuple[float, bool]] = {}
    for key, is_open in zip(_ENDS[sign], (False, True), strict=True):
        if _is_number(schema.get(key)):
            end = sign * schema[key]
            first_whole = math.floor(end) + 1 if is_open else math.ceil(end)
            ends[key] = (first_whole, False) if is_whole else (end, is_open)
    return ends


def _is_number(value: object) -> TypeGuard[float]:
    return isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))

"""Why the answer to a form was refused, as faults that the page can word in its own language.

A run stores only the text, "path.to.field: why; other: why". Pydantic's own templates tell which of
its errors a reason is, so they may change with its version.
"""

import re
from functools import cache

from pydantic_core import PydanticKnownError
from pydantic_core.core_schema import ErrorType

from oxygraph.support.faults import Fault

# By pydantic's name for an error: its rule, and its name for the limit. A form checks most limits
# by itself, but the schema of a Decimal leaves its digits out, and is also that of `float | str`.
_RULES: dict[ErrorType, tuple[str, str]] = {
    "decimal_parsing": ("type", ""),
    "finite_number": ("type", ""),
    "decimal_max_digits": ("max_digits", "max_digits"),
    "decimal_max_places": ("decimal_places", "decimal_places"),
    "decimal_whole_digits": ("whole_digits", "whole_digits"),
    "greater_than": ("exclusiveMinimum", "gt"),
    "greater_than_equal": ("minimum", "ge"),
    "less_than": ("exclusiveMaximum", "lt"),
    "less_than_equal": ("maximum", "le"),
    "multiple_of": ("multipleOf", "multiple_of"),
}


def faults_in(reasons: str) -> list[Fault]:
    """Returns a fault for each reason. One that is not pydantic's keeps its words."""
    return [_fault(reason) for reason in re.split(r"; (?=[^\s:;]+: )", reasons)]


def _fault(reason: str) -> Fault:
    named = re.fullmatch(r"([^\s:;]+): (.*)", reason, re.DOTALL)
    name, why = named.groups() if named else ("", reason)
    if name == "value" and (quoted := re.match(r"'([^']+)'", why)):  # as for an MCP server's form
        name = quoted[1]
    path = name.split(".") if name else []
    for rule, pattern in _patterns():
        if found := pattern.fullmatch(why):
            return Fault(rule, path, ["number"] if rule == "type" else found[1])
    return Fault("other", path, why)


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """A template's first blank is for the limit."""
    patterns = []
    for kind, (rule, key) in _RULES.items():
        template = PydanticKnownError(kind, {key: 1} if key else None).message_template
        parts = re.split(r"\{\w+\}", template)
        patterns.append((rule, re.compile(r"(\S*)".join(map(re.escape, parts)))))
    return patterns

"""What is wrong with a refused value, as data, so that the web page can word it in any language."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from pydantic import ValidationError

E = TypeVar("E", bound=Exception)

# By the first word of pydantic's name for an error
_TYPES = {"int": "integer", "float": "number", "decimal": "number", "string": "string"}
_TYPES |= {"bool": "boolean", "date": "date", "datetime": "date-time", "time": "time"}
_TYPES |= dict.fromkeys(("list", "tuple", "set"), "array")
_TYPES |= dict.fromkeys(("dict", "model", "dataclass"), "object")
# By the key of the error's context that holds what is wanted
_RULES = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}
_RULES |= {"min_length": "minLength", "max_length": "maxLength", "multiple_of": "multipleOf"}
_RULES |= {"pattern": "pattern", "expected": "enum"}
_RULES |= {key: key for key in ("max_digits", "decimal_places", "whole_digits")}


class Fault(NamedTuple):
    """One thing to correct."""

    rule: str  # mostly a keyword of JSON Schema; "other" if `wanted` says it in words
    path: Sequence[str | int] = ()  # to the field
    wanted: object = None


def with_faults(error: E, faults: Iterable[Fault]) -> E:
    """Returns the error, whose reply over HTTP will now list the faults."""
    vars(error)["_faults"] = [*faults]
    return error


def faults_of(error: BaseException) -> list[Fault]:
    """Returns the faults that an error has been given."""
    return list(vars(error).get("_faults", ()))


def pydantic_faults(error: ValidationError) -> list[Fault]:
    """Returns pydantic's findings in JSON Schema's terms."""
    faults = []
    for problem in error.errors():
        kind, path, context = problem["type"], problem["loc"], problem.get("ctx", {})
        first_word = kind.partition("_")[0]
        if kind == "missing":
            faults.append(Fault("required", path))
        elif kind == "extra_forbidden":
            faults.append(Fault("additionalProperties", path))
        elif kind == "finite_number":
            faults.append(Fault("type", path, ["number"]))
        elif key := next((key for key in _RULES if key in context), None):
            is_list = kind in ("too_short", "too_long")
            rule = _RULES[key].replace("Length", "Items") if is_list else _RULES[key]
            faults.append(Fault(rule, path, context[key]))
        elif first_word in _TYPES and kind.endswith(("_type", "_parsing", "_from_float")):
            faults.append(Fault("type", path, [_TYPES[first_word]]))
        else:
            faults.append(Fault("other", path, problem["msg"].removeprefix("Value error, ")))
    return faults

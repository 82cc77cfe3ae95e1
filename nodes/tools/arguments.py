"""Checks a tool's arguments, and words what is wrong so that a model can mend its call."""

import logging
import reprlib
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from oxygraph.errors import InvalidRequest, describe, suggest
from oxygraph.nodes.tools.coercion import coerce
from oxygraph.nodes.tools.schema import Schema, standard
from oxygraph.support.codec import as_list, to_json
from oxygraph.support.faults import Fault, pydantic_faults, with_faults

if TYPE_CHECKING:
    import jsonschema

logger = logging.getLogger("oxygraph")

MAX_PROBLEMS = 8

_Problem = tuple[str, Fault]  # in words, and as data


def coerce_arguments(schema: Schema, arguments: dict[str, Any]) -> dict[str, Any]:
    """The arguments in the types that the schema asks for. Raises `InvalidRequest`."""
    if not schema:
        return arguments
    schema = standard(schema)
    coerced = coerce(schema, arguments)
    problems: list[_Problem] = []
    try:
        for error in islice(_validator(schema).iter_errors(coerced), MAX_PROBLEMS):
            problems.extend(_explain(error))
    except Exception as error:  # a flaw in the schema is not the caller's, so the tool decides
        logger.debug("Part of a tool's schema cannot be checked: %s", describe(error))
    if problems:
        raise _refusal(problems)
    return coerced


def refusal_from(error: ValidationError) -> InvalidRequest:
    """Turns pydantic's errors into a refusal that names each bad argument."""
    problems = []
    for problem in error.errors()[:MAX_PROBLEMS]:
        path, given = problem["loc"], problem["input"]
        if problem["type"] == "missing":
            problems.append(_missing(path, given if isinstance(given, dict) else ()))
        else:
            problems.append(f"{_name(path)}: {problem['msg']}, but got {reprlib.repr(given)}.")
    return _refusal([*zip(problems, pydantic_faults(error), strict=False)])


def _validator(schema: Schema) -> "jsonschema.protocols.Validator":
    from jsonschema.validators import Draft202012Validator, validator_for
    from referencing import Registry

    # An empty registry, or jsonschema would fetch any URL that a server's schema refers to.
    return validator_for(schema, Draft202012Validator)(schema, registry=Registry())


def _explain(error: Any) -> Iterator[_Problem]:
    path, rule, wanted = list(error.absolute_path), error.validator, error.validator_value
    got = f"but got {reprlib.repr(error.instance)}."
    fault = Fault(rule, path, as_list(wanted) if rule == "type" else wanted)
    if error.context:
        yield from _explain_union(error)
    elif rule == "required":
        others = error.instance.keys() - error.schema.get("properties", {}).keys()
        for key in (key for key in wanted if key not in error.instance):
            yield _missing([*path, key], others), Fault(rule, [*path, key])
    elif rule == "additionalProperties":
        known = error.schema.get("properties", {})
        for key in islice((key for key in error.instance if key not in known), MAX_PROBLEMS):
            words = f"{_name([*path, key])} is not accepted. {suggest(str(key), known)}"
            yield words, Fault(rule, [*path, key], [*known])
    elif rule == "type":
        yield f"{_name(path)} must be of type {' or '.join(as_list(wanted))}, {got}", fault
    elif rule == "enum":
        yield f"{_name(path)} must be one of {to_json(wanted[:50]).decode()}, {got}", fault
    else:
        yield f"{_name(path)} must satisfy {rule}: {to_json(wanted).decode()[:200]}, {got}", fault


def _explain_union(error: Any) -> Iterator[_Problem]:
    """Speaks of the branch that comes nearest, or else lists the types that would do."""
    branches: dict[int, list[object]] = {}
    for inner in error.context:
        branches.setdefault(inner.relative_schema_path[0], []).append(inner)
    wrong_type = [inner for inner in error.context if inner.validator == "type" and not inner.path]
    near = [found for found in branches.values() if not any(one in wrong_type for one in found)]
    if near:
        for inner in min(near, key=len)[:MAX_PROBLEMS]:
            yield from _explain(inner)
    else:
        types = [name for inner in wrong_type for name in as_list(inner.validator_value)]
        path, given = list(error.absolute_path), reprlib.repr(error.instance)
        words = f"{_name(path)} must be of type {' or '.join(types)}, but got {given}."
        yield words, Fault("type", path, types)


def _missing(path: Sequence[str | int], given: Iterable[object]) -> str:
    near = get_close_matches(str(path[-1]), [str(key)[:200] for key in given], n=1, cutoff=0.7)
    return f"{_name(path)} is required" + (f", but got {near[0]!r} instead." if near else ".")


def _name(path: Iterable[str | int]) -> str:
    steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return repr(steps.removeprefix(".")[:200]) if steps else "The arguments"


def _refusal(problems: list[_Problem]) -> InvalidRequest:
    faults = dict(problems)
    return with_faults(InvalidRequest("Invalid arguments. " + " ".join(faults)), faults.values())

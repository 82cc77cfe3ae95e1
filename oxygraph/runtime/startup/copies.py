"""Copies of components. One that runs are using is never changed: a copy takes its place."""

from collections.abc import Mapping

from pydantic import ValidationError

from oxygraph.errors import ConfigError, describe, suggest
from oxygraph.graphs.team import Team
from oxygraph.nodes.oxy import Oxy


def unstarted_copy(oxy: Oxy) -> Oxy:
    """Returns the component as it was declared, with nothing that its `init` has opened."""
    oxy = oxy.original if isinstance(oxy, Team) else oxy
    fields: dict[str, object] = {**dict(oxy), "mas": None}
    copy = type(oxy).model_construct(set(oxy.model_fields_set), **fields)
    copy._copied_from(oxy)
    return copy


def set_fields(oxy: Oxy, fields: Mapping[str, object]) -> Oxy:
    """Sets fields with the checks of the constructor, and returns the component."""
    known = type(oxy).__pydantic_fields__.keys() - {"name", "mas"}
    for field, value in fields.items():
        if field not in known:
            raise ConfigError(
                f"{oxy.name!r} has no field {field!r} that can be changed. {suggest(field, known)}"
            )
        try:
            type(oxy).__pydantic_validator__.validate_assignment(oxy, field, value)
        except ValidationError as error:
            raise ConfigError(f"{oxy.class_name} {oxy.name!r}: {describe(error)}") from None
    return oxy

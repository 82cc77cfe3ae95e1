"""Decides which runs must execute in the process that accepted them."""

from oxygraph.runtime.spec import Local
from oxygraph.runtime.startup.registry import Registry
from oxygraph.storage.packing import pack_exactly
from oxygraph.storage.runs import RunRecord

# The keys of `shared_data` that are never stored, and the fields that make a component use them.
_HEADER_USERS = {
    "_headers": ("is_inherit_headers", "inherited_headers"),
    "headers": ("is_dynamic_headers",),
}


def header_users(registry: Registry, key: str) -> list[str]:
    """Returns the names of the components that use the headers under a key of `shared_data`."""
    return [
        name
        for name, oxy in registry.by_name.items()
        if any(getattr(oxy, field, False) for field in _HEADER_USERS[key])
    ]


def must_stay(run: RunRecord, local: Local, registry: Registry) -> bool:
    """Whether the run needs something that only the process that accepted it has."""
    if local.sink or local.sandbox or local.deps is not None:
        return True
    given = local.spec.shared_data if local.spec else {}
    if any(given.get(key) and header_users(registry, key) for key in _HEADER_USERS):
        return True
    try:
        pack_exactly(run.spec)
    except TypeError:  # the spec holds an object that cannot be stored
        return True
    return False

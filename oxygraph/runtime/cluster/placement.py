"""Which runs cannot travel to another process."""

from oxygraph.runtime.registry import Registry
from oxygraph.runtime.spec import Local
from oxygraph.storage.packing import pack_exactly
from oxygraph.storage.runs import RunRecord

# The keys of `shared_data` that are never stored, each with the field that makes a tool use it.
_HEADER_USERS = {"_headers": "is_inherit_headers", "headers": "is_dynamic_headers"}


def header_users(registry: Registry, key: str) -> list[str]:
    field = _HEADER_USERS[key]
    return [name for name, oxy in registry.by_name.items() if getattr(oxy, field, False)]


def must_stay(run: RunRecord, local: Local, registry: Registry) -> bool:
    """Whether the run needs something that only the process that accepted it has."""
    if local.sink:
        return True
    given = local.spec.shared_data if local.spec else {}
    if any(given.get(key) and header_users(registry, key) for key in _HEADER_USERS):
        return True
    try:
        pack_exactly(run.spec)
    except TypeError:  # it holds a live object
        return True
    return False

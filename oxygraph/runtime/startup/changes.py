"""A change to the organization, and the registry that results from it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from oxygraph.errors import ConfigError, NotFound
from oxygraph.nodes.oxy import Oxy
from oxygraph.runtime.startup.copies import set_fields, unstarted_copy
from oxygraph.runtime.startup.registry import Draft, Registry
from oxygraph.runtime.startup.starter import Starter
from oxygraph.support.codec import to_json


@dataclass(frozen=True)
class Change:
    """Several steps that take effect together, or not at all."""

    add: Sequence[Oxy] = ()
    """New components."""
    remove: Collection[str] = ()
    """The names of components that are to go."""
    update: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """By component, the new values of some fields."""
    relist: Collection[str] = ()
    """The names of clients whose servers have changed their tools."""
    personal: Sequence[Oxy] = ()
    """Started copies of clients, with one user's tools, to take the originals' places."""

    def fingerprint(self) -> bytes:
        """Identifies the change across processes. It is empty if no declaration changes."""
        if not (self.add or self.remove or self.update):
            return b""
        added = [(oxy.class_name, oxy.name) for oxy in self.add]
        updated = {name: _comparable(fields) for name, fields in self.update.items()}
        return to_json([added, sorted(self.remove), updated], sort_keys=True)


def _comparable(fields: Mapping[str, object]) -> dict[str, object]:
    """Returns the fields without secrets, and with None for values that are not plain data."""
    return {
        name: value if isinstance(value, str | int | float) or _is_names(value) else None
        for name, value in fields.items()
        if name not in ("api_key", "base_url")
    }


def _is_names(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


async def changed(earlier: Registry, change: Change, starter: Starter) -> Registry:
    """Returns a new registry, which shares every unaffected component with the earlier one."""
    draft = _draft(earlier, change)
    while True:
        registry = Registry(earlier.mas, earlier.middleware)
        with registry.in_use():
            await registry.gather(draft, starter)
            # A caller holds its callees and a graph made from them, so it changes with them.
            if not (callers := registry.rewired_since(earlier)):
                registry.link(earlier)
                return registry
        for name in callers:
            _renew(draft, name)


def _draft(earlier: Registry, change: Change) -> Draft:
    draft = earlier.draft.copy()
    for name in change.remove:
        if owner := _owner(earlier, name):
            raise ConfigError(
                f"{name!r} belongs to {owner!r}. Remove that, or put {name!r} in except_tools."
            )
        del draft.declared[name]
    for oxy in change.add:
        draft.declare(oxy, earlier.mas)
    for name, fields in change.update.items():
        if name in change.remove and name not in draft.declared:
            raise ConfigError(f"{name!r} cannot be both removed and changed.")
        if name in draft.declared:
            draft.put(set_fields(unstarted_copy(draft.declared[name]), dict(fields)))
        elif (owner := _owner(earlier, name)) in draft.declared:
            member = f"{owner}.{earlier.find(name)[0].name}"
            draft.member_fields[member] = draft.member_fields.get(member, {}) | dict(fields)
            _renew(draft, owner)
    for name in draft.declared.keys() & change.relist:
        _renew(draft, name)
    for client in change.personal:
        draft.declared[client.name] = draft.started[id(client)] = client
    return draft


def _owner(registry: Registry, name: str) -> str:
    """Returns the name of the hub or client that offers a tool, or "" if it was declared."""
    try:
        owner = registry.declarer_of(registry.find(name)[0])
    except NotFound as error:
        raise ConfigError(str(error)) from None
    return "" if owner == name else owner


def _renew(draft: Draft, name: str) -> None:
    """Replaces a component with a copy, so that its members and callees are resolved again."""
    oxy = draft.declared[name]
    if oxy.category == "llm":  # a model opens connections later, and must close them itself
        draft.put(unstarted_copy(oxy))
    else:
        copy = draft.declared[name] = oxy.model_copy()
        draft.started[id(copy)] = copy  # the copy shares whatever the original has opened

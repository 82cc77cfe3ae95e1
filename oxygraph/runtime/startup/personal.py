"""Registries with one user's tools, for the clients whose servers list them only to a user.

A turn runs in such a registry, so its model and its calls reach no tool of another user's list.
"""

import asyncio
from collections import OrderedDict
from typing import TypeVar

from oxygraph.errors import ConfigError
from oxygraph.nodes.tools.base import ToolProvider
from oxygraph.runtime.startup.changes import Change, changed
from oxygraph.runtime.startup.registry import Registry
from oxygraph.runtime.startup.starter import Starter
from oxygraph.schemas import OxyRequest

Key = TypeVar("Key")
_MAX_LISTS, _MAX_TRACES = 64, 1024


class PersonalRegistries:
    """Makes them, and keeps the latest. Users who are offered the same tools share one."""

    def __init__(self) -> None:
        self._by_lists: OrderedDict[tuple[object, ...], Registry] = OrderedDict()
        self._by_trace: OrderedDict[tuple[object, ...], Registry] = OrderedDict()

    async def for_turn(
        self, base: Registry, clients: list[ToolProvider], request: OxyRequest
    ) -> Registry:
        """Returns `base` with the tools that the clients offer to the request's user."""
        trace = (base, request.current_trace_id, request.user)  # a deleted turn's id is free
        if trace in self._by_trace:  # a resume may lack the headers that the list was asked with
            return self._by_trace[trace]
        offers = await asyncio.gather(*(client.for_user(request) for client in clients))
        lists = (base, *((offer.client.name, offer.fingerprint) for offer in offers))
        if not (registry := self._by_lists.get(lists)):
            change = Change(personal=[offer.client for offer in offers])
            try:
                registry = await changed(base, change, Starter(base.mas))
            except ConfigError as error:
                raise ConfigError(f"The tools of this turn's user do not fit. {error}") from None
        _keep(self._by_lists, lists, registry, _MAX_LISTS)
        if all(offer.is_listed for offer in offers):
            _keep(self._by_trace, trace, registry, _MAX_TRACES)
        return registry


def _keep(kept: OrderedDict[Key, Registry], key: Key, registry: Registry, most: int) -> None:
    kept[key] = registry
    kept.move_to_end(key)
    if len(kept) > most:
        kept.popitem(last=False)

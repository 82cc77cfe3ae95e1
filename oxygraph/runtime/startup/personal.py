"""Registries with one user's tools, for the clients whose servers list them only to a user.

A turn runs in such a registry, so its model and its calls reach no tool of another user's list.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Iterable
from typing import TypeVar

from oxygraph.errors import ConfigError, NotFound
from oxygraph.nodes.tools.base import ToolProvider
from oxygraph.runtime.startup.changes import Change, changed
from oxygraph.runtime.startup.registry import Registry
from oxygraph.runtime.startup.starter import Starter
from oxygraph.schemas import OxyRequest
from oxygraph.storage.calls import CallRecord

Key = TypeVar("Key")
_MAX_LISTS, _MAX_TRACES = 64, 1024


class PersonalRegistries:
    """Makes them, and keeps the latest. Users who are offered the same tools share one."""

    def __init__(self) -> None:
        self._by_lists: OrderedDict[tuple[object, ...], Registry] = OrderedDict()
        self._by_trace: OrderedDict[tuple[object, ...], Registry] = OrderedDict()

    async def for_turn(
        self, base: Registry, clients: list[ToolProvider], request: OxyRequest
    ) -> tuple[Registry, str]:
        """Returns `base` with the tools of the request's user, and why any are missing."""
        trace = (base, request.current_trace_id, request.user)  # a deleted turn's id is free
        if trace in self._by_trace:  # a resume may lack the headers that the list was asked with
            return self._by_trace[trace], ""
        offers = await asyncio.gather(*(client.for_user(request) for client in clients))
        lists = (base, *((offer.client.name, offer.fingerprint) for offer in offers))
        if not (registry := self._by_lists.get(lists)):
            change = Change(personal=[offer.client for offer in offers])
            try:
                registry = await changed(base, change, Starter(base.mas))
            except ConfigError as error:
                raise ConfigError(f"The tools of this turn's user do not fit. {error}") from None
        _keep(self._by_lists, lists, registry, _MAX_LISTS)
        if not (failure := " ".join(offer.failure for offer in offers if offer.failure)):
            _keep(self._by_trace, trace, registry, _MAX_TRACES)
        return registry, failure


def stranded(registry: Registry, records: Iterable[CallRecord]) -> str | None:
    """Returns the tool of a call that has begun, and cannot go on since the registry lacks it."""
    for record in records:
        if record.node_type == "tool" and not record.finished:
            try:
                if isinstance(registry.find(record.callee)[0], ToolProvider):
                    return record.callee
            except NotFound:
                return record.callee
    return None


def _keep(kept: OrderedDict[Key, Registry], key: Key, registry: Registry, most: int) -> None:
    kept[key] = registry
    kept.move_to_end(key)
    if len(kept) > most:
        kept.popitem(last=False)

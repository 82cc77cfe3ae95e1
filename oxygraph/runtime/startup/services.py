"""What all runs of one MAS share."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from oxygraph.nodes.oxy import Hook
from oxygraph.runtime.carry import Turns
from oxygraph.runtime.startup.global_data import GlobalData
from oxygraph.runtime.startup.organizations import Organizations
from oxygraph.runtime.startup.registry import Registry
from oxygraph.schemas.engine_types import MAS
from oxygraph.storage.backend import Storage

running: WeakKeyDictionary[MAS, None] = WeakKeyDictionary()
"""The systems in this process that have started and not closed, oldest first."""


@dataclass(slots=True)
class Services:
    """The parts of a MAS that every run needs."""

    mas: MAS  # handed to components as `oxy_request.mas`
    organizations: Organizations
    storage: Storage
    turns: Turns
    global_data: GlobalData
    func_process_message: Hook | None
    has_new_timers: asyncio.Event = field(default_factory=asyncio.Event)  # wakes the scheduler
    passing_on: asyncio.Lock = field(default_factory=asyncio.Lock)  # of messages, between turns

    @property
    def registry(self) -> Registry:
        """The organization that a new run gets."""
        return self.organizations.current

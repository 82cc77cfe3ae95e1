"""Chooses where runs execute."""

from contextlib import AsyncExitStack
from typing import TYPE_CHECKING

from oxygraph.errors import ConfigError
from oxygraph.runtime.dispatcher import Dispatcher
from oxygraph.runtime.services import Services

if TYPE_CHECKING:
    from oxygraph.runtime.manager import RunManager


async def open_dispatcher(services: Services, resources: AsyncExitStack) -> Dispatcher:
    dispatcher = Dispatcher(services)
    resources.push_async_callback(dispatcher.close)
    return dispatcher


async def work(manager: "RunManager") -> None:
    """Works off the queue until SIGTERM or SIGINT, then drains."""
    raise ConfigError("A worker needs a queue. Give it --storage postgresql://host/database.")

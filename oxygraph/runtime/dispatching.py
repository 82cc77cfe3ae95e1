"""Chooses where runs execute."""

from contextlib import AsyncExitStack

from oxygraph.runtime.dispatcher import Dispatcher
from oxygraph.runtime.services import Services


async def open_dispatcher(services: Services, resources: AsyncExitStack) -> Dispatcher:
    dispatcher = Dispatcher(services)
    resources.push_async_callback(dispatcher.close)
    return dispatcher

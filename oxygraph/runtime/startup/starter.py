"""Starts components, and closes them again."""

import asyncio
import logging

from oxygraph.config import settings
from oxygraph.errors import ConfigError, OxyGraphError, describe
from oxygraph.graphs.agent import LocalAgent
from oxygraph.nodes.llms.remote import RemoteLLM
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.policies.sandbox import current_sandbox
from oxygraph.schemas.engine_types import MAS, UNSET

logger = logging.getLogger("oxygraph")

# These wait for nothing and open nothing, so a synchronous caller can run them.
_INSTANT_INITS = (Oxy.init, LocalAgent.init, RemoteLLM.init)


class MustWait(Exception):
    """A component needs the event loop to start, and the caller cannot wait."""


class Starter:
    """The components that were started together: with the MAS, or by one change."""

    def __init__(self, mas: MAS, may_wait: bool = True) -> None:
        self._mas = mas
        self._may_wait = may_wait
        self._groups: list[list[Oxy]] = []

    async def start(self, components: list[Oxy]) -> None:
        """Runs each component's `init`, and raises the first failure."""
        are_instant = all(map(_starts_instantly, components))
        if not (are_instant or self._may_wait):
            raise MustWait
        for oxy in components:
            oxy.set_mas(self._mas)
        self._groups.append(components)
        if are_instant or not settings.tool.is_concurrent_init:
            for oxy in components:
                await _start(oxy)
            return
        try:
            async with asyncio.TaskGroup() as group:
                for oxy in components:
                    group.create_task(_start(oxy))
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from failures.exceptions[0].__cause__

    async def undo(self) -> None:
        """Closes and releases the components of a change that was refused."""
        if self._may_wait:
            await self.close()
        for oxy in (oxy for group in self._groups for oxy in group):
            oxy.mas = UNSET

    async def close(self) -> None:
        """Closes members before the components that offered them."""
        while self._groups:
            group = self._groups.pop()
            results = await asyncio.gather(*(o.cleanup() for o in group), return_exceptions=True)
            for oxy, result in zip(group, results, strict=True):
                oxy.mas = UNSET
                if isinstance(result, Exception):
                    logger.warning("%s failed to close: %s", oxy.name, describe(result))


def _starts_instantly(oxy: Oxy) -> bool:
    reads_storage = isinstance(oxy, LocalAgent) and oxy.has_live_prompt
    return type(oxy).init in _INSTANT_INITS and not reads_storage


async def _start(oxy: Oxy) -> None:
    if oxy.category == "llm" and (sandbox := current_sandbox.get()) and sandbox.is_offline:
        return  # so a replay needs no key, and loads no weights
    try:
        await oxy.init()
    except OxyGraphError:
        raise
    except Exception as error:
        raise ConfigError(f"{oxy.name!r} failed to start: {describe(error)}") from error

"""The methods of `MAS` that show its organization, and change it while it runs."""

import asyncio
import logging
from collections.abc import Collection, Generator, Iterable, Mapping, Sequence
from concurrent.futures import Future
from typing import Any

from oxygraph.errors import ConfigError, OxyGraphError, suggest
from oxygraph.graphs.flow import BaseFlow
from oxygraph.nodes.oxy import Oxy
from oxygraph.runtime.startup.changes import Change
from oxygraph.runtime.startup.copies import set_fields
from oxygraph.runtime.startup.organizations import Organizations
from oxygraph.support.home_loop import at_home

logger = logging.getLogger("oxygraph")


class Pending:
    """A change that may still be starting a component. Await it to hear of a failure."""

    def __init__(self, change: Future[None] | None = None) -> None:
        self._change = change

    def __await__(self) -> Generator[Any, None, None]:
        if self._change:
            yield from asyncio.shield(asyncio.wrap_future(self._change)).__await__()


class Reorganizing:
    """The methods of `MAS` that read and change its components.

    Before the system starts, they work on its `oxy_space`.
    """

    oxy_space: list[Oxy]
    """The components that the system starts with."""
    organizations: Organizations
    """The engine's versions of the set of components. Programs do not need it."""

    @property
    def _is_running(self) -> bool:
        raise NotImplementedError

    @property
    def oxy_name_to_oxy(self) -> dict[str, Oxy]:
        """The components by name. Inside a run, they are those that the run began with."""
        return self.organizations.visible.by_name

    @property
    def master_agent_name(self) -> str:
        """The agent that takes a query which names no callee."""
        return self.organizations.visible.master_name

    @property
    def agent_organization(self) -> dict[str, Any]:
        """The tree of agents and tools below the master."""
        return self.organizations.visible.organization()

    def is_agent(self, oxy_name: str) -> bool:
        """Whether an agent or a flow has that name."""
        return isinstance(self.oxy_name_to_oxy.get(oxy_name), BaseFlow)

    @at_home
    async def reorganize(
        self,
        *,
        add: Sequence[Oxy] = (),
        remove: Collection[str] = (),
        update: Mapping[str, Mapping[str, Any]] | None = None,
    ) -> None:
        """Adds components, removes some by name, and gives others new field values, all at once.

        The result is checked as at start-up. If that raises `ConfigError`, nothing has changed.
        """
        if not self._is_running:
            raise ConfigError("The MAS is not running. Change its oxy_space instead.")
        names = [remove] if isinstance(remove, str) else [*dict.fromkeys(remove)]
        change = Change(add, names, update or {})
        await Pending(self.organizations.change(lambda _: change))

    def add_oxy(self, oxy: Oxy) -> Pending:
        """Adds a component, or raises `ConfigError`. New runs wait until it has started."""
        return self.add_oxy_list([oxy])

    def add_oxy_list(self, oxy_list: Iterable[Oxy]) -> Pending:
        """Adds several components, which may name each other."""
        if not self._is_running:
            self.oxy_space += oxy_list
            return Pending()
        change = Change(add=[*oxy_list])
        self.organizations.current.draft.copy().declare_all(change.add)  # a clash is known at once
        return Pending(self.organizations.change_now(change))

    def set_oxy_attr(self, oxy_name: str, attr_key: str, attr_value: Any) -> bool:
        """Changes one field for later runs. False, with the cause in the log, if it is refused."""
        fields = {attr_key: attr_value}
        try:
            if self._is_running:
                self.organizations.change_now(Change(update={oxy_name: fields}))
            elif oxy_name in (declared := {oxy.name: oxy for oxy in self.oxy_space}):
                set_fields(declared[oxy_name], fields)
            else:
                raise ConfigError(f"There is no {oxy_name!r}. {suggest(oxy_name, declared)}")
        except OxyGraphError as error:
            logger.error("%s of %r is unchanged: %s", attr_key, oxy_name, error)
            return False
        return True

    def init_agent_organization(self) -> None:
        """Takes in the names that a program has put straight into an agent's lists."""
        self.organizations.change_now(Change())

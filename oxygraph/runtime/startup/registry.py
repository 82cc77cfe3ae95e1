"""Components by name: start-up, wiring, permissions and the organization tree."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import AsyncExitStack
from graphlib import CycleError, TopologicalSorter
from typing import Any, cast

from oxygraph.errors import ConfigError, NotFound, OxyGraphError, describe, suggest
from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.flow import BaseFlow
from oxygraph.graphs.team import Team
from oxygraph.nodes.calls.lifecycle import compose
from oxygraph.nodes.oxy import Handler, Middleware, Oxy
from oxygraph.nodes.sandbox import current_sandbox
from oxygraph.nodes.tools.base import ToolProvider
from oxygraph.schemas.engine_types import MAS, UNSET

logger = logging.getLogger("oxygraph")


class Registry:
    def __init__(self) -> None:
        self.by_name: dict[str, Oxy] = {}
        self.master_name = ""
        self._members: dict[str, dict[str, Oxy]] = {}  # by provider, then by the tool's own name
        self._qualified: dict[str, Oxy] = {}  # every member, as "provider.tool"
        self._shared_names: dict[str, list[str]] = {}  # a name that several providers offer
        self._lifecycles: dict[int, Handler] = {}
        self._permitted: dict[int, dict[str, Oxy]] = {}

    async def start(
        self,
        mas: MAS,
        oxy_space: Sequence[Oxy],
        middleware: Sequence[Middleware],
        resources: AsyncExitStack,
    ) -> None:
        """Starts and wires the components. Whatever it opened is closed with `resources`."""
        for oxy in oxy_space:
            self._declare(oxy)
        self._choose_master()
        started: list[Oxy] = []
        waiting = list(self.by_name.values())
        while waiting:  # members may have members, as a team's copies do
            await _start_all(waiting, mas, resources)
            started += waiting
            waiting = self._register_members(waiting)
        self._link(started, middleware)

    # Look-ups

    def find(self, name: str, caller: Oxy | None = None) -> tuple[Oxy, Handler]:
        oxy = self._permitted.get(id(caller), {}).get(name) or self._lookup(name)
        return oxy, self._lifecycles[id(oxy)]

    def permits(self, caller: Oxy, callee: Oxy) -> bool:
        return (
            not callee.is_permission_required
            or self._permitted[id(caller)].get(callee.name) is callee
            or callee.name in caller.permitted_tool_name_list  # it may grow at run time
        )

    @property
    def agents(self) -> dict[str, BaseFlow]:
        return {name: oxy for name, oxy in self.by_name.items() if isinstance(oxy, BaseFlow)}

    def agent(self, name: str | None = None) -> BaseFlow:
        """The agent of that name, or else the master."""
        oxy = self.by_name.get(name or self.master_name)
        if isinstance(oxy, BaseFlow):
            return oxy
        if not name:
            raise NotFound("The oxy_space has no agent. Add one, or name a callee.")
        raise NotFound(f"There is no agent {name!r}. {suggest(name, self.agents)}")

    def organization(self, oxy: Oxy | None = None) -> dict[str, Any]:
        if oxy is None:
            return self.organization(self.agent()) if self.master_name else {}
        node: dict[str, Any] = {"name": oxy.name, "type": oxy.category}
        if oxy.delegates:
            node["children"] = [self.organization(callee) for callee in oxy.callees.values()]
            node["children"] += oxy.remote_organization()
        return node

    def _lookup(self, name: str) -> Oxy:
        if oxy := self.by_name.get(name) or self._qualified.get(name):
            return oxy
        if providers := self._shared_names.get(name):
            choices = " or ".join(repr(f"{provider}.{name}") for provider in providers)
            raise NotFound(f"Several components offer {name!r}. Write {choices}.")
        raise NotFound(f"There is no component {name!r}. {suggest(name, self.by_name)}")

    # Start-up

    def _declare(self, oxy: Oxy) -> None:
        if not isinstance(oxy, Oxy):
            raise ConfigError(
                f"oxy_space holds a {type(oxy).__name__}, which is no component. It takes "
                "instances of oxy's classes: wrap a function in FunctionTool, and LangChain's "
                "objects in LangChainTool, LangChainLLM or GraphAgent."
            )
        if twin := self.by_name.get(oxy.name):
            raise ConfigError(
                f"Two components are named {oxy.name!r}: a {type(twin).__name__} and a "
                f"{type(oxy).__name__}. Rename one."
            )
        if oxy.name == "user":
            raise ConfigError("The name 'user' stands for the caller. Rename that component.")
        oxy = oxy if oxy.mas is None else _unstarted_copy(oxy)
        is_team = isinstance(oxy, LocalAgent) and oxy.team_size > 1
        self.by_name[oxy.name] = Team.of(cast(LocalAgent, oxy)) if is_team else oxy

    def _choose_master(self) -> None:
        masters = [name for name, agent in self.agents.items() if agent.is_master]
        if len(masters) > 1:
            raise ConfigError(f"Only one agent may have is_master=True, but {masters} do.")
        self.master_name = next(iter(masters or self.agents), "")

    def _register_members(self, declared: list[Oxy]) -> list[Oxy]:
        offered_by = defaultdict(list)
        new: list[Oxy] = []
        for oxy in declared:
            members = oxy.members()
            if members or isinstance(oxy, ToolProvider):
                self._members[oxy.name] = {member.name: member for member in members}
            for member in members:
                new.append(member)
                if member.is_listed:
                    offered_by[member.name].append(oxy.name)
                self._qualified[f"{oxy.name}.{member.name}"] = member
        for name, providers in offered_by.items():
            if len(providers) == 1 and name not in self.by_name:
                self.by_name[name] = self._members[providers[0]][name]
                continue
            self._shared_names.setdefault(name, []).extend(providers)
            for provider in providers:
                self.by_name[f"{provider}.{name}"] = self._members[provider][name]
        return new

    def _resolve(self, oxy: Oxy, names_by_field: dict[str, list[str]]) -> dict[str, Oxy]:
        found: dict[str, Oxy] = {}
        sources: dict[str, str] = {}
        excluded = oxy.excluded_names()
        for field, names in names_by_field.items():
            for name in names:
                try:
                    target = self._lookup(name)
                except NotFound as error:
                    raise ConfigError(f"{field} of {oxy.name!r}: {error}") from None
                is_provider = isinstance(target, ToolProvider)
                for member in self._members[name].values() if is_provider else [target]:
                    if member.name in excluded or f"{name}.{member.name}" in excluded:
                        continue
                    if found.setdefault(member.name, member) is not member:
                        raise ConfigError(
                            f"{oxy.name!r} gets {member.name!r} from both {sources[member.name]!r} "
                            f"and {name!r}. Add '{name}.{member.name}' to its except_tools."
                        )
                    sources[member.name] = name
        return found

    def _link(self, components: list[Oxy], middleware: Sequence[Middleware]) -> None:
        by_id = {id(oxy): oxy for oxy in components}
        known = {*self.by_name, *self._shared_names, *self._qualified}
        callees, below = {}, {}
        for key, oxy in by_id.items():
            for name in set(oxy.excluded_names()) - known:
                raise ConfigError(
                    f"except_tools of {oxy.name!r}: no tool {name!r}. {suggest(name, known)}"
                )
            callees[key] = self._resolve(oxy, oxy.callee_names())
            self._permitted[key] = self._resolve(oxy, oxy.other_names()) | callees[key]
            first = [self._permitted[key].get(name) for name in oxy.preceding_oxy]
            below[key] = [id(c) for c in (*callees[key].values(), *first) if c]
        try:
            order = list(TopologicalSorter(below).static_order())
        except CycleError as error:
            cycle = " -> ".join(by_id[key].name for key in reversed(error.args[1]))
            raise ConfigError(
                f"These call each other in a cycle: {cycle}. Remove a link."
            ) from None
        for key in order:
            by_id[key].link(callees[key])
            self._lifecycles[key] = compose(by_id[key], middleware)


def _unstarted_copy(oxy: Oxy) -> Oxy:
    """A twin of a component that another MAS is using, as happens when a notebook cell is rerun."""
    fields: dict[str, Any] = {**dict(oxy), "mas": None}
    return type(oxy).model_construct(oxy.model_fields_set, **fields)


async def _start_all(components: list[Oxy], mas: MAS, resources: AsyncExitStack) -> None:
    for oxy in components:
        oxy.mas = mas
    resources.push_async_callback(_stop_all, components)
    try:
        async with asyncio.TaskGroup() as group:
            for oxy in components:
                group.create_task(_start(oxy))
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from failures.exceptions[0].__cause__


async def _start(oxy: Oxy) -> None:
    if oxy.category == "llm" and (sandbox := current_sandbox.get()) and sandbox.is_offline:
        return  # so a replay needs no key, and loads no weights
    try:
        await oxy.init()
    except OxyGraphError:
        raise
    except Exception as error:
        raise ConfigError(f"{oxy.name!r} failed to start: {describe(error)}") from error


async def _stop_all(components: list[Oxy]) -> None:
    results = await asyncio.gather(*(oxy.cleanup() for oxy in components), return_exceptions=True)
    for oxy, result in zip(components, results, strict=True):
        oxy.mas = UNSET
        if isinstance(result, Exception):
            logger.warning("%s failed to close: %s", oxy.name, describe(result))

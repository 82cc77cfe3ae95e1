"""Components by name: start-up, wiring, permissions and the organization tree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from typing import Any

from oxygraph.errors import ConfigError, NotFound, suggest
from oxygraph.graphs.flow import BaseFlow
from oxygraph.nodes.calls.lifecycle import compose
from oxygraph.nodes.oxy import Handler, Middleware, Oxy
from oxygraph.nodes.tools.base import BaseTool, ToolProvider
from oxygraph.nodes.tools.unconfined import UnconfinedTool
from oxygraph.nodes.tools.undo import check_undo
from oxygraph.runtime.startup.copies import set_fields, unstarted_copy
from oxygraph.runtime.startup.starter import Starter
from oxygraph.schemas.engine_types import MAS

registry_in_use: ContextVar["Registry | None"] = ContextVar("registry_in_use", default=None)
"""What `mas.oxy_name_to_oxy` shows inside a run, and while a change is being wired."""


@dataclass
class Draft:
    """The declarations that a registry is built from, and which of them have been started."""

    declared: dict[str, Oxy] = field(default_factory=dict)
    member_fields: dict[str, dict[str, Any]] = field(default_factory=dict)  # by "owner.member"
    started: dict[int, Oxy] = field(default_factory=dict)  # by id
    members: dict[int, list[Oxy]] = field(default_factory=dict)  # by their owner's id

    def copy(self) -> "Draft":
        """Returns a copy that can be changed without affecting this one."""
        return Draft(**{name: dict(entries) for name, entries in vars(self).items()})

    def declare(self, oxy: Oxy, mas: MAS | None = None) -> None:
        """Adds a component, or a copy of it if it has been started or belongs to another MAS."""
        if not isinstance(oxy, Oxy):
            raise ConfigError(
                f"oxy_space holds a {type(oxy).__name__}, which is no component. It takes "
                "instances of oxy's classes: wrap a function in FunctionTool, and LangChain's "
                "objects in LangChainTool, LangChainLLM or GraphAgent."
            )
        if twin := self.declared.get(oxy.name):
            raise ConfigError(
                f"Two components are named {oxy.name!r}: a {type(twin).__name__} already exists, "
                f"and a {type(oxy).__name__} follows. Rename one."
            )
        if oxy.name == "user":
            raise ConfigError("The name 'user' stands for the caller. Rename that component.")
        is_free = oxy.mas is None or (oxy.mas is mas and id(oxy) not in self.started)
        self.put(oxy if is_free else unstarted_copy(oxy))  # as when a notebook cell is rerun

    def declare_all(self, components: Iterable[Oxy]) -> None:
        """Declares each of the components."""
        for oxy in components:
            self.declare(oxy)

    def put(self, oxy: Oxy) -> None:
        """Adds an unstarted component, or replaces the one of its name."""
        self.declared[oxy.name] = oxy.stand_in()


class Registry:
    """One organization. Once it is linked it never changes: a change makes another."""

    def __init__(self, mas: MAS, middleware: Sequence[Middleware]) -> None:
        self.mas = mas
        self.middleware = middleware
        self.draft = Draft()
        self.by_name: dict[str, Oxy] = {}
        self.master_name = ""
        self.is_linked = False
        self._members: dict[str, dict[str, Oxy]] = {}  # by provider, then by the tool's own name
        self._qualified: dict[str, Oxy] = {}  # every member, as "provider.tool"
        self._shared_names: dict[str, list[str]] = {}  # a name that several providers offer
        self._personal: dict[str, ToolProvider] = {}  # the clients whose tools differ by user
        # These are keyed by the `id()` of a component.
        self._components: dict[int, Oxy] = {}
        self._declarers: dict[int, str] = {}
        self._callees: dict[int, dict[str, Oxy]] = {}
        self._permitted: dict[int, dict[str, Oxy]] = {}
        self._personal_of: dict[int, dict[str, ToolProvider]] = {}  # those that it names
        self._lifecycles: dict[int, Handler] = {}

    async def gather(self, draft: Draft, starter: Starter) -> None:
        """Starts what is new, registers every member, and resolves the names that each one uses."""
        self.draft, self.by_name = draft, dict(draft.declared)
        self._choose_master()
        self._declarers = {id(oxy): name for name, oxy in draft.declared.items()}
        waiting = list(draft.declared.values())
        while waiting:  # members may have members, as a team's copies do
            layer = {id(oxy): oxy for oxy in waiting}
            await starter.start([oxy for key, oxy in layer.items() if key not in draft.started])
            draft.started |= layer
            self._components |= layer
            waiting = self._register_members(waiting)
        self._resolve_all()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Makes this the registry that code within the block sees."""
        token = registry_in_use.set(self)
        try:
            yield
        finally:
            registry_in_use.reset(token)

    def rewired_since(self, earlier: "Registry") -> set[str]:
        """Returns the declared components that call other objects than they did in `earlier`."""

        def targets(registry: Registry, key: int) -> list[list[int]]:
            return [
                [*map(id, found[key].values())]
                for found in (registry._callees, registry._permitted, registry._personal_of)
            ]

        shared = self._components.keys() & earlier._components.keys()
        return {self._declarers[k] for k in shared if targets(self, k) != targets(earlier, k)}

    # Look-ups

    def find(self, name: str, caller: Oxy | None = None) -> tuple[Oxy, Handler]:
        """Returns the component that a caller knows by a name, and its lifecycle.

        For `CLIENT.TOOL` it is the client, if that has the tool only for other users, or not yet.
        """
        oxy = self._permitted.get(id(caller), {}).get(name)
        oxy = oxy or self._lacking(name) or self._lookup(name)
        return oxy, self._lifecycles[id(oxy)]

    def personal_below(self, name: str) -> list[ToolProvider]:
        """Returns the clients whose tools differ by user, of those that a call may lead to."""
        if not self._personal:
            return []
        seen = set(map(id, self.reached_from([self.find(name)[0]])))
        return [client for client in self._personal.values() if id(client) in seen]

    def reached_from(self, roots: Iterable[Oxy]) -> list[Oxy]:
        """Returns those components, and all that a call of one may lead to."""
        reached = list(roots)
        seen = set(map(id, reached))
        for oxy in reached:
            for other in (*self._permitted[id(oxy)].values(), *self._personal_of[id(oxy)].values()):
                if id(other) not in seen:
                    seen.add(id(other))
                    reached.append(other)
        return reached

    def permits(self, caller: Oxy, callee: Oxy) -> bool:
        """Returns whether one component may call another."""
        return (
            not callee.is_permission_required
            or self._permitted[id(caller)].get(callee.name) is callee
            or callee.name in caller.permitted_tool_name_list  # this list may grow at run time
        )

    @property
    def agents(self) -> dict[str, BaseFlow]:
        """The agents and flows, by name."""
        return {name: oxy for name, oxy in self.by_name.items() if isinstance(oxy, BaseFlow)}

    @property
    def public_agents(self) -> dict[str, BaseFlow]:
        """The agents that users may talk to: the master, and those with `is_public`."""
        agents = self.agents.items()
        return {name: a for name, a in agents if a.is_public or name == self.master_name}

    def agent(self, name: str | None = None) -> BaseFlow:
        """Returns the agent of that name, or with no name the master."""
        oxy = self.by_name.get(name or self.master_name)
        if isinstance(oxy, BaseFlow):
            return oxy
        if not name:
            raise NotFound("The oxy_space has no agent. Add one, or name a callee.")
        raise NotFound(f"There is no agent {name!r}. {suggest(name, self.agents)}")

    def organization(self, oxy: Oxy | None = None) -> dict[str, Any]:
        """Returns the tree of components below one of them, by default the master."""
        if oxy is None:
            return self.organization(self.agent()) if self.master_name else {}
        node: dict[str, Any] = {"name": oxy.name, "type": oxy.category}
        if oxy.delegates:
            node["children"] = [self.organization(callee) for callee in oxy.callees.values()]
            node["children"] += oxy.remote_organization()
        return node

    def declarer_of(self, oxy: Oxy) -> str:
        """Returns the component's own name, or for a member that of its hub, client or team."""
        return self._declarers[id(oxy)]

    def check_for_users(self) -> None:
        """Raises `ConfigError` if an agent that users talk to leads to an unconfined tool."""
        routes: list[list[Oxy]] = [[agent] for agent in self.public_agents.values()]
        seen = {id(route[0]) for route in routes}
        for route in routes:
            if isinstance(oxy := route[-1], UnconfinedTool) and oxy.is_closed_to_users:
                raise ConfigError(
                    f"Users could reach {oxy.name!r} ({' > '.join(o.name for o in route)}), which "
                    f"acts with all of this program's rights. Give {self.declarer_of(oxy)!r} "
                    "approvers=[...] who decide every call, or leave it to an agent that only "
                    "operators reach. If users are meant to have it, set is_open_to_users=True. "
                    "Shell and Python tools may instead run in a sandbox, with runner=."
                )
            for callee in self._permitted[id(oxy)].values():
                if id(callee) not in seen:
                    seen.add(id(callee))
                    routes.append([*route, callee])

    def _lookup(self, name: str) -> Oxy:
        if oxy := self.by_name.get(name) or self._qualified.get(name):
            return oxy
        if providers := self._shared_names.get(name):
            choices = " or ".join(repr(f"{provider}.{name}") for provider in providers)
            raise NotFound(f"Several components offer {name!r}. Write {choices}.")
        hint = suggest(name, self.by_name)
        if client := next((each for each in self._personal if not self._members[each]), None):
            hint += f" {client!r} lists its tools for each user. For one, write '{client}.{name}'."
        raise NotFound(f"There is no component {name!r}. {hint}")

    def _lacking(self, name: str) -> ToolProvider | None:
        """Returns the client that may have the tool `CLIENT.TOOL` for some user, but not here."""
        if not self._personal or name in self.by_name or name in self._qualified:
            return None
        return self._personal.get(name.partition(".")[0])

    # Start-up

    def _choose_master(self) -> None:
        masters = [name for name, agent in self.agents.items() if agent.is_master]
        if len(masters) > 1:
            raise ConfigError(f"Only one agent may have is_master=True, but {masters} do.")
        self.master_name = next(iter(masters or self.agents), "")

    def _register_members(self, declared: list[Oxy]) -> list[Oxy]:
        offered_by = defaultdict(list)
        new: list[Oxy] = []
        for oxy in declared:
            members = self._members_of(oxy)
            self._declarers |= dict.fromkeys(map(id, members), self._declarers[id(oxy)])
            if members or isinstance(oxy, ToolProvider):
                self._members[oxy.name] = {member.name: member for member in members}
            if isinstance(oxy, ToolProvider) and oxy.is_personal:
                self._personal[oxy.name] = oxy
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

    def _members_of(self, oxy: Oxy) -> list[Oxy]:
        if id(oxy) not in self.draft.members:
            members = self.draft.members[id(oxy)] = oxy.members()
            for member in members:
                key = f"{self._declarers[id(oxy)]}.{member.name}"
                set_fields(member, self.draft.member_fields.get(key, {}))
        return self.draft.members[id(oxy)]

    def _resolve(self, oxy: Oxy, names_by_field: dict[str, list[str]]) -> dict[str, Oxy]:
        found: dict[str, Oxy] = {}
        sources: dict[str, str] = {}
        excluded = oxy.excluded_names()
        for source, names in names_by_field.items():
            for name in names:
                if client := self._personal.get(name.partition(".")[0]):
                    self._personal_of[id(oxy)][client.name] = client
                    if self._lacking(name):
                        continue
                try:
                    target = self._lookup(name)
                except NotFound as error:
                    raise ConfigError(f"{source} of {oxy.name!r}: {error}") from None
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

    def _resolve_all(self) -> None:
        known = {*self.by_name, *self._shared_names, *self._qualified}
        for key, oxy in self._components.items():
            self._personal_of[key] = {}
            self._callees[key] = self._resolve(oxy, oxy.callee_names())
            self._permitted[key] = self._resolve(oxy, oxy.other_names()) | self._callees[key]
            for name in set(oxy.excluded_names()) - known:
                if not self._personal_of[key]:
                    raise ConfigError(
                        f"except_tools of {oxy.name!r}: no tool {name!r}. {suggest(name, known)}"
                    )
            if (
                isinstance(oxy, BaseTool)
                and isinstance(oxy.undo, str)
                and not self._lacking(oxy.undo)
            ):
                check_undo(oxy, self._lookup(oxy.undo))

    def link(self, earlier: "Registry | None") -> None:
        """Gives each component its callees and its lifecycle, unless it had them in `earlier`."""
        if self.mas.audience.has_users:
            self.check_for_users()
        below = {}
        for key, oxy in self._components.items():
            first = [self._permitted[key].get(name) for name in oxy.preceding_oxy]
            below[key] = [id(c) for c in (*self._callees[key].values(), *first) if c]
        try:
            order = list(TopologicalSorter(below).static_order())
        except CycleError as error:
            cycle = " -> ".join(self._components[key].name for key in reversed(error.args[1]))
            raise ConfigError(
                f"These call each other in a cycle: {cycle}. Remove a link."
            ) from None
        for key in order:
            if earlier and key in earlier._lifecycles:
                self._lifecycles[key] = earlier._lifecycles[key]
            else:
                self._components[key].link(self._callees[key])
                self._lifecycles[key] = compose(self._components[key], self.middleware)
        self.is_linked = True

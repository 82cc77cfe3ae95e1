"""The assistants that one caller sees: one for each agent, and those that the caller has made."""

import time
from typing import Annotated, Any, cast
from uuid import NAMESPACE_URL, uuid5

from fastapi import Depends

from oxygraph.errors import Conflict, NotFound, suggest
from oxygraph.graphs.flow import BaseFlow
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.agent_api.fields import timestamp
from oxygraph.server.agent_api.shapes import Assistant
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.security.boundary import agents_for
from oxygraph.storage.documents import Documents

_STARTED = timestamp(time.time())


def built_in_id(agent: str) -> str:
    """Returns the id of an agent's built-in assistant: a UUID that is the same in every process."""
    return str(uuid5(NAMESPACE_URL, f"oxygraph:agent:{agent}"))


class Catalog:
    """Reads and writes one caller's assistants."""

    def __init__(self, manager: RunManager, owner: str | None) -> None:
        self._agents = manager.registry.agents
        self._listed = agents_for(manager, owner)
        self._storage = manager.storage
        self._owner = owner or ""
        self._current = manager.storage.documents("assistant", self._owner)

    def agent(self, graph_id: str) -> BaseFlow:
        """Returns the agent whose graph has that id, or raises `NotFound`."""
        if agent := self._agents.get(graph_id):
            return agent
        raise NotFound(f"There is no graph {graph_id!r}. {suggest(graph_id, self._listed)}")

    async def get(self, assistant_id: str) -> Assistant:
        """Returns an assistant. An agent's name stands for its built-in one."""
        found = self._built_in(assistant_id) or await self._current.get(assistant_id)
        if found is None:
            hint = suggest(assistant_id, self._listed)
            raise NotFound(f"There is no assistant or graph {assistant_id!r}. {hint}")
        return found

    async def all(self) -> list[Assistant]:
        """Returns the built-in assistants, and then the caller's own."""
        return [*map(_describe, self._listed.values()), *(await self._current.items()).values()]

    async def add(self, assistant_id: str, fields: dict[str, Any]) -> bool:
        """Stores a new assistant, and returns False if its id is taken."""
        now = timestamp(time.time())
        self.agent(fields["graph_id"])
        first = fields | {"assistant_id": assistant_id, "version": 1}
        first |= {"created_at": now, "updated_at": now}
        if self._built_in(assistant_id) or not await self._current.add(assistant_id, first):
            return False
        await self._versions(assistant_id).put("1", first)
        return True

    async def update(self, assistant_id: str, changes: dict[str, Any]) -> Assistant:
        """Makes a new version. Metadata is added to, and other fields are replaced."""
        old = await self._own(assistant_id)
        self.agent(changes.get("graph_id", old["graph_id"]))
        new: dict[str, Any] = {**old, **changes, "updated_at": timestamp(time.time())}
        new["metadata"] = old["metadata"] | changes.get("metadata", {})
        while not await self._versions(assistant_id).add(str(new["version"]), new):
            new["version"] += 1
        await self._current.put(assistant_id, new)
        return cast(Assistant, new)

    async def versions(self, assistant_id: str) -> list[Assistant]:
        """Returns an assistant's versions, newest first."""
        current = await self.get(assistant_id)
        stored = await self._versions(assistant_id).items()
        return sorted(stored.values(), key=lambda old: -old["version"]) or [current]

    async def set_version(self, assistant_id: str, version: int) -> Assistant:
        """Makes a version the current one, and returns it."""
        await self._own(assistant_id)
        chosen: Assistant | None = await self._versions(assistant_id).get(str(version))
        if chosen is None:
            raise NotFound(f"The assistant {assistant_id!r} has no version {version}.")
        await self._current.put(assistant_id, chosen)
        return chosen

    async def delete(self, assistant_id: str) -> None:
        """Deletes one of the caller's assistants, with all its versions."""
        await self._own(assistant_id)
        versions = self._versions(assistant_id)
        for version in await versions.items():
            await versions.delete(version)
        await self._current.delete(assistant_id)

    async def _own(self, assistant_id: str) -> Assistant:
        if self._built_in(assistant_id):
            raise Conflict(
                "An agent's built-in assistant cannot be changed. Create one with its graph_id."
            )
        return await self.get(assistant_id)

    def _built_in(self, assistant_id: str) -> Assistant | None:
        by_id = (agent for name, agent in self._agents.items() if built_in_id(name) == assistant_id)
        agent = self._agents.get(assistant_id) or next(by_id, None)
        return _describe(agent) if agent else None

    def _versions(self, assistant_id: str) -> Documents:
        return self._storage.documents("assistant_version", f"{self._owner}/{assistant_id}")


def _describe(agent: BaseFlow) -> Assistant:
    return {
        "assistant_id": built_in_id(agent.name),
        "graph_id": agent.name,
        "name": agent.name,
        "description": agent.desc or None,
        "config": {},
        "context": {},
        "metadata": {"created_by": "system"},
        "version": 1,
        "created_at": _STARTED,
        "updated_at": _STARTED,
    }


async def _catalog(manager: Manager, owner: Owner) -> Catalog:
    return Catalog(manager, owner)


Assistants = Annotated[Catalog, Depends(_catalog)]

"""The fields and members of OxyGent's `MAS` that ours hands on to this module."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from oxygraph.compat.databases import Client, EsClient
from oxygraph.config import settings
from oxygraph.errors import ConfigError, suggest
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas.engine_types import MAS
from oxygraph.support.replaced_fields import without_mas_fields

logger = logging.getLogger("oxygraph")

_tasks: WeakKeyDictionary[MAS, dict[asyncio.Future[Any], str]] = WeakKeyDictionary()


def take_oxygent_fields(
    oxy_space: Sequence[Oxy], fields: Mapping[str, Any]
) -> tuple[list[Oxy], Any]:
    """Applies the fields that only OxyGent's `MAS` has. Returns the components, and the rest."""
    kept = without_mas_fields(dict(fields))
    components = [*kept.pop("default_oxy_space", ()), *oxy_space]
    master = kept.pop("master_agent_name", "")
    agents = {oxy.name: oxy for oxy in components if hasattr(oxy, "is_master")}
    if master and master not in agents:
        raise ConfigError(f"master_agent_name: no agent {master!r}. {suggest(master, agents)}")
    if master and not any(dict(agent)["is_master"] for agent in agents.values()):
        marked = agents[master].model_copy(update={"is_master": True})
        components = [marked if oxy is agents[master] else oxy for oxy in components]
    return components, kept


def add_background_task(mas: MAS, trace_id: str, task: asyncio.Future[Any]) -> None:
    """Keeps a task of the program's own. The MAS waits for it before it closes."""
    if mas not in _tasks:
        _tasks[mas] = {}
        mas.resources.push_async_callback(_finish_tasks, mas)
    _tasks[mas][task] = trace_id
    task.add_done_callback(partial(_forget, _tasks[mas]))


async def await_background_tasks(mas: MAS, trace_id: str) -> None:
    """Waits for the tasks added for that trace. Its own calls are stored before its turn ends."""
    await asyncio.gather(*(task for task, id in _tasks.get(mas, {}).items() if id == trace_id))


def _forget(tasks: dict[asyncio.Future[Any], str], task: asyncio.Future[Any]) -> None:
    tasks.pop(task, None)


async def _finish_tasks(mas: MAS) -> None:
    await asyncio.gather(*_tasks.pop(mas), return_exceptions=True)


def show_org(mas: MAS) -> None:
    """Logs the organization as an outline."""

    def lines(node: dict[str, Any]) -> list[str]:
        below = (line for child in node.get("children", ()) for line in lines(child))
        return [node.get("name", ""), *(f"  {line}" for line in below)]

    logger.info("The organization:\n%s", "\n".join(lines(mas.agent_organization)))


def _option(name: str, default: Callable[[], Any]) -> Callable[[MAS], Any]:
    return lambda mas: mas.server_options.get(name) or default()


_MEMBERS: dict[str, Callable[[MAS], Any]] = {
    "es_client": EsClient,
    "redis_client": lambda mas: Client("redis_client"),
    "vearch_client": lambda mas: Client("vearch_client"),
    "add_background_task": lambda mas: partial(add_background_task, mas),
    "await_background_tasks": lambda mas: partial(await_background_tasks, mas),
    "show_org": lambda mas: partial(show_org, mas),
    "first_query": _option("first_query", str),
    "welcome_message": _option("welcome_message", lambda: settings.agent.welcome_message),
}


def member_of(mas: MAS, name: str) -> Any:
    """What `getattr` gives for a name that the class does not have."""
    if name not in _MEMBERS:
        raise AttributeError(f"{type(mas).__name__!r} object has no attribute {name!r}")
    return _MEMBERS[name](mas)

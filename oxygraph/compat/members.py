"""The members of OxyGent's `MAS` that ours hands on to this module. Each takes the MAS first."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from oxygraph.compat.databases import Client, EsClient
from oxygraph.config import settings
from oxygraph.mas import MAS

logger = logging.getLogger("oxygraph")

_tasks: WeakKeyDictionary[MAS, dict[asyncio.Future[Any], str]] = WeakKeyDictionary()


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

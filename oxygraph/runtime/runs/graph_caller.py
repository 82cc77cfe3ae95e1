"""Who runs an agent's graph: the user and `deps` in its config, and the graph around it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from copy import copy
from functools import partial
from typing import Any

from langchain_core.callbacks import AsyncCallbackManager, CallbackManager
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import var_child_runnable_config

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.calls.branches import current_branch
from oxygraph.nodes.policies.trust import current_trust
from oxygraph.runtime.runs.graph_runs import SUB_AGENT_CHECKPOINT
from oxygraph.schemas.engine_types import MAS
from oxygraph.support.deps import given_deps
from oxygraph.support.langgraph_internals import CHECKPOINTER, SCRATCHPAD

logger = logging.getLogger("oxygraph")

SERVER_USER = "langgraph_auth_user_id"
# LangGraph's own server adds these to a config, whose other keys are its client's.
_SERVER_KEYS = {SERVER_USER, "langgraph_request_id", "__after_seconds__"}
_SAVER_METHODS = ("get_tuple", "put", "put_writes", "get_delta_channel_history", "get_transcript")

Bridge = Callable[..., Coroutine[Any, Any, Any]]  # calls a checkpointer's method, by its sync name


def is_from_client(config: RunnableConfig) -> bool:
    """Returns whether a config has come through LangGraph's own server."""
    return not _SERVER_KEYS.isdisjoint(config.get("configurable", ()))


def user_in(*configs: RunnableConfig | None) -> str | None:
    """Returns the user whom the program names, or None if the turn is not to get one of its own."""
    user, turn = _setting("user", configs), current_trust()
    if turn.is_served or turn.user:  # a served turn's config is its client's
        if user not in (None, turn.user):
            logger.warning("A graph within a turn acts for its user, and not for the config's.")
        return None
    if not isinstance(user, str | None):
        raise InvalidRequest(
            f"configurable.user must be the user's name, as text, not a {type(user).__name__}. "
            "Pass an object of your own as configurable.deps."
        )
    return user or None


def deps_in(mas: MAS, *configs: RunnableConfig | None) -> object:
    """Returns the `deps` to use in place of the system's own, if any."""
    if (deps := _setting("deps", configs)) is not None or (deps := given_deps.get()) is not None:
        return deps
    branch = current_branch.get()  # its turn may be another system's
    return branch.block.oxy.mas.deps if branch and mas.deps is None else None


def check_deps_are_not_stored(host: RunnableConfig) -> None:
    """LangGraph copies each text in `configurable` to its checkpoints, before any node runs."""
    configurable = host["configurable"]
    if isinstance(configurable.get("deps"), str) and configurable.get(CHECKPOINTER):
        raise InvalidRequest(
            "configurable.deps is a text, which LangGraph copies to your graph's checkpoints. "
            "Put it in a dict or another object."
        )


def _setting(key: str, configs: tuple[RunnableConfig | None, ...]) -> object:
    for config in filter(None, (*configs, var_child_runnable_config.get())):
        # LangGraph takes an unknown key of a config, as from `with_config(user=...)`, for such.
        given: Mapping[str, object] = {**config, **config.get("configurable", {})}
        if key in given and not is_from_client(config):
            return given[key]
    return None


def host_config(config: RunnableConfig) -> RunnableConfig | None:
    """Returns the config of the user's node in which this graph runs, or None outside one."""
    configurable = config.get("configurable", {})
    if not configurable.get("thread_id") and not configurable.get("checkpoint_ns"):
        config = var_child_runnable_config.get() or {}
    configurable = config.get("configurable", {})
    if configurable.get("checkpoint_ns") and SCRATCHPAD not in configurable:
        raise InvalidRequest(SUB_AGENT_CHECKPOINT)
    return config if configurable.get("checkpoint_ns") else None


# A host that is sync, or on another loop, has a checkpointer that the MAS's loop cannot await.


async def in_thread(saver: object, name: str, /, *args: object, **kwargs: object) -> object:
    """The bridge to a sync host's checkpointer."""
    if name == "list":
        return await asyncio.to_thread(lambda: [*getattr(saver, name)(*args, **kwargs)])
    return await asyncio.to_thread(getattr(saver, name), *args, **kwargs)


def on_this_loop() -> Bridge:
    """Returns the bridge to the checkpointer of a host that runs on the caller's loop."""
    loop = asyncio.get_running_loop()

    async def call(saver: object, name: str, /, *args: object, **kwargs: object) -> object:
        result = getattr(saver, f"a{name}")(*args, **kwargs)
        return [item async for item in result] if name == "list" else await result

    async def bridge(*args: Any, **kwargs: Any) -> object:
        future = asyncio.run_coroutine_threadsafe(call(*args, **kwargs), loop)
        return await asyncio.wrap_future(future)

    return bridge


def bridged(config: RunnableConfig, bridge: Bridge, mas: MAS) -> RunnableConfig:
    """Returns a host's config as the MAS's loop can use it."""
    config, configurable = config.copy(), config.get("configurable", {})
    if (saver := configurable.get(CHECKPOINTER)) and saver is not mas.storage.checkpointer:
        config["configurable"] = configurable | {CHECKPOINTER: _bridged_saver(saver, bridge)}
    if isinstance(sync := config.get("callbacks"), CallbackManager):
        config["callbacks"] = manager = AsyncCallbackManager([])
        vars(manager).update(vars(sync.copy()))
    return config


def _bridged_saver(saver: object, bridge: Bridge) -> object:
    async def alist(*args: object, **kwargs: object) -> AsyncIterator[object]:
        for item in await bridge(saver, "list", *args, **kwargs):
            yield item

    twin = copy(saver)  # so that it keeps its serializer and whatever else LangGraph asks it for
    methods = {f"a{name}": partial(bridge, saver, name) for name in _SAVER_METHODS}
    vars(twin).update(methods, alist=alist)
    return twin

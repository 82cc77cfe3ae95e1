"""Lets an agent's graph be used from sync code, and from any event loop, as its MAS can."""

from abc import abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Iterator
from contextlib import aclosing
from functools import partial
from typing import Any, TypeVar

from langchain_core.runnables import RunnableConfig
from langgraph.types import StateSnapshot

from oxygraph.graphs.called_agents import CallingGraph
from oxygraph.runtime.runs.graph_caller import Bridge, in_thread, on_this_loop, user_in
from oxygraph.schemas.engine_types import MAS
from oxygraph.support.home_loop import HomeLoop
from oxygraph.support.langgraph_internals import CHECKPOINTER

T = TypeVar("T")


class GraphAtHome(CallingGraph):
    """A graph whose methods run on its system's loop, whoever calls them."""

    def __init__(self, *, _mas: MAS, _home: HomeLoop, _agent: str, **fields: Any) -> None:
        super().__init__(**fields)  # LangGraph's `copy` passes each attribute by its name
        self._mas, self._home, self._agent = _mas, _home, _agent

    @abstractmethod
    def _turn(
        self, bridge: Bridge | None, input: Any, config: RunnableConfig | None
    ) -> AsyncGenerator[tuple[object]]:
        """Runs one turn on the system's loop. Each chunk is in a tuple, since it may be None."""

    async def astream(
        self, input: Any, config: RunnableConfig | None = None, **options: Any
    ) -> AsyncIterator[Any]:
        """Runs one turn, and yields what LangGraph's `astream` does."""
        bridge = on_this_loop() if self._home.is_elsewhere else None
        turn = self._turn(bridge, input, config, **options)
        async with aclosing(self._home.relay(turn) if bridge else turn) as chunks:
            async for (chunk,) in chunks:
                yield chunk

    def stream(
        self, input: Any, config: RunnableConfig | None = None, **options: Any
    ) -> Iterator[Any]:
        """Runs one turn, and yields what LangGraph's `stream` does."""
        for (chunk,) in self._home.iterate(self._turn(in_thread, input, config, **options)):
            yield chunk

    def batch(self, inputs: list[Any], config: Any = None, **options: Any) -> list[Any]:
        """Runs a turn for each input, all at once."""
        if self._home.is_here:  # LangGraph's threads would wait for the loop, and it for them
            return self._home.wait(lambda: self.abatch(inputs, config, **options))
        return super().batch(inputs, config, **options)

    # The state. A parent graph that reads it passes its own checkpointer, which is used as it is.

    async def aget_state(self, config: RunnableConfig, **options: Any) -> StateSnapshot:
        """Returns a conversation's state."""
        return await self._at_home(config, partial(super().aget_state, config, **options))

    def get_state(self, config: RunnableConfig, **options: Any) -> StateSnapshot:
        """Returns a conversation's state."""
        if _is_parents(config):
            return super().get_state(config, **options)
        return self._home.wait(lambda: self.aget_state(config, **options))

    async def aget_state_history(
        self, config: RunnableConfig, **options: Any
    ) -> AsyncIterator[StateSnapshot]:
        """Yields a conversation's states, newest first."""
        states: Any = super().aget_state_history(config, **options)
        while state := await self._at_home(config, lambda: anext(states, None)):
            yield state

    def get_state_history(self, config: RunnableConfig, **options: Any) -> Iterator[StateSnapshot]:
        """Yields a conversation's states, newest first."""
        if _is_parents(config):
            return super().get_state_history(config, **options)
        states: Any = self.aget_state_history(config, **options)
        return self._home.iterate(states)

    async def abulk_update_state(self, config: RunnableConfig, supersteps: Any) -> RunnableConfig:
        """Changes a conversation's state. `aupdate_state` calls this."""
        return await self._at_home(config, partial(super().abulk_update_state, config, supersteps))

    def bulk_update_state(self, config: RunnableConfig, supersteps: Any) -> RunnableConfig:
        """Changes a conversation's state. `update_state` calls this."""
        if _is_parents(config):
            return super().bulk_update_state(config, supersteps)
        return self._home.wait(lambda: self.abulk_update_state(config, supersteps))

    async def _at_home(self, config: RunnableConfig, work: Callable[[], Awaitable[T]]) -> T:
        async def with_open_storage() -> T:
            self.checkpointer = self._mas.storage.checkpointer  # a MAS that moves may reconnect
            await self._check_reach(config)
            return await work()

        if _is_parents(config):
            return await work()
        return await (
            self._home.run(with_open_storage) if self._home.is_elsewhere else with_open_storage()
        )

    async def _check_reach(self, config: RunnableConfig) -> None:
        """A config that names a user reaches only their conversations, as it does in a run."""
        manager, user = self._mas.manager, user_in(config, self.config)
        if manager.reach(user):
            thread_id = str(config.get("configurable", {}).get("thread_id"))
            await manager.reach_thread(thread_id, user)


def _is_parents(config: RunnableConfig) -> bool:
    return CHECKPOINTER in config.get("configurable", ())

"""Runs each node of an agent's graph as a block of the agent's call."""

from typing import Any

from langchain_core.runnables import Runnable, RunnableConfig
from langchain_core.runnables.config import var_child_runnable_config
from langgraph.runtime import get_runtime

from oxygraph.schemas import OxyRequest


class InBlock(Runnable[Any, Any]):
    """Stands in for a compiled node's function, so that a pattern's author need not think of it."""

    def __init__(self, step: Runnable[Any, Any]) -> None:
        self.name = step.get_name()
        self._step = step

    def invoke(self, input: Any, config: RunnableConfig | None = None, **options: Any) -> Any:
        return self._step.invoke(input, config, **options)

    async def ainvoke(self, input: Any, config: Any = None, **options: Any) -> Any:
        call = get_runtime(OxyRequest).context.frame
        config = call.config_for(config)
        token = var_child_runnable_config.set(config)
        try:
            async with call.node_block():
                update = await self._step.ainvoke(input, config, **options)
        finally:
            var_child_runnable_config.reset(token)
        if call.run.journal.has_news:  # a user's checkpointer may commit the step before we would
            await call.run.journal.commit()
        return update

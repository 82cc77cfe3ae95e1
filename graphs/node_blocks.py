"""Runs each node of an agent's graph as a block of the agent's call."""

from collections.abc import Awaitable, Callable
from typing import Any

from langchain_core.messages import AIMessage
from langchain_core.runnables import Runnable, RunnableConfig
from langgraph.runtime import get_runtime
from langgraph.types import Command

from oxygraph.graphs.state import answer_message, is_answer, response_in
from oxygraph.schemas import OxyRequest, OxyResponse

Finish = Callable[[OxyRequest, OxyResponse], Awaitable[OxyResponse]]


class InBlock(Runnable[Any, Any]):
    """Wraps the function of a compiled node, so that the author of a pattern need not.

    An answer passes through `finish` if the call has output guards, or if `always_finishes` is set.
    """

    def __init__(self, step: Runnable[Any, Any], finish: Finish, always_finishes: bool) -> None:
        self.name = step.get_name()
        self._step = step
        self._finish = finish
        self._always_finishes = always_finishes

    def invoke(
        self, input: object, config: RunnableConfig | None = None, **options: object
    ) -> object:
        return self._step.invoke(input, config, **options)

    async def ainvoke(self, input: object, config: Any = None, **options: object) -> Any:
        request = get_runtime(OxyRequest).context

        async def work(config: RunnableConfig) -> object:
            update = await self._step.ainvoke(input, config, **options)
            if request.frame.output_check or self._always_finishes:
                await _finish_answer_in(update, request, self._finish)
            return update

        return await request.frame.graph.run_node(config, work)


async def _finish_answer_in(update: object, request: OxyRequest, finish: Finish) -> None:
    """Finishes the answer in a node's update before LangGraph stores or sends it."""
    values = update.update if isinstance(update, Command) else update
    messages = values.get("messages") if isinstance(values, dict) else None
    last = messages[-1] if isinstance(messages, list) and messages else None
    if isinstance(last, AIMessage) and is_answer(last) and "trace_id" in last.response_metadata:
        response = await finish(request, response_in(last))
        finished = answer_message("", response, "", request.current_trace_id)
        last.content, last.response_metadata = finished.content, finished.response_metadata

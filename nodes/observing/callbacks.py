"""Shows calls to LangChain's callbacks and tracers, at no cost when there are none."""

from collections.abc import Awaitable
from contextvars import ContextVar
from typing import Any

from langchain_core.callbacks import AsyncCallbackManager
from langchain_core.runnables.config import patch_config, var_child_runnable_config

from oxygraph.nodes.oxy import Handler
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.support.codec import to_text

asked_call: ContextVar[tuple[str, str, str | None] | None] = ContextVar("asked_call", default=None)
"""The call that a model has asked for: its agent's node id, the tool's name and the model's id."""


def listeners() -> AsyncCallbackManager | None:
    """Returns the current node's callback manager, if anyone listens."""
    config = var_child_runnable_config.get()
    manager: Any = config.get("callbacks") if config else None
    return manager if getattr(manager, "handlers", None) else None


def report_tool(request: OxyRequest, call_next: Handler) -> Awaitable[OxyResponse]:
    """Middleware that reports a tool's call to LangChain's callbacks, if there are any."""
    manager = listeners()
    return _reported(manager, request, call_next) if manager else call_next(request)


async def _reported(
    manager: AsyncCallbackManager, request: OxyRequest, call_next: Handler
) -> OxyResponse:
    run = await manager.on_tool_start(
        {"name": request.callee},
        to_text(request.arguments),
        name=request.callee,
        inputs=request.arguments,
        tool_call_id=_tool_call_id(request),
    )
    inside = patch_config(var_child_runnable_config.get(), callbacks=run.get_child())
    token = var_child_runnable_config.set(inside)
    try:
        response = await call_next(request)
    except BaseException as error:
        await run.on_tool_error(error)
        raise
    finally:
        var_child_runnable_config.reset(token)
    await run.on_tool_end(response.output)
    return response


def _tool_call_id(request: OxyRequest) -> str:
    """The id by which clients match a tool's events to the model's message, or else the node's."""
    agent, tool, call_id = asked_call.get() or ("", "", None)
    is_asked = (agent, tool) == (request.father_node_id, request.callee)
    return call_id if is_asked and call_id else request.node_id

"""Every private part of LangGraph that oxygraph uses, and a check that they work as expected.

No other module imports a private name of LangGraph's, or reads its frames.
"""

import sys
from collections.abc import Iterable, Mapping
from contextvars import Context
from functools import cache, partial
from importlib.metadata import version
from traceback import walk_stack, walk_tb
from types import FrameType, SimpleNamespace
from typing import Any, NamedTuple

from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.base import RunnableBindingBase
from langchain_core.runnables.config import var_child_runnable_config
from langgraph import types
from langgraph._internal import _constants
from langgraph._internal._scratchpad import PregelScratchpad as PregelScratchpad
from langgraph.channels import BaseChannel
from langgraph.checkpoint.serde import _msgpack
from langgraph.checkpoint.serde.types import _DeltaSnapshot
from langgraph.errors import is_invalid_resume
from langgraph.pregel._write import ChannelWrite
from langgraph.pregel.protocol import StreamProtocol
from pydantic import TypeAdapter

from oxygraph.errors import ConfigError, describe

# The keys of a node's `configurable` that hold LangGraph's own objects.
SCRATCHPAD = _constants.CONFIG_KEY_SCRATCHPAD  # through which a node pauses, and numbers subgraphs
SEND = _constants.CONFIG_KEY_SEND
CALL = _constants.CONFIG_KEY_CALL
CHECKPOINTER = _constants.CONFIG_KEY_CHECKPOINTER
RUNTIME = _constants.CONFIG_KEY_RUNTIME
RESUMING = _constants.CONFIG_KEY_RESUMING
RESUME_MAP = _constants.CONFIG_KEY_RESUME_MAP

PREVIOUS = _constants.PREVIOUS  # the channel of what an `@entrypoint` has saved
RESUME = _constants.RESUME  # the channel of answers
NULL_TASK_ID = _constants.NULL_TASK_ID  # the task of an answer that names no question

DeltaSnapshot = _DeltaSnapshot
SAFE_MSGPACK_TYPES = _msgpack.SAFE_MSGPACK_TYPES


class Question(NamedTuple):
    """The arguments of one call of `interrupt`, which hands them to none of its hooks."""

    value: object
    schema: TypeAdapter[Any] | dict[str, Any] | None


def question_being_asked() -> Question:
    """Returns what the `interrupt` that is now running was given."""
    variables = _variables_of_interrupt(walk_stack(sys._getframe()))
    return Question(variables["value"], variables["adapter"] or variables["response_schema"])


def question_that_refused(error: BaseException) -> types.Interrupt | None:
    """Returns the question again, if `interrupt` has raised this error for its answer."""
    if not is_invalid_resume(error):
        return None
    variables = _variables_of_interrupt(walk_tb(error.__traceback__))
    id = types._interrupt_id(variables["conf"]["checkpoint_ns"], variables["idx"])
    schema = variables["adapter"].json_schema()
    return types.Interrupt(variables["value"], id, response_schema=schema)


def _variables_of_interrupt(frames: Iterable[tuple[FrameType, int]]) -> dict[str, Any]:
    for frame, _ in frames:
        if frame.f_code is types.interrupt.__code__:
            return frame.f_locals
    raise LookupError("interrupt is not among the callers")


@cache
def check_langgraph() -> None:
    """Raises `ConfigError` unless `interrupt` works as the journal needs it to.

    Within a run, such a fault would pass for a tool's failure, and the run would not pause.
    """
    try:
        Context().run(_try_interrupt)
    except Exception as error:
        raise ConfigError(
            f"oxygraph cannot pause runs with langgraph {version('langgraph')} ({describe(error)})."
            " Install oxygraph again, so that pip chooses a version of langgraph that fits."
        ) from error


def _try_interrupt() -> None:
    asked = []

    def count() -> int:
        asked.append(question := question_being_asked())
        if question.value == "checked already" and isinstance(question.schema, TypeAdapter):
            skip_validation(question.schema)
        return 0

    scratchpad = SimpleNamespace(interrupt_counter=count, resume=["answer"])
    configurable = {SCRATCHPAD: scratchpad, SEND: lambda writes: None, "checkpoint_ns": ""}
    var_child_runnable_config.set({"configurable": configurable})
    answer: object = types.interrupt("checked already", response_schema=int)
    refused = None
    try:
        types.interrupt("unfit", response_schema=int)
    except ValueError as error:
        refused = question_that_refused(error)
    if (answer, len(asked), refused and refused.value) != ("answer", 2, "unfit"):
        raise ValueError("interrupt no longer takes its answers from the scratchpad")


def for_subgraph(node: Any, context: object) -> dict[str, Any]:
    """Returns the `configurable` that gives a node's subgraph exactly this context, even None.

    The graphs within that subgraph then use its stream writer, which they do only under a stream.
    """
    given, stream = node["configurable"], _constants.CONFIG_KEY_STREAM
    return {
        RUNTIME: given[RUNTIME].override(context=context),
        stream: given.get(stream) or StreamProtocol(lambda chunk: None, set()),
    }


def skip_validation(adapter: Any) -> None:
    """Makes `interrupt` return its answer as it is. The adapter is that one call's own."""
    adapter.validate_python = lambda answer: answer


def channels_written_by(
    node: object, config: RunnableConfig
) -> Mapping[str, BaseChannel[Any, Any, Any]] | None:
    """Returns a graph's channels, if the result of `node` is the update of the task in `config`.

    It returns None if a node's function has called `node`, and so gets the result first.
    """
    given = config.get("configurable", {})
    if not isinstance(call := given.get(CALL), partial) or (task := call.args[0]()) is None:
        return None
    steps = [step for step in getattr(task.proc, "steps", ()) if not ChannelWrite.is_writer(step)]
    last = steps[-1] if steps else None
    while isinstance(last, RunnableBindingBase):  # as from `with_retry`
        last = last.bound
    return given[_constants.CONFIG_KEY_READ].args[1] if last is node else None


def safe_name(name: str) -> str:
    """Returns a name without the characters that separate the parts of LangGraph's namespaces."""
    return name.replace("|", "_").replace(":", "_")

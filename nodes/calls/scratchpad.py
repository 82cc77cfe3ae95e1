"""Routes LangGraph's `interrupt`, `@task` and subgraphs through the journal.

LangGraph tells each of these apart, within a node, by the order in which they start. Under
`asyncio.gather` that order changes between attempts, and one branch would get another's answer.
So a call's code runs with a scratchpad that asks the running branch.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextvars import ContextVar
from functools import partial
from typing import Any, cast

from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphInterrupt
from langgraph.types import Interrupt
from pydantic import TypeAdapter

from oxygraph.nodes.calls.branches import Branch, current_branch
from oxygraph.nodes.calls.matching import describe_step
from oxygraph.nodes.calls.typed_answers import validated
from oxygraph.nodes.calls.unwinding import as_code_gets_it
from oxygraph.storage.packing import pack, unpack
from oxygraph.support.digests import digest
from oxygraph.support.langgraph_internals import (
    CALL,
    CHECKPOINTER,
    NULL_TASK_ID,
    RESUME,
    RESUME_MAP,
    SCRATCHPAD,
    SEND,
    PregelScratchpad,
    question_being_asked,
    skip_validation,
)

_answer: ContextVar[Sequence[Any]] = ContextVar("answer", default=())
_task_number: ContextVar[int] = ContextVar("task_number", default=0)


def journalled(config: RunnableConfig, numbers_subgraphs: bool = False) -> RunnableConfig:
    """A node's config with our scratchpad in it.

    LangGraph passes a `Command.PARENT` up only from a subgraph that has a number for its name.
    """
    given = config["configurable"]
    if isinstance(given[SCRATCHPAD], _Scratchpad):
        return config
    own = (_Numbering if numbers_subgraphs else _Scratchpad)(given)
    routes = {SCRATCHPAD: own, SEND: own.send, CALL: own.run_task}
    return config | {"configurable": given | routes}


def answer_or_pause(
    branch: Branch,
    question_id: str,
    value: object,
    schema: TypeAdapter[Any] | dict[str, Any] | None = None,
    shown_schema: dict[str, Any] | None = None,
) -> object:
    """Returns the journal's answer to a question, or else pauses the run to ask it.

    `shown_schema` takes the place of an adapter's own JSON Schema.
    """
    run = branch.block.run
    if not run.journal.values.get(question_id):
        run.answer_from_host(question_id)
    if packed := run.journal.values.get(question_id):
        if not isinstance(schema, TypeAdapter):
            return unpack(packed, "the answer to a question")
        for answer in validated(run, question_id, schema):
            return answer
    if isinstance(schema, TypeAdapter):
        schema = shown_schema or schema.json_schema()
    pause = GraphInterrupt((Interrupt(value, question_id, response_schema=schema),))
    branch.halt(pause)
    raise as_code_gets_it(branch, pause)


def resumed_with(host: RunnableConfig, question_id: str, takes_bare_value: bool) -> list[object]:
    """The answer that a user's graph was resumed with, in a list that is empty without one."""
    given = host["configurable"]
    if by_id := given.get(RESUME_MAP):
        return [by_id[question_id]] if question_id in by_id else []
    bare = given[SCRATCHPAD].get_null_resume(True) if takes_bare_value else None
    return [] if bare is None else [bare]


async def forget_bare_answer(host: RunnableConfig) -> None:
    """LangGraph keeps an answer that has no id until its step ends, so it would be given again."""
    given = host["configurable"]
    saver, checkpoint_id = given.get(CHECKPOINTER), given["checkpoint_map"].get("")
    if saver and checkpoint_id and not given.get(RESUME_MAP):
        place = {"thread_id": given["thread_id"], "checkpoint_ns": ""}
        config = {"configurable": place | {"checkpoint_id": checkpoint_id}}
        await saver.aput_writes(config, [(RESUME, None)], NULL_TASK_ID)


class _Scratchpad(PregelScratchpad):
    is_journalled = True
    _given: dict[str, Any]

    def __init__(self, configurable: Mapping[str, object]) -> None:
        object.__setattr__(self, "_given", configurable)

    def __getattr__(self, name: str) -> object:
        return getattr(self._given[SCRATCHPAD], name)

    @property
    def resume(self) -> Any:  # type: ignore[override]
        return _answer.get()

    def interrupt_counter(self) -> int:
        """The first thing that `interrupt` does. It then returns `resume` at this index."""
        value, schema = question_being_asked()
        branch = _running_branch()
        step = branch.block.matcher.take(branch, describe_step("question", "", value))
        _answer.set([answer_or_pause(branch, step.id, value, schema)])
        if isinstance(schema, TypeAdapter):  # the answer has been validated
            skip_validation(schema)
        branch.block.run.data.arrive(branch, step.id)
        return 0

    def subgraph_counter(self) -> Any:
        """LangGraph adds what this returns to the subgraph's namespace, unless it is 0."""
        branch = _running_branch()
        return branch.block.name_subgraph(branch)

    def send(self, writes: Sequence[tuple[str, Any]]) -> None:
        """Passes a node's writes on to LangGraph, except for answers to interrupts.

        The journal keeps those, because LangGraph would count them for the whole node.
        """
        self._given[SEND]([write for write in writes if write[0] != RESUME])

    def run_task(self, function: Callable[..., object], input: object, **options: object) -> object:
        """A function marked with `@task`: LangGraph runs it, and the journal keeps its result."""
        branch = _running_branch()
        block, name = branch.block, getattr(function, "__name__", "")
        asked = describe_step("task", name, input, block.oxy.is_save_data)
        step = block.matcher.take(branch, asked)
        block.run.data.arrive(branch, step.id)
        if (packed := block.journal.values.get(step.id)) is not None:
            return _finished(unpack(packed, f"the result of the task {name!r}"))

        def keep(done: Any) -> None:
            if not done.cancelled() and done.exception() is None:
                block.journal.note("result", block.place[0], step.id, pack(done.result()))

        with block.journal.lock:
            if not isinstance((node := self._given[SCRATCHPAD]).call_counter, partial):
                object.__setattr__(node, "call_counter", partial(_next_task, node.call_counter))
        token = _task_number.set(int(step.id[:15], 16))
        try:
            future = self._given[CALL](function, input, **options)
        finally:
            _task_number.reset(token)
        future.add_done_callback(keep)
        return future


class _Numbering(_Scratchpad):
    def subgraph_counter(self) -> int:
        return subgraph_number()


def subgraph_number() -> int:
    """Returns a number for the running branch's next subgraph, which does not depend on timing."""
    branch = _running_branch()
    return int(digest(str(branch.block.name_subgraph(branch)))[:15], 16)


def _next_task(nodes_own: Callable[[], int]) -> int:
    """A node of a user's graph may start tasks of its own, beside those of its tools."""
    return _task_number.get() or nodes_own()


def _finished(value: object) -> object:
    """Async code awaits a task, and sync code asks for its `result`."""
    future: asyncio.Future[Any] | Future[Any]
    try:
        future = asyncio.get_running_loop().create_future()
    except RuntimeError:
        future = Future()
    future.set_result(value)
    return future


def _running_branch() -> Branch:
    return cast(Branch, current_branch.get())

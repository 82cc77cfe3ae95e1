"""Passes the messages that a turn has ended without on to the next turn, and starts that one.

A sender stores its message and then looks at the turn. A turn stores its end and then looks for
messages. So at least one of the two sees the other, and calls `pass_on`. If both do, they start
the same turn, since it has the id of its message.
"""

import asyncio
import logging
from collections.abc import Coroutine, Iterator, Mapping
from contextlib import contextmanager
from contextvars import Context
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from oxygraph.errors import OxyGraphError
from oxygraph.graphs.capabilities.steering import Steering
from oxygraph.graphs.flow import query_message
from oxygraph.runtime.spec import Local, RunSpec
from oxygraph.runtime.startup.services import Services
from oxygraph.runtime.threads.transcript import read_turns
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.steering import Message

if TYPE_CHECKING:
    from oxygraph.runtime.attempt.attempt import Attempt

logger = logging.getLogger("oxygraph")
T = TypeVar("T")

MAX_WAITING = 32  # messages for one turn
_OF_ONE_TURN = ("query", "attachments", "short_memory")


def is_open(run: RunRecord) -> bool:
    """Returns whether a trace whose last run this is can still take a message."""
    return run.is_active or run.is_paused


async def before_end(attempt: "Attempt", response: OxyResponse) -> None:
    """Passes on what waits for a turn that is about to end, and names the next turn."""
    services, run = attempt.services, attempt.run
    if response.state is OxyState.CANCELED:
        for message in _taken_in_vain(attempt):
            await services.storage.steering.add(message, run, 2 * MAX_WAITING)
    if _goes_on(response) or not await services.storage.steering.waiting(run.trace_id):
        return
    with _logging_failure(run):
        if later := await apart(pass_on(services, run, attempt.spec.shared_data)):
            response.extra["next_trace_id"] = later[0].trace_id


async def after_end(services: Services, run: RunRecord) -> None:
    """Passes on what has come since `before_end`, or what a crash has left with an ended turn."""
    if not (is_open(run) or _goes_on(run.result)):
        with _logging_failure(run):
            if await services.storage.steering.waiting(run.trace_id):
                await apart(pass_on(services, run))


async def pass_on(
    services: Services,
    ended: RunRecord,
    shared_data: Mapping[str, object] | None = None,
    *,
    is_owed: bool = True,
) -> list[RunRecord]:
    """Moves an ended turn's messages along its conversation, until a turn is open for them.

    Returns the last run of each turn that they have come to. A turn that it starts gets the
    `shared_data`, and is held to no quota if it `is_owed`.
    """
    storage, later = services.storage, list[RunRecord]()
    async with services.passing_on:
        while not (later and is_open(ended)):
            waiting = await storage.steering.waiting(ended.trace_id)
            turns = (await read_turns(storage, ended.thread_id)).values()
            following = [turn.last.trace_id for turn in turns if turn.parent == ended.trace_id]
            if waiting and not following:
                await _start(services, ended, waiting[0], shared_data or {}, is_owed)
                following = [waiting[0].id]
            if not following:
                break
            await storage.steering.move(ended.trace_id, following[-1])
            if not (next_run := await storage.runs.latest(following[-1])):  # it has been deleted
                break
            later.append(ended := next_run)
    return later


def apart(work: Coroutine[Any, Any, T]) -> asyncio.Future[T]:
    """Runs work to its end whatever becomes of its caller, and outside the caller's own run."""
    return asyncio.shield(asyncio.create_task(work, context=Context()))


@contextmanager
def _logging_failure(run: RunRecord) -> Iterator[None]:
    try:
        yield
    except OxyGraphError as error:
        logger.warning(
            "A message for this turn could not be passed on. Any that waits is passed on when the "
            "turn is resumed, or a server starts. %s",
            error,
            extra={"trace_id": run.trace_id},
        )


def _goes_on(response: OxyResponse | None) -> bool:
    """A turn that changed code has stopped can be resumed only while no other follows it."""
    return bool(response and (response.state is OxyState.PAUSED or "mismatch" in response.extra))


def _taken_in_vain(attempt: "Attempt") -> list[Message]:
    """Returns the messages that a cancel has kept from both the model and the conversation."""
    journal, call = attempt.journal, attempt.request.frame
    if not (journal.steering and call and call.graph.thread):
        return []
    kept = {message.id for message in call.graph.thread.messages}
    asked = max((r.started for r in journal.records.values() if r.node_type == "llm"), default=0)
    return [s.message for s in journal.steering if s.joined > asked and s.message.id not in kept]


async def _start(
    services: Services,
    ended: RunRecord,
    message: Message,
    shared_data: Mapping[str, object],
    is_owed: bool,
) -> None:
    """Starts the turn whose query is a message. The input guards have passed that already."""
    await services.organizations.settled()
    before = RunSpec.from_stored(ended.spec)
    spec = RunSpec(
        before.callee,
        shared_data=before.shared_data | dict(shared_data),
        header_names=before.header_names,
        switches=before.switches,
        organization=services.organizations.current_id,
        acts_for=before.acts_for,
        is_for_operator=before.is_for_operator,
        is_served=before.is_served,
        nonce=message.id,
    )
    # A prompt needs its arguments again. Code that got them again would repeat what it has done.
    if (agent := services.registry.agents.get(before.callee)) and agent.capability(Steering):
        spec.arguments = {k: v for k, v in before.arguments.items() if k not in _OF_ONE_TURN}
    if before.graph:
        said = {"messages": [query_message(message.text, f"{message.id}-query")]}
        latest = await services.storage.runs.last_changed(ended.thread_id)
        start = ended.checkpoint_id if latest and latest.trace_id != ended.trace_id else None
        spec.graph = replace(before.graph, input=said, command=None, checkpoint_id=start)
    else:
        spec.arguments["query"], spec.from_trace_id = message.text, ended.trace_id
    run = RunRecord(message.id, message.id, 0, ended.thread_id, ended.owner, spec=spec.stored())
    local = Local(spec, is_owed=is_owed)
    await services.mas.manager.dispatcher.accept(run, local, None, message.text)

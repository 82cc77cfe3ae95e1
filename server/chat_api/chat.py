"""OxyGent's chat routes. A turn is started or resumed, and then awaited, streamed or left."""

from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Header, Request, Response
from pydantic import BaseModel, Field

from oxygraph.errors import Conflict, InvalidRequest, OxyGraphError
from oxygraph.runtime.attempt.events import CLOSE, GRAPH
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.replies import send_feedback
from oxygraph.runtime.spec import ChatPayload, Local, RunSpec
from oxygraph.schemas import OxyState, WebResponse
from oxygraph.server.dependencies import Manager, Owner, is_from_user
from oxygraph.server.errors import failure_status
from oxygraph.server.hooks import screen
from oxygraph.server.payloads import Model, payload_route, read_payload, validated
from oxygraph.server.responses import (
    STREAMS,
    EventStream,
    JsonReply,
    envelope,
    frame,
    reconnect_frame,
)
from oxygraph.server.security.boundary import admit
from oxygraph.server.security.permissions import find_to_read
from oxygraph.server.turns import how_to_rejoin, outcome, start_turn, trace_header
from oxygraph.storage.events import Event
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import to_json

router = APIRouter(tags=["Chat"])

LastEventId = Annotated[int | None, Header(ge=-1, lt=2**53)]


class Chat(ChatPayload):
    """Keys other than these become the callee's arguments."""

    query: Any = Field(examples=["What time is it?"], default=None)


class OfTrace(BaseModel):
    """Names one turn."""

    trace_id: str = Field(min_length=1, max_length=200)


class Resume(OfTrace):
    """The answers with which a paused turn goes on."""

    answers: dict[str, Any] | None = Field(
        default=None, description="By interrupt id. None after a crash."
    )
    shared_data: dict[str, Any] = Field(default={}, description="Added to the trace's own.")


class Retry(OfTrace):
    """Names a failed turn."""

    force: bool = Field(default=False, description="Insists on a retry that is refused as unsafe.")
    shared_data: dict[str, Any] = Field(default={}, description="Added to the trace's own.")


class Feedback(BaseModel):
    """One piece of feedback, for the run that listens on a channel."""

    channel_id: str = Field(min_length=1, description="The trace id, unless the run named another.")
    data: Any = Field(default=None, description="Empty data ends the feedback.")


class Outcome(BaseModel):
    """How a turn has ended or paused."""

    answer: Any
    current_trace_id: str
    group_id: str
    state: str = Field(examples=["COMPLETED"])
    error: str | None = Field(default=None, description="If FAILED or CANCELED.")
    interrupts: list[dict[str, Any]] | None = Field(
        default=None, description="If PAUSED: id and value."
    )
    agent: str | None = Field(default=None, description="After a handoff: who has answered.")
    blocked: str | None = Field(
        default=None, description='"input" or "output", if a guard blocked it.'
    )
    limit: str | None = Field(default=None, description="The limit that was reached.")
    resets_at: str | None = Field(default=None, description="When a daily limit resets.")
    rejected: str | None = Field(
        default=None, description="Why the answer did not pass its review."
    )
    next_trace_id: str | None = Field(
        default=None, description="The turn that has the steering which came too late for this one."
    )
    unused_edit: bool | None = Field(
        default=None, description="If a restart never made its edited call."
    )
    undelivered_files: list[dict[str, str]] | None = Field(
        None, description="The files for the user that were left out, each with the reason."
    )
    unknown_outcomes: list[dict[str, str]] | None = Field(
        default=None, description="The tools that were cut off and may have acted."
    )
    undone: list[dict[str, str]] | None = Field(
        default=None, description="The calls that were undone, in that order."
    )
    failed_undos: list[dict[str, str]] | None = Field(
        default=None, description="The calls whose undo has failed. /retry tries those again."
    )
    held_undos: list[dict[str, str]] | None = Field(
        default=None, description="The calls that stand until /retry goes on, or /cancel undoes."
    )
    user: str | None = Field(default=None, description="Whose turn it is, if anyone's.")
    retry_of: str | None = Field(default=None, description="The turn that this one retries.")


_AWAITED: dict[str, Any] = {
    "response_model": Outcome,
    "responses": {502: {"model": Outcome, "description": "The run failed."}},
}
_STREAMED: dict[str, Any] = {"response_class": EventStream, "responses": STREAMS}
_ENVELOPED: dict[str, Any] = {"response_model": WebResponse}


# Starting a turn


@payload_route(router, "/chat", Chat, **_AWAITED)
async def chat(request: Request, manager: Manager, owner: Owner) -> Response:
    """Runs one turn, and answers when it has ended or paused."""
    run = await start_turn(request, manager, owner, await read_payload(request))
    return await _awaited(manager, run)


@payload_route(router, "/sse/chat", Chat, **_STREAMED)
async def stream_chat(
    request: Request, manager: Manager, owner: Owner, last_event_id: LastEventId = None
) -> Response:
    """Runs one turn, and streams its events. The run goes on if the stream is dropped."""
    payload = await read_payload(request)
    if last_event_id is None:
        run = await start_turn(request, manager, owner, payload)
        return _streamed(run, manager.events(run))
    # An EventSource reconnects by repeating its request, which must not start a second run.
    if not (trace_id := ChatPayload.read(payload).current_trace_id):
        raise Conflict("To rejoin a stream, give its current_trace_id, or use /async/trace.")
    await screen(request, payload)
    run = await manager.find(trace_id, owner)
    return _streamed(run, manager.trace_events(run, last_event_id))


@payload_route(router, "/async/chat", Chat, **_ENVELOPED)
async def begin_chat(request: Request, manager: Manager, owner: Owner) -> Response:
    """Starts one turn, and answers as soon as it is stored. Follow it at /async/trace."""
    return _accepted(await start_turn(request, manager, owner, await read_payload(request)))


@payload_route(router, "/async/trace", OfTrace, **_STREAMED)
async def follow_trace(
    request: Request, manager: Manager, owner: Owner, last_event_id: LastEventId = None
) -> Response:
    """Streams a trace's events, from its start or after `Last-Event-ID`."""
    run = await find_to_read(manager, (await _read(request, OfTrace)).trace_id, owner)
    return _streamed(run, manager.trace_events(run, last_event_id or -1))


# Going on, or stopping


@payload_route(router, "/resume", Resume, by_get=False, **_AWAITED)
async def resume(request: Request, manager: Manager, owner: Owner) -> Response:
    """Goes on after a pause or a crash, and answers as /chat does."""
    return await _awaited(manager, await _resume(request, manager, owner))


@payload_route(router, "/sse/resume", Resume, by_get=False, **_STREAMED)
async def stream_resume(request: Request, manager: Manager, owner: Owner) -> Response:
    """Goes on after a pause or a crash, and streams the events of the resumed run."""
    run = await _resume(request, manager, owner)
    return _streamed(run, manager.events(run))


@payload_route(router, "/async/resume", Resume, by_get=False, **_ENVELOPED)
async def begin_resume(request: Request, manager: Manager, owner: Owner) -> Response:
    """Goes on after a pause or a crash, and answers at once."""
    return _accepted(await _resume(request, manager, owner))


@payload_route(router, "/retry", Retry, by_get=False, **_AWAITED)
async def retry(request: Request, manager: Manager, owner: Owner) -> Response:
    """Goes on with a failed turn from the call that failed, and answers as /chat does."""
    return await _awaited(manager, await _retry(request, manager, owner))


@payload_route(router, "/async/retry", Retry, by_get=False, **_ENVELOPED)
async def begin_retry(request: Request, manager: Manager, owner: Owner) -> Response:
    """Goes on with a failed turn, and answers at once with the retry's id."""
    return _accepted(await _retry(request, manager, owner))


@payload_route(router, "/feedback", Feedback, **_ENVELOPED)
async def feedback(request: Request, manager: Manager, owner: Owner) -> Response:
    """Gives one piece to a run's `get_feedback_stream`."""
    piece = await _read(request, Feedback)
    return _accepted(await send_feedback(manager, piece.channel_id, piece.data, owner))


@payload_route(router, "/cancel", OfTrace, by_get=False, **_ENVELOPED)
async def cancel(request: Request, manager: Manager, owner: Owner) -> Response:
    """Stops a waiting, running or paused turn. `data.cancelled` is false if it had ended."""
    run = await manager.find((await _read(request, OfTrace)).trace_id, owner)
    return envelope({"cancelled": await manager.cancel_trace(run.trace_id)})


async def _read(request: Request, model: type[Model]) -> Model:
    """Reads, screens and validates a payload. It gets an empty query, which hooks count on."""
    payload = await read_payload(request)
    if is_from_user(request):
        admit(request, validated(model, payload))
    return validated(model, await screen(request, {"query": ""} | payload))


async def _resume(request: Request, manager: RunManager, owner: str | None) -> RunRecord:
    asked = await _read(request, Resume)
    run = await (manager.find_live if asked.answers else manager.find)(asked.trace_id, owner)
    spec = RunSpec.from_stored(run.spec)
    if spec.is_hosted:
        raise Conflict("That trace ran inside a graph of your own. Resume that graph.")
    # Headers are never stored, so a run that has crashed gets this request's.
    local = Local(replace(spec, shared_data=spec.shared_data | asked.shared_data))
    return await manager.resume(
        run, asked.answers, local=local, by=owner or "", shared_data=asked.shared_data
    )


async def _retry(request: Request, manager: RunManager, owner: str | None) -> RunRecord:
    asked = await _read(request, Retry)
    run = await manager.find(asked.trace_id, owner)
    if run.spec["callee"] not in manager.registry.agents:
        raise InvalidRequest("Only the trace of an agent can be retried here.")
    return await manager.retry(run, owner=owner, force=asked.force, shared_data=asked.shared_data)


# The three ways to answer


async def _awaited(manager: RunManager, run: RunRecord) -> Response:
    response = await manager.wait(run)
    status, headers = failure_status(response) if response.state is OxyState.FAILED else (200, {})
    return JsonReply(outcome(run, response), status, trace_header(run) | headers)


def _accepted(run: RunRecord) -> Response:
    return envelope({"current_trace_id": run.trace_id, "group_id": run.thread_id})


def _streamed(run: RunRecord, events: AsyncIterator[Event]) -> Response:
    farewell = reconnect_frame(
        type="error", content=how_to_rejoin(run), current_trace_id=run.trace_id
    )
    return EventStream(_frames(run, events), farewell=farewell, headers=trace_header(run))


async def _frames(run: RunRecord, events: AsyncIterator[Event]) -> AsyncIterator[bytes]:
    try:
        async for id, name, data in events:
            if name == CLOSE:
                yield frame(CLOSE, b"done", max(id, 0))
            elif name != GRAPH:
                yield frame(name, data, id)
    except OxyGraphError as error:  # the trace was deleted, or the database has failed
        failure = {"type": "error", "content": str(error), "current_trace_id": run.trace_id}
        yield frame("message", to_json(failure)) + frame(CLOSE, b"done")

"""/v1/responses."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from oxygraph.errors import Conflict
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.threads.multitask import delete_turn
from oxygraph.runtime.threads.retention import delete_conversation
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.hooks import screen_for_sdk
from oxygraph.server.openai_api.asking import REPLIES
from oxygraph.server.openai_api.responses.following import ended, note_sequel, why_incomplete
from oxygraph.server.openai_api.responses.schemas import ResponseRequest
from oxygraph.server.openai_api.responses.shapes import answer_texts, begun, shape_of
from oxygraph.server.openai_api.responses.starting import Start, find_stored
from oxygraph.server.openai_api.responses.stored import StoredResponse
from oxygraph.server.openai_api.responses.stream import ResponseStream, error_frame
from oxygraph.server.openai_api.schemas import DO_NOT_RETRY
from oxygraph.server.responses import STREAMS, EventStream, JsonReply
from oxygraph.server.stopping import ServerStopping
from oxygraph.server.turns import abandon, trace_header

router = APIRouter(prefix="/responses")


async def _own_response(
    response_id: str, request: Request, manager: Manager, owner: Owner
) -> StoredResponse:
    response = await find_stored(manager, response_id, owner)
    await screen_for_sdk(request, {"query": "", "trace_id": response.run.trace_id})
    return response


OwnResponse = Annotated[StoredResponse, Depends(_own_response)]


@router.post("", responses=REPLIES)
async def create_response(
    body: ResponseRequest, request: Request, manager: Manager, owner: Owner
) -> Response:
    """Asks an agent, or answers what one has asked."""
    try:
        response = await Start(body, request, manager, owner).response()
    except Conflict as error:
        raise HTTPException(409, str(error), DO_NOT_RETRY) from None
    if body.stream:
        return _streamed(manager, response, is_cancelled_by_closing=not body.background)
    if body.background:
        return _begun(response)
    reply = await _awaited(manager, response)
    if refusal := why_incomplete(response):
        raise refusal
    return reply


@router.get("/{response_id}", responses=STREAMS)
async def get_response(
    response: OwnResponse, manager: Manager, stream: bool = False, starting_after: int = -1
) -> Response:
    """Returns a response as it stands, or streams its events after one that the client has."""
    if stream:
        return _streamed(manager, response, starting_after)
    return await _as_it_stands(manager, response)


@router.post("/{response_id}/cancel")
async def cancel_response(response: OwnResponse, manager: Manager) -> Response:
    """Stops a turn that runs, waits or asks. A response that has ended stays as it is."""
    if not response.successor:
        await manager.cancel_trace(response.run.trace_id)
    return await _as_it_stands(manager, await StoredResponse.find(manager, response.id, None))


@router.delete("/{response_id}")
async def delete_response(response: OwnResponse, manager: Manager) -> Response:
    """Deletes a response's turn, and with the last turn its conversation, unless that has an id."""
    run = response.run
    runs = await manager.storage.runs.all_of_thread(run.thread_id)
    is_last = all(other.trace_id == run.trace_id for other in runs)
    if is_last and not response.note["settings"].get("conversation"):
        await delete_conversation(manager, run.thread_id)
    else:
        await manager.cancel_trace(run.trace_id)
        await delete_turn(manager, run)
    return JsonReply({"id": response.id, "object": "response", "deleted": True})


async def _awaited(manager: RunManager, response: StoredResponse) -> Response:
    await ended(manager, response)
    shape = shape_of(manager.registry, response)
    await note_sequel(manager, response, *answer_texts(response, shape))
    return JsonReply(shape, headers=trace_header(response.run))


async def _as_it_stands(manager: RunManager, response: StoredResponse) -> Response:
    return _begun(response) if response.is_in_progress else await _awaited(manager, response)


def _begun(response: StoredResponse) -> Response:
    return JsonReply(begun(response), headers=trace_header(response.run))


def _streamed(
    manager: RunManager,
    response: StoredResponse,
    after: int = -1,
    *,
    is_cancelled_by_closing: bool = False,
) -> Response:
    async def stop() -> None:
        await abandon(manager, response.run)
        await note_sequel(manager, response)

    return EventStream(
        ResponseStream(manager, response).frames(after),
        farewell=error_frame(503, f"{ServerStopping()} Retrieve {response.id!r} later."),
        headers=trace_header(response.run),
        on_disconnect=stop if is_cancelled_by_closing else None,
    )

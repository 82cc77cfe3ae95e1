"""Events for the turns that wait for them."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from oxygraph.errors import InvalidRequest
from oxygraph.runtime.runs.waking import send_event
from oxygraph.schemas import WebResponse
from oxygraph.server.chat_api.chat import OfTrace
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.hooks import screen
from oxygraph.server.payloads import payload_route, read_payload, validated
from oxygraph.server.responses import envelope
from oxygraph.server.security.boundary import admit

router = APIRouter(tags=["Chat"])


class NewEvent(OfTrace):
    """An event for a turn's `request.wait_for`."""

    name: str = Field(examples=["paid"])
    data: Any = Field(default=None, description="What wait_for returns.")
    id: str | None = Field(default=None, description="Events of one name and id count as one.")


@payload_route(router, "/events", NewEvent, by_get=False, response_model=WebResponse)
async def post_event(request: Request, manager: Manager, owner: Owner) -> Response:
    """Stores an event, and answers at once. `data.is_new` is false if its id was sent before."""
    payload = await read_payload(request)
    for name in payload.keys() - NewEvent.model_fields.keys():  # before the hooks add theirs
        raise InvalidRequest(f"An event has no field {name[:80]!r}. Put what it carries in data.")
    admit(request, validated(NewEvent, payload))
    event = validated(NewEvent, await screen(request, {"query": ""} | payload))
    is_new = await send_event(manager, event.trace_id, event.name, event.data, event.id, owner)
    return envelope({"is_new": is_new})

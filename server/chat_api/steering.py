"""The route by which a user speaks to a turn that is under way."""

from fastapi import APIRouter, Request, Response
from pydantic import ConfigDict, Field

from oxygraph.runtime.runs import steering
from oxygraph.schemas import WebResponse
from oxygraph.server.chat_api.chat import OfTrace
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.hooks import screen
from oxygraph.server.payloads import payload_route, read_payload, validated
from oxygraph.server.responses import envelope
from oxygraph.server.security.boundary import admit

router = APIRouter(tags=["Chat"])


class Steering(OfTrace):
    """A message for a turn."""

    model_config = ConfigDict(extra="forbid")

    query: str = Field(min_length=1, examples=["Only 2025, please."])
    message_id: str | None = Field(default=None, min_length=1, max_length=200)
    """The client's own name for it. A message that is sent again under that name arrives once."""


@payload_route(router, "/steer", Steering, by_get=False, response_model=WebResponse)
async def steer(request: Request, manager: Manager, owner: Owner) -> Response:
    """Adds a message to a turn, or starts the next. `data.current_trace_id` says which has it."""
    admit(request, asked := validated(Steering, await read_payload(request)))
    payload = await screen(request, asked.model_dump())
    text, shared_data = payload.get("query"), payload["shared_data"]
    run = await steering.steer(manager, asked.trace_id, text, owner, shared_data, asked.message_id)
    return envelope({"current_trace_id": run.trace_id, "group_id": run.thread_id})

"""An approver's inbox. It shows what a decision needs, and nothing else of the conversation."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from oxygraph.nodes.tools.approval import approvers_of
from oxygraph.nodes.waits import EXPIRES
from oxygraph.runtime.runs.approvals import INBOX_PAGE, approval_id, waiting_for
from oxygraph.runtime.runs.decisions import outcome_of_decision
from oxygraph.runtime.runs.replies import decide
from oxygraph.runtime.runs.trace import timestamp
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.hooks import screen_for_sdk
from oxygraph.server.payloads import payload_route, read_payload, validated
from oxygraph.server.responses import JsonReply
from oxygraph.server.security.boundary import admit
from oxygraph.storage.runs import RunRecord

router = APIRouter(tags=["Approvals"])

_SECONDS_TO_WAIT_FOR_THE_RUN = 5


class Approval(BaseModel):
    """A call that waits for the caller's decision."""

    id: str
    trace_id: str
    agent: str = Field(description="The agent that the turn was sent to.")
    user: str = Field(description="Whose turn it is.")
    created: str
    expires: str | None = Field(default=None, description="When it is rejected, if ever.")
    approvers: list[str] = Field(description="Empty if it is the user's own to decide.")
    action_requests: list[dict[str, Any]] = Field(description="Each call's name and args.")
    review_configs: list[dict[str, Any]]


class Inbox(BaseModel):
    """The approvals that wait for the caller."""

    data: list[Approval]
    has_more: bool = Field(description="Whether more wait than this page holds.")


class Decisions(BaseModel):
    """The answer to an approval."""

    decisions: list[Any] = Field(examples=[[{"type": "approve"}]])


class Decided(BaseModel):
    """Where the turn and the call stand after a decision."""

    id: str
    trace_id: str
    state: str = Field(description="The turn's state. RUNNING if it takes more than 5 seconds.")
    fate: str | None = Field(
        description="The call's own state, or `unknown`, `undone` or `undo_failed`. "
        "Null for a call that a remote agent or your own graph makes."
    )


@router.get("/approvals", response_model=Inbox)
async def list_approvals(
    manager: Manager,
    owner: Owner,
    limit: Annotated[int, Query(ge=1, le=1000)] = INBOX_PAGE,
    offset: Annotated[int, Query(ge=0)] = 0,
) -> Response:
    """One page of what waits for this caller's decision, oldest first."""
    waiting = await waiting_for(manager.storage, owner or "", offset + limit + 1)
    page = [_view(run, question) for run, question in waiting[offset : offset + limit]]
    return JsonReply({"data": page, "has_more": len(waiting) > offset + limit})


@payload_route(router, "/approvals/{id}", Decisions, by_get=False, response_model=Decided)
async def decide_approval(id: str, request: Request, manager: Manager, owner: Owner) -> Response:
    """Decides one approval. The turn goes on as its owner, without this request's headers."""
    payload = {"query": ""} | await read_payload(request) | {"approval_id": id}
    given = validated(Decisions, await screen_for_sdk(request, payload))
    admit(request, given)
    run = await decide(manager, id, {"decisions": given.decisions}, owner or "")
    with suppress(TimeoutError):
        await asyncio.wait_for(manager.wait(run), _SECONDS_TO_WAIT_FOR_THE_RUN)
    outcome = await outcome_of_decision(manager.storage, run.trace_id, id, owner or "")
    return JsonReply({"id": id, "trace_id": run.trace_id} | outcome)


def _view(run: RunRecord, question: dict[str, Any]) -> dict[str, object]:
    value = question["value"]
    return {
        "id": approval_id(run, question["id"]),
        "trace_id": run.trace_id,
        "agent": run.spec["callee"],
        "user": run.owner,
        "created": timestamp(run.updated),
        "approvers": approvers_of(value),
        "action_requests": value["action_requests"],
        "review_configs": value["review_configs"],
    } | ({EXPIRES: value[EXPIRES]} if EXPIRES in value else {})

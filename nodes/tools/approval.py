"""Pauses a tool call until a person decides, in the shapes of LangChain's human-in-the-loop."""

from typing import Annotated, Any, Literal

from langgraph.types import interrupt
from pydantic import BaseModel, Field, ValidationError

from oxygraph.codec import plain
from oxygraph.errors import InvalidRequest, describe
from oxygraph.nodes.oxy import Handler
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState


class _Approve(BaseModel):
    type: Literal["approve"]


class _Action(BaseModel):
    name: str | None = None
    args: dict[str, Any]


class _Edit(BaseModel):
    type: Literal["edit"]
    edited_action: _Action


class _Reject(BaseModel):
    type: Literal["reject"]
    message: str | None = None


class _Answer(BaseModel):
    decisions: tuple[Annotated[_Approve | _Edit | _Reject, Field(discriminator="type")]]


def is_approval(question: Any) -> bool:
    return isinstance(question, dict) and {"action_requests", "review_configs"} <= question.keys()


def read_decision(answer: Any, tool_name: str) -> _Approve | _Edit | _Reject:
    try:
        (decision,) = _Answer.model_validate(answer).decisions
    except ValidationError as error:
        raise InvalidRequest(
            'An approval is answered with {"decisions": [{"type": "approve"}]}, or with the type '
            f'"reject", or "edit" and an "edited_action". Here: {describe(error)}'
        ) from None
    if isinstance(decision, _Edit) and decision.edited_action.name not in (None, tool_name):
        raise InvalidRequest(f"An edit may change the arguments of {tool_name!r}, not the tool.")
    return decision


async def require_approval(request: OxyRequest, call_next: Handler) -> OxyResponse:
    name = request.callee
    answer = interrupt(
        {
            "action_requests": [{"name": name, "args": plain(request.arguments)}],
            "review_configs": [
                {"action_name": name, "allowed_decisions": ["approve", "edit", "reject"]}
            ],
        }
    )
    decision = read_decision(answer, name)
    if isinstance(decision, _Reject):
        reason = f": {decision.message}" if decision.message else "."
        return OxyResponse(state=OxyState.SKIPPED, output=f"A person rejected this call{reason}")
    if isinstance(decision, _Edit):
        request.arguments = decision.edited_action.args
        request.frame.record_input(request.arguments)
    return await call_next(request)

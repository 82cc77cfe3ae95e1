"""Pauses a tool call until a person decides, in the shapes of LangChain's human-in-the-loop."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from oxygraph import prompts
from oxygraph.errors import InvalidRequest, OutcomeUnknown, describe
from oxygraph.nodes.attachments import COPIES_FOLDER
from oxygraph.nodes.calls.approvals import NOT_IN_TIME, Decision
from oxygraph.nodes.observing.reporting import send_tool_call
from oxygraph.nodes.waits import EXPIRES, moment_after
from oxygraph.prompts import UNKNOWN_OUTCOME
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.support.codec import is_same_json, plain, to_json, to_text

EDITED_CALL = "edited_call"  # in a response's `extra`: {"arguments": what ran, "by": who decided}

_WAS_STARTED = (
    "This call has been started before, and its outcome is unknown: it may have taken effect. "
    "Approve only if it should run again."
)
_IS_A_COPY = (
    "This conversation is a copy. The call was approved in the original, where it may also run. "
    "Approve only if it should run here too."
)

Check = Callable[[dict[str, Any]], dict[str, Any]]


class _Approve(BaseModel, defer_build=True):
    type: Literal["approve"]


class _Action(BaseModel, defer_build=True):
    name: str | None = None
    args: dict[str, Any]


class _Edit(BaseModel, defer_build=True):
    type: Literal["edit"]
    edited_action: _Action


class _Reject(BaseModel, defer_build=True):
    type: Literal["reject"]
    message: str | None = None


class _Respond(BaseModel, defer_build=True):  # only the question of a user's graph may allow it
    type: Literal["respond"]
    message: str


_Decision = _Approve | _Edit | _Reject | _Respond
_OFFERED = ("approve", "edit", "reject")


class _Answer(BaseModel, defer_build=True):
    decisions: list[Annotated[_Decision, Field(discriminator="type")]]


def is_approval(question: object) -> bool:
    """Returns whether an interrupt's value asks for an approval."""
    return isinstance(question, dict) and {"action_requests", "review_configs"} <= question.keys()


def approvers_of(question: Any) -> list[str]:
    """Returns who may decide a question. An empty list means the turn's own user."""
    named = question.get("approvers") if is_approval(question) else None
    return [str(name) for name in named] if isinstance(named, list) else []


def read_decisions(answer: object, question: Mapping[str, Any]) -> list[_Decision]:
    """Validates the answer to an approval, and returns its decision for each action."""
    try:
        decisions = _Answer.model_validate(answer).decisions
    except ValidationError as error:
        raise InvalidRequest(
            'An approval is answered with {"decisions": [{"type": "approve"}]}, or with the type '
            f'"reject", or "edit" and an "edited_action". Here: {describe(error)}'
        ) from None
    names = [action["name"] for action in question["action_requests"]]
    if len(decisions) != len(names):
        raise InvalidRequest(
            f"An approval is answered with one decision for each of its actions, in their order: "
            f"{', '.join(names)}. Here there are {len(decisions)}."
        )
    offered = {c.get("action_name"): c.get("allowed_decisions") for c in question["review_configs"]}
    for name, decision in zip(names, decisions, strict=True):
        if decision.type not in (allowed := offered.get(name) or _OFFERED):
            raise InvalidRequest(
                f"The approval of {name!r} allows {' or '.join(allowed)}, not {decision.type}."
            )
        if isinstance(decision, _Edit) and decision.edited_action.name not in (None, name):
            raise InvalidRequest(f"An edit may change the arguments of {name!r}, not the tool.")
    return decisions


def edit_note(extra: Mapping[str, Any]) -> str:
    """Returns the line that precedes a result if a person edited its call, or else ""."""
    if not (edit := extra.get(EDITED_CALL)):
        return ""
    who = f"A person ({edit['by']})" if edit["by"] else "A person"
    return prompts.EDITED_CALL.format(who=who, arguments=to_text(edit["arguments"])) + "\n"


@dataclass(slots=True)
class Review:
    """Puts one call of a tool before a person, and applies the decision to the request."""

    request: OxyRequest
    approvers: list[str]
    check: Check  # validates arguments that a person has edited
    filled: Mapping[str, object]  # the system's own arguments, which no edit changes
    timeout: float | None = None  # how many seconds a person has to decide

    def rejection(self, needs_approval: bool) -> OxyResponse | None:
        """Returns the response of a rejected call, or None once the approved arguments are set.

        A call that has begun before, or is a copy of an approved call, is put up again.
        """
        approvals = self.request.frame.approvals
        rejection = self._apply(approvals.ask(self._question())) if needs_approval else None
        if not rejection and approvals.was_asked_to_renew:
            rejection = self._apply(approvals.last_renewal())
        if not rejection and approvals.needs_renewal:
            rejection = self._apply(approvals.ask_to_renew(self._question(_IS_A_COPY)))
        return rejection

    def _question(self, description: str = "") -> dict[str, Any]:
        name = self.request.callee
        description = _WAS_STARTED if self.request.frame.approvals.was_started else description
        action = {"name": name, "args": plain(self.request.arguments)}
        question: dict[str, Any] = {
            "action_requests": [action | ({"description": description} if description else {})],
            "review_configs": [{"action_name": name, "allowed_decisions": [*_OFFERED]}],
        } | ({"approvers": self.approvers} if self.approvers else {})
        if self.timeout:
            question[EXPIRES] = moment_after(self.timeout, "approval_timeout")
        return question

    def _apply(self, decided: Decision) -> OxyResponse | None:
        request, call = self.request, self.request.frame
        (decision,) = read_decisions(decided.answer, decided.question)
        if decided.has_expired:
            return _expiry(call.approvals.was_started)
        if isinstance(decision, _Reject):
            return _rejection(decision.message, call.approvals.was_started)
        shown = decided.question["action_requests"][0]["args"]
        is_edited = False
        if isinstance(decision, _Edit):
            edited = {k: v for k, v in decision.edited_action.args.items() if k not in self.filled}
            request.arguments = self.check(edited | dict(self.filled))
            if is_edited := not is_same_json(request.arguments, shown):
                call.recorder.remarks[EDITED_CALL] = {"arguments": plain(edited), "by": decided.by}
        elif shown != plain(request.arguments):  # a hook or a deploy has changed them since
            # An argument that still reads as it was shown keeps its Python type.
            same = {k: v for k, v in request.arguments.items() if _reads_as(v, shown.get(k, ...))}
            request.arguments = shown | same
        else:
            return None
        call.recorder.record_input(request)
        if call.oxy.is_send_tool_call:  # listeners have only the arguments that will not run
            send_tool_call(request, is_edited=is_edited)
        return None


def _rejection(message: str | None, was_started: bool) -> OxyResponse:
    reason = f": {message}" if message else "."
    if not was_started:
        return OxyResponse(state=OxyState.SKIPPED, output=f"A person rejected this call{reason}")
    output = f"This call was cut off. {UNKNOWN_OUTCOME} A person chose not to run it again{reason}"
    return OxyResponse(state=OxyState.SKIPPED, output=output, extra=dict(OutcomeUnknown.extra))


def _expiry(was_started: bool) -> OxyResponse:
    output, extra = NOT_IN_TIME, {"expired": True}
    if was_started:
        output = f"This call was cut off. {UNKNOWN_OUTCOME} Nobody chose in time to run it again."
    unknown = OutcomeUnknown.extra if was_started else {}
    return OxyResponse(state=OxyState.SKIPPED, output=output, extra={**extra, **unknown})


def _reads_as(value: object, shown: object) -> bool:
    """Returns whether a value equals what was shown for approval.

    The folder of an attachment's copy is ignored, because it may differ between machines.
    """
    one, other = (COPIES_FOLDER.sub("", to_json(each).decode()) for each in (value, shown))
    return shown is not ... and one == other

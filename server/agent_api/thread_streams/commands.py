"""Commands that start a run or answer its interrupts. Both become ordinary requests for a run."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter
from pydantic import Field

from oxygraph.errors import Blocked, Conflict, Forbidden, InvalidRequest, NotFound
from oxygraph.server.agent_api.fields import PathId, Payload
from oxygraph.server.agent_api.launch import Launch, Launcher
from oxygraph.server.agent_api.outcome import own_notes
from oxygraph.server.agent_api.run_request import NewRun
from oxygraph.server.agent_api.snapshots import find_thread
from oxygraph.server.agent_api.thread_streams.following import microseconds
from oxygraph.server.dependencies import Owner
from oxygraph.server.payloads import validated
from oxygraph.server.responses import JsonReply
from oxygraph.storage.runs import RunRecord

router = APIRouter(tags=["LangGraph: thread streams"])

_MODES = ["values", "updates", "messages-tuple", "tools", "custom"]


class Command(Payload):
    """One command of the thread-centric protocol."""

    id: int = Field(ge=0, lt=2**53)
    method: str = Field(max_length=100, examples=["run.start", "input.respond"])
    params: dict[str, Any] = {}


class Answer(Payload):
    """The answer to one interrupt."""

    interrupt_id: str
    response: Any = None
    namespace: list[str] = Field(
        default=[], description="Not needed, since an interrupt's id is unique"
    )


class Answers(Payload):
    """The parameters of `input.respond`, but for those that any run has."""

    responses: list[Answer] = Field(min_length=1)


class NoSuchInterrupt(InvalidRequest):
    """An answer is for a question that does not wait."""


_CODES: dict[type[Exception], str] = {
    NoSuchInterrupt: "no_such_interrupt",
    Forbidden: "permission_denied",
    **dict.fromkeys((InvalidRequest, NotFound, Conflict, Blocked), "invalid_argument"),
}


@router.post("/threads/{thread_id}/commands", response_model=dict[str, Any])
async def run_command(
    thread_id: PathId, command: Command, launcher: Launch, owner: Owner
) -> JsonReply:
    """Starts a run, or answers its interrupts.

    A command that is refused gets the status 200 too, with the type `error`.
    """
    try:
        if command.method == "run.start":
            fields = _start_fields(command.params)
        elif command.method == "input.respond":
            fields = await _answer_fields(command.params, launcher, thread_id, owner)
        else:
            known = "The commands are run.start and input.respond."
            return _refusal(command, "unknown_command", f"There is no {command.method!r}. {known}")
        run = await _start(launcher, thread_id, fields)
    except tuple(_CODES) as error:
        code = next(code for kind, code in _CODES.items() if isinstance(error, kind))
        return _refusal(command, code, str(error))
    # The run's events have higher numbers, by which a client tells them from a replay.
    meta = {"applied_through_seq": microseconds(run.created) - 1}
    result = {"run_id": run.run_id}
    return JsonReply({"type": "success", "id": command.id, "result": result, "meta": meta})


def _start_fields(params: Mapping[str, object]) -> dict[str, object]:
    """Returns a run's fields for `run.start`. The JavaScript SDK sends the strategy twice."""
    fields = {key: value for key, value in params.items() if key != "multitaskStrategy"}
    return {"if_not_exists": "create", **fields}


async def _answer_fields(
    params: Mapping[str, object], launcher: Launcher, thread_id: str, owner: str | None
) -> dict[str, object]:
    fields = dict(params)
    one = {key: fields.pop(key) for key in params.keys() & Answer.model_fields.keys()}
    given = validated(Answers, {"responses": [one] if one else fields.pop("responses", [])})
    answers = {answer.interrupt_id: answer.response for answer in given.responses}
    await find_thread(thread_id, launcher.manager, owner)
    last = await launcher.manager.storage.runs.last_changed(thread_id)
    waiting = [asked["id"] for asked in last.interrupts] if last else []
    if not last or not answers.keys() <= set(waiting):
        raise NoSuchInterrupt(
            f"That interrupt is unknown or answered. Waiting: {', '.join(waiting) or 'none'}."
        )
    changes = {key: fields.pop(key) for key in params.keys() & {"update", "goto"}}
    assistant_id = own_notes(last).get("assistant_id") or last.spec["callee"]
    return fields | {"assistant_id": assistant_id, "command": {"resume": answers, **changes}}


async def _start(launcher: Launcher, thread_id: str, fields: dict[str, Any]) -> RunRecord:
    body = validated(NewRun, fields | {"stream_mode": _MODES, "stream_subgraphs": True})
    plan = await launcher.plan(body, thread_id)
    assert plan.spec.graph
    plan.spec.graph.stream_modes += ["checkpoints", "tasks"]
    plan.spec.graph.omits_state = True
    return await launcher.start(plan)


def _refusal(command: Command, code: str, message: str) -> JsonReply:
    return JsonReply({"type": "error", "id": command.id, "error": code, "message": message})

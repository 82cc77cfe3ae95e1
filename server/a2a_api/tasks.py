"""Traces as A2A tasks: a task's id is the trace's, and its context is the conversation."""

from collections.abc import AsyncGenerator, Sequence
from datetime import UTC, datetime
from typing import Any

import orjson
from a2a import types
from a2a.server.events import Event
from a2a.utils.errors import InvalidParamsError

from oxygraph.nodes.files.delivery import UNDELIVERED
from oxygraph.nodes.remote.a2a_parts import data_in, from_parts, to_parts
from oxygraph.nodes.tools.approval import is_approval
from oxygraph.nodes.waits import only_waits, questions_among, still_waiting
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.request import output_text
from oxygraph.server.questions import decisions_in, question_in_words
from oxygraph.server.turns import left_out_in_words
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.uploads import read_delivered

STATES = {
    OxyState.CREATED: types.TaskState.TASK_STATE_SUBMITTED,
    OxyState.RUNNING: types.TaskState.TASK_STATE_WORKING,
    OxyState.COMPLETED: types.TaskState.TASK_STATE_COMPLETED,
    OxyState.FAILED: types.TaskState.TASK_STATE_FAILED,
    OxyState.PAUSED: types.TaskState.TASK_STATE_INPUT_REQUIRED,
    OxyState.SKIPPED: types.TaskState.TASK_STATE_REJECTED,
    OxyState.CANCELED: types.TaskState.TASK_STATE_CANCELED,
}


def task_of(run: RunRecord, result: OxyResponse | None) -> types.Task:
    """Describes a run as an A2A task. Without a result, the task has not ended."""
    task = types.Task(id=run.trace_id, context_id=run.thread_id)
    query = run.spec["arguments"].get("query", "")
    task.history.append(_message(run, "query", types.Role.ROLE_USER, to_parts(query)))
    state = result.state if result else run.state if run.is_active else OxyState.RUNNING
    task.status.state = STATES[state]
    task.status.timestamp.FromDatetime(datetime.fromtimestamp(run.updated, UTC))
    if result and state is OxyState.COMPLETED:
        task.artifacts.append(_answer(to_parts(result.output)))
        if left_out := left_out_in_words(result):
            parts = to_parts(left_out) + to_parts({UNDELIVERED: result.extra[UNDELIVERED]})
            task.status.message.CopyFrom(_message(run, "status", types.Role.ROLE_AGENT, parts))
    elif result:
        parts = to_parts(output_text(result.output))
        if state is OxyState.PAUSED and only_waits(result.extra["interrupts"]):
            task.status.state = STATES[OxyState.RUNNING]  # it needs no input
            parts = to_parts(still_waiting(run.trace_id, result.extra["interrupts"]))
        elif state is OxyState.PAUSED:
            asked = questions_among(result.extra["interrupts"])
            words = "\n".join(question_in_words(question["value"]) for question in asked)
            parts = to_parts(words) + to_parts({"interrupts": asked})
        task.status.message.CopyFrom(_message(run, "status", types.Role.ROLE_AGENT, parts))
    return task


async def task_with_files(
    manager: RunManager, run: RunRecord, result: OxyResponse | None
) -> types.Task:
    """`task_of`, with an artifact after the answer for each file that the turn has delivered."""
    task = task_of(run, result)
    if result:
        async for file, data in read_delivered(manager.storage.database, run, result):
            name = file.described()["file_name"]
            part = types.Part(raw=data, filename=name, media_type=file.mime_type)
            task.artifacts.add(artifact_id=file.name, name=name, parts=[part])
    return task


async def task_events(manager: RunManager, run: RunRecord) -> AsyncGenerator[Event]:
    """The task, its agent's text as it is written, and then the state in which it stops."""
    ids: dict[str, Any] = {"task_id": run.trace_id, "context_id": run.thread_id}
    yield task_of(run, None)
    writer, written = None, list[str]()
    async for event in manager.events(run):
        match event.name == "message" and orjson.loads(event.data):
            case {"type": "stream", "content": {"delta": str(delta), "agent": agent} as content}:
                if agent != run.spec["callee"]:
                    continue
                # What an earlier model call wrote led up to a tool call, and is replaced.
                goes_on = bool(written) and writer == content.get("node_id")
                writer, written = content.get("node_id"), written if goes_on else []
                written.append(delta)
                chunk = _answer(to_parts(delta))
                yield types.TaskArtifactUpdateEvent(artifact=chunk, append=goes_on, **ids)
            case {"type": "stream_end", "content": {"discarded": True, "node_id": node_id}}:
                if node_id == writer:  # its next text replaces what it has taken back
                    written = []
    result = await manager.wait(run)
    task = await task_with_files(manager, await manager.storage.runs.get(run.run_id) or run, result)
    for index, artifact in enumerate(task.artifacts):
        is_written = index == 0 and bool(written) and "".join(written) == result.output
        rest = _answer(to_parts("")) if is_written else artifact
        yield types.TaskArtifactUpdateEvent(
            artifact=rest, append=is_written, last_chunk=True, **ids
        )
    yield types.TaskStatusUpdateEvent(status=task.status, **ids)


def still_working(run: RunRecord, note: str) -> Event:
    """A status update which says that the task has not ended."""
    message = _message(run, "note", types.Role.ROLE_AGENT, to_parts(note))
    status = types.TaskStatus(state=STATES[OxyState.RUNNING], message=message)
    return types.TaskStatusUpdateEvent(
        task_id=run.trace_id, context_id=run.thread_id, status=status
    )


def answers_in(parts: Sequence[types.Part], interrupts: list[dict[str, Any]]) -> dict[str, object]:
    """Returns the answers in a message, by interrupt id.

    They are in a data part `{"answers": {id: answer}}`. If only one question waits, the whole
    message can be its answer.
    """
    if isinstance(answers := data_in(parts, "answers"), dict):
        return answers
    if len(interrupts) != 1:
        waiting = ", ".join(question["id"] for question in interrupts)
        raise InvalidParamsError(
            f'Send a data part {{"answers": {{id: answer}}}}. These ids are waiting: {waiting}.'
        )
    question, answer = interrupts[0], from_parts(parts)
    if is_approval(question["value"]) and isinstance(answer, str):
        answer = decisions_in(answer, question["value"])
        if answer is None:
            raise InvalidParamsError('This task waits for an approval. Say "approve" or "reject".')
    return {question["id"]: answer}


def _answer(parts: list[types.Part]) -> types.Artifact:
    return types.Artifact(artifact_id="answer", name="answer", parts=parts)


def _message(run: RunRecord, kind: str, role: types.Role, parts: list[types.Part]) -> types.Message:
    return types.Message(
        message_id=f"{run.trace_id if kind == 'query' else run.run_id}-{kind}",
        task_id=run.trace_id,
        context_id=run.thread_id,
        role=role,
        parts=parts,
    )

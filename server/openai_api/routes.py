"""/v1/models and /v1/chat/completions."""

from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from oxygraph.errors import OxyGraphError
from oxygraph.nodes.calls.headers import without_headers
from oxygraph.runtime.runs.graph_runs import graph_spec, start_graph_run
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.spec import ChatPayload, GraphCall, new_id
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.request import output_text
from oxygraph.server.dependencies import Manager, Mas, Owner
from oxygraph.server.errors import Problem, failure_status, openai_error, status_of
from oxygraph.server.hooks import screen_for_sdk
from oxygraph.server.openai_api.answer_text import AnswerText
from oxygraph.server.openai_api.continuing import Sequel
from oxygraph.server.openai_api.files import file_fields
from oxygraph.server.openai_api.files import router as files_router
from oxygraph.server.openai_api.schemas import CompletionRequest
from oxygraph.server.responses import STREAMS, EventStream, JsonReply, frame
from oxygraph.server.security.boundary import admit, agents_for, as_history
from oxygraph.server.turns import abandon, how_to_rejoin, trace_header, why_unanswered
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import to_json

router = APIRouter(prefix="/v1", tags=["OpenAI"])
router.include_router(files_router)

# The SDKs send a request again after a 409 or a 5xx, which would run its tools again.
_DO_NOT_RETRY = {"X-Should-Retry": "false"}
_DONE = frame(None, b"[DONE]")
_REPLIES: dict[int | str, dict[str, Any]] = {
    200: STREAMS[200] | {"description": "A completion, or its chunks if `stream` is true"},
    502: {"model": Problem, "description": "The run failed."},
}


@router.get("/models")
async def list_models(mas: Mas, manager: Manager, owner: Owner) -> dict[str, Any]:
    """The agents, the master first."""
    names = sorted(
        agents_for(manager, owner), key=lambda name: name != manager.registry.master_name
    )
    return {"object": "list", "data": [_model(name, mas.name) for name in names]}


@router.get("/models/{model:path}")
async def get_model(model: str, mas: Mas, manager: Manager) -> dict[str, Any]:
    """Returns one agent, described as a model."""
    return _model(manager.registry.agent(model).name, mas.name)


def _model(name: str, owner: str) -> dict[str, Any]:
    return {"id": name, "object": "model", "created": 0, "owned_by": owner}


@router.post("/chat/completions", responses=_REPLIES)
async def create_completion(
    body: CompletionRequest, request: Request, manager: Manager, owner: Owner
) -> Response:
    """Asks an agent. The messages before the last one are its short memory."""
    run, sequel = await _start(body, request, manager, owner)

    async def stop() -> None:
        await abandon(manager, run)
        await sequel.note(run, None)

    if body.stream:
        with_usage = bool(body.stream_options and body.stream_options.include_usage)
        return EventStream(
            _chunks(request, manager, run, sequel, with_usage),
            farewell=_data(openai_error(503, how_to_rejoin(run))) + _DONE,
            headers=trace_header(run),
            # Closing the stream is these clients' Stop button, and they cannot rejoin it.
            on_disconnect=stop,
        )
    response = await _answer(manager, run, sequel)
    message = {"role": "assistant", "content": output_text(response.output)}
    await sequel.note(run, message["content"])
    choice = {
        "index": 0,
        "message": message | file_fields(request, response),
        "finish_reason": "stop",
    }
    completion = _heading(run, "chat.completion") | {"choices": [choice], "usage": _usage(response)}
    return JsonReply(completion, headers=trace_header(run))


async def _start(
    body: CompletionRequest, request: Request, manager: RunManager, owner: str | None
) -> tuple[RunRecord, Sequel]:
    """Starts the run for a request, which the hooks see as a chat payload."""
    *history, last = (message.for_agent() for message in body.messages)
    payload = {"query": last["content"], "callee": body.model, "current_trace_id": new_id()}
    if body.llm_params:
        payload["llm_params"] = body.llm_params
    admit(request, ChatPayload.read(payload))
    chat = ChatPayload.read(await screen_for_sdk(request, payload))
    arguments = chat.arguments
    agent = manager.registry.agent(chat.callee).name
    person = [owner, body.user, without_headers(chat.shared_data), chat.group_data]
    sequel = await Sequel.find(manager.storage, [agent, *person], [*history, last])
    # By its id, a system message replaces the one that the conversation has in its place.
    messages = [
        message | {"id": f"system-{index}"} if message["role"] == "system" else message
        for index, message in enumerate([*history, last | {"content": arguments.pop("query", "")}])
        if index >= sequel.known or message["role"] == "system"
    ]
    given = {"messages": messages, "arguments": arguments}
    call = GraphCall(given | {"shared_data": chat.shared_data, "group_data": chat.group_data})
    if (earlier := sequel.earlier) and not earlier.is_active:
        call.checkpoint_id = earlier.checkpoint_id
    spec = graph_spec(agent, call)
    assert spec.graph and spec.graph.input
    spec.graph.input["messages"] = as_history(request, spec.graph.input["messages"])
    thread_id, trace_id = earlier.thread_id if earlier else "", chat.current_trace_id
    return await start_graph_run(manager, spec, thread_id, owner=owner, trace_id=trace_id), sequel


async def _answer(manager: RunManager, run: RunRecord, sequel: Sequel) -> OxyResponse:
    headers = trace_header(run) | _DO_NOT_RETRY
    try:
        response = await manager.wait(run)
    except OxyGraphError as error:
        raise HTTPException(status_of(error), str(error), headers) from None
    if (reason := why_unanswered(run, response)) is not None:
        await sequel.note(run, None)
        status, more = failure_status(response) if response.state is OxyState.FAILED else (409, {})
        raise HTTPException(status, reason, headers | more)
    return response


async def _chunks(
    request: Request, manager: RunManager, run: RunRecord, sequel: Sequel, with_usage: bool
) -> AsyncIterator[bytes]:
    heading = _heading(run, "chat.completion.chunk")

    sent: list[str] = []

    def chunk(delta: dict[str, Any], finish_reason: str | None = None) -> bytes:
        sent.append(delta.get("content", ""))
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        return _data(heading | {"choices": [choice]})

    text = AnswerText(manager.registry.agent(run.spec["callee"]), run.trace_id)
    yield chunk({"role": "assistant", "content": ""})
    try:
        async for event in manager.events(run):
            if delta := text.delta(event):
                yield chunk({"content": delta})
        response = await _answer(manager, run, sequel)
    except HTTPException as error:
        yield _data(openai_error(error.status_code, error.detail))
    except OxyGraphError as error:
        yield _data(openai_error(status_of(error), str(error)))
    else:
        if rest := text.rest(response.output):
            yield chunk({"content": rest})
        if files := file_fields(request, response):
            yield chunk(files)
        await sequel.note(run, "".join(sent))
        yield chunk({}, "stop")
        if with_usage:
            yield _data(heading | {"choices": [], "usage": _usage(response)})
    yield _DONE


def _data(value: dict[str, Any]) -> bytes:
    return frame(None, to_json(value))


def _heading(run: RunRecord, kind: str) -> dict[str, object]:
    about = {"id": f"chatcmpl-{run.trace_id}", "object": kind}
    return about | {"created": int(run.created), "model": run.spec["callee"]}


def _usage(response: OxyResponse) -> dict[str, object]:
    """The tokens of all the run's model calls."""
    usage = response.extra.get("usage", {})
    parts = {
        f"{total}_tokens_details": {part: usage[part]}
        for total, part in (("prompt", "cached_tokens"), ("completion", "reasoning_tokens"))
        if part in usage
    }
    return parts | {
        "prompt_tokens": usage.get("input_tokens", 0),
        "completion_tokens": usage.get("output_tokens", 0),
        "total_tokens": usage.get("total_tokens", 0),
    }

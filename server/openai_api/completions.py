"""/v1/chat/completions."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from oxygraph.errors import OxyGraphError
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyResponse
from oxygraph.schemas.request import public_extra
from oxygraph.server.dependencies import Manager
from oxygraph.server.errors import openai_error
from oxygraph.server.openai_api.answer_text import AnswerText
from oxygraph.server.openai_api.asking import (
    REPLIES,
    Asking,
    result_of,
    status_and_message,
    unanswered,
)
from oxygraph.server.openai_api.continuing import Sequel
from oxygraph.server.openai_api.files import citations
from oxygraph.server.openai_api.formats import Wrapper, answer_of, wrapper_for
from oxygraph.server.openai_api.schemas import CompletionRequest
from oxygraph.server.responses import EventStream, JsonReply, frame
from oxygraph.server.turns import abandon, how_to_rejoin, trace_header, why_unanswered
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import to_json

router = APIRouter()

_DONE = frame(None, b"[DONE]")


@router.post("/chat/completions", responses=REPLIES)
async def create_completion(
    body: CompletionRequest, request: Request, manager: Manager
) -> Response:
    """Asks an agent. The messages before the last one are its short memory."""
    asking = await Asking.screened(request, body.model, body.messages, body.llm_params)
    asking.set_efforts(body.efforts)
    wrapper = wrapper_for(asking.agent, body.response_format, "body.response_format")
    sequel = await asking.find_sequel(body.user)
    run = await asking.start(sequel.earlier, sequel.known)
    completion = _Completion(request, manager, run, sequel, wrapper)
    if not body.stream:
        return JsonReply(await completion.whole(), headers=trace_header(run))
    return EventStream(
        completion.chunks(bool(body.stream_options and body.stream_options.include_usage)),
        farewell=_data(openai_error(503, how_to_rejoin(run))) + _DONE,
        headers=trace_header(run),
        # Closing the stream is these clients' Stop button, and they cannot rejoin it.
        on_disconnect=completion.stop,
    )


@dataclass(slots=True)
class _Completion:
    """A run, as the reply to the request that started it."""

    request: Request
    manager: RunManager
    run: RunRecord
    sequel: Sequel
    wrapper: Wrapper

    async def whole(self) -> dict[str, object]:
        result = await self._result()
        answer = answer_of(self.manager.registry, self.run, result, self.wrapper)
        await self.sequel.note(self.run, answer.text)
        message = {"role": "assistant", "content": None}
        message["refusal" if answer.is_refusal else "content"] = answer.text
        choice = {"index": 0, "message": message | self._beside_text(result)}
        choices = [choice | {"finish_reason": "stop"}]
        return self._heading("chat.completion") | {"choices": choices, "usage": _usage(result)}

    async def chunks(self, with_usage: bool) -> AsyncIterator[bytes]:
        heading, run = self._heading("chat.completion.chunk"), self.run
        sent: list[str] = []

        def chunk(delta: dict[str, Any], finish_reason: str | None = None) -> bytes:
            sent.append(delta.get("content", ""))
            choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
            return _data(heading | {"choices": [choice]})

        text = AnswerText(self.manager.registry, run, self.wrapper)
        yield chunk({"role": "assistant", "content": ""})
        try:
            async for event in self.manager.events(run):
                if piece := text.delta(event):
                    yield chunk({"content": piece.appended})
            result = await self._result()
        except (HTTPException, OxyGraphError) as error:
            yield _data(openai_error(*status_and_message(error)))
        else:
            answer = text.answer(result)
            if piece := text.rest(answer.text):
                yield chunk({"refusal" if answer.is_refusal else "content": piece.appended})
            if fields := self._beside_text(result):
                yield chunk(fields)
            await self.sequel.note(run, "".join(sent))
            yield chunk({}, "stop")
            if with_usage:
                yield _data(heading | {"choices": [], "usage": _usage(result)})
        yield _DONE

    async def stop(self) -> None:
        await abandon(self.manager, self.run)
        await self.sequel.note(self.run, None)

    async def _result(self) -> OxyResponse:
        result = await result_of(self.manager, self.run)
        if (reason := why_unanswered(self.run, result)) is not None:
            await self.sequel.note(self.run, None)
            raise unanswered(self.run, result, reason)
        return result

    def _beside_text(self, result: OxyResponse) -> dict[str, object]:
        """The message's fields that say what else happened, such as `files` and `blocked`."""
        return public_extra(result) | citations(self.request, result)

    def _heading(self, kind: str) -> dict[str, object]:
        about = {"id": f"chatcmpl-{self.run.trace_id}", "object": kind}
        return about | {"created": int(self.run.created), "model": self.run.spec["callee"]}


def _data(value: dict[str, Any]) -> bytes:
    return frame(None, to_json(value))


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

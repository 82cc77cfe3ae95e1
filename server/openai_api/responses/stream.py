"""A response as a stream of events. It is derived from its runs, so it can be sent again."""

from collections.abc import AsyncIterator, Iterator

from fastapi import HTTPException

from oxygraph.errors import OxyGraphError
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.server.errors import openai_error
from oxygraph.server.openai_api.answer_text import AnswerText, Piece
from oxygraph.server.openai_api.asking import status_and_message
from oxygraph.server.openai_api.responses.following import each_run, note_sequel, why_incomplete
from oxygraph.server.openai_api.responses.shapes import (
    Json,
    answer_part,
    answer_texts,
    begun,
    message_item,
    shape_of,
    text_part,
)
from oxygraph.server.openai_api.responses.stored import StoredResponse
from oxygraph.server.responses import frame
from oxygraph.support.codec import to_json


def error_frame(status: int, message: str, number: int = 0) -> bytes:
    """Returns an `error` event. The SDKs raise for its `error`, and others read the fields."""
    fields = {"type": "error", "code": str(status), "message": message, "param": None}
    event = fields | openai_error(status, message) | {"sequence_number": number}
    return frame("error", to_json(event))


class ResponseStream:
    """The events of one response.

    Text that turns out not to be the answer, such as words before a tool call, is closed as a
    message of its own. The finished response leaves it out, as one that is not streamed does.
    """

    def __init__(self, manager: RunManager, response: StoredResponse) -> None:
        self._manager, self._response = manager, response
        self._text = AnswerText(manager.registry, response.run, response.note["wrapper"])
        self._index = 0  # of the item that is open, or that comes next
        self._open: list[str] | None = None  # the pieces of the open message
        self._item_id = ""
        self._sent: list[str] = []

    async def frames(self, after: int = -1) -> AsyncIterator[bytes]:
        """Yields the events whose numbers are above `after`."""
        number = -1
        try:
            async for event in self._events():
                if (number := number + 1) > after:
                    yield frame(event["type"], to_json(event | {"sequence_number": number}))
            error: HTTPException | OxyGraphError | None = why_incomplete(self._response)
        except (HTTPException, OxyGraphError) as raised:
            error = raised
        if error:  # it takes no number, since a response that waits has more events later
            yield error_frame(*status_and_message(error), number)

    async def _events(self) -> AsyncIterator[Json]:
        manager, response = self._manager, self._response
        for kind in ("created", "in_progress"):
            yield {"type": f"response.{kind}", "response": begun(response)}
        async for run in each_run(manager, response):
            async for logged in manager.events(run):
                for event in self._add(self._text.delta(logged)):
                    yield event
        shape = shape_of(manager.registry, response)
        if shape["status"] == "completed":
            for event in self._finish(shape["output"]):
                yield event
        if kept := answer_texts(response, shape):
            kept.append("".join(self._sent))
        await note_sequel(manager, response, *kept)
        if shape["status"] in ("completed", "failed"):
            yield {"type": f"response.{shape['status']}", "response": shape}

    def _finish(self, output: list[Json]) -> Iterator[Json]:
        """Sends what is left of the response's items, and makes its message the streamed one."""
        run, (part,) = self._response.run, output[0]["content"]
        if run.is_paused:
            yield from self._close_draft()
            yield from self._begin(part, "commentary")
            yield self._delta(part, part["text"])
        else:
            assert run.result
            answer = self._text.answer(run.result)
            part, rest = answer_part(answer, run.result), self._text.rest(answer.text)
            if not answer.text or (rest and rest.starts_over):
                yield from self._close_draft()
            if self._open is None:
                yield from self._begin(part)
            if rest:
                yield self._delta(part, rest.text)
        output[0] = message_item(self._response, part, output[0].get("phase"), self._index)
        yield from self._close(output[0])
        for item in output[1:]:
            yield from self._whole(item)

    def _add(self, piece: Piece | None) -> Iterator[Json]:
        if piece:
            part = text_part("")
            if piece.starts_over:
                yield from self._close_draft()
            if self._open is None:
                yield from self._begin(part)
            yield self._delta(part, piece.text)

    def _begin(self, part: Json, phase: str | None = None) -> Iterator[Json]:
        self._open = []
        item = message_item(self._response, part, phase, self._index)
        self._item_id = item["id"]
        yield self._of_item("added", item | {"status": "in_progress", "content": []})
        empty = part | {"refusal": ""} if "refusal" in part else text_part("")
        yield self._of_part("content_part.added", part=empty)

    def _delta(self, part: Json, text: str) -> Json:
        assert self._open is not None
        self._open.append(text)
        self._sent.append(text)
        return self._of_part(f"{part['type']}.delta", delta=text, logprobs=[])

    def _close_draft(self) -> Iterator[Json]:
        if self._open is not None:
            part = text_part("".join(self._open))
            yield from self._close(message_item(self._response, part, "commentary", self._index))

    def _close(self, message: Json) -> Iterator[Json]:
        (part,) = message["content"]
        for index, annotation in enumerate(part.get("annotations", ())):
            cited = {"annotation_index": index, "annotation": annotation}
            yield self._of_part("output_text.annotation.added", **cited)
        said = {key: part[key] for key in ("text", "logprobs", "refusal") if key in part}
        yield self._of_part(f"{part['type']}.done", **said)
        yield self._of_part("content_part.done", part=part)
        yield self._of_item("done", message)
        self._open, self._index = None, self._index + 1

    def _whole(self, item: Json) -> Iterator[Json]:
        if item["type"] == "function_call":
            yield self._of_item("added", item | {"status": "in_progress", "arguments": ""})
            kind, arguments = "response.function_call_arguments", item["arguments"]
            place = {"item_id": item["id"], "output_index": self._index}
            yield place | {"type": f"{kind}.delta", "delta": arguments}
            yield place | {"type": f"{kind}.done", "name": item["name"], "arguments": arguments}
        else:
            yield self._of_item("added", item)
        yield self._of_item("done", item)
        self._index += 1

    def _of_item(self, kind: str, item: Json) -> Json:
        return {"type": f"response.output_item.{kind}", "output_index": self._index, "item": item}

    def _of_part(self, kind: str, **fields: object) -> Json:
        place = {"item_id": self._item_id, "output_index": self._index, "content_index": 0}
        return {"type": f"response.{kind}", **place, **fields}

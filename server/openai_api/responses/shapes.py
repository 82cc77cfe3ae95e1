"""A stored response as the object that OpenAI's clients read."""

from typing import Any

from oxygraph.runtime.startup.registry import Registry
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.attachments import files_in
from oxygraph.schemas.request import output_text, public_extra
from oxygraph.server.errors import failure_status
from oxygraph.server.openai_api.formats import Answer, answer_of
from oxygraph.server.openai_api.responses.pauses import in_words, question_items
from oxygraph.server.openai_api.responses.stored import INSTRUCTIONS, StoredResponse
from oxygraph.support.digests import digest

Json = dict[str, Any]


def begun(response: StoredResponse) -> Json:
    """Returns the response as it is until it has ended."""
    first = response.runs[0]
    given = ((first.spec["graph"] or {}).get("input") or {}).get("messages", ())
    return response.note["settings"] | {
        "id": response.id,
        "object": "response",
        "created_at": int(first.created),
        "status": "in_progress",
        "instructions": next((m.content or None for m in given if m.id == INSTRUCTIONS), None),
        "output": [],
        "error": None,
        "incomplete_details": None,
        "usage": None,
        "trace_id": first.trace_id,
    }


def shape_of(registry: Registry, response: StoredResponse) -> Json:
    """Returns the response as it stands."""
    if response.is_in_progress or not (result := response.run.result):
        return begun(response)
    shape = public_extra(result) | begun(response) | {"usage": _usage(response, result)}
    if result.state is OxyState.CANCELED:
        return shape | {"status": "cancelled"}
    if result.state is OxyState.FAILED:
        code = "rate_limit_exceeded" if failure_status(result)[0] == 429 else "server_error"
        error = {"code": code, "message": output_text(result.output)}
        return shape | {"status": "failed", "error": error}
    if response.run.is_paused:
        # The SDK's `parse` passes over commentary, which need not have the answer's type.
        said = message_item(response, text_part(in_words(response)), "commentary")
        output = [said, *question_items(response)]
    else:
        answer = answer_of(registry, response.run, result, response.note["wrapper"])
        output = [message_item(response, answer_part(answer, result))]
    ended = {"status": "completed", "completed_at": int(response.run.updated)}
    return shape | ended | {"output": output}


def answer_texts(response: StoredResponse, shape: Json) -> list[str]:
    """Returns the text of the response's answer, as a list that is empty if it has none."""
    messages = () if response.run.is_paused else shape["output"]
    return [part.get("text") or part.get("refusal", "") for m in messages for part in m["content"]]


def message_item(
    response: StoredResponse, part: Json, phase: str | None = None, index: int = 0
) -> Json:
    """Returns a finished message. Only a stream has any with an `index` above 0."""
    about = {"type": "message", "id": f"msg_{digest(response.key, str(index))}"}
    about |= {"phase": phase} if phase else {}
    return about | {"role": "assistant", "status": "completed", "content": [part]}


def text_part(text: str) -> Json:
    """Returns a text as a message's content."""
    return {"type": "output_text", "text": text, "annotations": [], "logprobs": []}


def answer_part(answer: Answer, result: OxyResponse) -> Json:
    """Returns a turn's answer as a message's content, which cites the delivered files."""
    if answer.is_refusal:
        return {"type": "refusal", "refusal": answer.text}
    citation = {"type": "file_citation", "index": len(answer.text)}
    files = ({"file_id": f["name"], "filename": f["file_name"]} for f in files_in(result.extra))
    return text_part(answer.text) | {"annotations": [citation | file for file in files]}


def _usage(response: StoredResponse, result: OxyResponse) -> Json:
    """A run's usage is that of its whole trace, and clients add up their responses."""
    total, before = result.extra.get("usage", {}), response.before and response.before.result
    counted = before.extra.get("usage", {}) if before else {}

    def tokens(*kinds: str) -> Json:
        names = (f"{kind}_tokens" for kind in kinds)
        return {name: max(total.get(name, 0) - counted.get(name, 0), 0) for name in names}

    return tokens("input", "output", "total") | {
        "input_tokens_details": tokens("cached", "cache_write"),
        "output_tokens_details": tokens("reasoning"),
    }

"""A paused turn's questions as a response's items, and the client's items as their answers.

An approval is an `mcp_approval_request`, and any other question a call of the function `ask_user`.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from oxygraph.errors import Conflict, InvalidRequest
from oxygraph.nodes.tools.approval import is_approval
from oxygraph.server.openai_api.responses.schemas import (
    ASK_USER,
    ApprovalResponse,
    EarlierCall,
    InputMessage,
    Item,
    Reply,
)
from oxygraph.server.openai_api.responses.stored import StoredResponse
from oxygraph.server.questions import decisions_in, question_in_words
from oxygraph.support.codec import to_json, to_text, value_of
from oxygraph.support.digests import digest

_CALL_ID = re.compile(r"(?:call|mcpr)_(?P<key>.+_[0-9]+)_[0-9a-f]{16}")


def shown_questions(response: StoredResponse) -> list[dict[str, Any]]:
    """Returns the interrupts that a response asks."""
    return response.questions[: None if response.note["settings"]["parallel_tool_calls"] else 1]


def in_words(response: StoredResponse) -> str:
    """Returns its questions for a client that shows only text."""
    shown = shown_questions(response)
    if shown and all(is_approval(asked["value"]) for asked in shown):  # one word decides them all
        calls = [call for asked in shown for call in asked["value"]["action_requests"]]
        return question_in_words(shown[0]["value"] | {"action_requests": calls})
    return "\n".join(_worded(response, asked) for asked in shown)


def _worded(response: StoredResponse, asked: dict[str, Any]) -> str:
    """A question with all that it takes to answer it, since `ask_user` gets nothing else."""
    words = question_in_words(asked["value"])
    refused = response.run.result.extra.get("refused_answers", {}) if response.run.result else {}
    if why := refused.get(asked["id"]):
        words = f"That answer does not fit. {why}. {words}"
    if schema := asked.get("response_schema"):
        words += f" Answer in JSON with this schema: {to_text(schema)}"
    return words


def question_items(response: StoredResponse) -> Iterator[dict[str, Any]]:
    """Yields the items with which a response asks its questions."""
    for asked in shown_questions(response):
        ids, question = _ids_of(response, asked), asked["value"]
        if is_approval(question):
            for id, action in zip(ids, question["action_requests"], strict=True):
                call = {"name": action["name"], "arguments": to_json(action["args"]).decode()}
                about = {"type": "mcp_approval_request", "id": id}
                yield about | call | {"server_label": response.note["settings"]["model"]}
        else:
            arguments = to_json({"question": _worded(response, asked)}).decode()
            about = {"type": "function_call", "id": f"fc_{digest(ids[0])}", "call_id": ids[0]}
            yield about | {"name": ASK_USER, "arguments": arguments, "status": "completed"}


def asker_of(item: Item) -> str | None:
    """Returns the id of the response whose question an item answers, if it is such an answer."""
    return _response_id(item.call_id) if isinstance(item, Reply) else None


def asker_before(history: Sequence[Item]) -> str | None:
    """Returns the id of the response whose question a history's last item follows, if any."""
    match history:
        case [*_, EarlierCall() as call, _]:
            return _response_id(call.call_id or call.id or "")
    return None


def _response_id(call_id: str) -> str | None:
    match = _CALL_ID.fullmatch(call_id)
    return f"resp_{match['key']}" if match else None


def answers_in(response: StoredResponse, replies: Sequence[Reply]) -> dict[str, object]:
    """Returns the answers by interrupt id. Each reply must be to a question that is still open."""
    by_id = {reply.call_id: reply for reply in replies}
    if len(by_id) < len(replies):
        raise InvalidRequest("input: two items answer one question. Send only one.")
    answers: dict[str, object] = {}
    for asked in response.questions:
        ids = _ids_of(response, asked)
        if given := [by_id.pop(id) for id in ids if id in by_id]:
            answers[asked["id"]] = _answer(asked["value"], given, ids)
    if by_id:
        raise Conflict(
            f"The question {next(iter(by_id))[:300]!r} is not open. Retrieve {response.id!r}, to "
            "see what has become of the turn. A question that it asks again has a new id there."
        )
    return answers


def spoken_answer(response: StoredResponse, items: Sequence[Item]) -> dict[str, object] | None:
    """Returns a lone message of text as the answer to a lone question, or to all approvals."""
    match items:
        case [InputMessage(role="user") as item]:
            message = item.as_message()
            if isinstance(text := message.for_agent()["content"], str) and not message.files:
                return _answers_by(text, shown_questions(response))
    return None


def _answers_by(text: str, shown: list[dict[str, Any]]) -> dict[str, object] | None:
    approvals = {asked["id"]: asked["value"] for asked in shown if is_approval(asked["value"])}
    if len(shown) == 1 and not approvals:
        return {shown[0]["id"]: value_of(text)}
    decided: dict[str, object] = {id: decisions_in(text, each) for id, each in approvals.items()}
    if not any(decided.values()):
        return None
    if len(approvals) < len(shown):  # a "yes" may be meant for the other question
        raise InvalidRequest(
            "input: the turn asks several things, so a word cannot answer it. Send an item for "
            "each, or begin turns with parallel_tool_calls false, to be asked one at a time."
        )
    return decided


def _answer(question: object, replies: list[Reply], ids: list[str]) -> object:
    decisions = [reply.decision for reply in replies if isinstance(reply, ApprovalResponse)]
    if not is_approval(question):
        if isinstance(reply := replies[0], ApprovalResponse):
            raise InvalidRequest(f"input: answer {ids[0]!r} with a function_call_output.")
        return value_of(reply.text)
    if len(decisions) < len(ids):
        raise InvalidRequest(f"input: send an mcp_approval_response for each of {to_text(ids)}.")
    return {"decisions": decisions}


def _ids_of(response: StoredResponse, asked: dict[str, Any]) -> list[str]:
    """An id stands for the run that asked too, so an answer cannot reach a later question."""
    question = asked["value"]
    kind, count = (
        ("mcpr", len(question["action_requests"])) if is_approval(question) else ("call", 1)
    )
    hashes = (digest(response.run.run_id, asked["id"], str(index)) for index in range(count))
    return [f"{kind}_{response.key}_{hash[:16]}" for hash in hashes]

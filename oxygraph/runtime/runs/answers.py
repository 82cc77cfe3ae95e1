"""Answers to pauses: which are accepted, and which a trace has been given."""

from collections.abc import Container
from typing import Any

from oxygraph.codec import to_json
from oxygraph.errors import InvalidRequest
from oxygraph.nodes.tools.approval import is_approval, read_decision
from oxygraph.runtime.attempt.root_graph import INTERRUPT
from oxygraph.runtime.spec import Chunk
from oxygraph.storage.runs import RunTable


def check_answers(interrupts: list[dict[str, Any]], answers: Any) -> None:
    asked = {question["id"]: question["value"] for question in interrupts}
    if not asked and not answers:
        return
    if not isinstance(answers, dict) or not answers or not answers.keys() <= asked.keys():
        raise InvalidRequest(
            f"Give the answers by interrupt id, as {{id: answer}}. Waiting: {', '.join(asked)}."
        )
    for interrupt_id, answer in answers.items():
        if is_approval(question := asked[interrupt_id]) and len(question["action_requests"]) == 1:
            read_decision(answer, question["action_requests"][0]["name"])


async def answers_so_far(runs: RunTable, trace_id: str) -> dict[str, Any]:
    """The answers that still stand, by interrupt id.

    A run without answers, such as a cancel, voids those before it. So does a later answer to an
    equal question: an agent's retry asks under a new id, and a "no" to that must not be overruled.
    """
    asked: dict[str, bytes] = {}
    given: dict[str, Any] = {}
    for run in await runs.of_trace(trace_id):
        answers = run.spec["answers"]
        settled = {asked.get(id) for id in answers}
        kept = {id: old for id, old in given.items() if answers and asked.get(id) not in settled}
        given = kept | answers
        asked |= {question["id"]: to_json(question["value"]) for question in run.interrupts}
    return given


def without_answered(chunk: Chunk, answered: Container[str]) -> Chunk | None:
    """The chunk without the questions that nobody needs to be asked, or None if that is all."""
    namespace, mode, data = chunk
    if mode not in ("values", "updates") or not data.get(INTERRUPT):
        return chunk
    if waiting := tuple(asked for asked in data[INTERRUPT] if asked.id not in answered):
        return namespace, mode, data | {INTERRUPT: waiting}
    return None

"""Trims a memory to `memory_max_tokens`, never parting a call from its result."""

from collections.abc import Sequence

from oxygraph.graphs.protocols import for_model, is_steering
from oxygraph.graphs.turns import Answer, steps_of, with_steps, without_steps
from oxygraph.schemas.messages import ChatMessage, Turn
from oxygraph.support.codec import to_text


def within_budget(turns: list[Turn], max_tokens: int) -> list[Turn]:
    """The newest questions and answers that fit, and in the room left their newest rounds."""
    room = max_tokens
    kept: list[Turn] = []
    for turn in reversed(turns):
        if (size := _tokens(with_steps([*turn[:-1], without_steps(turn[-1])]))) > room:
            break
        room -= size
        kept.append(turn)
    trimmed = []
    for *question, answer in kept:
        steps: Turn = []
        for one_round in reversed(_rounds(steps_of(answer))):
            if is_steering(one_round[0]):  # it has been counted with its question
                steps[:0] = one_round
            elif (size := _tokens(one_round)) <= room:
                room -= size
                steps[:0] = one_round
        trimmed.append([*question, Answer(answer["content"], steps) if steps else dict(answer)])
    return trimmed[::-1]


def _rounds(steps: Sequence[ChatMessage]) -> list[Turn]:
    """A round is a reply with its calls' results."""
    rounds: list[Turn] = []
    for message in steps:
        if not rounds or message["role"] == "assistant" or is_steering(message):
            rounds.append([])
        rounds[-1].append(message)
    return rounds


def _tokens(messages: Turn) -> int:
    """An estimate that needs no tokenizer: one per Chinese character, or three English letters."""
    texts = (to_text(m["content"]) + to_text(m.get("tool_calls", "")) for m in for_model(messages))
    return sum(len(text.encode()) // 3 + 1 for text in texts)

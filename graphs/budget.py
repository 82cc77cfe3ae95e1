"""Trims a memory to a number of tokens, never parting a call from its result."""

from oxygraph.codec import to_text
from oxygraph.nodes.calls.run_context import Turn


def within_budget(turns: list[Turn], max_tokens: int) -> list[Turn]:
    """The newest questions and answers that fit, and in the room left their newest rounds."""
    room = max_tokens
    kept: list[tuple[Turn, list[Turn], Turn]] = []
    for question, rounds, answer in map(_parts, reversed(turns)):
        if (size := _tokens(question + answer)) > room:
            break
        room -= size
        kept.append((question, rounds, answer))
    trimmed = []
    for question, rounds, answer in kept:
        steps: Turn = []
        for one_round in reversed(rounds):
            if (size := _tokens(one_round)) <= room:
                room -= size
                steps[:0] = one_round
        trimmed.append(question + steps + answer)
    return trimmed[::-1]


def _parts(turn: Turn) -> tuple[Turn, list[Turn], Turn]:
    """A turn's question, its rounds and its answer. A round is a call with its result."""
    parts: list[Turn] = [[]]
    for message in turn:
        if message["role"] == "assistant":
            parts.append([])
        parts[-1].append(message)
    question, *rounds = parts
    return question, rounds[:-1], rounds[-1] if rounds else []


def _tokens(messages: Turn) -> int:
    """An estimate that needs no tokenizer: one per Chinese character, or three English letters."""
    return sum(len(to_text(message["content"]).encode()) // 3 + 1 for message in messages)

"""A prompt as a history of turns and rounds, of which a summary may cover the oldest."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, NotRequired, Self, TypedDict

from oxygraph.graphs.protocols import STEP
from oxygraph.nodes.llms.shapes import RESULT_OPENING, text_of
from oxygraph.schemas.messages import ChatMessage
from oxygraph.support.digests import digest


class Place(NamedTuple):
    """A point in a history: after so many whole turns, and so many rounds of the next."""

    turns: int = 0
    rounds: int = 0


class Summary(TypedDict):
    """What stands in for a history up to a place."""

    of: Literal["turns", "rounds"]  # "rounds" if it reached into the turn in progress
    text: str
    count: int  # the whole turns that it covered when it was made
    rounds: NotRequired[int]  # and the rounds of the next turn
    last: str  # the fingerprint of that place
    asked: NotRequired[str]  # the hash of the question of the last whole turn
    room: int | None  # the size to which prompts were held then


@dataclass(slots=True)
class Exchange:
    """One turn. A round is a reply with its calls' results, and an answer is the last round."""

    question: list[ChatMessage]
    rounds: list[list[ChatMessage]]


@dataclass(slots=True)
class History:
    """A prompt in the parts that are kept, shortened or summarised, each as a whole."""

    system: list[ChatMessage]
    turns: list[Exchange]  # the last is in progress, and its question is the task
    covered: Place = Place()  # noqa: RUF009 (a tuple)
    summary: str = ""

    @classmethod
    def of(cls, messages: list[ChatMessage]) -> Self:
        """Splits a prompt into its system prompt and its turns."""
        history = cls([], [])
        for message in messages:
            if message.get("role") == "system":
                history.system.append(message)
            elif not history.turns or _opens_turn(message):
                history.turns.append(Exchange([message], []))
            elif message.get("role") == "assistant" or not history.turns[-1].rounds:
                history.turns[-1].rounds.append([message])
            else:
                history.turns[-1].rounds[-1].append(message)
        return history

    @property
    def task(self) -> list[ChatMessage]:
        """The question of the turn in progress."""
        return self.turns[-1].question

    @property
    def now(self) -> Place:
        """Where the earlier turns end."""
        return Place(len(self.turns) - 1)

    def fingerprint(self, place: Place) -> str:
        """Returns a hash of the last message before a place, and of the question of its turn."""
        turn = self.turns[place.turns if place.rounds else place.turns - 1]
        rounds = turn.rounds[: place.rounds or None] or [turn.question]
        return digest(text_of(turn.question[0]), text_of(rounds[-1][-1]))

    def cover_with(self, summaries: Iterable[Summary], are_own: bool) -> None:
        """Takes the summary that covers the most. Only the call's own may cover its rounds."""
        for summary in summaries:
            place = next(self._places_of(summary, are_own), Place())
            if place > self.covered:
                self.covered, self.summary = place, summary["text"]

    def _places_of(self, summary: Summary, is_own: bool) -> Iterator[Place]:
        """With `short_memory_size`, old turns leave the memory, so the place may have moved."""
        rounds = summary.get("rounds", 0)
        latest = self.now.turns - (1 if rounds and not is_own else 0)
        for turns in range(min(summary["count"], latest), -1 if rounds else 0, -1):
            place = Place(turns, rounds)
            is_there = rounds <= len(self.turns[turns].rounds)
            if is_there and self.fingerprint(place) == summary["last"]:
                yield place


def _opens_turn(message: ChatMessage) -> bool:
    is_users = message.get("role") == "user" and STEP not in message
    return is_users and not text_of(message).startswith(RESULT_OPENING)

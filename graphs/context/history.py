"""A prompt in the parts that are kept, shortened or summarised, each as a whole."""

from dataclasses import dataclass
from typing import Literal, Self, TypedDict

from oxygraph import prompts
from oxygraph.graphs.context.excerpts import excerpt, fair_share
from oxygraph.graphs.protocols import STEP
from oxygraph.nodes.calls.journal import digest
from oxygraph.nodes.llms.shapes import RESULT_OPENING, joined, text_of
from oxygraph.nodes.llms.window import size_of, text_size
from oxygraph.schemas.messages import ChatMessage

MAX_EXCERPT_SIZE = 25_000  # estimated tokens, however large the window is

# An earlier turn of the conversation, or a round of this one: a reply with its calls' results.
Unit = list[ChatMessage]
Kind = Literal["turns", "rounds"]


class Summary(TypedDict):
    """What stands in for the oldest turns, or the oldest rounds."""

    of: Kind
    text: str
    count: int  # how many it covered when it was made
    last: str  # the fingerprint of the last one
    room: int  # the size to which prompts were held then


def fingerprint(unit: Unit) -> str:
    """Returns a hash that identifies a turn or a round, from its first and last message.

    A turn's rounds are left out, because a later turn's memory may drop them.
    """
    return digest(text_of(unit[0]), text_of(unit[-1]))


@dataclass(slots=True)
class History:
    """The turns or the rounds of a prompt, of which a summary may cover the first."""

    kind: Kind
    units: list[Unit]
    covered: int = 0
    summary: str = ""

    def cover_with(self, summary: Summary | None) -> None:
        """Old turns leave the memory, so the last one that it covers may have moved forward."""
        if summary is None:
            return
        for count in range(min(summary["count"], len(self.units)), 0, -1):
            if fingerprint(self.units[count - 1]) == summary["last"]:
                self.covered, self.summary = count, summary["text"]
                return

    @property
    def rest(self) -> list[Unit]:
        """The units that no summary covers yet."""
        return self.units[self.covered :]


@dataclass(slots=True)
class Parts:
    """The system prompt and the task always stay."""

    system: list[ChatMessage]
    turns: History
    task: list[ChatMessage]
    rounds: History

    @classmethod
    def of(cls, messages: list[ChatMessage]) -> Self:
        """Splits a prompt into its system prompt, earlier turns, task and current rounds."""
        system = [message for message in messages if message.get("role") == "system"]
        others = [message for message in messages if message.get("role") != "system"]
        asked = (n for n in reversed(range(len(others))) if _opens_turn(others[n]))
        task = next(asked, 0)
        turns: list[Unit] = []
        for message in others[:task]:
            if not turns or (_opens_turn(message) and turns[-1][-1].get("role") == "assistant"):
                turns.append([])
            turns[-1].append(message)
        rounds: list[Unit] = []
        for message in others[task + 1 :]:
            if not rounds or message.get("role") == "assistant":
                rounds.append([])
            rounds[-1].append(message)
        return cls(
            system, History("turns", turns), others[task : task + 1], History("rounds", rounds)
        )


def _opens_turn(message: ChatMessage) -> bool:
    is_users = message.get("role") == "user" and STEP not in message
    return is_users and not text_of(message).startswith(RESULT_OPENING)


class Layout:
    """What is shown of the parts, given `free` tokens beside the system prompt and the task.

    Whether a unit is cut depends only on what stands before it. So a prompt begins with the whole
    of the one before, and the provider's cache hits, until the next summary.
    """

    def __init__(self, parts: Parts, room: int, free: int, can_read: bool) -> None:
        self.has_excerpts_to_read = False
        self._parts = parts
        self._notes = {
            history.kind: f"{heading}\n{excerpt(history.summary, free // 2)}"
            for history, heading in (
                (parts.turns, prompts.EARLIER_TURNS),
                (parts.rounds, prompts.EARLIER_ROUNDS),
            )
            if history.covered
        }
        self.size = sum(map(text_size, self._notes.values()))
        self.shown: dict[Kind, list[Unit]] = {"turns": [], "rounds": []}
        for turn in parts.turns.rest:
            is_oversized = size_of(turn) > room
            self._add("turns", _shortened(turn, room // 8) if is_oversized else turn)
        for one in parts.rounds.rest:
            size = size_of(one)
            if size > free // 2 and self.size + size > free:
                self.has_excerpts_to_read = can_read
                one = _shortened(one, min(free // 3, MAX_EXCERPT_SIZE), can_read)
            self._add("rounds", one)

    def _add(self, kind: Kind, unit: Unit) -> None:
        self.shown[kind].append(unit)
        self.size += size_of(unit)

    def messages(self) -> list[ChatMessage]:
        """Returns the prompt's messages.

        A summary is the user's text, never the system's: it repeats what tools returned.
        """
        parts, notes = self._parts, self._notes
        task = [m | {"content": joined(m["content"], notes.get("rounds"))} for m in parts.task]
        first, *rest = [*(m for turn in self.shown["turns"] for m in turn), *task]
        first = first | {"content": joined(notes.get("turns"), first["content"])}
        return [*parts.system, first, *rest, *(m for one in self.shown["rounds"] for m in one)]


def _shortened(unit: Unit, size: int, can_read: bool = False) -> Unit:
    """A message with native calls stays as it is: its provider may have signed it."""
    texts = [text_of(message) for message in unit]
    share = fair_share([*map(text_size, texts)], size)
    shortened = []
    for message, text in zip(unit, texts, strict=True):
        if text_size(text) > share and "tool_calls" not in message:
            result_id = message[STEP].result_id if can_read and STEP in message else ""
            message = message | {"content": excerpt(text, share, result_id)}
        shortened.append(message)
    return shortened

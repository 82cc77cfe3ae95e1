"""`Layout`: what a model is shown of a history, and what of that is next to be summarised."""

from typing import NamedTuple

from oxygraph import prompts
from oxygraph.graphs.context.excerpts import excerpt, fair_share
from oxygraph.graphs.context.history import History, Place
from oxygraph.graphs.protocols import STEP
from oxygraph.nodes.llms.shapes import joined, text_of
from oxygraph.nodes.llms.window import size_of, text_size
from oxygraph.schemas.messages import ChatMessage

MAX_EXCERPT_SIZE = 25_000  # estimated tokens, however large the window is


class Unit(NamedTuple):
    """What is summarised as a whole: a round, with its turn's question if that precedes it."""

    messages: list[ChatMessage]
    size: int
    end: Place


class Layout:
    """What is shown of a history, in the `room` that the system prompt and the tools leave.

    Whether a round is cut depends only on what stands before it. So a prompt begins with the whole
    of the one before, in this turn or the last, and the provider's cache hits until a summary.
    """

    def __init__(self, history: History, room: int, can_read: bool) -> None:
        self.has_excerpts_to_read = False
        self.units: list[Unit] = []
        self._history, self._room, self._can_read = history, room, can_read
        self._shown: list[ChatMessage] = []
        self._summary = excerpt(history.summary, room // 2)
        self.size = text_size(self._summary)
        """The size of all that is shown but the system prompt and the task."""
        for number in range(history.covered.turns, len(history.turns)):
            self._add_turn(number)

    def free_beside(self, question: list[ChatMessage]) -> int:
        """Returns the room that is left for the history while that question is the task."""
        return max(self._room - size_of(question), self._room // 8)

    def _add_turn(self, number: int) -> None:
        history = self._history
        turn, is_earlier = history.turns[number], number < history.now.turns
        question = turn.question
        if is_earlier and size_of(question) > self._room:
            question = _shortened(question, self._room // 8)
        self._shown += question
        free = self.free_beside(question)
        covered = history.covered.rounds if number == history.covered.turns else 0
        opening = question if is_earlier else []
        rounds = turn.rounds[covered:] or ([[]] if is_earlier else [])
        for count, one in enumerate(rounds, covered + 1):
            size, has_results = size_of(one), any(STEP in message for message in one)
            # An answer cannot be read again, so older turns make room for it.
            if size > free // 2 and size + self.size * has_results > free:
                self.has_excerpts_to_read |= self._can_read and has_results
                one = _shortened(one, min(free // 3, MAX_EXCERPT_SIZE), self._can_read)
                size = size_of(one)
            self._shown += one
            self.size += size
            is_last = is_earlier and count >= len(turn.rounds)
            end = Place(number + 1) if is_last else Place(number, count)
            self.units.append(Unit([*opening, *one], size + size_of(opening), end))
            opening = []
        self.size += size_of(question) if is_earlier else 0

    def messages(self) -> list[ChatMessage]:
        """Returns the prompt's messages.

        A summary is the user's text, never the system's: it repeats what tools returned.
        """
        first, *rest = self._shown
        content = first.get("content")
        if self._history.covered.rounds:
            content = joined(content, f"{prompts.EARLIER_ROUNDS}\n{self._summary}")
        elif self._history.covered.turns:
            content = joined(f"{prompts.EARLIER_TURNS}\n{self._summary}", content)
        return [*self._history.system, first | {"content": content}, *rest]

    def due_for_window(self, free: int) -> list[Unit]:
        """The oldest units. Most of the room is cleared at once, so that summaries are rare.

        The newest round goes only when nothing else is left, as when a call is itself huge.
        """
        return self._all_but_newest(self.units, free // 4) or self.units

    def due_for_budget(self, budget: int) -> list[Unit]:
        """The oldest turns, if the earlier ones exceed the budget. The last of them stays."""
        now = self._history.now
        earlier = [unit for unit in self.units if unit.end <= now]
        if sum(unit.size for unit in earlier) <= budget:
            return []
        due = self._all_but_newest(earlier, budget // 4)
        due = [unit for unit in due if unit.end <= Place(now.turns - 1)]
        # If the last turn is the large one, a summary now would free little, so it can wait.
        return due if sum(unit.size for unit in due) > budget // 4 else []

    def _all_but_newest(self, units: list[Unit], kept_size: int) -> list[Unit]:
        """The newest unit stays, whatever its size. The cut is at a turn's end, if one follows."""
        count, size = len(units) - 1, units[-1].size if units else 0
        while count > 0 and (size := size + units[count - 1].size) <= kept_size:
            count -= 1
        ends = [n for n in range(max(count, 1), len(units)) if not units[n - 1].end.rounds]
        return units[: ends[0] if count > 0 and ends else max(count, 0)]


def _shortened(unit: list[ChatMessage], size: int, can_read: bool = False) -> list[ChatMessage]:
    """A message with native calls stays as it is: its provider may have signed it."""
    texts = [text_of(message) for message in unit]
    share = fair_share([*map(text_size, texts)], size)
    shortened = []
    for message, text in zip(unit, texts, strict=True):
        if text_size(text) > share and "tool_calls" not in message:
            result_id = message[STEP].get("result_id", "") if can_read and STEP in message else ""
            message = message | {"content": excerpt(text, share, result_id)}
        shortened.append(message)
    return shortened

"""Finds the call that each of a server's questions belongs to, and never guesses.

Streamable HTTP may bring a question in the reply to its call. Stdio and SSE do not say whose it is.

Invariants:

1. Any call under way may have asked, also one that already waits for an answer. So may one that was
   cancelled, for as long as its session lasts, and any that has ended, if the server asks late.
2. A question is put to nobody if it may be of another conversation.
3. What is known of a tool's habits only keeps calls apart, so that this is rare. It places nothing.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from oxygraph.nodes.tools.mcp.exchange import Elicitation, Exchange

HEAD_START_SECONDS = 2  # how long a call waits for its turn, if its server has never asked
PATIENCE_SECONDS = 10  # how long a call or a question waits for other calls, once it has
_UNPLACED = (
    "This question was put to nobody, since the client cannot tell which of its calls has asked "
    "it. Another try may succeed."
)


class Crowded(Exception):
    """The call has not been sent, since it may ask, and the session has others that may."""


@dataclass
class Habits:
    """What one client's sessions have seen of questions that do not name their call."""

    has_asked: bool = False
    asks_late: bool = False  # whether it has asked after its last call had ended
    asks: dict[tuple[str, int], bool] = field(default_factory=dict)  # by `Exchange.stretch`

    def may_ask(self, call: Exchange) -> bool:
        """Whether a question is to be expected of a call, before its end or its next answer."""
        return self.asks.get(call.stretch, self.has_asked)


class Switchboard:
    """The calls that are under way in one session."""

    def __init__(self, links_questions: bool, habits: Habits) -> None:
        self.is_retired = False
        """Whether new calls are to go to a new session."""
        self._links_questions, self._habits = links_questions, habits
        self._calls: dict[int, Exchange] = {}  # by request id
        self._links: dict[int | str, int] = {}  # by a question's id, that of its call
        self._unplaced: dict[Elicitation, set[Exchange]] = {}  # with those that may have asked
        self._suspects: set[Exchange] = set()  # of a question that was put to nobody
        self._has_had_calls = self._has_abandoned = False
        self._changed = asyncio.Event()

    async def admit(self, call: Exchange) -> None:
        """Waits until a call may be sent. Raises `Crowded` if it needs another session."""
        await self._wait_for_turn(call)
        may_ask = self._habits.may_ask(call)
        self.is_retired |= may_ask and self._has_abandoned
        if may_ask and (self._calls or self.is_retired):
            raise Crowded

    async def _wait_for_turn(self, call: Exchange) -> None:
        longest = PATIENCE_SECONDS if self._habits.has_asked else HEAD_START_SECONDS
        with suppress(TimeoutError):
            async with asyncio.timeout(min(longest, call.timeout / 10)):
                while self._should_wait(call):
                    self._changed.clear()
                    await self._changed.wait()

    def _should_wait(self, call: Exchange) -> bool:
        habits, others = self._habits, [each for each in self._calls.values() if each is not call]
        if call.answers and call not in self._calls.values():  # it has ended without the answer
            return False
        if habits.may_ask(call):  # it wants the session to itself, unless that is out of reach
            return bool(others) and not (self._has_abandoned or any(o.question for o in others))
        if habits.has_asked:
            return any(habits.may_ask(other) and not other.question for other in others)
        if self._links_questions or call.stretch in habits.asks:
            return False
        return any(other.stretch not in habits.asks for other in others)

    def connect(self, request_id: int, call: Exchange) -> None:
        """Notes that a call is being sent."""
        self._calls[request_id], self._has_had_calls = call, True
        call.wait_for_turn = partial(self._wait_for_turn, call)

    def abandon(self) -> None:
        """Notes that a call has been cancelled. The server may be running it still."""
        self._has_abandoned = True
        for question in [*self._unplaced]:
            self._give_up(question)

    def disconnect(self, request_id: int, has_succeeded: bool) -> None:
        """Notes that a call has ended."""
        call = self._calls.pop(request_id)
        if call in self._suspects:
            self._suspects.remove(call)
            if not has_succeeded:  # as the one that was refused mostly does
                self._habits.asks[call.stretch] = True
        elif has_succeeded:
            self._habits.asks.setdefault(call.stretch, False)
        self._has_abandoned |= self._habits.asks_late
        for callers in self._unplaced.values():
            callers.discard(call)
        self._place()

    def link(self, question_id: int | str, request_id: int) -> None:
        """Notes in the reply to which call a question is arriving."""
        self._links[question_id] = request_id

    def receive(self, question_id: int | str, question: Elicitation) -> None:
        """Gives a question to its call, as soon as that is known."""
        if question_id in self._links:
            if call := self._calls.get(self._links.pop(question_id)):
                call.hear_question(question)
            else:
                question.settle(_UNPLACED)
            return
        self._habits.has_asked = True
        self._unplaced[question] = callers = {*self._calls.values()}
        if not callers:  # so the server goes on with calls that have ended
            self._habits.asks_late |= self._has_had_calls and not self._has_abandoned
            self._has_abandoned = self._has_had_calls
        elif self._has_abandoned:
            self.is_retired = True
        if self._has_abandoned or len({call.conversation for call in callers}) != 1:
            self._give_up(question)
        self._place()
        if question in self._unplaced:
            asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._give_up, question)

    def _place(self) -> None:
        for question, callers in [*self._unplaced.items()]:
            if question.reply.done():
                del self._unplaced[question]
            elif len(callers) == 1:
                (call,) = self._unplaced.pop(question)
                self._habits.asks[call.stretch] = True
                call.hear_question(question)
        self._changed.set()

    def _give_up(self, question: Elicitation) -> None:
        if question in self._unplaced:
            self._suspects |= self._unplaced.pop(question)
            question.settle(_UNPLACED)

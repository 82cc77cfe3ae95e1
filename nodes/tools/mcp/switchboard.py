"""Finds the call that each of a server's questions belongs to, and never guesses.

Streamable HTTP may bring a question in the reply to its call. Stdio and SSE do not say whose it is,
so it is given to a call only if no other can have asked it. To keep that so, the calls that may ask
take turns. One that waits for its answer holds up no other.
"""

import asyncio
from contextlib import suppress
from functools import partial

from oxygraph.nodes.tools.mcp.exchange import Elicitation, Exchange

HEAD_START_SECONDS = 2  # how long a call waits for its turn, if its tool is not known to ask
PATIENCE_SECONDS = 10  # how long a question waits for the other calls to end
_UNPLACED = (
    "This question was put to nobody, since the client cannot tell which of its calls has asked it."
)


class Switchboard:
    """The calls that are under way in one session."""

    def __init__(self, links_questions: bool) -> None:
        self._takes_turns = not links_questions
        self._calls: dict[int, Exchange] = {}  # by request id
        self._links: dict[int | str, int] = {}  # by a question's id, that of its call
        self._unplaced: dict[Elicitation, set[Exchange]] = {}  # with those that may have asked
        # Whether a tool has been seen to ask, by its name and by how many answers it has had.
        self._asks: dict[tuple[str, int], bool] = {}
        self._turn = asyncio.Lock()
        self._holder: Exchange | None = None

    async def wait_for_turn(self, call: Exchange) -> None:
        """Waits until a call may be sent, or be given an answer."""
        call.wait_for_turn = partial(self.wait_for_turn, call)
        stretch = (call.tool_name, call.answers)
        head_start = min(HEAD_START_SECONDS, call.timeout / 10)
        while self._takes_turns and self._holder is not call and self._asks.get(stretch, True):
            with suppress(TimeoutError):
                async with asyncio.timeout(None if stretch in self._asks else head_start):
                    await self._turn.acquire()
                self._holder = call
            if stretch not in self._asks:
                break
        has_ended = call.answers and call not in self._calls.values()
        if has_ended or not self._asks.get(stretch, True):
            self._end_turn(call)

    def connect(self, request_id: int, call: Exchange) -> None:
        """Notes that a call is being sent."""
        self._calls[request_id] = call

    def disconnect(self, request_id: int, has_result: bool, is_error: bool) -> None:
        """Notes that a call has ended. One without a result may be running still."""
        call = self._calls.pop(request_id)
        stretch = (call.tool_name, call.answers)
        if has_result and not is_error:
            self._asks.setdefault(stretch, False)
        self._end_turn(call)
        for question, callers in [*self._unplaced.items()]:
            if call in callers and not has_result:
                self._give_up(question)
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
        self._takes_turns = True
        calls = {*self._calls.values()}
        self._unplaced[question] = {call for call in calls if not call.question} or calls
        self._place()
        if question in self._unplaced:
            asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._give_up, question)

    def _place(self) -> None:
        for question, callers in [*self._unplaced.items()]:
            if not callers or question.reply.done():
                self._give_up(question)
            elif len(callers) == 1:
                (call,) = self._unplaced.pop(question)
                self._asks[call.tool_name, call.answers] = True
                call.hear_question(question)
                self._end_turn(call)

    def _give_up(self, question: Elicitation) -> None:
        if question in self._unplaced:
            for call in self._unplaced.pop(question):  # so that they take turns from now on
                self._asks[call.tool_name, call.answers] = True
            question.settle(_UNPLACED)

    def _end_turn(self, call: Exchange) -> None:
        if self._holder is call:
            self._holder = None
            self._turn.release()

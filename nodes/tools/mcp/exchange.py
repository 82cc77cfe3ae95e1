"""`Exchange`: one call to an MCP server. It has a task of its own, so it can outlast a pause."""

import asyncio
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context
from dataclasses import dataclass, field
from typing import Any

from oxygraph.schemas import OxyRequest

_MAX_UNREAD_PROGRESS = 100
# An error and no "cancel", after which a tool might go on with its defaults.
_CANCELLED = "The call has been cancelled."


@dataclass(eq=False)
class Elicitation:
    """A server's question."""

    text: str
    form: dict[str, Any] | None  # the schema of the content; None if the user is sent to a URL
    reply: asyncio.Future[dict[str, Any] | str] = field(default_factory=asyncio.Future)
    """Gets the answer, or the text of an error. It is cancelled if the server stops waiting."""

    def settle(self, reply: dict[str, Any] | str) -> None:
        """Replies to the server, if it is still waiting."""
        if not self.reply.done():
            self.reply.set_result(reply)


class Exchange:
    """What a call and its server tell each other, until there is a result."""

    def __init__(
        self,
        tool_name: str,
        arguments: dict[str, Any],
        request: OxyRequest,
        work: Callable[["Exchange"], Coroutine[Any, Any, Any]],
    ) -> None:
        self.tool_name, self.arguments = tool_name, arguments
        self.timeout: float = request.frame.oxy.timeout
        self.conversation = (request.user, request.group_id)
        self.is_apart = False  # whether it had to leave the shared session to others
        self.answers = 0  # how many the server has been given
        self.answered = Counter[str]()  # how often, by a hash of the question
        self.wait_for_turn: Callable[[], Awaitable[None]] | None = None  # set by its session
        self._questions: list[Elicitation] = []
        self._progress: deque[dict[str, Any]] = deque(maxlen=_MAX_UNREAD_PROGRESS)
        self._news = asyncio.Event()
        # An empty context, since the task is no branch of the code that has made the call.
        self.task = asyncio.create_task(work(self), context=Context())
        self.task.add_done_callback(self._end)

    @property
    def question(self) -> Elicitation | None:
        """The first question to which the server is waiting for an answer."""
        return next((each for each in self._questions if not each.reply.done()), None)

    @property
    def stretch(self) -> tuple[str, int]:
        """How far the call has come: its tool's name, and how many answers it has had."""
        return self.tool_name, self.answers

    @property
    def has_failed(self) -> bool:
        """Whether the call has ended in an error, or with its session."""
        return self.task.done() and (self.task.cancelled() or self.task.exception() is not None)

    def hear_question(self, question: Elicitation) -> None:
        """Takes a question that the server has asked for this call."""
        self._questions.append(question)
        if self.task.done():
            question.settle(_CANCELLED)
        self._news.set()

    def hear_progress(self, progress: dict[str, Any]) -> None:
        """Takes a report of how far the server has come."""
        self._progress.append(progress)
        self._news.set()

    async def next_question(self, report: Callable[[dict[str, Any]], None]) -> Elicitation | None:
        """Reports progress until the server asks something. Returns None once `task` is done."""
        while True:
            self._news.clear()
            while self._progress:
                report(self._progress.popleft())
            if self.task.done() or self.question:
                return None if self.task.done() else self.question
            await self._news.wait()

    async def answer(self, question: Elicitation, answer: dict[str, Any]) -> None:
        """Lets the server go on."""
        self.answers += 1
        if self.wait_for_turn:
            await self.wait_for_turn()
        question.settle(answer)

    def _end(self, task: asyncio.Task[Any]) -> None:
        if not task.cancelled():
            task.exception()  # nobody may come back for it
        for question in self._questions:
            question.settle(_CANCELLED)
        self._news.set()

"""Follows a client's calls: progress becomes events, and a server's question becomes a pause.

During the pause this process holds the server's call open, so that the answer continues it.
"""

import asyncio
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from functools import partial
from typing import Any

from langgraph.errors import GraphInterrupt

from oxygraph.errors import OutcomeUnknown, StorageError
from oxygraph.nodes.calls.relayed import Question
from oxygraph.nodes.oxy import Handler
from oxygraph.nodes.tools.mcp.answers import checker, response_schema
from oxygraph.nodes.tools.mcp.exchange import Exchange
from oxygraph.prompts import UNKNOWN_OUTCOME
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.storage.runs import RunTable
from oxygraph.support.codec import to_json
from oxygraph.support.digests import digest

_FIRST_LOOK_SECONDS, _LONGEST_LOOK_SECONDS = 0.5, 15  # between looks at whether a turn has ended


@dataclass(slots=True)
class _Held:
    exchange: Exchange
    name: str  # of the question
    watcher: asyncio.Task[None]


class _Resumed:
    """The held call that the next try of a tool goes on with, in place of sending one."""

    exchange: Exchange | None = None


class Calls:
    """One client's calls that are waiting for answers."""

    def __init__(self, hold_timeout: float, most_held: int | None = None) -> None:
        self._hold_timeout, self._most_held = hold_timeout, most_held
        self._held: dict[str, _Held] = {}  # by node id, oldest first

    async def follow(self, exchange: Exchange, request: OxyRequest) -> Any:
        """Returns a call's output. It pauses the run at each question that has no answer yet."""
        try:
            while asked := await exchange.next_question(partial(_send_progress, request)):
                schema = response_schema(asked.form)
                content = digest(to_json([exchange.arguments, asked.text, schema], sort_keys=True))
                question = Question(f"{content} {exchange.answered[content]}", asked.text, schema)
                try:
                    answer = request.frame.relayed.answer(question, checker(schema))
                except GraphInterrupt:
                    self._hold(exchange, question.name, request)
                    raise
                exchange.answered[content] += 1
                await exchange.answer(asked, answer)
        except GraphInterrupt:
            raise
        except BaseException:
            exchange.task.cancel()
            raise
        if exchange.is_apart:
            request.frame.recorder.remarks["own_session"] = True
        return exchange.task.result()

    def resumed(self, request: OxyRequest) -> Exchange | None:
        """Returns the held call that this try is to follow, if there is one."""
        state = request.frame.state(_Resumed)
        exchange, state.exchange = state.exchange, None
        return exchange

    async def after_question(
        self, is_repeatable: bool, request: OxyRequest, call_next: Handler
    ) -> OxyResponse:
        """Middleware that decides how a call goes on that has paused at a question.

        If the server's call is gone, the tool's usual rule for a call that was cut off applies,
        except that the tool must be known to be repeatable, and not just presumed to be.
        """
        call, relayed = request.frame, request.frame.relayed
        if not relayed.has_asked:
            return await call_next(request)
        call.approvals.runs_once |= not is_repeatable
        if not (question := relayed.waiting_at):
            return await call_next(request)
        answer = relayed.answer(question, checker(question.schema))
        if not (exchange := self._take(question, request)):
            relayed.note_loss()
            if answer["action"] != "accept" and not is_repeatable:
                return _not_sent_again(question, answer["action"])
            return await call_next(request)
        relayed.go_on()
        call.state(_Resumed).exchange = exchange
        try:
            return await call_next(request)
        finally:
            if self.resumed(request):  # it was stopped before its try began
                exchange.task.cancel()

    async def close(self) -> None:
        """Cancels the held calls."""
        tasks = [self._drop(node_id).task for node_id in [*self._held]]
        await asyncio.gather(*tasks, return_exceptions=True)

    def _hold(self, exchange: Exchange, name: str, request: OxyRequest) -> None:
        node_id = request.node_id
        if node_id in self._held:  # another worker has since sent the call again
            self._drop(node_id)
        if len(self._held) == self._most_held:
            self._drop(next(iter(self._held)))
        watch = self._watch(request.mas.storage.runs, request.current_trace_id, node_id)
        watcher = asyncio.create_task(watch, context=Context())
        self._held[node_id] = _Held(exchange, name, watcher)

    def _take(self, question: Question, request: OxyRequest) -> Exchange | None:
        """Returns the server's call, if it is waiting at this question or has its result."""
        if not (held := self._held.get(request.node_id)):
            return None
        if held.name != question.name or held.exchange.has_failed:
            self._drop(request.node_id)
            return None
        self._held.pop(request.node_id).watcher.cancel()
        if not held.exchange.question:  # the server has gone on without the answer
            request.frame.recorder.remarks["unused_answer"] = True
        return held.exchange

    async def _watch(self, runs: RunTable, trace_id: str, node_id: str) -> None:
        """Drops a call once nobody will answer it. Any process may have ended its turn."""
        delay = _FIRST_LOOK_SECONDS
        with suppress(TimeoutError):
            async with asyncio.timeout(self._hold_timeout):
                while True:
                    await asyncio.sleep(delay)
                    delay = min(2 * delay, _LONGEST_LOOK_SECONDS)
                    with suppress(StorageError):
                        run = await runs.latest(trace_id)
                        if not (run and (run.is_active or run.is_paused)):
                            break
        self._drop(node_id)

    def _drop(self, node_id: str) -> Exchange:
        held = self._held.pop(node_id)
        held.watcher.cancel()
        held.exchange.task.cancel()
        return held.exchange


def _send_progress(request: OxyRequest, progress: dict[str, Any]) -> None:
    hidden = {"message": ""} if request.frame.withholds else {}
    place = {"node_id": request.node_id, "callee": request.callee}
    request.frame.emit({"type": "progress", "content": place | progress | hidden})


def _not_sent_again(question: Question, action: str) -> OxyResponse:
    output = (
        f"This call was cut off while its server asked: {question.text}\nThe user chose to "
        f"{action}, so it was not sent again. {UNKNOWN_OUTCOME}"
    )
    return OxyResponse(state=OxyState.SKIPPED, output=output, extra=dict(OutcomeUnknown.extra))

"""A conversation at the prompt."""

import asyncio
import signal

from oxygraph.errors import Conflict, InvalidRequest, NotFound, Overloaded
from oxygraph.logs import quiet_terminal
from oxygraph.nodes.observing.usage import usage_text
from oxygraph.nodes.waits import only_waits, questions_among, still_waiting
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.storage.runs import RunRecord
from oxygraph.support.signals import on_signals
from oxygraph.terminal.downloads import save_files
from oxygraph.terminal.keyboard import Interrupted, Keyboard
from oxygraph.terminal.pauses import Questions
from oxygraph.terminal.screen import Screen
from oxygraph.terminal.transcript import Transcript

HINT = "Ctrl-C stops a turn. Ctrl-D or exit ends the chat."
_SECONDS_BETWEEN_LOOKS = 0.25  # at a waiting turn, which any process may wake


async def chat_in_terminal(
    manager: RunManager,
    first_query: str | None = None,
    *,
    agent: str | None = None,
    resume: str | None = None,
) -> None:
    """Chats until the end of input. `resume` is the id of a trace to go on from."""
    last = await manager.find(resume) if resume else None
    agent = manager.registry.agent(agent or (last.spec["callee"] if last else None)).name
    screen = Screen()
    keyboard = Keyboard(screen)
    chat = _Chat(manager, agent, screen, keyboard)
    with quiet_terminal(), on_signals(keyboard.press_ctrl_c, signal.SIGINT):
        if keyboard.is_terminal:
            screen.line(HINT, "dim")
        try:
            if last:
                await chat.take_up(last)
            if first_query:
                screen.line(f"You: {first_query}", "bold")
                await chat.say(first_query)
            while True:
                await chat.say(await chat.next_query())
        except EOFError:
            screen.end_line()


class _Chat:
    def __init__(self, manager: RunManager, agent: str, screen: Screen, keyboard: Keyboard) -> None:
        self._manager = manager
        self._agent = agent
        self._screen = screen
        self._keyboard = keyboard
        self._last_trace_id = ""

    async def next_query(self) -> str:
        while True:
            try:
                if query := await self._keyboard.read("You: "):
                    return query
            except Interrupted:
                if not self._keyboard.is_terminal:  # there may be no other way to end it
                    raise EOFError from None
                self._screen.line(HINT, "dim")

    async def say(self, query: str) -> None:
        payload = {"query": query, "callee": self._agent, "from_trace_id": self._last_trace_id}
        try:
            run = await start_chat(self._manager, payload)
            self._screen.line(f"trace {run.trace_id}", "dim")
            await self._see_through(run)
        except NotFound as error:
            self._last_trace_id = ""
            self._screen.line(f"{error} The next turn begins a new conversation.", "red")
        except (Conflict, InvalidRequest, Overloaded) as error:
            self._screen.line(str(error), "red")

    async def take_up(self, run: RunRecord) -> None:
        """Goes on with a trace that has paused or crashed, or after one that has ended."""
        seen = await self._manager.storage.events.last_id(run.trace_id)
        await self._see_through(await self._manager.resume(run) if run.is_active else run, seen)

    async def _see_through(self, run: RunRecord, after: int = -1) -> None:
        """Follows a trace to its end, through its pauses."""
        manager, screen = self._manager, self._screen
        self._last_trace_id = run.trace_id
        transcript = Transcript(screen, run.spec["callee"])
        try:
            while True:
                response = await self._keyboard.until_ctrl_c(transcript.follow(manager, run, after))
                if response.state is not OxyState.PAUSED:
                    break
                if not only_waits(response.extra["interrupts"]):
                    run = await self._answer(run, response)
                elif woken := await self._sit_out(run, response):
                    run = woken
                else:
                    break
        except Interrupted:
            run = await manager.find(run.trace_id)
            await manager.cancel(run)
            response = await manager.wait(await manager.find(run.trace_id))
            transcript.conclude(response)
        await save_files(manager.storage.database, run, response, screen)
        if usage := response.extra.get("usage"):
            screen.line(usage_text(usage), "dim")
        screen.line()

    async def _sit_out(self, paused: RunRecord, pause: OxyResponse) -> RunRecord | None:
        """Returns the run that follows a wait, or None if the person leaves the turn waiting."""
        waits = still_waiting(paused.trace_id, pause.extra["interrupts"])
        self._screen.line(f"{waits} Ctrl-C leaves it waiting.", "yellow")
        try:
            return await self._keyboard.until_ctrl_c(self._run_after(paused))
        except Interrupted:
            self._last_trace_id = ""
            self._screen.line(
                "The next turn begins a new conversation. Come back to this one with: "
                f"oxygraph chat APP --resume {paused.trace_id}",
                "yellow",
            )
            return None

    async def _run_after(self, paused: RunRecord) -> RunRecord:
        while (await self._manager.find(paused.trace_id)).run_id == paused.run_id:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        return (await self._manager.storage.runs.of_trace(paused.trace_id))[paused.segment + 1]

    async def _answer(self, paused: RunRecord, pause: OxyResponse) -> RunRecord:
        trace_id = paused.trace_id
        questions = Questions(self._screen, self._keyboard)
        for why in pause.extra.get("refused_answers", {}).values():
            self._screen.line(f"That answer does not fit. {why}.", "red")
        try:
            answers = await questions.answers_to(questions_among(pause.extra["interrupts"]))
        except EOFError:
            self._screen.line(
                f"The turn stays paused. Answer it with: oxygraph chat APP --resume {trace_id}",
                "yellow",
            )
            raise
        try:
            return await self._manager.resume(await self._manager.find(trace_id), answers, by=None)
        except (Conflict, InvalidRequest) as error:
            if not (await self._manager.find(trace_id)).was_woken:
                raise
            self._screen.line(f"That answer came too late. {error}", "red")
            return await self._run_after(paused)

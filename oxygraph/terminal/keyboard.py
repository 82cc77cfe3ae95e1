"""Lines from a terminal, a pipe or a notebook, and Ctrl-C, without blocking the event loop."""

import asyncio
import sys
import threading
from collections.abc import Awaitable
from concurrent.futures import Future
from contextvars import copy_context
from typing import TYPE_CHECKING, TypeVar

from oxygraph.support.notices import harmless
from oxygraph.terminal.screen import Screen

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession

EXIT_WORDS = ("exit", "quit")
T = TypeVar("T")


class Interrupted(Exception):
    """Ctrl-C. Unlike `KeyboardInterrupt`, it does not stop the event loop."""


class Keyboard:
    """Reads the user's lines, with a line editor if there is a terminal."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._ctrl_c = asyncio.Event()
        self._next_line: asyncio.Future[str] | None = None
        self._editor = _line_editor() if sys.stdin.isatty() and sys.stdout.isatty() else None

    @property
    def is_terminal(self) -> bool:
        """Whether a person is typing, and not a pipe."""
        return self._editor is not None

    def press_ctrl_c(self) -> None:
        """Interrupts whatever `until_ctrl_c` is waiting for."""
        self._ctrl_c.set()

    async def until_ctrl_c(self, work: Awaitable[T]) -> T:
        """The result of `work`, unless Ctrl-C comes first: then it is cancelled."""
        task, pressed = asyncio.ensure_future(work), asyncio.create_task(self._ctrl_c.wait())
        try:
            await asyncio.wait([task, pressed], return_when=asyncio.FIRST_COMPLETED)
            if task.done():
                return task.result()
            raise Interrupted
        finally:
            self._ctrl_c.clear()
            pressed.cancel()
            task.cancel()
            await asyncio.wait([task])

    async def read(self, prompt: str, draft: str = "") -> str:
        """The next line. Raises `EOFError` at the end of input or on "exit", and `Interrupted`."""
        self._screen.end_line()
        if self._editor:
            asked = self._editor.prompt_async(
                [("bold", prompt)], default=harmless(draft), handle_sigint=False
            )
            line = await self.until_ctrl_c(asked)
        else:
            self._screen.write(prompt, "bold")
            line = await self.until_ctrl_c(self._plain_line())
            self._screen.write(f"{line}\n")  # a pipe has no echo
        if (line := line.strip()).lower() in EXIT_WORDS:
            raise EOFError
        return line

    async def _plain_line(self) -> str:
        """Reads a line from a pipe.

        A read cannot be cancelled, so the next prompt takes it over.
        """
        self._next_line = self._next_line or asyncio.wrap_future(_read_in_thread())
        line = await asyncio.shield(self._next_line)
        self._next_line = None
        return line


def _line_editor() -> "PromptSession[str]":
    from prompt_toolkit import PromptSession

    return PromptSession(interrupt_exception=Interrupted)


def _read_in_thread() -> Future[str]:
    """Reads a line in a daemon thread. An executor's thread would keep the process from ending."""
    line: Future[str] = Future()

    def read(stdin: object) -> None:
        """Holds on to stdin: Python aborts if it closes that, at exit, under a waiting thread."""
        try:
            line.set_result(input().removeprefix("\ufeff"))
        except Exception as error:
            line.set_exception(error)

    threading.Thread(target=copy_context().run, args=(read, sys.stdin), daemon=True).start()
    return line

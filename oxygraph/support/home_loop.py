"""Lets a MAS be used from any thread, and with an `asyncio.run` for each turn."""

import asyncio
import os
import sys
import threading
from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import Future
from functools import wraps
from typing import Any, TypeVar, cast

from oxygraph.errors import InvalidRequest
from oxygraph.support.notebook import run_loop_until, running_cell

T = TypeVar("T")
Method = TypeVar("Method", bound=Callable[..., Coroutine[Any, Any, Any]])

_SECONDS_UNTIL_STUCK = 2
_WOULD_WAIT_FOREVER = (
    "This sync call needs the event loop that the MAS was started on, and that loop is waiting "
    "for the call. Use the async methods throughout, such as `await graph.ainvoke(...)`, or start "
    "the system with `mas = MAS(...).blocking()`, which gives it a thread of its own."
)


class HomeLoop:
    """The event loop that a MAS runs on. If that ends, the MAS moves to a thread of its own."""

    def __init__(self, start_anew: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None  # None unless the MAS runs
        self._start_anew = start_anew
        self._own: asyncio.AbstractEventLoop | None = None
        self._move: Future[None] | None = None
        self._moving = threading.Lock()
        self._process = self._thread = 0
        self._is_lent = False  # to a sync call in a notebook's cell

    def settle(self) -> None:
        """Makes the running loop the MAS's."""
        self.loop = asyncio.get_running_loop()
        self._process, self._thread = os.getpid(), threading.get_ident()

    @property
    def is_here(self) -> bool:
        """Whether the caller, which may be sync code, runs on the MAS's loop."""
        return self._thread == threading.get_ident() and bool(self.loop and self.loop.is_running())

    @property
    def is_in_main_thread(self) -> bool:
        """Whether the MAS shares its thread with the program, or with a notebook's cells."""
        return self._own is None and self._thread == threading.main_thread().ident

    @property
    def is_elsewhere(self) -> bool:
        """Whether the caller is on another loop."""
        home = self._own or self.loop
        return home is not None and home is not asyncio.get_running_loop()

    @property
    def has_ended(self) -> bool:
        """Whether the event loop that started the MAS has stopped, with none in its place."""
        return self._own is None and self.loop is not None and not self.loop.is_running()

    async def run(self, work: Callable[[], Awaitable[T]]) -> T:
        """Awaits `work()` on the MAS's loop."""
        future = self._submit(work)
        return await (asyncio.wrap_future(future) if future else work())

    def wait(self, work: Callable[[], Awaitable[T]]) -> T:
        """Awaits `work()` on the MAS's loop, for sync code. Ctrl-C cancels it."""
        if self.loop and self._process != os.getpid():
            raise InvalidRequest(
                "This MAS was started before the process forked. Make the first call in the child."
            )
        is_here, loop = self.is_here, self.loop
        can_lend = is_here and running_cell() and isinstance(loop, asyncio.BaseEventLoop)
        if is_here and (self._is_lent or not (can_lend and self.is_in_main_thread)):
            raise InvalidRequest(_WOULD_WAIT_FOREVER)
        has_begun, has_ended = threading.Event(), Future[None]()

        async def awaited() -> T:
            has_begun.set()
            try:
                return await work()
            finally:
                has_ended.set_result(None)

        if (future := self._submit(awaited)) is None:
            raise InvalidRequest("The MAS is not running. Use `with MAS(...).blocking() as mas:`.")
        try:
            if not is_here:
                self._check_not_stuck(has_begun, future)
            return self._result(future)
        except BaseException:  # such as Ctrl-C, or a task's time limit
            if future.cancel() and has_begun.is_set():
                self._result(has_ended)
            raise

    def _result(self, future: Future[T]) -> T:
        if self.is_here:
            self._is_lent = True
            try:
                run_loop_until(future, cast(asyncio.BaseEventLoop, self.loop))
            finally:
                self._is_lent = False
        return future.result()

    def _check_not_stuck(self, has_begun: threading.Event, future: Future[T]) -> None:
        """Raises if the program's loop waits for a thread, as it does for parallel sync nodes."""
        while self.is_in_main_thread and not (
            has_begun.wait(_SECONDS_UNTIL_STUCK) or future.done()
        ):
            frame = sys._current_frames().get(self._thread)
            if frame and frame.f_code.co_filename == threading.__file__:
                raise InvalidRequest(_WOULD_WAIT_FOREVER)

    def _submit(self, work: Callable[[], Awaitable[T]]) -> Future[T] | None:
        """Returns None if the MAS has closed."""
        with self._moving:
            if self.has_ended:
                self._own = asyncio.new_event_loop()
                thread = threading.Thread(target=_serve, args=(self._own,), name="oxygraph")
                thread.daemon = True
                thread.start()
                self._move = asyncio.run_coroutine_threadsafe(self._start_anew(), self._own)
            home, move = self._own or self.loop, self._move

        async def after_the_move() -> T:
            if move:
                await asyncio.shield(asyncio.wrap_future(move))
            return await work()

        return asyncio.run_coroutine_threadsafe(after_the_move(), home) if home else None

    async def relay(self, items: AsyncGenerator[T]) -> AsyncGenerator[T]:
        """Yields a generator's items, while it runs on the MAS's loop. No item may be None."""
        try:
            while (item := await self.run(lambda: anext(items, None))) is not None:
                yield item
        finally:
            if home := self._own or self.loop:
                asyncio.run_coroutine_threadsafe(items.aclose(), home)

    def iterate(self, items: AsyncGenerator[T]) -> Iterator[T]:
        """Does what `relay` does, for sync code."""
        try:
            while (item := self.wait(lambda: anext(items, None))) is not None:
                yield item
        finally:  # without waiting, since the garbage collector may run this on any thread
            if (home := self._own or self.loop) and not home.is_closed():
                asyncio.run_coroutine_threadsafe(items.aclose(), home)

    def end_own_thread(self) -> None:
        """Stops the thread that was started for the MAS, once the MAS has closed."""
        with self._moving:
            if self._own:
                self._own.call_soon_threadsafe(self._own.stop)
            self._own = self._move = None


def _serve(loop: asyncio.AbstractEventLoop) -> None:
    with asyncio.Runner(loop_factory=lambda: loop):  # a Runner tidies up as `asyncio.run` does
        loop.run_forever()


def at_home(method: Method) -> Method:
    """Makes a method of the MAS run on the MAS's loop, whichever loop awaits it."""

    @wraps(method)
    async def call(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        if self._home.is_elsewhere:
            return await self._home.run(lambda: method(self, *args, **kwargs))
        return await method(self, *args, **kwargs)

    return cast(Method, call)

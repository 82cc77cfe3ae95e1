"""Lets a MAS be used from any thread, and with an `asyncio.run` for each turn."""

import asyncio
import threading
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Coroutine
from concurrent.futures import Future
from functools import wraps
from typing import Any, TypeVar, cast

T = TypeVar("T")
Method = TypeVar("Method", bound=Callable[..., Coroutine[Any, Any, Any]])


class HomeLoop:
    """The event loop that a MAS runs on. If that ends, the MAS moves to a thread of its own."""

    def __init__(self, start_anew: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None  # None unless the MAS runs
        self._start_anew = start_anew
        self._own: asyncio.AbstractEventLoop | None = None
        self._move: Future[None] | None = None
        self._moving = threading.Lock()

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

        if home is None:  # the MAS has just closed, and the work will report that
            return await work()
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(after_the_move(), home))

    async def relay(self, items: AsyncGenerator[T]) -> AsyncIterator[T]:
        """Yields a generator's items, while it runs on the MAS's loop. No item may be None."""
        try:
            while (item := await self.run(lambda: anext(items, None))) is not None:
                yield item
        finally:
            if home := self._own or self.loop:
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

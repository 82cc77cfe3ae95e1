"""`BlockingMAS`: a MAS for code that is not async, such as a script, a Django view or a task."""

import asyncio
import atexit
import inspect
import os
import threading
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import ExitStack
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from anyio.from_thread import start_blocking_portal

from oxygraph.errors import InvalidRequest
from oxygraph.mas import MAS
from oxygraph.runtime.runs.chat import chat_events, start_chat
from oxygraph.schemas.events import Event

P = ParamSpec("P")
T = TypeVar("T")


def _blocking(
    method: Callable[Concatenate[MAS, P], Coroutine[Any, Any, T]],
) -> Callable[Concatenate["BlockingMAS", P], T]:
    @wraps(method)
    def call(self: "BlockingMAS", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self.run(lambda: getattr(self._mas, method.__name__)(*args, **kwargs))  # type: ignore[no-any-return]

    return call


class BlockingMAS:
    """The methods of a MAS, without `await`. Any number of threads may call them.

    The MAS runs on an event loop in a thread of its own, from `with` or else from the first call.
    """

    def __init__(self, mas: MAS) -> None:
        self._mas = mas
        self._resources = ExitStack()
        self._lock = threading.Lock()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._home = (0, 0)  # the process and the thread of the loop

    chat_with_agent = _blocking(MAS.chat_with_agent)
    """Runs one turn, as `MAS.chat_with_agent` does."""
    call = _blocking(MAS.call)
    """Calls any component, as `MAS.call` does."""
    resume = _blocking(MAS.resume)
    """Continues a turn after a pause or a crash, as `MAS.resume` does."""
    send_event = _blocking(MAS.send_event)
    """Sends an event to a waiting turn, as `MAS.send_event` does."""
    retry = _blocking(MAS.retry)
    """Goes on with a failed turn, as `MAS.retry` does."""
    steer = _blocking(MAS.steer)
    """Adds a user's message to a turn, as `MAS.steer` does."""
    cancel = _blocking(MAS.cancel)
    """Stops a turn, as `MAS.cancel` does."""
    trace = _blocking(MAS.trace)
    """Returns a turn's tree of calls, as `MAS.trace` does."""
    find_runs = _blocking(MAS.find_runs)
    """Lists turns by state, user and time, as `MAS.find_runs` does."""
    retry_failed = _blocking(MAS.retry_failed)
    """Retries many failed turns, as `MAS.retry_failed` does."""
    usage = _blocking(MAS.usage)
    """Adds up tokens and dollars, as `MAS.usage` does."""
    read_file = _blocking(MAS.read_file)
    """Returns a stored file's bytes, as `MAS.read_file` does."""
    list_facts = _blocking(MAS.list_facts)
    """Returns what is remembered about a user, as `MAS.list_facts` does."""
    delete_facts = _blocking(MAS.delete_facts)
    """Deletes a user's facts, as `MAS.delete_facts` does."""
    delete_conversation = _blocking(MAS.delete_conversation)
    """Deletes one conversation, as `MAS.delete_conversation` does."""
    prune = _blocking(MAS.prune)
    """Deletes idle conversations, as `MAS.prune` does."""
    start_batch_processing = _blocking(MAS.start_batch_processing)
    """Runs many queries, as `MAS.start_batch_processing` does."""

    def __getattr__(self, name: str) -> Any:
        self._started()
        value = getattr(self._mas, name)
        return _blocking(value).__get__(self) if inspect.iscoroutinefunction(value) else value

    def __setattr__(self, name: str, value: object) -> None:
        if name.startswith("_") or hasattr(type(self), name):
            super().__setattr__(name, value)
        else:  # such as `global_data`, which would otherwise never reach the MAS
            setattr(self._mas, name, value)

    def stream(self, payload: dict[str, Any], *, user: str | None = None) -> Iterator[Event]:
        """Runs one turn, and yields its events. Ctrl-C while it waits for one cancels the turn."""
        manager = self.manager
        run = self.run(lambda: start_chat(manager, payload, user))
        events = chat_events(manager, run)
        try:
            while (event := self.run(lambda: anext(events, None))) is not None:
                yield event
        except KeyboardInterrupt:
            self.cancel(run.trace_id)
            raise
        finally:
            if self._loop:
                asyncio.run_coroutine_threadsafe(events.aclose(), self._loop)

    def run(self, function: Callable[[], Awaitable[T]]) -> T:
        """Awaits `function()` on the MAS's loop: `mas.run(lambda: pool.connect())`."""
        self._started()
        return self._mas._home.wait(function)

    def close(self) -> None:
        """Closes the MAS, and ends its thread. It also happens when the program exits."""
        with self._lock:
            atexit.unregister(self.close)
            if self._home[0] == os.getpid():
                self._resources.close()
                self._loop = None

    def __enter__(self) -> Self:
        self._started()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _started(self) -> asyncio.AbstractEventLoop:
        if self._loop and self._home[0] != os.getpid():
            raise InvalidRequest(
                "This MAS was started before the process forked. Make the first call in the child."
            )
        if self._loop and self._home[1] == threading.get_ident():
            raise InvalidRequest(
                "Code within the MAS would wait for itself here. Use `await request.call(...)`."
            )
        with self._lock:
            if self._loop is None:
                with ExitStack() as resources:
                    portal = resources.enter_context(start_blocking_portal())
                    resources.enter_context(portal.wrap_async_context_manager(self._mas))
                    self._home = (os.getpid(), portal.call(threading.get_ident))
                    self._loop = portal.call(asyncio.get_running_loop)
                    self._resources = resources.pop_all()
                atexit.register(self.close)
            return self._loop

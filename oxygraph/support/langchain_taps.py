"""Puts a handler around the calls of LangChain's models and tools, in one context.

A callback can watch such a call, but cannot answer in its place, and a node may reach its model or
tool in any way. So the base classes' public methods are wrapped, while a handler is in use.
Any other context passes through them untouched.
"""

import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager, aclosing, contextmanager
from contextvars import ContextVar
from functools import cache, wraps
from typing import Any, Protocol

from langchain_core.language_models import BaseChatModel, BaseLLM
from langchain_core.tools import BaseTool


class Tapped(Protocol):
    """One call, as its handler has taken it."""

    options: dict[str, Any]  # the keyword arguments to make it with
    known: Callable[[], Any] | None  # gives its result, if it is not to be made

    def working(self) -> AbstractContextManager[object]:
        """Surrounds the call, unless that is a stream."""

    async def afinish(self) -> None:
        """Runs before async code gets the result."""

    def finish(self) -> None:
        """Runs before sync code gets the result."""


Handler = Callable[[Any, Any, dict[str, Any]], Tapped | None]
"""Gets the model or tool, its input and its keyword arguments. None leaves the call alone."""

_handler: ContextVar[Handler | None] = ContextVar("handler", default=None)
_lock = threading.Lock()
_users = 0
_wrapped: dict[tuple[type, str], Any] = {}


@contextmanager
def tapping(handler: Handler) -> Iterator[None]:
    """Gives `handler` the calls of this context, and of the tasks and threads that inherit it."""
    global _users
    with _lock:
        _users += 1
        for (owner, name), wrap in _methods().items():
            if (owner, name) not in _wrapped:
                method = vars(owner)[name]
                setattr(owner, name, wrapper := wraps(method)(wrap(method)))
                _wrapped[owner, name] = wrapper
    token = _handler.set(handler)
    try:
        yield
    finally:
        _handler.reset(token)
        with _lock:
            _users -= 1
            for owner, name in () if _users else [*_wrapped]:
                if vars(owner)[name] is _wrapped[owner, name]:  # else a tracer has wrapped ours
                    setattr(owner, name, _wrapped.pop((owner, name)).__wrapped__)


@cache
def _methods() -> dict[tuple[type, str], Callable[[Any], Any]]:
    ways = {"invoke": _plain, "ainvoke": _awaited, "stream": _streamed, "astream": _astreamed}
    owners: list[type] = [BaseChatModel, BaseLLM]
    models = {(owner, name): ways[name] for owner in owners for name in ways}
    return {**models, (BaseTool, "run"): _plain, (BaseTool, "arun"): _awaited}


def _take(owner: Any, given: tuple[Any, ...], options: dict[str, Any]) -> tuple[Any, Tapped | None]:
    """Returns a call's input, and the call if it is handled."""
    handler = _handler.get()
    names = ("tool_input", "verbose") if isinstance(owner, BaseTool) else ("input", "config")
    named = dict(zip(names, given, strict=False)) | options
    if handler is None or len(given) > len(names) or names[0] not in named:
        return None, None
    input = named.pop(names[0])
    return input, handler(owner, input, named)


def _plain(method: Any) -> Any:
    def wrapper(owner: Any, /, *given: Any, **options: Any) -> Any:
        input, call = _take(owner, given, options)
        if call is None:
            return method(owner, *given, **options)
        if call.known:
            return call.known()
        with call.working():
            result = method(owner, input, **call.options)
        call.finish()
        return result

    return wrapper


def _awaited(method: Any) -> Any:
    async def wrapper(owner: Any, /, *given: Any, **options: Any) -> Any:
        input, call = _take(owner, given, options)
        if call is None:
            return await method(owner, *given, **options)
        if call.known:
            return call.known()
        with call.working():
            result = await method(owner, input, **call.options)
        await call.afinish()
        return result

    return wrapper


def _streamed(method: Any) -> Any:
    def wrapper(owner: Any, /, *given: Any, **options: Any) -> Iterator[Any]:
        input, call = _take(owner, given, options)
        if call is None:
            yield from method(owner, *given, **options)
        elif call.known:
            yield call.known()
        else:
            yield from method(owner, input, **call.options)
            call.finish()

    return wrapper


def _astreamed(method: Any) -> Any:
    async def wrapper(owner: Any, /, *given: Any, **options: Any) -> AsyncIterator[Any]:
        input, call = _take(owner, given, options)
        if call and call.known:
            yield call.known()
            return
        stream = method(owner, input, **call.options) if call else method(owner, *given, **options)
        async with aclosing(stream):
            async for chunk in stream:
                yield chunk
        if call:
            await call.afinish()

    return wrapper

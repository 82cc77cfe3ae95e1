"""The organizations that a MAS has had. A trace keeps the one that it began with."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from concurrent.futures import Future
from contextvars import Context
from typing import Any

from oxygraph.errors import ConfigError, Conflict, OxyGraphError, describe
from oxygraph.nodes.oxy import Middleware, Oxy
from oxygraph.runtime.startup.changes import Change, changed
from oxygraph.runtime.startup.personal import PersonalRegistries
from oxygraph.runtime.startup.registry import Draft, Registry, registry_in_use
from oxygraph.runtime.startup.starter import MustWait, Starter
from oxygraph.schemas.engine_types import MAS
from oxygraph.support.digests import digest

logger = logging.getLogger("oxygraph")

Plan = Callable[[Registry], Change]
"""Computes a change from the organization as it is after all earlier changes."""


class Organizations:
    """Each version of a system's set of components.

    Changes are made one at a time, in the order in which they were asked for.
    """

    def __init__(self, mas: MAS, middleware: Sequence[Middleware] = ()) -> None:
        self.current = Registry(mas, middleware)
        self.current_id = ""  # identifies the changes made so far; empty if there are none
        self.loop: asyncio.AbstractEventLoop | None = None  # where waiting changes are made
        self.personal = PersonalRegistries()
        self._mas = mas
        self._by_id: dict[str, Registry] = {}
        self._starters: list[Starter] = []
        self._last: Future[None] | None = None
        self._start_has_ended = asyncio.Event()
        self._asking = threading.RLock()  # a tool may ask from its own thread

    async def start(self, oxy_space: Sequence[Oxy]) -> None:
        """Starts the components and links them, as the first organization."""
        self.loop = asyncio.get_running_loop()
        self._starters.append(starter := Starter(self._mas))
        draft = Draft()
        draft.declare_all(oxy_space)
        await self.current.gather(draft, starter)
        self.current.link(None)
        self._by_id[""] = self.current
        self._start_has_ended.set()

    async def close(self) -> None:
        """Closes every component that was ever started, since old traces may have needed it."""
        await self.settled()
        self._by_id.clear()
        self._start_has_ended.set()
        while self._starters:
            await self._starters.pop().close()

    @property
    def visible(self) -> Registry:
        """Inside a run, the run's own organization. Elsewhere the current one."""
        own = registry_in_use.get()
        return own if own and own.mas is self._mas else self.current

    def of(self, id: str, trace_id: str) -> Registry:
        """Returns the organization with which a trace began. Raises `Conflict` if it is gone."""
        if id not in self._by_id:
            raise Conflict(
                f"The trace {trace_id!r} began after the organization had been changed, and "
                "changes do not outlast their process. Make the same changes again in the same "
                "order and resume it, or cancel it."
            )
        return self._by_id[id]

    async def settled(self) -> None:
        """Waits for pending changes, unless the caller runs inside one, as an `init` does."""
        if self._last and not self._last.done() and self.visible.is_linked:
            await _ended(self._last)

    # Changing it

    def relist(self, client: str, fetch: Callable[[], Awaitable[None]]) -> None:
        """Queues a change that calls `fetch` and then reads a client's list of tools again."""

        async def fetch_once_started() -> None:
            await self._start_has_ended.wait()  # a server may speak while others still start
            if not self._by_id:
                raise asyncio.CancelledError  # the start has failed, or the MAS has closed
            await fetch()

        _logging_refusal(self.change(lambda _: Change(relist=[client]), fetch_once_started))

    def change(
        self, plan: Plan, prepare: Callable[[], Awaitable[None]] | None = None
    ) -> Future[None]:
        """Queues a change, which new runs wait for. `prepare` is awaited just before it is made."""
        assert self.loop, "the MAS has started"
        with self._asking:
            work = self._in_turn(self._last, plan, prepare)
            # An empty context, since the change is no part of the run that asked for it.
            self._last = Context().run(asyncio.run_coroutine_threadsafe, work, self.loop)
            return self._last

    def change_now(self, change: Change) -> Future[None]:
        """Makes a change at once, and raises if it is refused.

        A change that has to wait, for a server or for an earlier change, is queued instead.
        """
        with self._asking:
            self._check_is_allowed(change)
            if self._last is None or self._last.done():
                try:
                    _finish(self._apply(change, may_wait=False))
                except MustWait:
                    pass
                else:
                    made: Future[None] = Future()
                    made.set_result(None)
                    return made
            return _logging_refusal(self.change(lambda _: change))

    async def _in_turn(
        self, before: Future[None] | None, plan: Plan, prepare: Callable[[], Awaitable[None]] | None
    ) -> None:
        if before:
            await _ended(before)
        if prepare:
            await prepare()
        await self._apply(plan(self.current), may_wait=True)

    async def _apply(self, change: Change, may_wait: bool) -> None:
        self._check_is_allowed(change)
        starter = Starter(self._mas, may_wait)
        try:
            registry = await changed(self.current, change, starter)
        except BaseException:
            await starter.undo()
            raise
        self._starters.append(starter)
        fingerprint = change.fingerprint()
        id = digest(self.current_id, fingerprint) if fingerprint else self.current_id
        self._by_id[id] = self.current = registry
        self.current_id = id

    def _check_is_allowed(self, change: Change) -> None:
        if not self._by_id:
            raise Conflict("The MAS is starting or has closed, so it cannot be changed now.")
        if change.fingerprint() and self._mas.storage_url.startswith("postgres"):
            raise ConfigError(
                "The organization cannot be changed on PostgreSQL: any worker may take a run, and "
                "the others would not have the change. Change the oxy_space and deploy it. A "
                "prompt can be edited for all workers with use_live_prompt."
            )


def _logging_refusal(change: Future[None]) -> Future[None]:
    """Logs the error if a change is refused, because nobody may be awaiting it."""

    def log(_: Future[None]) -> None:
        if not change.cancelled() and (error := change.exception()):
            details = None if isinstance(error, OxyGraphError) else error
            logger.error("The organization is unchanged: %s", describe(error), exc_info=details)

    change.add_done_callback(log)
    return change


async def _ended(change: Future[None]) -> None:
    """Waits until a change succeeds or fails. Cancelling the wait does not cancel the change."""
    ending = asyncio.wrap_future(change)
    ending.add_done_callback(lambda _: ending.cancelled() or ending.exception())
    await asyncio.wait([ending])


def _finish(work: Coroutine[Any, Any, None]) -> None:
    """Runs a coroutine that never waits."""
    try:
        work.send(None)
    except StopIteration:
        return
    raise AssertionError("a starter that may not wait has waited")

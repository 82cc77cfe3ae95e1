"""`MAS`: a running multi-agent system. A thin facade over the registry and the run manager."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal, ParamSpec, Self, TypeVar, Unpack

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.store.base import BaseStore

from oxygraph.config import settings
from oxygraph.errors import ConfigError, InvalidRequest, NotFound, OxyGraphError, suggest
from oxygraph.graphs.team import Team
from oxygraph.logs import logging_configured
from oxygraph.nodes.oxy import Middleware, Oxy
from oxygraph.nodes.policies.daily_limits import DailyLimits, GivenLimits, check_daily_limits
from oxygraph.nodes.policies.sandbox import current_sandbox
from oxygraph.nodes.policies.trust import Audience
from oxygraph.reorganizing import Reorganizing
from oxygraph.runtime.carry import Turns
from oxygraph.runtime.cluster.dispatching import has_queue, open_dispatcher
from oxygraph.runtime.runs.agent_graph import AgentGraph
from oxygraph.runtime.runs.chat import chat_events, response_of, start_call, start_chat
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.outcomes import check_not_refused, error_of
from oxygraph.runtime.runs.overview import (
    Grouping,
    Moment,
    RunSummary,
    find_runs,
    run_filter,
    total_usage_by,
)
from oxygraph.runtime.runs.steering import steer
from oxygraph.runtime.runs.waking import send_event
from oxygraph.runtime.scheduler import Scheduler
from oxygraph.runtime.startup.global_data import GlobalData
from oxygraph.runtime.startup.organizations import Organizations
from oxygraph.runtime.startup.services import Services, running
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.events import Event, Usage
from oxygraph.schemas.facts import Fact
from oxygraph.schemas.hooks import EventHook
from oxygraph.schemas.server_arguments import AppArguments, ServerArguments
from oxygraph.storage.backend import Storage, open_storage, storage_url
from oxygraph.storage.calls import CallFilter
from oxygraph.storage.daily_use import DailyUse
from oxygraph.storage.facts import Facts
from oxygraph.storage.uploads import read_upload
from oxygraph.support.home_loop import HomeLoop, at_home
from oxygraph.support.langgraph_internals import check_langgraph
from oxygraph.support.notebook import running_cell

if TYPE_CHECKING:
    from fastapi import FastAPI
    from langchain_core.embeddings import Embeddings

    from oxygraph.blocking import BlockingMAS
    from oxygraph.runtime.runs.trace import Trace, TraceNode
    from oxygraph.server.service import WebService

_SERVER_OPTIONS = AppArguments.__annotations__.keys()
P = ParamSpec("P")
M = TypeVar("M", bound="MAS")
_SECONDS_TO_CLOSE_LEFTOVERS = 10

if not TYPE_CHECKING:

    def __getattr__(name):
        """OxyGent's programs import `BankRouter` from here. It loads FastAPI, so it waits."""
        if name != "BankRouter":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from oxygraph.server.bank_router import BankRouter

        return BankRouter


class MAS(Reorganizing):
    """A multi-agent system: it starts a list of components, wires them by name, and runs turns.

    Use it as `async with MAS(oxy_space=[...]) as mas`, or as `mas = await MAS.create(...)`.

    Args:
        name: Keeps apart the `global_data` and live prompts of systems that share a database.
        oxy_space: The components, in any order. The master is the agent with `is_master=True`,
            or else the first agent.
        global_data: Default values of the data that all runs share.
        storage: `memory`, `sqlite:///file.db` or `postgresql://host/database`. The default is
            the variable `OXYGRAPH_STORAGE`, or else SQLite in `./cache_dir`.
        checkpointer: A LangGraph checkpointer to use in place of the storage's own.
        store: A LangGraph store to use in place of the storage's own.
        embeddings: LangChain embeddings, with which tools and documents are searched by meaning.
        deps: Any object, such as a database pool. Tools and hooks get it as `request.deps`.
        daily_limits: The most that each user may use in a day (UTC): a `Limits`, or a function of
            the user's name that returns one or None.
        node_middleware: Functions that wrap every call of every component.
        func_process_message: A hook that may rewrite each event before it is sent.
        **server_options: Defaults for `create_app` and `start_web_service`.
    """

    storage: Storage
    """The databases of a started system."""

    def __init__(
        self,
        *,
        name: str | None = None,
        oxy_space: Sequence[Oxy] = (),
        global_data: dict[str, Any] | None = None,
        storage: str | None = None,
        checkpointer: BaseCheckpointSaver[Any] | None = None,
        store: BaseStore | None = None,
        embeddings: "Embeddings | None" = None,
        deps: Any = None,
        daily_limits: GivenLimits | None = None,
        node_middleware: Sequence[Middleware] = (),
        func_process_message: EventHook | None = None,
        **server_options: Unpack[AppArguments],
    ) -> None:
        if server_options.keys() - _SERVER_OPTIONS:
            from oxygraph.compat.members import take_oxygent_fields

            oxy_space, server_options = take_oxygent_fields(oxy_space, server_options)
        for option in server_options.keys() - _SERVER_OPTIONS:
            valid = [*MAS.__init__.__annotations__, *_SERVER_OPTIONS]
            raise ConfigError(f"MAS has no field {option!r}. {suggest(option, valid)}")
        self.name = name or settings.app.name
        """The system's name."""
        self.oxy_space = list(oxy_space)
        self._global_data = {} if global_data is None else global_data
        self.embeddings = embeddings
        """The embeddings that tools and documents are searched with, if any."""
        self.deps = deps
        """What tools and hooks get as `request.deps`."""
        check_daily_limits(None if callable(daily_limits) else daily_limits)
        self._daily_limits = daily_limits
        self.daily_limits: DailyLimits | None = None
        """What holds the users of a started system to their daily limits, if it has any."""
        self.node_middleware = list(node_middleware)
        """The functions that wrap every call."""
        self.func_process_message = func_process_message
        """The hook that may rewrite each event."""
        self.server_options: dict[str, Any] = dict(server_options)
        """The defaults for `create_app` and `start_web_service`."""
        self.audience = Audience.of(self.server_options.get("operators"))
        """Who can reach the system: its operators, and whether it is served, and to users."""
        self.resources = AsyncExitStack()
        """What is closed together with the MAS, last in first out."""
        self.when_open: list[Callable[[], object]] = []
        """What is called each time that the MAS has started."""
        self.wakes_turns = True
        """Whether it goes on with waiting turns that are due. Set it before the MAS starts."""
        self.storage_url = storage_url(storage)
        """The URL of the database that it uses."""
        self._checkpointer = checkpointer
        self._store = store
        self.organizations = Organizations(self)
        self._manager: RunManager | None = None
        self._closing = asyncio.Lock()
        self._storage_resources = AsyncExitStack()
        self._home = HomeLoop(self._start_anew)
        self._made_in = running_cell()

    if TYPE_CHECKING:
        es_client: Any
        """A stand-in for OxyGent's Elasticsearch client, which can search calls and traces."""
    else:

        def __getattr__(self, name):
            """Finds the members that only OxyGent's programs use, such as `es_client`."""
            if name.startswith("_"):
                raise AttributeError(f"'MAS' object has no attribute {name!r}")
            from oxygraph.compat.members import member_of

            return member_of(self, name)

    # Starting and closing

    @classmethod
    async def create(cls: Callable[P, M], /, *args: P.args, **fields: P.kwargs) -> M:
        """Makes a MAS and starts it, for a notebook or an application that calls `close` later."""
        return await cls(*args, **fields).__aenter__()

    async def __aenter__(self) -> Self:
        if not self._manager:
            await self._close_predecessors()
            await self._start(self.oxy_space)
        return self

    async def _close_predecessors(self) -> None:
        """Closes what an earlier run of this notebook cell made. It has our components and port."""
        if not (now := self._made_in):
            return
        for other in [*running]:
            then, home = other._made_in, other._home
            is_rerun = then and then.cell == now.cell and then.id != now.id
            # The cell blocks the notebook's loop while a blocking MAS starts.
            if (
                is_rerun
                and other.name == self.name
                and (home.is_here or not home.is_in_main_thread)
            ):
                await other.close()
                for oxy in other.oxy_space:
                    oxy._forget_use()

    async def _start(self, oxy_space: Sequence[Oxy], opened: Storage | None = None) -> None:
        check_langgraph()
        self._closing = asyncio.Lock()  # the old lock may belong to another event loop
        async with AsyncExitStack() as resources:
            resources.enter_context(
                logging_configured(may_write_files=self.storage_url != "memory")
            )
            resources.push_async_callback(self._storage_resources.aclose)
            self.storage = opened or await open_storage(self.storage_url, self._storage_resources)
            if self._checkpointer is not None:
                self.storage.checkpointer = self._checkpointer
                self.storage.copies_pauses = not self.storage_url.startswith("postgres")
            self.storage.store = self._store or self.storage.store
            stored = self.storage.documents("global", self.name)
            global_data = GlobalData(lambda: self._global_data, stored)
            await global_data.load()
            resources.push_async_callback(global_data.save)
            if self._daily_limits is not None:
                use = DailyUse(self.storage.database, self.name, self.storage.workers.own_id)
                self.daily_limits = DailyLimits(self._daily_limits, use)
            organizations = self.organizations = Organizations(self, self.node_middleware)
            resources.push_async_callback(organizations.close)
            await organizations.start(oxy_space)
            if self.daily_limits:
                self.daily_limits.check_prices(organizations.current.by_name.values())
            turns = Turns(self.storage)
            services = Services(
                self, organizations, self.storage, turns, global_data, self.func_process_message
            )
            self._manager = RunManager(services, await open_dispatcher(services, resources))
            self.resources = resources.pop_all()
        running[self] = None
        self._home.settle()
        if self.wakes_turns:
            Scheduler.start(self._manager)
        for begin in self.when_open:
            begin()

    async def _start_anew(self) -> None:
        """Connections belong to the loop that has ended, so components are closed and started."""
        declared = self.organizations.current.draft.declared.values()
        oxy_space = [oxy.original if isinstance(oxy, Team) else oxy for oxy in declared]
        # SQLite is tied to no loop, and in memory it holds the only copy of the conversations.
        kept = None if has_queue(self.storage) else self._storage_resources.pop_all()
        await self._close_what_is_left()
        if kept:
            self._storage_resources.push_async_callback(kept.aclose)
        await self._start(oxy_space, self.storage if kept else None)

    async def _close_what_is_left(self) -> None:
        with suppress(RuntimeError, TimeoutError):  # from what ended with its loop
            async with asyncio.timeout(_SECONDS_TO_CLOSE_LEFTOVERS):
                await self._close()

    async def init(self) -> None:
        """Starts the system, as `async with` does."""
        await self.__aenter__()

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Lets active runs reach the end of their step, then closes components and storage."""
        if not self._home.is_elsewhere:
            await self._close()
        elif self._home.has_ended:
            await self._close_what_is_left()
        else:
            try:
                await self._home.run(self._close)
            finally:
                self._home.end_own_thread()

    async def _close(self) -> None:
        async with self._closing:  # or a second call could close the storage while runs drain
            try:
                await self.resources.aclose()
            finally:
                self._manager = self._home.loop = None
                running.pop(self, None)

    @property
    def manager(self) -> RunManager:
        """The run manager, through which every way of running the system goes."""
        if self._manager is None:
            raise InvalidRequest("The MAS is not running. Use `async with MAS(...) as mas:`.")
        return self._manager

    @property
    def _is_running(self) -> bool:
        return self._manager is not None

    @property
    def global_data(self) -> dict[str, Any]:
        """The data that all runs share. Each case of an eval sees a copy of its own."""
        sandbox = current_sandbox.get()
        return sandbox.global_data(self._global_data) if sandbox else self._global_data

    @global_data.setter
    def global_data(self, data: dict[str, Any]) -> None:
        if (sandbox := current_sandbox.get()) and sandbox.is_isolated and self._manager:
            replacement = dict(data)
            self.global_data.clear()
            self.global_data.update(replacement)
        else:
            self._global_data = data

    def blocking(self) -> "BlockingMAS":
        """Returns this MAS for code that is not async: `with MAS(...).blocking() as mas`."""
        from oxygraph.blocking import BlockingMAS

        if self._manager:
            raise InvalidRequest("This MAS is running already. Call blocking() on a new one.")
        return BlockingMAS(self)

    # What it is made of

    def graph(self, name: str | None = None) -> AgentGraph:
        """Returns an agent's compiled StateGraph, by default the master's.

        It takes and returns `{"messages": [...]}`, and may be a node of a graph with any state.
        """
        return AgentGraph.of(self.manager.registry.agent(name), self, self._home)

    def _repr_svg_(self) -> str:
        from oxygraph.drawing import draw_organization

        return draw_organization(self.agent_organization)

    # Runs

    @at_home
    async def chat_with_agent(
        self, payload: dict[str, Any] | None = None, *, user: str | None = None
    ) -> OxyResponse:
        """Runs one turn, such as `{"query": "Hello"}`, and returns its response.

        Add `from_trace_id` to continue a conversation, or `callee` to ask another agent than the
        master. `user` is the caller's identity. The turn is committed when this returns.
        """
        manager = self.manager
        return await response_of(manager, await start_chat(manager, payload, user))

    @at_home
    async def call(
        self,
        /,
        callee: str,
        arguments: dict[str, Any] | None = None,
        *,
        user: str | None = None,
        **fields: Any,
    ) -> Any:
        """Calls any component, and returns its output alone.

        It raises `CallFailed` if the call fails or is cancelled, and `Conflict` if it pauses.
        `fields` are those of `OxyRequest`, such as `shared_data`.
        """
        if not isinstance(arguments, Mapping | None):
            raise InvalidRequest('The arguments must be a dict, such as {"query": "Hello"}.')
        manager = self.manager
        run = await start_call(manager, callee, dict(arguments or {}), fields, user)
        response = await response_of(manager, run)
        if error := error_of(response, run.trace_id):
            raise error
        return response.output

    async def stream(
        self, payload: dict[str, Any], *, user: str | None = None
    ) -> AsyncIterator[Event]:
        """Runs one turn, and yields the events that `/sse/chat` sends."""
        events = self._events(payload, user)
        async for event in self._home.relay(events) if self._home.is_elsewhere else events:
            yield event

    async def _events(
        self, payload: Mapping[str, object], user: str | None
    ) -> AsyncGenerator[Event]:
        manager = self.manager
        async for event in chat_events(manager, await start_chat(manager, payload, user)):
            yield event

    @at_home
    async def resume(
        self, trace_id: str, answers: dict[str, Any] | None = None, *, user: str | None = None
    ) -> OxyResponse:
        """Continues a turn after a crash, or after a pause with `answers` by interrupt id.

        With a `user`, the answers count as that person's, and a tool's `approvers` must include
        them. An answer that does not fit raises `InvalidRequest`, and its question stays open.
        """
        manager = self.manager
        last = await (manager.find_live if answers else manager.find)(trace_id)
        response = await response_of(manager, await manager.resume(last, answers, by=user))
        check_not_refused(response)
        return response

    @at_home
    async def send_event(
        self,
        trace_id: str,
        name: str,
        data: Any = None,
        *,
        id: str | None = None,
        user: str | None = None,
    ) -> bool:
        """Gives `data` to a turn's `request.wait_for(name)`. It returns once that is stored.

        An event that comes before its wait is kept. Events of one name and `id` count as one, and
        for a repeat this returns False. With a `user`, the event counts as that person's.
        """
        return await send_event(self.manager, trace_id, name, data, id, user)

    @at_home
    async def retry(self, trace_id: str, *, force: bool = False) -> OxyResponse:
        """Goes on with a failed turn from the call that failed, as a new trace.

        If an undo of the turn has failed, only that is tried again. A turn that has been retried
        already gives that retry's response. An unsafe retry raises `Conflict`, unless `force`.
        """
        manager = self.manager
        return await manager.wait(await manager.retry(await manager.find(trace_id), force=force))

    @at_home
    async def steer(self, trace_id: str, message: str, *, user: str | None = None) -> str:
        """Adds a user's message to a turn, before its model's next call. Returns the turn's id.

        If the turn has ended, the message goes to the next, whose id is returned. If it ends
        without another model call, its response names the next in `extra["next_trace_id"]`.
        An input guard may raise `Blocked`. A `user` can steer only their own turns.
        """
        return (await steer(self.manager, trace_id, message, user)).trace_id

    @at_home
    async def cancel(self, trace_id: str) -> bool:
        """Stops a waiting, running or paused turn, or its retry. False if it had already ended.

        It also undoes the calls that a failed turn names in `extra["held_undos"]`.
        """
        return await self.manager.cancel_trace(trace_id)

    @at_home
    async def trace(self, trace_id: str) -> "Trace":
        """Returns a turn's tree of calls, even while it runs."""
        from oxygraph.runtime.runs.trace import read_trace

        return await read_trace(self.storage, await self.manager.find(trace_id))

    @at_home
    async def find_calls(
        self,
        *,
        node_type: str | None = None,
        caller: str | None = None,
        callee: str | None = None,
        state: OxyState | None = None,
        group_id: str | None = None,
        trace_id: str | None = None,
        node_id: str | None = None,
        since: datetime | None = None,
        limit: int = 100,
        offset: int = 0,
        order_by: Literal["started", "finished"] = "started",
        newest_first: bool = True,
    ) -> "list[TraceNode]":
        """The calls of all traces that match everything given, with their inputs and outputs.

        `node_type` is "llm", "tool" or "agent". `since` is the earliest start.
        """
        from oxygraph.runtime.runs.call_search import find_calls

        start = since.timestamp() if since else None
        wanted = CallFilter(node_id, node_type, trace_id, group_id, caller, callee, state, start)
        return await find_calls(self.manager.storage, wanted, limit, offset, order_by, newest_first)

    # Operating

    @at_home
    async def find_runs(
        self,
        *,
        state: OxyState | str | None = None,
        user: str | None = None,
        since: Moment | None = None,
        until: Moment | None = None,
        limit: int = 100,
        offset: int = 0,
    ) -> list[RunSummary]:
        """The turns that match everything given, most recently changed first.

        `state` is an `OxyState` or its name. `since` and `until` bound the time of that change:
        a `datetime`, a `date` in UTC, or a `timedelta` before now. `limit` is at most 1,000.
        The failed turns include the cancelled ones whose undo has failed.
        """
        wanted = run_filter(state, user, since, until)
        return await find_runs(self.manager.storage.database, wanted, limit, offset)

    @at_home
    async def retry_failed(
        self,
        *,
        user: str | None = None,
        since: Moment | None = None,
        until: Moment | None = None,
        concurrency: int = 16,
    ) -> dict[str, OxyResponse | OxyGraphError]:
        """Retries each failed turn that matches, as in `find_runs`, and has no retry yet.

        By each failed turn's id, it returns the retry's response, or the error that `retry` raises.
        """
        from oxygraph.batches.failures import retry_failures

        wanted = run_filter(OxyState.FAILED, user, since, until)
        return await retry_failures(self.manager, wanted, concurrency)

    @at_home
    async def usage(
        self,
        by: Grouping = "user",
        *,
        user: str | None = None,
        since: Moment | None = None,
        until: Moment | None = None,
    ) -> dict[str, Usage]:
        """The tokens and dollars of each `"user"`, `"agent"`, `"model"` or `"day"` in UTC.

        A model call counts for the agent that made it, at the time when it started. `since` and
        `until` are as in `find_runs`.
        """
        wanted = run_filter(None, user, since, until)
        return await total_usage_by(self.manager.storage.database, by, wanted)

    @at_home
    async def read_file(self, name: str) -> bytes:
        """Returns the bytes of a delivered or attached file, given its `upload:` name."""
        found = await read_upload(self.storage.database, None, str(name), is_anyones=True)
        if found is None:
            raise NotFound(
                f"There is no file {str(name)[:200]!r}. Give the `name` of one of a response's "
                'extra["files"]. A file is deleted with its conversation.'
            )
        return found[1]

    # Retention

    @at_home
    async def list_facts(self, *, user: str = "") -> list[Fact]:
        """Returns what `memory_tools` have kept about a user, oldest first."""
        return await Facts(self.manager.storage.database, self.name, user).all()

    @at_home
    async def delete_facts(self, fact_id: str | None = None, *, user: str = "") -> int:
        """Deletes one of a user's facts, or without an id all of them. Returns how many."""
        return await Facts(self.manager.storage.database, self.name, user).delete(fact_id)

    @at_home
    async def delete_conversation(self, group_id: str, *, force: bool = False) -> None:
        """Cancels a conversation's unfinished turns, and deletes all that is stored of it.

        If a call could not be undone, it raises `Conflict` and deletes nothing, unless `force`.
        """
        from oxygraph.runtime.threads.retention import delete_conversation

        await delete_conversation(self.manager, group_id, force=force)

    @at_home
    async def prune(self, older_than_days: float) -> int:
        """Deletes the conversations that have been idle for that long, and returns how many."""
        from oxygraph.runtime.threads.retention import prune

        return await prune(self.manager, older_than_days)

    # Ways to run

    async def start_cli_mode(self, first_query: str | None = None) -> None:
        """Chats in the terminal until end of input."""
        from oxygraph.terminal.chat import chat_in_terminal

        await chat_in_terminal(self.manager, first_query)

    @at_home
    async def start_batch_processing(
        self, querys: Iterable[Any], return_trace_id: bool = False, *, concurrency: int = 16
    ) -> list[Any]:
        """Runs each query as a conversation of its own, and returns the outputs in order.

        In the place of a query that fails or pauses is the exception that `call` would raise.
        """
        from oxygraph.batches.running import run_batch

        return await run_batch(self.manager, querys, return_trace_id, concurrency)

    def create_app(self, **options: Unpack[AppArguments]) -> "FastAPI":
        """Returns the FastAPI app, to mount or to test.

        `options` override those given to the MAS.
        """
        from oxygraph.server.app import create_app

        return create_app(self, **self._server_options_with(options))

    async def start_web_service(
        self,
        first_query: str | None = None,
        welcome_message: str | None = None,
        host: str | None = None,
        port: int | None = None,
        *,
        wait: bool = True,
        **options: Unpack[ServerArguments],
    ) -> "WebService":
        """Serves the web page and the HTTP APIs until Ctrl-C or SIGTERM.

        With `wait=False` it returns as soon as it listens. `options` override those given to the
        MAS.
        """
        from oxygraph.server.service import serve

        given = {**options, "first_query": first_query, "welcome_message": welcome_message}
        return await serve(self, host, port, wait, **self._server_options_with(given))

    def _server_options_with(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """Lists of routes and middleware add to the MAS's own. Other options replace them."""
        merged = dict(self.server_options)
        for key, value in options.items():
            if value is not None:
                adds = key in ("routers", "public_routers", "middlewares", "mounts")
                merged[key] = [*(merged.get(key) or ()), *value] if adds else value
        return merged

"""MCP sessions that any task may use or close, and that are replaced when they break."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import Context
from functools import partial
from typing import Any, TypeVar

from anyio import BrokenResourceError, CancelScope, ClosedResourceError
from mcp import ClientSession, McpError, types
from mcp.shared.session import ProgressFnT

from oxygraph.errors import CallFailed, OutcomeUnknown, describe
from oxygraph.nodes.tools.mcp.exchange import Exchange
from oxygraph.nodes.tools.mcp.incoming import Incoming
from oxygraph.nodes.tools.mcp.results import error_text, output_of
from oxygraph.nodes.tools.mcp.switchboard import Switchboard
from oxygraph.nodes.tools.mcp.transport import Listener, Refusal, Transport, first_error
from oxygraph.support.private_names import private_attribute

T = TypeVar("T")
Result = TypeVar("Result", bound=types.Result)

_MAX_PAGES = 1000

# The errors that the SDK makes up on a server's behalf.
_CLOSED = (types.CONNECTION_CLOSED, "Connection closed")
_UNKNOWN_SESSION = (32600, "Session terminated")


class _NotDelivered(CallFailed):
    """The session was dead before the call, so the tool has not run."""


class Session:
    """One connection to a server.

    A task of its own holds it open, since the SDK's contexts must be left by the task that entered.
    """

    def __init__(self, label: str, transport: Transport, start_timeout: float) -> None:
        self._label, self._transport = label, transport
        self.on_new_tools: Callable[[], None] = lambda: None
        self._ready: asyncio.Future[ClientSession] = asyncio.Future()
        # Resolves to the reason why the session ended.
        self.ended: asyncio.Future[str] = asyncio.Future()
        self._notices: set[asyncio.Task[None]] = set()
        self._waiting: dict[int, CancelScope] = {}  # by request id
        self._refusals: dict[int, Refusal] = {}
        self._switchboard = Switchboard(transport.links_questions)
        # An empty context, so that the task keeps nothing of the caller that happened to start it.
        self.owner = asyncio.create_task(self._hold(start_timeout), name=label, context=Context())

    async def _hold(self, start_timeout: float) -> None:
        late = f"It did not answer within its start_timeout of {start_timeout:g} s."
        timer = asyncio.get_running_loop().call_later(start_timeout, self.end, late)
        incoming = Incoming(self._switchboard, self._transport.mask, self._hear)
        listener = Listener(
            lambda error: self.end(_reason_for(error)),
            self._note_refusal,
            self._switchboard.link,
            incoming.session_options,
        )
        try:
            async with self._transport.open(listener) as client:
                incoming.take_questions_of(client)
                await client.initialize()
                timer.cancel()
                self._ready.set_result(client)
                await asyncio.wait([self.ended])
        except Exception as error:
            self.end(_reason_for(error))
        finally:
            timer.cancel()
            incoming.close()
            self.end()

    def _hear(self, notification: object) -> None:
        if isinstance(notification, types.ToolListChangedNotification):
            self.on_new_tools()

    def end(self, reason: str = "The connection was closed.") -> None:
        """Begins to close the session, which is done when `owner` is."""
        if not self.ended.done():
            self.ended.set_result(reason)
            if not self._ready.done() and asyncio.current_task() is not self.owner:
                self.owner.cancel()

    async def _failure(self, what: str) -> str:
        await asyncio.wait([self.owner])
        reason = self._transport.explain(self.ended.result())
        return self._transport.mask(f"{self._label} {what}. {reason}")

    async def _client(self) -> ClientSession:
        if not self._ready.done():
            await _first(self._ready, self.ended)
        if not self._ready.done():
            raise CallFailed(await self._failure("cannot connect"))
        return self._ready.result()

    async def list_tools(self) -> list[dict[str, Any]]:
        """Returns all the tools that the server lists."""
        client = await self._client()
        return await self._outcome(asyncio.create_task(_all_tools(client)))

    async def call(self, exchange: Exchange) -> Any:
        """Calls a tool, and returns its output.

        If the tool reports an error, it raises `CallFailed`.
        """
        client, name = await self._client(), exchange.tool_name
        # Not `call_tool`: it may make a second request, whose failure would pass for this one's.
        params = types.CallToolRequestParams(name=name, arguments=exchange.arguments)
        request = types.ClientRequest(types.CallToolRequest(params=params))
        send = partial(self._send_call, client, request, exchange)
        result = await self._outcome(asyncio.create_task(self._until_taken(client, send)))
        if result.isError:
            text = self._transport.mask(error_text(result))
            raise CallFailed(text or f"{name!r} reported an error.")
        return output_of(result)

    async def _send_call(
        self, client: ClientSession, request: types.ClientRequest, exchange: Exchange
    ) -> types.CallToolResult | Refusal:
        async def report(progress: float, total: float | None, message: str | None) -> None:
            text = self._transport.mask(message or "")
            exchange.hear_progress({"progress": progress, "total": total, "message": text})

        await self._switchboard.wait_for_turn(exchange)
        self._switchboard.connect(request_id := _next_id(client), exchange)
        reply = None
        try:
            return (reply := await self._send(client, request, types.CallToolResult, report))
        finally:
            self._switchboard.disconnect(request_id, bool(reply), getattr(reply, "isError", True))

    async def _until_taken(
        self, client: ClientSession, send: Callable[[], Awaitable[Result | Refusal]]
    ) -> Result:
        refusals = 0
        while isinstance(reply := await send(), Refusal):
            if (delay := reply.delay(refusals)) is None:
                await self._check_is_known(client, reply)
                reason = self._transport.explain(f"{reply}.")
                raise CallFailed(f"{self._label}: the call was refused with {reason}")
            refusals += 1
            await asyncio.sleep(delay)
        return reply

    async def _check_is_known(self, client: ClientSession, refusal: Refusal) -> None:
        """Raises if the server has forgotten the session. Many then answer 400, even to a ping."""
        ping = types.ClientRequest(types.PingRequest())
        if refusal.status == 400 and await self._send(client, ping, types.EmptyResult) == refusal:
            raise McpError(types.ErrorData(code=_UNKNOWN_SESSION[0], message=_UNKNOWN_SESSION[1]))

    async def _send(
        self,
        client: ClientSession,
        request: types.ClientRequest,
        kind: type[Result],
        report: ProgressFnT | None = None,
    ) -> Result | Refusal:
        request_id = _next_id(client)
        try:
            with CancelScope() as self._waiting[request_id]:
                return await client.send_request(request, kind, progress_callback=report)
            return self._refusals[request_id]
        except asyncio.CancelledError:
            if not self.ended.done():
                self._notices.add(notice := asyncio.create_task(_cancel(client, request_id)))
                notice.add_done_callback(self._notices.discard)
            raise
        finally:
            del self._waiting[request_id]
            self._refusals.pop(request_id, None)

    def _note_refusal(self, request_id: int, refusal: Refusal) -> None:
        if waiting := self._waiting.get(request_id):
            self._refusals[request_id] = refusal
            waiting.cancel()

    async def _outcome(self, request: asyncio.Task[T]) -> T:
        """The request's result, unless the session ends first."""
        try:
            await _first(request, self.ended)
        finally:
            was_pending = request.cancel()
        failure: type[CallFailed] = OutcomeUnknown
        try:
            if not was_pending:
                return request.result()
        except (ClosedResourceError, BrokenResourceError):
            failure = _NotDelivered
        except McpError as error:
            if (error.error.code, error.error.message) == _UNKNOWN_SESSION:
                failure = _NotDelivered
            elif (error.error.code, error.error.message) != _CLOSED:
                raise CallFailed(self._transport.mask(f"{self._label}: {error}")) from None
        self.end()
        raise failure(await self._failure("lost its server"))


class Sessions:
    """All of one client's sessions: the lasting one, and any that serve a single call."""

    def __init__(self, label: str, start_timeout: float) -> None:
        self._label, self._start_timeout = label, start_timeout
        self._open: set[Session] = set()
        self.on_new_tools: Callable[[], None] = lambda: None
        """Called when the server of the lasting session says that its tools have changed."""
        self._lasting: Session | None = None
        self._is_closed = False

    def new(self, transport: Transport) -> Session:
        """Opens another session."""
        if self._is_closed:
            raise CallFailed(f"{self._label} is closed.")
        session = Session(self._label, transport, self._start_timeout)
        self._open.add(session)
        session.owner.add_done_callback(lambda _: self._open.discard(session))
        return session

    def lasting(self, connect: Callable[[], Transport]) -> Session:
        """Returns the shared session, and opens a new one if it has ended."""
        if self._lasting is None or self._lasting.ended.done():
            self._lasting = self.new(connect())
            self._lasting.on_new_tools = self.on_new_tools
        return self._lasting

    async def use(
        self,
        connect: Callable[[], Transport],
        work: Callable[[Session], Awaitable[T]],
        is_shared: bool,
    ) -> T:
        """Does some work in the lasting session, or else in one of its own.

        What the lasting session could not deliver is sent once more.
        """
        if is_shared:
            with suppress(_NotDelivered):
                return await work(self.lasting(connect))
            return await work(self.lasting(connect))
        session = self.new(connect())
        try:
            return await work(session)
        finally:
            session.end()

    async def close(self) -> None:
        """Ends every session, and waits for them."""
        self._is_closed = True
        for session in self._open:
            session.end()
        if self._open:
            await asyncio.wait([session.owner for session in self._open])


async def _all_tools(client: ClientSession) -> list[dict[str, Any]]:
    """The fields of each tool that the server offers. A cursor that comes again ends the list."""
    tools: dict[str, dict[str, Any]] = {}
    cursors: list[str | None] = [None]
    while len(cursors) <= _MAX_PAGES:
        params = types.PaginatedRequestParams(cursor=cursors[-1]) if cursors[-1] else None
        page, known = await client.list_tools(params=params), len(tools)
        for tool in page.tools:
            about: dict[str, Any] = {
                "desc": tool.description or "",
                "input_schema": tool.inputSchema,
            }
            about["is_repeatable"] = _is_repeatable(tool.annotations)
            tools.setdefault(tool.name, {"name": tool.name} | about)
        is_repeated = page.nextCursor in cursors or (page.tools and len(tools) == known)
        if not page.nextCursor or is_repeated:
            return [*tools.values()]
        cursors.append(page.nextCursor)
    raise CallFailed(f"An MCP server's list of tools goes on for more than {_MAX_PAGES} pages.")


def _is_repeatable(hints: types.ToolAnnotations | None) -> bool | None:
    """Returns whether a tool's annotations allow a repeat, or None if they do not say."""
    if hints is None or hints.readOnlyHint is hints.idempotentHint is hints.destructiveHint is None:
        return None
    return bool(hints.readOnlyHint or hints.idempotentHint)


def _next_id(client: ClientSession) -> int:
    """The SDK has no public way to learn a request's id, or to cancel the request."""
    return int(private_attribute(client, "_request_id", "mcp"))


def _reason_for(error: BaseException) -> str:
    """Returns one sentence about an error, or about the first one of a group."""
    return describe(first_error(error)).rstrip(".") + "."


async def _first(*futures: asyncio.Future[Any]) -> None:
    await asyncio.wait(futures, return_when=asyncio.FIRST_COMPLETED)


async def _cancel(client: ClientSession, request_id: int) -> None:
    params = types.CancelledNotificationParams(requestId=request_id)
    with suppress(ClosedResourceError, BrokenResourceError):
        await client.send_notification(
            types.ClientNotification(types.CancelledNotification(params=params))
        )

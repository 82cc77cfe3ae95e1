"""An MCP session that any task may use or close."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import Context
from functools import partial
from typing import Any, TypeVar

from anyio import BrokenResourceError, CancelScope, ClosedResourceError, move_on_after
from mcp import ClientSession, McpError, types
from mcp.shared.session import ProgressFnT

from oxygraph.errors import CallFailed, OutcomeUnknown, describe
from oxygraph.nodes.tools.mcp.exchange import Exchange
from oxygraph.nodes.tools.mcp.incoming import Incoming
from oxygraph.nodes.tools.mcp.listing import all_tools, list_resources, read_resource
from oxygraph.nodes.tools.mcp.offer import NotSignedIn, Offer
from oxygraph.nodes.tools.mcp.results import error_text, output_of
from oxygraph.nodes.tools.mcp.revisions import revision_error
from oxygraph.nodes.tools.mcp.switchboard import Habits, Switchboard
from oxygraph.nodes.tools.mcp.transport import Listener, Refusal, Transport, first_error
from oxygraph.support.private_names import private_attribute

T = TypeVar("T")
Result = TypeVar("Result", bound=types.Result)

_RESOURCES_SECONDS = 5  # how long a listing of the tools waits for the first resources

# The errors that the SDK makes up on a server's behalf.
_CLOSED = (types.CONNECTION_CLOSED, "Connection closed")
_UNKNOWN_SESSION = (32600, "Session terminated")


class NotDelivered(CallFailed):
    """The session was dead before the call, so the tool has not run."""


class Session:
    """One connection to a server.

    A task of its own holds it open, since the SDK's contexts must be left by the task that entered.
    """

    def __init__(
        self, label: str, transport: Transport, start_timeout: float, habits: Habits
    ) -> None:
        self._label, self._transport = label, transport
        self.on_new_tools: Callable[[], None] = lambda: None
        self._ready: asyncio.Future[ClientSession] = asyncio.Future()
        # Resolves to the reason why the session ended.
        self.ended: asyncio.Future[str] = asyncio.Future()
        self._notices: set[asyncio.Task[None]] = set()
        self._waiting: dict[int, CancelScope] = {}  # by request id
        self._refusals: dict[int, Refusal] = {}
        self._greeting: types.InitializeResult
        self._is_locked_out = self._has_resources = False
        self._switchboard = Switchboard(transport.links_questions, habits)
        # An empty context, so that the task keeps nothing of the caller that happened to start it.
        self.owner = asyncio.create_task(self._hold(start_timeout), name=label, context=Context())

    @property
    def takes_calls(self) -> bool:
        """Whether new calls may come to this session."""
        return not (self.ended.done() or self._switchboard.is_retired)

    async def _hold(self, start_timeout: float) -> None:
        late = f"It did not answer within its start_timeout of {start_timeout:g} s."
        timer = asyncio.get_running_loop().call_later(start_timeout, self.end, late)
        incoming = Incoming(self._switchboard, self._transport.mask, self._hear)
        listener = Listener(
            self._fail, self._note_refusal, self._switchboard.link, incoming.session_options
        )
        try:
            async with self._transport.open(listener) as client:
                incoming.take_questions_of(client)
                try:
                    self._greeting = await client.initialize()
                except (McpError, RuntimeError) as error:
                    raise revision_error(error) or error from None
                timer.cancel()
                self._ready.set_result(client)
                await asyncio.wait([self.ended])
        except Exception as error:
            self._fail(error)
        finally:
            timer.cancel()
            incoming.close()
            self.end()

    def _hear(self, notification: object) -> None:
        is_about_resources = isinstance(notification, types.ResourceListChangedNotification)
        if isinstance(notification, types.ToolListChangedNotification) or (
            is_about_resources and not self._has_resources  # the first brings the tool to read it
        ):
            self.on_new_tools()

    def _fail(self, error: BaseException) -> None:
        if not self.ended.done():
            self._is_locked_out = isinstance(first_error(error), NotSignedIn)
            self.end(_reason_for(error))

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
            kind = NotSignedIn if self._is_locked_out else CallFailed
            raise kind(await self._failure("cannot connect"))
        return self._ready.result()

    async def offer(self) -> Offer:
        """Returns what the server lists."""
        client = await self._client()
        try:
            offer = await self._outcome(asyncio.create_task(self._read_offer(client)))
        except CallFailed:
            if not self._is_locked_out:
                raise
            raise NotSignedIn(await self._failure("cannot list its tools")) from None
        self._has_resources = bool(offer.resources)
        offer.instructions = self._transport.mask(offer.instructions)
        offer.resources = [*map(self._transport.tokens, offer.resources)]
        for tool in offer.tools:
            tool["desc"] = self._transport.tokens(tool["desc"])
        return offer

    async def _read_offer(self, client: ClientSession) -> Offer:
        offer = Offer(instructions=self._greeting.instructions or "")
        has = self._greeting.capabilities
        if has.tools is not None or has.resources is None:
            offer.tools = await all_tools(client)
        if has.resources is not None:
            # The tools are of use even if this fails.
            with suppress(McpError, ValueError, CallFailed), move_on_after(_RESOURCES_SECONDS):
                offer.resources = await list_resources(partial(self._ask, client), pages=1)
        return offer

    async def read_resource(self, exchange: Exchange) -> Any:
        """Returns a resource as a tool's output, or with no URI the list of them."""
        client = await self._client()
        if not (uri := exchange.arguments.get("uri")):
            listing = list_resources(partial(self._ask, client))
            lines = await self._outcome(asyncio.create_task(listing))
            return self._transport.tokens("\n".join(lines))
        ask = partial(self._ask_for, exchange, client)
        return self._output(await self._outcome(asyncio.create_task(read_resource(ask, uri))))

    async def _ask(self, client: ClientSession, request: Any, kind: type[Result]) -> Result:
        send = partial(self._send, client, types.ClientRequest(request), kind)
        return await self._until_taken(client, send)

    def _output(self, result: types.CallToolResult) -> Any:
        if tokens := self._transport.tokens:
            text = result.model_dump_json(by_alias=True)
            result = result if tokens(text) == text else result.model_validate_json(tokens(text))
        return output_of(result)

    async def call(self, exchange: Exchange) -> Any:
        """Calls a tool, and returns its output.

        If the tool reports an error, it raises `CallFailed`.
        """
        client, name = await self._client(), exchange.tool_name
        # Not `call_tool`: it may make a second request, whose failure would pass for this one's.
        params = types.CallToolRequestParams(name=name, arguments=exchange.arguments)
        request = types.CallToolRequest(params=params)
        asking = self._ask_for(exchange, client, request, types.CallToolResult)
        result = await self._outcome(asyncio.create_task(asking))
        if result.isError:
            text = self._transport.mask(error_text(result))
            raise CallFailed(text or f"{name!r} reported an error.")
        return self._output(result)

    async def _ask_for(
        self, exchange: Exchange, client: ClientSession, request: Any, kind: type[Result]
    ) -> Result:
        """Sends a request that a user is behind, so that the server may ask them something."""

        async def report(progress: float, total: float | None, message: str | None) -> None:
            text = self._transport.mask(message or "")
            exchange.hear_progress({"progress": progress, "total": total, "message": text})

        async def send() -> Result | Refusal:
            await self._switchboard.admit(exchange)
            self._switchboard.connect(request_id := _next_id(client), exchange)
            reply = None
            try:
                reply = await self._send(client, types.ClientRequest(request), kind, report)
                return reply
            except asyncio.CancelledError:
                self._switchboard.abandon()
                raise
            finally:
                is_good = isinstance(reply, kind) and not getattr(reply, "isError", False)
                self._switchboard.disconnect(request_id, is_good)

        return await self._until_taken(client, send)

    async def _until_taken(
        self, client: ClientSession, send: Callable[[], Awaitable[Result | Refusal]]
    ) -> Result:
        refusals = 0
        while isinstance(reply := await send(), Refusal):
            if (delay := reply.delay(refusals)) is None:
                await self._check_is_known(client, reply)
                reason = self._transport.mask(self._transport.explain(str(reply)))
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
            failure = NotDelivered
        except McpError as error:
            if (error.error.code, error.error.message) == _UNKNOWN_SESSION:
                failure = NotDelivered
            elif (error.error.code, error.error.message) != _CLOSED:
                raise CallFailed(self._transport.mask(f"{self._label}: {_text(error)}")) from None
        self.end()
        raise failure(await self._failure("lost its server"))


def _next_id(client: ClientSession) -> int:
    """The SDK has no public way to learn a request's id, or to cancel the request."""
    return int(private_attribute(client, "_request_id", "mcp"))


def _text(error: McpError) -> str:
    """Returns a server's error, with the pages that it wants the user to visit first."""
    data = error.error.data if error.error.code == types.URL_ELICITATION_REQUIRED else None
    with suppress(ValueError):
        pages = types.ElicitationRequiredErrorData.model_validate(data).elicitations
        return "\n".join([str(error), *(f"{page.message} {page.url}" for page in pages)])
    return str(error)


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

"""MCP sessions that any task may use or close, and that are replaced when they break."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from typing import Any

from anyio import BrokenResourceError, ClosedResourceError
from mcp import ClientSession, McpError, types

from oxygraph.codec import plain
from oxygraph.errors import CallFailed
from oxygraph.nodes.tools.content import to_output
from oxygraph.nodes.tools.mcp_transport import Transport, list_tools, reason_for

# The errors that the SDK makes up on a server's behalf.
_CLOSED = (types.CONNECTION_CLOSED, "Connection closed")
_UNKNOWN_SESSION = (32600, "Session terminated")


class _NotDelivered(CallFailed):
    """The session was dead before the call, so the tool has not run."""


class Session:
    """One connection. A task of its own holds it: the SDK must be left by the task that entered."""

    def __init__(self, label: str, transport: Transport, start_timeout: float) -> None:
        self._label, self._transport = label, transport
        self._ready: asyncio.Future[ClientSession] = asyncio.Future()
        self.ended: asyncio.Future[str] = asyncio.Future()  # its result is the reason
        self._notices: set[asyncio.Task[None]] = set()
        # An empty context, so that the task keeps nothing of the caller that happened to start it.
        self.owner = asyncio.create_task(self._hold(start_timeout), name=label, context=Context())

    async def _hold(self, start_timeout: float) -> None:
        late = f"It did not answer within its start_timeout of {start_timeout:g} s."
        timer = asyncio.get_running_loop().call_later(start_timeout, self.end, late)
        try:
            async with self._transport.open(lambda error: self.end(reason_for(error))) as client:
                await client.initialize()
                timer.cancel()
                self._ready.set_result(client)
                await asyncio.wait([self.ended])
        except Exception as error:
            self.end(reason_for(error))
        finally:
            timer.cancel()
            self.end()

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
        client = await self._client()
        tools: list[dict[str, Any]] = await self._outcome(asyncio.create_task(list_tools(client)))
        return tools

    async def call(self, tool_name: str, arguments: dict[str, Any]) -> Any:
        client = await self._client()
        result = await self._outcome(asyncio.create_task(self._send(client, tool_name, arguments)))
        blocks = [_block(content) for content in result.content]
        if result.isError:
            text = "\n".join(block["text"] for block in blocks if "text" in block)
            raise CallFailed(self._transport.mask(text) or f"{tool_name!r} reported an error.")
        return to_output(blocks) if blocks else result.structuredContent or ""

    async def _send(
        self, client: ClientSession, tool_name: str, arguments: dict[str, Any]
    ) -> types.CallToolResult:
        # Not `call_tool`: it may make a second request, whose failure would pass for this one's.
        params = types.CallToolRequestParams(name=tool_name, arguments=plain(arguments))
        request = types.ClientRequest(types.CallToolRequest(params=params))
        request_id = client._request_id  # the SDK has no public way to learn it, or to cancel
        try:
            return await client.send_request(request, types.CallToolResult)
        except asyncio.CancelledError:
            if not self.ended.done():
                self._notices.add(notice := asyncio.create_task(_cancel(client, request_id)))
                notice.add_done_callback(self._notices.discard)
            raise

    async def _outcome(self, request: asyncio.Task[Any]) -> Any:
        """The request's result, unless the session ends first."""
        try:
            await _first(request, self.ended)
        finally:
            was_pending = request.cancel()
        failure = CallFailed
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
        self._lasting: Session | None = None
        self._is_closed = False

    def new(self, transport: Transport) -> Session:
        if self._is_closed:
            raise CallFailed(f"{self._label} is closed.")
        session = Session(self._label, transport, self._start_timeout)
        self._open.add(session)
        session.owner.add_done_callback(lambda _: self._open.discard(session))
        return session

    def lasting(self, connect: Callable[[], Transport]) -> Session:
        if self._lasting is None or self._lasting.ended.done():
            self._lasting = self.new(connect())
        return self._lasting

    async def call_lasting(
        self, connect: Callable[[], Transport], tool_name: str, arguments: dict[str, Any]
    ) -> Any:
        with suppress(_NotDelivered):
            return await self.lasting(connect).call(tool_name, arguments)
        return await self.lasting(connect).call(tool_name, arguments)

    async def close(self) -> None:
        self._is_closed = True
        for session in self._open:
            session.end()
        if self._open:
            await asyncio.wait([session.owner for session in self._open])


async def _first(*futures: asyncio.Future[Any]) -> None:
    await asyncio.wait(futures, return_when=asyncio.FIRST_COMPLETED)


async def _cancel(client: ClientSession, request_id: int) -> None:
    params = types.CancelledNotificationParams(requestId=request_id)
    with suppress(ClosedResourceError, BrokenResourceError):
        await client.send_notification(
            types.ClientNotification(types.CancelledNotification(params=params))
        )


def _block(content: types.ContentBlock) -> dict[str, Any]:
    match content:
        case types.TextContent(text=text):
            return {"type": "text", "text": text}
        case types.ImageContent() | types.AudioContent():
            return {"type": content.type, "mime_type": content.mimeType, "base64": content.data}
        case types.ResourceLink():
            return {"type": "text", "text": f"{content.name}: {content.uri}"}
    resource = content.resource
    if isinstance(resource, types.TextResourceContents):
        return {"type": "text", "text": resource.text}
    kind = "image" if (resource.mimeType or "").startswith("image/") else "file"
    return {"type": kind, "mime_type": resource.mimeType, "base64": resource.blob}

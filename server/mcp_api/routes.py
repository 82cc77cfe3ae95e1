"""The endpoint, which hands each message to the MCP SDK."""

from contextlib import suppress
from typing import Any

import orjson
from fastapi import APIRouter, Request, Response
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.background import BackgroundTask
from starlette.datastructures import MutableHeaders
from starlette.types import Message, Receive, Scope, Send

from oxygraph.config import settings
from oxygraph.runtime.spec import new_id
from oxygraph.server.dependencies import Manager, Mas, Owner
from oxygraph.server.mcp_api.cancelling import OpenCalls
from oxygraph.server.mcp_api.tools import Tools
from oxygraph.server.responses import STREAMS, escaping_line_breaks
from oxygraph.server.security.limits import replaying

router = APIRouter(tags=["MCP"])

_SESSION_ID = "mcp-session-id"
_JSON_RPC = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}
_OTHER_REPLIES: dict[int | str, dict[str, Any]] = {
    202: {"description": "A notification was accepted."},
    "4XX": {"model": dict[str, Any], "description": "Refused by this server, or a JSON-RPC error."},
}


@router.post(
    "/mcp",
    response_class=Response,
    responses=STREAMS | _OTHER_REPLIES,
    openapi_extra={"requestBody": _JSON_RPC},
)
async def serve_mcp(request: Request, mas: Mas, manager: Manager, owner: Owner) -> Response:
    """Answers one JSON-RPC message. A session is only an id, so any process can take the next."""
    open_calls = OpenCalls(manager, owner, request.headers.get(_SESSION_ID, ""))
    headers = {}
    match await _message(request):
        case {"method": "initialize"}:
            headers[_SESSION_ID] = new_id()
        case {"method": "notifications/cancelled", "params": {"requestId": int() | str() as id}}:
            return Response(status_code=202, background=BackgroundTask(open_calls.cancel, id))
    tools = Tools(request, manager, owner, open_calls)
    server: Server[Any, Any] = Server(mas.name, settings.app.version)
    server.list_tools()(tools.describe)  # type: ignore[no-untyped-call]
    server.call_tool()(tools.call)
    return _Exchange(server, await request.body(), headers)


async def _message(request: Request) -> object:
    """Returns the request's JSON. For other bodies it returns None, and the SDK reports them."""
    with suppress(orjson.JSONDecodeError):
        return orjson.loads(await request.body())
    return None


class _Exchange(Response):
    """Hands the connection to the SDK, for a server that lives as long as this one request."""

    def __init__(self, server: Server[Any, Any], body: bytes, headers: dict[str, str]) -> None:
        super().__init__()
        self._sessions = StreamableHTTPSessionManager(server, stateless=True)
        self._request_body = body
        self._more_headers = headers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        receive = replaying(self._request_body, receive)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self._more_headers)
            await send(message)

        async with self._sessions.run():
            await self._sessions.handle_request(
                scope, receive, escaping_line_breaks(send_with_headers)
            )

"""The agents as MCP tools, over streamable HTTP."""

import asyncio
from dataclasses import dataclass
from typing import Any

import anyio
from fastapi import APIRouter, Request, Response
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.types import CallToolResult, TextContent, Tool
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from oxygraph.codec import plain
from oxygraph.config import settings
from oxygraph.errors import NotFound, OxyGraphError, suggest
from oxygraph.graphs.flow import BaseFlow
from oxygraph.graphs.protocols import wire_name
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas.request import output_text
from oxygraph.server.dependencies import Manager, Mas, Owner
from oxygraph.server.responses import STREAMS
from oxygraph.server.turns import abandon, outcome, start_turn, why_unanswered

router = APIRouter(tags=["MCP"])

_FOLLOW_UP = {
    "type": "string",
    "description": "To continue a conversation: the current_trace_id of the earlier result",
}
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
    """One JSON-RPC message. There is no session, so any process can take the next one."""
    tools = _Tools(request, manager, owner)
    server: Server[Any, Any] = Server(mas.name, settings.app.version)
    server.list_tools()(tools.describe)  # type: ignore[no-untyped-call]
    server.call_tool()(tools.call)
    return _Exchange(server)


class _Exchange(Response):
    """Hands the connection to the SDK, for a server that lives as long as this one request."""

    def __init__(self, server: Server[Any, Any]) -> None:
        super().__init__()
        self._sessions = StreamableHTTPSessionManager(server, stateless=True)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._sessions.run():
            await self._sessions.handle_request(scope, receive, send)


@dataclass(slots=True)
class _Tools:
    request: Request
    manager: RunManager
    owner: str | None

    @property
    def _agents(self) -> dict[str, BaseFlow]:
        return {wire_name(name): agent for name, agent in self.manager.registry.agents.items()}

    async def describe(self) -> list[Tool]:
        return [
            Tool(name=name, title=agent.name, description=agent.desc, inputSchema=_schema(agent))
            for name, agent in self._agents.items()
        ]

    async def call(self, name: str, arguments: dict[str, Any]) -> CallToolResult:
        try:
            if name not in (agents := self._agents):
                raise NotFound(f"There is no tool {name!r}. {suggest(name, agents)}")
            return await self._run(arguments | {"callee": agents[name].name})
        except HTTPException as refusal:  # a hook's
            return _result(refusal.detail)
        except OxyGraphError as error:
            return _result(str(error))

    async def _run(self, payload: dict[str, Any]) -> CallToolResult:
        run = await start_turn(self.request, self.manager, self.owner, payload)
        try:
            response = await self.manager.wait(run)
        except asyncio.CancelledError:  # the client has gone, and cannot come back for the result
            with anyio.CancelScope(shield=True):
                await abandon(self.manager, run)
            raise
        reason = why_unanswered(run, response)
        result = _result(response.output, is_error=False) if reason is None else _result(reason)
        result.structuredContent = plain(outcome(run, response))
        return result


def _schema(agent: BaseFlow) -> dict[str, Any]:
    properties = dict(agent.input_schema.get("properties", {}))
    if "query" in properties:  # some hosts refuse a parameter without a type
        properties["query"] = {"type": "string"} | properties["query"]
    properties["from_trace_id"] = _FOLLOW_UP
    return agent.input_schema | {"type": "object", "properties": properties}


def _result(value: Any, is_error: bool = True) -> CallToolResult:
    text = TextContent(type="text", text=output_text(value))
    return CallToolResult(content=[text], isError=is_error)

"""A stateful MCP server: on stdio, or with a socket's descriptor, on SSE and streamable HTTP."""

import asyncio
import json
import os
import socket
import sys
from pathlib import Path

import uvicorn
from mcp.server.fastmcp import Context, FastMCP, Image
from mcp.types import CallToolResult, TextContent, ToolAnnotations
from starlette.requests import Request
from starlette.responses import PlainTextResponse

server = FastMCP("counter", log_level="CRITICAL")
counts = {}
refusals = []


@server.tool()
async def count(context: Context, step: int = 1) -> int:
    """Add to this session's counter."""
    counts[context.session] = counts.get(context.session, 0) + step
    return counts[context.session]


@server.tool()
def pid() -> int:
    return os.getpid()


@server.tool()
def variable(name: str) -> str:
    return os.environ.get(name, "unset")


@server.tool()
async def seen_headers(context: Context) -> str:
    """Writes them backwards, so that the client does not mask the credentials."""
    await asyncio.sleep(0.02)  # so that concurrent calls overlap
    return json.dumps(dict(context.request_context.request.headers))[::-1]


@server.tool()
def refuse() -> str:
    raise ValueError("the shelf is empty")


@server.tool(annotations=ToolAnnotations(readOnlyHint=False))
async def die(log: str) -> str:
    with open(log, "a") as file:
        file.write("ran\n")
    print("out of memory", file=sys.stderr, flush=True)
    await asyncio.sleep(0.05)
    os._exit(1)


@server.tool()
async def hang(marker: str) -> str:
    Path(marker).write_text("started")
    try:
        await asyncio.sleep(600)
    finally:
        Path(marker).write_text("stopped")


@server.tool()
def picture() -> list:
    return ["A red dot", Image(data=b"not really a picture", format="png")]


@server.tool()
def stock() -> CallToolResult:
    summary = TextContent(type="text", text="Found 1 item.")
    return CallToolResult(content=[summary], structuredContent={"items": ["tea"]})


@server.tool()
def shelves() -> list[str]:
    return ["top", "2"]


@server.tool()
async def wait_for_count(context: Context, value: int) -> str:
    while counts.get(context.session) != value:
        await asyncio.sleep(0.01)
    return "reached"


@server.tool()
def get_refused(context: Context, status: int, times: int, whole_session: bool = False) -> str:
    """Makes the next calls of `count` get this HTTP status, or else all of this session's."""
    session = context.request_context.request.headers.get("mcp-session-id", "")
    refusals[:] = [(status, session.encode() if whole_session else b'"count"')] * times
    return "armed"


def refusing(app):
    async def refuse_or_pass(scope, receive, send):
        if not refusals or scope.get("method") != "POST":
            return await app(scope, receive, send)
        unread = [{"type": "http.request", "body": await Request(scope, receive).body()}]
        status, sign = refusals[-1]
        if sign in unread[0]["body"] + str(scope["headers"]).encode():
            refusals.pop()
            return await PlainTextResponse("No", status, {"Retry-After": "0"})(scope, receive, send)

        async def replay():
            return unread.pop() if unread else await receive()

        return await app(scope, replay, send)

    return refuse_or_pass


def http_app():
    app = server.streamable_http_app()
    app.router.routes.extend(server.sse_app().routes)
    app.add_route("/locked", lambda _: PlainTextResponse("No", 401), methods=["GET", "POST"])
    return refusing(app)


if len(sys.argv) > 1:
    config = uvicorn.Config(http_app(), log_level="critical")
    uvicorn.Server(config).run([socket.socket(fileno=int(sys.argv[1]))])
else:
    server.run()

"""An MCP server that asks questions: on stdio, or with a socket's descriptor, over HTTP.

There it is open under /open, and behind OAuth at /mcp, with its own authorization server.
"""

import asyncio
import secrets
import socket
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import anyio
import uvicorn
from mcp.server.auth import provider as oauth
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.settings import AuthSettings, ClientRegistrationOptions
from mcp.server.fastmcp import Context, FastMCP
from mcp.shared.auth import OAuthToken
from mcp.types import ToolAnnotations
from pydantic import BaseModel, Field
from starlette.responses import JSONResponse
from starlette.routing import Mount, Route


class Party(BaseModel):
    guests: int = Field(ge=1)
    note: str = ""
    day: str = Field(default_factory=str, json_schema_extra={"format": "date"})


def write(log, line):
    with open(log, "a") as file:
        file.write(f"{line}\n")


async def cue(path):
    while not Path(path).exists():
        await asyncio.sleep(0.01)


async def book(context: Context, name: str, log: str = "/dev/null", rounds: int = 1) -> str:
    """Writes to the log before its questions and after them."""
    write(log, "began")
    about = Path(f"{log}.question")
    text = about.read_text() if about.exists() else f"How many, {name}?"
    try:
        answers = [await context.elicit(text, Party) for _ in range(rounds)]
    except BaseException:
        write(log, "stopped")
        raise
    said = [str(a.data.guests) if a.action == "accept" else a.action for a in answers]
    write(log, "booked")
    return f"{name}: {' '.join(said)}"


def make_desk(**options):
    desk = FastMCP("desk", "Book before noon.", log_level="CRITICAL", **options)
    desk.add_tool(book)
    desk.add_tool(book, "quote", annotations=ToolAnnotations(readOnlyHint=True))
    together, lingering = asyncio.Barrier(2), []

    @desk.tool()
    async def meet(context: Context, name: str, asks: bool) -> str:
        """Asks only once two calls are under way."""
        if not asks:
            return name
        await together.wait()
        return await book(context, name)

    @desk.tool()
    async def pay(context: Context) -> str:
        return (await context.elicit_url("Pay here.", "https://pay.example/1", "1")).action

    @desk.tool()
    async def impatient(context: Context, log: str) -> str:
        question = asyncio.create_task(context.elicit("Quick?", Party))
        await cue(log)
        question.cancel()
        return "went on"

    @desk.tool()
    async def pry(context: Context, name: str, log: str, how: str) -> str:
        """Asks on cue: beside a first question, once it has been cancelled, or without waiting."""
        if how == "not":
            return name
        first = asyncio.create_task(book(context, name)) if how == "twice" else None
        write(log, "began")
        with anyio.CancelScope(shield=True):
            await cue(f"{log}.ask")
            question = asyncio.create_task(context.elicit(f"A secret of {name}", Party))
            await asyncio.wait([question], timeout=0.05)
            write(log, "asked")
        await asyncio.sleep(0)  # the SDK's server dies if a cancelled call returns
        return f"{await first} {(await question).data.guests}" if first else "gone"

    @desk.tool()
    async def linger(context: Context, name: str, log: str) -> str:
        """Asks on cue, after it has returned."""

        async def ask():
            await cue(f"{log}.{name}")
            question = asyncio.create_task(context.elicit(f"A secret of {name}", Party))
            await asyncio.wait([question], timeout=0.2)
            write(log, name)

        lingering.append(asyncio.create_task(ask()))
        return "gone"

    @desk.tool()
    async def idle(log: str) -> str:
        write(log, "idle")
        await cue(f"{log}.end")
        return "idled"

    @desk.tool()
    async def tally(context: Context) -> int:
        """Counts its calls in one session."""
        context.session.tally = getattr(context.session, "tally", 0) + 1
        return context.session.tally

    @desk.tool()
    async def cook(context: Context) -> str:
        await context.report_progress(1, 2, "Chopping")
        await context.report_progress(2, 2)
        return "served"

    @desk.resource("desk://menu", description="Today's dishes")
    def menu() -> str:
        return "Soup"

    @desk.resource("desk://tables/{number}", mime_type="image/png")
    async def table(number: str) -> bytes:
        if number == "any":
            number = await book(desk.get_context(), "reader")
        return f"table {number}".encode()

    return desk


class Authority:
    """Signs in whoever comes, under the name with which their client has registered."""

    def __init__(self):
        self.clients, self.codes, self.access, self.refresh = {}, {}, {}, {}

    async def get_client(self, client_id):
        return self.clients.get(client_id)

    async def register_client(self, client_info):
        self.clients[client_info.client_id] = client_info

    async def authorize(self, client, params):
        code = secrets.token_hex()
        given = params.model_dump(exclude={"state", "scopes"})
        self.codes[code] = oauth.AuthorizationCode(
            code=code, scopes=[], expires_at=2e9, client_id=client.client_id, **given
        )
        return oauth.construct_redirect_uri(str(params.redirect_uri), code=code, state=params.state)

    async def load_authorization_code(self, client, authorization_code):
        return self.codes.pop(authorization_code, None)

    async def load_refresh_token(self, client, refresh_token):
        await asyncio.sleep(0.05)  # so that refreshes at once overlap
        if refresh_token not in self.refresh:  # it may have been stolen, so all are signed out
            self.access.clear()
            self.refresh.clear()
        return self.refresh.pop(refresh_token, None)

    async def load_access_token(self, token):
        return self.access.get(token)

    async def exchange_authorization_code(self, client, *_):
        access, refresh = (f"t0ken-{secrets.token_hex()}" for _ in range(2))
        owner = {"client_id": client.client_id, "scopes": []}
        self.access[access] = oauth.AccessToken(token=access, subject=client.client_name, **owner)
        self.refresh[refresh] = oauth.RefreshToken(token=refresh, **owner)
        return OAuthToken(access_token=access, refresh_token=refresh, expires_in=3600)

    exchange_refresh_token = exchange_authorization_code


def make_locked_desk(url):
    authority = Authority()
    settings = AuthSettings(
        issuer_url=url,
        resource_server_url=f"{url}/mcp",
        validate_token_resource=False,
        client_registration_options=ClientRegistrationOptions(enabled=True),
    )
    desk = make_desk(auth=settings, auth_server_provider=authority)

    @desk.tool()
    def whoami(context: Context) -> str:
        token = get_access_token()
        session = context.request_context.request.headers.get("mcp-session-id")
        return f"{token.subject} {session} {token.token}"

    @desk.tool()
    def expire(for_good: bool = False) -> str:
        authority.access.clear()
        if for_good:
            authority.refresh.clear()
        return "expired"

    @desk.tool()
    def audit() -> str:
        """Only ann is offered this."""
        return "audited"

    @desk._mcp_server.list_tools()
    async def list_tools():
        is_ann = get_access_token().subject == "ann"
        return [tool for tool in await desk.list_tools() if is_ann or tool.name != "audit"]

    return desk


async def speak_only_a_newer_revision(request):
    data = {"supported": ["2026-07-28"], "requested": "2025-11-25"}
    error = {"code": -32022, "message": "Unsupported protocol version", "data": data}
    reply = {"jsonrpc": "2.0", "id": (await request.json())["id"], "error": error}
    return JSONResponse(reply, int(request.query_params["status"]))


def http_app(url):
    locked, open_desk = make_locked_desk(url), make_desk()
    app, open_app = locked.streamable_http_app(), open_desk.streamable_http_app()
    open_app.router.routes.extend(open_desk.sse_app().routes)
    app.router.routes.append(Mount("/open", open_app))
    app.router.routes.append(Route("/newer", speak_only_a_newer_revision, methods=["POST"]))

    @asynccontextmanager
    async def lifespan(_):
        async with locked.session_manager.run(), open_desk.session_manager.run():
            yield

    app.router.lifespan_context = lifespan
    return app


if len(sys.argv) > 1:
    listening = socket.socket(fileno=int(sys.argv[1]))
    app = http_app(f"http://127.0.0.1:{listening.getsockname()[1]}")
    uvicorn.Server(uvicorn.Config(app, log_level="critical")).run([listening])
else:
    make_desk().run()

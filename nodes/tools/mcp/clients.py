"""The components that connect to an MCP server, and make tools of what it offers."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NotRequired, cast

from pydantic import Field, PositiveFloat, PrivateAttr, field_validator
from typing_extensions import TypedDict  # pydantic cannot read typing's before Python 3.12

from oxygraph.config import settings
from oxygraph.errors import CallFailed, ConfigError
from oxygraph.nodes.calls.headers import DYNAMIC, INHERITED
from oxygraph.nodes.network.credentials import merged, own_headers, passed_on
from oxygraph.nodes.tools.base import BaseTool, ToolProvider
from oxygraph.nodes.tools.fetch import HttpUrl
from oxygraph.nodes.tools.mcp.calls import Calls
from oxygraph.nodes.tools.mcp.entries import own_keys, variables_in
from oxygraph.nodes.tools.mcp.exchange import Exchange
from oxygraph.nodes.tools.mcp.tool import MCPTool
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.hooks import ClientHeadersHook
from oxygraph.support.codec import plain
from oxygraph.support.documented import validated_as

if TYPE_CHECKING:
    from oxygraph.nodes.tools.mcp.session import Sessions
    from oxygraph.nodes.tools.mcp.transport import Transport

_RELIST_SECONDS = 10  # new runs wait for it


class BaseMCPClient(ToolProvider):
    """The base class of MCP clients. It keeps one session, and opens another if that is lost."""

    is_keep_alive: bool = Field(default_factory=lambda: settings.tool.mcp_is_keep_alive)
    """Whether all calls share one session. The default is True, from `Config`.

    If False, each call has its own session, and over stdio its own process.
    """
    start_timeout: PositiveFloat = 120
    """How many seconds the server has to start and answer.

    `uvx` and `npx` may have to download it first.
    """
    hold_timeout: PositiveFloat = 3600
    """How many seconds the server's call is kept open while its question waits for an answer.

    The question stays open for longer, but the call must then be sent again.
    """

    _sessions: "Sessions | None" = PrivateAttr(None)
    _calls: Calls = PrivateAttr(default_factory=lambda: Calls(0))
    _tools: list[BaseTool] = PrivateAttr(default_factory=list)
    _will_relist: bool = PrivateAttr(False)

    def _transport(self, headers: dict[str, str]) -> "Transport":
        raise NotImplementedError

    async def _connector(self, request: OxyRequest | None = None) -> Callable[[], "Transport"]:
        """Returns what opens a transport for a call, or with no request for listing the tools."""
        return partial(self._transport, await self._headers_for(request))

    async def _headers_for(self, request: OxyRequest | None) -> dict[str, str]:
        return {}

    def _shares_session(self) -> bool:
        return self.is_keep_alive

    async def init(self) -> None:
        from oxygraph.nodes.tools.mcp.session import Sessions

        label = f"MCP client {self.name!r}"
        self._sessions = sessions = Sessions(label, self.start_timeout)
        self._tools, self._will_relist, self._calls = [], False, Calls(self.hold_timeout)
        if self._shares_session():
            sessions.on_new_tools = self._relist_soon
        session = sessions.lasting(await self._connector())
        try:
            async with asyncio.timeout(self.start_timeout + self.timeout):
                offered = await session.list_tools()
        except CallFailed as error:
            raise ConfigError(str(error)) from None
        except TimeoutError:
            raise ConfigError(f"{label}: its server does not list its tools.") from None
        if not self._shares_session():
            session.end()
        self._offer(offered)

    def _relist_soon(self) -> None:
        if not self._will_relist and self.mas is not None:
            self._will_relist = True
            self.mas.organizations.relist(self.name, self._relist)

    async def _relist(self) -> None:
        self._will_relist = False
        assert self._sessions
        async with asyncio.timeout(min(self.timeout, _RELIST_SECONDS)):
            offered = await self._sessions.lasting(await self._connector()).list_tools()
        self._offer(offered)

    def _offer(self, offered: list[dict[str, Any]]) -> None:
        # In place, for the copies of this client that later organizations hold. Each is bound
        # to the server's name for the tool, which the registry may prefix.
        self._tools[:] = [self._tool(**tool) for tool in offered]

    def _tool(self, is_repeatable: bool | None, **fields: Any) -> MCPTool:
        is_declared = bool(is_repeatable) or "idempotent" in self.model_fields_set
        tool = MCPTool(**fields, server_name=self.name, send=partial(self._call, fields["name"]))
        return tool.may_ask(self._calls, is_declared).presume_idempotent(is_repeatable is not False)

    async def cleanup(self) -> None:
        await self._calls.close()
        if self._sessions is not None:
            await self._sessions.close()

    def tools(self) -> list[BaseTool]:
        return self._tools

    async def _call(self, tool_name: str, arguments: dict[str, Any], request: OxyRequest) -> Any:
        assert self._sessions
        sessions, connect = self._sessions, await self._connector(request)

        async def work(exchange: Exchange) -> Any:
            return await sessions.use(connect, lambda s: s.call(exchange), self._shares_session())

        return await self._calls.follow(Exchange(tool_name, plain(arguments), work), request)


class StdioParams(TypedDict):
    """How to start an MCP server as a child process."""

    command: str | Path
    """The program to run."""
    args: NotRequired[list[str | Path | int]]
    """Its command-line arguments."""
    env: NotRequired[dict[str, str | Path | int] | None]
    """Environment variables to add. The child does not inherit your keys."""
    cwd: NotRequired[str | Path | None]
    """The folder to run it in."""
    envFile: NotRequired[str | Path]
    """A `.env` file with more variables. Those of `env` win."""
    disabled: NotRequired[bool]
    """If so, the server is not started, and the client has no tools."""


class StdioMCPClient(BaseMCPClient):
    """Makes tools of an MCP server that it runs as a child process."""

    params: Annotated[StdioParams | Mapping[str, object], validated_as(StdioParams)] = Field(
        repr=False, exclude=True
    )
    """How to start the server: `command`, and optionally `args`, `env` and `cwd`.

    An entry of another client's `mcp.json` may be pasted here.
    """

    @field_validator("params", mode="before")
    @classmethod
    def _accept_other_clients_keys(cls, params: Any) -> Any:
        is_foreign = isinstance(params, dict) and params.keys() - StdioParams.__annotations__.keys()
        return own_keys(params, StdioParams.__annotations__) if is_foreign else params

    async def init(self) -> None:
        if not self.params.get("disabled"):
            await super().init()

    def _transport(self, headers: dict[str, str]) -> "Transport":
        from oxygraph.nodes.tools.mcp.stdio import Stdio

        params = cast(StdioParams, self.params)
        args = [str(argument) for argument in params.get("args", ())]
        env = {name: str(value) for name, value in (params.get("env") or {}).items()}
        if file := params.get("envFile"):
            env = variables_in(Path(file)) | env
        cwd = Path(params.get("cwd") or ".")
        # The reference file server exits if its folder is missing, as it is on a first run.
        if any("server-filesystem" in word for word in args[:-1]) and args[-1][:1] not in "-~":
            (cwd / args[-1]).mkdir(parents=True, exist_ok=True)
        return Stdio(str(params["command"]), args, env, str(cwd))


class HttpMCPClient(BaseMCPClient):
    """The base class of MCP clients over HTTP.

    If the headers depend on the caller, each call has its own session.
    """

    headers: Mapping[str, str] | ClientHeadersHook = Field(default={}, repr=False, exclude=True)
    """Headers to send, or a function of the request that returns them.

    Only these are sent at start-up, to list the tools. The function's request is then None.
    """
    is_dynamic_headers: bool = False
    """Whether to also send the headers in the run's `shared_data["headers"]`."""
    is_inherit_headers: bool = False
    """Whether to also send the headers of the HTTP request that started the run.

    This hands the user's `Authorization` and `Cookie` to the MCP server.
    """

    def _shares_session(self) -> bool:
        varies = callable(self.headers) or self.is_dynamic_headers or self.is_inherit_headers
        return self.is_keep_alive and not varies

    async def _headers_for(self, request: OxyRequest | None) -> dict[str, str]:
        headers = await own_headers(self.name, self.headers, request)
        sources = {INHERITED: self.is_inherit_headers, DYNAMIC: self.is_dynamic_headers}
        for key, is_used in sources.items():
            if is_used and request is not None:
                headers = merged(self.name, headers, passed_on(self.name, request, key, headers))
        return headers


class SSEMCPClient(HttpMCPClient):
    """Makes tools of an MCP server that speaks the older SSE transport."""

    sse_url: HttpUrl = Field(repr=False, exclude=True)
    """The server's SSE endpoint."""

    def _transport(self, headers: dict[str, str]) -> "Transport":
        from oxygraph.nodes.tools.mcp.http import Http

        return Http("sse", self.sse_url, headers)


class StreamableMCPClient(HttpMCPClient):
    """Makes tools of an MCP server that speaks streamable HTTP."""

    server_url: HttpUrl = Field(repr=False, exclude=True)
    """The server's MCP endpoint."""

    def _transport(self, headers: dict[str, str]) -> "Transport":
        from oxygraph.nodes.tools.mcp.http import Http

        return Http("streamable_http", self.server_url, headers)

"""The base class of the components that make tools of an MCP server, and the one for stdio."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NotRequired, cast

from pydantic import Field, PositiveFloat, PrivateAttr, field_validator
from typing_extensions import TypedDict  # pydantic cannot read typing's before Python 3.12

from oxygraph.config import settings
from oxygraph.errors import CallFailed, ConfigError
from oxygraph.nodes.tools.base import BaseTool, ToolProvider
from oxygraph.nodes.tools.mcp.calls import Calls
from oxygraph.nodes.tools.mcp.entries import own_keys, variables_in
from oxygraph.nodes.tools.mcp.exchange import Exchange
from oxygraph.nodes.tools.mcp.offer import Offer
from oxygraph.nodes.tools.mcp.tool import MCPTool
from oxygraph.schemas import OxyRequest
from oxygraph.support.codec import plain
from oxygraph.support.documented import validated_as

if TYPE_CHECKING:
    from oxygraph.nodes.tools.mcp.sessions import Sessions
    from oxygraph.nodes.tools.mcp.transport import Transport

_RELIST_SECONDS = 10  # new runs wait for it


@dataclass
class Listed:
    """Changed in place, for the copies of a client that later organizations hold."""

    offer: Offer = field(default_factory=Offer)
    tools: list[BaseTool] = field(default_factory=list)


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
    instructions: str | None = Field(default=None, repr=False)
    """What to tell the model about these tools, in place of the server's own instructions.

    Set it to "" to tell it nothing.
    """

    _most_held: ClassVar[int | None] = None  # calls that wait for answers
    _sessions: "Sessions | None" = PrivateAttr(None)
    _calls: Calls = PrivateAttr(default_factory=lambda: Calls(0))
    _listed: Listed = PrivateAttr(default_factory=Listed)
    _will_relist: bool = PrivateAttr(False)

    async def _connector(self, request: OxyRequest | None = None) -> Callable[[], "Transport"]:
        """Returns what opens a transport for a call, or with no request for listing the tools."""
        raise NotImplementedError

    def _depends_on_caller(self) -> bool:
        return False

    def _shares_session(self) -> bool:
        return self.is_keep_alive and not self._depends_on_caller()

    async def init(self) -> None:
        from oxygraph.nodes.tools.mcp.sessions import Sessions

        self._sessions = Sessions(f"MCP client {self.name!r}", self.start_timeout)
        self._listed, self._will_relist = Listed(), False
        self._calls = Calls(self.hold_timeout, self._most_held)
        if self._shares_session():
            self._sessions.on_new_tools = self._relist_soon
        try:
            await self._list_at_start()
        except CallFailed as error:
            raise ConfigError(str(error)) from None

    async def _list_at_start(self) -> None:
        self._take(await self._fetch_offer(None, self.start_timeout + self.timeout))

    def _relist_soon(self) -> None:
        if not self._will_relist and self.mas is not None:
            self._will_relist = True
            self.mas.organizations.relist(self.name, self._relist)

    async def _relist(self) -> None:
        self._will_relist = False
        self._take(await self._fetch_offer(None, min(self.timeout, _RELIST_SECONDS)))

    async def _fetch_offer(self, request: OxyRequest | None, seconds: float) -> Offer:
        in_session = await self._session_for(request)
        try:
            async with asyncio.timeout(seconds):
                offer: Offer = await in_session(lambda session: session.offer())
        except TimeoutError:
            message = f"MCP client {self.name!r}: its server does not list its tools."
            raise CallFailed(message) from None
        return offer

    def _take(self, offer: Offer) -> None:
        # Each tool is bound to the server's name for it, which the registry may prefix.
        tools = [self._tool(partial(self._call, tool["name"]), **tool) for tool in offer.tools]
        if reader := offer.reader(self.name):
            tools.append(self._tool(partial(self._call, ""), is_repeatable=True, **reader))
        self._listed.offer, self._listed.tools = offer, tools

    def _tool(
        self, send: Callable[..., Any], is_repeatable: bool | None, **fields: Any
    ) -> BaseTool:
        is_declared = bool(is_repeatable) or "idempotent" in self.model_fields_set
        tool = MCPTool(**fields, server_name=self.name, send=send)
        tool.may_ask(self._calls, is_declared)
        return tool.presume_idempotent(is_repeatable is not False)

    async def cleanup(self) -> None:
        await self._calls.close()
        if self._sessions is not None:
            await self._sessions.close()

    def tools(self) -> list[BaseTool]:
        return self._listed.tools

    def note_for_model(self) -> str:
        offer = self._listed.offer
        if offer.failure:
            return f"The tools of {self.name!r} cannot be used in this turn. {offer.failure}"
        text = (offer.instructions if self.instructions is None else self.instructions).strip()
        return text and f"Instructions for the tools of {self.name!r}:\n{text}"

    async def _session_for(self, request: OxyRequest | None) -> Callable[..., Awaitable[Any]]:
        assert self._sessions
        return partial(self._sessions.use, await self._connector(request), self._shares_session())

    async def _call(self, tool_name: str, arguments: dict[str, Any], request: OxyRequest) -> Any:
        """Calls a tool, or with no name reads a resource."""
        in_session = await self._session_for(request)

        async def work(exchange: Exchange) -> Any:
            def note_apart() -> None:
                exchange.is_apart = True

            if not tool_name:
                return await in_session(lambda session: session.read_resource(exchange), note_apart)
            return await in_session(lambda session: session.call(exchange), note_apart)

        exchange = Exchange(tool_name, plain(arguments), request, work)
        return await self._calls.follow(exchange, request)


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

    _most_held: ClassVar[int | None] = 16  # each has a process

    @field_validator("params", mode="before")
    @classmethod
    def _accept_other_clients_keys(cls, params: Any) -> Any:
        is_foreign = isinstance(params, dict) and params.keys() - StdioParams.__annotations__.keys()
        return own_keys(params, StdioParams.__annotations__) if is_foreign else params

    async def init(self) -> None:
        if not self.params.get("disabled"):
            await super().init()

    async def _connector(self, request: OxyRequest | None = None) -> Callable[[], "Transport"]:
        return self._transport

    def _transport(self) -> "Transport":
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

"""Tools that another service publishes with a `BankRouter`."""

import asyncio
from collections.abc import Mapping
from contextlib import aclosing
from typing import Any

from pydantic import BaseModel, Field, PositiveInt, PrivateAttr, TypeAdapter, ValidationError

from oxygraph.errors import CallFailed, ConfigError, describe
from oxygraph.nodes.network.credentials import own_headers
from oxygraph.nodes.tools.base import BaseTool, ToolProvider
from oxygraph.nodes.tools.fetch import MAX_RESPONSE_BYTES, Fetcher, HttpUrl
from oxygraph.nodes.tools.http import BaseHttpTool, Method
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.schemas.hooks import ClientHeadersHook

MAX_LISTING_BYTES = 16 * 2**20


class BankTool(BaseHttpTool):
    """One route of a bank, as a tool. A `BankClient` makes one for each route."""

    server_url: HttpUrl = Field(repr=False, exclude=True)
    """The route's full URL."""
    method: Method = "POST"
    query_arguments: list[str] = Field(default=[])
    """The arguments that go in the query string. The others go in the body."""
    body_argument: str | None = None
    """The argument whose value is the whole body, if there is one."""

    def _place(self, arguments: Mapping[str, object]) -> tuple[dict[str, Any], Any]:
        query = {name: arguments[name] for name in self.query_arguments if name in arguments}
        if self.body_argument:
            return query, arguments.get(self.body_argument)
        rest, body = super()._place({k: v for k, v in arguments.items() if k not in query})
        return query | rest, body

    async def _execute(self, oxy_request: OxyRequest) -> OxyResponse:
        return await self._send(oxy_request, self.server_url, self.outgoing(oxy_request.arguments))


class _Listed(BaseModel):
    """An entry of `GET /list_banks`."""

    name: str
    endpoint: str
    methods: list[Method] = Field(default=["POST"], min_length=1)
    description: str | None = None
    input_schema: dict[str, Any] = Field(default={}, alias="inputSchema")
    query_arguments: list[str] = Field(default=[], alias="queryArguments")
    body_argument: str | None = Field(default=None, alias="bodyArgument")


class BankClient(ToolProvider):
    """Makes tools of the routes of a bank, which is a service that lists them at `/list_banks`."""

    server_url: HttpUrl = Field(repr=False, exclude=True)
    """The bank's base URL."""
    headers: Mapping[str, str] | ClientHeadersHook = Field(default={}, repr=False, exclude=True)
    """Headers to send, or a function of the request, which is None when the tools are listed."""
    max_response_bytes: PositiveInt = MAX_RESPONSE_BYTES
    """The longest response to read, 1 MiB by default. A longer one fails the call."""

    _tools: list[BaseTool] = PrivateAttr(default_factory=list)

    async def init(self) -> None:
        try:
            async with asyncio.timeout(self.timeout), aclosing(Fetcher()) as fetcher:
                reply = await fetcher.fetch(
                    "GET",
                    self._url("list_banks"),
                    headers=await own_headers(self.name, self.headers, None),
                    is_bound=True,
                    max_bytes=MAX_LISTING_BYTES,
                )
            listing = TypeAdapter(list[_Listed]).validate_json(reply.text)
        except (CallFailed, TimeoutError, ValidationError) as error:
            raise ConfigError(
                f"BankClient {self.name!r} cannot read /list_banks. {describe(error)}"
            ) from None
        self._tools = [self._tool(entry) for entry in listing]

    def tools(self) -> list[BaseTool]:
        return self._tools

    def _url(self, endpoint: str) -> str:
        return f"{self.server_url.rstrip('/')}/{endpoint.lstrip('/')}"

    def _tool(self, entry: _Listed) -> BankTool:
        return BankTool(
            name=entry.name,
            desc=entry.description or "",
            input_schema=entry.input_schema,
            server_url=self._url(entry.endpoint),
            method="POST" if "POST" in entry.methods else entry.methods[0],
            query_arguments=entry.query_arguments,
            body_argument=entry.body_argument,
            headers=self.headers,
            max_response_bytes=self.max_response_bytes,
        )

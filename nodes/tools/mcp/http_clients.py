"""The clients of MCP servers over HTTP, whose credentials and tools may differ between users."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from langgraph.errors import GraphBubbleUp
from pydantic import Field, PrivateAttr, field_validator, model_validator

from oxygraph.errors import CallFailed, ConfigError, OxyGraphError, describe
from oxygraph.nodes.calls.headers import DYNAMIC, INHERITED
from oxygraph.nodes.network.credentials import credentials_from, merged, own_headers, passed_on
from oxygraph.nodes.tools.base import UsersTools
from oxygraph.nodes.tools.fetch import HttpUrl
from oxygraph.nodes.tools.mcp.clients import BaseMCPClient, Listed
from oxygraph.nodes.tools.mcp.offer import NotSignedIn, Offer
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.hooks import ClientAuthHook, ClientHeadersHook, HttpAuth
from oxygraph.support.codec import to_json
from oxygraph.support.digests import digest
from oxygraph.support.documented import validated_as

if TYPE_CHECKING:
    from oxygraph.nodes.tools.mcp.transport import Transport

logger = logging.getLogger("oxygraph")

_AUTH = "an httpx.Auth, such as the MCP SDK's OAuthClientProvider"


def _is_auth(value: object) -> bool:
    import httpx  # the SDK's, which loads with it

    return isinstance(value, httpx.Auth)


class HttpMCPClient(BaseMCPClient):
    """The base class of MCP clients over HTTP.

    If the credentials depend on the caller, each call has its own session.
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
    auth: Annotated[HttpAuth | ClientAuthHook | None, validated_as(Any)] = Field(
        default=None, repr=False, exclude=True
    )
    """The MCP SDK's `OAuthClientProvider` or another `httpx.Auth`, which then serves all users.

    To sign each user in, give a function of the request that returns theirs. At start-up its
    request is None, and it may return None.
    """
    is_listed_per_user: bool = False
    """Whether the tools are listed for each turn with its user's credentials, and not at start-up.

    That happens unasked if the credentials depend on the caller, and start-up is given no tools.
    """

    _is_personal: bool = PrivateAttr(False)

    @field_validator("auth")
    @classmethod
    def _check_auth(cls, auth: object) -> object:
        if not (auth is None or callable(auth) or _is_auth(auth)):
            raise ValueError(f"give {_AUTH}, or a function that returns one. A key goes in headers")
        return auth

    @model_validator(mode="after")
    def _a_users_list_needs_their_credentials(self) -> Self:
        if self.is_listed_per_user and not self._depends_on_caller():
            raise ValueError("is_listed_per_user needs a function as its headers or its auth")
        return self

    def _address(self) -> tuple[Literal["sse", "streamable_http"], str]:
        raise NotImplementedError

    def _depends_on_caller(self) -> bool:
        has_function = callable(self.headers) or callable(self.auth)
        return has_function or self.is_dynamic_headers or self.is_inherit_headers

    async def _list_at_start(self) -> None:
        self._is_personal = self.is_listed_per_user
        if self._is_personal:
            return
        try:
            await super()._list_at_start()
        except NotSignedIn as error:
            if not self._depends_on_caller():
                raise
            logger.info("%r lists its tools for each user, since at start-up: %s", self.name, error)
        self._is_personal = self._depends_on_caller() and not self.tools()

    @property
    def is_personal(self) -> bool:
        return self._is_personal

    async def for_user(self, request: OxyRequest) -> UsersTools:
        try:
            offer = await self._fetch_offer(request, self.start_timeout + self.timeout)
        except Exception as error:  # the turn may have no need of these tools
            logger.warning("A turn goes on without the tools of %r: %s", self.name, describe(error))
            offer = Offer(failure=describe(error))
        client = self.model_copy()
        client._listed = Listed()
        client._take(offer)
        return UsersTools(client, digest(to_json(asdict(offer))), offer.failure)

    async def _connector(self, request: OxyRequest | None = None) -> Callable[[], "Transport"]:
        from oxygraph.nodes.tools.mcp.http import Http

        try:
            headers, auth = await self._headers_for(request), await self._auth_for(request)
        except (OxyGraphError, GraphBubbleUp):
            raise
        except Exception as error:
            cause = f"its headers or auth function has failed with {describe(error)}"
            raise CallFailed(f"MCP client {self.name!r} sent nothing, since {cause}") from error
        refreshes = self.mas.storage.documents("token_refreshes") if self.mas else None
        return partial(Http, *self._address(), headers, auth, refreshes)

    async def _auth_for(self, request: OxyRequest | None) -> Any:
        if not callable(self.auth):
            return self.auth
        auth = await credentials_from(self.name, "auth", self.auth, request)
        if not (auth is None or _is_auth(auth)):
            raise ConfigError(f"The auth function of {self.name!r} must return {_AUTH}, or None.")
        return auth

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

    def _address(self) -> tuple[Literal["sse", "streamable_http"], str]:
        return "sse", self.sse_url


class StreamableMCPClient(HttpMCPClient):
    """Makes tools of an MCP server that speaks streamable HTTP."""

    server_url: HttpUrl = Field(repr=False, exclude=True)
    """The server's MCP endpoint."""

    def _address(self) -> tuple[Literal["sse", "streamable_http"], str]:
        return "streamable_http", self.server_url

"""An HTTP endpoint as a tool."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self
from urllib.parse import quote, urlsplit

from pydantic import BeforeValidator, Field, PositiveInt, PrivateAttr, model_validator

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.network.credentials import own_headers
from oxygraph.nodes.network.reach import Reach, is_confined, public_and_listed
from oxygraph.nodes.tools.base import BaseTool
from oxygraph.nodes.tools.fetch import (
    MAX_RESPONSE_BYTES,
    READING_METHODS,
    Fetcher,
    HttpUrl,
    host_of,
)
from oxygraph.nodes.tools.secrets import Mask
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.hooks import HeadersHook
from oxygraph.support.codec import to_text

Method = Annotated[
    Literal["GET", "HEAD", "OPTIONS", "DELETE", "POST", "PUT", "PATCH"],
    BeforeValidator(lambda method: str(method).upper()),
]
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class BaseHttpTool(BaseTool):
    """The base class of `HttpTool` and `BankTool`. The output is the response's text."""

    method: Method = "GET"
    """The HTTP method. POST, PUT and PATCH send the arguments as JSON; the others, in the query."""
    headers: Mapping[str, str] | HeadersHook = Field(default={}, repr=False, exclude=True)
    """Headers to send, or a function of the request that returns them.

    If there are any, a redirect to another host or port, or out of TLS, is refused.
    """
    max_response_bytes: PositiveInt = MAX_RESPONSE_BYTES
    """The longest response to read, 1 MiB by default. A longer one fails the call."""

    _fetcher: Fetcher = PrivateAttr(default_factory=Fetcher)

    @model_validator(mode="after")
    def _writes_are_not_repeated(self) -> Self:
        return self.presume_idempotent(self.method in READING_METHODS)

    async def init(self) -> None:
        self._fetcher = Fetcher()  # a copy of this tool in another system has its own

    async def cleanup(self) -> None:
        await self._fetcher.aclose()

    def _place(self, arguments: dict[str, Any]) -> tuple[dict[str, Any], Any]:
        """Divides the arguments between the query string and the JSON body."""
        return ({}, arguments) if self.method in ("POST", "PUT", "PATCH") else (arguments, None)

    async def _send(
        self, request: OxyRequest, template: str, arguments: Mapping[str, object]
    ) -> OxyResponse:
        headers = await own_headers(self.name, self.headers, request)
        url = _PLACEHOLDER.sub(lambda match: _segment(match[1], arguments), template)
        in_url = _PLACEHOLDER.findall(template)
        query, body = self._place({k: v for k, v in arguments.items() if k not in in_url})
        reply = await self._fetcher.fetch(
            self.method,
            url,
            headers=headers,
            query=query,
            body=body,
            reach=_reach(template),
            is_bound=bool(headers),
            max_bytes=self.max_response_bytes,
        )
        text = Mask.of_credentials(headers)(reply.text)  # an endpoint may repeat its request
        return OxyResponse(
            state=OxyState.COMPLETED, output=text, extra={"status_code": reply.status}
        )


class HttpTool(BaseHttpTool):
    """An HTTP endpoint as a tool. The output is the response's text."""

    url: HttpUrl = Field(repr=False, exclude=True)
    """The endpoint. A `{name}` in its path is filled from the argument of that name, escaped."""
    default_params: dict[str, Any] = Field(default={}, repr=False, exclude=True)
    """Arguments to send unless the call gives the same name. They stay out of call records."""

    def check_arguments(self, arguments: dict[str, Any]) -> dict[str, Any]:
        # A default satisfies the schema, but may be a key, so it stays out of the call's record.
        defaults = {k: v for k, v in self.default_params.items() if k not in arguments}
        checked = super().check_arguments(defaults | arguments)
        return {name: value for name, value in checked.items() if name not in defaults}

    async def _execute(self, oxy_request: OxyRequest) -> OxyResponse:
        arguments = self.default_params | self.outgoing(oxy_request.arguments)
        return await self._send(oxy_request, self.url, arguments)


def _reach(template: str) -> Reach | None:
    """The program has named the URL's own host, unless an argument fills a part of it in."""
    if not is_confined():
        return None
    own = host_of(template)
    if not _PLACEHOLDER.search(own) and not urlsplit(template).port:
        return Reach.of(public_and_listed(f"{own}:80", f"{own}:443"))
    return Reach.of(public_and_listed(own))


def _segment(name: str, arguments: Mapping[str, object]) -> str:
    text = "" if arguments.get(name) is None else to_text(arguments[name])
    if text in ("", ".", ".."):
        raise InvalidRequest(f"Invalid arguments. {name!r} is required, and cannot be {text!r}.")
    return quote(text, safe="")

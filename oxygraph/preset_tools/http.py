"""Requests to addresses that a model chooses."""

from collections.abc import Iterable
from contextlib import aclosing
from typing import Annotated, Any

from oxygraph.config import settings
from oxygraph.errors import ConfigError
from oxygraph.nodes.network.reach import Reach
from oxygraph.nodes.tools.fetch import MAX_RESPONSE_BYTES, Fetcher
from oxygraph.nodes.tools.function import FunctionHub
from oxygraph.support.codec import to_text

Url = Annotated[str, "An http or https URL."]


class HttpTools(FunctionHub):
    """The hub of `http_get` and `http_post`, with the hosts that they may reach."""

    allowed_hosts: list[str] | None = None
    """Entries as in the setting `tool.allowed_hosts`, which holds if this is None."""

    @property
    def hosts(self) -> list[str] | None:
        """The list that holds for it, if there is one."""
        return settings.tool.allowed_hosts if self.allowed_hosts is None else self.allowed_hosts


def make_http_tools(
    allowed_hosts: Iterable[str] | None = None,
    max_response_bytes: int = MAX_RESPONSE_BYTES,
    **fields: Any,
) -> FunctionHub:
    """HTTP tools that reach only `allowed_hosts`, which replace the setting `tool.allowed_hosts`.

    With neither, they reach only public hosts in a served system or a user's turn, and else any.
    `fields` are the hub's, such as `name` or `needs_approval`.
    """
    if isinstance(allowed_hosts, str):
        raise ConfigError(f"allowed_hosts is a list: [{allowed_hosts!r}].")
    own = None if allowed_hosts is None else list(allowed_hosts)
    fields = {"name": "http_tools", "desc": "Makes HTTP requests."} | fields
    hub = HttpTools(allowed_hosts=own, **fields)

    async def send(method: str, url: str, **request: Any) -> str:
        async with aclosing(Fetcher()) as fetcher:
            reply = await fetcher.fetch(
                method, url, reach=Reach.of(hub.hosts), max_bytes=max_response_bytes, **request
            )
        headers = {key: text for key, text in reply.headers.items() if key.lower() != "set-cookie"}
        return to_text({"status_code": reply.status, "headers": headers, "content": reply.text})

    @hub.tool
    async def http_get(
        url: Url,
        headers: dict[str, str] | None = None,
        params: Annotated[dict[str, Any] | None, "The query string's parameters."] = None,
    ) -> str:
        """Send a GET request. Gives the status, headers and content."""
        return await send("GET", url, headers=headers, query=params)

    @hub.tool
    async def http_post(
        url: Url,
        data: Annotated[dict[str, Any] | None, "The JSON body."] = None,
        headers: dict[str, str] | None = None,
    ) -> str:
        """Send a POST request. Gives the status, headers and content."""
        return await send("POST", url, headers=headers, body=data)

    hub.function_tools["http_post"].presume_idempotent(False)
    return hub


http_tools = make_http_tools()
"""Tools that send GET and POST requests. When served, they reach only public or listed hosts."""

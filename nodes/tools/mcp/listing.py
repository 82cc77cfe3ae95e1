"""Lists a server's tools and resources, and reads a resource."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from mcp import ClientSession, McpError, types
from pydantic import AnyUrl

from oxygraph.errors import CallFailed, InvalidRequest

Ask = Callable[[Any, type[Any]], Awaitable[Any]]
"""Sends a request, and returns its result as the given class."""

_MAX_PAGES = 1000


async def list_resources(ask: Ask, pages: int = _MAX_PAGES) -> list[str]:
    """Returns a line for each template of the resources' URIs, and for each resource."""

    def templates(params: Any) -> Awaitable[Any]:
        request = types.ListResourceTemplatesRequest(params=params)
        return ask(request, types.ListResourceTemplatesResult)

    def resources(params: Any) -> Awaitable[Any]:
        return ask(types.ListResourcesRequest(params=params), types.ListResourcesResult)

    found = {}
    with suppress(McpError, CallFailed):  # many servers do not know of templates
        found = {t.uriTemplate: t for t in await _pages(templates, "resourceTemplates", pages)}
    found |= {each.uri: each for each in await _pages(resources, "resources", pages)}
    return [f"{uri}: {each.description or each.title or each.name}" for uri, each in found.items()]


async def read_resource(ask: Ask, uri: str) -> types.CallToolResult:
    """Returns a resource in the form of a tool's result."""
    try:
        params = types.ReadResourceRequestParams(uri=AnyUrl(uri))
    except ValueError:
        raise InvalidRequest(f"{uri!r} is no URI. Leave it out to list the resources.") from None
    read = await ask(types.ReadResourceRequest(params=params), types.ReadResourceResult)
    parts = [types.EmbeddedResource(type="resource", resource=part) for part in read.contents]
    return types.CallToolResult(content=[*parts])


async def all_tools(client: ClientSession) -> list[dict[str, Any]]:
    """Returns the fields of each tool."""
    return [
        {"name": tool.name, "desc": tool.description or "", "input_schema": tool.inputSchema}
        | {"is_repeatable": _is_repeatable(tool.annotations)}
        for tool in await _pages(client.list_tools, "tools", _MAX_PAGES)
    ]


async def _pages(ask: Callable[..., Awaitable[Any]], field: str, most: int) -> list[Any]:
    """The items of a list's first pages. A cursor or a page that comes again ends the list."""
    items: dict[str, Any] = {}
    cursors: list[str | None] = [None]
    while len(cursors) <= most:
        params = types.PaginatedRequestParams(cursor=cursors[-1]) if cursors[-1] else None
        page, known = await ask(params=params), len(items)
        for item in (listed := getattr(page, field)):
            items.setdefault(item.model_dump_json(include={"name", "uri", "uriTemplate"}), item)
        if not page.nextCursor or page.nextCursor in cursors or (listed and len(items) == known):
            break
        cursors.append(page.nextCursor)
    if len(cursors) > _MAX_PAGES:
        raise CallFailed(f"An MCP server's list of {field} goes on for more than {most} pages.")
    return [*items.values()]


def _is_repeatable(hints: types.ToolAnnotations | None) -> bool | None:
    """Returns whether a tool's annotations allow a repeat, or None if they do not say."""
    if hints is None or hints.readOnlyHint is hints.idempotentHint is hints.destructiveHint is None:
        return None
    return bool(hints.readOnlyHint or hints.idempotentHint)

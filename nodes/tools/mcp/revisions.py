"""Recognises a server that speaks no revision of MCP that the SDK knows."""

import re

from mcp import McpError, types

from oxygraph.errors import CallFailed

_UNSUPPORTED_VERSION = -32022
_ABOUT_VERSIONS = re.compile(r"protocol[ _-]?version", re.I)


def revision_error(error: Exception) -> CallFailed | None:
    """Returns the explanation, if a session has failed to begin because of the revision."""
    said, code, data = str(error)[:300].rstrip("."), 0, None
    if isinstance(error, McpError):
        code, data = error.error.code, error.error.data
    # The revisions after the SDK's have no `initialize`.
    is_newer = code in (_UNSUPPORTED_VERSION, types.METHOD_NOT_FOUND)
    if not (is_newer or _ABOUT_VERSIONS.search(said)):
        return None
    if isinstance(data, dict) and isinstance(supported := data.get("supported"), list):
        said += f"; it supports {', '.join(map(str, supported))[:100]}"
    return CallFailed(
        f"The server speaks no revision of MCP that this client does ({said}). The client's newest "
        f"is {types.LATEST_PROTOCOL_VERSION}, since langchain-mcp-adapters requires mcp<2. Let the "
        "server accept that revision too, use an earlier release of it, or put a proxy that speaks "
        "both in front of it."
    )

"""The agents as MCP tools, over streamable HTTP."""

from oxygraph.server.mcp_api.routes import router

__all__ = ["router"]

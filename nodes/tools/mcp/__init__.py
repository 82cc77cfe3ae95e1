"""Clients of MCP servers, over stdio, SSE and streamable HTTP. The SDK loads when one starts."""

from oxygraph.nodes.tools.mcp.clients import BaseMCPClient, StdioMCPClient, StdioParams
from oxygraph.nodes.tools.mcp.http_clients import HttpMCPClient, SSEMCPClient, StreamableMCPClient
from oxygraph.nodes.tools.mcp.tool import MCPTool

__all__ = [
    "BaseMCPClient",
    "HttpMCPClient",
    "MCPTool",
    "SSEMCPClient",
    "StdioMCPClient",
    "StdioParams",
    "StreamableMCPClient",
]

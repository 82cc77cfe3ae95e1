"""`MCPTool`: one tool of an MCP server."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from pydantic import Field, PrivateAttr

from oxygraph.nodes.oxy import Middleware
from oxygraph.nodes.tools.base import BaseTool
from oxygraph.nodes.tools.mcp.calls import Calls
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState


class MCPTool(BaseTool):
    """One tool of an MCP server. An MCP client makes one for each tool that its server lists."""

    server_name: str
    """The name of the client that it belongs to."""
    send: Callable[[dict[str, Any], OxyRequest], Awaitable[Any]] = Field(repr=False, exclude=True)
    """The client's function that sends a call to the server."""

    _calls: Calls | None = PrivateAttr(None)
    _is_idempotence_declared: bool = PrivateAttr(False)

    def may_ask(self, calls: Calls, is_idempotence_declared: bool) -> None:
        """Lets the tool go on with those of its client's calls that have paused at a question."""
        self._calls, self._is_idempotence_declared = calls, is_idempotence_declared

    def work_middleware(self) -> list[Middleware]:
        is_repeatable = self.idempotent and self._is_idempotence_declared
        own = [partial(self._calls.after_question, is_repeatable)] if self._calls else []
        return [*own, *super().work_middleware()]

    async def _execute(self, oxy_request: OxyRequest) -> OxyResponse:
        if self._calls and (exchange := self._calls.resumed(oxy_request)):
            output = await self._calls.follow(exchange, oxy_request)
        else:
            output = await self.send(self.outgoing(oxy_request.arguments), oxy_request)
        return OxyResponse(state=OxyState.COMPLETED, output=output)

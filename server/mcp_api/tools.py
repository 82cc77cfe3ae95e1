"""Lists the agents as tools, and runs one for a call."""

import asyncio
from dataclasses import dataclass
from typing import Any

import anyio
from fastapi import Request
from mcp.server.lowlevel.server import request_ctx
from mcp.types import CallToolResult, TextContent, Tool
from starlette.exceptions import HTTPException

from oxygraph.errors import NotFound, OxyGraphError, suggest
from oxygraph.graphs.flow import BaseFlow
from oxygraph.graphs.protocols import wire_name
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.request import output_text
from oxygraph.server.mcp_api.cancelling import OpenCalls
from oxygraph.server.mcp_api.files import file_block
from oxygraph.server.mcp_api.progress import report_progress
from oxygraph.server.security.boundary import agents_for
from oxygraph.server.stopping import ServerStopping, Stop
from oxygraph.server.turns import (
    abandon,
    how_to_rejoin,
    left_out_in_words,
    outcome,
    start_turn,
    why_unanswered,
)
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.uploads import read_delivered
from oxygraph.support.codec import plain

_FOLLOW_UP = {
    "type": "string",
    "description": "To continue a conversation: the current_trace_id of the earlier result",
}


@dataclass(slots=True)
class Tools:
    """One request's view of the agents."""

    request: Request
    manager: RunManager
    owner: str | None
    open_calls: OpenCalls

    @property
    def _agents(self) -> dict[str, BaseFlow]:
        agents = agents_for(self.manager, self.owner)
        return {wire_name(name): agent for name, agent in agents.items()}

    async def describe(self) -> list[Tool]:
        """Returns each agent as an MCP tool."""
        return [
            Tool(
                name=name,
                title=agent.name,
                description=agent.desc,
                inputSchema=_schema(agent),
                outputSchema=_output_schema(agent),
            )
            for name, agent in self._agents.items()
        ]

    async def call(self, name: str, arguments: dict[str, Any]) -> CallToolResult:
        """Runs an agent for one tool call. An error of ours becomes the tool's error result."""
        try:
            if name not in (agents := self._agents):
                raise NotFound(f"There is no tool {name!r}. {suggest(name, agents)}")
            return await self._run(arguments | {"callee": agents[name].name})
        except HTTPException as refusal:  # a hook's
            return _result(refusal.detail)
        except OxyGraphError as error:
            return _result(str(error))

    async def _run(self, payload: dict[str, Any]) -> CallToolResult:
        run = await start_turn(self.request, self.manager, self.owner, payload)
        try:
            async with Stop.of(self.request.scope).interrupting():
                response = await self._follow(run)
        except ServerStopping:
            return _result(how_to_rejoin(run))
        except asyncio.CancelledError:  # the client has gone, and cannot come back for the result
            with anyio.CancelScope(shield=True):
                await abandon(self.manager, run)
            raise
        reason = why_unanswered(run, response)
        result = _result(response.output, is_error=False) if reason is None else _result(reason)
        async for file, data in read_delivered(self.manager.storage.database, run, response):
            result.content.append(file_block(file, data))
        if left_out := left_out_in_words(response):
            result.content.append(TextContent(type="text", text=left_out))
        result.structuredContent = about = plain(outcome(run, response))
        agent = self.manager.registry.agent(run.spec["callee"])
        if agent.typed_output and _output_schema(agent):
            result.isError = response.state is not OxyState.COMPLETED
            if not result.isError:
                result.structuredContent = agent.typed_output.as_json(response.output)
                result.meta = {key: value for key, value in about.items() if key != "answer"}
        return result

    async def _follow(self, run: RunRecord) -> OxyResponse:
        context = request_ctx.get()
        await self.open_calls.add(context.request_id, run)
        await report_progress(self.manager, run, context)
        response = await self.manager.wait(run)
        await self.open_calls.remove(context.request_id)
        return response


def _schema(agent: BaseFlow) -> dict[str, object]:
    properties = dict(agent.input_schema.get("properties", {}))
    if "query" in properties:  # some hosts refuse a parameter without a type
        properties["query"] = {"type": "string"} | properties["query"]
    properties["from_trace_id"] = _FOLLOW_UP
    return agent.input_schema | {"type": "object", "properties": properties}


def _output_schema(agent: BaseFlow) -> dict[str, object] | None:
    """Returns the schema of an agent's typed output, unless a hook or a handoff may change it."""
    may_differ = agent.successors or agent.func_process_output or agent.func_format_output
    return agent.typed_output.answer_schema if agent.typed_output and not may_differ else None


def _result(value: object, is_error: bool = True) -> CallToolResult:
    text = TextContent(type="text", text=output_text(value))
    return CallToolResult(content=[text], isError=is_error)

"""Any LangChain tool as a tool."""

from typing import TYPE_CHECKING, Any

from langchain_core import tools as lc
from langchain_core.messages import ToolCall, ToolMessage
from pydantic import BaseModel, Field, InstanceOf

from oxygraph.errors import CallFailed, describe
from oxygraph.nodes.functions import call_off_loop
from oxygraph.nodes.tools.base import BaseTool
from oxygraph.nodes.tools.content import to_output
from oxygraph.nodes.tools.signature import SchemaForModels
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.support.private_names import private_attribute


class LangChainTool(BaseTool):
    """A LangChain tool as a tool. `name`, `desc` and `input_schema` default to the tool's own."""

    tool: InstanceOf[lc.BaseTool] = Field(repr=False, exclude=True)
    """The LangChain tool to run."""

    if TYPE_CHECKING:  # type checkers make the signature from the fields
        name: str = ""
    else:

        def __init__(self, **fields: Any) -> None:
            if isinstance(tool := fields.get("tool"), lc.BaseTool):
                own = {"name": tool.name, "desc": tool.description, "input_schema": _schema(tool)}
                fields = own | fields
            super().__init__(**fields)

    async def _execute(self, oxy_request: OxyRequest) -> OxyResponse:
        arguments = self._split(self.outgoing(oxy_request.arguments))[0]
        # Only when it is given a ToolCall does LangChain tell an error from a result.
        call = ToolCall(
            name=self.tool.name, args=arguments, id=oxy_request.node_id, type="tool_call"
        )
        try:
            run = self.tool.invoke if _is_sync(self.tool) else self.tool.ainvoke
            result = await call_off_loop(run, call)
        except lc.ToolException as error:
            raise CallFailed(str(error) or describe(error)) from None
        if not isinstance(result, ToolMessage):
            raise CallFailed(
                f"{self.name!r} returned a {type(result).__name__}, which only its own graph can "
                "apply. Put that graph in a GraphAgent."
            )
        if result.status == "error":
            raise CallFailed(result.text)
        output = result.content
        if isinstance(output, list):
            output = to_output([dict(block) for block in result.content_blocks])
        extra = {} if result.artifact is None else {"artifact": result.artifact}
        return OxyResponse(state=OxyState.COMPLETED, output=output, extra=extra)


def _is_sync(tool: lc.BaseTool) -> bool:
    """LangChain would run such a tool in asyncio's small pool, which a few hung calls fill."""
    if isinstance(tool, lc.Tool | lc.StructuredTool):
        return tool.coroutine is None
    default = private_attribute(lc.BaseTool, "_arun", "langchain-core")
    return type(tool)._arun is default and type(tool).ainvoke is lc.BaseTool.ainvoke


def _schema(tool: lc.BaseTool) -> dict[str, object]:
    if isinstance(tool, lc.Tool) and tool.args_schema is None:  # such a tool takes one string
        return {"type": "object", "properties": tool.args, "required": list(tool.args)}
    schema = tool.tool_call_schema
    if isinstance(schema, type) and issubclass(schema, BaseModel):
        schema = schema.model_json_schema(schema_generator=SchemaForModels)
    elif not isinstance(schema, dict):
        schema = schema.schema()  # a model of pydantic 1
    return {key: value for key, value in schema.items() if key != "description"}

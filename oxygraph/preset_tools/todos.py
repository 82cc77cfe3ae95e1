"""A to-do list for each agent. It is in `group_data`, so it is replayed and branched exactly."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from oxygraph.nodes.tools.function import FunctionHub
from oxygraph.nodes.tools.reminding import TODOS_OF, RemindingTool
from oxygraph.schemas import OxyRequest

MAX_TODOS = 50


class Item(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    content: str = Field(min_length=1, max_length=300, description="What is to be done")
    status: Literal["pending", "in_progress", "completed"] = "pending"


def make_todo_tools(**fields: Any) -> FunctionHub:
    """The tool `write_todos`. `fields` are the hub's, such as `name`."""
    fields = {"name": "todo_tools", "desc": "Keeps a to-do list."} | fields
    hub = FunctionHub(**fields)
    tool = RemindingTool(func_process=write_todos, func_reminder=_reminder)
    hub.function_tools[tool.name] = tool
    return hub


async def write_todos(
    todos: Annotated[list[Item], Field(max_length=MAX_TODOS, description="The whole list")],
    request: OxyRequest,
) -> str:
    """Replace your to-do list. Plan work of several steps with it, and update it as you go."""
    items = [item.model_dump() for item in todos]
    request.group_data[TODOS_OF + request.caller] = items
    if not request.frame.withholds:  # no output guard has passed the model's words
        content = {"todos": items, "agent": request.caller, "node_id": request.father_node_id}
        await request.send_message({"type": "todos", "content": content})
    return _text_of(items) or "Your to-do list is empty."


async def _reminder(request: OxyRequest) -> str:
    return _text_of(request.group_data.get(TODOS_OF + request.callee, []))


def _text_of(items: list[dict[str, str]]) -> str:
    lines = [f"- [{item['status']}] {item['content']}" for item in items]
    return "\n".join(["Your to-do list:", *lines, "(End of the list.)"]) if lines else ""


todo_tools = make_todo_tools()
"""A to-do list for each agent that has it, which stays with the conversation."""

"""What a tool's `undo` is given, and which tools can be one."""

from typing import Any

from oxygraph.errors import ConfigError
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.tools.base import BaseTool, ToolProvider

RESULT = "result"  # the parameter that gets the undone call's output


def undo_arguments(
    tool: BaseTool, undoer: BaseTool, arguments: dict[str, Any], result: object
) -> dict[str, Any]:
    """Returns those of a call's arguments that its undo takes, and its result if that is taken."""
    taken = undoer.visible_schema().get("properties", {})
    own = tool.visible_schema().get("properties", {}).items()
    defaults = {
        n: node["default"] for n, node in own if isinstance(node, dict) and "default" in node
    }
    given = defaults | arguments | {RESULT: result}
    return {name: value for name, value in given.items() if name in taken}


def check_undo(tool: BaseTool, undoer: Oxy) -> None:
    """Raises `ConfigError` unless `undoer` can undo every call of the tool."""
    about = f"undo of {tool.name!r}: {undoer.name!r}"
    if not isinstance(undoer, BaseTool) or isinstance(undoer, ToolProvider):
        raise ConfigError(f"{about} is a {type(undoer).__name__}. Name a single tool.")
    if undoer.needs_approval:
        raise ConfigError(
            f"{about} needs approval, but an undo cannot wait for one. Declare its function again "
            "as a tool without needs_approval, give that to no agent, and name it here."
        )
    for unsaved in (each for each in (tool, undoer) if not each.is_save_data):
        raise ConfigError(
            f"{about} needs the records of both calls. Drop is_save_data=False of {unsaved.name!r}."
        )
    offered = [*tool.visible_schema().get("properties", ()), RESULT]
    for name in undoer.visible_schema().get("required", ()):
        if name not in offered:
            raise ConfigError(
                f"{about} requires {name!r}, but an undo can be given only {', '.join(offered)}. "
                "Rename that parameter, or give it a default."
            )
